#pragma once

#include "app/progress/costly_move.h"
#include "app/progress/puzzle_record.h"
#include "app/progress/repertoire.h"

#include <QList>

#include <functional>
#include <map>
#include <set>

namespace sowstone {

/// How far one person has come in the lessons, the puzzles and their training.
struct Progress {
    static constexpr int mostCostlyMoves = 100;

    bool offerAnswered = false;                    ///< a lesson was begun
    std::map<QString, int> lessonSteps{};          ///< how many are done from the first on, by game
    std::map<QString, std::set<int>> laterSteps{}; ///< those that are done after one that was skipped
    std::set<QString> solved{};                    ///< the keys of puzzles
    QList<CostlyMove> costlyMoves{};               ///< the latest first
    std::set<QString> explained{};                 ///< the games, and rules of a game, that play has introduced
    PuzzleRecord puzzles{};
    std::vector<Repertoire> repertoires{}; ///< none is empty

    /// It leaves out what it cannot read.
    [[nodiscard]] static Progress fromJson(const QJsonObject& json);
    [[nodiscard]] QJsonObject toJson() const;

    /// The steps of a lesson that are done, from 1 to no more than `steps`.
    [[nodiscard]] std::set<int> ticks(const QString& game, int steps) const;
    void tick(const QString& game, int step);
    /// Keeps the move, to come back as a puzzle. A position that is kept already is ignored, unless this proves
    /// what was an estimate. To make room it forgets the oldest solved move, or failing that the oldest of
    /// someone else's, or the oldest.
    void remember(const CostlyMove& move);
    /// An empty one if there is none.
    [[nodiscard]] Repertoire repertoireFor(const Rules& rules, Side side) const;
    void changeRepertoire(const Rules& rules, Side side, const std::function<void(Repertoire&)>& edit);
    /// Makes one person's progress of two.
    void absorb(const Progress& other);

    friend bool operator==(const Progress&, const Progress&) = default;
};

} // namespace sowstone
