#include "app/records/rules_file.h"
#include "app/text/game_words.h"
#include "app/ui/common/own_games.h"
#include "app/ui/workshop/workshop.h"
#include "engine/rules/editing.h"
#include "engine/search/random.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QSignalSpy>

using namespace sowstone;
using namespace sowstone::test;

class WorkshopTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    /// Returns the objection to that answer.
    static QString give(Workshop& workshop, const QString& question, const QString& answer)
    {
        for (int group = 0; group < Workshop::groups().size(); ++group) {
            workshop.setGroup(group);
            for (int row = 0; row < workshop.questions()->rowCount(); ++row) {
                if (const QuestionEntry entry = workshop.questions()->at(row);
                    entry.text.startsWith(question)) {
                    const auto index = static_cast<int>(entry.answers.indexOf(answer));
                    workshop.answer(row, index);
                    return entry.objections.value(index, "no such answer");
                }
            }
        }
        return "no such question";
    }

    std::optional<UserFolders> m_folders;

private slots:
    void init() { m_folders.emplace(); }

    void everyHouseRuleIsExplainedAndKeepsTheGameBuiltIn()
    {
        for (const Rules& game : games()) {
            for (const Questions::Question& question : Questions::of(game, Questions::Group::HouseRules)) {
                QVERIFY2(question.note.endsWith('.'), qPrintable(question.text));
                for (const Questions::Answer& answer : question.answers) {
                    QVERIFY2(!answer.label.front().isLower(), qPrintable(answer.label));
                    QVERIFY(!answer.rules || answer.rules->game() == game.id());
                }
            }
        }
    }

    void anyAnswersGiveAFileThatReadsBackAndCanBePlayed()
    {
        detail::Random random(1);
        const QUrl file = QUrl::fromLocalFile(m_folders->path("made.sowgame"));
        int changes = 0;
        for (const GameWords::Named& named : GameWords::allGames()) {
            Rules rules = named.rules;
            for (int step = 0; step < 4; ++step) {
                const auto question =
                    random.oneOf(Questions::of(rules, static_cast<Questions::Group>(1 + step)));
                const Questions::Answer answer = random.oneOf(question.answers);
                changes += question.applies && answer.rules && !answer.isGiven ? 1 : 0;
                rules = question.applies ? answer.rules.value_or(rules) : rules;
            }
            QVERIFY(RulesFile::write(file.toLocalFile(), rules));
            const auto read = RulesFile::read(file.toLocalFile());
            QVERIFY2(read && read->mechanisms() == rules.mechanisms() && !Game(*read).isOver(),
                     toString(rules).c_str());
        }
        QVERIFY(changes > 100);
    }

    void anAnswerThatClashesNamesTheOtherQuestion()
    {
        Workshop workshop;
        workshop.startFrom("kalah");
        QCOMPARE(give(workshop, "Which way", "Either way"),
                 "That does not go with an answer under Sowing: Do you sow into your store?");
        QVERIFY(!workshop.isAltered());
    }

    void aHouseRuleSetByAnyQuestionIsStillThatHouseRule()
    {
        Workshop workshop;
        workshop.startFrom("kalah");
        QCOMPARE(give(workshop, "How many stones start", "6"), "");
        QCOMPARE(give(workshop, "Pits", "5"), "");
        QCOMPARE(workshop.rules(), "kalah:pits=5,stones=6");
        QCOMPARE(workshop.knownAs(), "");
        QVERIFY(workshop.effect().contains("row of 5 pit"));
    }

    void itSaysWhenTheRulesAlreadyHaveAName()
    {
        Workshop workshop;
        workshop.startFrom("kalah");
        QCOMPARE(give(workshop, "What if your last stone", "Lift them and sow on"), "");
        QCOMPARE(workshop.title(), "My Kalah");
        QCOMPARE(workshop.knownAs(), "");
        QCOMPARE(give(workshop, "How do you capture", "Not at all"), "");
        QCOMPARE(workshop.knownAs(), "These rules already have a name: Avalanche.");
        QCOMPARE(workshop.rules(), "avalanche");
        workshop.setName("Nana's \"best\" <b>");
        QCOMPARE(workshop.title(), "Nana's \"best\" <b>");
        QCOMPARE(workshop.fileName(), "Nana's best b.sowgame");
        QVERIFY(workshop.knownAs().contains("Avalanche"));
    }

    void everyBuiltInGameIsKnownAgain()
    {
        for (const GameWords::Named& named : GameWords::allGames()) {
            const auto known = builtInLike(withName(named.rules, "x").value());
            QVERIFY2(known && distanceBetween(*known, named.rules) == 0, qPrintable(named.name));
        }
    }

    void theVerdictSaysWhetherGamesEndAndWhomTheyFavour_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("words");
        QTest::newRow("lopsided") << "pallanguzhi:after-capture=sow-on,rounds=1,stones=5"
                                  << "It favours whoever starts.";
        QTest::newRow("even") << "congkak:opening=together,pits=2,stones=2" << "It seems fair to both.";
        QTest::newRow("endless") << "x={board={pits=16,stones=7},end.stuck='passes'}" << "hardly ever end";
    }

    void theVerdictSaysWhetherGamesEndAndWhomTheyFavour()
    {
        QFETCH(QString, rules);
        QFETCH(QString, words);
        Workshop workshop;
        workshop.startFrom(rules);
        QTRY_VERIFY_WITH_TIMEOUT(workshop.verdict()->isComplete(), patience);
        QVERIFY2(workshop.verdict()->text().contains(words), qPrintable(workshop.verdict()->text()));
    }

    void ownGamesLastAndOnlyAnEarlierVersionGivesWay()
    {
        const QString awkwardName = "name='A, \"b\"; #c\\',";
        const QString first = toQString(ownRules(awkwardName + "board.pits=3"));
        const QString second = toQString(ownRules(awkwardName + "board.pits=4"));
        const QString other = toQString(ownRules("name='Өзге',board.pits=4"));
        {
            Settings settings;
            OwnGames own(settings, nullptr);
            own.keep(first);
            own.keep("kalah");
            own.keep(other, first);
            QCOMPARE(settings.ownGames(), QStringList({other, first}));
            own.keep(second, first);
        }
        Settings later;
        const QSignalSpy messages(&later, &Settings::message);
        later.setMuted(true);
        QCOMPARE(later.ownGames(), QStringList({second, other}));
        QVERIFY(messages.isEmpty());
    }
};

SOWSTONE_SUITE(workshop, WorkshopTest)
#include "workshop_test.moc"
