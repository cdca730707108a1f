#include "engine/game/example.h"
#include "engine/game/move_summary.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <cstdlib>
#include <random>

using namespace sowstone;
using namespace sowstone::test;

namespace {

std::size_t allocations = 0;

/// Every game under every combination of its house rules.
std::vector<Rules> everyRules()
{
    std::vector<Rules> all(games().begin(), games().end());
    for (const HouseRule& option : houseRules()) {
        std::vector<Rules> varied;
        for (Rules rules : all) {
            for (std::size_t value = 0; value < (option.appliesTo(rules) ? option.values.size() : 1); ++value) {
                if (option.appliesTo(rules)) {
                    option.choose(rules, value);
                }
                varied.push_back(rules);
            }
        }
        all = varied;
    }
    return all;
}

Cell anyOf(CellSet moves, std::mt19937& random)
{
    return *std::next(moves.begin(), static_cast<int>(random() % moves.size()));
}

/// The first property that a random game breaks, or nothing.
const char* brokenProperty(Game& game, std::mt19937& random)
{
    constexpr std::size_t endless = 20'000;
    const int total = game.position().totalStones();
    while (!game.isOver()) {
        if (game.legalMoves().empty() || game.ply() > endless) {
            return "there is a legal move until the game ends, and it ends";
        }
        const Position before = game.position();
        const Cell pit = anyOf(game.legalMoves(), random);
        Position replayed = before;
        for (const Event& event : Events(game.preview(pit).value())) {
            replay(event, replayed);
        }
        if (!game.play(pit) || game.position().totalStones() != total) {
            return "a legal move is accepted, and conserves the stones";
        }
        if (replayed != game.position()) {
            return "the events replayed give the new position";
        }
        if (parsePosition(toString(replayed), game.rules()) != replayed) {
            return "a position round-trips";
        }
        if (!game.undo() || game.position() != before || !game.redo() || game.position() != replayed) {
            return "undo and redo restore";
        }
    }
    if (!game.legalMoves().empty() || !game.ending()) {
        return "a finished game has a reason and no moves";
    }
    if (!std::ranges::equal(parseMoves(toString(game.moves()), game.rules().pits).value(), game.moves())) {
        return "moves round-trip";
    }
    return nullptr;
}

} // namespace

// Counting replacements of the global allocator, kept out of line so that the compiler sees them as a pair.
Q_NEVER_INLINE void* operator new(std::size_t bytes)
{
    ++allocations;
    void* memory = std::malloc(std::max<std::size_t>(bytes, 1));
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
    void randomGamesKeepEveryPropertyUnderAllRules()
    {
        std::mt19937 random(1);
        const std::vector<Rules> all = everyRules();
        QCOMPARE(all.size(), std::size_t{9} * 12 * (6 + 1 + 2 + 2 + 1 + 1 + 1));
        for (const Rules& rules : all) {
            QVERIFY(parseRules(toString(rules)) == rules);
            for (const Side first : {Side::South, Side::North}) {
                Game game(rules, rules.start(first));
                const char* broken = brokenProperty(game, random);
                QVERIFY2(
                    !broken,
                    (toString(rules) + ' ' + toString(game.moves()) + ": " + (broken ? broken : "")).c_str());
            }
        }
    }

    void randomSetUpsOfUpTo255StonesKeepEveryProperty()
    {
        std::mt19937 random(2);
        const std::vector<Rules> all = everyRules();
        for (int round = 0; round < 1500; ++round) {
            const Rules& rules = all[random() % all.size()];
            Position position(rules.pits, 0, random() % 2 == 0 ? Side::South : Side::North);
            for (int left = round % 2 == 0 ? maxStones : 7; left > 0;) {
                const int stones = 1 + static_cast<int>(random() % left);
                position.add(anyOf(position.allCells(), random), stones);
                left -= stones;
            }
            Game game(rules, position);
            const char* broken = brokenProperty(game, random);
            QVERIFY2(!broken,
                     (toString(rules) + ' ' + toString(position) + ": " + (broken ? broken : "")).c_str());
        }
    }

    void playingWithoutEventsAllocatesNothing()
    {
        std::mt19937 random(3);
        for (const Rules& rules : everyRules()) {
            const std::size_t before = allocations;
            Position position = rules.start();
            for (int move = 0; move < 30 && !position.isOver(); ++move) {
                position = play(rules, position, anyOf(legalMoves(rules, position), random));
            }
            QCOMPARE(allocations, before);
        }
        const std::size_t before = allocations;
        Events events;
        std::ignore = play(games().front(), games().front().start(), pitOf('A'), events);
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
        for (Rules rules : games()) {
            for (rules.pits = 3; rules.pits <= maxPits; ++rules.pits) {
                const auto own = findExample(rules, Feature::OwnPitCapture);
                const auto theirs = findExample(rules, Feature::OpponentPitCapture);
                QCOMPARE(own.has_value(), rules.ownPitCapture != OwnPitCapture::None);
                QCOMPARE(theirs.has_value(), rules.opponentPitCapture != OpponentPitCapture::None);
                if (const auto example = own ? own : theirs) {
                    QVERIFY(summarize(Game(rules, example->position).preview(example->move).value()).captured >
                            0);
                }
            }
        }
    }
};

SOWSTONE_SUITE(playout, PlayoutTest)
#include "playout_test.moc"
