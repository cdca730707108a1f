#include "app/support/application.h"
#include "engine/coach/analyst.h"
#include "engine/search/think.h"
#include "engine/training/learn.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace sowstone;
using namespace sowstone::test;
using namespace std::chrono_literals;

class LearnTest : public QObject {
    Q_OBJECT

    static constexpr auto smallOware =
        "board={pits=4,stones=3},sow.skip=['origin'],capture={takes='last',row='opponent',counts='2 3',chain='back'}";

    /// By work, so that it does the same on a slow machine.
    static LearnOptions briefly(int rounds = 12)
    {
        return {.time = 24h, .rounds = rounds, .pairs = 30, .highestLevel = 5};
    }

    static QString onlyFile()
    {
        const QFileInfoList files = QDir(learnedFolder()).entryInfoList(QDir::Files);
        return files.size() == 1 ? files.front().filePath() : QString();
    }

    /// As a new process would have it.
    static void forgetAllButTheFiles() { setLearnedFolder(learnedFolder()); }

    std::optional<UserFolders> m_folders;

private slots:
    void init() { m_folders.emplace(); }

    void aNewGameIsLearnedMeasuredAndKept()
    {
        const Rules rules = ownRules(smallOware);
        Analyst madeBefore(rules);
        const auto glance = [&] { return madeBefore.bestMove(Game(rules), {1, {}}).score; };
        QVERIFY(needsLearning(rules) && Evaluation::fitted(rules).isBare());
        QVERIFY(!Ladder::of(rules).ratingOf({.strength = 3}));
        QVERIFY(!Ladder::of(rules).ratingOf({.kind = Cpu::Kind::Rating, .strength = 1500}));
        QCOMPARE(glance() % scorePerStone, 0);

        QList<double> progress;
        LearnOptions options = briefly();
        options.onProgress = [&progress](double done) { progress << done; };
        const LearnReport report = learn(rules, options);
        QCOMPARE(report.network, LearnReport::Network::New);
        QCOMPARE_GT(report.match.pairs.score(), 0.6);
        QVERIFY(std::ranges::is_sorted(progress) && progress.front() < 0.2 && progress.back() > 0.6);
        QCOMPARE(report.ladder.ratingOf({.strength = 3}), 1500);
        QVERIFY(report.ladder.ratingOf({.strength = 1}) < 1400 &&
                report.ladder.ratingOf({.strength = 5}) > 1600);
        QVERIFY(!report.ladder.ratingOf({.strength = 8}));
        QVERIFY(glance() % scorePerStone != 0);

        const int score = Evaluation::fitted(rules)(rules.start());
        forgetAllButTheFiles();
        const Rules renamed = ownRules(smallOware + QString(",name='Another',look.stones='cowries'"));
        QVERIFY(!needsLearning(renamed));
        QCOMPARE(Evaluation::fitted(renamed)(rules.start()), score);
        QCOMPARE(Ladder::of(renamed), report.ladder);
        QVERIFY(needsLearning(ownRules(smallOware + QString(",end.majority=true"))));
    }

    void aNetworkThatLosesToCountingIsNotKept()
    {
        const Rules rules = ownRules("board={pits=7,stones=4},capture={takes='last',counts='2 4 ...'}");
        LearnOptions options = briefly(1);
        options.rounds = 0;
        options.highestLevel = 3;
        const LearnReport report = learn(rules, options);
        QCOMPARE_LT(report.match.pairs.score(), 0.5);
        QCOMPARE(report.network, LearnReport::Network::None);
        QVERIFY(Evaluation::fitted(rules).isBare() && !needsLearning(rules));
    }

    void aShorterTrainingDoesNotReplaceABetterNetwork()
    {
        const Rules rules = ownRules(smallOware);
        LearnOptions options = briefly(20);
        options.highestLevel = 3;
        QCOMPARE(learn(rules, options).network, LearnReport::Network::New);
        const Evaluation first = Evaluation::fitted(rules);
        options.rounds = 0;
        options.again = true;
        QCOMPARE(learn(rules, options).network, LearnReport::Network::Earlier);
        QVERIFY(Evaluation::fitted(rules) == first);
    }

    void houseRulesThatABuiltInNetworkServesAreOnlyMeasured()
    {
        const Rules rules = rulesOf("kalah:stones=2");
        QVERIFY(needsLearning(rules) && !needsLearning(rulesOf("kalah")));
        const LearnReport report = learn(rules, briefly());
        QCOMPARE(report.network, LearnReport::Network::BuiltIn);
        QCOMPARE(report.positions, 0);
        QVERIFY(Ladder::of(rules).isMeasured());
    }

    void aStopKeepsOnlyTheStagesThatAreDone()
    {
        const Rules rules = ownRules(smallOware);
        const auto learnUntil = [&](double share) {
            std::stop_source source;
            LearnOptions options = briefly();
            options.stop = source.get_token();
            options.onProgress = [&](double done) { std::ignore = done >= share && source.request_stop(); };
            return learn(rules, options);
        };
        std::ignore = learnUntil(0.1);
        QVERIFY(!findLearned(rules));
        std::ignore = learnUntil(0.62);
        QVERIFY(!Evaluation::fitted(rules).isBare() && needsLearning(rules));
        const LearnReport rest = learnUntil(2);
        QCOMPARE(rest.positions, 0);
        QVERIFY(!needsLearning(rules));
    }

    void aDamagedFileCountsAsNone()
    {
        const Rules rules = ownRules(smallOware);
        LearnOptions options = briefly(6);
        options.highestLevel = 3;
        std::ignore = learn(rules, options);
        QFile file(onlyFile());
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray whole = file.readAll();
        file.close();
        for (const QByteArray& damaged :
             {QByteArray(), whole.left(whole.size() / 2), QByteArray(whole).replace(":1500", ":1900"),
              QByteArray(whole.size(), '\0')}) {
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(damaged) == damaged.size());
            file.close();
            forgetAllButTheFiles();
            QVERIFY(needsLearning(rules) && Evaluation::fitted(rules).isBare());
        }
    }

    void whatCannotBeWrittenServesUntilTheProgramEnds()
    {
        QVERIFY(QFile(m_folders->path("file")).open(QIODevice::WriteOnly));
        setLearnedFolder(QDir(m_folders->path("file/learned")).filesystemPath());
        const Rules rules = rulesOf("kalah:stones=1");
        QVERIFY(learn(rules, briefly()).notSaved);
        QVERIFY(!needsLearning(rules));
    }

    void theCommandReportsItsMatchAndTheLevels()
    {
        const CliRun run = runCli({"learn", "--rules", "kalah:pits=2,stones=2", "--seconds", "1", "--json"});
        QCOMPARE(run.status, 0);
        const QJsonObject json = QJsonDocument::fromJson(run.out.toUtf8()).object();
        QVERIFY(json["positions"].toInt() > 0 && json["pair_score"].isDouble());
        QCOMPARE(json["levels"][0]["level"].toInt(), 1);
        QVERIFY(findLearned(rulesOf("kalah:pits=2,stones=2")));
        QCOMPARE(runCli({"learn", "--seconds", "0"}).status, 2);
    }
};

SOWSTONE_SUITE(learn, LearnTest)
#include "learn_test.moc"
