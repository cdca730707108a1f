#pragma once

#include "app/painting/board_layout.h"
#include "engine/rules/event.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <array>
#include <vector>

namespace sowstone {

/// A row for each stone on the board, so that a stone keeps its colour wherever it goes and the view has only
/// to glide each one to its spot. Changes show when `publish` is called.
class StoneModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Read BoardModel.stones")
    /// How long the stones take to reach their new spots.
    Q_PROPERTY(int flightMs READ flightMs NOTIFY flightMsChanged)
    Q_PROPERTY(int held READ held NOTIFY handChanged)
    Q_PROPERTY(QPointF handSpot READ handSpot NOTIFY handChanged)
    /// North's hand, while both players sow at once.
    Q_PROPERTY(int heldByOther READ heldByOther NOTIFY handChanged)
    Q_PROPERTY(QPointF otherHandSpot READ otherHandSpot NOTIFY handChanged)
    Q_PROPERTY(qreal stoneRadius READ stoneRadius NOTIFY handChanged)

public:
    enum Role {
        SpotRole = Qt::UserRole, ///< the stone's centre, in the units of `BoardLayout`
        SlotRole,                ///< its number within its cell; later stones lie on earlier ones
        HeldRole,                ///< whether it is in the sowing hand
        ShownRole,               ///< false for one that has left the board
        PictureRole,             ///< its file in qml/images/stones
    };

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    [[nodiscard]] int flightMs() const { return m_flightMs; }
    [[nodiscard]] int held() const { return static_cast<int>(m_piles[hand].size()); }
    [[nodiscard]] QPointF handSpot() const { return m_layout.handSpot(m_handsOver[0]); }
    [[nodiscard]] int heldByOther() const { return static_cast<int>(m_piles[otherHand].size()); }
    [[nodiscard]] QPointF otherHandSpot() const { return m_layout.handSpot(m_handsOver[1]); }
    [[nodiscard]] qreal stoneRadius() const { return m_layout.stoneRadius(); }
    [[nodiscard]] int stonesIn(Cell cell) const { return static_cast<int>(m_piles.at(cell.id()).size()); }

    /// Lays the stones out as in `position`, moving as few as it can.
    void arrange(const BoardLayout& layout, const Position& position);
    /// The same, in the course of a move that brings stones onto the board or takes some off it.
    void rearrange(const Position& position);
    /// The same board, seen from another side.
    void turnTo(const BoardLayout& layout) { m_layout = layout; }
    void move(const Event& event);
    void publish(int flightMs);

signals:
    void flightMsChanged();
    void handChanged();

private:
    // The piles after those of the places.
    static constexpr int hand = Cell::count;
    static constexpr int otherHand = hand + 1;
    static constexpr int away = otherHand + 1;

    struct Berth {
        int pile;
        int slot;
    };

    void shift(int from, int to, int stones);

    BoardLayout m_layout;
    std::vector<Berth> m_berths;                    // by row
    std::array<std::vector<int>, away + 1> m_piles; // rows, lowest stone first
    std::array<Cell, 2> m_handsOver;
    int m_flightMs = 0;
};

} // namespace sowstone
