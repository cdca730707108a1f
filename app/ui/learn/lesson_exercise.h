#pragma once

#include "app/text/lesson_words.h"
#include "app/ui/learn/exercise.h"
#include "engine/learn/lesson.h"

namespace sowstone {

/// The lesson for one game, a step at a time.
class LessonExercise : public sowstone::Exercise {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    /// From 0.
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(int steps READ steps NOTIFY changed)
    Q_PROPERTY(int stepsDone READ stepsDone NOTIFY changed)
    Q_PROPERTY(bool hasPuzzles READ hasPuzzles NOTIFY changed)

public:
    explicit LessonExercise(QObject* parent = nullptr) : Exercise(parent) {}

    [[nodiscard]] QString rules() const;
    [[nodiscard]] int step() const { return m_step; }
    [[nodiscard]] int steps() const { return static_cast<int>(m_steps.size()); }
    [[nodiscard]] int stepsDone() const { return m_stepsDone; }

    [[nodiscard]] bool hasPuzzles() const { return !learning().puzzlesOf(rules()).empty(); }
    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString explanation() const override;
    [[nodiscard]] QString task() const override;

    /// Takes up the lesson where it was left, or from its start if it is finished.
    Q_INVOKABLE void open(const QString& game);
    Q_INVOKABLE void goTo(int step);
    void retry() override { goTo(m_step); }

private:
    void answer(const Move& move) override;
    void moveShown() override;
    [[nodiscard]] QString remark() const override;
    [[nodiscard]] bool allowsPreview() const override { return true; }

    [[nodiscard]] const LessonStep& current() const { return m_steps.at(m_step); }
    [[nodiscard]] LessonWords::Wording wording() const { return LessonWords::wording(m_game, current().skill); }
    [[nodiscard]] QString whatWentWrong() const;
    /// The one that `whatWentWrong` speaks of.
    [[nodiscard]] CellSet pitInQuestion() const;

    Rules m_game;
    std::vector<LessonStep> m_steps = lessonFor(m_game);
    int m_step = 0;
    int m_stepsDone = 0;
    MoveSummary m_answer;
    Position m_outcome;
};

} // namespace sowstone
