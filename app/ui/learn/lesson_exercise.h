#pragma once

#include "app/text/lesson_words.h"
#include "app/ui/learn/exercise.h"

#include <set>

namespace sowstone {

/// The lesson for one game, a step at a time.
class LessonExercise : public sowstone::Exercise {
    Q_OBJECT
    QML_ELEMENT
    /// Of the step, without the game's name.
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    /// From 1 to `steps`, or 0 for the aim.
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(int steps READ steps NOTIFY changed)
    /// By step.
    Q_PROPERTY(QList<bool> ticks READ ticks NOTIFY changed)
    /// Whether every step has its tick.
    Q_PROPERTY(bool complete READ isComplete NOTIFY changed)
    /// Whether the step is only to be read. It is then done at once.
    Q_PROPERTY(bool reading READ isReading NOTIFY changed)
    /// Whether the move was made for the learner.
    Q_PROPERTY(bool revealed READ isRevealed NOTIFY changed)

public:
    explicit LessonExercise(QObject* parent = nullptr);

    [[nodiscard]] int step() const { return m_step; }
    [[nodiscard]] int steps() const { return static_cast<int>(m_steps.size()) - 1; }
    [[nodiscard]] QList<bool> ticks() const;
    [[nodiscard]] bool isComplete() const { return !ticks().mid(1).contains(false); }
    [[nodiscard]] bool isReading() const { return !m_asked; }
    [[nodiscard]] bool isRevealed() const { return m_revealed; }

    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString explanation() const override { return current().wording.rule; }
    [[nodiscard]] QString task() const override;

    /// Takes up the lesson where it was left, or from its start if it is finished.
    Q_INVOKABLE void open(const QString& rules);
    Q_INVOKABLE void goTo(int step);
    /// Plays a right move. The step is not done by that.
    Q_INVOKABLE void reveal();
    void retry() override { goTo(m_step); }

private:
    void answer(const Move& move) override;
    void moveShown() override;
    [[nodiscard]] bool awaitsRetry() const override { return m_revealed || phase() == Missed; }
    [[nodiscard]] QString remark() const override;
    [[nodiscard]] bool allowsPreview() const override { return true; }

    [[nodiscard]] const LessonWords::Step& current() const { return m_steps.at(m_step); }
    [[nodiscard]] bool isRight(const Move& move) const;
    [[nodiscard]] QString praise() const;
    [[nodiscard]] QString whatWentWrong() const;
    /// The one that `whatWentWrong` speaks of.
    [[nodiscard]] CellSet pitInQuestion() const;
    /// After a wrong answer: whether it was to stop a capture, and the opponent is to move.
    [[nodiscard]] bool leavesThreat() const;
    void tick();

    Rules m_game;
    std::vector<LessonWords::Step> m_steps = LessonWords::lesson(m_game);
    int m_step = 0;
    std::set<int> m_ticked;
    std::optional<Position> m_asked;
    bool m_revealed = false;
    MoveSummary m_answer;
    Position m_outcome;
};

} // namespace sowstone
