#include "app/ui/board/stone_model.h"

namespace sowstone {

int StoneModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_places.size());
}

QVariant StoneModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const auto [pile, slot] = m_places[index.row()];
    const int count = static_cast<int>(m_piles.at(pile).size());
    switch (role) {
    case SpotRole:
        return pile == hand ? m_layout.heldStoneSpot(m_handOver, slot, count)
                            : m_layout.stoneSpot(Cell::fromId(pile), slot, count);
    case SlotRole:
        return slot;
    case HeldRole:
        return pile == hand;
    default:
        return {};
    }
}

QHash<int, QByteArray> StoneModel::roleNames() const
{
    return {{SpotRole, "spot"}, {SlotRole, "slot"}, {HeldRole, "held"}};
}

void StoneModel::arrange(const BoardLayout& layout, const Position& position)
{
    const bool otherBoard = layout != m_layout || position.totalStones() != rowCount();
    if (otherBoard) {
        beginResetModel();
        m_layout = layout;
        m_handOver = {};
        m_piles = {};
        m_places.clear();
        for (int row = 0; row < position.totalStones(); ++row) {
            m_places.push_back({hand, row});
            m_piles[hand].push_back(row);
        }
    }
    for (const Cell cell : position.allCells()) {
        shift(cell.id(), hand, stonesIn(cell) - position[cell]);
    }
    for (const Cell cell : position.allCells()) {
        shift(hand, cell.id(), position[cell] - stonesIn(cell));
    }
    if (otherBoard) {
        endResetModel();
    }
}

void StoneModel::move(const Event& event)
{
    if (event.kind == Event::Kind::Lifted || event.kind == Event::Kind::Relayed) {
        m_handOver = event.from;
        shift(event.from.id(), hand, event.stones);
    } else if (event.kind == Event::Kind::Sown) {
        m_handOver = event.to;
        shift(hand, event.to.id(), event.stones);
    } else {
        shift(event.from.id(), event.to.id(), event.stones);
    }
}

void StoneModel::publish(int flightMs)
{
    if (std::exchange(m_flightMs, flightMs) != flightMs) {
        emit flightMsChanged();
    }
    emit handChanged();
    if (!m_places.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

void StoneModel::shift(int from, int to, int stones)
{
    for (; stones > 0; --stones) {
        const int row = m_piles.at(from).back();
        m_piles.at(from).pop_back();
        m_places[row] = {to, static_cast<int>(m_piles.at(to).size())};
        m_piles.at(to).push_back(row);
    }
}

} // namespace sowstone
