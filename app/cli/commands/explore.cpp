#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/library_access.h"
#include "app/library/game_search.h"
#include "app/text/columns.h"
#include "app/text/strings.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

class Explore final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.text("--player", m_player, "Count only the games of this person or computer player");
        flags.text("--side", m_side, "Of those, only the games in which they were south, or north");
        flags.flag("--json", m_json, "Print JSON");
    }

    Completion run() override
    {
        const QString player = toQString(m_player.value_or(""));
        if (const auto read = Player::parse(player); !read) {
            return badInput(read.error());
        }
        if (m_side && m_side != "south" && m_side != "north") {
            return badInput("--side is south or north.");
        }
        if (m_side && player.trimmed().isEmpty()) {
            return badInput("--side needs --player, to say whose side it is.");
        }
        const auto side = m_side ? std::optional(m_side == "south" ? Side::South : Side::North) : std::nullopt;
        Database library = userLibrary();
        return m_input.forEach([&](const Game& game) {
            const auto explore = [&](Sql& sql) { return GameSearch(sql).explore(game, player, side); };
            return catchUp(library)
                .and_then([&] { return orFailure(library.read(explore)); })
                .map([&](const Exploration& found) { report(found.moves); });
        });
    }

private:
    void report(const std::vector<ExploredMove>& moves) const
    {
        QJsonArray list;
        QList<QStringList> rows{{"Move", "Games", "South", "Draws", "North"}};
        for (const auto& [move, games, southWins, draws, northWins] : moves) {
            list << QJsonObject{{"move", toQString(move)},
                                {"games", games},
                                {"south_wins", southWins},
                                {"draws", draws},
                                {"north_wins", northWins}};
            rows << QStringList{toQString(move), QString::number(games), QString::number(southWins),
                                QString::number(draws), QString::number(northWins)};
        }
        if (m_json) {
            printJson(list);
        } else {
            print(moves.empty() ? "No game of the library has a move from this position.\n"
                                : alignedColumns(rows, "lrrrr"));
        }
    }

    PositionInput m_input;
    std::optional<std::string> m_player;
    std::optional<std::string> m_side;
    bool m_json = false;
};

} // namespace

CommandEntry exploreCommand()
{
    return {"explore", "List the moves that the library's games made from a position",
            std::make_unique<Explore>()};
}

} // namespace sowstone::cli
