#include "app/ui/coach/analysis.h"
#include "app/ui/coach/game_review.h"
#include "app/ui/game/hint_controller.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QSignalSpy>

using namespace sowstone;
using namespace sowstone::test;

/// Nothing that says it is thinking goes on saying so after its search has thrown.
class SearchFailureTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static StoredGame againstAda(const Game& game, const QString& north = "Bo")
    {
        return {.game = game, .south = playerOf("Ada"), .north = playerOf(north)};
    }

    UserFolders m_folders;

private slots:
    void theBoardSaysThatTheComputerFailed()
    {
        GameController board;
        board.open(againstAda(unsearchableGame(), "cpu:8"));
        QTRY_VERIFY_WITH_TIMEOUT(board.failure().startsWith("The computer could not choose a move."), patience);
    }

    void aHintSaysSoAndCanBeAskedForAgain()
    {
        GameController board;
        HintController hint;
        hint.setGame(&board);
        board.open(againstAda(unsearchableGame()));
        QSignalSpy failed(&hint, &HintController::failed);
        for (int tries = 0; tries < 2; ++tries) {
            hint.ask();
            QVERIFY(hint.isThinking() && failed.wait(patience));
            QVERIFY(!hint.isThinking());
        }
    }

    void theAnalysisSaysSoInPlaceOfItsVerdict()
    {
        Study study;
        Analysis analysis;
        analysis.setStudy(&study);
        study.open({againstAda(unsearchableGame())});
        analysis.setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(!analysis.isThinking(), patience);
        QCOMPARE(analysis.verdict(), "The analysis has stopped. Something went wrong in Sowstone.");
        study.open({});
        QVERIFY(analysis.isThinking() && !analysis.verdict().contains("stopped"));
    }

    void aReviewEnds_data()
    {
        QTest::addColumn<bool>("fails");
        QTest::newRow("with a sentence if it fails") << true;
        QTest::newRow("with a verdict on the set after one that was over at the start") << false;
    }

    void aReviewEnds()
    {
        QFETCH(bool, fails);
        Game game =
            fails ? unsearchableGame() : gameOf("mangala:sets=5", "0-0-0-0-0-0-1-0-0-0-0-1-0-0-S-r1S-m0:0");
        QVERIFY(game.play(game.legalMoves().front()));
        GameController board;
        board.open(againstAda(game));
        GameReview review;
        review.start(&board);
        QTRY_VERIFY_WITH_TIMEOUT(review.isComplete(), patience);
        QCOMPARE(review.accuracy().startsWith("The review could not be finished."), fails);
        QCOMPARE(review.judgement().isEmpty(), fails);
    }
};

SOWSTONE_SUITE(search_failure, SearchFailureTest)
#include "search_failure_test.moc"
