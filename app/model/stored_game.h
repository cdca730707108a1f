#pragma once

#include "app/model/game_kind.h"
#include "app/support/player.h"
#include "engine/game/game.h"
#include "engine/game/outcome.h"
#include "engine/game/time_control.h"

#include <QDateTime>
#include <QUuid>

namespace sowstone {

/// Whether a game between these two, from the usual start and without help, would move a rating. It takes
/// a named person against another, or against a computer player that has a rating under these rules.
[[nodiscard]] bool wouldBeRated(const Player& south, const Player& north, const Rules& rules);

/// The clocks of a game, at rest.
struct ClockState {
    TimeControl control;
    std::vector<std::chrono::milliseconds> times{}; ///< what the mover had left after each move of the line
    std::chrono::milliseconds spent{0};             ///< on the move in hand

    /// What `side` had after the moves that lead to the present position of `game`.
    [[nodiscard]] std::chrono::milliseconds atLastMove(const Game& game, Side side) const;
    /// The same, less what the side to move has spent since.
    [[nodiscard]] std::chrono::milliseconds left(const Game& game, Side side) const;

    friend bool operator==(const ClockState&, const ClockState&) = default;
};

/// A game as the library keeps it.
struct StoredGame {
    /// A game can be given up, agreed or lost on time this early, and it is as if it had not been played.
    static constexpr std::size_t firstFewMoves = 4;

    qint64 id = 0; ///< the number that commands show; 0 until it is saved
    /// What it is known by in any copy of the library, restored or rescued; null until it is saved.
    QUuid uid{};
    Game game{}; ///< with its start, its whole line and its ply, so that undo and redo survive
    Player south{};
    Player north{};
    bool assisted = false; ///< an undo or a hint has taken it off the leaderboard
    GameKind kind = GameKind::Standard;
    QUuid tournament{}; ///< the one that it was paired in
    /// An end that the board does not show, such as a resignation; or the result that a record gives.
    std::optional<Outcome> declared{};
    std::optional<ClockState> clock{};
    /// The OGN of the file that it is from, or was played on from, with its tags, comments and variations.
    QString record{};
    bool imported = false; ///< it is still as that record has it
    QString playedOn{};    ///< that record's date: `2024-03-09`, `2024-03` or `2024`, or else as it is written
    /// For a game with another machine, its `LinkState`; empty once both know how it has ended.
    QString link{};
    /// Of that record before it was annotated: the same for the same game, names, tags and notes, however they
    /// are laid out. It is not read back from the library.
    qint64 fingerprint = 0;

    // The library fills in the rest.
    QDateTime started{};
    QDateTime updated{};
    qint64 stamp = 0;      ///< changes with each save, which tells one running copy of another's moves
    qint64 notesStamp = 0; ///< the same for `record`, once it has been annotated

    [[nodiscard]] Players players() const { return {south, north}; }
    /// Nothing while the game goes on.
    [[nodiscard]] std::optional<Outcome> outcome() const { return declared ? declared : game.outcome(); }
    [[nodiscard]] GamePolicy policy() const;
    /// Whether it was never meant to be rated, so that help is free.
    [[nodiscard]] bool isFriendly() const { return kind == GameKind::Coached || kind == GameKind::Family; }

    /// Whether a tournament's organiser has entered its result, as for a game on a wooden board.
    [[nodiscard]] bool isReported() const;
    /// Whether it was broken off within its first few moves.
    [[nodiscard]] bool isTooShort() const;
    /// Whether its result goes into games, wins, draws and losses: it was played here, from the usual
    /// start, without help, and is not too short.
    [[nodiscard]] bool counts() const;
    /// Whether its result also moves a rating. Against the computer, its rules must have been measured when it
    /// began.
    [[nodiscard]] bool isRated() const;
    /// Who loses the game if it is given up for good. Nobody, unless it is rated and past its first few moves.
    [[nodiscard]] std::optional<Side> loserIfGivenUp() const;
    /// A new game from the same start between the same players, which `first` opens.
    [[nodiscard]] StoredGame again(Side first) const;
    /// For a new game: gives `cpu:rating=N` the rating that it plays at, so that it shows no other.
    void limitCpuRatings();
    /// Takes what a save has filled in or corrected from `saved`, which is this game or an earlier state of it.
    void identifyWith(const StoredGame& saved);
    /// The same after a save of its notes.
    void identifyNotesWith(const StoredGame& saved);
};

/// What a list shows of a stored game, without replaying it.
struct GameSummary {
    qint64 id = 0;
    QString rules{};
    Player south{};
    Player north{};
    QString moves{}; ///< in the notation, without any that were undone
    int ply = 0;     ///< how many those are
    int southStore = 0;
    int northStore = 0;
    std::optional<Outcome> outcome{};
    bool rated = false; ///< its result has moved a rating
    bool imported = false;
    QString playedOn{}; ///< as in `StoredGame`
    QString event{};
    int southRating = 0; ///< as its record's tags give it; otherwise 0
    int northRating = 0;
    bool annotated = false; ///< it has a comment, a mark or a variation
    QDateTime updated{};    ///< of a game that was played here, its date of play
    QDateTime saved{};      ///< the same, or when it was annotated if that is later

    /// As `StoredGame::isTooShort`.
    [[nodiscard]] bool isTooShort() const;
};

} // namespace sowstone
