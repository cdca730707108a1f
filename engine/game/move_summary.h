#pragma once
#include "engine/game/game.h"

namespace sowstone {

/// The events of one move added up, for a preview, a sentence or a lesson.
struct MoveSummary {
    Move move;
    Cell landing;           ///< where the last stone was sown; the move's own pit if none was
    bool clockwise = false; ///< the first sowing, as the board is drawn
    int lifted = 0;
    int relays = 0;
    int captured = 0; ///< by the mover in any way but by sowing, with any mandarin at its worth
    int captures = 0; ///< handfuls that were seized and sown
    int given = 0;    ///< to the opponent's store, on the way or as a forfeit
    int harvests = 0; ///< pits that were emptied on the way, for either side
    int mandarins = 0;
    bool placed = false; ///< it began with a stone from the hand
    bool taxed = false;
    bool houseLost = false; ///< the mover's own
    int raided = 0;         ///< of those `captured`, the stones from a claimed pit
    bool extraTurn = false;
    bool grandSlam = false;
    bool isSecret = false; ///< it only chose a pit, and sowed nothing yet
    std::optional<Cell>
        partner; ///< the opponent's pit that was sown at the same time, which nothing else counts
    int capturedByPartner = 0;
    std::optional<Side> leader; ///< who moves on after the two, unless both choose again
    std::optional<Cell> tuzdyk;
    std::vector<Cell> claimed; ///< pits that keep their stones
    std::optional<Cell> takasia;
    std::optional<Side> passed;
    std::optional<Side> reseeded;
    std::optional<Event> ended;       ///< the game, or just the round
    std::optional<Side> nextOpener;   ///< if a round ended and another began
    std::array<int, 2> roundStores{}; ///< by side, as a round ended
    /// What the sowing adds to each cell, by id, less what relays take up again. The first handful and
    /// captures are not taken off.
    std::array<int, Cell::count> sown{};
    CellSet capturedPits;
    std::bitset<mostCaptureRules> captureRules; ///< those of `Mechanisms::captures` that applied

    [[nodiscard]] bool endsGame() const { return ended && !nextOpener; }
    [[nodiscard]] bool sowsInto(Cell cell) const { return sown.at(cell.id()) > 0; }
};

/// `events` are those of `move` from `before`.
[[nodiscard]] MoveSummary summaryOf(const Rules& rules, Position before, const Move& move,
                                    std::span<const Event> events);
/// Of a legal move.
[[nodiscard]] MoveSummary summaryOf(const Rules& rules, const Position& before, const Move& move);
/// Of the move `game.line()[index]`.
[[nodiscard]] MoveSummary summaryOf(const Game& game, std::size_t index);
/// Of a legal move from the present position.
[[nodiscard]] MoveSummary previewOf(const Game& game, const Move& move);

/// The move `game.line()[index]` as a list shows it: in Bao with a star for a takasa, and two for a takasia.
[[nodiscard]] std::string shownText(const Game& game, std::size_t index);

/// The pits that were played in the last turn, with its extra turns. Later moves of `skipped` are passed over,
/// so that the computer's turn stays marked through a person's extra turns.
[[nodiscard]] CellSet pitsOfLastTurn(const Game& game, std::optional<Side> skipped);

/// What the move `game.line()[index]` brought a side's store; or on four rows, what it captured.
[[nodiscard]] int gainOf(const Game& game, std::size_t index, Side side);

} // namespace sowstone
