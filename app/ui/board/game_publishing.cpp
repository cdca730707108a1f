// What a `GameController` tells QML of its game.

#include "app/text/strings.h"
#include "app/ui/board/game_controller.h"

namespace sowstone {

void GameController::publish()
{
    const StoredGame& stored = m_session.stored();
    const Players both = players();
    const bool animating = m_board.isAnimating();
    const bool browsing = game().ply() != m_livePly;
    const bool goesOn = m_started && !m_liveOutcome;
    const bool awaitsLink = m_session.isLinked() && (browsing || m_session.phase() == Session::Phase::Waiting);
    const bool awaitsMove = m_started && !outcome() && !animating && !isSaveAhead() && !awaitsLink;
    const bool personsTurn = both[game().position().toMove()].isPerson();
    const bool hasMoves = game().ply() > 0;
    m_session.pacer().setHeld(m_halted || browsing);
    setValues({.started = m_started,
               .gameId = stored.id,
               .rules = toQString(game().rules()),
               .south = both.south.toString(),
               .north = both.north.toString(),
               .hotSeat = both.south.isPerson() && both.north.isPerson(),
               .againstCpu = both.isPersonAgainstCpu(),
               .watching = goesOn && !both.hasPerson() && !both.remoteSide(),
               .position = toQString(game().position()),
               .ply = static_cast<int>(game().ply()),
               .southToMove = (animating && hasMoves ? game().moves().back().side()
                                                     : game().position().toMove()) == Side::South,
               .personToMove = awaitsMove && personsTurn,
               .thinking = awaitsMove && !personsTurn && !browsing && m_session.failure().isEmpty(),
               .over = m_started && outcome() && !animating,
               .underWay = goesOn && m_livePly > 0,
               .browsing = browsing,
               .fromRecord = stored.imported,
               .replay = m_liveOutcome || stored.imported || !both.hasPerson(),
               .canConcede = goesOn && both.hasPerson() &&
                             (!both.remoteSide() || !both[*both.remoteSide()].name.isEmpty()),
               .canPlayOn = m_liveOutcome && !game().positionAt(m_livePly).isOver(),
               .ratingAtStake = goesOn && stored.isRated(),
               .afterCpuMove =
                   awaitsMove && personsTurn && hasMoves && !both[game().moves().back().side()].isPerson(),
               .canUndo = both.turnBefore(game()).has_value(),
               .canRedo = game().canRedo(),
               .saving = isSaveAhead(),
               .failure = m_session.waitingReason(),
               .remote = both.remoteSide().has_value(),
               .remoteSouth = both.south.remote,
               .linked = m_session.isLinked()});
    pointOnBoard();
}

} // namespace sowstone
