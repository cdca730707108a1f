#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

/// Each value of the rules language alone, on three pits a row: A, B and C, then a, b and c.
class MechanismsTest : public QObject {
    Q_OBJECT

    static QString onThreePits(const QString& keys)
    {
        return toQString(ownRules("board.pits=3" + (keys.isEmpty() ? keys : ',' + keys)));
    }

    static void addColumns()
    {
        for (const char* name : {"keys", "position", "moves", "expected"}) {
            QTest::addColumn<QString>(name);
        }
    }

    static void row(const char* name, const QString& keys, const QString& position, const QString& moves,
                    const QString& expected = {})
    {
        QTest::newRow(name) << keys << position << moves << expected;
    }

    static void compareRow()
    {
        QFETCH(QString, keys);
        QFETCH(QString, position);
        QFETCH(QString, moves);
        QTEST(after(onThreePits(keys), position, moves), "expected");
    }

private slots:
    void sowing_data()
    {
        addColumns();
        row("a plain sowing passes the stores", "", "0-0-2-1-0-0-0-0-S", "C", "0-0-0-2-1-0-0-0-N");
        row("a shared board lets the other row be lifted", "board.shared=true", "1-0-0-1-0-0-0-0-S", "a",
            "1-0-0-0-1-0-0-0-N");
        row("on four rows a player sows round their own two", "board.rows=4", "0-0-0-0-3-0-1-0-0-0-0-0-0-0-S",
            "B2", "0-1-1-0-0-1-1-0-0-0-0-0-0-0-N");
        row("the mover may sow backward", R"(sow.direction="either")", "0-2-0-1-0-0-0-0-S", "BL",
            "1-0-0-1-0-1-0-0-N");
        row("outward goes to the nearer end", R"(sow.direction="outward")", "2-0-0-1-0-0-0-0-S", "A",
            "0-0-0-1-1-1-0-0-N");
        row("a single stone sent across is taboo", R"(sow.direction="outward")", "1-0-1-0-1-0-0-0-S", "C",
            "1-0-0-1T-1-0-0-0-N");
        row("the first stone stays", R"(sow.first="same",lift.least=2)", "3-0-0-2-0-0-0-0-S", "A",
            "1-1-1-2-0-0-0-0-N");
        row("a single stone does not stay", R"(sow.first="same-unless-single")", "1-0-0-2-0-0-0-0-S", "A",
            "0-1-0-2-0-0-0-0-N");
        row("a lap skips its origin", R"(sow.skip=["origin"])", "6-0-0-0-0-0-0-0-S", "A", "0-2-1-1-1-1-0-0-N");
        row("a relay skips the first origin", R"(sow={skip=["first-origin"],relay="last",relay-counts="3"})",
            "4-0-0-0-2-0-0-0-S", "A", "0-2-2-1-0-1-0-0-N");
        row("the opponent's twos are skipped", R"(sow.skip=["opponent-twos"])", "0-0-2-2-0-0-0-0-S", "C",
            "0-0-0-2-1-1-0-0-N");
        row("the opponent's claims are skipped", R"(sow.skip=["opponent-claims"],claim.count=9)",
            "1-1N-0-1-0-0-0-0-S", "A", "0-1N-1-1-0-0-0-0-N");
        row("the store is sown", R"(sow.store="sow")", "1-0-1-1-0-0-0-0-S", "C", "1-0-0-1-0-0-1-0-N");
        row("the store earns a move", R"(sow.store="again")", "1-0-1-1-0-0-0-0-S", "C", "1-0-0-1-0-0-1-0-S");
        row("a relay lifts the last pit", R"(sow.relay="last")", "1-1-0-0-0-1-0-0-S", "A", "0-0-1-1-0-1-0-0-N");
        row("a reversed relay turns round", R"(sow.relay="last-reversed")", "1-1-0-1-0-0-0-0-S", "A",
            "1-0-0-1-0-1-0-0-N");
        row("a relay lifts the next pit", R"(sow.relay="next")", "1-0-1-0-0-1-0-0-S", "A", "0-1-0-1-0-1-0-0-N");
        row("a relay needs its count", R"(sow={relay="last",relay-counts="3"})", "1-1-0-1-0-0-0-0-S", "A",
            "0-2-0-1-0-0-0-0-N");
        row("an alternate opening sows nothing", R"(board.stones=2,opening.kind="alternate")",
            "2-2-2-2-2-2-0-0-S-t0", "A", "2-1-3-1-3-2-0-0-N");
        row("a quiet move captures nothing", R"(opening.quiet=2,capture={counts="2"})", "1-1-0-1-0-0-0-0-S-t0",
            "A", "0-2-0-1-0-0-0-0-N-t1");
        row("a swap changes the sides", "opening.pie=true", "0-2-1-1-1-1-0-0-N-p", "x", "1-1-1-0-2-1-0-0-S");
    }
    void sowing() { compareRow(); }

    void winningStones_data()
    {
        addColumns();
        row("a harvest goes to the owner", "harvest.count=2", "0-0-2-1-0-1-0-0-S", "C", "0-0-0-0-1-1-0-2-N");
        row("a harvest goes to the mover", R"(harvest={count=2,to="mover"})", "0-0-2-1-0-1-0-0-S", "C",
            "0-0-0-0-1-1-2-0-N");
        row("a harvest keeps to its row", R"(harvest={count=2,row="own"})", "0-0-2-1-0-1-0-0-S", "C",
            "0-0-0-2-1-1-0-0-N");
        row("the last stone does not harvest", "harvest.count=2", "0-0-1-1-0-1-0-0-S", "C",
            "0-0-0-2-0-1-0-0-N");
        row("the last stone harvests", "harvest={count=2,last-stone=true}", "0-0-1-1-0-1-0-0-S", "C",
            "0-0-0-0-0-1-0-2-N");
        row("a pit is claimed", "claim.count=2", "0-0-1-1-0-1-0-0-S", "C", "0-0-0-2S-0-1-0-0-N");
        row("a pair is claimed", R"(claim={count=3,kind="pair"})", "0-2-1-2-0-1-0-0-S", "B",
            "0-0-2S-3S-0-1-0-0-N");
        row("facing pits are claimed", R"(claim={count=3,kind="facing"})", "1-0-0-1-3-0-0-0-S", "A",
            "0-1S-0-1-3S-0-0-0-N");
        row("a claim keeps to its row", R"(claim={count=2,row="own"})", "0-0-1-1-0-1-0-0-S", "C",
            "0-0-0-2-0-1-0-0-N");
        row("a claim keeps to its pits", "claim={count=2,pits=[1,5]}", "0-0-1-1-0-1-0-0-S", "C",
            "0-0-0-2-0-1-0-0-N");
        row("claims have a limit", "claim={count=2,most=1}", "2S-0-1-1-0-1-0-0-S", "C", "2S-0-0-2-0-1-0-0-N");
        row("no claim of the same number", R"(claim={count=2,apart="same-number"})", "2N-0-1-1-0-1-0-0-S", "C",
            "2N-0-0-2-0-1-0-0-N");
        row("no claim that faces one", R"(claim={count=2,apart="facing"})", "0-2N-2-0-1-1-0-0-S", "C",
            "0-2N-0-1-2-1-0-0-N");
        row("a raid takes from a claim", "claim={count=9,raid=2}", "0-0-1-3N-0-1-0-0-S", "C",
            "0-0-0-2N-0-1-2-0-N");
        row("a tuzdyk empties into the store", R"(claim={count=2,row="opponent",tuzdyk=true})",
            "0-0-1-1-0-1-0-0-S", "C", "0-0-0-X-0-1-2-0-N");
        row("the last pit is captured", R"(capture={counts="2"})", "1-1-0-1-0-0-0-0-S", "A",
            "0-0-0-1-0-0-2-0-N");
        row("a target keeps to its row", R"(capture={counts="2",row="opponent"})", "1-1-0-1-0-0-0-0-S", "A",
            "0-2-0-1-0-0-0-0-N");
        row("a landing keeps to its row", R"(capture={takes="next",landing-row="opponent"})",
            "1-0-3-1-0-0-0-0-S", "A", "0-1-3-1-0-0-0-0-N");
        row("an empty landing is needed", R"(capture={takes="facing",landing="empty"})", "1-1-0-1-3-0-0-0-S",
            "A", "0-2-0-1-3-0-0-0-N");
        row("an occupied landing takes the facing pit", R"(capture={takes="facing",landing="occupied"})",
            "1-1-0-1-3-0-0-0-S", "A", "0-2-0-1-0-0-3-0-N");
        row("the next pit is captured", R"(capture.takes="next")", "1-0-3-1-0-0-0-0-S", "A",
            "0-1-0-1-0-0-3-0-N");
        row("the pit beyond a gap is captured", R"(capture.takes="beyond")", "1-0-0-4-1-0-0-0-S", "A",
            "0-1-0-0-1-0-4-0-N");
        row("a chain goes back", R"(capture={counts="2",chain="back"})", "2-1-1-1-0-0-0-0-S", "A",
            "0-0-0-1-0-0-4-0-N");
        row("a chain goes on", R"(capture={takes="next",counts="2",chain="on"})", "1-0-2-2-1-0-0-0-S", "A",
            "0-1-0-0-1-0-4-0-N");
        row("a chain has a limit", R"(capture={takes="next",counts="2",chain="on",most=1})",
            "1-0-2-2-1-0-0-0-S", "A", "0-1-0-2-1-0-2-0-N");
        row("the last pit goes with a target", R"(capture={takes="next",also="last"})", "1-0-3-1-0-0-0-0-S",
            "A", "0-0-0-1-0-0-4-0-N");
        row("the last pit goes without one", R"(capture={takes="next",also="last-always"})",
            "1-0-0-1-0-0-0-0-S", "A", "0-0-0-1-0-0-1-0-N");
        row("the facing pit goes too", R"(capture={counts="2",also="facing"})", "1-1-0-1-3-0-0-0-S", "A",
            "0-0-0-1-0-0-5-0-N");
        row("pits alike go too", R"(capture={counts="2",also="alike"})", "0-0-1-1-1-2-0-0-S", "C",
            "0-0-0-0-1-0-4-0-N");
        row("the pit behind goes too", R"(board.rows=4,capture={takes="facing",also="behind"})",
            "0-0-0-0-0-1-2-1-0-3-0-0-0-0-S", "B3", "0-0-1-0-0-0-0-1-0-0-0-0-5-0-N");
        row("the pit behind must hold stones",
            R"(board.rows=4,capture={takes="facing",also="behind",needs="behind"})",
            "0-0-0-0-0-1-2-1-0-0-0-0-0-0-S", "B3", "0-0-1-0-0-0-2-1-0-0-0-0-0-0-N");
        row("one stone sown captures nothing", R"(capture={counts="2",needs="two-sown"})", "1-1-0-1-0-0-0-0-S",
            "A", "0-2-0-1-0-0-0-0-N");
        row("no capture without a claim", R"(claim.count=9,capture={counts="2",needs="claim"})",
            "1-1-1N-1-0-0-0-0-S", "A", "0-2-1N-1-0-0-0-0-N");
        row("an untouched pit is safe", R"(capture={counts="2",needs="touched"})", "1-1U-0-1-0-0-0-0-S", "A",
            "0-2U-0-1-0-0-0-0-N");
        row("without a crossing the mover goes again", R"(capture={counts="2",needs="crossing"})",
            "1-1-0-1-0-0-0-0-S", "A", "0-2-0-1-0-0-0-0-S");
        row("the first pit is safe", R"(capture={counts="2",needs="past-first"})", "0-0-1-1-1-0-0-0-S", "C",
            "0-0-0-2-1-0-0-0-N");
        row("the first capture that applies is used", R"(capture=[{takes="facing"},{takes="next"},{}])",
            "1-0-3-1-0-0-0-0-S", "A", "0-1-0-1-0-0-3-0-N");
        row("a capture earns a move", R"(turn.after-capture="again",capture={counts="2"})", "1-1-1-1-0-0-0-0-S",
            "A", "0-0-1-1-0-0-2-0-S");
        row("a capture earns one move", R"(turn.after-capture="again-once",capture={counts="2"})",
            "1-1-1-1-0-0-0-0-S", "A", "0-0-1-1-0-0-2-0-S-a");
        row("an earned move earns none", R"(turn.after-capture="again-once",capture={counts="2"})",
            "1-1-1-1-0-0-0-0-S-a", "A", "0-0-1-1-0-0-2-0-N");
        row("the mover sows on after a capture", R"(turn.after-capture="sow-on",capture={counts="2"})",
            "1-1-1-0-0-1-0-0-S", "A", "0-0-0-1-0-1-2-0-N");
        row("captured stones are sown on",
            R"(turn.after-capture="resow",capture={takes="facing",landing="occupied"})", "1-1-0-0-2-0-0-0-S",
            "A", "0-2-1-1-0-0-0-0-N");
        row("captured stones are sown from the origin",
            R"(turn.after-capture="resow-from-origin",capture={takes="facing",landing="occupied"})",
            "1-1-0-1-2-0-0-0-S", "A", "0-3-1-1-0-0-0-0-N");
        row("a grand slam takes nothing", R"(turn.grand-slam="no-capture",capture={counts="2"})",
            "1-0-1-1-0-0-0-0-S", "C", "1-0-0-2-0-0-0-0-N");
        row("a grand slam earns a move", R"(turn.grand-slam="again",capture={counts="2"})", "1-0-1-1-0-0-0-0-S",
            "C", "1-0-0-0-0-0-2-0-S");
        row("a grand slam as the last resort takes nothing",
            R"(turn.grand-slam="last-resort",capture={counts="2"})", "0-0-1-1-0-0-0-0-S", "C",
            "0-0-0-2-0-0-0-0-N");
    }
    void winningStones() { compareRow(); }

    void ending_data()
    {
        addColumns();
        row("the mover sweeps", "turn.sweep=2", "1-0-0-1-0-0-3-3-N", "a", "0-0-0-0-0-0-3-5-S-wN");
        row("the opener sweeps", R"(turn={sweep=2,sweep-to="opener"})", "1-0-0-1-0-0-3-3-N", "a",
            "0-0-0-0-0-0-5-3-S-wS");
        row("the capturer sweeps, hand and all", R"(turn={sweep=2,sweep-to="capturer"},harvest.count=2)",
            "0-0-2-1-0-1-3-3-S", "C", "0-0-0-0-0-0-3-7-S-wN");
        row("a sweep keeps the move that was earned",
            R"(turn={sweep=2,sweep-to="capturer",after-capture="again"},capture={},end.goal="outlast")",
            "1-1-0-1-0-0-0-0-S", "A", "0-0-0-0-0-0-3-0-S-wN");
        row("a majority ends it", R"(board.stones=1,end.majority=true,capture={counts="2"})",
            "1-1-1-1-0-0-2-0-S", "A", "0-0-0-0-0-0-5-1-S-wS");
        row("a target ends it", R"(end.target=4,capture={counts="2"})", "1-1-1-1-0-0-2-0-S", "A",
            "0-0-0-0-0-0-5-1-S-wS");
        row("few stones end it", R"(end.few=2,capture={counts="2"})", "1-1-1-1-0-0-2-0-S", "A",
            "0-0-0-0-0-0-5-1-S-wS");
        row("a stuck player ends it", "", "1-0-0-0-0-0-0-0-S", "A", "0-0-0-0-0-0-1-0-S-wS");
        row("a stuck player passes", R"(end.stuck="passes")", "1-0-0-0-0-0-0-0-S", "A", "0-1-0-0-0-0-0-0-S");
        row("a position that comes back ends it", "", "0-0-1-0-0-1-0-0-S", "C c A a B b",
            "0-0-0-0-0-0-1-1-S-wD");
        row("or it must come back twice", "end.occurrences=3", "0-0-1-0-0-1-0-0-S", "C c A a B b",
            "0-0-1-0-0-1-0-0-S");
        row("the stuck player is outlasted", R"(end.goal="outlast")", "1-0-0-0-0-0-0-0-S", "A",
            "0-1-0-0-0-0-0-0-S-wS");
        row("going out wins", R"(end={goal="go-out",empty-row=true})", "0-0-1-1-0-0-0-0-S", "C",
            "0-0-0-2-0-0-0-0-S-wS");
        row("leftovers go to their owner", R"(end={empty-row=true,leftovers="owner"})", "0-0-1-2-0-0-0-1-S",
            "C", "0-0-0-0-0-0-0-4-S-wN");
        row("leftovers go to nobody", R"(end={empty-row=true,leftovers="nobody"})", "0-0-1-2-0-0-0-1-S", "C",
            "0-0-0-0-0-0-0-1-S-wN");
        row("leftovers go to the last mover", R"(end={empty-row=true,leftovers="last-mover"})",
            "0-0-1-2-0-0-0-1-S", "C", "0-0-0-0-0-0-3-1-S-wS");
        row("leftovers go to the empty row", R"(end={empty-row=true,leftovers="emptier"})", "0-0-1-2-0-0-0-1-S",
            "C", "0-0-0-0-0-0-3-1-S-wS");
        row("leftovers go to both", R"(end={empty-row=true,leftovers="halves"})", "0-0-1-2-0-0-0-1-S", "C",
            "0-0-0-0-0-0-2-2-S-wD");
        row("a small lead is a draw", "end={empty-row=true,margin=5}", "0-0-1-2-0-0-0-1-S", "C",
            "0-0-0-0-0-0-0-4-S-wD");
        row("who cannot feed forfeits", R"(lift.feed="or-forfeit")", "1-0-0-0-0-0-0-0-S", "",
            "0-0-0-0-0-0-0-1-S-wN");
        row("pits are refilled from the first", "board.stones=2,rounds.count=2", "1-0-0-0-0-0-6-5-S-r1S", "A",
            "2-2-2-2-2-C-1-1-N-r2N");
        row("pits are refilled from the last", R"(board.stones=2,rounds={count=2,refill="from-last"})",
            "1-0-0-0-0-0-6-5-S-r1S", "A", "2-2-2-C-2-2-1-1-N-r2N");
        row("an unfilled pit stays open", R"(board.stones=2,rounds={count=2,unfilled="open"})",
            "1-0-0-0-0-0-6-5-S-r1S", "A", "2-2-2-2-2-0-1-1-N-r2N");
        row("the winner opens", R"(board.stones=2,rounds={count=2,opener="winner"})", "1-0-0-0-0-0-6-5-S-r1S",
            "A", "2-2-2-2-2-C-1-1-S-r2S");
        row("the loser opens", R"(board.stones=2,rounds={count=2,opener="loser"})", "1-0-0-0-0-0-6-5-S-r1N",
            "A", "2-2-2-2-2-C-1-1-N-r2N");
        row("the last mover opens", R"(board.stones=2,rounds={count=2,opener="last-mover"})",
            "1-0-0-0-0-0-4-7-S-r1S", "A", "2-2-C-2-2-2-1-1-S-r2S");
        row("whole pitfuls win territory", R"(board.stones=3,rounds={count=2,refill="territory"})",
            "1-0-0-0-0-0-13-4-S-r1S-o3", "A", "3-3-3-3-3-3-0-0-N-r2N-o4");
        row("territory is rounded", R"(board.stones=3,rounds={count=2,refill="territory-rounded"})",
            "1-0-0-0-0-0-13-4-S-r1S-o3", "A", "3-3-3-3-3-3-0-0-N-r2N-o5");
        row("a set starts afresh", R"(board.stones=2,rounds={count=3,refill="sets"})",
            "1-0-0-0-0-0-6-5-S-r1S-m0:0", "A", "2-2-2-2-2-2-0-0-N-r2N-m1:0");
    }
    void ending() { compareRow(); }

    void legalMoves_data()
    {
        addColumns();
        row("a pit needs its least", "lift.least=2", "1-2-0-2-0-0-0-0-S", "B");
        row("untouched pits come first", R"(opening.kind="every-pit")", "1-1U-0-1U-0-0-0-0-S", "B");
        row("a last resort waits", "lift.last-resort=1", "1-2-0-1-0-0-0-0-S", "B");
        row("until there is no other", "lift.last-resort=1", "1-1-0-1-0-0-0-0-S", "AB");
        row("a round opens from the last pits", "opening.last-pits=2", "4-4-4-4-4-4-0-0-S-t0", "BC");
        row("a middle pit goes either way", R"(sow.direction="outward")", "1-1-1-1-0-0-0-0-S", "A BL BR C");
        row("a taboo pit waits", R"(sow.direction="outward")", "1T-0-1-1-0-0-0-0-S", "C");
        row("a claimed pit is never lifted", "claim.count=9", "1S-1-1N-1-0-0-0-0-S", "B");
        row("a single needs an empty pit", R"(lift.into-empty="singles")", "1-1-0-1-0-0-0-0-S", "B");
        row("a short sowing needs an empty pit", R"(lift.into-empty="short")", "2-1-1-1-0-0-0-0-S", "C");
        row("an empty row is fed", R"(lift.feed="if-able")", "1-0-1-0-0-0-0-0-S", "C");
        row("if it can be", R"(lift.feed="if-able")", "1-0-0-0-0-0-0-0-S", "A");
        row("or the game is over", R"(lift.feed="or-end")", "1-0-0-0-0-0-0-0-S", "");
        row("a grand slam is forbidden", R"(turn.grand-slam="forbidden",capture={counts="2"})",
            "0-0-1-1-0-0-0-0-S", "");
        row("a grand slam is the last resort", R"(turn.grand-slam="last-resort",capture={counts="2"})",
            "1-0-1-1-0-0-0-0-S", "A");
    }

    void legalMoves()
    {
        QFETCH(QString, keys);
        QFETCH(QString, position);
        QTEST(toQString(toString(gameOf(onThreePits(keys), position).legalMoves())), "moves");
    }

    void aListOfStonesIsOnePlayersOrTheWholeBoard()
    {
        QCOMPARE(after(onThreePits("board.stones=[1,0,3]"), {}, {}), "1-0-3-1-0-3-0-0-S");
        QCOMPARE(after(onThreePits("board.stones=[1,2,3,4,5,6]"), {}, {}), "1-2-3-4-5-6-0-0-S");
    }
};

SOWSTONE_SUITE(mechanisms, MechanismsTest)
#include "mechanisms_test.moc"
