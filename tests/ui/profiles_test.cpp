#include "app/support/language.h"
#include "app/ui/people/profiles.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QSignalSpy>

using namespace sowstone;
using namespace sowstone::test;

class ProfilesTest : public QObject {
    Q_OBJECT

    /// A running copy of the program.
    struct Copy {
        Copy() { settle(*app.library()); }

        void begin(const QString& south, const QString& north, const QString& clock = {},
                   GameSetup::Kind kind = GameSetup::Standard)
        {
            GameSetup setup;
            std::tie(setup.rules, setup.south, setup.north, setup.clock, setup.kind) =
                std::tuple("oware", south, north, clock, kind);
            QCOMPARE(game.begin(&setup), "");
            profiles.noteGame(&game);
            profiles.noteSetup(&game);
        }

        /// Why an edit was refused.
        QString refusalOf(const std::function<void()>& edit)
        {
            const QSignalSpy edited(&profiles, &Profiles::edited);
            edit();
            settle(*app.library());
            return edited.size() == 1 ? edited[0][2].toString() : "no answer";
        }

        App app;
        Profiles profiles{app};
        GameController game;
    };

    std::optional<UserFolders> m_folders;

private slots:
    void init()
    {
        m_folders.emplace();
        useLanguage("en");
    }

    void theDefaultNameFollowsTheLanguageUntilItHasPlayed()
    {
        Copy copy;
        copy.profiles.setRules("bao");
        useLanguage("es");
        QCOMPARE(copy.profiles.names(), QStringList{"Jugador 1"});
        copy.begin(copy.profiles.current(), "cpu:2");
        useLanguage("en");
        QCOMPARE(copy.profiles.names(), QStringList{"Jugador 1"});
        QCOMPARE(Copy().profiles.current(), "Jugador 1");
    }

    void aFirstPersonGivesWayOnlyIfTheyHaveDoneNothing()
    {
        Copy copy;
        copy.profiles.choose(copy.profiles.add(" Ada ", "owl"));
        QCOMPARE(copy.profiles.names(), QStringList{"Ada"});

        m_folders.emplace();
        Copy other;
        other.profiles.changeCurrent([](Person& first) { first.progress.lessonSteps["kalah"] = 1; });
        other.profiles.choose(other.profiles.add("Ada", "owl"));
        QCOMPARE(other.profiles.names(), QStringList({"Ada", "Player 1"}));
        QVERIFY(other.profiles.person().progress == Progress());
    }

    void seatingSomeoneElseChangesNobodyButTheirOwnChoices()
    {
        Copy copy;
        copy.begin("Ada", "cpu:5", "3+2");
        copy.begin("Bo", "cpu:2");
        QCOMPARE(QStringList({copy.profiles.current(), copy.profiles.computer(), copy.profiles.clock()}),
                 QStringList({"Ada", "cpu:5", "3+2"}));
        copy.profiles.choose("bo");
        QCOMPARE(QStringList({copy.profiles.current(), copy.profiles.computer(), copy.profiles.clock()}),
                 QStringList({"Bo", "cpu:2", ""}));
    }

    void onlyAStandardGameAgainstTheComputerSetsItsClock()
    {
        Copy copy;
        copy.begin("Ada", "cpu:4", "5+3", GameSetup::Family);
        copy.begin("Cy", "Ada", "10+0");
        copy.begin("Ada", "cpu:1", {}, GameSetup::Coached);
        const Profiles& ada = copy.profiles;
        QCOMPARE(QStringList({ada.computer(), ada.clock(), ada.companion(), ada.friendClock()}),
                 QStringList({"cpu:4", "", "Cy", "10+0"}));
    }

    void anotherCopyDoesNotChangeWhoIsPlayingHere()
    {
        Copy copy;
        copy.profiles.choose("Ada");
        Copy().profiles.choose("Bo");
        copy.profiles.setRules("bao");
        QCOMPARE(copy.profiles.current(), "Ada");
        QCOMPARE(copy.profiles.names(), QStringList({"Ada", "Bo"}));
        QCOMPARE(copy.profiles.roster().find("Bo")->rules, "");
    }

    void editsReachTheLibraryAndTheFileWhicheverHasThePerson()
    {
        TestLibrary library;
        saveFinished(library, "Ada", "Bo", GameResult::SouthWon);
        Copy copy;
        Profiles& people = copy.profiles;
        people.choose("Ada");
        people.changeCurrent([](Person& ada) { ada.progress.lessonSteps["kalah"] = 3; });
        QCOMPARE(people.add("BO", "owl"), "Bo");
        QCOMPARE(people.add("Cy", "owl"), "Cy");

        QVERIFY(copy.refusalOf([&] { people.rename("Ada", "cy", "cat"); }).contains("already"));
        QVERIFY(copy.refusalOf([&] { people.rename("Cy", "bo", "cat"); }).contains("already"));
        QVERIFY(copy.refusalOf([&] { people.rename("Ada", "cpu:1", "cat"); }).contains("cannot begin"));
        QCOMPARE(copy.refusalOf([&] { people.rename("Ada", "ADA L", "cat"); }), "");
        QCOMPARE(QStringList({people.current(), people.pictureOf("ada l")}), QStringList({"ADA L", "cat"}));

        QCOMPARE(copy.refusalOf([&] { people.merge("ADA L", "Cy"); }), "");
        QCOMPARE(QStringList({people.current(), people.pictureOf("Cy")}), QStringList({"Cy", "owl"}));
        QCOMPARE(people.person().progress.lessonSteps.at("kalah"), 3);
        QCOMPARE(library.games().at(0).south.name, "Cy");

        QCOMPARE(copy.refusalOf([&] { people.remove("Cy"); }), "");
        QCOMPARE(people.current(), "Bo");
        QCOMPARE(people.names(), QStringList{"Bo"});
    }

    void aFileThatWasEditedByHandGivesTheDefaults()
    {
        writeFile(ProgressFile::defaultFile(),
                  R"({"version": 3, "current": "Ada", "people": [{"name": "Ada", "picture": "../x",
            "rules": "chess", "computer": "Bo", "clock": "soon", "companion": "ada"}]})");
        const Copy copy;
        const Profiles& ada = copy.profiles;
        QCOMPARE(QStringList({ada.rules(), ada.computer(), ada.clock(), ada.companion()}),
                 QStringList({"kalah", "cpu:rating=1100", "", "Player 2"}));
        QVERIFY(Profiles::pictures().contains(ada.pictureOf("Ada")));
    }
};

SOWSTONE_SUITE(profiles, ProfilesTest)
#include "profiles_test.moc"
