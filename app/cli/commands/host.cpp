#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/interrupt.h"
#include "app/cli/terminal_game.h"
#include "app/network/network_words.h"
#include "app/settings/settings.h"
#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"

#include <QRandomGenerator>

namespace sowstone::cli {
namespace {

/// Returns when the router has answered. If it will not, the game is still open to the local network.
void askRouter(network::HostLink& link)
{
    QEventLoop asking;
    link.setInternet(true);
    QObject::connect(&link, &network::HostLink::invitationChanged, &asking, &QEventLoop::quit);
    asking.exec();
    if (const auto failure = link.mapping()->failure()) {
        printError(network::NetworkWords::noInternet(*failure, link.port()));
    }
}

class Host final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_rules.declare(flags);
        flags.text("--clock", m_clock, "Minutes for each player and seconds added a move, such as 5+3");
        flags.text("--as", m_player, "Who plays here, as South: a name or a computer player");
        flags.require("--as");
        flags.text("--listen", m_address, "The one address of this machine to listen on; otherwise all");
        flags.number("--port", m_port, {0, std::numeric_limits<quint16>::max()},
                     "The port to listen on; otherwise 47653 or, if that is taken, any");
        flags.flag("--internet", m_internet, "Also ask the router to let a guest in from the internet");
        flags.flag("--new", m_new, "Begin a new game, even if one like it was cut off");
    }

    Completion run() override
    {
        useLanguage(Settings().language());
        const auto wanted = readGame();
        if (!wanted) {
            return tl::unexpected(wanted.error());
        }
        TerminalGame terminal(QRandomGenerator::global()->generate64());
        const QList<StoredGame> linked = m_new ? QList<StoredGame>() : terminal.linkedGames();
        const auto earlier =
            std::ranges::find_if(linked, [&](const StoredGame& one) { return isLike(one, *wanted); });
        const auto hosted = terminal.networkGame().host(earlier == linked.end() ? *wanted : *earlier, address(),
                                                        static_cast<quint16>(m_port.value_or(0)));
        if (!hosted) {
            return failed(hosted.error());
        }
        std::optional<InterruptGuard> interrupt; // so that Ctrl+C gives the port back too
        if (m_internet) {
            interrupt.emplace();
            askRouter(*terminal.networkGame().hostLink());
        }
        terminal.showInvitation();
        const std::stop_callback quitting(interrupt ? interrupt->token() : std::stop_token(),
                                          [&] { terminal.quit(); });
        return terminal.play(*hosted);
    }

private:
    [[nodiscard]] QString address() const { return toQString(m_address.value_or("")); }

    [[nodiscard]] Result<StoredGame> readGame() const
    {
        const auto rules = m_rules.rules();
        if (!rules) {
            return tl::unexpected(rules.error());
        }
        const auto players = PlayerWords::readPlayers(toQString(*m_player), "cpu:1");
        if (!players) {
            return badInput(players.error());
        }
        if (m_address && QHostAddress(address()).isNull()) {
            return badInput("--listen takes an address of this machine, such as 192.168.1.20.");
        }
        StoredGame stored{.game = Game(*rules), .south = players->south, .north = {.remote = true}};
        if (m_clock) {
            const auto control = readTimeControl(toQString(*m_clock));
            if (!control) {
                return badInput("--clock: " + control.error());
            }
            stored.clock = {.control = *control};
        }
        return stored;
    }

    /// Whether this very command could have begun that game.
    [[nodiscard]] bool isLike(const StoredGame& earlier, const StoredGame& wanted) const
    {
        const auto state = network::LinkState::read(earlier.link);
        const auto control = [](const StoredGame& one) {
            return one.clock ? std::optional(one.clock->control) : std::nullopt;
        };
        return state && state->hosts && state->address == address() &&
               (m_port.value_or(0) == 0 || m_port == state->port) && earlier.south.isSameAs(wanted.south) &&
               earlier.game.rules() == wanted.game.rules() && control(earlier) == control(wanted);
    }

    RulesInput m_rules;
    std::optional<std::string> m_clock;
    std::optional<std::string> m_player;
    std::optional<std::string> m_address;
    std::optional<std::int64_t> m_port;
    bool m_internet = false;
    bool m_new = false;
};

} // namespace

CommandEntry hostCommand()
{
    return {"host", "Print an invitation, and play whoever joins with it from another machine",
            std::make_unique<Host>()};
}

} // namespace sowstone::cli
