#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/library_access.h"
#include "app/words/columns.h"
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
        rows << QStringList{QString::number(game.id),
                            game.updated.date().toString(Qt::ISODate),
                            game.rules,
                            name(game.south),
                            name(game.north),
                            QString::number(game.ply),
                            QString("%1-%2").arg(game.southStore).arg(game.northStore),
                            winnerOf(game).toString("unfinished")};
    }
    return alignedColumns(rows, "rllllrrl");
}

class Games final : public Command {
public:
    void declare(Flags& flags) override { flags.flag("--json", m_json, "Print JSON"); }

    Completion run() override
    {
        const TalkingLibrary library;
        QList<GameSummary> games = library.games();
        if (!library.completion()) {
            return library.completion();
        }
        std::ranges::sort(games, {}, &GameSummary::id);
        if (m_json) {
            printJson(asJson(games));
        } else {
            print(games.isEmpty() ? "No games yet. Play one with `sowstone-cli play`.\n" : asTable(games));
        }
        return {};
    }

private:
    bool m_json = false;
};

} // namespace

CommandEntry gamesCommand()
{
    return {"games", "List the library, unfinished games too", std::make_unique<Games>()};
}

} // namespace sowstone::cli
