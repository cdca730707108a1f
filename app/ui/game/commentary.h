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
    /// As `Opponent::picture`; empty for a person at this machine.
    Q_PROPERTY(QString southCharacter READ southCharacter NOTIFY changed)
    Q_PROPERTY(QString northCharacter READ northCharacter NOTIFY changed)
    /// What the last move did.
    Q_PROPERTY(QString narration READ narration NOTIFY changed)
    /// What the player can do now: a preview, a duty, or why a pit was refused.
    Q_PROPERTY(QString prompt READ prompt NOTIFY promptChanged)
    /// Those two as `PlayWords` has them, for a board whose pits show no names. A plain sowing is no news.
    Q_PROPERTY(QString news READ news NOTIFY changed)
    Q_PROPERTY(QString plainPrompt READ plainPrompt NOTIFY promptChanged)
    /// What the computer's character says before the first move.
    Q_PROPERTY(QString greeting READ greeting NOTIFY changed)
    Q_PROPERTY(bool promptIsWarning READ promptIsWarning NOTIFY promptChanged)
    /// Whether it tells of a move that is pointed at, or asks how to play one.
    Q_PROPERTY(bool promptIsOfMove READ promptIsOfMove NOTIFY promptChanged)
    /// Whether it tells of a duty or a right that a player must not miss.
    Q_PROPERTY(bool promptIsDuty READ promptIsDuty NOTIFY promptChanged)

public:
    explicit Commentary(QObject* parent = nullptr);

    [[nodiscard]] BoardPresenter* game() const { return m_board; }
    void setGame(BoardPresenter* board);

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString southName() const { return name(Side::South); }
    [[nodiscard]] QString northName() const { return name(Side::North); }
    [[nodiscard]] QString southCharacter() const { return character(Side::South); }
    [[nodiscard]] QString northCharacter() const { return character(Side::North); }
    [[nodiscard]] QString narration() const;
    [[nodiscard]] QString prompt(bool namesPits = true) const;
    [[nodiscard]] QString news() const;
    [[nodiscard]] QString plainPrompt() const { return prompt(false); }
    [[nodiscard]] QString greeting() const;
    [[nodiscard]] bool promptIsOfMove() const;
    [[nodiscard]] bool promptIsDuty() const;
    [[nodiscard]] bool promptIsWarning() const;

signals:
    void changed();
    void promptChanged();
    /// What a screen reader should say now: a move, a refusal, a step back or forward, or the result.
    void announced(const QString& text);

private:
    [[nodiscard]] QString name(Side side) const;
    [[nodiscard]] QString character(Side side) const;
    [[nodiscard]] QString invitation(bool explains) const;
    [[nodiscard]] QString refusalText() const;
    [[nodiscard]] QString proofText() const;
    [[nodiscard]] QString placeText() const;
    void noteCapture();
    void announceMove();
    void announceRefusal();
    void announcePlace();
    void announceEarlyEnd();

    QPointer<BoardPresenter> m_board;
    bool m_captureShown = false; ///< in the course of the latest move
    int m_announcedPly = 0;
    QString m_announcedFailure;
};

} // namespace sowstone
