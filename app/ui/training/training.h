#pragma once

#include "app/support/background_task.h"
#include "app/ui/board/board_presenter.h"
#include "engine/coach/analyst.h"

namespace sowstone {

/// A board that asks a learner for the moves of one side, and judges each before anything is played.
class Training : public sowstone::BoardPresenter {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Make a MoveGuessing, a RepertoireDrill or an EndingPractice")
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    Q_PROPERTY(bool learnerIsSouth READ learnerIsSouth NOTIFY changed)
    /// The task, or how the last answer went.
    Q_PROPERTY(QString remark READ remark NOTIFY changed)
    Q_PROPERTY(Verdict verdict READ verdict NOTIFY changed)
    /// How it has gone so far.
    Q_PROPERTY(QString tally READ tally NOTIFY changed)
    /// The pit of an answer that has been given away, or -1.
    Q_PROPERTY(int hintCell READ hintCell NOTIFY changed)

public:
    enum Stage { Waiting, Asking, Done };
    Q_ENUM(Stage)
    enum Verdict { Unjudged, Right, Wrong };
    Q_ENUM(Verdict)

    explicit Training(QObject* parent = nullptr);

    /// Gives the answer away, which counts as a miss.
    Q_INVOKABLE void reveal();

    [[nodiscard]] Players players() const override;
    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] bool learnerIsSouth() const { return m_learner == Side::South; }
    [[nodiscard]] QString remark() const;
    [[nodiscard]] Verdict verdict() const { return m_verdict; }
    [[nodiscard]] virtual QString tally() const { return {}; }
    [[nodiscard]] int hintCell() const { return m_hint ? m_hint->pit.id() : -1; }

protected:
    /// It is called again when the language changes.
    using Sentence = std::function<QString()>;
    using Values = std::vector<MoveValue>;

    /// The learner's name on their side, against a player without one.
    [[nodiscard]] static Players seated(const QString& learner, Side side);
    /// Drops whatever was under way.
    void setUp(const Game& game, const Players& players, Side learner);
    [[nodiscard]] Side learner() const { return m_learner; }
    void say(Verdict verdict, Sentence sentence);
    void ask(std::optional<Move> hint = {});
    void finish();
    /// Plays a legal move, and goes on a moment after it has been shown.
    void perform(const Move& move, std::function<void()> then);
    /// Works out the values of the board's moves, if that has not been begun. Only the latest `use` is called.
    void withValues(std::function<void(const Values&)> use = {});
    /// For other work of the analyst. `work` runs off the GUI thread, and returns what is to be done on it.
    void consult(std::function<std::function<void()>(Analyst&, const std::stop_token&)> work);

    [[nodiscard]] bool awaitsMove() const override { return m_stage == Asking && BoardPresenter::awaitsMove(); }

private:
    /// Answers a legal move of the learner's; or without one, their giving up.
    virtual void judge(const std::optional<Move>& move) = 0;
    tl::expected<void, Refusal> commit(const Move& move) override;
    void enter(Stage stage, std::optional<Move> hint = {});
    void forgetValues();
    void pauseIfShown();

    Side m_learner = Side::South;
    Stage m_stage = Waiting;
    Verdict m_verdict = Unjudged;
    Sentence m_sentence;
    std::optional<Move> m_hint;
    std::function<void()> m_then;
    QTimer m_pause;

    bool m_valuing = false;
    Values m_values;
    std::function<void(const Values&)> m_use;
    std::optional<Analyst> m_analyst; // only the task touches it
    BackgroundTask m_task;
};

} // namespace sowstone
