#include "app/ui/coach/study_sharing.h"

#include "app/painting/diagram.h"
#include "app/painting/printed_game.h"
#include "app/records/file_name.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace sowstone {

Diagram StudySharing::diagram() const
{
    const Players players = m_study->players();
    return {m_game->game().rules(), m_game->game().position(), PlayerWords::name(players, Side::South),
            PlayerWords::name(players, Side::North),
            m_game == m_study->game() ? m_study->drawings() : std::vector<Drawing>()};
}

QString StudySharing::suggestedName(const QString& ending) const
{
    return fileNameOf(m_study->mainLine().stored, ending);
}

void StudySharing::copyPicture() const
{
    QGuiApplication::clipboard()->setImage(diagram().image());
}

void StudySharing::copySvg() const
{
    const QByteArray svg = diagram().svg();
    auto data = std::make_unique<QMimeData>();
    data->setData("image/svg+xml", svg);
    data->setText(QString::fromUtf8(svg));
    QGuiApplication::clipboard()->setMimeData(data.release());
}

QString StudySharing::savePicture(const QUrl& file) const
{
    return errorOf(diagram().write(file.toLocalFile()));
}

QString StudySharing::print(const QUrl& file) const
{
    return errorOf(printGame(file.toLocalFile(), m_study->tree(), m_study->players()));
}

} // namespace sowstone
