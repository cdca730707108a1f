#pragma once

#include "app/ui/board/board_presenter.h"

namespace sowstone {

/// How the game or the round on a board has ended. All is empty while it goes on.
class Scoreline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::BoardPresenter* game READ game WRITE setGame NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    /// Why it ended.
    Q_PROPERTY(QString reason READ reason NOTIFY changed)
    /// Whether the stones decided it, so that there is a score to show.
    Q_PROPERTY(bool counted READ isCounted NOTIFY changed)
    Q_PROPERTY(int southScore READ southScore NOTIFY changed)
    Q_PROPERTY(int northScore READ northScore NOTIFY changed)
    Q_PROPERTY(bool southWon READ hasSouthWon NOTIFY changed)
    Q_PROPERTY(bool northWon READ hasNorthWon NOTIFY changed)
    /// Whether a person has won.
    Q_PROPERTY(bool worthCheering READ isWorthCheering NOTIFY changed)
    /// Of the round that the board has just shown the end of.
    Q_PROPERTY(QString roundResult READ roundResult NOTIFY changed)
    Q_PROPERTY(QString roundReason READ roundReason NOTIFY changed)
    /// How a match of sets stands after it; otherwise empty.
    Q_PROPERTY(QString setsWon READ setsWon NOTIFY changed)
    /// Whose figure comes first in a score: each is on the side of its store.
    Q_PROPERTY(bool southIsLeft READ southIsLeft NOTIFY changed)
    /// Whether the rounds of this game are called sets.
    Q_PROPERTY(bool inSets READ isInSets NOTIFY changed)

public:
    explicit Scoreline(QObject* parent = nullptr);

    [[nodiscard]] BoardPresenter* game() const { return m_board; }
    void setGame(BoardPresenter* board);

    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString reason() const;
    [[nodiscard]] bool isCounted() const { return shown().value_or(Outcome()).score.has_value(); }
    [[nodiscard]] int southScore() const { return isCounted() ? shown()->score->south : 0; }
    [[nodiscard]] int northScore() const { return isCounted() ? shown()->score->north : 0; }
    [[nodiscard]] bool hasSouthWon() const { return winner() == Side::South; }
    [[nodiscard]] bool hasNorthWon() const { return winner() == Side::North; }
    [[nodiscard]] bool isWorthCheering() const;
    [[nodiscard]] QString roundResult() const;
    [[nodiscard]] QString roundReason() const;
    [[nodiscard]] QString setsWon() const;
    [[nodiscard]] bool southIsLeft() const;
    [[nodiscard]] bool isInSets() const { return m_board && m_board->game().position().carry == Carry::Sets; }

signals:
    void changed();

private:
    [[nodiscard]] std::optional<Outcome> outcome() const;
    /// That of the round between rounds, and otherwise of the game.
    [[nodiscard]] std::optional<Outcome> shown() const;
    [[nodiscard]] std::optional<Side> winner() const { return shown().value_or(Outcome()).winner; }

    QPointer<BoardPresenter> m_board;
};

} // namespace sowstone
