#include "app/cli/terminal_game.h"

#include "app/cli/console.h"
#include "app/cli/text_board.h"
#include "app/library/game_store.h"
#include "app/support/application.h"
#include "app/support/language.h"
#include "app/text/coach_words.h"
#include "app/text/error_words.h"
#include "app/text/move_words.h"
#include "app/text/notation_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "engine/coach/review.h"
#include "engine/records/digit_moves.h"

namespace sowstone::cli {

TerminalGame::TerminalGame(quint64 seed)
{
    m_session.setSaver(&m_saver);
    m_session.setSeed(seed);
    const auto on = [this](auto* sender, auto signal, auto slot) {
        QObject::connect(sender, signal, &m_loop, slot);
    };
    on(&m_session, &Session::opened, [this] {
        showBoard();
        if (m_session.isOver() && players().remoteSide()) {
            showEnd(); // it ended just before a kill, and the other side may not know
        }
    });
    on(&m_session, &Session::rewound, [this] { showBoard(); });
    on(&m_session, &Session::moved, [this](const Move& move) { showMove(move); });
    on(&m_session, &Session::personsTurn, [this] { askMove(); });
    on(&m_session, &Session::drawOffered, [this] { askAboutDraw(); });
    on(&m_session, &Session::drawDeclined, [this] {
        say(tr("%1 declines the draw.")
                .arg(PlayerWords::name(players(), opponent(game().position().toMove()))));
        askMoveIfDue();
    });
    on(&m_session, &Session::ended, [this] { showEnd(); });
    on(&m_session, &Session::waitingChanged, [this] {
        const QString reason = m_session.waitingReason();
        if (!m_session.failure().isEmpty()) {
            finish();
        } else if (std::exchange(m_waitSaid, reason) != reason && !reason.isEmpty() &&
                   !m_network.hasGivenUp()) {
            printError(reason);
        }
    });
    on(&m_saver, &GameSaver::errorChanged, [this] { reportTrouble(); });
    on(&m_library, &Library::message, &printError);

    connectNetwork();

    // So that a library which cannot be written is known of before the first move.
    if (const auto opened = m_library.submit([](Database& database) { return database.open(); }).get();
        !opened) {
        printError(m_troubleSaid = opened.error().sentence);
    }
}

QList<StoredGame> TerminalGame::linkedGames()
{
    const auto select = [](Database& database) {
        return database.read([](Sql& sql) { return GameStore(sql).linked(); });
    };
    return m_library.submit(select).get().value_or(QList<StoredGame>());
}

Completion TerminalGame::play(StoredGame stored)
{
    return run([&] { m_session.open(std::move(stored)); });
}

Completion TerminalGame::join(const network::Invitation& invitation, const Player& guest)
{
    return run([&] { m_network.join(invitation, guest, linkedGames()); });
}

Completion TerminalGame::run(const std::function<void()>& begin)
{
    QTimer::singleShot(0, &m_loop, begin);
    m_loop.exec();
    m_network.leave();
    if (!m_saver.flush()) {
        printError(tr("The last moves could not be saved. Here is the game, for \"sowstone-cli import\":") +
                   '\n' + recordText(m_session.stored()).trimmed());
    }
    const QString failure = joinSentences({m_session.failure(), m_networkFailure});
    if (failure.isEmpty()) {
        return {};
    }
    const bool kept = m_session.stored().id != 0;
    return failed(joinSentences({failure, kept ? tr("The game so far is kept.") : QString()}));
}

void TerminalGame::showBoard() const
{
    printLine('\n' + drawBoard(game().rules(), game().position(), players()) + '\n');
    if (m_session.stored().clock) {
        const auto reading = [this](Side side) {
            return PlayerWords::name(players(), side) + ' ' + PlayerWords::time(m_session.timeLeft(side));
        };
        //: Each player's name and time
        printLine(tr("Clocks: %1, %2").arg(reading(Side::South), reading(Side::North)));
    }
    if (const QString duty = MoveWords::duty(game(), players()); !duty.isEmpty()) {
        printLine(duty);
    }
}

void TerminalGame::showMove(const Move& move)
{
    const std::size_t index = game().ply() - 1;
    const QString name = countsAcross() ? nameOf(move) : MoveWords::notation(game(), index);
    printLine(MoveWords::played(summaryOf(game(), index), game().rules(), players(), name));
    showBoard();
    m_session.proceed();
}

void TerminalGame::askMoveIfDue()
{
    if (m_session.phase() == Session::Phase::Playing && players()[game().position().toMove()].isPerson()) {
        askMove();
    }
}

void TerminalGame::askMove()
{
    if (m_asking || m_awaitsTakeBack) {
        return;
    }
    if (!m_typedAhead.isEmpty()) {
        m_input.abandon();
        QTimer::singleShot(0, &m_loop, [this, typed = m_typedAhead.takeFirst()] { obey(typed); });
        return;
    }
    const Side mover = game().position().toMove();
    const QString name = PlayerWords::name(players(), mover);
    const Position& position = game().position();
    if (game().rules().hasLongMoves() || position.carry == Carry::Pits || game().rules().board().shared ||
        (position.swapOpen && mover == Side::North)) {
        QStringList moves;
        for (const Move& move : game().legalMoves()) {
            moves << nameOf(move);
        }
        //: %2 lists the legal moves
        print(tr("%1, choose a move (%2):").arg(name, moves.join(' ')) + ' ');
    } else {
        print(tr("%1, choose a pit (%2-%3):")
                  .arg(name, nameOf(Cell::pit(mover, 0)), nameOf(Cell::pit(mover, position.shape.pits - 1))) +
              ' ');
    }
    m_input.read([this](const std::optional<QString>& line) {
        if (!line) {
            printLine();
        }
        obey(line.value_or("quit"));
    });
}

void TerminalGame::obey(const QString& typed)
{
    const QString word = typed.toLower();
    const Side mover = game().position().toMove();
    if (word == "q" || word == "quit") {
        finish();
    } else if (word == "resign") {
        m_session.resign(players().onlyPerson().value_or(mover));
    } else if (word == "claim" && m_session.isLinked()) {
        claim();
    } else if (isOutOfTurn() && !inputIsTyped()) {
        m_typedAhead.prepend(typed);
    } else if (isOutOfTurn() && (!m_network.isConnected() || (word != "draw" && word != "undo"))) {
        printLine(m_network.isConnected() ? tr("It is your opponent's turn.") : m_session.waitingReason());
    } else if (word == "draw" && m_session.isLinked()) {
        offer(network::Offer::Kind::Draw);
    } else if (word == "draw") {
        m_session.offerDraw(mover);
    } else if (word == "undo") {
        undo();
    } else if (word == "hint") {
        hint();
    } else if (const auto move = readTyped(typed)) {
        if (game().position().together) {
            eraseTypedLine(); // the other player is about to look
        }
        std::ignore = m_session.play(game().ply(), *move);
    } else {
        refuse(typed, move.error());
    }
    readOutOfTurn();
}

tl::expected<Move, QString> TerminalGame::readTyped(const QString& typed) const
{
    const Rules& rules = game().rules();
    const int number = typed.toInt();
    if (!ogn::isWrittenInDigits(rules) || number < 1 || number > rules.board().pits) {
        return readMove(typed, game());
    }
    const Cell pit = Cell::pit(game().position().toMove(), number - 1);
    return validateMove(rules, game().position(), pit).map_error([&](Refusal refusal) {
        return ErrorWords::describe(refusal, nameOf(pit), rules);
    });
}

void TerminalGame::refuse(const QString& typed, const QString& reason)
{
    const auto moves = parseMoves(typed.toStdString(), game().rules());
    // The parser's own words would count the pits across both rows.
    const bool inDigits = ogn::isWrittenInDigits(game().rules());
    const bool namesNoPit =
        moves ? moves->size() != 1 : inDigits || moves.error().kind == MoveTextError::Kind::NotAMove;
    if (!namesNoPit || (!moves && !inDigits)) {
        printLine(reason);
    }
    if (namesNoPit) {
        //: The words undo, hint, draw and resign are commands, and stay in English
        printLine(joinSentences(
            {tr("Type one pit, or q to quit."), tr("You can also type undo, hint, draw or resign.")}));
    }
    askMove();
}

void TerminalGame::undo()
{
    if (const auto turn = players().turnBefore(game()); turn && m_session.isLinked()) {
        offer(network::Offer::Kind::TakeBack);
    } else if (turn) {
        waiveRating();
        m_session.goTo(*turn);
    } else {
        printLine(tr("There is no move to take back."));
        askMoveIfDue();
    }
}

void TerminalGame::hint()
{
    if (m_session.isLinked()) {
        printLine(tr("The coach is off during a game with another machine."));
        askMove();
        return;
    }
    waiveRating();
    const MoveValue best = Analyst(game().rules(), tablesFolder()).bestMove(game(), Effort::study());
    //: %1 is the pit's number, %2 the move as it is written
    const QString numbered =
        tr("Hint: pit %1 (%2).").arg(nameOf(best.move), NotationWords::move(game(), best.move));
    printLine(joinSentences(
        {nameOf(best.move) == toQString(best.move) ? QString() : numbered, CoachWords::hint(game(), best)}));
    askMove();
}

void TerminalGame::askYesOrNo(const QString& question, const std::function<void(bool)>& answer)
{
    m_asking = true;
    print((m_input.abandon() ? "\n" : "") + question + ' ');
    m_input.read([this, answer](const std::optional<QString>& line) {
        static const QStringList yes{"y", "yes", "draw", "accept"};
        m_asking = false;
        answer(line && yes.contains(*line, Qt::CaseInsensitive));
    });
}

void TerminalGame::askAboutDraw()
{
    askYesOrNo(drawQuestion(opponent(*m_session.drawOffer())),
               [this](bool accepts) { m_session.answerDraw(accepts); });
}

QString TerminalGame::drawQuestion(Side asked) const
{
    //: The letters y and n are typed in any language
    return tr("%1, do you accept a draw? (y/n)").arg(PlayerWords::name(players(), asked));
}

void TerminalGame::waiveRating()
{
    if (m_session.stored().counts()) {
        printLine(tr("The game is still kept, but it will not count on the leaderboard."));
    }
    m_session.waiveRating();
}

/// On a line of its own, even while a prompt waits.
void TerminalGame::say(const QString& line)
{
    printLine((m_input.abandon() ? "\n" : "") + line);
    m_asking = false;
    QTimer::singleShot(0, &m_loop, [this] { readOutOfTurn(); });
}

void TerminalGame::finish()
{
    m_finishing = true;
    m_session.pacer().setPaused(true);
    if (m_saver.flush()) {
        m_loop.quit();
        return;
    }
    printError(
        tr("The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them."));
    m_input.read([this](const std::optional<QString>& /*line*/) { m_loop.quit(); });
}

void TerminalGame::reportTrouble()
{
    const QString trouble = m_saver.error();
    if (std::exchange(m_troubleSaid, trouble) != trouble) {
        printError(trouble.isEmpty() ? tr("Every move is saved now.") : trouble);
    }
    if (m_finishing && trouble.isEmpty()) {
        m_loop.quit();
    }
}

/// Whether the board's pits are numbered on through both rows.
bool TerminalGame::countsAcross() const
{
    return game().rules().countsStones() && !ogn::isWrittenInDigits(game().rules());
}

/// As it is typed.
QString TerminalGame::nameOf(const Move& move) const
{
    const Rules& rules = game().rules();
    const QString written = NotationWords::choice(move, rules);
    return countsAcross() && !move.isSwap()
               ? QString::number(toNumber(move.pit, rules.board().pits)) + written.mid(1)
               : written;
}

} // namespace sowstone::cli
