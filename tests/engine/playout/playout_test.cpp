#include "engine/game/record_reader.h"
#include "engine/learn/example.h"
#include "engine/machine/machine.h"
#include "engine/rules/house_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"

#include <cstdlib>

using namespace sowstone;
using namespace sowstone::test;

namespace {

std::size_t allocations = 0;

/// Every game under every combination of its options, with a few of the many numbers that some can have.
std::vector<Rules> everyRules()
{
    std::vector<Rules> all;
    for (const Rules& usual : games()) {
        std::vector game{usual};
        for (const HouseRule& option : houseRules(usual)) {
            const bool many = option.values.size() > 3;
            for (const Rules& earlier : std::exchange(game, {})) {
                for (const std::string_view value :
                     many ? std::vector<std::string_view>{"1", "2", "6", "9"} : option.values) {
                    game.push_back(withOption(earlier, option.name, value).value());
                }
            }
        }
        all.insert(all.end(), game.begin(), game.end());
    }
    return all;
}

/// Whether the quick way to play, which a search takes, finds the same moves and positions as the one with
/// events.
bool quickPlayAgrees(const Rules& rules, const Position& position)
{
    const detail::Machine& machine = rules.machine();
    const std::vector<Move> legal = legalMoves(rules, position);
    if (position.together) {
        return true; // which no search plays
    }
    std::size_t children = position.swapOpen && position.mover == Side::North ? 1 : 0;
    bool agrees = true;
    machine.forEachChild(position, [&](const Move& move, Position child) {
        Position told = position;
        Events events;
        machine.play(told, move, &events, detail::Heeded::EveryEnd);
        if (!child.isOver() && child != told) {
            machine.settle(child, position.mover, nullptr);
        }
        agrees = agrees && child == told && validateMove(rules, position, move) == move;
        ++children;
    });
    return agrees && children == legal.size();
}

/// The first property that the last move breaks, or nothing.
const char* brokenByLastMove(Game& game)
{
    const Position before = game.earlier().back();
    Position replayed = before;
    int total = replayed.totalStones();
    for (const Event& event : game.eventsOf(game.ply() - 1)) {
        if (event.kind == Event::Kind::Cleared) {
            total -= event.stones + (replayed.has(event.from, Mark::Mandarin) ? replayed.mandarinWorth : 0);
        } else if (event.kind == Event::Kind::RoundBegan && replayed.carry != Carry::Stones) {
            total += game.rules().start().totalStones() - replayed.totalStones();
        }
        replay(game.rules(), event, replayed);
    }
    if (replayed != game.position()) {
        return "the events replayed give the new position";
    }
    if (replayed.totalStones() != total) {
        return "a move conserves the stones";
    }
    if (!game.undo() || game.position() != before || !game.redo() || game.position() != replayed) {
        return "undo and redo restore";
    }
    if (!quickPlayAgrees(game.rules(), before)) {
        return "a search sees the same moves and positions";
    }
    const auto read = parsePosition(toString(replayed), game.rules());
    return read && settled(game.rules(), *read) == replayed ? nullptr : "a position round-trips";
}

/// The first property that a random game breaks in at most so many moves, or nothing.
const char* brokenByGame(Game& game, detail::Random& random, std::size_t mostMoves)
{
    while (!game.isOver() && game.ply() < mostMoves) {
        const std::vector<Move> moves = game.legalMoves();
        if (moves.empty() || !game.play(random.oneOf(moves))) {
            return "there is a legal move until the game ends";
        }
        if (const char* broken = brokenByLastMove(game)) {
            return broken;
        }
    }
    if (game.isOver() &&
        (!game.legalMoves().empty() || !game.outcome() || (game.ply() > 0 && !game.ending()))) {
        return "a finished game has a reason, an outcome and no moves";
    }
    Game again(game.rules(), game.start());
    const auto moves = parseMoves(toString(game.moves()), game.rules());
    if (!moves || !again.playAll(*moves) || !std::ranges::equal(again.moves(), game.moves())) {
        return "moves round-trip";
    }
    const auto read = readRecord(toOgn({.game = game}));
    const bool isWhole = read && !read->error && read->record->game.rules() == game.rules() &&
                         read->record->game.position() == game.position();
    return isWhole ? nullptr : "a record round-trips";
}

void verifyGame(Game game, detail::Random& random, std::optional<std::size_t> mostMoves = {})
{
    QVERIFY(parseRules(toString(game.rules())) == game.rules());
    const char* broken = brokenByGame(game, random, mostMoves.value_or(20'000));
    broken = broken == nullptr && !mostMoves && !game.isOver() ? "a game ends" : broken;
    QVERIFY2(
        !broken,
        qPrintable(
            QStringList({broken, toQString(game.rules()), toQString(game.start()), movesOf(game)}).join(' ')));
}

} // namespace

// Counting replacements of the global allocator, kept out of line so that the compiler sees them as a pair.
Q_NEVER_INLINE void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept
{
    ++allocations;
    return std::malloc(std::max<std::size_t>(bytes, 1));
}

Q_NEVER_INLINE void* operator new(std::size_t bytes)
{
    void* memory = operator new(bytes, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

Q_NEVER_INLINE void operator delete(void* memory) noexcept
{
    std::free(memory);
}

Q_NEVER_INLINE void operator delete(void* memory, std::size_t /*bytes*/) noexcept
{
    std::free(memory);
}

class PlayoutTest : public QObject {
    Q_OBJECT

private slots:
    void randomGamesKeepEveryPropertyUnderAllHouseRules()
    {
        detail::Random random(1);
        for (const Rules& rules : everyRules()) {
            for (int game = 0; game < (houseRules(rules).size() > 1 ? 2 : 12); ++game) {
                verifyGame(Game(rules, rules.start(game % 2 == 0 ? Side::South : Side::North)), random);
            }
        }
    }

    void randomSetUpsOfManyStonesOrFewKeepEveryProperty()
    {
        detail::Random random(2);
        for (const Rules& rules : games()) {
            for (int round = 0; round < 40; ++round) {
                Position start = rules.start(random.below(2) == 0 ? Side::South : Side::North);
                start.cells = {};
                start.marks.pieces = start.shape.hasHouses ? 0 : start.marks.pieces;
                const int most = start.shape.hasSquares ? maxPointsWithDebts - start.totalStones() : maxStones;
                for (int left = round % 4 == 0 ? most : 1 + random.below(30); left > 0;) {
                    const int stones = 1 + random.below(round % 8 == 0 ? left : std::min(left, 20));
                    start.add(random.oneOf(start.shape.cells()), stones);
                    left -= stones;
                }
                verifyGame(Game(rules, start), random, 300);
            }
        }
    }

    void randomRulesKeepEveryProperty()
    {
        detail::Random random(3);
        const int count = qMax(1000, qEnvironmentVariableIntValue("SOWSTONE_RANDOM_RULES"));
        for (int drawn = 0; drawn < count; ++drawn) {
            const Rules rules = randomRules(random);
            verifyGame(Game(rules, rules.start(drawn % 2 == 0 ? Side::South : Side::North)), random, 80);
        }
    }

    void aSearchSeesThatNobodyPassesToEndlessMoves()
    {
        const Rules rules =
            ownRules("board.pits=5,sow.skip=['opponent-twos'],claim={count=1,row='opponent'},capture={},"
                     "turn.after-capture='resow-from-origin',end.stuck='passes'");
        QVERIFY(quickPlayAgrees(rules, parsePosition("0-15N-1-0-1-2S-11S-0-10S-0-0-0-S", rules).value()));
    }

    void playingWithoutEventsAllocatesNothing()
    {
        for (const Rules& rules : everyRules()) {
            Position position = rules.start();
            const detail::Machine& machine = rules.machine();
            const std::size_t before = allocations;
            for (int move = 0; move < 30 && !position.isOver(); ++move) {
                Position child = position;
                for (detail::Starts left = machine.starts(position); !left.empty();) {
                    if (machine.advance(position, machine.moveOf(position, left.pop()), child, nullptr)) {
                        position = child;
                        break;
                    }
                }
            }
            QCOMPARE(allocations, before);
        }
        const std::size_t before = allocations;
        Events events;
        std::ignore = play(games().front(), games().front().start(), pitOf('A'), &events);
        QVERIFY2(allocations > before, "the counter must see the allocation of events");
    }

    void playingAfterAnUndoForgetsTheUndoneMoves()
    {
        Game game = gameOf("kalah", {}, "CFa");
        QVERIFY(game.undo() && game.undo());
        QCOMPARE(toString(game.line()), "CFa");
        QVERIFY(game.play(pitOf('A')).has_value());
        QCOMPARE(toString(game.line()), "CA");
        QVERIFY(!game.redo());
        QVERIFY(game.goTo(0) && !game.undo());
    }

    void everyCaptureRuleHasAnExampleOnAnyBoardOfThreePitsOrMore()
    {
        for (const Rules& usual : games()) {
            for (int pits = 3; pits <= 9; ++pits) {
                const Rules rules = withOption(usual, "pits", std::to_string(pits)).value_or(usual);
                for (int rule = 0; std::cmp_less(rule, rules.mechanisms().captures.size()); ++rule) {
                    const auto example = findExample(rules, {Skill::CaptureAtEnd, rule});
                    QVERIFY2(example, toString(rules).c_str());
                    QVERIFY(summaryOf(rules, example->position, example->move).captureRules.test(rule));
                }
            }
        }
    }
};

SOWSTONE_SUITE(playout, PlayoutTest)
#include "playout_test.moc"
