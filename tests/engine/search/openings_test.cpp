#include "engine/search/openings.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSet>

using namespace sowstone;
using namespace sowstone::test;

class OpeningsTest : public QObject {
    Q_OBJECT

    static constexpr int drawn = 10;

    /// By a search that is longer than the one that chose them.
    static int leadsOf(const Rules& rules, const std::function<Game()>& draw)
    {
        Searcher judge(rules);
        int leads = 0;
        for (int opening = 0; opening < drawn; ++opening) {
            leads += std::abs(judge.search(draw(), {.nodes = 8000}).moves.front().score);
        }
        return leads;
    }

private slots:
    void theyAreFarMoreLevelThanRandomOnesEvenWithRelays()
    {
        // In Omweso a longer search most often changes its mind.
        for (const auto& [name, times] : {std::pair{"ayoayo", 8}, {"bao-kujifunza", 8}, {"omweso", 2}}) {
            const Rules rules = rulesOf(name);
            detail::Random random(1);
            const auto atRandom = [&] {
                Game game(rules);
                while (game.ply() < 4 || game.isOver()) {
                    game = game.isOver() ? Game(rules) : game;
                    std::ignore = game.play(random.oneOf(game.legalMoves()));
                }
                return game;
            };
            detail::LevelOpenings openings(rules, 3200);
            const int level = leadsOf(rules, [&] { return openings.draw(random); });
            QVERIFY2(times * level < leadsOf(rules, atRandom), name);
        }
    }

    void theyDifferAndLeaveSomethingToFindOut()
    {
        const Rules rules = rulesOf("oanquan");
        detail::LevelOpenings openings(rules, 3200);
        detail::Random random(1);
        QSet<std::uint64_t> seen;
        for (int opening = 0; opening < drawn; ++opening) {
            const Game game = openings.draw(random);
            QVERIFY(!Searcher(rules).search(game, {.nodes = 1000}).proven);
            seen << game.position().hash();
        }
        QCOMPARE(seen.size(), drawn);
    }

    void aGameThatIsSoonOverStillHasOne()
    {
        const Rules rules = rulesOf("kalah:pits=3,stones=1");
        detail::Random random(1);
        QVERIFY(!detail::LevelOpenings(rules, 3200).draw(random).isOver());
    }
};

SOWSTONE_SUITE(openings, OpeningsTest)
#include "openings_test.moc"
