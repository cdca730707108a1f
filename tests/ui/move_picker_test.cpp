#include "app/ui/board/board_model.h"
#include "engine/search/random.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

class MovePickerTest : public QObject {
    Q_OBJECT

    /// Every move that some answers lead to after the first `given`.
    static void gather(MovePicker& picker, Cell pit, const QList<int>& given)
    {
        picker.choose(pit);
        for (const int answer : given) {
            picker.answer(answer);
        }
        if (picker.isAsking()) {
            gather(picker, pit, given + QList{0});
            gather(picker, pit, given + QList{1});
        }
    }

    /// Whether the stones of `move` go right (1) or left (-1) from where its open question is; 0 if that does
    /// not show within one row.
    static int wayOf(BoardModel& board, const Game& game, const Move& move)
    {
        MovePicker& picker = *board.picker();
        const Events events = game.preview(move).value();
        picker.pointAt(1 - picker.hintedAnswer());
        const Events others = game.preview(picker.previewed({}).value()).value();
        picker.pointAt(-1);
        const auto parting = std::ranges::mismatch(events, others).in1;
        const auto first = std::ranges::find(parting, events.end(), Event::Kind::Sown, &Event::kind);
        if (first == events.end()) {
            return 0;
        }
        // Captured stones in Bao begin in a kichwa, so there it takes a second stone to show a way.
        const bool enters = picker.asksDirection() &&
                            std::ranges::count(events.begin(), first, Event::Kind::Seized, &Event::kind) > 0;
        const QPointF from = enters ? board.layout().area(first->to).center() : picker.spot();
        const Event& next = *(first + (enters ? 1 : 0));
        const QPointF step = board.layout().area(next.to).center() - from;
        return next.kind != Event::Kind::Sown || std::abs(step.y()) > 0.1 ? 0 : step.x() > 0 ? 1 : -1;
    }

private slots:
    void theAnswersReachEveryLegalMoveOnce()
    {
        BoardModel board;
        MovePicker& picker = *board.picker();
        std::vector<Move> reached;
        connect(&picker, &MovePicker::picked, this, [&](const Move& move) { reached.push_back(move); });
        detail::Random random(1);
        int withChoices = 0;
        for (int round = 0; round < 30; ++round) {
            for (Game game = gameOf(round % 2 == 0 ? "bao" : "omweso"); !game.isOver();) {
                const std::vector<Move> legal = game.legalMoves();
                board.show(game.rules(), game.position());
                picker.offer(legal);
                reached.clear();
                for (const Cell pit : game.position().shape.pitsOf(game.position().mover)) {
                    if (picker.offers(pit)) {
                        gather(picker, pit, {});
                    }
                }
                QVERIFY(std::ranges::is_permutation(reached, legal));
                withChoices +=
                    std::ranges::any_of(
                        legal, [](const Move& move) { return move.safari || move.reversals.size() > 1; })
                        ? 1
                        : 0;
                std::ignore = game.play(random.oneOf(legal));
            }
        }
        QVERIFY(withChoices > 10);
    }

    void eachArrowPointsTheWayThatTheStonesGo()
    {
        BoardModel board;
        detail::Random random(2);
        QMap<QString, int> checked;
        for (int round = 0; round < 60; ++round) {
            board.setTurned(round % 2 == 0);
            for (Game game = gameOf(QStringList{"bao", "omweso", "oanquan"}.at(round % 3)); !game.isOver();) {
                const Move wanted = random.oneOf(game.legalMoves());
                board.show(game.rules(), game.position());
                MovePicker& picker = *board.picker();
                picker.offer(game.legalMoves());
                picker.setHint(wanted);
                for (picker.choose(wanted.pit); picker.isAsking(); picker.answer(picker.hintedAnswer())) {
                    const int answer = picker.hintedAnswer();
                    QVERIFY(answer >= 0);
                    if (const int way = wayOf(board, game, wanted); way != 0) {
                        const bool turnsBack = picker.answers().at(answer) == "Reverse";
                        QCOMPARE(picker.icons().at(answer),
                                 turnsBack ? (way > 0 ? "redo" : "undo") : (way > 0 ? "next" : "back"));
                        ++checked[picker.answers().at(answer)];
                    }
                }
                std::ignore = game.play(wanted);
            }
        }
        QCOMPARE(checked.keys(), QStringList({"Reverse", "Safari", "Sow on", "To the left", "To the right"}));
    }
};

SOWSTONE_SUITE(move_picker, MovePickerTest)
#include "move_picker_test.moc"
