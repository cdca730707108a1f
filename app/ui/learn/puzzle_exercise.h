#pragma once

#include "app/support/background_task.h"
#include "app/ui/learn/exercise.h"
#include "app/ui/learn/learn_entries.h"
#include "app/ui/learn/puzzle_words.h"

#include <QUrl>

namespace sowstone {

/// A group of puzzles, and the one of them that is on the board.
class PuzzleExercise : public sowstone::Exercise {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString groupName READ groupName NOTIFY changed)
    /// The group by grade. Of `GradeEntry`.
    Q_PROPERTY(sowstone::TypedList* sections READ sections CONSTANT)
    /// The index of the first unsolved puzzle, or -1.
    Q_PROPERTY(int firstUnsolved READ firstUnsolved NOTIFY changed)
    /// Which puzzle this is: "Easy · 3 of 36".
    Q_PROPERTY(QString label READ label NOTIFY changed)
    /// Whether the solution is being shown, or was.
    Q_PROPERTY(bool revealed READ isRevealed NOTIFY changed)
    Q_PROPERTY(bool daily READ isDaily NOTIFY changed)
    /// Why there is no puzzle: they are being looked for, or none was found. Otherwise empty.
    Q_PROPERTY(QString absence READ absence NOTIFY changed)
    /// Whether a wrong answer is being played out.
    Q_PROPERTY(bool refuting READ isRefuting NOTIFY changed)
    /// Whether its sentences name pits or moves.
    Q_PROPERTY(bool namesPits READ namesPits NOTIFY changed)

public:
    explicit PuzzleExercise(QObject* parent = nullptr);

    [[nodiscard]] QString groupName() const;
    [[nodiscard]] ListOf<GradeEntry>* sections() { return &m_sections; }
    [[nodiscard]] int firstUnsolved() const { return unsolvedFrom(0); }
    [[nodiscard]] QString label() const;
    [[nodiscard]] bool isRevealed() const { return m_revealed; }

    [[nodiscard]] bool isDaily() const { return m_daily; }
    [[nodiscard]] QString absence() const;
    [[nodiscard]] bool isRefuting() const { return m_refutation && phase() == Watching; }
    [[nodiscard]] int hintCell() const override;
    [[nodiscard]] bool namesPits() const;
    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString explanation() const override;
    [[nodiscard]] QString task() const override { return PuzzleWords::task(puzzle()); }

    /// `rules` as in `Learning::puzzleGroups`.
    Q_INVOKABLE void openGroup(const QString& rules);
    Q_INVOKABLE void open(int index);
    /// Today's puzzle of that game, near the person's strength.
    Q_INVOKABLE void openDaily(const QString& rules);
    /// Takes back any miss, and marks a right pit. The puzzle then counts half.
    Q_INVOKABLE void hint();
    /// Opens the next unsolved puzzle. Returns false if none follows.
    Q_INVOKABLE bool next();
    Q_INVOKABLE void reveal();
    void retry() override;
    /// Writes the group as PDF. Returns why not, or nothing.
    [[nodiscard]] Q_INVOKABLE QString print(const QUrl& file) const;

private:
    void answer(const Move& move) override;
    void moveShown() override;
    [[nodiscard]] QString remark() const override;
    [[nodiscard]] QString spokenRemark() const override;
    [[nodiscard]] std::vector<Cell> numberedLine() const override;
    /// Seeing where the stones land is the puzzle.
    [[nodiscard]] bool allowsPreview() const override { return false; }

    [[nodiscard]] const Puzzle& puzzle() const { return m_start.puzzle(); }
    [[nodiscard]] const CostlyMove* sourceOf(const Puzzle& puzzle) const;
    [[nodiscard]] QString sectionName(const Puzzle& puzzle) const
    {
        return PuzzleWords::grade(puzzle, sourceOf(puzzle));
    }
    [[nodiscard]] int unsolvedFrom(int index) const;
    [[nodiscard]] Attempt attempt() const;
    [[nodiscard]] QString conclusion(const QString& lead) const;
    /// Calls `use` with them, at once if they are built in.
    void gather(const Rules& rules, std::uint64_t seed, const std::function<void()>& use);
    void refute();
    void showRefutation();
    void pointAtHint(const std::optional<Move>& move);
    void rate(double score);
    void list();
    void advance(const Move& move);
    void askAfter(std::size_t moves);
    void moveAfterPause();

    /// The moves after a wrong answer, which are not part of the attempt.
    struct Refutation {
        Position position;
        std::vector<Move> moves{};
        std::size_t shown = 0;
    };

    std::optional<Rules> m_game; ///< nothing for the person's own puzzles
    bool m_searching = false;
    std::optional<Refutation> m_refutation;
    std::vector<Puzzle> m_puzzles;
    QList<CostlyMove> m_costlyMoves;
    ListOf<GradeEntry> m_sections{this};

    int m_index = 0;
    Attempt m_start{Puzzle{.rules = Rules(), .position = Rules().start()}};
    std::vector<Move> m_line;            ///< the moves of both sides so far
    std::size_t m_movesBeforeAnswer = 0; ///< how much of `m_line` a miss leaves standing
    bool m_revealed = false;
    bool m_daily = false;
    bool m_helped = false; ///< by a hint, since the puzzle was opened
    std::optional<Move> m_hinted;
    QTimer m_pause;
    BackgroundTask m_task;
};

} // namespace sowstone
