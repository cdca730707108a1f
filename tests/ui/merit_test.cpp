#include "app/support/language.h"
#include "app/text/reason_words.h"
#include "app/ui/coach/move_retry.h"
#include "app/ui/game/hint_controller.h"
#include "app/ui/game/move_explainer.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

using namespace sowstone;
using namespace sowstone::test;

/// Whoever praises a quiet move says why.
class MeritTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;
    static constexpr const char* quiet = "2-0-0-2-0-0-0-0-0-0-1-1-27-15-S";
    static constexpr const char* reason = "With the next best move, Bo captures more: 3 in all, instead of 0.";

    static void open(GameController& board, const QString& moves, const QString& south = "Ada")
    {
        board.board()->setProperty("pace", 0);
        board.open({.game = gameOf("kalah", quiet, moves), .south = playerOf(south), .north = playerOf("Bo")});
    }

    UserFolders m_folders;

private slots:
    void initTestCase() { useLanguage("en"); }

    void aHintShowsItsBulbBeforeItsReason()
    {
        GameController board;
        open(board, {});
        HintController hint;
        hint.setGame(&board);
        QStringList said;
        connect(&hint, &HintController::changed, this, [&] { said << hint.reason(); });
        hint.ask();
        QTRY_VERIFY_WITH_TIMEOUT(!hint.isThinking(), patience);
        said.removeAll(QString());
        said.removeDuplicates();
        const QString bulb = "Play the pit with the bulb.";
        QCOMPARE(said, QStringList({bulb, bulb + ' ' + reason}));
    }

    void aReviewAndAnotherTryGiveTheSameReason()
    {
        GameController board;
        open(board, "A");
        GameReview review;
        review.start(&board);
        QTRY_VERIFY_WITH_TIMEOUT(review.isComplete(), patience);
        QTRY_COMPARE_WITH_TIMEOUT(review.judgement(), QString("Ada found a best move. ") + reason, patience);
        QTRY_COMPARE_WITH_TIMEOUT(review.moments()->at(0).detail, reason, patience);

        MoveRetry retry;
        retry.begin(&review);
        retry.game()->play(pitOf('A').id());
        QTRY_COMPARE_WITH_TIMEOUT(retry.remark(), QString("Yes, that is a best move! ") + reason, patience);
    }

    void soDoesTheComputer()
    {
        GameController board;
        open(board, "A", "cpu:3");
        MoveExplainer explainer;
        explainer.setGame(&board);
        explainer.ask();
        QTRY_VERIFY_WITH_TIMEOUT(!explainer.sentence().isEmpty(), patience);
        QVERIFY2(explainer.sentence().contains("the next best move"), qPrintable(explainer.sentence()));
    }

    void theWordsTellWhichMoveWasCompared()
    {
        const auto words = [](Explanation::Kind kind, bool isAllowed, bool isOverNextBest) {
            return ReasonWords::advantage(
                {{.kind = kind, .isAllowed = isAllowed, .betterLine = {pitOf('A')}}, isOverNextBest},
                {playerOf("Ada"), playerOf("Bo")}, rulesOf("toguz"));
        };
        using enum Explanation::Kind;
        QCOMPARE(words(Claim, true, true), "With the next best move, Bo makes a tuzdyk.");
        QCOMPARE(words(Claim, true, false), "With a weaker move, Bo makes a tuzdyk.");
        QCOMPARE(words(Claim, false, false), "This move means that Ada makes a tuzdyk.");
        QCOMPARE(words(Reserve, false, true),
                 "Compared with the next best move, Ada has more moves in reserve.");
        QCOMPARE(words(Reserve, false, false), "Compared with a weaker move, Ada has more moves in reserve.");
        QCOMPARE(words(None, false, true), "");
    }
};

SOWSTONE_SUITE(merit, MeritTest)
#include "merit_test.moc"
