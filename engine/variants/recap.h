#pragma once
// Not part of the stable interface.

#include "engine/variants/contest.h"

namespace sowstone {

/// The steps of one move added up, for a preview, a sentence or a lesson.
struct Recap {
    Move move;
    Place landing; ///< where the last stone was sown; the move's own pit if none was
    int lifted = 0;
    int relays = 0;
    int captured = 0; ///< by the mover, with any mandarin at its worth
    int captures = 0; ///< handfuls that were seized and sown
    int given = 0;    ///< to the opponent's store, on the way or as a forfeit
    int fours = 0;    ///< pits that were claimed on the way, by either side
    int mandarins = 0;
    bool placed = false; ///< it began with a stone from the hand
    bool taxed = false;
    bool houseLost = false; ///< the mover's own
    bool extraTurn = false;
    bool grandSlam = false;
    std::optional<Place> tuzdyk;
    std::optional<Place> takasia;
    std::optional<Side> passed;
    std::optional<Side> reseeded;
    std::optional<Step> ended;        ///< the game, or just the round
    std::optional<Side> nextOpener;   ///< if a round ended and another began
    std::array<int, 2> roundStores{}; ///< by side, as a round ended
    /// What the sowing adds to each place, by id, less what relays take up again. The first handful and
    /// captures are not taken off.
    std::array<int, Place::count> sown{};
    PlaceSet capturedPits;

    [[nodiscard]] bool endsGame() const { return ended && !nextOpener; }
    /// For a move with a direction.
    [[nodiscard]] bool startsClockwise(const Shape& shape) const
    {
        // A namua capture is lettered by the kichwa that it enters, and goes on away from that.
        const bool rightIsClockwise = shape.hasFourRows() && !move.pit.isBack() && (!placed || captures == 0);
        return (move.way == Way::Right) == rightIsClockwise;
    }
    [[nodiscard]] bool sowsInto(Place place) const { return sown.at(place.id()) > 0; }
};

/// `steps` are those of `move` from `before`.
[[nodiscard]] Recap recapOf(const Variant& variant, State before, const Move& move,
                            std::span<const Step> steps);
/// Of a legal move.
[[nodiscard]] Recap recapOf(const Variant& variant, const State& before, const Move& move);
/// Of the move `game.line()[index]`.
[[nodiscard]] Recap recapOf(const Contest& game, std::size_t index);
/// Of a legal move from the present position.
[[nodiscard]] Recap previewOf(const Contest& game, const Move& move);

/// The pits that were played in the last turn, with its extra turns. Later moves of `skipped` are passed over,
/// so that the computer's turn stays marked through a person's extra turns.
[[nodiscard]] PlaceSet pitsOfLastTurn(const Contest& game, std::optional<Side> skipped);

/// What the move `game.line()[index]` brought a side's store; or on four rows, what it captured.
[[nodiscard]] int gainOf(const Contest& game, std::size_t index, Side side);

} // namespace sowstone
