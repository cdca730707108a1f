#include "app/text/named_games.h"
#include "app/ui/setup/gallery.h"
#include "app/ui/setup/game_profile.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

using namespace sowstone;
using namespace sowstone::test;

class GalleryTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensOnADozenGamesOnTenKindsOfBoard()
    {
        Gallery gallery;
        std::set<Look::Board> boards;
        for (int row = 0; row < gallery.games()->rowCount(); ++row) {
            boards.insert(rulesOf(gallery.games()->at(row).rules).mechanisms().look.board);
        }
        QCOMPARE(gallery.games()->rowCount(), 12);
        QCOMPARE(boards.size(), 10U);
        QCOMPARE(gallery.games()->at(2).rules, "congkak:lap=on,opening=together");
    }

    void everyNamedGameIsFoldedUnderOne()
    {
        for (const NamedGame& game : namedGames()) {
            const auto hasIt = [&game](const QStringList& family) { return family.contains(game.rules); };
            QVERIFY2(std::ranges::count_if(gameFamilies(), hasIt) == 1, game.rules);
            QCOMPARE(GameWords::title(rulesOf(game.rules)), game.name);
        }
    }

    void everyGameIsOnTheAtlasWithItsSource()
    {
        Gallery gallery;
        gallery.setProperty("shelf", Gallery::Atlas);
        std::set<std::string> ids;
        for (int region = 0; region < Gallery::regions().size(); ++region) {
            gallery.setProperty("region", region);
            QCOMPARE(gallery.games()->rowCount(), Gallery::regionSizes().at(region));
            for (int row = 0; row < gallery.games()->rowCount(); ++row) {
                ids.emplace(rulesOf(gallery.games()->at(row).rules).id());
            }
        }
        QCOMPARE(ids.size(), 100U);
        for (const Rules& rules : catalogue()) {
            const RulesFacts& facts = rules.facts();
            QVERIFY(!facts.source.empty() && rules.mechanisms().look != Look());
            QVERIFY2(facts.people.empty() || AtlasWords::isTranslated(facts.people), facts.people.c_str());
            QVERIFY(std::ranges::all_of(facts.omits, AtlasWords::isTranslated));
            // A player's file is checked for keys that do not go together, and a built-in one only here.
            QVERIFY2(parseRules(QString(R"(x={like="%1"})").arg(toQString(rules)).toStdString()),
                     facts.name.c_str());
        }
    }

    void aGameIsFoundByAnyOfItsNames_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("rules");
        for (const auto& [typed, rules] : {std::pair("Sungka", "congkak:opening=together"),
                                           {"dakon", "dakon"},
                                           {"Awalé", "oware"},
                                           {"AWALE ", "oware"},
                                           {"Bao la k", "bao"},
                                           {"bao la ku", "bao-kujifunza"},
                                           {"o an quan", "oanquan"},
                                           {"тоғыз", "toguz"},
                                           {"тогыз", "toguz"},
                                           {"பல்லா", "pallanguzhi"},
                                           {"ገበጣ", "gabata"},
                                           {"Бао", "bao"},
                                           {"num num", "adi"},
                                           {"maasai", "endodoi"},
                                           {"goobalay", "layli-goobalay"},
                                           {"dakkon", "dakon"},
                                           {"awalle", "oware"},
                                           {"omwseo", "omweso"},
                                           {"kalag", "kalah"},
                                           {"chess", ""},
                                           {"(-", ""}}) {
            QTest::newRow(typed) << typed << rules;
        }
    }

    void aGameIsFoundByAnyOfItsNames()
    {
        QFETCH(QString, typed);
        QFETCH(QString, rules);
        Gallery gallery;
        gallery.setProperty("typed", typed);
        QCOMPARE(gallery.first(), rules);
    }

    void aProfileComparesWithTheNearestGameThatWasPlayed()
    {
        GameProfile profile;
        profile.setRules("ouril");
        profile.setProperty("played", QStringList{"kalah", "ouril", "oware"});
        QCOMPARE(profile.comparison(), "How it differs from Oware");
        QCOMPARE(profile.differences().size(), 3);
        QVERIFY(profile.differences().front().startsWith("Sowing: A single stone"));
        QCOMPARE(profile.caveat(), "These rules rest on several written descriptions.");
        profile.setRules("bao");
        QCOMPARE(profile.caveat(), "");
        profile.setRules("weg");
        QVERIFY(profile.caveat().contains("MancalaGames") && profile.caveat().contains("unchecked"));
        profile.setRules("hus");
        QVERIFY(!profile.caveat().contains("MancalaGames"));
    }
};

SOWSTONE_SUITE(gallery, GalleryTest)
#include "gallery_test.moc"
