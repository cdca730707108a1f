#include "engine/coach/advantage.h"
#include "engine/coach/explanation.h"
#include "engine/coach/line_facts.h"
#include "engine/coach/review.h"
#include "engine/game/move_summary.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>
#include <set>

using namespace sowstone;
using namespace sowstone::test;

class ExplanationTest : public QObject {
    Q_OBJECT

    using Kind = Explanation::Kind;

    static std::vector<Move> lineOf(Analyst& analyst, const Game& game, const Move& move, std::uint64_t nodes)
    {
        return analyst.lineFrom(game, move, Explanation::turnsCompared, {nodes, {}});
    }

    static Game after(Game game, const std::vector<Move>& line)
    {
        for (const Move& move : line) {
            std::ignore = game.play(move);
        }
        return game;
    }

    /// Of the moves of `side` from the ply `from` on.
    static int count(const Game& game, std::size_t from, Side side, const auto& holds)
    {
        int times = 0;
        for (std::size_t index = from; index < game.ply(); ++index) {
            times += game.line()[index].side() == side && holds(summaryOf(game, index)) ? 1 : 0;
        }
        return times;
    }

    static int captured(const Game& game, std::size_t from, Side side)
    {
        int stones = 0;
        count(game, from, side, [&stones](const MoveSummary& move) { return (stones += move.captured) > 0; });
        return stones;
    }

    static bool hasHouse(const Position& position, Side side)
    {
        return std::ranges::any_of(position.shape.pitsOf(side),
                                   [&](Cell pit) { return position.has(pit, Mark::House); });
    }

    /// Whether someone who plays the two lines out sees what the reason says.
    static bool isSeen(const Game& game, const Explanation& why)
    {
        const Side mover = game.position().toMove();
        const Side gainer = why.isAllowed ? opponent(mover) : mover;
        const Game gaining = after(game, why.isAllowed ? why.worseLine : why.betterLine);
        const Game other = after(game, why.isAllowed ? why.betterLine : why.worseLine);
        const auto hasMore = [&](const auto& holds) {
            return count(gaining, game.ply(), gainer, holds) > count(other, game.ply(), gainer, holds);
        };
        const bool isAhead = gaining.position().margin(gainer) > other.position().margin(gainer);
        switch (why.kind) {
        case Kind::Capture:
            return isAhead && hasMore([&](const MoveSummary& move) { return move.captured == why.stones; }) &&
                   (why.isAllowed || why.isLater || summaryOf(gaining, game.ply()).captured == why.stones);
        case Kind::Captures:
            return isAhead && why.stones > why.otherwise &&
                   captured(gaining, game.ply(), gainer) == why.stones &&
                   captured(other, game.ply(), gainer) == why.otherwise;
        case Kind::Claim:
            return hasMore([](const MoveSummary& move) { return move.tuzdyk || !move.claimed.empty(); });
        case Kind::House:
            return hasHouse(game.position(), opponent(gainer)) &&
                   !hasHouse(gaining.position(), opponent(gainer)) &&
                   (other.isOver() || hasHouse(other.position(), opponent(gainer)));
        case Kind::Starving:
            return gaining.position().result ==
                   (gainer == Side::South ? GameResult::SouthWon : GameResult::NorthWon);
        case Kind::Leftovers:
            return isAhead && gaining.isOver() && other.isOver();
        case Kind::ExtraTurn:
            return isAhead && hasMore([](const MoveSummary& move) { return move.extraTurn; });
        case Kind::Store:
            return isAhead && gaining.position().store(gainer) > other.position().store(gainer);
        case Kind::Reserve:
            return gaining.position().margin(gainer) >= other.position().margin(gainer);
        case Kind::None:
            break;
        }
        return true;
    }

private slots:
    void aMoveIsBlamedOnlyForWhatTheBetterOneAvoids()
    {
        // North's a would land in b, opposite the four stones of E.
        const Game game = gameOf("kalah", "1-0-0-0-4-0-1-0-0-0-0-1-23-18-S");
        Analyst analyst(game.rules());
        const auto worse = lineOf(analyst, game, pitOf('A'), 5000);
        const Explanation why = explain(game, worse, lineOf(analyst, game, pitOf('E'), 5000), 2);
        QVERIFY(why.kind == Kind::Capture && why.isAllowed && !why.isLater && !why.laps);
        QCOMPARE(why.stones, 5);
        QVERIFY(why.worseLine == std::vector<Move>({worse[0], worse[1]}));
        QCOMPARE(explain(game, worse, worse, 2).kind, Kind::None);
    }

    void aCaptureLapsFromAPileThatGoesAllRound()
    {
        for (const auto& [position, laps] :
             {std::pair("1-0-0-0-0-12-0-4-4-4-4-4-8-7-S", true), {"1-0-0-0-0-1-1-4-4-4-4-4-13-12-S", false}}) {
            const Game game = gameOf("oware", position);
            const auto captures =
                LineFacts(game, std::vector{game.legalMoves().back()}).captures(Side::South, 1);
            QCOMPARE(captures.size(), 1U);
            QCOMPARE(captures.front().laps, laps);
        }
    }

    void movesInReserveAreThoseThatStayInTheRow()
    {
        // After F, South's stone in C takes three steps. North's two can only go across, and the new one takes
        // five.
        const Game game = gameOf("oware", "0-0-1-0-0-1-0-0-0-0-0-2-22-22-S");
        const LineFacts facts(game, std::vector{game.legalMoves().back()});
        QCOMPARE(facts.reserve(Side::South, 1), 3);
        QCOMPARE(facts.reserve(Side::North, 1), 5);
    }

    void everyReasonIsSeenInItsLines()
    {
        std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same games each time
        std::set<Kind> kinds;
        for (const char* rules : {"kalah", "kalah", "oware", "oware", "toguz", "bao", "bao", "bao"}) {
            Game game = gameOf(rules);
            Analyst analyst(game.rules());
            while (!game.isOver() && game.ply() < 120) {
                const std::vector<Move> moves = game.legalMoves();
                const Move played = moves[random() % moves.size()];
                const Move best = analyst.bestMove(game, {500, {}}).move;
                const Explanation why =
                    explain(game, lineOf(analyst, game, played, 50), lineOf(analyst, game, best, 50), 3);
                QVERIFY2(isSeen(game, why), qPrintable(QString("%1, move %2, kind %3")
                                                           .arg(rules, QString::number(game.ply()),
                                                                QString::number(static_cast<int>(why.kind)))));
                kinds.insert(why.kind);
                std::ignore = game.play(random() % 2 == 0 ? played : best);
            }
        }
        QCOMPARE(kinds.size(), static_cast<std::size_t>(Kind::Reserve) + 1);
    }

    void aGoodMoveIsPraisedForWhatAWeakerOneAllows()
    {
        const Game game = gameOf("kalah", "1-0-0-0-4-0-1-0-0-0-0-1-23-18-S");
        Analyst analyst(game.rules());
        const auto [why, isOverNextBest] = advantageOf(analyst, game, pitOf('E'));
        QVERIFY(why.kind == Kind::Captures && why.isAllowed && isOverNextBest && isSeen(game, why));
        QCOMPARE(why.stones, 5);
        QCOMPARE(advantageOf(analyst, game, pitOf('A')).why.kind, Kind::None);
    }

    void anAdvantageIsSeenInItsLines()
    {
        Game game = gameOf("toguz");
        Analyst analyst(game.rules());
        std::set<bool> rivals;
        while (!game.isOver() && rivals.size() < 2) {
            const Move best = analyst.bestMove(game, {5000, {}}).move;
            if (const auto [why, isOverNextBest] = advantageOf(analyst, game, best); why.kind != Kind::None) {
                QVERIFY(isSeen(game, why) && why.betterLine.front() == best && why.worseLine.front() != best);
                rivals.insert(isOverNextBest);
            }
            std::ignore = game.play(best);
        }
        QCOMPARE(rivals.size(), 2U);
    }

    void aReviewCanDoWithoutItsLines()
    {
        const Game game = gameOf("kalah", "1-0-0-0-4-0-1-0-0-0-0-1-23-18-S", "A");
        Analyst analyst(game.rules());
        const Judgement judged = review(analyst, game, {.explains = false}).front();
        QVERIFY(judged.stonesLost() > 0 && judged.why.worseLine.empty());
    }

    void aReviewOfAnyGameGivesEachLossItsTwoLines()
    {
        int losses = 0;
        for (const Rules& rules : games()) {
            Game game(rules);
            while (game.ply() < 6 && !game.isOver()) {
                std::ignore = game.play(game.legalMoves().front());
            }
            Analyst analyst(rules);
            const std::vector<Judgement> judgements = review(analyst, game, {.proofTime = {}, .nodes = 20'000});
            for (std::size_t index = 0; index < judgements.size(); ++index) {
                const auto& [played, best, why] =
                    std::tie(judgements[index].played, judgements[index].best, judgements[index].why);
                QCOMPARE(why.worseLine.empty(), judgements[index].stonesLost() == 0);
                if (!why.worseLine.empty()) {
                    ++losses;
                    QVERIFY(why.worseLine.front() == played && why.betterLine.front() == best);
                    QCOMPARE(after(game.upTo(index), why.worseLine).ply(), index + why.worseLine.size());
                    QCOMPARE(after(game.upTo(index), why.betterLine).ply(), index + why.betterLine.size());
                }
            }
        }
        QVERIFY(losses > 0);
    }
};

SOWSTONE_SUITE(explanation, ExplanationTest)
#include "explanation_test.moc"
