#include "app/library/people.h"
#include "app/support/language.h"
#include "app/ui/library/game_file_list.h"
#include "app/ui/library/game_list.h"
#include "app/ui/library/leaderboard_table.h"
#include "app/ui/library/player_page.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;
using enum GameResult;

class LibraryModelsTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    void play(const QString& south, const QString& north, GameResult result, const QString& rules = "kalah")
    {
        saveFinished(*m_library, south, north, result, rules);
        reread();
    }

    /// After a change by the other copy.
    void reread()
    {
        emit m_owner->changed();
        settle(*m_owner);
    }

    void attach(LibraryReader& reader)
    {
        reader.setLibrary(&*m_owner);
        settle(*m_owner);
    }

    /// The values of one role or one property of an entry, joined by `|`.
    static QString column(const QAbstractItemModel* model, const QByteArray& role)
    {
        QStringList values;
        for (int row = 0; row < model->rowCount(); ++row) {
            QVariant value = model->index(row, 0).data(model->roleNames().key(role, TypedList::entryRole));
            if (const QMetaObject* entry = value.metaType().metaObject()) {
                value = entry->property(entry->indexOfProperty(role)).readOnGadget(value.constData());
            }
            values << value.toString();
        }
        return values.join('|');
    }

    const UserFolders m_userFolders; // a renaming reaches learning.json
    std::optional<QTemporaryDir> m_folder;
    std::optional<TestLibrary> m_library;
    std::optional<Library> m_owner;

private slots:
    void init()
    {
        useLanguage("en");
        m_folder.emplace();
        m_library.emplace(path("library.sqlite"));
        m_owner.emplace(path("library.sqlite"));
    }

    void sortingIsStableAndTurnsRound()
    {
        LeaderboardTable table;
        const QAbstractItemModelTester tester(table.rows());
        attach(table);
        play("Cy", "ada", SouthWon);
        play("Cy", "Bo", SouthWon);
        play("Bo", "Di", SouthWon);
        play("Di", "Bo", SouthWon);
        play("Ed", "cpu:random", SouthWon);
        QCOMPARE(column(table.rows(), "rank"), "1|2|3|4|5");

        table.sortBy(LeaderboardTable::Name);
        QCOMPARE(column(table.rows(), "name"), "ada|Bo|Cy|Di|Ed");
        table.sortBy(LeaderboardTable::Wins);
        QCOMPARE(column(table.rows(), "name"), "Cy|Bo|Di|Ed|ada");
        table.sortBy(LeaderboardTable::Wins);
        QCOMPARE(column(table.rows(), "name"), "ada|Bo|Di|Ed|Cy");
        table.sortBy(LeaderboardTable::Rating);
        QCOMPARE(column(table.rows(), "rank"), "1|2|3|4|5");
        QVERIFY(column(table.rows(), "rating").contains(QRegularExpression("≈[0-9]+[|]–$")));
    }

    void eachCountSortsByItsOwnColumn()
    {
        fillLibrary(path("library.sqlite"), 300, 12);
        LeaderboardTable table;
        attach(table);
        for (int sorted = LeaderboardTable::Games;
             const char* role : {"games", "wins", "draws", "losses", "bestScore", "streak"}) {
            table.sortBy(static_cast<LeaderboardTable::Column>(sorted++));
            const QStringList values = column(table.rows(), role).split('|');
            QVERIFY2(values.front() != values.back(), role);
            QVERIFY2(std::ranges::is_sorted(values, std::greater(), [](const auto& n) { return n.toInt(); }),
                     role);
        }
    }

    void theMostPlayedRulesComeFirstUntilOthersAreChosen()
    {
        LeaderboardTable table;
        attach(table);
        QCOMPARE(table.rules(), "kalah");
        play("Ada", "Bo", SouthWon, "oware");
        QCOMPARE(table.rules(), "oware");
        table.setRules("ayo");
        settle(*m_owner);
        QCOMPARE(column(table.rulesChoices(), "title"), "Oware|Ayo");
        QCOMPARE(table.rows()->rowCount(), 0);
    }

    void theTableIsExportedAsItIsSorted()
    {
        play("=Zoë", "Ada", NorthWon);
        LeaderboardTable table;
        attach(table);
        table.sortBy(LeaderboardTable::Losses);
        QCOMPARE(table.exportTo(QUrl::fromLocalFile(path("a.csv")), LeaderboardTable::Csv), "");
        QVERIFY(contentsOf(path("a.csv")).startsWith("\uFEFFrank,name,"));
        QVERIFY(contentsOf(path("a.csv")).contains("streak\r\n2,'=Zoë,1338,"));
        QCOMPARE(table.exportTo(QUrl::fromLocalFile(path("a.txt")), LeaderboardTable::PlainText), "");
        QVERIFY(contentsOf(path("a.txt")).contains("\n   2  =Zoë    1338"));
        QVERIFY(table.exportTo(QUrl::fromLocalFile(path("no/a.csv")), LeaderboardTable::Csv)
                    .contains(QDir::toNativeSeparators("no/a.csv")));
    }

    void aPlayersPageFollowsARenamingAndAMerge()
    {
        play("Ada", "Bo", SouthWon);
        play("Cy", "cpu:random", Draw);
        PlayerPage page;
        const QAbstractItemModelTester tester(page.games());
        page.setName("Ada");
        attach(page);
        QCOMPARE(column(page.figures(), "figure"), "≈1662|1|1|27|1");
        QCOMPARE(column(page.totals(), "figure"), "1|0|0");
        QVERIFY(page.history().isEmpty() && page.trend().isEmpty());

        QVERIFY(People(*m_library).rename("Ada", " Ada L "));
        page.setName("Ada L");
        reread();
        QCOMPARE(column(page.games(), "south"), "Ada L");

        QVERIFY(People(*m_library).merge("Ada L", "Cy"));
        page.setName("Cy");
        reread();
        QCOMPARE(column(page.opponents(), "name"), "Bo|Random moves");
        QCOMPARE(column(page.games(), "status"), "Unrated|");

        QVERIFY(People(*m_library).remove("Bo"));
        reread();
        QCOMPARE(column(page.games(), "north"), "Random moves|Unnamed");
    }

    void aRatingIsChartedOnceItHasSettled()
    {
        for (int game = 0; game < 14; ++game) {
            play("Ada", "cpu:3", Draw);
        }
        PlayerPage page;
        page.setName("Ada");
        attach(page);
        QCOMPARE(page.history().size(), 14);
        QVERIFY(page.trend().startsWith("1500 after 14 rated games"));
    }

    void aLongListComesAPageAtATime()
    {
        fillLibrary(path("library.sqlite"), 250);
        GameList list;
        attach(list);
        QCOMPARE(list.rows()->rowCount(), 100);
        const QAbstractItemModelTester tester(list.rows());
        for (int page = 0; page < 3; ++page) {
            list.rows()->fetchMore({});
            settle(*m_owner);
        }
        const QStringList ids = column(list.rows(), "key").split('|');
        QCOMPARE(QSet(ids.begin(), ids.end()).size(), 250);
        QCOMPARE(ids.size(), 250);
        QCOMPARE(ids.front(), "250");
    }

    void onlyUnfinishedGamesCanBeDiscarded()
    {
        GameList list;
        const QAbstractItemModelTester tester(list.rows());
        attach(list);
        play("Ada", "Bo", Draw);
        StoredGame going;
        QVERIFY(m_library->save(going));
        reread();
        QCOMPARE(column(list.rows(), "removable"), "true|false");
        GameCriteria criteria;
        list.setCriteria(&criteria);
        criteria.setProperty("unfinishedOnly", true);
        settle(*m_owner);
        QCOMPARE(column(list.rows(), "status"), "Unfinished");
        const QSignalSpy refusals(&list, &GameList::failed);
        list.discard(1);
        list.discard(going.id);
        settle(*m_owner);
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(list.rows()->rowCount(), 0);
    }

    void anUnfinishedMatchIsNotListedWithTheStoresOfOneSet()
    {
        for (const char* rules : {"mangala", "mangala:sets=5"}) {
            StoredGame going{.game = gameOf(rules, {}, "F"), .south = {.name = "Ada"}, .north = {.name = "Bo"}};
            QVERIFY(m_library->save(going));
        }
        GameList list;
        attach(list);
        QCOMPARE(column(list.rows(), "score"), "|1 – 0");
    }

    void aResignationIsListedInWordsAndNotAsOneStoneToNone()
    {
        StoredGame given{.game = gameOf("kalah", {}, "F"), .south = {.name = "Ada"}, .north = {.name = "Bo"}};
        given.declared = Outcome{.winner = Side::North, .reason = Outcome::Reason::Resignation};
        QVERIFY(m_library->save(given));
        GameList list;
        attach(list);
        QCOMPARE(column(list.rows(), "score"), "Bo wins");
    }

    void anImportedGameIsListedWithItsResultAndItsDayOfPlay()
    {
        m_library->import("[Date \"2024.03.09\"] 1. F f 2. B e 3. B c 4. D a+2 1-0 {time}\n"
                          "[Date \"2023.??.??\"] 1. F f 26-22\n[Event \"x\"] 1. A *");
        GameList list;
        attach(list);
        QCOMPARE(column(list.rows(), "score"), "|26 – 22|1 – 0");
        QCOMPARE(column(list.rows(), "southWon"), "false|true|true");
        QCOMPARE(column(list.rows(), "details"),
                 "Oware · 1 move · x|Oware · 1 move · 2023|Oware · 4 moves · 9 Mar 2024");
        QCOMPARE(column(list.rows(), "status"), "|Imported|On time\nImported");
    }

    void aHugeTagIsCutShortInAListAndKeptWhole()
    {
        const QString huge(1'000'000, 'x');
        GameFileList list;
        list.paste(
            QString(R"([Event "%1"] [Date "%1"] F * [South "cpu:%1"] A * [Variant "%1"] A * [Round "4"] F %1)")
                .arg(huge),
            "oware");
        QTRY_VERIFY_WITH_TIMEOUT(!list.isReading(), 60'000);
        QCOMPARE(list.count(), 4);
        QVERIFY(column(list.rows(), "details").size() + column(list.rows(), "problem").size() < 1500);
        const QSignalSpy chosen(&list, &GameFileList::gameChosen);
        list.choose(0);
        QCOMPARE(recordText(chosen.at(0).at(0).value<GameSnapshot>().stored).count('x'), 2 * huge.size());
    }

    void aFileListsItsGamesGoodAndBad()
    {
        writeFile(path("club.ogn"), "[South \"Ada\"] [Event \"Final\"] F f 0-1\n[Variant \"go\"] A *\nF F");
        GameFileList list;
        const QAbstractItemModelTester tester(list.rows());
        QSignalSpy troubles(&list, &GameFileList::failed);
        list.open(QUrl::fromLocalFile(path("club.ogn")));
        QVERIFY(QSignalSpy(&list, &GameFileList::opened).wait());
        list.paste("no game", "kalah");
        QVERIFY(troubles.wait());
        list.open(QUrl("memo:club.ogn"));
        QVERIFY(troubles.at(1).at(0).toString().contains("not a file"));

        QCOMPARE(list.name(), "club.ogn");
        QCOMPARE(column(list.rows(), "south"), "Ada|Cannot be opened|Unnamed");
        QCOMPARE(column(list.rows(), "northWon"), "true|false|false");
        QVERIFY(column(list.rows(), "details").contains(" · Final|"));
        QVERIFY(column(list.rows(), "problem").contains("|Game 3, line 3"));
        FileImport& adding = *list.adding();
        adding.add(&*m_owner);
        settle(*m_owner);
        QVERIFY(adding.report().contains("doubtful: 1") && adding.report().contains("could not be opened"));
        list.setOnlyDoubtful(true);
        QCOMPARE(column(list.rows(), "key"), "2");
        QCOMPARE(m_library->games().size(), 1);

        adding.add(&*m_owner, true);
        settle(*m_owner);
        QCOMPARE(column(list.rows(), "key"), "0|1|2");
        QCOMPARE(adding.report(), "Added 2 games to your games. 1 game could not be opened. Collection: club.");
        QCOMPARE(gamesOfLastImport(*m_library).size(), 2);
        QCOMPARE(m_library->games().size(), 2);
        adding.undo(&*m_owner);
        settle(*m_owner);
        QVERIFY(m_library->games().isEmpty() && !adding.canUndo());
    }

    void aFileThatIsNotUnicodeIsShownInEachEncodingBeforeItIsStored()
    {
        GameFileList list;
        list.open(QUrl::fromLocalFile(dataFile("faults/windows-1251-short.ogn")));
        QTRY_VERIFY_WITH_TIMEOUT(!list.isReading(), 60'000);
        QVERIFY(!list.encoding().isEmpty() &&
                column(list.encodings(), "title").contains("(Windows-1251) · Ян"));
        for (const auto& [encoding, south] :
             {std::pair("windows-1252", "ßí"), std::pair("windows-1251", "Ян")}) {
            list.readAs(encoding);
            QTRY_VERIFY_WITH_TIMEOUT(!list.isReading(), 60'000);
            QCOMPARE(column(list.rows(), "south"), south);
            if (!list.adding()->isDone()) {
                list.adding()->add(&*m_owner);
            }
            settle(*m_owner);
            QCOMPARE(m_library->games().size(), 1);
            QCOMPARE(m_library->games().front().south.name, south);
        }
    }

    void aListKeepsWhatItShowsWhileTheLibraryIsLocked()
    {
        play("Ada", "Bo", Draw);
        QTest::failOnWarning(QRegularExpression(".*"));
        GameList list;
        attach(list);
        QCOMPARE(list.commonestRules(), "");
        Sql& lock = *m_library;
        lock.runScript("BEGIN EXCLUSIVE");
        LeaderboardTable table;
        table.setLibrary(&*m_owner);
        emit m_owner->changed();
        QVERIFY(QSignalSpy(&*m_owner, &Library::message).wait(60'000));
        QVERIFY(list.count() == 1 && !table.isLoaded());
        lock.rollBack();
        settle(*m_owner);
        QCOMPARE(table.rows()->rowCount(), 2);
    }

    void aLaterFileOvertakesAnEarlierOneButNotItsImport()
    {
        GameFileList list;
        QSignalSpy openings(&list, &GameFileList::opened);
        list.paste("A a *", "oware");
        list.paste(QString("[Event \"x\"] F f *\n").repeated(3000), "oware");
        QVERIFY(list.isReading() && list.count() == 0);
        QVERIFY(openings.wait(30'000));
        QCOMPARE(list.count(), 3000);

        list.adding()->add(&*m_owner);
        list.paste("B b *", "oware");
        QTRY_VERIFY_WITH_TIMEOUT(!m_owner->isBusy() && !list.isReading(), 30'000);
        QCOMPARE(openings.size(), 2);
        QCOMPARE(list.adding()->report(), "");
        QCOMPARE(m_library->games().size(), 3000);
    }

    void aLibraryThatCannotBeWrittenEndsAnImportWithTheReason()
    {
        writeFile(path("file"), "");
        Library unreachable(path("file/library.sqlite"));
        GameFileList list;
        QSignalSpy troubles(&list, &GameFileList::failed);
        list.paste("F f *", "oware");
        QTRY_VERIFY(!list.isReading());
        list.adding()->add(&unreachable);
        settle(unreachable);
        QVERIFY(troubles.at(0).at(0).toString().contains("cannot be saved"));
        QVERIFY(!list.adding()->isRunning());
    }
};

SOWSTONE_SUITE(library_models, LibraryModelsTest)
#include "library_models_test.moc"
