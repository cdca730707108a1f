#pragma once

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
    /// The pit that the coach points out, or -1.
    Q_PROPERTY(int cell READ cell NOTIFY changed)
    /// A sentence that names it, for a screen reader.
    Q_PROPERTY(QString spokenPit READ spokenPit NOTIFY changed)
    Q_PROPERTY(bool praising READ isPraising NOTIFY changed)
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
    [[nodiscard]] bool isPraising() const;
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
    [[nodiscard]] bool isCoaching() const;
    [[nodiscard]] RulesText::Section firedSection() const;
    void advise();
    void noteMove();
    void explainMove();

    Learning* m_learning = nullptr;
    QPointer<GameController> m_controller;
    Tip m_tip;
    std::optional<std::size_t> m_advisedPly;
    std::vector<std::size_t> m_hintedPlies;
    bool m_first = false;
    bool m_offersLesson = false;
    std::optional<std::size_t> m_unexplained; // the move that is being shown
    QList<std::size_t> m_fired;               // sections of the rules that wait to be read, the first on show
};

} // namespace sowstone
