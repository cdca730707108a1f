#include "app/support/application.h"
#include "app/ui/board/game_controller.h"
#include "app/ui/common/game_learner.h"
#include "app/ui/setup/player_choice.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QSignalSpy>

using namespace sowstone;
using namespace sowstone::test;
using namespace std::chrono_literals;

class GameLearnerTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;
    static constexpr auto unknown = "kalah:pits=3,stones=3";

    std::optional<UserFolders> m_folders;

private slots:
    void init() { m_folders.emplace(); }

    void aGameIsUnratedUntilItsRulesAreLearned()
    {
        Settings settings;
        GameLearner learner(settings, nullptr);
        learner.setOptions({.time = 24h, .rounds = 3, .pairs = 10, .highestLevel = 4});
        PlayerChoice choice;
        choice.setRules(unknown);
        GameController game;
        QCOMPARE(game.start(unknown, "Ada", "cpu:3", true), "");
        QVERIFY(!choice.isMeasured() && !game.ratingAtStake());

        StoredGame begunBefore = game.subject();
        begunBefore.started = QDateTime::currentDateTime().addMSecs(-1);

        const QSignalSpy learned(&learner, &GameLearner::learned);
        learner.need(unknown);
        QCOMPARE(learner.rules(), unknown);
        QTRY_COMPARE_WITH_TIMEOUT(learned.size(), 1, patience);
        choice.readLadder();
        QVERIFY(learner.rules().isEmpty() && choice.isMeasured() && game.ratingAtStake());
        setLearnedFolder(learnedFolder());
        QVERIFY(!begunBefore.isRated());
        begunBefore.started = QDateTime::currentDateTime();
        QVERIFY(begunBefore.isRated());
    }

    void aLevelThatAGameDoesNotOfferStandsForTheNextBelow()
    {
        std::ignore = keepLearned(rulesOf(unknown),
                                  {{}, Ladder::parse("0:1200 16:1400 32:1500 48:1700 56:1600").value()});
        PlayerChoice choice;
        choice.setPlayer("cpu:5");
        choice.setRules(unknown);
        QCOMPARE(choice.player(), "cpu:4");
        OpponentLadder ladder;
        ladder.setProperty("rules", unknown);
        QCOMPARE(ladder.steps()->rowCount(), 7);
        QVERIFY(ladder.lacksLevels());
        ladder.setProperty("rules", "kalah");
        choice.setRules("kalah");
        QVERIFY(!ladder.lacksLevels());
        QCOMPARE(choice.player(), "cpu:5");
    }

    void aStopAndTheSettingHoldUntilThePlayerAsks()
    {
        Settings settings;
        GameLearner learner(settings, nullptr);
        learner.setOptions({.time = 24h});
        learner.need("kalah");
        QCOMPARE(learner.rules(), "");
        learner.need(unknown);
        learner.stop();
        learner.need(unknown);
        QCOMPARE(learner.rules(), "");
        learner.learn(unknown);
        QCOMPARE(learner.rules(), unknown);
        settings.setLearnsGames(false);
        learner.need("kalah:pits=4");
        QCOMPARE(learner.rules(), "");
    }

    void onlyAStrongOrMatchedComputerHasAGameLearned()
    {
        GameController game;
        const auto wants = [&game](const char* rules, const char* opponent) {
            const QSignalSpy wanted(&game, &GameController::learningWanted);
            return game.start(rules, "Ada", opponent, true).isEmpty() && !wanted.isEmpty();
        };
        QVERIFY(wants(unknown, "cpu:5") && wants(unknown, "cpu:rating=1200") &&
                wants("kalah:stones=5", "cpu:1"));
        QVERIFY(!wants(unknown, "cpu:4") && !wants(unknown, "Bo") && !wants(unknown, "cpu:depth=9"));
    }
};

SOWSTONE_SUITE(game_learner, GameLearnerTest)
#include "game_learner_test.moc"
