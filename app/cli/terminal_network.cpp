// What a terminal says and asks in a game with another machine.

#include "app/cli/console.h"
#include "app/cli/terminal_game.h"
#include "app/text/player_words.h"

namespace sowstone::cli {

void TerminalGame::connectNetwork()
{
    // For as long as it is worth waiting for the other machine to have the end of the game too.
    m_lingering.setSingleShot(true);
    m_lingering.setInterval(std::chrono::seconds(30));
    QObject::connect(&m_lingering, &QTimer::timeout, &m_loop, [this] { finish(); });
    QObject::connect(&m_network, &network::NetworkGame::changed, &m_loop, [this] { followNetwork(); });
    QObject::connect(&m_network, &network::NetworkGame::declined, &m_loop, [this] {
        say(tr("Your offer was declined."));
        askMoveIfDue();
    });
    QObject::connect(&m_network, &network::NetworkGame::gaveUp, &m_loop, [this](const QString& sentence) {
        m_networkFailure = m_session.isOver() ? QString() : sentence;
        finish();
    });
}

void TerminalGame::showInvitation()
{
    const network::HostLink* host = m_network.hostLink();
    if (host != nullptr && std::exchange(m_codeShown, host->secrets().code) != host->secrets().code) {
        say(host->invitation().toString());
    }
}

void TerminalGame::followNetwork()
{
    const network::Replica* replica = m_network.replica();
    if (m_finishing || replica == nullptr) {
        return;
    }
    showInvitation();
    QTimer::singleShot(0, &m_loop, [this] { readOutOfTurn(); }); // unless a prompt has come by then
    if (m_session.phase() == Session::Phase::Over && (replica->isSettled() || m_network.hasOtherLeft())) {
        finish();
    } else if (const auto offer = replica->offered(); offer && players().hasPerson() && !m_asking) {
        askAboutOffer(*offer);
    }
    if (m_awaitsTakeBack && !replica->link().terms.offer) {
        m_awaitsTakeBack = false;
        askMoveIfDue();
    }
    if (!std::exchange(m_mayClaim, replica->mayClaim()) && m_mayClaim && players().hasPerson()) {
        //: The word claim is a command, and stays in English
        say(tr("%1 has been away for a minute. Type claim to win the game, or go on waiting.")
                .arg(m_network.opponentName()));
        inputIsTyped() ? readOutOfTurn() : readAheadForClaim();
    }
}

void TerminalGame::askAboutOffer(const network::Offer& offer)
{
    const auto answer = [this, offer](bool accepts) {
        if (m_network.replica()->offered() == offer) {
            m_network.answer(accepts);
        }
        // What is accepted ends in a new turn, or in the end of the game.
        if (!accepts || !m_network.replica()->link().accepted) {
            askMoveIfDue();
        }
    };
    if (offer.kind == network::Offer::Kind::Draw) {
        askYesOrNo(drawQuestion(*players().onlyPerson()), answer);
    } else if (offer.kind == network::Offer::Kind::TakeBack) {
        //: The letters y and n are typed in any language
        askYesOrNo(tr("%1 asks to take a move back. Do you agree? (y/n)").arg(m_network.opponentName()),
                   answer);
    } else {
        m_network.answer(false);
    }
}

void TerminalGame::offer(network::Offer::Kind kind)
{
    m_network.offer(kind);
    if (const auto& own = m_network.replica()->link().terms.offer) {
        const bool isDraw = own->kind == network::Offer::Kind::Draw;
        printLine(
            (isDraw ? tr("You have offered %1 a draw.") : tr("You have asked %1 to let you take a move back."))
                .arg(m_network.opponentName()));
        // The next line is meant for the position that the answer leaves, but a clock does not wait for that.
        m_awaitsTakeBack = !isDraw && !m_session.stored().clock;
    }
    askMoveIfDue();
}

void TerminalGame::claim()
{
    if (m_mayClaim) {
        m_network.claim();
    } else {
        printLine(tr("If %1 stays away for a minute, you can claim the game.").arg(m_network.opponentName()));
        askMoveIfDue();
    }
}

bool TerminalGame::isOutOfTurn() const
{
    return m_session.isLinked() &&
           (m_session.phase() != Session::Phase::Playing || !players()[game().position().toMove()].isPerson());
}

/// A person may resign, offer or quit at any time, whereas the lines of a script each wait for a turn.
void TerminalGame::readOutOfTurn()
{
    if (!inputIsTyped() || !m_session.isLinked() || !players().hasPerson() || m_input.isAwaited() ||
        m_finishing) {
        return;
    }
    m_input.read([this](const std::optional<QString>& line) { obey(line.value_or("quit")); });
}

/// Any other line keeps for its turn.
void TerminalGame::readAheadForClaim()
{
    m_input.read([this](const std::optional<QString>& line) {
        constexpr qsizetype mostLinesAhead = 1000;
        const QString word = line.value_or(QString()).toLower();
        if (word == "claim" ||
            (m_typedAhead.isEmpty() && (word == "quit" || word == "q" || word == "resign"))) {
            obey(word);
        } else if (line) {
            m_typedAhead << *line;
        }
        if (line && m_network.replica()->mayClaim() && m_typedAhead.size() < mostLinesAhead) {
            readAheadForClaim();
        }
    });
}

void TerminalGame::showEnd()
{
    say(PlayerWords::gameOver(players(), *m_session.stored().outcome()));
    if (m_network.replica() == nullptr || m_network.replica()->isSettled() || m_network.hasOtherLeft()) {
        finish();
    } else {
        if (!m_network.isConnected()) {
            printError(tr("Waiting half a minute, in case %1 comes back for the result.")
                           .arg(m_network.opponentName()));
        }
        m_lingering.start();
    }
}

} // namespace sowstone::cli
