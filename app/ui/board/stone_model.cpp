#include "app/ui/board/stone_model.h"

#include "app/painting/board_painter.h"

#include <numeric>

namespace sowstone {

int StoneModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_berths.size());
}

QVariant StoneModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const auto [pile, slot] = m_berths[index.row()];
    const int count = static_cast<int>(m_piles.at(pile).size());
    switch (role) {
    case SpotRole:
        return pile >= hand ? m_layout.heldStoneSpot(m_handsOver.at(pile == otherHand ? 1 : 0), slot)
                            : m_layout.stoneSpot(Cell::fromId(pile), slot, count);
    case SlotRole:
        return slot;
    case HeldRole:
        return pile == hand || pile == otherHand;
    case ShownRole:
        return pile != away;
    case PictureRole:
        return stonePicture(m_layout.look().stones, index.row());
    default:
        return {};
    }
}

QHash<int, QByteArray> StoneModel::roleNames() const
{
    return {{SpotRole, "spot"},
            {SlotRole, "slot"},
            {HeldRole, "held"},
            {ShownRole, "shown"},
            {PictureRole, "picture"}};
}

void StoneModel::arrange(const BoardLayout& layout, const Position& position)
{
    const int stones = std::accumulate(position.cells.begin(), position.cells.end(), 0);
    if (layout == m_layout && stones == rowCount()) {
        rearrange(position);
        return;
    }
    beginResetModel();
    m_layout = layout;
    m_handsOver = {};
    m_piles = {};
    m_berths.clear();
    for (int row = 0; row < stones; ++row) {
        m_berths.push_back({hand, row});
        m_piles[hand].push_back(row);
    }
    rearrange(position);
    endResetModel();
}

void StoneModel::rearrange(const Position& position)
{
    const std::vector<Cell> places = position.shape.cells();
    shift(otherHand, hand, heldByOther());
    for (const Cell place : places) {
        shift(place.id(), hand, stonesIn(place) - position[place]);
    }
    for (const Cell place : places) {
        shift(hand, place.id(), position[place] - stonesIn(place));
    }
    shift(hand, away, held());
}

void StoneModel::move(const Event& event)
{
    using enum Event::Kind;
    const int sower = event.side == Side::South ? hand : otherHand;
    switch (event.kind) {
    case Lifted:
    case Relayed:
    case Seized:
        m_handsOver.at(indexOf(event.side)) = event.from;
        shift(event.from.id(), sower, event.stones);
        break;
    case Sown:
    case Pocketed:
        m_handsOver.at(indexOf(event.side)) = event.to;
        shift(sower, event.to.id(), event.stones);
        break;
    case Cleared:
        shift(event.from.id(), away, event.stones);
        break;
    case MandarinTaken:
        break; // the board shows the mandarin itself
    default:
        shift(event.from.id(), event.to.id(), event.stones);
    }
}

void StoneModel::publish(int flightMs)
{
    if (std::exchange(m_flightMs, flightMs) != flightMs) {
        emit flightMsChanged();
    }
    emit handChanged();
    if (!m_berths.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1), {SpotRole, SlotRole, HeldRole, ShownRole});
    }
}

void StoneModel::shift(int from, int to, int stones)
{
    for (; stones > 0; --stones) {
        // A loan, or the worth of a mandarin, comes from off the board.
        std::vector<int>& source = m_piles.at(m_piles.at(from).empty() ? away : from);
        if (source.empty()) {
            beginInsertRows({}, rowCount(), rowCount());
            source.push_back(rowCount());
            m_berths.push_back({away, 0});
            endInsertRows();
        }
        const int row = source.back();
        source.pop_back();
        m_berths[row] = {to, static_cast<int>(m_piles.at(to).size())};
        m_piles.at(to).push_back(row);
    }
}

} // namespace sowstone
