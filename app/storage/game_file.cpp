#include "app/storage/game_file.h"

#include "app/support/atomic_file.h"
#include "app/support/text_decoding.h"
#include "app/words/error_words.h"
#include "app/words/strings.h"

#include <QDir>
#include <QFile>

#include <algorithm>
#include <utility>

namespace sowstone {
namespace {

constexpr int maxMebibytes = GameFile::maxBytes >> 20U;

/// Text from a file, fit for one line of a view or a terminal.
QString oneLine(std::string_view text)
{
    QString line = toQString(text);
    std::ranges::replace_if(line, [](QChar c) { return c.category() == QChar::Other_Control; }, ' ');
    return line.simplified();
}

std::optional<QByteArray> readWithinLimit(QFile& file)
{
    constexpr qint64 chunkBytes = 1 << 20;
    // A pipe has no size to ask for, so what has been read counts as well.
    for (QByteArray bytes; std::max<qint64>(file.size(), bytes.size()) <= GameFile::maxBytes;) {
        const QByteArray chunk = file.read(chunkBytes);
        if (chunk.isEmpty()) {
            return bytes;
        }
        bytes += chunk;
    }
    return std::nullopt;
}

} // namespace

GameFile::GameFile(const QString& text, const Rules& assumed, const std::stop_token& stop)
    : m_utf8(text.toUtf8()), m_assumed(assumed)
{
    RecordPlace place;
    while (const auto reading = readRecord(this->text(), place, assumed)) {
        m_places.append(std::exchange(place, reading->next));
        if (stop.stop_requested()) {
            break;
        }
    }
}

tl::expected<GameFile, QString> GameFile::open(const QString& path, const Rules& assumed,
                                               const std::stop_token& stop)
{
    const QString name = QDir::toNativeSeparators(path);
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        return tl::unexpected(tr("%1 is a folder, not a game record.").arg(name));
    }
    const auto bytes = file.open(QIODevice::ReadOnly) ? readWithinLimit(file) : std::nullopt;
    if (file.error() != QFile::NoError) {
        return tl::unexpected(tr("Could not read %1: %2.").arg(name, file.errorString()));
    }
    if (!bytes) {
        return tl::unexpected(
            tr("%2 is too large: a file can have at most %1 MiB.").arg(maxMebibytes).arg(name));
    }
    const QString text = decodeText(*bytes);
    // Any picture or archive has a few bytes that spell a move. Zeros at the end are only padding.
    const qsizetype zero = text.indexOf(QChar::Null);
    const bool isBinary = zero >= 0 && QStringView(text).mid(zero).count(QChar::Null) < text.size() - zero;
    GameFile games(isBinary ? QString() : text, assumed, stop);
    if (games.size() == 0) {
        return tl::unexpected(isBinary ? tr("%1 is not a text file, so it holds no game record.").arg(name)
                                       : tr("%1 holds no game record.").arg(name));
    }
    return games;
}

tl::expected<GameFile, QString> GameFile::fromText(const QString& text, const Rules& assumed,
                                                   const std::stop_token& stop)
{
    if (text.size() > maxBytes) {
        return tl::unexpected(tr("The text is too long: it can have at most %1 MiB.").arg(maxMebibytes));
    }
    GameFile games(text, assumed, stop);
    if (games.size() == 0) {
        return tl::unexpected(tr("The text holds no game record."));
    }
    return games;
}

std::string_view GameFile::text() const
{
    return {m_utf8.constData(), static_cast<std::size_t>(m_utf8.size())};
}

RecordedGame GameFile::at(int index) const
{
    RecordReading reading = readRecord(text(), m_places.at(index), m_assumed).value();
    RecordedGame recorded;
    if (reading.error) {
        recorded.problem =
            tr("Game %1, line %2: %3").arg(index + 1).arg(reading.error->line).arg(describe(reading));
    }
    if (!reading.record) {
        return recorded;
    }

    Record& record = *reading.record;
    const auto south = Player::parse(oneLine(record.tag("South")));
    const auto north = Player::parse(oneLine(record.tag("North")));
    if (!south || !north) {
        recorded.problem = tr("Game %1, from line %2: %3")
                               .arg(index + 1)
                               .arg(m_places.at(index).line)
                               .arg(south ? north.error() : south.error());
        return recorded;
    }
    recorded.result = record.result();
    recorded.event = oneLine(record.tag("Event"));
    recorded.date = oneLine(record.tag("Date"));
    // The names are kept apart, so that renaming or deleting a player reaches imported games too.
    record.setTag("South", {});
    record.setTag("North", {});
    const QString ogn = toQString(toOgn(record));
    recorded.stored = {.game = std::move(record.game), .south = *south, .north = *north, .importedRecord = ogn};
    return recorded;
}

QString GameFile::describe(const RecordReading& reading)
{
    const RecordError& error = *reading.error;
    const QString word = ErrorWords::excerpt(error.text);
    if (const auto* rules = std::get_if<RulesError>(&error.cause)) {
        return ErrorWords::describe(*rules);
    }
    if (const auto* position = std::get_if<PositionError>(&error.cause)) {
        return ErrorWords::describe(*position);
    }
    if (const auto* refusal = std::get_if<Refusal>(&error.cause)) {
        const Game& game = reading.record->game;
        const QString sentence =
            reading.rulesAssumed
                ? tr("Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3")
                : tr("Move %1 (%2) is illegal in %4. %3");
        return sentence.arg(QString::number(game.ply() + 1), word, ErrorWords::describe(*refusal, word.left(1)),
                            toQString(game.rules()));
    }
    switch (std::get<RecordError::Kind>(error.cause)) {
    case RecordError::Kind::NotAMove:
        return tr("\"%1\" is not a move. A record has a letter for each, capital for South and small for North.")
            .arg(word);
    case RecordError::Kind::UnclosedComment:
        return tr("A comment begins with \"{\" and is never closed.");
    case RecordError::Kind::UnclosedVariation:
        return tr("A variation begins with \"(\" and is never closed.");
    case RecordError::Kind::TooManyMoves:
        return tr("A game can have at most %L1 moves.").arg(maxRecordMoves);
    case RecordError::Kind::VariationsTooDeep:
        break;
    }
    return tr("Variations can be nested at most %1 deep.").arg(maxVariationDepth);
}

QString toOgn(const StoredGame& stored)
{
    const auto imported = readRecord(stored.importedRecord.toStdString());
    Record record = imported && imported->record ? *imported->record : Record();
    if (!imported || !std::ranges::equal(record.game.moves(), stored.game.moves())) {
        record = {.game = stored.game};
        record.setTag("Date", stored.started.date().toString("yyyy.MM.dd").toStdString());
    }
    record.setTag("South", stored.south.toString().toStdString());
    record.setTag("North", stored.north.toString().toStdString());
    return toQString(toOgn(record));
}

tl::expected<void, QString> writeGame(const QString& path, const StoredGame& stored)
{
    return writeAtomically(path, toOgn(stored).toUtf8());
}

} // namespace sowstone
