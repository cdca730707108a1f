#include "app/ui/library/record_transfer.h"

#include "app/records/file_name.h"
#include "app/records/rules_file.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "app/tournament/trf.h"
#include "engine/records/characters.h"
#include "engine/records/playstrategy.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace sowstone {
namespace {

/// Loosely, so that a faulty position gets the error about positions.
bool looksLikePosition(const QString& text)
{
    static const QRegularExpression fields(R"(^\w{1,9}(-[\w:]{0,9}){3,99}$)");
    return fields.match(text).hasMatch() || ogn::isPlayStrategyFen(text.toStdString());
}

} // namespace

RecordTransfer::RecordTransfer(QObject* parent) : QObject(parent)
{
    makeFile();
}

void RecordTransfer::makeFile()
{
    m_file = new GameFileList(this);
    connect(m_file, &GameFileList::opened, this, &RecordTransfer::offer);
    connect(m_file, &GameFileList::progressed, this, &RecordTransfer::readingChanged);
    connect(m_file, &GameFileList::gameChosen, this, &RecordTransfer::recordRead);
    connect(m_file, &GameFileList::failed, this, &RecordTransfer::failed);
}

void RecordTransfer::openFile(const QUrl& url)
{
    if (RulesFile::isNamedSo(url.toLocalFile())) {
        emit rulesFileFound(url);
    } else if (Trf::isReport(url.toLocalFile())) {
        emit tournamentFileFound(url);
    } else {
        m_file->open(url);
    }
}

void RecordTransfer::openText(const QString& text)
{
    if (const QString plain = toQString(ogn::withPlainSpaces(text.toStdString())); looksLikePosition(plain)) {
        openPosition(plain);
    } else {
        m_file->paste(text, shown().isStarted() ? shown().rules() : QString());
    }
}

void RecordTransfer::paste()
{
    const QMimeData* held = QGuiApplication::clipboard()->mimeData();
    if (held != nullptr && held->urls().value(0).isLocalFile()) {
        openFile(held->urls().constFirst());
    } else if (const QString text = QGuiApplication::clipboard()->text(); !text.trimmed().isEmpty()) {
        openText(text);
    } else {
        emit failed(tr("There is nothing to paste. Copy a position or a game first."));
    }
}

void RecordTransfer::handOver(QObject* page)
{
    m_file->setParent(page);
    makeFile();
}

QString RecordTransfer::suggestedName(const QString& ending) const
{
    return fileNameOf(shown().subject(), ending);
}

void RecordTransfer::saveTo(const QUrl& url)
{
    if (const auto written = writeGame(url.toLocalFile(), shown().subject())) {
        emit confirmed(tr("Saved as %1.").arg(url.fileName()));
    } else {
        emit failed(written.error());
    }
}

void RecordTransfer::copyPosition()
{
    QGuiApplication::clipboard()->setText(toQString(shown().game().position().withoutSecret()));
    emit confirmed(tr("The position has been copied."));
}

void RecordTransfer::copyGame()
{
    QGuiApplication::clipboard()->setText(recordText(shown().subject()));
    emit confirmed(tr("The game has been copied."));
}

void RecordTransfer::offer()
{
    if (m_file->count() != 1 || !m_file->encoding().isEmpty()) {
        emit choiceNeeded(m_file);
        return;
    }
    m_file->adding()->lookForCopy(m_library, [this] {
        if (!m_file->isReading()) { // or a later file has overtaken it
            m_file->adding()->copies() > 0 ? emit choiceNeeded(m_file) : m_file->choose(0);
        }
    });
}

/// A position does not name its rules. If those on the board do not fit it, the first game's that do will, and
/// the player is told which.
void RecordTransfer::openPosition(const QString& text)
{
    std::vector<Rules> candidates{shown().game().rules()};
    candidates.insert(candidates.end(), games().begin(), games().end());
    if (ogn::isPlayStrategyFen(text.toStdString())) {
        std::erase_if(candidates,
                      [](const Rules& rules) { return !ogn::landsInPits(rules); }); // it has no others
    }
    for (const Rules& rules : candidates) {
        if (const auto position = readPosition(text, rules)) {
            const Players players = m_shown == m_game.get() ? m_game->players() : Players();
            m_game->open({.game = Game(rules, *position), .south = players.south, .north = players.north});
            emit confirmed(tr("The position is played as %1.").arg(GameWords::title(rules)));
            return;
        }
    }
    emit failed(readPosition(text, candidates.front()).error());
}

} // namespace sowstone
