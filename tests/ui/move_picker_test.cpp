#include "app/ui/board/move_picker.h"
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

private slots:
    void theAnswersReachEveryLegalMoveOnce()
    {
        const BoardLayout layout;
        MovePicker picker(layout, nullptr);
        std::vector<Move> reached;
        connect(&picker, &MovePicker::picked, this, [&](const Move& move) { reached.push_back(move); });
        detail::Random random(1);
        int withChoices = 0;
        for (int round = 0; round < 30; ++round) {
            for (Game game = gameOf(round % 2 == 0 ? "bao" : "omweso"); !game.isOver();) {
                const std::vector<Move> legal = game.legalMoves();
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

    void leftIsTheLeftOfTheScreenForEitherPlayer()
    {
        BoardLayout layout;
        MovePicker picker(layout, nullptr);
        picker.offer(gameOf("oanquan", {}, "CR").legalMoves());
        picker.choose(pitOf('b'));
        picker.pointAt(0);
        QCOMPARE(picker.previewed({})->direction, Direction::Right);
        layout.setBottomSide(Side::North);
        QCOMPARE(picker.previewed({})->direction, Direction::Left);
    }
};

SOWSTONE_SUITE(move_picker, MovePickerTest)
#include "move_picker_test.moc"
