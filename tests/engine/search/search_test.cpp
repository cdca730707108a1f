#include "engine/search/random.h"
#include "engine/search/search.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSet>

using namespace sowstone;
using namespace sowstone::test;

namespace {

constexpr std::size_t smallTable = std::size_t{1} << 16U;

/// Plain minimax through `Game`, which shares nothing with the search but the rules.
int minimax(Game& game, const Move& move, int depth, const Evaluation& evaluation)
{
    std::ignore = game.play(move);
    int best = evaluation(game.position());
    if (depth > 1 && !game.isOver()) {
        best = std::numeric_limits<int>::min();
        for (const Move& reply : game.legalMoves()) {
            best = std::max(best, minimax(game, reply, depth - 1, evaluation));
        }
    }
    const bool movesAgain = game.position().toMove() == move.side();
    game.undo();
    return movesAgain ? best : -best;
}

/// Whether `side` can force a final margin of at least `target`, by following the game to its end.
bool forces(Game& game, Side side, int target)
{
    const Position position = game.position();
    const int lead = position.margin(side) - target;
    if (lead >= position.stonesInPlay() || -lead > position.stonesInPlay()) {
        return lead >= 0;
    }
    const bool wanted = position.toMove() == side;
    for (const Move& move : game.legalMoves()) {
        std::ignore = game.play(move);
        const bool forced = forces(game, side, target);
        game.undo();
        if (forced == wanted) {
            return wanted;
        }
    }
    return !wanted;
}

/// A random game, rewound to its start.
Game randomGame(const Rules& rules, std::uint64_t seed)
{
    detail::Random random(seed);
    Game game(rules);
    while (!game.isOver()) {
        std::ignore = game.play(random.oneOf(game.legalMoves()));
    }
    game.goTo(0);
    return game;
}

void addRules(std::initializer_list<const char*> texts)
{
    QTest::addColumn<QString>("rules");
    for (const char* text : texts) {
        QTest::newRow(text) << QString(text);
    }
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void anEvenHorizonGivesTheValuesOfMinimax_data()
    {
        addRules({"kalah", "ayo", "oware", "avalanche", "congkak", "mangala", "toguz", "kalah:capture=empty",
                  "kalah:capture=none,leftovers=emptier", "kalah:pits=1", "avalanche:leftovers=emptier,pits=9",
                  "oware:grand-slam=forbidden,pits=3,stones=2", "congkak:pits=3,stones=2",
                  "toguz:pits=3,stones=2"});
    }

    void anEvenHorizonGivesTheValuesOfMinimax()
    {
        QFETCH(QString, rules);
        const Evaluation evaluation = Evaluation::fitted(rulesOf(rules));
        const int deepest = rulesOf(rules).board().pits <= 3 ? 9 : 4;
        Searcher searcher(evaluation, Horizon::Even, smallTable);
        for (Game played = randomGame(rulesOf(rules), 1); !played.isOver(); played.redo()) {
            Game game = played;
            const int depth = deepest - static_cast<int>(game.ply() % 4);
            const SearchResult all =
                searcher.search(game, {.depth = depth, .tolerance = SearchOptions::everyMove});
            QCOMPARE(std::ssize(all.moves), game.legalMoves().size());
            for (const MoveValue& value : all.moves) {
                QCOMPARE(value.score, minimax(game, value.move, depth, evaluation));
            }
            const SearchResult best = searcher.search(game, {.depth = depth});
            QCOMPARE(best.moves.size(), 1U);
            QCOMPARE(best.moves[0].score, all.moves[0].score);
            QCOMPARE(minimax(game, best.moves[0].move, depth, evaluation), all.moves[0].score);
        }
    }

    void aProofIsTheValueOfTheWholeGame_data()
    {
        addRules({"kalah:pits=3,stones=2", "congkak:pits=2,stones=3", "oware:pits=2,stones=2",
                  "toguz:pits=2,stones=2"});
    }

    void aProofIsTheValueOfTheWholeGame()
    {
        QFETCH(QString, rules);
        Searcher searcher(rulesOf(rules), smallTable);
        int proofs = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            for (Game played = randomGame(rulesOf(rules), seed); !played.isOver(); played.redo()) {
                Game game = played;
                for (const MoveValue& value :
                     searcher.search(game, {.nodes = 5'000, .tolerance = SearchOptions::everyMove}).moves) {
                    if (value.proven) {
                        QVERIFY(game.play(value.move));
                        QVERIFY(forces(game, value.move.side(), value.score / scorePerStone));
                        QVERIFY(!forces(game, value.move.side(), (value.score / scorePerStone) + 1));
                        game.undo();
                        ++proofs;
                    }
                }
            }
        }
        QVERIFY(proofs > 0);
    }

    void provesTheRecordedEndgamesOnOneThreadOrTwo()
    {
        int threads = 1;
        for (const QStringList& row : readTable(dataFile("endgames.tsv"))) {
            threads = 3 - threads;
            const Game game = gameOf(row[0], row[1]);
            const SearchResult result = Searcher(game.rules(), smallTable).search(game, {.threads = threads});
            QVERIFY2(result.proven, qPrintable(row.join(' ')));
            QCOMPARE(result.moves[0].score, scorePerStone * row[2].toInt());
        }
    }

    void theGamesHistoryCountsTowardsARepetition()
    {
        // Two stones chase each other round the board, and the twelfth move brings back the first position.
        const Game game = gameOf("oware", "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S", "AaBbCcDdEeF");
        const Game fresh(game.rules(), game.position());
        QVERIFY(Searcher(game.rules(), smallTable).search(game, {.depth = 1}).proven);
        QVERIFY(!Searcher(game.rules(), smallTable).search(fresh, {.depth = 1}).proven);
    }

    void onlyMovesCostTheSelectiveSearchNoDepth()
    {
        // Each side can only walk its one stone home.
        const Game game = gameOf("kalah", "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S");
        QVERIFY(!Searcher(Evaluation(), Horizon::Even, smallTable).search(game, {.depth = 2}).proven);
        QVERIFY(Searcher(Evaluation(), Horizon::Selective, smallTable).search(game, {.depth = 2}).proven);
    }

    void theToleranceListsJustTheMovesNearTheBest()
    {
        const Game game = gameOf("kalah", {}, "CF");
        Searcher searcher({}, Horizon::Even, smallTable);
        const auto all = searcher.search(game, {.depth = 6, .tolerance = SearchOptions::everyMove}).moves;
        const auto near = searcher.search(game, {.depth = 6, .tolerance = 200}).moves;
        QVERIFY(std::ranges::is_sorted(all, std::greater(), &MoveValue::score));
        QVERIFY(near.size() < all.size());
        QCOMPARE(std::ssize(near),
                 std::ranges::count_if(all, [&](const MoveValue& v) { return v.score >= all[0].score - 200; }));
    }

    void theLineIsLegalAndLeadsToTheScore()
    {
        for (const Rules& rules : games()) {
            Game game(rules);
            const MoveValue best = Searcher({}, Horizon::Even, smallTable).search(game, {.depth = 7}).moves[0];
            QCOMPARE(best.line.size(), 7U);
            for (const Move& move : best.line) {
                QVERIFY(game.play(move));
            }
            QCOMPARE(scorePerStone * game.position().margin(Side::South), best.score);
        }
    }

    void theSeedChoosesAmongEqualMoves()
    {
        const Game game = gameOf("oware");
        QSet<int> chosen;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Searcher searcher({}, Horizon::Even, smallTable);
            chosen << searcher.search(game, {.depth = 1, .seed = seed}).moves[0].move.pit.id();
        }
        QCOMPARE(chosen.size(), 6);
    }

    void reportsEachDepth()
    {
        QList<int> depths;
        const auto note = [&](const SearchResult& result) { depths << result.depth; };
        std::ignore = Searcher(rulesOf("kalah"), smallTable).search(Game(), {.depth = 4, .onProgress = note});
        QCOMPARE(depths, QList({1, 2, 3, 4}));
    }

    void everyLimitEndsTheSearchWithAMove()
    {
        std::stop_source stopped;
        stopped.request_stop();
        for (const Rules& rules : games()) {
            for (const SearchOptions& options :
                 {SearchOptions{.nodes = 1}, SearchOptions{.time = std::chrono::milliseconds(0)},
                  SearchOptions{.stop = stopped.get_token()}}) {
                const SearchResult result = Searcher(rules, smallTable).search(Game(rules), options);
                QVERIFY(validateMove(Game(rules).rules(), Game(rules).position(), result.moves.at(0).move));
                QVERIFY(result.nodes < 1000);
                QVERIFY(!result.proven);
            }
        }
    }

    void theFittedEvaluationIsCloserToExactValuesThanTheStores()
    {
        const Evaluation fitted = Evaluation::fitted(rulesOf("kalah"));
        int fittedError = 0;
        int bareError = 0;
        for (const QStringList& row : readTable(dataFile("kalah-solved.tsv"))) {
            const Position position = gameOf(row[0], row[1]).position();
            fittedError += std::abs(fitted(position) - (scorePerStone * row[2].toInt()));
            bareError += std::abs(Evaluation()(position) - (scorePerStone * row[2].toInt()));
        }
        QVERIFY(2 * fittedError < bareError);
    }

    void everyGameIsFittedButNotUnderRulesThatChangeItsNature()
    {
        for (const Rules& rules : games()) {
            QVERIFY(!Evaluation::fitted(rules).isBare());
        }
        QVERIFY(!Evaluation::fitted(rulesOf("kalah:capture=empty,stones=6")).isBare());
        for (const char* rules : {"kalah:pits=7", "kalah:capture=none", "avalanche:leftovers=emptier"}) {
            QVERIFY(Evaluation::fitted(rulesOf(rules)).isBare());
        }
    }

    void aFinishedGameHasNoMoves()
    {
        const Game game = gameOf("kalah", "0-0-0-0-0-0-1-0-0-0-0-0-24-23-S");
        QVERIFY(Searcher(game.rules(), smallTable).search(game).moves.empty());
    }
};

SOWSTONE_SUITE(search, SearchTest)
#include "search_test.moc"
