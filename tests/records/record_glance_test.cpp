#include "app/records/game_file.h"
#include "app/records/record_glance.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

class RecordGlanceTest : public QObject {
    Q_OBJECT

    static RecordGlance glanceOf(const QString& text)
    {
        return glanceAt(GameFile::fromText(text).value().at(0).stored.value().record.toStdString());
    }

private slots:
    void commentsMarksAndVariationsAreAnnotations()
    {
        for (const char* text : {"F {good} f", "{first} F f", "F ! f", "F f ?!", "F $7 f", "F ± f", "F = f",
                                 "F +- f", "F -/+ f", "F (A) f", "F {[%clk 0:01:00] slow} f", "F {draw} f A *",
                                 "F f {Recorded result: 1-0 but unfair}"}) {
            QVERIFY2(glanceOf(text).annotated, text);
        }
    }

    void clocksAndHowItEndedAreNone()
    {
        for (const char* text :
             {"F f", "[Event \"Why? (final!)\"] F f 1/2-1/2", "F {[%clk 0:01:00]} f {[%clk 0:01:00] [%eval 1]}",
              "F {Recorded result: 1-0 time forfeit} f A", "F f 1-0 {North resigns}", "F {} f"}) {
            QVERIFY2(!glanceOf(text).annotated, text);
        }
    }

    void noGamesMovesLookLikeMarks()
    {
        std::mt19937 random(1);
        for (const Rules& rules : games()) {
            const QString text = recordText({.game = randomGame(rules, random)});
            QVERIFY2(!glanceAt(text.toStdString()).annotated, qPrintable(text));
        }
    }

    void ratingsComeFromTheTags()
    {
        const auto ratings = [](const QString& tags) {
            const RecordGlance glance = glanceOf(tags + " F f");
            return QList({glance.southRating, glance.northRating});
        };
        QCOMPARE(ratings(R"([WhiteElo "1850"] [BlackElo "990"] [WhiteRatingDiff "7"])"), QList({1850, 990}));
        QCOMPARE(ratings(R"([southelo "1500?"] [North-Rating "2100"])"), QList({1500, 2100}));
        QCOMPARE(ratings(R"([P2Elo "1432"] [P1Elo "-"])"), QList({0, 1432}));
        QCOMPARE(ratings(R"([SouthElo "123456"] [NorthElo "<b>1</b>"])"), QList({0, 0}));
        QCOMPARE(glanceOf("[Event \"The \\\"Cup\\\"\"] F f").event, "The \"Cup\"");
    }
};

SOWSTONE_SUITE(record_glance, RecordGlanceTest)
#include "record_glance_test.moc"
