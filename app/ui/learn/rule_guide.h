#pragma once

#include "app/support/background_task.h"
#include "app/text/rules_text.h"
#include "app/ui/board/game_controller.h"
#include "app/ui/learn/learning.h"
#include "engine/coach/tutor.h"

namespace sowstone {

/// Teaches during play, but for a tournament's: it welcomes a person's first game of a kind, explains each rule
/// the first time that it fires for them, and in a friendly game against the computer says what to look for.
class RuleGuide : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Learning* learning MEMBER m_learning REQUIRED)
    Q_PROPERTY(sowstone::GameController* game READ game WRITE setGame NOTIFY changed)
    /// Whether this is a first game of its kind, or a coached one. The board then shows the direction of
    /// sowing.
    Q_PROPERTY(bool guiding READ isGuiding NOTIFY changed)
    Q_PROPERTY(bool offersLesson READ offersLesson NOTIFY changed)
    /// Of a rule or a welcome. The text is empty while it has nothing to say.
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// Whether the rule on show explains what the last turn has won, and so needs no heading of its own.
    Q_PROPERTY(bool explainsGain READ explainsGain NOTIFY changed)
    /// For the pupil's last move, even while a rule is on show; or empty.
    Q_PROPERTY(QString praise READ praise NOTIFY changed)
    /// Whether the coach is still working out what to say of this position.
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed)
    /// The pit that the coach points out, or -1.
    Q_PROPERTY(int cell READ cell NOTIFY changed)
    /// A sentence that names it, for a screen reader.
    Q_PROPERTY(QString spokenPit READ spokenPit NOTIFY changed)
    /// Whether `dismiss` would make way for something else.
    Q_PROPERTY(bool dismissible READ isDismissible NOTIFY changed)

public:
    explicit RuleGuide(QObject* parent = nullptr);

    [[nodiscard]] GameController* game() const { return m_controller; }
    void setGame(GameController* controller);
    [[nodiscard]] bool isGuiding() const { return m_first || isCoaching(); }
    [[nodiscard]] bool offersLesson() const { return m_offersLesson && m_fired.isEmpty(); }
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] int cell() const;
    [[nodiscard]] QString spokenPit() const;
    [[nodiscard]] bool explainsGain() const;
    [[nodiscard]] QString praise() const;
    [[nodiscard]] bool isThinking() const { return m_thinking; }
    [[nodiscard]] bool isDismissible() const { return m_offersLesson || !m_fired.isEmpty(); }

    /// Takes up the game on the board. It does so by itself for later ones.
    Q_INVOKABLE void begin();
    Q_INVOKABLE void dismiss();
    /// The person wants a hint, so the next move is not praised as their own idea. Returns whether that is
    /// dealt with: a question of the coach's is answered first, since the best move may be another.
    Q_INVOKABLE bool hint();

signals:
    void changed();

private:
    /// A section of the rules that a move has brought into play.
    struct Fired {
        std::size_t section;
        std::size_t move;
        Side mover;
        bool isGain = false;
        bool isForeseen = false; ///< the coach speaks of it before it has happened
    };

    [[nodiscard]] bool isCoaching() const;
    [[nodiscard]] RulesText::Section firedSection() const;
    void advise();
    void think(Side pupil);
    void takeTip(Side pupil);
    /// A child cannot look for a capture, or guard against one, before knowing what it is.
    void explainCapture(Side pupil);
    void noteMove();
    void explainMove();

    Learning* m_learning = nullptr;
    QPointer<GameController> m_controller;
    Tip m_tip;
    SoundMoves m_sound;
    bool m_thinking = false;
    std::optional<std::size_t> m_advisedPly;
    std::vector<std::size_t> m_hintedPlies;
    bool m_first = false;
    bool m_offersLesson = false;
    std::optional<std::size_t> m_unexplained; // the move that is being shown
    QList<Fired> m_fired;                     // they wait to be read, the first on show
    BackgroundTask m_task;
};

} // namespace sowstone
