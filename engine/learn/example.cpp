#include "engine/learn/example.h"

#include "engine/machine/machine.h"
#include "engine/search/random.h"

namespace sowstone {
namespace {

/// The search goes on past the first of these only while it has found nothing.
constexpr int enoughPositions = 600;
constexpr int mostPositions = 20'000;
/// For rules that may have no example, and whose moves may be a thousand sowings.
constexpr std::size_t mostEvents = 3'000'000;

bool endsGame(Skill skill)
{
    return skill == Skill::Win || skill == Skill::TakeBothEnds;
}

void setUpBao(Position& position, Skill skill)
{
    constexpr int someInHand = 12;
    const bool namua = skill == Skill::NamuaTakasa || skill == Skill::NamuaCapture || skill == Skill::Safari;
    for (const Side side : {Side::South, Side::North}) {
        position.setStore(side, namua && position.shape.ends == Shape::Ends::Hands ? someInHand : 0);
        if (const Cell house = Cell::pit(side, Shape::houseIndex); position.shape.hasHouses) {
            position.setMark(house, Mark::House, namua);
            position.set(house, namua ? 6 : position[house]);
        }
    }
}

/// As few as the rules' counts allow, and so few that the board holds them.
int tallestPile(const Rules& rules)
{
    const Mechanisms& all = rules.mechanisms();
    int tallest = std::max({rules.shape().hasFourRows() ? 3 : 4, all.lift.least + 1, all.harvest.count - 1,
                            all.claim.count, all.sow.relayCounts.listed().front() - 1});
    for (const CaptureRule& rule : all.captures) {
        tallest = std::max(tallest, rule.counts.listed().front());
    }
    constexpr int room = 190; // which leaves enough for a long sowing or two hands
    return std::min(tallest, (room - (2 * all.mandarins.worth)) / (all.board.rows * rules.shape().rowLength()));
}

/// Gives a side a claimed pit, where the example may need one.
void addClaim(const Rules& rules, Position& position, Topic topic, detail::Random& random)
{
    const Mechanisms& all = rules.mechanisms();
    const bool needsOwn =
        topic.capture >= 0 && all.captures.at(topic.capture).needs == CaptureRule::Needs::Claim;
    if (all.claim.count > 0 && !all.claim.tuzdyk && (needsOwn || topic.skill == Skill::Raid)) {
        position.setMark(Cell::pit(needsOwn ? Side::North : Side::South, random.below(all.board.pits)),
                         needsOwn ? Mark::ClaimedBySouth : Mark::ClaimedByNorth);
    }
}

/// A few small piles, after the opening of the last round, with the other stones shared between the stores.
Position scattered(const Rules& rules, Topic topic, detail::Random& random)
{
    const Skill skill = topic.skill;
    Position position = rules.start();
    position.openingMove = 0;
    position.marks.untouched = 0;
    position.swapOpen = false;
    position.together = false;
    const int total = position.totalStones();
    const int tallest = tallestPile(rules);
    const int emptyOneIn = 2 + random.below(3);
    // North's side is often nearly bare, or an ending would hardly ever turn up.
    const bool bareNorth = skill == Skill::Feed || random.below(3) == 0;
    for (const Cell cell : position.shape.cells()) {
        const bool bare =
            bareNorth && cell.side() == Side::North && (skill == Skill::Feed || random.below(4) != 0);
        const bool empty = cell.isStore() || bare || random.below(emptyOneIn) == 0;
        position.set(cell, empty ? 0 : 1 + random.below(tallest));
    }
    if (skill == Skill::SowLong) {
        position.set(Cell::pit(Side::South, random.below(position.shape.pits)), (2 * position.shape.pits) + 2);
    }
    if (rules.mechanisms().bao.kichwa) {
        setUpBao(position, skill);
    }
    if (position.shape.hasSquares && endsGame(skill)) {
        const Cell square = Cell::pit(Side::South, position.shape.pits);
        position.set(square, 0);
        position.setMark(square, Mark::Mandarin, false);
    }
    addClaim(rules, position, topic, random);
    if (rules.countsStones()) {
        const int banked = std::max(total - position.totalStones(), 0);
        position.setStore(Side::South, banked - (banked / 2));
        position.setStore(Side::North, banked / 2);
    }
    position.round = static_cast<std::uint8_t>(endsGame(skill) ? rules.rounds().count : 1);
    return position;
}

/// How much there is to distract from the point: lower is clearer.
int distractionOf(Skill skill, const MoveSummary& move, const Position& before)
{
    const int surprises = move.relays + std::max(move.captures, move.captured > 0 ? 1 : 0) + move.harvests +
                          static_cast<int>(move.taxed) + static_cast<int>(move.reseeded.has_value()) +
                          static_cast<int>(move.takasia.has_value()) + static_cast<int>(move.mandarins > 0) +
                          static_cast<int>(move.extraTurn) + static_cast<int>(move.grandSlam) +
                          static_cast<int>(move.passed.has_value()) + static_cast<int>(!move.claimed.empty()) +
                          (move.ended && !endsGame(skill) ? 5 : 0);
    const bool looksOver = skill != Skill::Feed && before.stonesInRow(Side::North) == 0;
    // A few stones are easy to follow, and a capture of several makes its point.
    return (100 * surprises) + (looksOver ? 50 : 0) +
           (10 * (std::abs(move.lifted - 3) + std::abs(move.captured - 4))) + (before.stonesInPlay() / 4);
}

/// An endless move gives no events, and is the dearest of all to try.
std::size_t workOfEndlessMoves(const Rules& rules, const Position& position, std::size_t legalMoves)
{
    constexpr std::size_t eventsOfOne = std::size_t{5} * longestMove;
    const detail::Machine& machine = rules.machine();
    detail::Starts starts = rules.traits().canBeEndless ? machine.starts(position) : detail::Starts();
    std::size_t work = 0;
    if (std::cmp_greater(std::popcount(starts.usual) + std::popcount(starts.left), legalMoves)) {
        while (!starts.empty()) {
            work += machine.refusal(position, machine.moveOf(position, starts.pop())) == Refusal::Endless
                        ? eventsOfOne
                        : 0;
        }
    }
    return work;
}

} // namespace

std::optional<Example> findExample(const Rules& rules, Topic topic)
{
    if (topic.skill == Skill::OpenTogether) {
        const Position chosen =
            play(rules, rules.start(Side::North), Cell::pit(Side::North, rules.board().pits / 2));
        return chosen.secretPit() ? std::optional(Example{chosen, legalMoves(rules, chosen).front()})
                                  : std::nullopt;
    }
    constexpr int noWrongMove = 150;
    detail::Random random(static_cast<unsigned>(topic.skill));
    std::optional<Example> clearest;
    int least = std::numeric_limits<int>::max();
    std::size_t work = 0;
    for (int tried = 0; tried < (clearest ? enoughPositions : mostPositions) && work < mostEvents; ++tried) {
        const Position position = scattered(rules, topic, random);
        std::vector<Move> right =
            settled(rules, position) == position ? legalMoves(rules, position) : std::vector<Move>();
        work += workOfEndlessMoves(rules, position, right.size());
        const std::size_t wrong = std::erase_if(right, [&](const Move& move) {
            Events events;
            const Position after = play(rules, position, move, &events);
            work += events.size() + 10;
            return !shows(topic, rules, position, move, events, after);
        });
        for (const Move& move : right) {
            const int distraction = distractionOf(topic.skill, summaryOf(rules, position, move), position) +
                                    (wrong < right.size() + 1 ? noWrongMove : 0);
            if (distraction < least) {
                least = distraction;
                clearest = {position, move};
            }
        }
    }
    return clearest;
}

} // namespace sowstone
