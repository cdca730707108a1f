#pragma once
// Not part of the stable interface.

#include "engine/rules/event.h"
#include "engine/variants/state.h"

namespace sowstone {

/// Why a game or a round ends. The first are those of `EndReason`, in its order.
enum class Finish : std::uint8_t {
    RowEmpty,
    BoardEmpty,
    Majority,
    CannotFeed,
    Repetition,
    NoMove,        ///< `side` has stones, and no legal move
    FrontRowEmpty, ///< that of `side`
    BothEnds,      ///< `side` has captured at both ends in one move
    Forty,         ///< the store of `side` holds that many
    FewStones,     ///< fewer than ten are in play
    Drawn,         ///< by a repetition, on four rows
    SquaresEmpty,
    CannotReseed, ///< `side` has nothing to sow, and nothing to borrow
    LastFour,     ///< `side` has taken them
};

/// One thing that happened in a move of any game. Members that its kind does not name keep their defaults.
struct Step {
    /// The first are those of `Event::Kind`, in its order and with its meanings.
    enum class Kind : std::uint8_t {
        Lifted,
        Relayed,
        Sown,
        Diverted,
        Captured,
        Marked, ///< `from` gets `mark`, or loses the one it had
        GrandSlam,
        ExtraTurn,
        TurnEnded,
        Passed,
        Ended,
        Swept,
        Seized,        ///< `stones` are captured from `from` into the mover's hand, to be sown
        Claimed,       ///< `stones` go from `from` to the store `to` while the sowing goes on
        Pocketed,      ///< `stones` go from the mover's hand to the store `to`
        Placed,        ///< one stone goes from the store or hand `from` to the pit `to`
        Forfeited,     ///< `stones` go from `from` to the opponent's store `to`, and are not sown
        MandarinTaken, ///< it leaves `from`, and the store `to` gains its worth of `stones`
        Cleared,       ///< `stones`, and any mandarin, leave `from` for nobody
        Taxed,         ///< the house `from` gives up just two stones
        Safari,        ///< the move goes on from the house `from`
        Reversed,      ///< the next sowing goes clockwise from `from`
        Swapped,       ///< the rows and the stores change sides
        SwapLapsed,
        Decided,    ///< the game, or the round, has `result`
        SetWon,     ///< by `side`
        RoundBegan, ///< the board is set up for the next round, which `side` opens
    };

    Kind kind;
    Place from{};
    Place to{};
    int stones = 0;
    Side side = Side::South;
    Finish reason = Finish::RowEmpty;
    Mark mark = Mark::None;
    GameResult result = GameResult::Unfinished;

    [[nodiscard]] static Step of(const Event& event);

    friend bool operator==(const Step&, const Step&) = default;
};

using Steps = std::vector<Step>;

struct Variant;

/// Carries out one step. All the steps of a move, in order, turn the state before it into the one after.
void replay(const Variant& variant, const Step& step, State& state);

} // namespace sowstone
