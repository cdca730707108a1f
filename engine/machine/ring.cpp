#include "engine/machine/ring.h"

#include <algorithm>

namespace sowstone::detail {
namespace {

std::vector<Cell> ringFrom(Side side, const Shape& shape)
{
    std::vector<Cell> ring;
    ring.reserve(std::size_t{2} * shape.rowLength());
    for (int index = 0; index < shape.rowLength(); ++index) {
        ring.push_back(shape.hasFourRows() ? Cell::backPit(side, index) : Cell::pit(side, index));
    }
    for (int index = 0; index < shape.rowLength(); ++index) {
        ring.push_back(shape.hasFourRows() ? Cell::pit(side, shape.pits - 1 - index)
                                           : Cell::pit(opponent(side), index));
    }
    return ring;
}

void addToSlot(Ring::Rows& rows, int slot, int stones)
{
    Lanes& lanes = slot < maxPits ? rows.first : rows.second;
    lanes[slot % maxPits] = static_cast<std::uint8_t>(lanes[slot % maxPits] + stones);
}

/// Whether what a sowing adds is the same on every board.
bool canBeTabled(const Mechanisms& rules)
{
    const SowRules& sow = rules.sow;
    const bool fourRows = rules.board.rows == 4;
    const bool isPlainSkip = !sow.skipsOrigin && sow.first == FirstStone::Next && !fourRows;
    return !sow.skipsOpponentTwos && !sow.skipsOpponentClaims && (!sow.skipsFirstOrigin || isPlainSkip) &&
           (rules.harvest.count == 0 ||
            (!fourRows && sow.first == FirstStone::Next && !sow.skipsFirstOrigin && !rules.claim.tuzdyk));
}

} // namespace

Ring::Ring(const Mechanisms& mechanisms, const Traits& gameTraits, const Position& start)
    : rules(mechanisms), traits(gameTraits), isTabled(canBeTabled(mechanisms))
{
    facing.fill(nowhere);
    layOut(Side::South);
    layOut(Side::North);
    if (rules.rounds.carry() == Carry::Stones && rules.end.leftovers == Leftovers::Nobody) {
        fixedTotal = start.totalStones();
    }

    lap = static_cast<int>(order[0].size()) + (traits.sowsStore ? 1 : 0) - (rules.sow.skipsOrigin ? 1 : 0);
    // A harvest must see each stone that falls in a pit, and a pit that is passed over may come only once.
    reach = rules.harvest.count > 0 ? lap : rules.sow.skipsFirstOrigin ? lap - 1 : tabledHands - 1;
    for (const CaptureRule& rule : rules.captures) {
        captureTests.at(captureCount++) = testOf(rule);
    }
    const auto mayCapture = [this](int stones) {
        return std::ranges::any_of(rules.captures, [stones](const CaptureRule& rule) {
            const bool mustFit = rule.takes == CaptureRule::Takes::Last &&
                                 rule.also != CaptureRule::Also::LastAlways &&
                                 rule.needs != CaptureRule::Needs::Crossing;
            return rule.landing != CaptureRule::Landing::Empty && (!mustFit || rule.counts.contains(stones));
        });
    };
    while (rules.sow.relay == Relay::Last && rules.claim.count == 0 && relaysAtOnce > 2 &&
           rules.sow.relayCounts.contains(relaysAtOnce - 1) && !mayCapture(relaysAtOnce - 1)) {
        --relaysAtOnce;
    }
    capturesColumns =
        std::ranges::count(rules.captures, CaptureRule::Needs::Behind, &CaptureRule::needs) == captureCount;
    allBut.fill({inEachLane(0xFF), inEachLane(0xFF)});
    for (int slot = 0; slot < slots; ++slot) {
        addToSlot(allBut[slot], slot, 1);
    }
    for (const Cell from : order[0]) {
        tabulate(0, from);
        tabulate(1, from);
    }
}

void Ring::layOut(Side side)
{
    const Shape& shape = traits.shape;
    const std::vector<Cell>& ring = order[indexOf(side)] = ringFrom(side, shape);
    const std::vector<int>& listed = rules.claim.pits;
    for (std::size_t place = 0; place < ring.size(); ++place) {
        const Cell cell = ring[place];
        const Cell following = ring[(place + 1) % ring.size()];
        next[0][cell.id()] = static_cast<std::uint8_t>(following.id());
        next[1][following.id()] = static_cast<std::uint8_t>(cell.id());
        (shape.hasPit(cell) ? pits : squares) |= bitOf(cell.id());
        const bool isSpared = rules.claim.tuzdyk && cell.index() == shape.pits - 1;
        if (!isSpared && (listed.empty() || std::ranges::count(listed, static_cast<int>(place) + 1) > 0)) {
            claimable[indexOf(side)] |= bitOf(cell.id());
        }
    }
    for (const Cell pit : shape.pitsOf(side)) {
        sides[indexOf(side)] |= bitOf(pit.id());
        facing[pit.id()] = static_cast<std::uint8_t>(pit.isBack() ? nowhere : shape.opposite(pit).id());
        behind[pit.id()] =
            static_cast<std::uint8_t>(pit.isBack() ? nowhere : facing[pit.id()] + Cell::firstBackPit);
        const int fromMiddle = (2 * pit.index()) + 1 - shape.pits;
        const bool outward = rules.sow.direction == SowDirection::Outward;
        eitherWay |=
            rules.sow.direction == SowDirection::Either || (outward && fromMiddle == 0) ? bitOf(pit.id()) : 0;
        backward |= outward && fromMiddle < 0 ? bitOf(pit.id()) : 0;
    }
}

Ring::CaptureTest Ring::testOf(const CaptureRule& rule) const
{
    using enum CaptureRule::Landing;
    CaptureTest test{.takesLast = rule.takes == CaptureRule::Takes::Last,
                     .takesLastAlways = rule.also == CaptureRule::Also::LastAlways};
    for (int stones = 0; stones <= maxStones; ++stones) {
        test.lands[stones] = rule.landing == Any || (rule.landing == Empty ? stones == 1 : stones > 1);
        test.fits[stones] = rule.counts.contains(stones);
    }
    const auto byMover = [this](Whose whose) {
        return whose == Whose::Any   ? std::array{~Pits{0}, ~Pits{0}}
               : whose == Whose::Own ? sides
                                     : std::array{sides[1], sides[0]};
    };
    test.landingPits = byMover(rule.landingRow);
    test.targetPits = byMover(rule.row);
    for (std::uint8_t pit = 0; pit < Cell::firstStore; ++pit) {
        test.targets[pit] = rule.takes == CaptureRule::Takes::Last ? pit : facing[pit];
    }
    return test;
}

void Ring::tabulate(int path, Cell from)
{
    const auto slot = [this](Cell cell) { return traits.shape.hasFourRows() ? slotOf(cell.id()) : cell.id(); };
    const auto mover = static_cast<Side>(path);
    const Cell beforeStore = Cell::pit(mover, traits.shape.pits - 1);
    Rows added{};
    Landing landing{static_cast<std::uint8_t>(from.id()), 0, 0};
    Cell at = from;
    bool storeIsNext = traits.sowsStore && from == beforeStore;
    for (int hand = 1; hand < tabledHands;) {
        if (hand == 2 && rules.sow.first != FirstStone::Next && !traits.hasRelays) {
            addToSlot(added, slot(from), 1); // a second stone does not go further: it is the first that stays
        } else if (std::exchange(storeIsNext, false)) {
            landing = {static_cast<std::uint8_t>(Cell::store(mover).id()),
                       static_cast<std::uint8_t>(landing.banked + 1), 0};
        } else {
            at = Cell::fromId(next[traits.sowsStore ? 0 : path][at.id()]);
            storeIsNext = traits.sowsStore && at == beforeStore;
            if (at == from && rules.sow.skipsOrigin) {
                continue;
            }
            addToSlot(added, slot(at), 1);
            landing.last = static_cast<std::uint8_t>(at.id());
            landing.added = (slot(at) < maxPits ? added.first : added.second)[slot(at) % maxPits];
            std::uint8_t& distance = distances[path][slot(from)][slot(at)];
            distance = distance == 0 ? static_cast<std::uint8_t>(hand) : distance;
        }
        additions[path][slot(from)][hand] = added;
        landings[path][slot(from)][hand++] = landing;
    }
}

} // namespace sowstone::detail
