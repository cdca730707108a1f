#include "app/records/stored_record.h"

#include "app/support/atomic_file.h"
#include "app/text/strings.h"
#include "engine/game/record_reader.h"
#include "engine/records/clock_notes.h"
#include "engine/records/continuation.h"

#include <QRegularExpression>

#include <algorithm>

namespace sowstone {

RecordFormat formatOf(const QString& path)
{
    return path.endsWith(".pgn", Qt::CaseInsensitive) ? RecordFormat::Pgn : RecordFormat::Ogn;
}

Record recordOf(const StoredGame& stored)
{
    // A choice that is still secret is in no record.
    if (stored.game.ply() > 0 && stored.game.position().secretPit() && !stored.imported && !stored.outcome()) {
        StoredGame before = stored;
        before.game = stored.game.upTo(stored.game.ply() - 1);
        if (before.clock && before.clock->times.size() > before.game.ply()) {
            before.clock->times.resize(before.game.ply());
        }
        return recordOf(before);
    }
    const auto source = readRecord(stored.record.toStdString());
    Record record = source && source->record ? *source->record : Record{.game = stored.game};
    if (!source) {
        record.setTag("Date", stored.started.date().toString("yyyy.MM.dd").toStdString());
    }
    if (!std::ranges::equal(record.game.moves(), stored.game.moves()) ||
        (!stored.imported && record.outcome() != stored.outcome())) {
        record = ogn::continued(std::move(record), stored.game);
        if (stored.declared) {
            record.setOutcome(stored.declared);
        }
    }
    if (stored.clock && !stored.imported) {
        ogn::addClock(record, stored.clock->control, stored.clock->times);
    }
    for (const auto& [tag, player] : {std::pair("South", stored.south), std::pair("North", stored.north)}) {
        record.setTag(tag, player.toString().toStdString());
        if (player.engine || player.remote) {
            record.setTag(tag + std::string("Type"), player.remote ? "remote" : "program");
        }
    }
    return record;
}

QString recordText(const StoredGame& stored, RecordFormat format)
{
    Record record = recordOf(stored);
    if (format == RecordFormat::Ogn) {
        return toQString(toOgn(record));
    }
    // PGN has one form of date. One that says more, or cannot be read, stays as it is.
    static const QRegularExpression onlyDate(R"(^[\d./-]+$)");
    static const QRegularExpression understood(R"(^\d{4}(-\d\d){0,2}$)");
    if (QString date = dateOf(record);
        oneLine(record.tag("Date")).contains(onlyDate) && date.contains(understood)) {
        record.setTag("Date", (date.replace('-', '.') + ".??.??").left(10).toStdString());
    }
    return toQString(toPgn(record));
}

tl::expected<void, QString> writeGame(const QString& path, const StoredGame& stored)
{
    return writeAtomically(path, recordText(stored, formatOf(path)).toUtf8());
}

tl::expected<StoredGame, QString> importedGame(Record record)
{
    // A record can name a person or one of our levels, and never a program to run.
    const auto south = Player::parse(oneLine(record.tag("South")));
    const auto north = Player::parse(oneLine(record.tag("North")));
    if (!south || !north) {
        return tl::unexpected(south ? north.error() : south.error());
    }
    StoredGame stored{.south = *south,
                      .north = *north,
                      .declared = record.outcome(),
                      .imported = true,
                      .playedOn = dateOf(record)};
    // The names are kept apart, so that renaming or deleting a player reaches imported games too.
    record.setTag("South", {});
    record.setTag("North", {});
    if (auto clock = ogn::clockOf(record); clock && !clock->times.empty()) {
        stored.clock = ClockState{.control = clock->control, .times = std::move(clock->times)};
    }
    stored.record = toQString(toOgn(record));
    stored.game = std::move(record.game);
    return stored;
}

StoredGame withNotes(StoredGame played, Record record)
{
    for (const char* tag : {"South", "North", "SouthType", "NorthType"}) {
        record.setTag(tag, {});
    }
    played.record = toQString(toOgn(record));
    return played;
}

StoredGame playedOnFrom(Game here, const QString& record, const Players& players)
{
    StoredGame next{.game = std::move(here), .south = players.south, .north = players.north, .assisted = true};
    if (auto reading = readRecord(record.toStdString()); reading && reading->record) {
        static const QStringList ofTheMoves{"Variant", "FEN",    "Opening",    "Annotator",
                                            "Comment", "Result", "Termination"};
        std::erase_if(reading->record->tags,
                      [](const Tag& tag) { return !ofTheMoves.contains(toQString(tag.name)); });
        reading->record->setTag("Date", QDate::currentDate().toString("yyyy.MM.dd").toStdString());
        next.record = toQString(toOgn(*reading->record));
    }
    return next;
}

QString dateOf(const Record& record)
{
    static const QRegularExpression yearFirst(
        R"(^(?<year>\d{4})([-./](?<month>\d\d?)([-./](?<day>\d\d?))?)?(?!\d))");
    // With dots the day comes first. With slashes it may be either, and the date stays as it is written.
    static const QRegularExpression dayFirst(R"(^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})(?!\d))");
    QString written = oneLine(record.tag("Date"));
    written = written.isEmpty() || written.startsWith('?') ? oneLine(record.tag("UTCDate")) : written;
    const auto match =
        (written.indexOf('.') < 3 && written.contains('.') ? dayFirst : yearFirst).match(written);
    const int month = match.captured("month").toInt();
    const int day = match.captured("day").toInt();
    const QDate date(match.captured("year").toInt(), std::max(month, 1), std::max(day, 1));
    if (!date.isValid()) {
        return written.startsWith('?') ? QString() : written;
    }
    return date.toString(Qt::ISODate).section('-', 0, month == 0 ? 0 : 1 + std::min(day, 1));
}

QString oneLine(std::string_view text)
{
    constexpr qsizetype longest = 2 * Player::maxNameLength; // any name fits;
    constexpr std::size_t mostBytes = 8 * longest;
    QString line = toQString(text.substr(0, mostBytes));
    std::ranges::replace_if(line, [](QChar c) { return c.category() == QChar::Other_Control; }, ' ');
    line = line.simplified();
    if (line.size() <= longest) {
        return line;
    }
    return line.left(line.at(longest).isLowSurrogate() ? longest - 1 : longest) + u'…';
}

} // namespace sowstone
