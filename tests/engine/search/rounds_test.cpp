#include "app/uci/uci_server.h"
#include "engine/coach/hint.h"
#include "engine/coach/move_tree.h"
#include "engine/coach/review.h"
#include "engine/coach/summary.h"
#include "engine/search/random.h"
#include "engine/search/think.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

/// Whatever searches must cope with a start that is the last moment of a round, or already past it.
class RoundsTest : public QObject {
    Q_OBJECT

    /// From a late position of a random game, with nearly all stones in the stores. It has passed the parser.
    static Game nearEndOfRound(const Rules& rules, detail::Random& random)
    {
        while (true) {
            Game played(rules);
            for (int left = random.below(150); left > 0 && !played.isOver(); --left) {
                std::ignore = played.play(random.oneOf(played.legalMoves()));
            }
            Position state = played.position();
            state.result = GameResult::Unfinished;
            for (const Side side : {Side::South, Side::North}) {
                for (int index = 0; index < state.shape.pits; ++index) {
                    const Cell pit = Cell::pit(side, index);
                    const int kept = random.below(4) == 0 ? std::min(state[pit], 2) : 0;
                    state.setStore(side, state.store(side) + state[pit] - kept);
                    state.set(pit, kept);
                }
            }
            if (const auto start = parsePosition(toString(state), rules)) {
                return {rules, *start};
            }
        }
    }

    static QString moveByUci(const Game& game)
    {
        QString last;
        UciServer server(game.rules(), [&last](const QString& line) { last = line; });
        server.obey("position fen " + toQString(game.start()));
        server.obey("go depth 2");
        server.finish();
        return last.section(' ', 1);
    }

    static void askEveryEntry(Game game, detail::Random& random)
    {
        const std::vector<Move> legal = game.legalMoves();
        const auto isLegal = [&legal](const Move& move) { return std::ranges::count(legal, move) == 1; };
        Thinker thinker;
        for (const Cpu cpu :
             {Cpu{.strength = 1}, Cpu{.strength = 6}, Cpu{.kind = Cpu::Kind::Depth, .strength = 2}}) {
            QVERIFY(isLegal(thinker.think(game, cpu).move.value()));
            std::ignore = thinker.acceptsDraw(game, Side::North, cpu);
        }
        QVERIFY(isLegal(thinker.thinkFor(game, std::chrono::milliseconds(1)).move.value()));
        const QString answered = moveByUci(game);
        QVERIFY(std::ranges::any_of(legal, [&](const Move& move) { return toQString(move) == answered; }));

        constexpr Effort effort{500, {}};
        Analyst analyst(game.rules());
        const MoveValue hint = analyst.bestMove(game, effort);
        QVERIFY(isLegal(hint.move));
        std::ignore = reasonFor(game, hint.line);
        QCOMPARE(treeNodes(game, analyst.valueMoves(game, effort)).size(), legal.size());
        std::size_t firstLevel = 0;
        walkTree(game, 2, lookAheadValuer(), [&](const TreeNode& /*node*/, int level, bool /*onBestLine*/) {
            firstLevel += level == 1 ? 1 : 0;
        });
        QCOMPARE(firstLevel, legal.size());

        while (game.ply() < 2 && !game.isOver()) {
            std::ignore = game.play(random.oneOf(game.legalMoves()));
        }
        // The first pass of a review is its quickest, and visits every position.
        std::stop_source glanced;
        const auto stopAfterLast = [&](std::size_t index, const Judgement& /*judged*/, double /*done*/) {
            if (index + 1 == game.ply()) {
                glanced.request_stop();
            }
        };
        QCOMPARE(review(analyst, game, {.stop = glanced.get_token(), .onJudged = stopAfterLast}).size(),
                 game.ply());
    }

private slots:
    void everyEntryGivesLegalMovesAroundTheEndOfARound_data()
    {
        QTest::addColumn<QString>("rules");
        for (const char* rules :
             {"mangala:sets=3", "mangala:sets=5", "congkak:rounds=3", "namnam", "pallanguzhi"}) {
            QTest::newRow(rules) << rules;
        }
    }

    void everyEntryGivesLegalMovesAroundTheEndOfARound()
    {
        QFETCH(QString, rules);
        detail::Random random(1);
        int inNextRound = 0;
        for (int tried = 0; tried < 24 && !QTest::currentTestFailed();) {
            if (const Game game = nearEndOfRound(rulesOf(rules), random); !game.isOver()) {
                ++tried;
                inNextRound += game.position().round > game.start().round ? 1 : 0;
                askEveryEntry(game, random);
            }
        }
        // A round of Congkak ends only with an empty board, and a start like that is a finished game.
        QVERIFY(inNextRound > 0 || rules.startsWith("congkak"));
    }

    void aSetThatIsOverAtTheStartIsFollowedByTheNext()
    {
        const Game game = gameOf("mangala:sets=5", "0-0-0-0-0-0-1-0-0-0-0-1-0-0-S-r1S-m0:0", "a");
        QVERIFY(game.positionAt(0).cells == rulesOf("mangala").start().cells);
        QCOMPARE(game.position().round, 2);
        Analyst analyst(game.rules());
        QVERIFY(review(analyst, game).at(0).played == game.moves().front());
    }
};

SOWSTONE_SUITE(rounds, RoundsTest)
#include "rounds_test.moc"
