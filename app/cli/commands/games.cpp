#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/library_access.h"
#include "app/library/game_search.h"
#include "app/words/columns.h"
#include "app/words/error_words.h"
#include "app/words/strings.h"

#include <QJsonArray>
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

QJsonArray asJson(const QList<GameSummary>& games)
{
    QJsonArray list;
    for (const GameSummary& game : games) {
        list << QJsonObject{{"id", game.id},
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
                            {"saved", game.updated.toUTC().toString(Qt::ISODate)}};
    }
    return list;
}

QString asTable(const QList<GameSummary>& games)
{
    const auto name = [](const Player& player) { return player == Player() ? "-" : player.toString(); };
    QList<QStringList> rows{{"Id", "Saved", "Rules", "South", "North", "Moves", "Stores", "Winner"}};
    for (const GameSummary& game : games) {
        rows << QStringList{
            QString::number(game.id),
            game.updated.date().toString(Qt::ISODate),
            game.rules,
            name(game.south),
            name(game.north),
            QString::number(game.ply),
            QString("%1-%2").arg(QString::number(game.southStore), QString::number(game.northStore)),
            winnerOf(game).toString("unfinished")};
    }
    return alignedColumns(rows, "rllllrrl");
}

class Games final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.flag("--json", m_json, "Print JSON");
        flags.text("--player", m_player, "Only the games of this person or computer player");
        flags.text("--rules", m_rules, "Only those under exactly these rules");
        flags.text("--position", m_position, "Only those that pass through this position");
        flags.text("--text", m_words, "Only those with all these words in their names, tags or comments");
        flags.text("--event", m_event, "Only those with all these words in their event");
        flags.text("--result", m_result, "Only those with this result: south, north, draw or unfinished");
        flags.text("--from", m_from, "Only those played on or after 2024, 2024-03 or 2024-03-09");
        flags.text("--until", m_until, "Only those played on or before that");
    }

    Completion run() override
    {
        TalkingLibrary library;
        const GameSearch search(library);
        const auto query = readQuery(search);
        if (!query) {
            return badInput(query.error());
        }
        if ((m_position || m_words || m_event || m_result || m_from || m_until) && !library.catchUp()) {
            return library.completion();
        }
        QList<qint64> ids = search.find(*query);
        std::ranges::sort(ids);
        const QList<GameSummary> games = library.completion() ? library.summaries(ids) : QList<GameSummary>();
        if (!library.completion()) {
            return library.completion();
        }
        if (m_json) {
            printJson(asJson(games));
        } else if (!games.isEmpty()) {
            print(asTable(games));
        } else {
            printLine(search.rules().isEmpty() ? "No games yet. Play one with `sowstone-cli play`."
                                               : "No game matches.");
        }
        return {};
    }

private:
    [[nodiscard]] tl::expected<GameQuery, QString> readQuery(const GameSearch& search) const
    {
        using enum GameQuery::Result;
        static const QMap<QString, GameQuery::Result> results{
            {"", Any}, {"south", SouthWon}, {"north", NorthWon}, {"draw", Drawn}, {"unfinished", Unfinished}};
        const auto given = [](const std::optional<std::string>& text) { return toQString(text.value_or("")); };
        const auto player = Player::parse(given(m_player));
        const auto rules = m_rules ? readRules(given(m_rules)) : Variant();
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
        GameQuery query{.player = given(m_player),
                        .rules = m_rules ? toQString(*rules) : QString(),
                        .result = results[given(m_result)],
                        .from = *from,
                        .until = *until,
                        .event = given(m_event),
                        .words = given(m_words)};
        if (!m_position) {
            return query;
        }
        return search.positionsOf(given(m_position), query.rules).map([&query](std::vector<Contest> positions) {
            query.positions = std::move(positions);
            return query;
        });
    }

    bool m_json = false;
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
