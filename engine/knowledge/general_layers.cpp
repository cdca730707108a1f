#include "engine/knowledge/general_layers.h"

#include "engine/knowledge/checksum.h"
#include "engine/language/keys.h"

namespace sowstone::detail {

namespace {

/// An analysis takes some 50 bytes for each, and numbers the moves between them in 32 bits.
constexpr std::uint64_t mostPositionsInLayer = 130'000'000;

std::uint64_t keyOfTables(const Rules& rules)
{
    Mechanisms play = GeneralIndex::playedOut(rules);
    play.rounds = {};
    return Checksum::ofText(canonicalText("rules", "", play));
}

} // namespace

bool GeneralIndex::serves(const Rules& rules)
{
    return rules.board().rows == 2 && rules.mechanisms().mandarins.worth == 0;
}

Mechanisms GeneralIndex::playedOut(const Rules& rules)
{
    Mechanisms play = rules.mechanisms().ofPlay();
    play.end.majority = false;
    play.end.target = 0;
    play.end.margin = 1;
    return play;
}

Position GeneralIndex::plainFrameOf(const Rules& rules)
{
    Position plain = rules.start();
    plain.marks = {};
    plain.openingMove = 0;
    return plain;
}

GeneralIndex::GeneralIndex(const Rules& rules, const Position& position)
    : m_rules(rules), m_key(keyOfTables(rules)),
      m_openerMatters(rules.turn().sweep > 0 && rules.turn().sweepTo == SweepTo::Opener)
{
    Position other = position;
    for (const bool earned : {false, rules.turn().afterCapture == AfterCapture::AgainOnce}) {
        other.earned = earned;
        for (const Side mover : {Side::South, Side::North}) {
            other.mover = mover;
            addFrame(other);
        }
    }

    // The boards of so many pits with so many stones, by Pascal's rule.
    std::array<std::uint64_t, maxLayerStones + 1> boards{};
    boards.fill(1);
    m_rankTerms.resize(m_frames.front().pits.size() - 1);
    for (auto& terms : m_rankTerms) {
        for (int stones = 1; stones <= maxLayerStones; ++stones) {
            boards[stones] += boards[stones - 1];
            terms[stones] = static_cast<std::uint32_t>(boards[stones - 1]);
        }
    }
    std::ranges::transform(boards, m_boardCounts.begin(),
                           [](std::uint64_t count) { return static_cast<std::uint32_t>(count); });
    while (m_mostStones < maxLayerStones &&
           boards[m_mostStones + 1] * m_frames.size() <= mostPositionsInLayer) {
        ++m_mostStones;
    }
}

GeneralIndex::Frame GeneralIndex::frameOf(const Position& position) const
{
    const bool turns = position.mover == Side::North && position.marks.any();
    return {.marks = turns ? position.turnedRound().marks : position.marks,
            .moverOpened = !m_openerMatters || position.opener == position.mover,
            .earned = position.earned,
            .openingMove = position.openingMove};
}

void GeneralIndex::addFrame(const Position& position)
{
    Board board{frameOf(position), {}};
    const Position::Marks& marks = board.frame.marks;
    const Pits staysEmpty =
        marks.closed | (position.claimsAreTuzdyks ? marks.claimed[0] | marks.claimed[1] : 0);
    for (const Cell cell : position.shape.cells()) {
        if (!cell.isStore() && (staysEmpty & bitOf(cell.id())) == 0) {
            board.pits.push_back(static_cast<std::uint8_t>(cell.id()));
        }
    }
    if (std::ranges::count(m_frames, board.frame, &Board::frame) == 0) {
        m_frames.push_back(std::move(board));
    }
}

bool GeneralIndex::hasFramesOf(const GeneralIndex& other) const
{
    return std::ranges::equal(m_frames, other.m_frames, {}, &Board::frame, &Board::frame);
}

std::optional<std::uint32_t> GeneralIndex::indexOf(const Position& position) const
{
    const auto board = std::ranges::find(m_frames, frameOf(position), &Board::frame);
    if (board == m_frames.end()) {
        return std::nullopt;
    }
    const int turned = position.mover == Side::North ? maxPits : 0;
    std::uint32_t rank = 0;
    int stones = 0;
    for (std::size_t pit = 0; pit < m_rankTerms.size(); ++pit) {
        stones += position.cells[board->pits[pit] ^ turned];
        rank += m_rankTerms[pit][stones];
    }
    stones += position.cells[board->pits.back() ^ turned];
    return rank + (static_cast<std::uint32_t>(board - m_frames.begin()) * m_boardCounts[stones]);
}

void GeneralIndex::forEachPosition(int stones, const std::function<void(const Position&)>& visit) const
{
    for (const auto& [frame, pits] : m_frames) {
        Position position = m_rules.start();
        position.cells = {};
        position.marks = frame.marks;
        position.opener = frame.moverOpened ? Side::South : Side::North;
        position.earned = frame.earned;
        position.openingMove = frame.openingMove;
        position.swapOpen = false;
        position.together = false;
        const auto cell = [&, ids = pits.data()](std::size_t pit) -> std::uint8_t& {
            return position.cells[ids[pit]];
        };
        // In the order of the ranks: the first pit that can takes a stone from the next, and all before it.
        cell(pits.size() - 1) = static_cast<std::uint8_t>(stones);
        while (true) {
            visit(position);
            std::size_t from = 1;
            while (from < pits.size() && cell(from) == 0) {
                ++from;
            }
            if (from == pits.size()) {
                break;
            }
            --cell(from);
            cell(from - 1) = static_cast<std::uint8_t>(std::exchange(cell(0), 0) + 1);
        }
    }
}

std::optional<GeneralLayers::Entry> GeneralLayers::find(const Position& position) const
{
    const int inPlay = position.stonesInPlay();
    const auto index = inPlay > 0 && inPlay <= stones() ? m_index.indexOf(position) : std::nullopt;
    if (!index) {
        return std::nullopt;
    }
    Entry entry{};
    std::memcpy(&entry, &layer(inPlay - 1)[*index * sizeof entry], sizeof entry);
    return entry;
}

MarginRange GeneralLayers::marginsOf(const Position& position) const
{
    const auto entry = find(position);
    return entry ? marginsOf(position, entry->mover, entry->waiter)
                 : Margins(m_index.rules()).rangeOf(position);
}

MarginRange GeneralLayers::marginsOf(const Position& position, int mover, int waiter) const
{
    const EndRules& end = m_index.rules().end();
    const int total = position.totalStones();
    if (end.goal != EndRules::Goal::Most) {
        return {mover * total, -waiter * total};
    }
    const int own = position.store(position.mover);
    const int others = position.store(opponent(position.mover));
    const int inPlay = position.stonesInPlay();
    const MarginRange tabled{own - others + mover, own - others - waiter};
    const int enough =
        std::min(end.majority ? (total / 2) + 1 : maxStones + 1, end.target > 0 ? end.target : maxStones + 1);
    if (std::max(own, others) + inPlay < enough) {
        return tabled;
    }
    // A count that ends the game early changes the margin, but not the result if it makes sure of a win.
    const MarginRange possible{own - others - inPlay, own - others + inPlay};
    const auto sureOf = [&](int margin, int anyway) {
        const bool tellsResult = (2 * enough) - total >= end.margin && margin > -end.margin;
        return tellsResult ? std::max(margin >= end.margin ? end.margin : 1 - end.margin, anyway) : anyway;
    };
    return {sureOf(tabled.least, possible.least), -sureOf(-tabled.most, -possible.most)};
}

} // namespace sowstone::detail
