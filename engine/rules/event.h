#pragma once

#include "engine/rules/position.h"

#include <vector>

namespace sowstone {

class Rules;

/// Why a game or a round ends.
enum class EndReason : std::uint8_t {
    RowEmpty,      ///< that of `side`
    BoardEmpty,    ///< no pit that could be played holds a stone
    Majority,      ///< `side` has more than half of all stones
    Target,        ///< `side` has the `stones` that end the game, or more
    FewStones,     ///< the pits hold `stones` or fewer
    LastStones,    ///< `side` has swept up the last `stones` or fewer
    CannotFeed,    ///< `side` is to move and cannot feed the opponent's empty row
    NoMove,        ///< `side` has stones, and no legal move
    Repetition,    ///< and the stones are counted
    Drawn,         ///< by a repetition, where no stones are counted
    FrontRowEmpty, ///< that of `side`
    BothEnds,      ///< `side` has captured at both ends in one move
    SquaresEmpty,
    CannotReseed, ///< `side` has nothing to sow, and nothing to borrow
};

/// One thing that happened in a move. Members that its kind does not name keep their defaults.
struct Event {
    enum class Kind : std::uint8_t {
        Lifted,          ///< `stones` leave `from` for the mover's hand
        Relayed,         ///< the same, after a sowing
        Sown,            ///< one stone goes from the hand to `to`
        Diverted,        ///< the stone just sown in the tuzdyk `from` goes on to the store `to`
        Harvested,       ///< `stones` go from `from` to the store `to` while the sowing goes on
        Captured,        ///< `stones` go from `from` to the store `to`, by the capture `rule` or by another
        Seized,          ///< the same into the mover's hand, to be sown
        Raided,          ///< `stones` go from the claimed pit `from` to the store `to`
        Pocketed,        ///< `stones` go from the mover's hand to the store `to`
        Placed,          ///< one stone goes from the store or hand `from` to the pit `to`
        Forfeited,       ///< `stones` go from the last pit `from` to the store `to`, and are not sown
        MandarinTaken,   ///< it leaves `from`, and the store `to` gains its worth of `stones`
        Swept,           ///< the leftover `stones` go from `from` to the store `to`
        Cleared,         ///< the leftover `stones`, and any mandarin, leave `from` for nobody
        Marked,          ///< `from` gets `mark`
        Unmarked,        ///< `from` loses `mark`
        GrandSlam,       ///< the move would have captured every stone of the opponent's, and captures none
        Taxed,           ///< the house `from` gives up just two stones
        Safari,          ///< the move goes on from the house `from`
        Reversed,        ///< the next sowing goes the other way, from `from`
        OpeningAdvanced, ///< `Position::openingMove` becomes `stones`
        ExtraTurn,       ///< `side` moves again
        TurnEnded,       ///< `side` is next
        Passed,          ///< `side` has no move, so its opponent moves
        Swapped,         ///< the rows and the stores change sides
        SwapLapsed,
        Chosen,   ///< the pit `from`, in secret
        Revealed, ///< the secret pit is `from`. Until the turn ends, each event has the `side` whose hand it is
        Stopped,  ///< the hand of `side`, in `to`
        Together, ///< both choose next
        Ended,    ///< the round, for `reason`; the leftovers follow
        Decided,  ///< the round, or the game, has `result`
        SetWon,   ///< by `side`
        RoundBegan, ///< the board is set up for the next round, which `side` opens
        GameEnded,  ///< the position drops its marks, and names its result
    };

    Kind kind;
    Cell from{};
    Cell to{};
    int stones = 0;
    Side side = Side::South;
    EndReason reason = EndReason::RowEmpty;
    Mark mark = Mark::None;
    GameResult result = GameResult::Unfinished;
    std::int8_t rule = -1; ///< an index of `Mechanisms::captures`

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

/// Carries out one event. All the events of a move, in order, turn the position before it into the one after.
void replay(const Rules& rules, const Event& event, Position& position);

} // namespace sowstone
