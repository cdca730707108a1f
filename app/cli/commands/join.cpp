#include "app/cli/commands/commands.h"
#include "app/cli/terminal_game.h"
#include "app/settings/settings.h"
#include "app/support/language.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"

#include <QRandomGenerator>

namespace sowstone::cli {
namespace {

class Join final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.text("INVITATION", m_invitation, "What the host was shown, such as 192.168.1.20:47653/K7QM-2XWD");
        flags.require("INVITATION");
        flags.text("--as", m_player, "Who plays here, as North: a name or a computer player");
        flags.require("--as");
    }

    Completion run() override
    {
        useLanguage(Settings().language());
        const auto invitation = network::Invitation::parse(toQString(*m_invitation));
        const auto players = PlayerWords::readPlayers("cpu:1", toQString(*m_player));
        if (!invitation || !players) {
            return badInput(invitation ? players.error() : invitation.error());
        }
        return TerminalGame(QRandomGenerator::global()->generate64()).join(*invitation, players->north);
    }

private:
    std::optional<std::string> m_invitation;
    std::optional<std::string> m_player;
};

} // namespace

CommandEntry joinCommand()
{
    return {"join", "Play the game of an invitation, or go on with it after a cut", std::make_unique<Join>()};
}

} // namespace sowstone::cli
