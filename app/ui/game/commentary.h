#pragma once

#include "app/ui/board/board_presenter.h"

namespace sowstone {

/// A game in words: everything that the board view says about it.
class Commentary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::BoardPresenter* game READ game WRITE setGame NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString southName READ southName NOTIFY changed)
    Q_PROPERTY(QString northName READ northName NOTIFY changed)
    /// What follows a name on its plate: whose turn it is, or the computer's level.
    Q_PROPERTY(QString southState READ southState NOTIFY changed)
    Q_PROPERTY(QString northState READ northState NOTIFY changed)
    /// What the last move did.
    Q_PROPERTY(QString narration READ narration NOTIFY changed)
    /// What the player can do now: a preview, a duty, or why a pit was refused.
    Q_PROPERTY(QString prompt READ prompt NOTIFY promptChanged)
    Q_PROPERTY(bool promptIsWarning READ promptIsWarning NOTIFY promptChanged)
    /// Whether it tells of a move that is pointed at, or asks how to play one.
    Q_PROPERTY(bool promptIsOfMove READ promptIsOfMove NOTIFY promptChanged)
    Q_PROPERTY(QString result READ result NOTIFY changed)
    /// In the order of the stores on the screen: the stones if they were counted, and otherwise the points.
    Q_PROPERTY(QString score READ score NOTIFY changed)
    Q_PROPERTY(bool southOnLeft READ isSouthOnLeft NOTIFY changed)
    Q_PROPERTY(QString ending READ ending NOTIFY changed)
    /// Of the round that the board has just shown the end of.
    Q_PROPERTY(QString roundResult READ roundResult NOTIFY changed)
    Q_PROPERTY(QString roundScore READ roundScore NOTIFY changed)
    /// Whether a person has won.
    Q_PROPERTY(bool worthCheering READ isWorthCheering NOTIFY changed)

public:
    explicit Commentary(QObject* parent = nullptr);

    [[nodiscard]] BoardPresenter* game() const { return m_board; }
    void setGame(BoardPresenter* board);

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString southName() const { return name(Side::South); }
    [[nodiscard]] QString northName() const { return name(Side::North); }
    [[nodiscard]] QString southState() const { return state(Side::South); }
    [[nodiscard]] QString northState() const { return state(Side::North); }
    [[nodiscard]] QString narration() const;
    [[nodiscard]] QString prompt() const;
    [[nodiscard]] bool promptIsOfMove() const;
    [[nodiscard]] bool promptIsWarning() const;

    [[nodiscard]] QString result() const;
    [[nodiscard]] QString score() const;
    [[nodiscard]] bool isSouthOnLeft() const;
    [[nodiscard]] QString ending() const;
    [[nodiscard]] QString roundResult() const;
    [[nodiscard]] QString roundScore() const;
    [[nodiscard]] bool isWorthCheering() const;

signals:
    void changed();
    void promptChanged();
    /// What a screen reader should say now: a move, a refusal, a step back or forward, or the result.
    void announced(const QString& text);

private:
    [[nodiscard]] QString name(Side side) const;
    [[nodiscard]] QString state(Side side) const;
    [[nodiscard]] QString activity(Side side) const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] QString refusalText() const;
    [[nodiscard]] QString proofText() const;
    [[nodiscard]] QString placeText() const;
    void announceMove();
    void announceRefusal();
    void announcePlace();
    void announceEarlyEnd();

    QPointer<BoardPresenter> m_board;
    bool m_wasBetweenRounds = false;
    int m_announcedPly = 0;
    QString m_announcedFailure;
};

} // namespace sowstone
