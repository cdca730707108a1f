#include "app/cli/commands/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/terminal_game.h"
#include "app/cli/terminal_setup.h"
#include "app/records/rules_file.h"
#include "app/settings/settings.h"
#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/player_words.h"
#include "app/text/start_choice.h"

#include <QRandomGenerator>

namespace sowstone::cli {
namespace {

class Play final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.text("--rules", m_rules, rulesHelp);
        flags.text("--south", m_south,
                   "The bottom player: a name, cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random");
        flags.text("--north", m_north, "The top player");
        flags.text("--south-engine", m_southEngine, "The command of an outside UCI engine for the bottom row");
        flags.text("--north-engine", m_northEngine, "The same for the top row");
        flags.exclude("--south", "--south-engine");
        flags.exclude("--north", "--north-engine");
        flags.text("--clock", m_clock, "Minutes for each player and seconds added a move, such as 5+3");
        flags.text("--position", m_position,
                   "Start from this position, such as Omweso's stones as their players arrange them");
        flags.flag("--random-start", m_randomStart,
                   "Scatter the stones, alike in both rows, where the game allows it");
        flags.exclude("--position", "--random-start");
        flags.number("--south-head-start", m_southHeadStart, {1, maxStones},
                     "Stones that the bottom player is given from the other's");
        flags.number("--north-head-start", m_northHeadStart, {1, maxStones}, "The same for the top player");
        flags.exclude("--south-head-start", "--north-head-start");
        flags.number("--seed", m_seed, seedRange, "Makes the computer's choices repeatable");
    }

    Completion run() override
    {
        useLanguage(Settings().language());
        // Everything that was given is checked before anything is asked.
        const auto givenRules = RulesFile::readArgument(QString::fromStdString(m_rules.value_or("kalah")));
        const auto given = PlayerWords::readPlayers(QString::fromStdString(m_south.value_or("cpu:1")),
                                                    QString::fromStdString(m_north.value_or("cpu:1")));
        if (!givenRules || !given) {
            return badInput(givenRules ? given.error() : givenRules.error());
        }

        auto south = seated(m_south ? std::optional(given->south) : std::nullopt, m_southEngine);
        auto north = seated(m_north ? std::optional(given->north) : std::nullopt, m_northEngine);
        if (!south || !north) {
            return badInput(south ? north.error() : south.error());
        }
        StoredGame stored;
        if (m_clock) {
            const auto control = readTimeControl(QString::fromStdString(*m_clock));
            if (!control) {
                return badInput("--clock: " + control.error());
            }
            stored.clock = {.control = *control};
        }

        const auto rules = m_rules ? *givenRules : TerminalSetup::askRules();
        const quint64 seed = m_seed ? *m_seed : QRandomGenerator::global()->generate64();
        if (rules) {
            const auto game = readStart(*rules, startChoice(seed));
            if (!game) {
                return badInput(game.error());
            }
            stored.game = *game;
        }
        if (rules && !*south) {
            south = TerminalSetup::askPlayer(Side::South, *north);
        }
        if (rules && *south && !*north) {
            north = TerminalSetup::askPlayer(Side::North, *south);
        }
        if (!rules || !*south || !*north) {
            return {};
        }
        stored.south = **south;
        stored.north = **north;
        stored.limitCpuRatings();
        return TerminalGame(seed).play(std::move(stored));
    }

private:
    [[nodiscard]] StartChoice startChoice(quint64 seed) const
    {
        return {.position = QString::fromStdString(m_position.value_or("")),
                .randomSeed = m_randomStart ? std::optional(seed) : std::nullopt,
                .headStart = static_cast<int>(m_southHeadStart.value_or(0) - m_northHeadStart.value_or(0))};
    }

    /// Nobody, if the seat is still to be asked for.
    static tl::expected<std::optional<Player>, QString> seated(const std::optional<Player>& player,
                                                               const std::optional<std::string>& command)
    {
        if (!command) {
            return player;
        }
        return Player::outsideEngine(QString::fromStdString(*command)).map([](const Player& engine) {
            return std::optional(engine);
        });
    }

    std::optional<std::string> m_rules;
    std::optional<std::string> m_position;
    bool m_randomStart = false;
    std::optional<std::int64_t> m_southHeadStart;
    std::optional<std::int64_t> m_northHeadStart;
    std::optional<std::string> m_south;
    std::optional<std::string> m_north;
    std::optional<std::string> m_southEngine;
    std::optional<std::string> m_northEngine;
    std::optional<std::string> m_clock;
    std::optional<std::int64_t> m_seed;
};

} // namespace

CommandEntry playCommand()
{
    return {"play", "Play a game in the terminal; asks for what was not given", std::make_unique<Play>()};
}

} // namespace sowstone::cli
