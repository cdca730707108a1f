#include "app/library/tournament_store.h"
#include "app/records/game_file.h"
#include "app/support/language.h"
#include "app/ui/coach/study.h"
#include "app/ui/game/commentary.h"
#include "app/ui/game/game_ending.h"
#include "app/ui/game/hint_controller.h"
#include "app/ui/game/move_list_model.h"
#include "app/ui/game/plate_text.h"
#include "app/ui/game/scoreline.h"
#include "engine/search/levels.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace sowstone;
using namespace sowstone::test;

class GameControllerTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    /// A controller with its own library, and without animations.
    struct Table {
        Table()
        {
            game.setProperty("library", QVariant::fromValue(&owner));
            game.setSaver(&saver);
            game.board()->setProperty("pace", 0);
            game.setSeed(1);
            words.setGame(&game);
        }

        void open(const QString& rules, const QString& position, const QString& north = "Bo")
        {
            game.open(
                {.game = gameOf(rules, position), .south = {.name = "Ada"}, .north = *Player::parse(north)});
        }

        void play(std::string_view letters)
        {
            for (const char letter : letters) {
                game.play(pitOf(letter).id());
                saver.flush();
            }
        }

        UserFolders folders;
        TestLibrary library;
        Library owner;
        GameSaver saver{owner};
        GameController game;
        Commentary words;
    };

private slots:
    void initTestCase() { useLanguage("en"); }

    void eachMoveIsSavedBeforeItIsAnimated()
    {
        Table table;
        table.open("kalah", {});
        std::size_t storedMoves = 0;
        connect(
            table.game.board(), &BoardModel::animatingChanged, this,
            [&] { storedMoves = table.library.unfinished().value(0).game.ply(); }, Qt::SingleShotConnection);
        table.play("C");
        QCOMPARE(storedMoves, 1U);
    }

    void aHintCanBeReadWhileItsPositionIsLeaving()
    {
        Table table;
        table.open("kalah:pits=3,stones=1", {});
        HintController hint;
        hint.setGame(&table.game);
        hint.ask();
        QTRY_VERIFY_WITH_TIMEOUT(!hint.reason().isEmpty(), 60'000);
        const QString reason = hint.reason();
        QString meanwhile;
        connect(&table.game, &GameController::moved, this, [&] { meanwhile = hint.reason(); });
        table.play("A");
        QCOMPARE(meanwhile, reason);
        QCOMPARE(hint.reason(), "");
    }

    void aHintsBulbStaysPutForAChildAndMovesOnlyWithAWord_data()
    {
        QTest::addColumn<bool>("coached");
        QTest::newRow("coached") << true;
        QTest::newRow("standard") << false;
    }

    void aHintsBulbStaysPutForAChildAndMovesOnlyWithAWord()
    {
        QFETCH(const bool, coached);
        Table table;
        table.game.open({.game = gameOf("kalah", "0-0-2-7-7-6-4-0-5-5-5-5-2-0-S"),
                         .south = {.name = "Ada"},
                         .north = *Player::parse("cpu:1"),
                         .kind = coached ? GameKind::Coached : GameKind::Standard});
        HintController hint;
        hint.setGame(&table.game);
        QSet<int> cells;
        connect(&hint, &HintController::changed, this, [&] { cells << hint.cell(); });
        hint.ask();
        QTRY_VERIFY_WITH_TIMEOUT(!hint.isThinking() || cells.size() > 2, patience);
        cells.remove(-1);
        QCOMPARE(cells.size(), coached ? 1 : 2);
        QCOMPARE(hint.reason().startsWith("I have found a better move."), !coached);
    }

    void aHintForetellsAWinButNoLoss_data()
    {
        QTest::addColumn<QString>("stores");
        QTest::addColumn<bool>("foretells");
        QTest::newRow("ahead") << "16-0" << true;
        QTest::newRow("behind") << "0-16" << false;
    }

    void aHintForetellsAWinButNoLoss()
    {
        QFETCH(const QString, stores);
        QFETCH(const bool, foretells);
        Table table;
        table.game.open({.game = gameOf("kalah:stones=6", "5-5-5-5-4-4-5-5-5-5-4-4-" + stores + "-S"),
                         .south = {.name = "Ada"},
                         .north = *Player::parse("cpu:1")});
        HintController hint;
        hint.setGame(&table.game);
        hint.ask();
        QTRY_VERIFY_WITH_TIMEOUT(hint.cell() >= 0, patience);
        QCOMPARE(hint.verdict().contains("on course to win"), foretells);
    }

    void aResumedGameHasItsUndoHistory()
    {
        Table table;
        table.open("kalah", {});
        table.play("CFa");
        table.game.waiveRating();
        table.game.undo();
        const qint64 id = table.game.gameId();
        table.open("ayo", {});
        table.play("A");
        table.game.resume(id);
        settle(table.owner);
        QCOMPARE(table.game.ply(), 2);
        table.game.redo();
        table.saver.flush();
        QCOMPARE(table.game.position(), after("kalah", {}, "CFa"));
        QCOMPARE(table.library.unfinished(9).size(), 2);
    }

    void undoAgainstTheComputerGoesBackToThePersonsTurn()
    {
        Table table;
        table.open("kalah", {}, "cpu:random");
        table.play("A");
        QTRY_VERIFY_WITH_TIMEOUT(table.game.personToMove(), patience);
        const QString reached = table.game.position();
        table.game.undo();
        QCOMPARE(table.game.ply(), 0);
        table.game.redo();
        QCOMPARE(table.game.position(), reached);
    }

    void noStaleMoveArrives_data()
    {
        QTest::addColumn<QString>("interruption");
        QTest::addColumn<QString>("cpu");
        for (const char* interruption : {"undo", "restart"}) {
            QTest::addRow("%s, move chosen", interruption) << interruption << "cpu:random";
            QTest::addRow("%s, still thinking", interruption) << interruption << "cpu:depth=64";
        }
    }

    void noStaleMoveArrives()
    {
        QFETCH(QString, interruption);
        QFETCH(QString, cpu);
        Table table;
        table.open("toguz", {}, cpu);
        table.play("A");
        PlateText north;
        north.setGame(&table.game);
        QCOMPARE(north.state(), "thinking…");
        QTest::qSleep(30); // a quick answer is now waiting in the event queue
        QVERIFY(QMetaObject::invokeMethod(&table.game, qPrintable(interruption)));
        QSignalSpy moved(&table.game, &GameController::moved);
        QVERIFY(!moved.wait(250));
        QCOMPARE(table.game.ply(), 0);
    }

    void theComputerWaitsWhilePausedOrWhileThePastIsShown()
    {
        Table table;
        table.open("kalah", {}, "cpu:random");
        table.game.setPaused(true);
        table.play("A");
        QSignalSpy moved(&table.game, &GameController::moved);
        QVERIFY(!moved.wait(100));
        table.game.showMove(0);
        table.game.setPaused(false);
        QVERIFY(!moved.wait(100));
        table.game.showLatest();
        QVERIFY(moved.wait(patience));
    }

    void aPersonCannotMoveForTheComputer()
    {
        Table table;
        table.open("kalah", {}, "cpu:depth=64");
        table.play("Aa");
        QCOMPARE(table.game.ply(), 1);
        QCOMPARE(table.words.prompt(), "Wait for Computer to move.");
    }

    void playingFromAnEarlierMoveNeedsConsentInARatedGame()
    {
        Table table;
        table.open("kalah", {});
        table.play("CF");
        table.game.showMove(0);
        QSignalSpy asked(&table.game, &GameController::consentNeeded);
        table.play("A");
        QCOMPARE(asked.count(), 1);
        QCOMPARE(toString(table.game.game().line()), "CF");
    }

    void helpKeepsEvenAnUnratedGameOutOfTheTotals()
    {
        Table table;
        table.open("kalah", {}, "cpu:random");
        table.play("C");
        QVERIFY(table.game.session().stored().counts());
        table.game.waiveRating();
        table.saver.flush();
        QVERIFY(!table.library.load(table.game.gameId())->counts());
    }

    void undoAfterTheEndStartsANewUnratedGame()
    {
        Table table;
        table.open("kalah:pits=1,stones=2", {});
        table.play("A");
        const qint64 recorded = table.game.gameId();
        table.game.undo();
        table.play("A");
        QVERIFY(table.game.gameId() != recorded);
        const QList<GameSummary> all = table.library.games();
        QCOMPARE(all.size(), 2);
        QCOMPARE(std::ranges::count(all, true, &GameSummary::rated), 1);
    }

    void thePositionIsSaidToChangeOnlyWhenItDoes()
    {
        Table table;
        table.open("kalah", {});
        const QSignalSpy position(&table.game, &GameController::positionChanged);
        table.play("CF");
        table.game.pointAt(pitOf('a').id());
        table.game.waiveRating();
        QCOMPARE(position.size(), 2);
    }

    void aComputerShowsTheRatingThatItPlaysAt()
    {
        Table table;
        const auto [least, most] = Ladder::of(rulesOf("omweso")).range();
        for (const auto& [asked, given] : {std::pair(1, least), {1234, 1234}, {6000, most}}) {
            QCOMPARE(table.game.start("omweso", "Ada", QString("cpu:rating=%1").arg(asked), true), "");
            QCOMPARE(table.game.subject().north.cpu.value().strength, given);
        }
    }

    void aGameIsTakenUpAsTheKindThatItWasBegunAs_data()
    {
        QTest::addColumn<GameSetup::Kind>("kind");
        QTest::addColumn<QString>("name");
        QTest::newRow("standard") << GameSetup::Standard << "rated";
        QTest::newRow("coached") << GameSetup::Coached << "with the coach";
        QTest::newRow("family") << GameSetup::Family << "family game";
    }

    void aGameIsTakenUpAsTheKindThatItWasBegunAs()
    {
        QFETCH(GameSetup::Kind, kind);
        QFETCH(QString, name);
        Table table;
        GameSetup setup;
        std::tie(setup.rules, setup.south, setup.north, setup.kind) = std::tuple("kalah", "Ada", "cpu:1", kind);
        QCOMPARE(table.game.begin(&setup), "");
        table.play("C");
        const qint64 id = table.game.gameId();
        table.game.close();
        table.game.resume(id);
        settle(table.owner);
        QCOMPARE(table.game.kindName(), name);
        QCOMPARE(table.game.subject().policy().coaches, kind != GameSetup::Standard);
        table.game.restart();
        QCOMPARE(table.game.kindName(), name);
    }

    void aTournamentGameStaysOneAndAllowsNoSecondTry()
    {
        Table table;
        Tournament cup{.name = "Cup",
                       .rules = "kalah",
                       .entrants = {{{.name = "Ada"}}, {{.name = "Bo"}}, {{.name = "Cy"}}, {{.name = "Di"}}}};
        QVERIFY(cup.begin());
        const QUuid uid = TournamentStore(table.library).add(cup);
        const qint64 id = TournamentStore(table.library).gameOf(uid, 0, 0).value();
        table.game.resume(id);
        settle(table.owner);
        table.play("CF");
        QCOMPARE(table.game.tournament(), uid.toString());
        QCOMPARE(table.game.helpRefusal(), "The coach is off during a tournament game.");

        GameEnding ending;
        ending.setGame(&table.game);
        for (const bool finished : {false, true}) {
            if (finished) {
                table.game.resign();
                table.saver.flush();
            }
            table.game.restart();
            ending.rematch();
            table.game.playOn();
            table.game.waiveRating();
            table.game.undo();
            table.play("A");
            QCOMPARE(toString(table.game.game().line()), "CF");
            QVERIFY(table.game.gameId() == id && !table.library.load(id)->assisted);
        }
        QCOMPARE(table.game.helpRefusal(), "");

        TournamentStore(table.library).remove(uid);
        QVERIFY(table.library.load(id)->policy().allowsRestart && table.library.load(id)->tournament.isNull());
    }

    void aRematchFollowsARenaming()
    {
        Table table;
        table.open("kalah:pits=1,stones=2", {});
        table.play("A");
        emit table.owner.personRenamed("ada", "Ida");
        table.game.restart();
        QCOMPARE(table.game.south(), "Ida");
    }

    void aPitChosenWhileTheLastMoveIsBeingSavedIsNotLost()
    {
        Table table;
        table.open("kalah", {});
        table.game.playNumber(1);
        QVERIFY(table.game.isSaving() && table.game.ply() == 0);
        table.game.playNumber(2);
        QTRY_COMPARE_WITH_TIMEOUT(movesOf(table.game.game()).toStdString(), "Ab", patience);
    }

    void aClockStandsWhileTheOthersMoveIsAnimated()
    {
        Table table;
        table.game.board()->setProperty("pace", 100);
        table.game.open(
            {.south = {.name = "Ada"}, .north = {.name = "Bo"}, .clock = ClockState{*parseTimeControl("5")}});
        QVERIFY(table.game.session().runningClock());
        table.play("A");
        QVERIFY(table.game.board()->isAnimating() && !table.game.session().runningClock());
        table.game.board()->finishAnimation();
        QVERIFY(table.game.session().runningClock());
    }

    void aResignedRecordOpensAsFinishedAndCanBePlayedOn()
    {
        Table table;
        const QString text = R"([South "Ada"] [North "Bo"] [Event "Cup"] 1. F {good} f North resigns)";
        Study study;
        study.open({*GameFile::fromText(text)->at(0).stored});
        QCOMPARE(study.ending(), "Bo resigned. Game over: Ada wins.");
        QCOMPARE(table.game.playOnFrom(study.game(), "Cy", "Di"), "");
        table.play("A");
        const StoredGame stored = table.library.unfinished().value(0);
        QVERIFY(!stored.counts() && !stored.imported);
        const QString record = recordText(stored);
        QVERIFY2(!record.contains("Cup") && !record.contains("Ada") && record.contains("[Result \"*\"]") &&
                     record.contains("F { good } f { North resigns }"),
                 qPrintable(record));
    }

    void aPassIsSaid()
    {
        Table table;
        table.open("congkak:pits=3", "1-0-2-0-0-0-0-0-S");
        table.play("A");
        QCOMPARE(table.words.narration(), "Ada played A. Bo cannot move, and passes.");
    }

    void aDutyToFeedIsSaid()
    {
        Table table;
        table.open("oware", "1-0-0-0-0-1-0-0-0-0-0-0-9-9-S");
        QCOMPARE(table.words.prompt(), "Ada must feed Bo, whose row is empty.");
    }

    void aGrandSlamIsStillSaidAfterTheComputerHasAnswered()
    {
        Table table;
        table.open("oware", "1-0-0-0-0-1-1-0-0-0-0-0-22-23-S", "cpu:1");
        table.play("F");
        QTRY_VERIFY_WITH_TIMEOUT(table.game.personToMove(), patience);
        QCOMPARE(table.words.narration(),
                 "Grand slam: Ada would have taken every seed, and so captures nothing. Pip played a.");
    }

    void anEndByRepetitionIsSaid()
    {
        Table table;
        table.open("oware", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S");
        table.play("FfAaBbCcDdEe");
        Scoreline score;
        score.setGame(&table.game);
        QCOMPARE(score.headline(), "It's a draw!");
        QVERIFY(score.reason().contains("repeated"));
    }

    void theMoveListFollowsMovesAndTakeBacks()
    {
        Table table;
        MoveListModel moves;
        const QAbstractItemModelTester tester(&moves);
        moves.setGame(&table.game);
        table.open("toguz", {});
        table.play("Gc");
        QCOMPARE(moves.index(0).data(MoveListModel::LetterRole), "76");
        table.open("kalah", {});
        table.play("CFa");
        QCOMPARE(moves.rowCount(), 3);
        QCOMPARE(moves.index(0).data(MoveListModel::GainRole), 1);
        table.game.waiveRating();
        table.game.showMove(1);
        table.play("A");
        QCOMPARE(moves.rowCount(), 2);
        QCOMPARE(moves.index(1).data(MoveListModel::LetterRole), "A");
    }
};

SOWSTONE_SUITE(game_controller, GameControllerTest)
#include "game_controller_test.moc"
