#pragma once

#include "app/ui/board/board_presenter.h"

namespace sowstone {

/// What follows one player's name on their plate.
class PlateText : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::BoardPresenter* game READ game WRITE setGame NOTIFY changed)
    Q_PROPERTY(bool south MEMBER m_south NOTIFY changed)
    /// Any stones and sets that the board does not count, and whose turn it is; or else the computer's level.
    Q_PROPERTY(QString state READ state NOTIFY changed)
    /// Those stones or sets as a bare figure; or empty.
    Q_PROPERTY(QString tally READ tally NOTIFY changed)

public:
    explicit PlateText(QObject* parent = nullptr);

    [[nodiscard]] BoardPresenter* game() const { return m_board; }
    void setGame(BoardPresenter* board);
    [[nodiscard]] QString state() const;
    [[nodiscard]] QString tally() const;

signals:
    void changed();

private:
    [[nodiscard]] Side side() const { return m_south ? Side::South : Side::North; }
    /// Where there are no stores, nothing else shows who is ahead.
    [[nodiscard]] std::optional<int> stonesHeld() const;
    [[nodiscard]] int stonesInHand() const;
    [[nodiscard]] int setsWon() const;
    [[nodiscard]] bool hasTurn() const;
    [[nodiscard]] QString strength() const;
    [[nodiscard]] QString activity() const;

    QPointer<BoardPresenter> m_board;
    bool m_south = false;
};

} // namespace sowstone
