#include "app/text/game_words.h"
#include "app/ui/board/board_model.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QLineF>
#include <QSignalSpy>

#include <random>

using namespace sowstone;
using namespace sowstone::test;

namespace {

bool showsExactly(BoardModel& board, const Position& position, const Trophies& trophies = {})
{
    const Position loose = trophies.looseStones(position);
    for (int row = 0; row < board.rowCount(); ++row) {
        const Cell cell = Cell::fromId(board.index(row).data(BoardModel::CellRole).toInt());
        if (board.index(row).data(BoardModel::CountRole) !=
                (cell.isStore() ? position.store(cell.side()) : position[cell]) ||
            board.stones()->stonesIn(cell) != loose[cell]) {
            return false;
        }
    }
    return board.rowCount() == std::ssize(position.shape.cells()) && board.stones()->held() == 0;
}

} // namespace

class BoardModelTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

private slots:
    void itFollowsWholeGamesOfEveryKindAsAWellBehavedModel()
    {
        BoardModel board;
        const QAbstractItemModelTester cells(&board);
        const QAbstractItemModelTester stones(board.stones());
        std::mt19937 random(1);
        for (const GameWords::Named& named : GameWords::namedRules()) {
            Game game(named.rules);
            board.show(game.rules(), game.position());
            while (!game.isOver()) {
                const std::vector<Move> moves = game.legalMoves();
                QVERIFY(game.play(moves[random() % moves.size()]).has_value());
                board.animate(game.eventsOf(game.ply() - 1));
                QCOMPARE(board.isAnimating(), game.position().secret == 0);
                board.finishAnimation();
                QVERIFY(showsExactly(board, game.position(), Trophies::of(game, game.ply())));
            }
        }
    }

    void aLoanBringsStonesOntoTheBoard()
    {
        Game game = gameOf("oanquan", "0-0-1-0-0-2Q-0-0-0-0-0-3Q-43-1-S");
        BoardModel board;
        const QAbstractItemModelTester stones(board.stones());
        board.show(game.rules(), game.position());
        QVERIFY(game.play(Move(pitOf('C'), Direction::Right)).has_value());
        QCOMPARE(toQString(game.position()), "0-0-0-1-0-0-1-1-1-1-1-3Q-55-d4-N");
        board.animate(game.eventsOf(0));
        board.finishAnimation();
        QVERIFY(showsExactly(board, game.position(), Trophies::of(game, 1)));
    }

    void aMoveIsShownStoneByStoneAndThenItsCapture()
    {
        const Game game = gameOf("kalah", "2-1-0-1-0-0-1-0-0-5-0-0-0-0-S", "A");
        const std::vector<Beat> beats = timeline(game.eventsOf(0), 1);
        QList<int> sownAt;
        for (const Beat& beat : beats) {
            if (beat.kind == Beat::Kind::Arrive && beat.event.kind == Event::Kind::Sown) {
                sownAt << beat.atMs;
            }
        }
        QCOMPARE(sownAt.size(), 2);
        QCOMPARE(sownAt[1] - sownAt[0], 160);
        const auto cue = std::ranges::find(beats, Beat::Kind::Cue, &Beat::kind);
        QCOMPARE(cue->event.stones, 6);
        QVERIFY(cue->cells == CellSet({pitOf('C'), pitOf('d')}));
        QVERIFY2(std::next(cue)->atMs > cue->atMs, "a pause comes before the capture");
    }

    void anAnimationEndsByItself()
    {
        const Game game = gameOf("kalah", {}, "C");
        BoardModel board;
        board.setProperty("pace", 0.05);
        board.show(game.rules(), game.start());
        QSignalSpy finished(&board, &BoardModel::animationFinished);
        board.animate(game.eventsOf(0));
        QCOMPARE(board.stones()->held(), 4);
        QVERIFY(finished.wait(patience));
        QVERIFY(showsExactly(board, game.position()));
    }

    void showingAPositionInMidAnimationPutsEveryStoneBack()
    {
        const Game game = gameOf("ayo", {}, "A");
        BoardModel board;
        board.show(game.rules(), game.start());
        board.animate(game.eventsOf(0));
        board.show(game.rules(), game.start());
        QVERIFY(!board.isAnimating());
        QVERIFY(showsExactly(board, game.start()));
    }

    void aRelayOfAHundredLapsIsScheduledWithinSeconds()
    {
        const Events oneMove = gameOf("congkak").preview(pitOf('B')).value();
        const auto relay = std::ranges::find(oneMove, Event::Kind::Relayed, &Event::kind);
        Events events;
        while (std::ssize(events) < 100 * Cell::count) {
            events.insert(events.end(), relay, relay + 1 + relay->stones);
        }
        QVERIFY(timeline(events, 1).back().atMs < 5000);
        QVERIFY(std::ranges::is_sorted(timeline(events, 1), {}, &Beat::atMs));
    }

    void stonesLeanOnEachOtherAndStayWhereTheyFell()
    {
        const BoardLayout layout;
        const qreal radius = layout.stoneRadius();
        for (const Cell cell : games().front().shape().cells()) {
            for (int slot = 1; slot < 14; ++slot) {
                const QPointF spot = layout.stoneSpot(cell, slot, slot + 1);
                QCOMPARE(layout.stoneSpot(cell, slot, maxStones), spot);
                qreal nearest = 1;
                for (int earlier = 0; earlier < slot; ++earlier) {
                    nearest = std::min(nearest, QLineF(spot, layout.stoneSpot(cell, earlier, slot)).length());
                }
                // The first lie side by side, and none of fourteen hides the middle of another.
                QVERIFY(nearest <= 2 * radius);
                QVERIFY(nearest > (slot < 6 ? 1.9 : 1) * radius);
            }
        }
    }

    void evenAllTheStonesStayInsideOneCell()
    {
        const BoardLayout layout;
        for (const Cell cell : {pitOf('A'), Cell::store(Side::North)}) {
            const QRectF area = layout.area(cell);
            const qreal radius = area.width() / 2;
            for (int slot = 0; slot < maxStones; ++slot) {
                const QPointF spot = layout.stoneSpot(cell, slot, maxStones);
                const qreal axisY = std::min(std::max(spot.y(), area.top() + radius), area.bottom() - radius);
                QVERIFY(QLineF(spot, {area.center().x(), axisY}).length() + layout.stoneRadius() <= radius);
            }
        }
    }

    void congkakIsDrawnClockwise()
    {
        const BoardLayout layout(rulesOf("congkak").shape(), rulesOf("congkak").mechanisms().look, true);
        QVERIFY(layout.area(pitOf('A')).x() > layout.area(pitOf('G')).x());
        QVERIFY(layout.area(Cell::store(Side::South)).x() < layout.area(pitOf('G')).x());
        QCOMPARE(layout.area(pitOf('A')).x(), layout.area(pitOf('g')).x());
    }
};

SOWSTONE_SUITE(board_model, BoardModelTest)
#include "board_model_test.moc"
