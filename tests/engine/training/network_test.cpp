#include "engine/eval/model.h"
#include "engine/search/evaluation.h"
#include "engine/search/random.h"
#include "engine/training/train.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_rules.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace sowstone;
using namespace sowstone::test;
using namespace std::chrono_literals;

class NetworkTest : public QObject {
    Q_OBJECT

    static Evaluation afterRounds(const Rules& rules, int rounds)
    {
        return detail::train(rules, {.time = 24h, .work = rounds}, 1).evaluation;
    }

    static std::vector<Position> positionsOf(const Rules& rules)
    {
        detail::Random random(1);
        Game game(rules);
        while (!game.isOver() && game.ply() < 150) {
            std::ignore = game.play(random.oneOf(game.legalMoves()));
        }
        return {game.earlier().begin(), game.earlier().end()};
    }

private slots:
    void everyGameHasANetworkOfItsSize()
    {
        std::vector<Rules> all(games().begin(), games().end());
        all.push_back(rulesOf("congkak:rounds=3"));
        for (const Rules& rules : all) {
            const auto model = detail::Model::builtIn(rules);
            QVERIFY2(model != nullptr, toString(rules).c_str());
            const std::vector<int> runs = detail::Model::inputRunsOf(rules);
            const auto read =
                detail::Network::parse(model->network().text(), std::reduce(runs.begin(), runs.end()));
            QVERIFY2(read && std::ranges::equal(read->weights, model->network().weights),
                     toString(rules).c_str());
        }
        QVERIFY(detail::Model::builtIn(rulesOf("congkak:rounds=5")) == detail::Model::builtIn(all.back()));
        QVERIFY(detail::Model::builtIn(rulesOf("congkak")) != detail::Model::builtIn(all.back()));
    }

    void everyProcessorAndEitherSideGetsTheSameScore()
    {
        for (const Rules& rules : games()) {
            const auto model = detail::Model::builtIn(rules);
            for (const Position& position : positionsOf(rules)) {
                QCOMPARE(model->scoreOf(position.turnedRound()), model->scoreOf(position));
                detail::PositionInputs::Active room;
                const auto inputs = model->inputs().of(position, room);
                QVERIFY(model->owareToguz() || model->network().forecast(inputs, detail::Instructions::Plain) ==
                                                   model->network().forecast(inputs));
            }
        }
    }

    void underAnyRulesAPositionTurnsOnInputsThatThereAre()
    {
        detail::Random random(3);
        for (int drawn = 0; drawn < 300; ++drawn) {
            const Rules rules = randomRules(random);
            const detail::PositionInputs inputs(rules);
            for (const Position& position : positionsOf(rules)) {
                detail::PositionInputs::Active room;
                QVERIFY2(std::ranges::max(inputs.of(position, room)) < inputs.count(), toString(rules).c_str());
            }
        }
    }

    void anyRulesCanBeTrainedOn()
    {
        detail::Random random(4);
        for (int drawn = 0; drawn < 25; ++drawn) {
            const Rules rules = randomRules(random);
            if (!Game(rules).isOver()) {
                const int score = afterRounds(rules, 1)(Game(rules).position());
                QVERIFY2(std::abs(score) <= scorePerStone * maxStones, toString(rules).c_str());
            }
        }
    }

    void trainingBringsOwaresGuessesNearerToThoseOfALongTraining()
    {
        const Rules oware = rulesOf("oware");
        const auto errorOf = [&](const Evaluation& evaluation) {
            int error = 0;
            for (const Position& position : positionsOf(oware)) {
                error += std::abs(evaluation(position) - Evaluation::fitted(oware)(position));
            }
            return error;
        };
        QCOMPARE_LT(errorOf(afterRounds(oware, 12)), errorOf({}) * 9 / 10);
    }

    void weightsThatCouldOverflowOrAreCutShortAreRefused()
    {
        const auto model = detail::Model::builtIn(rulesOf("ayo"));
        const int inputs = model->network().inputs();
        const std::string text = model->network().text();
        for (const std::string& wrong : {std::string(), text.substr(0, text.size() / 2), text + "1,",
                                         "32000" + text.substr(text.find(',')), 'x' + text}) {
            QVERIFY(!detail::Network::parse(wrong, inputs));
        }
        QVERIFY(!detail::Network::parse(text, inputs + 1));
    }
};

SOWSTONE_SUITE(network, NetworkTest)
#include "network_test.moc"
