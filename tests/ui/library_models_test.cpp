#include "app/library/importer.h"
#include "app/support/language.h"
#include "app/ui/library/game_file_list.h"
#include "app/ui/library/game_list.h"
#include "app/ui/library/leaderboard_table.h"
#include "app/ui/library/player_page.h"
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
    std::optional<Library> m_library;

private slots:
    void init()
    {
        useLanguage("en");
        m_folder.emplace();
        m_library.emplace(path("library.sqlite"));
    }

    void sortingIsStableAndTurnsRound()
    {
        LeaderboardTable table;
        const QAbstractItemModelTester tester(table.rows());
        table.setLibrary(&*m_library);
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
        QVERIFY(column(table.rows(), "rating").endsWith("?|–"));
    }

    void eachCountSortsByItsOwnColumn()
    {
        fillLibrary(path("library.sqlite"), 300, 12);
        LeaderboardTable table;
        table.setLibrary(&*m_library);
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
        table.setLibrary(&*m_library);
        QCOMPARE(table.rules(), "kalah");
        play("Ada", "Bo", SouthWon, "oware");
        QCOMPARE(table.rules(), "oware");
        table.setRules("ayo");
        QCOMPARE(column(table.rulesChoices(), "title"), "Oware|Ayo");
        QCOMPARE(table.rows()->rowCount(), 0);
    }

    void theTableIsExportedAsItIsSorted()
    {
        play("=Zoë", "Ada", NorthWon);
        LeaderboardTable table;
        table.setLibrary(&*m_library);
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
        page.setLibrary(&*m_library);
        QCOMPARE(column(page.figures(), "figure"), "1662?|1|1|0|0|27|1");
        QVERIFY(page.history().isEmpty() && page.trend().isEmpty());

        QVERIFY(page.rename("bo").contains("already"));
        QCOMPARE(page.rename(" Ada  L "), "");
        QCOMPARE(column(page.games(), "south"), "Ada L");
        QCOMPARE(column(page.others(), "value"), "Bo|Cy");
        QCOMPARE(page.mergeInto("Cy"), "");
        QCOMPARE(page.name(), "Cy");
        QCOMPARE(column(page.opponents(), "name"), "Bo|Random moves");
        QCOMPARE(column(page.games(), "status"), "Unrated|");

        QVERIFY(Leaderboard(*m_library).remove("Bo"));
        QCOMPARE(column(page.games(), "north"), "Random moves|Unnamed");
    }

    void aRatingIsChartedOnceItHasSettled()
    {
        for (int game = 0; game < 14; ++game) {
            play("Ada", "cpu:3", Draw);
        }
        PlayerPage page;
        page.setName("Ada");
        page.setLibrary(&*m_library);
        QCOMPARE(page.history().size(), 14);
        QVERIFY(page.trend().startsWith("1500 after 14 rated games"));
    }

    void aLongListComesAPageAtATime()
    {
        fillLibrary(path("library.sqlite"), 250);
        GameList list;
        list.setLibrary(&*m_library);
        QCOMPARE(list.rows()->rowCount(), 100);
        const QAbstractItemModelTester tester(list.rows());
        while (list.rows()->canFetchMore({})) {
            list.rows()->fetchMore({});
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
        list.setLibrary(&*m_library);
        play("Ada", "Bo", Draw);
        StoredGame going;
        QVERIFY(m_library->save(going));
        QCOMPARE(column(list.rows(), "removable"), "true|false");
        GameCriteria criteria;
        list.setCriteria(&criteria);
        criteria.setProperty("unfinishedOnly", true);
        QCOMPARE(column(list.rows(), "status"), "Unfinished");
        QVERIFY(list.discard(1) != "");
        QCOMPARE(list.discard(going.id), "");
        QCOMPARE(list.rows()->rowCount(), 0);
    }

    void anImportedGameIsListedWithItsResultAndItsDayOfPlay()
    {
        Importer(*m_library)
            .add(*GameFile::fromText("[Date \"2024.03.09\"] 1. F f 2. B e 3. B c 4. D a+2 1-0 {time}\n"
                                     "[Date \"2023.??.??\"] 1. F f 26-22\n[Event \"x\"] 1. A *"));
        GameList list;
        list.setLibrary(&*m_library);
        QCOMPARE(column(list.rows(), "score"), "|26 – 22|1 – 0");
        QCOMPARE(column(list.rows(), "southWon"), "false|true|true");
        QCOMPARE(column(list.rows(), "details"),
                 "Oware · 1 move · x|Oware · 2 moves · 2023|Oware · 8 moves · 9 Mar 2024");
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
        QCOMPARE(recordText(*list.at(0).stored).count('x'), 2 * huge.size());
    }

    void aFileListsItsGamesGoodAndBad()
    {
        writeFile(path("club.ogn"), "[South \"Ada\"] [Event \"Final\"] F f 0-1\n[Variant \"go\"] A *\nF F");
        GameFileList list;
        const QAbstractItemModelTester tester(list.rows());
        QSignalSpy troubles(&list, &GameFileList::troubled);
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
        const QSignalSpy changes(&*m_library, &Library::changed);
        list.importInto(&*m_library);
        QTRY_VERIFY(!list.isImporting());
        QVERIFY(list.imported().contains("could not be opened"));
        QCOMPARE(m_library->games().size(), 2);
        QCOMPARE(changes.size(), 1);
    }

    void aLaterFileOvertakesAnEarlierOneButNotItsImport()
    {
        GameFileList list;
        QSignalSpy openings(&list, &GameFileList::opened);
        list.paste("A a *", "oware");
        list.paste(QString("F f *\n").repeated(3000), "oware");
        QVERIFY(list.isReading() && list.count() == 0);
        QVERIFY(openings.wait(30'000));
        QCOMPARE(list.count(), 3000);

        list.importInto(&*m_library);
        list.paste("B b *", "oware");
        QTRY_VERIFY_WITH_TIMEOUT(!list.isImporting() && !list.isReading(), 30'000);
        QCOMPARE(openings.size(), 2);
        QCOMPARE(list.imported(), "");
        QCOMPARE(m_library->games().size(), 3000);
    }

    void aLibraryThatCannotBeWrittenEndsAnImportWithTheReason()
    {
        writeFile(path("file"), "");
        Library unreachable(path("file/library.sqlite"));
        GameFileList list;
        QSignalSpy troubles(&list, &GameFileList::troubled);
        list.paste("F f *", "oware");
        QTRY_VERIFY(!list.isReading());
        list.importInto(&unreachable);
        QVERIFY(troubles.wait());
        QVERIFY(troubles.at(0).at(0).toString().contains("cannot be saved"));
        QVERIFY(!list.isImporting());
    }
};

SOWSTONE_SUITE(library_models, LibraryModelsTest)
#include "library_models_test.moc"
