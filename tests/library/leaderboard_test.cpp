#include "app/library/game_store.h"
#include "app/library/leaderboard.h"
#include "app/library/people.h"
#include "app/library/results.h"
#include "app/library/tallies.h"
#include "app/rating/standings_text.h"
#include "app/text/columns.h"
#include "engine/search/levels.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <array>

using namespace sowstone;
using namespace sowstone::test;
using enum GameResult;

class LeaderboardTest : public QObject {
    Q_OBJECT

    QString file() const { return m_folder->filePath("library.sqlite"); }
    People people() { return People(*m_library); }
    Tallies tallies() { return Tallies(*m_library); }
    Leaderboard board() { return Leaderboard(*m_library); }

    int play(const QString& south, const QString& north, GameResult result, const QString& rules = "kalah")
    {
        return saveFinished(*m_library, south, north, result, rules).game.position().store(Side::South);
    }

    Standing standingOf(const QString& name, const QString& rules = "kalah")
    {
        const QList<Standing> table = board().standings(rules);
        const auto found = std::ranges::find(table, name, &Standing::name);
        return found == table.end() ? Standing() : *found;
    }

    static QString wdl(const Tally& tally)
    {
        return QString("%1-%2-%3").arg(tally.wins).arg(tally.draws).arg(tally.losses);
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<TestLibrary> m_library;

private slots:
    void init()
    {
        m_folder.emplace();
        m_library.emplace(file());
    }

    void glickmansWorkedExampleComesOut()
    {
        const std::array<RatedGame, 3> games{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
        const Rating after = afterPeriod({.value = 1500, .deviation = 200, .volatility = 0.06}, games);
        // He rounds as he goes, which moves the last digit.
        QVERIFY(std::abs(after.value - 1464.06) < 0.01);
        QVERIFY(std::abs(after.deviation - 151.52) < 0.01);
        QVERIFY(std::abs(after.volatility - 0.05999) < 0.00001);
    }

    void aLongRunOfWinsAndThenUpsetsKeepsARatingFinite()
    {
        Rating rating;
        for (int game = 0; game < 100'000; ++game) {
            const RatedGame played{.opponent = {.value = 600, .deviation = 30},
                                   .score = game % 9999 ? 1.0 : 0.0};
            rating = afterPeriod(rating, std::span(&played, 1));
        }
        QVERIFY2(rating.value > 600 && rating.value < 4000, qPrintable(QString::number(rating.value)));
    }

    void bothPlayersAreRatedAgainstTheOthersRatingBeforeTheGame()
    {
        play("Ada", "Bo", NorthWon);
        QCOMPARE(qRound(standingOf("Bo").rating.value), 1662);
        QCOMPARE(qRound(standingOf("Ada").rating.value), 1338);
        QCOMPARE(standingOf("Bo").rank, 1);
        QCOMPARE(standingOf("Ada").rank, 2);
    }

    void theColumnsAddUp()
    {
        const int best = play("Ada", "Bo", SouthWon);
        for (const GameResult result : {NorthWon, SouthWon, Draw, SouthWon, SouthWon}) {
            play("Ada", "cpu:2", result);
        }
        const Standing ada = standingOf("Ada");
        QCOMPARE(wdl(ada.tally), "4-1-1");
        QCOMPARE(ada.streak, 2);
        QCOMPARE(ada.bestScore, best);

        const QList<HeadToHead> opponents = tallies().headToHead("Ada", "kalah");
        QCOMPARE(opponents.size(), 2);
        QCOMPARE(opponents[0].opponent, playerOf("cpu:2"));
        QCOMPARE(wdl(opponents[0].tally), "3-1-1");
        QCOMPARE(wdl(tallies().headToHead("Bo", "kalah").front().tally), "0-0-1");

        const QList<RatingPoint> history = board().ratingHistory("Ada", "kalah");
        QCOMPARE(history.size(), 6);
        QCOMPARE(history.back().rating, ada.rating.value);
    }

    void everyFinishedGameIsInOneTallyAndInTheScoreOfItsTwoPeople()
    {
        const auto playWithHelp = [this](const QString& south, const QString& north, GameResult result,
                                         const QString& rules) {
            StoredGame game = finishedGame(south, north, result, rules);
            game.assisted = true;
            return m_library->save(game);
        };
        const auto listed = [](const QList<HeadToHead>& rows) {
            QStringList lines;
            for (const auto& [name, opponent, tally] : rows) {
                lines << name + '/' + opponent.toString() + ' ' + wdl(tally);
            }
            return lines.join(", ");
        };
        QVERIFY(playWithHelp("Ada", "cpu:1", SouthWon, "kalah") &&
                playWithHelp("Ada", "Bo", NorthWon, "kalah"));
        QVERIFY(playWithHelp("Cy", "Ada", Draw, "kalah") && playWithHelp("Ada", "Bo", SouthWon, "oware"));
        play("Bo", "Ada", SouthWon);
        StoredGame givenUp{.south = playerOf("Ada"),
                           .north = playerOf("Bo"),
                           .declared = Outcome{.winner = Side::South, .reason = Outcome::Reason::Resignation}};
        QVERIFY(m_library->save(givenUp));
        QCOMPARE(m_library->import(R"([South "Ada"] [North "Bo"] 1. F f 2. B e 3. C 1-0)").added, 1);

        QCOMPARE(wdl(standingOf("Ada").tally), "0-0-1");
        QCOMPARE(listed(tallies().unrated("kalah")), "Ada/ 1-1-1, Bo/ 1-0-0, Cy/ 0-1-0");
        QCOMPARE(listed(tallies().rivalries()), "Bo/Ada 2-0-1, Ada/Cy 0-1-0");
        QCOMPARE(listed(tallies().headToHead("Ada", "kalah")), "Ada/Bo 0-0-2, Ada/Cy 0-1-0, Ada/cpu:1 1-0-0");
        QCOMPARE(tallies().rulesPlayed(), QStringList({"kalah", "oware"}));
        QCOMPARE(tallies().career("Ada").wins(), 2);
        QVERIFY(playWithHelp("Cy", "Bo", Draw, "oware"));
        QCOMPARE(tallies().rulesPlayed(), QStringList({"oware", "kalah"}));
    }

    void starsComeForAWinAWinWithoutHelpAndThreeOfThose()
    {
        const Cpu second{.strength = 2};
        const auto stars = [&] { return tallies().career("Ada").stars("kalah", second); };
        play("Ada", "cpu:2", NorthWon);
        play("Bo", "cpu:2", SouthWon);
        play("Ada", "cpu:2", SouthWon, "oware");
        QCOMPARE(stars(), 0);
        StoredGame helped = finishedGame("Ada", "cpu:2", SouthWon, "kalah");
        helped.assisted = true;
        QVERIFY(m_library->save(helped));
        QCOMPARE(stars(), 1);
        for (const int expected : {2, 2, 3}) {
            play("cpu:2", "Ada", NorthWon);
            QCOMPARE(stars(), expected);
        }
        // The matching computer is one opponent, whatever its rating, and stands for the level that it is as
        // good as.
        play("Ada", "cpu:rating=1100", SouthWon);
        const qint64 last = saveFinished(*m_library, "Ada", "cpu:rating=1510", SouthWon, "kalah").id;
        QCOMPARE(tallies().career("Ada").stars("kalah"), 5);
        QCOMPARE(tallies().career("Ada").highestBeaten("kalah"), 3);
        QCOMPARE(tallies().career("Ada", last).highestBeaten("kalah"), 2);
        QCOMPARE(tallies().career("Ada").games(), QStringList({"kalah", "oware"}));
    }

    void oneResultBetweenChildrenDoesNotBringAStrongComputer()
    {
        play("Bo", "Ada", SouthWon);
        QVERIFY(standingOf("Bo").rating.value > 1600);
        QCOMPARE(standingOf("Bo").evenOpponent().strength, 1200);
        QCOMPARE(standingOf("Ada").evenOpponent().strength, 1100);
        const Standing settled{.rating = {.value = 1904, .deviation = 80}};
        QCOMPARE(settled.evenOpponent().strength, 1900);
    }

    void eachRulesStringHasRatingsOfItsOwn()
    {
        play("Ada", "Bo", SouthWon);
        play("Ada", "Cy", NorthWon, "kalah:stones=3");
        play("Ada", "Cy", NorthWon, "kalah:stones=3");
        QCOMPARE(board().rulesPlayed(), QStringList({"kalah:stones=3", "kalah"}));
        QCOMPARE(tallies().rulesPlayed("Bo"), QStringList{"kalah"});
        QCOMPARE(standingOf("Ada").rank, 1);
        QCOMPARE(standingOf("Ada", "kalah:stones=3").rank, 2);
    }

    void anUnratedOpponentAddsToTheTallyAndHelpAddsNothing()
    {
        play("Ada", "cpu:random", SouthWon);
        play("Bo", "cpu:1", NorthWon);
        StoredGame helped = finishedGame("Ada", "Cy", SouthWon);
        helped.assisted = true;
        QVERIFY(m_library->save(helped));

        QCOMPARE(board().standings("kalah").size(), 2);
        QCOMPARE(wdl(standingOf("Ada").tally), "1-0-0");
        QCOMPARE(standingOf("Ada").rating.value, 1500);
        QCOMPARE(standingOf("Ada").rank, 2);
    }

    void aLevelKeepsTheRatingThatItHadAtTheTime()
    {
        play("Ada", "cpu:5", Draw);
        const RatedGame game{.opponent = {.value = static_cast<double>(levelRating(5)), .deviation = 30},
                             .score = 0.5};
        QCOMPARE(standingOf("Ada").rating.value, afterPeriod({}, std::span(&game, 1)).value);

        runSql(file(), "UPDATE results SET cpu_rating = 1500");
        rebuildStandings(*m_library);
        QCOMPARE(standingOf("Ada").rating.value, 1500);
    }

    void theCacheIsWhatTheGamesAddUpTo()
    {
        fillLibrary(file(), 300, 7);
        const QString before = standingsAsCsv(board().standings("kalah"));
        QCOMPARE(before.count('\n'), 8);
        runSql(file(), "UPDATE standings SET wins = 0, rating = 0");
        rebuildStandings(*m_library);
        QCOMPARE(standingsAsCsv(board().standings("kalah")), before);
    }

    void renamingKeepsTheGamesAndRefusesATakenName()
    {
        StoredGame going{.south = playerOf("Ada")};
        QVERIFY(m_library->save(going));
        play("Ada", "Bo", SouthWon);
        QVERIFY(people().rename("Ada", " BO").error().contains("already"));
        QVERIFY(people().rename("Ada", " ").error().contains("empty"));
        QVERIFY(people().rename("Ada", QString(65, 'a')).error().contains("64"));
        QVERIFY(people().rename("Di", "Cy").error().contains("no player"));
        QVERIFY(people().rename("Ada", "ADA") && people().rename("ada", "Cy"));
        QCOMPARE(wdl(standingOf("Cy").tally), "1-0-0");

        going.game.play(Cell::pit(Side::South, 0));
        QVERIFY(m_library->save(going));
        QCOMPARE(going.south.name, "Cy");
        QVERIFY(!m_library->knownNames().contains("Ada"));
    }

    void mergingRatesTheGamesAsOnePersonsAndDropsThoseBetweenTheTwo()
    {
        play("Ada", "cpu:3", SouthWon);
        play("Ada", "Ada L", SouthWon);
        play("Ada L", "cpu:4", NorthWon);
        play("Twin", "cpu:3", SouthWon);
        play("Twin", "cpu:4", NorthWon);
        QVERIFY(!people().merge("Ada", "ada"));
        QVERIFY(people().merge("Ada L", "Ada"));

        QCOMPARE(board().standings("kalah").size(), 2);
        QCOMPARE(wdl(standingOf("Ada").tally), "1-0-1");
        QCOMPARE(standingOf("Ada").rating.value, standingOf("Twin").rating.value);
        QCOMPARE(GameStore(*m_library).idsOfPerson("Ada").size(), 3);
    }

    void aDeletedPlayersGamesStayWithoutTheName()
    {
        play("Bo", "cpu:3", SouthWon);
        play("Ada", "Bo", SouthWon);
        const double rating = standingOf("Ada").rating.value;
        QVERIFY(people().remove("Bo"));
        rebuildStandings(*m_library);

        QCOMPARE(m_library->knownNames(), QStringList{"Ada"});
        QCOMPARE(board().standings("kalah").size(), 1);
        QCOMPARE(standingOf("Ada").rating.value, rating);
        QCOMPARE(m_library->games().front().north, Player());
        play("Bo", "cpu:3", Draw);
        QCOMPARE(wdl(standingOf("Bo").tally), "0-1-0");
    }

    void namesStayTextInCsv_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("field");
        QTest::newRow("formula") << "=1+1" << "'=1+1";
        QTest::newRow("function") << "@SUM(1,2)" << "\"'@SUM(1,2)\"";
        QTest::newRow("minus") << "-2" << "'-2";
        QTest::newRow("quotes") << "Ada \"A\"" << R"("Ada ""A""")";
        QTest::newRow("markup") << "<b>x</b>" << "<b>x</b>";
        QTest::newRow("SQL") << "'; DROP TABLE" << "\"'; DROP TABLE\"";
        QTest::newRow("Arabic and emoji") << "ليلى 🎲" << "ليلى 🎲";
    }

    void namesStayTextInCsv()
    {
        QFETCH(QString, name);
        QFETCH(QString, field);
        const int score = play(name, "", SouthWon);
        QCOMPARE(standingsAsCsv(board().standings("kalah")).section("\r\n", 1, 1),
                 "1," + field + ",1500,1,1,0,0," + QString::number(score) + ",1");
    }

    void columnsLineUpAroundWideCharacters()
    {
        QCOMPARE(alignedColumns({{"李🎲", "1", "x"}, {"Zoë", "20", "yz"}}, "lrl"),
                 "李🎲   1  x\nZoë   20  yz\n");
    }
};

SOWSTONE_SUITE(leaderboard, LeaderboardTest)
#include "leaderboard_test.moc"
