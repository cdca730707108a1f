#include "app/cli/commands/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/terminal_game.h"
#include "app/storage/settings.h"
#include "app/support/language.h"
#include "app/words/error_words.h"
#include "app/words/player_words.h"

#include <QRandomGenerator>

namespace sowstone::cli {
namespace {

class Play final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.text("--rules", m_rules, "A game and its house rules, such as kalah:capture=empty,stones=6");
        flags.text("--south", m_south, "The bottom player: a name, cpu:1 to cpu:8, cpu:depth=N or cpu:random");
        flags.text("--north", m_north, "The top player");
        flags.number("--seed", m_seed, seedRange, "Makes the computer's choices repeatable");
    }

    Completion run() override
    {
        useLanguage(Settings().language());
        // Everything that was given is checked before anything is asked.
        const auto givenRules = readRules(QString::fromStdString(m_rules.value_or("kalah")));
        const auto given = PlayerWords::readPlayers(QString::fromStdString(m_south.value_or("cpu:1")),
                                                    QString::fromStdString(m_north.value_or("cpu:1")));
        if (!givenRules || !given) {
            return badInput(givenRules ? given.error() : givenRules.error());
        }

        const auto rules = m_rules ? *givenRules : TerminalGame::askRules();
        auto south = m_south ? std::optional(given->south) : std::nullopt;
        auto north = m_north ? std::optional(given->north) : std::nullopt;
        if (rules && !south) {
            south = TerminalGame::askPlayer(Side::South, north);
        }
        if (rules && south && !north) {
            north = TerminalGame::askPlayer(Side::North, south);
        }
        if (rules && south && north) {
            TerminalGame(*rules, {*south, *north}, m_seed ? *m_seed : QRandomGenerator::global()->generate64())
                .play();
        }
        return {};
    }

private:
    std::optional<std::string> m_rules;
    std::optional<std::string> m_south;
    std::optional<std::string> m_north;
    std::optional<std::int64_t> m_seed;
};

} // namespace

CommandEntry playCommand()
{
    return {"play", "Play a game in the terminal; asks for what was not given", std::make_unique<Play>()};
}

} // namespace sowstone::cli
