#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/library_access.h"
#include "app/library/collections.h"
#include "app/library/game_export.h"
#include "app/library/game_search.h"
#include "app/library/game_store.h"
#include "app/records/rules_file.h"
#include "app/text/columns.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace sowstone::cli {
namespace {

QJsonValue winnerOf(const GameSummary& game)
{
    return game.outcome ? winnerName(*game.outcome) : QJsonValue();
}

QJsonValue scoreOf(const std::optional<Outcome>& outcome)
{
    return outcome && outcome->score ? QJsonArray{outcome->score->south, outcome->score->north} : QJsonValue();
}

QJsonValue playedOn(const GameSummary& game)
{
    if (!game.imported) {
        return game.updated.date().toString(Qt::ISODate);
    }
    return game.playedOn.isEmpty() ? QJsonValue() : game.playedOn;
}

QJsonObject asJson(const GameSummary& game)
{
    return {{"id", game.id},
            {"rules", game.rules},
            {"south", game.south.toString()},
            {"north", game.north.toString()},
            {"moves", game.moves},
            {"finished", game.outcome.has_value()},
            {"winner", winnerOf(game)},
            {"reason", game.outcome ? toQString(toString(game.outcome->reason)) : QJsonValue()},
            {"score", scoreOf(game.outcome)},
            {"south_kind", game.south.kindName()},
            {"north_kind", game.north.kindName()},
            {"played", playedOn(game)},
            {"event", game.event.isEmpty() ? QJsonValue() : game.event},
            {"rated", game.rated},
            {"imported", game.imported},
            {"annotated", game.annotated},
            {"south_rating", game.southRating == 0 ? QJsonValue() : game.southRating},
            {"north_rating", game.northRating == 0 ? QJsonValue() : game.northRating},
            {"saved", game.saved.toUTC().toString(Qt::ISODate)}};
}

LibraryResult<qsizetype> printAsJson(Database& library, const QList<qint64>& ids)
{
    const char* separator = "";
    printJsonText("[");
    auto count = forEachSummary(library, ids, [&separator](const GameSummary& game) {
        printJsonText(std::exchange(separator, ",") +
                      QString::fromUtf8(QJsonDocument(asJson(game)).toJson(QJsonDocument::Compact)));
    });
    // After an error the list stays open, so that no program takes it for the whole.
    printJsonText(count ? "]\n" : "\n");
    return count;
}

LibraryResult<qsizetype> printAsTable(Database& library, const QList<qint64>& ids)
{
    const auto name = [](const Player& player) { return player == Player() ? "-" : player.toString(); };
    QList<QStringList> rows{{"Id", "Saved", "Rules", "South", "North", "Moves", "Stores", "Winner"}};
    auto count = forEachSummary(library, ids, [&](const GameSummary& game) {
        rows << QStringList{QString::number(game.id),
                            game.saved.date().toString(Qt::ISODate),
                            readRules(game.rules).map(labelOf).value_or(game.rules),
                            name(game.south),
                            name(game.north),
                            QString::number(game.ply),
                            QString::number(game.southStore) + '-' + QString::number(game.northStore),
                            winnerOf(game).toString("unfinished")};
    });
    if (count) {
        print(alignedColumns(rows, "rllllrrl"));
    }
    return count;
}

class Games final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.flag("--json", m_json, "Print JSON");
        flags.text("--collection", m_collection, "Only the games of this collection");
        flags.text("--player", m_player, "Only the games of this person or computer player");
        flags.text("--rules", m_rules, "Only those under exactly these rules");
        flags.text("--position", m_position, "Only those that pass through this position");
        flags.text("--text", m_words, "Only those with all these words in their names, game, tags or comments");
        flags.text("--event", m_event, "Only those with all these words in their event");
        flags.text("--result", m_result, "Only those with this result: south, north, draw or unfinished");
        flags.text("--from", m_from, "Only those played on or after 2024, 2024-03 or 2024-03-09");
        flags.text("--until", m_until, "Only those played on or before that");
    }

    Completion run() override
    {
        Database library = userLibrary();
        const auto query = library.read([this](Sql& sql) { return readQuery(sql); });
        if (!query || !*query) {
            return query ? badInput(query->error()) : failed(query.error().sentence);
        }
        const bool needsIndex = m_position || m_words || m_event || m_result || m_from || m_until;
        if (Completion indexed = needsIndex ? catchUp(library) : Completion(); !indexed) {
            return indexed;
        }
        auto found = library.read([&query](Sql& sql) {
            return std::pair(GameSearch(sql).find(**query), GameStore(sql).rules().isEmpty());
        });
        if (!found) {
            return failed(found.error().sentence);
        }
        auto& [ids, isEmpty] = *found;
        std::ranges::sort(ids);
        if (ids.isEmpty() && !m_json) {
            printLine(isEmpty ? "No games yet. Play one with `sowstone-cli play`." : "No game matches.");
            return {};
        }
        return orFailure((m_json ? printAsJson : printAsTable)(library, ids)).map([](qsizetype /*count*/) {});
    }

private:
    [[nodiscard]] tl::expected<GameQuery, QString> readQuery(Sql& sql) const
    {
        using enum GameQuery::Result;
        static const QMap<QString, GameQuery::Result> results{
            {"", Any}, {"south", SouthWon}, {"north", NorthWon}, {"draw", Drawn}, {"unfinished", Unfinished}};
        const auto given = [](const std::optional<std::string>& text) { return toQString(text.value_or("")); };
        const auto player = Player::parse(given(m_player));
        const auto rules = m_rules ? RulesFile::readArgument(given(m_rules)) : Rules();
        const auto from = GameSearch::readDay(given(m_from), false);
        const auto until = GameSearch::readDay(given(m_until), true);
        for (const QString& error : {errorOf(player), errorOf(rules), errorOf(from), errorOf(until)}) {
            if (!error.isEmpty()) {
                return tl::unexpected(error);
            }
        }
        if (!results.contains(given(m_result))) {
            return tl::unexpected(QString("--result must be south, north, draw or unfinished."));
        }
        if (const Collections collections(sql); m_collection && collections.find(given(m_collection)) == 0) {
            const QString names = collections.names().join("\", \"");
            return tl::unexpected(Collections::noSuchCollection(given(m_collection)).value() +
                                  (names.isEmpty() ? QString() : " The library has \"" + names + "\"."));
        }
        GameQuery query{.player = given(m_player),
                        .rules = m_rules ? toQString(*rules) : QString(),
                        .result = results[given(m_result)],
                        .from = *from,
                        .until = *until,
                        .event = given(m_event),
                        .words = given(m_words),
                        .collection = given(m_collection)};
        if (!m_position) {
            return query;
        }
        return GameSearch(sql)
            .positionsOf(given(m_position), query.rules)
            .map([&query](std::vector<Game> positions) {
                query.positions = std::move(positions);
                return query;
            });
    }

    bool m_json = false;
    std::optional<std::string> m_collection;
    std::optional<std::string> m_player;
    std::optional<std::string> m_rules;
    std::optional<std::string> m_position;
    std::optional<std::string> m_words;
    std::optional<std::string> m_event;
    std::optional<std::string> m_result;
    std::optional<std::string> m_from;
    std::optional<std::string> m_until;
};

} // namespace

CommandEntry gamesCommand()
{
    return {"games", "List or search the library, unfinished games too", std::make_unique<Games>()};
}

} // namespace sowstone::cli
