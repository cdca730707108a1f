#include "engine/rules/rules.h"

#include "engine/language/definition.h"
#include "engine/machine/machine.h"

#include <algorithm>
#include <mutex>

namespace sowstone {
namespace {

Shape shapeOf(const Mechanisms& rules)
{
    const bool captures = !rules.captures.empty();
    const bool banks = rules.board.rows == 2 || rules.end.goal == EndRules::Goal::Most ||
                       rules.harvest.count > 0 || rules.turn.sweep > 0 ||
                       (captures && (!rules.turn.resows() || rules.turn.grandSlam == GrandSlam::Again));
    using enum Shape::Ends;
    return {.pits = static_cast<std::uint8_t>(rules.board.pits),
            .rows = static_cast<std::uint8_t>(rules.board.rows),
            .ends = banks                ? Stores
                    : rules.bao.hand > 0 ? Hands
                                         : Nothing,
            .hasSquares = rules.mandarins.worth > 0,
            .hasHouses = rules.bao.house};
}

std::vector<Mark> marksOf(const Mechanisms& rules)
{
    const bool claims = rules.claim.count > 0;
    const bool touches =
        rules.opening.kind == OpeningRules::Kind::EveryPit ||
        std::ranges::count(rules.captures, CaptureRule::Needs::Touched, &CaptureRule::needs) > 0;
    const bool closes =
        rules.rounds.carry() == Carry::Stones && rules.rounds.unfilled == RoundRules::Unfilled::Closed;
    std::vector<Mark> marks;
    for (const auto& [mark, occurs] : {std::pair(Mark::Tuzdyk, claims && rules.claim.tuzdyk),
                                       {Mark::Closed, closes},
                                       {Mark::Mandarin, rules.mandarins.worth > 0},
                                       {Mark::House, rules.bao.house},
                                       {Mark::Takasia, rules.bao.takasia},
                                       {Mark::ClaimedBySouth, claims && !rules.claim.tuzdyk},
                                       {Mark::ClaimedByNorth, claims && !rules.claim.tuzdyk},
                                       {Mark::Won, rules.rounds.carry() == Carry::Pits},
                                       {Mark::Untouched, touches},
                                       {Mark::Taboo, rules.sow.direction == SowDirection::Outward}}) {
        if (occurs) {
            marks.push_back(mark);
        }
    }
    return marks;
}

Traits traitsOf(const Mechanisms& rules)
{
    const SowRules& sow = rules.sow;
    const bool sowsOn = (rules.turn.afterCapture == AfterCapture::SowOn ||
                         rules.turn.afterCapture == AfterCapture::SowBeyond) &&
                        !rules.captures.empty();
    const bool relays = sow.relay != Relay::None || sowsOn || (rules.turn.resows() && !rules.captures.empty());
    // Stones then reach the other row only by way of the store, so every move and every game runs down.
    const bool banksEachLap = sow.store != OwnStore::Skip && sow.relay != Relay::Next && !sowsOn &&
                              rules.turn.afterCapture != AfterCapture::ResowFromOrigin;
    const bool directions = sow.direction == SowDirection::Either ||
                            (sow.direction == SowDirection::Outward && rules.board.pits % 2 == 1);
    const bool hasFirstMove = rules.opening.kind == OpeningRules::Kind::Alternate ||
                              rules.opening.lastPits > 0 || sow.skipsOpponentTwos;
    // A single round has no place in its text for who opened it.
    const bool needsOpener =
        rules.turn.sweep > 0 && rules.turn.sweepTo == SweepTo::Opener && rules.rounds.count == 1;
    return {.shape = shapeOf(rules),
            .countsStones = rules.end.goal == EndRules::Goal::Most,
            .sowsStore = sow.store != OwnStore::Skip,
            .hasRelays = relays,
            .hasDirections = directions,
            .isOneWay = sow.direction == SowDirection::Forward,
            .hasLongMoves = directions || rules.board.rows == 4,
            .canRepeat = !banksEachLap || rules.board.shared,
            .canBeEndless = !banksEachLap && (relays || sow.skipsOpponentTwos || sow.skipsOpponentClaims),
            .scoresMatter = rules.end.majority || rules.end.target > 0 || rules.mandarins.reseed ||
                            rules.end.leftovers == Leftovers::Halves || rules.bao.hand > 0,
            .southAlwaysOpens = rules.opening.pie || needsOpener,
            .opensTogether = rules.opening.together ||
                             (rules.rounds.count > 1 && rules.rounds.opener == RoundRules::Opener::Both),
            .openingMoves = std::max(rules.opening.quiet, hasFirstMove ? 1 : 0),
            .marks = marksOf(rules)};
}

Position startOf(const Mechanisms& rules, const Traits& traits)
{
    Position start;
    start.shape = traits.shape;
    start.carry = rules.rounds.carry();
    start.openingMove = traits.openingMoves > 0 ? 1 : 0;
    start.mandarinWorth = static_cast<std::uint8_t>(rules.mandarins.worth);
    start.claimsAreTuzdyks = rules.claim.tuzdyk;
    start.swapOpen = rules.opening.pie;
    start.together = rules.opening.together;
    const std::vector<int>& layout = rules.board.layout;
    std::size_t placed = 0;
    for (const Side side : {Side::South, Side::North}) {
        for (const Cell pit : start.shape.pitsOf(side)) {
            start.set(pit, layout.empty() ? rules.board.stones : layout[placed++ % layout.size()]);
            start.setMark(pit, Mark::Untouched, std::ranges::count(traits.marks, Mark::Untouched) > 0);
        }
        start.setStore(side, rules.bao.hand);
        if (start.shape.hasSquares) {
            start.setMark(Cell::pit(side, start.shape.pits), Mark::Mandarin);
        }
        if (const Cell house = Cell::pit(side, Shape::houseIndex); start.shape.hasHouses && start[house] > 0) {
            start.setMark(house, Mark::House);
        }
    }
    return start;
}

std::vector<Rules> readBuiltInGames(std::span<const std::string_view> texts)
{
    std::vector<Rules> read;
    for (const std::string_view text : texts) {
        read.emplace_back(detail::readDefinition(text, true).value());
    }
    std::ranges::sort(
        read, {}, [](const Rules& rules) { return std::pair(rules.definition().builtIn->order, rules.id()); });
    return read;
}

} // namespace

struct Rules::Whole : Play {
    detail::Definition definition;
    // Its tables are made when it is first played.
    mutable std::once_flag once;
    mutable std::unique_ptr<const detail::Machine> machine;
};

Rules::Rules() : Rules(games().front()) {}

Rules::Rules(detail::Definition definition)
{
    const auto made = std::make_shared<Whole>();
    made->mechanisms = definition.mechanisms;
    made->traits = traitsOf(made->mechanisms);
    made->start = startOf(made->mechanisms, made->traits);
    made->definition = std::move(definition);
    m_play = made;
}

const Rules::Whole& Rules::whole() const
{
    return static_cast<const Whole&>(*m_play);
}

const detail::Definition& Rules::definition() const
{
    return whole().definition;
}

const detail::Machine& Rules::machine() const
{
    const Whole& all = whole();
    std::call_once(all.once,
                   [&all] { all.machine = detail::makeMachine(all.mechanisms, all.traits, all.start); });
    return *all.machine;
}

std::string_view Rules::id() const
{
    return definition().id;
}

bool Rules::isBuiltIn() const
{
    return definition().builtIn != nullptr;
}

const RulesFacts& Rules::facts() const
{
    return definition().facts;
}

bool Rules::goesEitherWay(Cell pit) const
{
    return hasDirections() && (sow().direction == SowDirection::Either || pit.index() == board().pits / 2);
}

Position Rules::openedBy(Position position, Side first) const
{
    if (!traits().southAlwaysOpens) {
        position.mover = first;
        position.opener = rounds().count > 1 ? first : Side::South;
    }
    return position;
}

bool operator==(const Rules& a, const Rules& b)
{
    return a.m_play == b.m_play || a.definition().text == b.definition().text;
}

std::span<const Rules> games()
{
    static const std::vector<Rules> all = readBuiltInGames(detail::principalGameTexts());
    return all;
}

std::span<const Rules> catalogue()
{
    static const std::vector<Rules> all = readBuiltInGames(detail::catalogueTexts());
    return all;
}

const Rules* findGame(std::string_view id)
{
    // The catalogue is read only when it is needed.
    for (const auto list : {games, catalogue}) {
        if (const auto found = std::ranges::find(list(), id, &Rules::id); found != list().end()) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace sowstone
