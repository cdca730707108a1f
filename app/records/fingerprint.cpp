#include "app/records/fingerprint.h"

#include "app/records/stored_record.h"
#include "app/text/strings.h"
#include "engine/records/characters.h"
#include "engine/records/comment_text.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace sowstone {
namespace {

qint64 digest(const QByteArray& bytes)
{
    return qFromBigEndian<qint64>(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).constData());
}

/// The tags but for the names and the result, which are compared in their own ways.
QString tagsOf(const Record& record)
{
    static const QStringList apart{"south", "north", "result", "fullgameresult"};
    QStringList lines;
    for (const Tag& tag : record.tags) {
        const QString name = toQString(tag.name).toLower();
        if (!tag.value.empty() && tag.value != "?" && !apart.contains(name)) {
            lines << name + ' ' + toQString(ogn::withPlainSpaces(tag.value));
        }
    }
    lines.sort();
    return lines.join('\n');
}

QString notesOf(const Record& record)
{
    QString text;
    for (const auto& [ply, note] : record.notes) {
        text += QString("\n%1 ").arg(ply) + toQString(ogn::comparableNote(note));
    }
    return text;
}

} // namespace

qint64 fingerprintOf(const Record& record)
{
    const auto name = [&record](const char* tag) {
        return oneLine(record.tag(tag)).normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    const Game& game = record.game;
    return digest(QStringList{toQString(game.rules()), toQString(game.start()), movesOf(game),
                              QString::number(static_cast<int>(record.result())), name("South"), name("North"),
                              tagsOf(record), notesOf(record)}
                      .join('\n')
                      .toUtf8());
}

} // namespace sowstone
