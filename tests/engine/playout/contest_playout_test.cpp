#include "engine/search/random.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

class ContestPlayoutTest : public QObject {
    Q_OBJECT

    /// Every game under every combination of its options, with a few of the many numbers that some can have.
    static std::vector<Variant> everyVariant()
    {
        std::vector<Variant> all;
        for (const Variant& usual : variants()) {
            std::vector game{usual};
            for (const Option& option : optionsOf(usual)) {
                const bool many = option.values.size() > 3;
                for (const Variant& earlier : std::exchange(game, {})) {
                    for (const std::string_view value :
                         many ? std::vector<std::string_view>{"1", "2", "7"} : option.values) {
                        game.push_back(withOption(earlier, option.name, value).value());
                    }
                }
            }
            all.insert(all.end(), game.begin(), game.end());
        }
        return all;
    }

    /// The first property that the last move breaks, or nothing.
    static const char* brokenByLastMove(const Contest& game)
    {
        State replayed = game.earlier().back();
        int total = replayed.totalStones();
        for (const Step& step : game.stepsOf(game.ply() - 1)) {
            if (step.kind == Step::Kind::Cleared) {
                total -=
                    step.stones + (replayed.mark(step.from) == Mark::Mandarin ? replayed.mandarinWorth : 0);
            } else if (step.kind == Step::Kind::RoundBegan && replayed.carry != Carry::Stones) {
                total += game.rules().start().totalStones() - replayed.totalStones();
            }
            replay(game.rules(), step, replayed);
        }
        if (replayed != game.position()) {
            return "the steps replayed give the new position";
        }
        if (replayed.totalStones() != total) {
            return "a move conserves the stones";
        }
        const auto read = parseState(toString(replayed), game.rules());
        return read && settled(game.rules(), *read) == replayed ? nullptr : "a position round-trips";
    }

    /// The first property that a random game breaks, or nothing.
    static const char* brokenByGame(Contest& game, detail::Random& random)
    {
        constexpr std::size_t endless = 20'000;
        while (!game.isOver()) {
            const std::vector<Move> moves = game.legalMoves();
            if (moves.empty() || game.ply() > endless || !game.play(random.oneOf(moves))) {
                return "there is a legal move until the game ends, and it ends";
            }
            if (const char* broken = brokenByLastMove(game)) {
                return broken;
            }
        }
        if (!game.legalMoves().empty() || !game.ending() || !game.outcome()) {
            return "a finished game has a reason, an outcome and no moves";
        }
        Contest again(game.rules(), game.start());
        const bool played =
            playAll(again, parseMoves(toString(game.moves(), game.rules()), game.rules()).value()).has_value();
        return played && std::ranges::equal(again.moves(), game.moves()) ? nullptr : "moves round-trip";
    }

    static void verifyGame(Contest game, detail::Random& random)
    {
        const char* broken = brokenByGame(game, random);
        QVERIFY2(!broken, qPrintable(QStringList({toQString(game.rules()), toQString(game.start()),
                                                  movesOf(game), broken})
                                         .join(' ')));
    }

private slots:
    void randomGamesKeepEveryPropertyUnderAllRules()
    {
        detail::Random random(1);
        for (const Variant& rules : everyVariant()) {
            QVERIFY(parseVariant(toString(rules)) == rules);
            for (int game = 0; game < (findGame(rules.game()) != nullptr ? 2 : 20); ++game) {
                verifyGame(Contest(rules, rules.start(game % 2 == 0 ? Side::South : Side::North)), random);
            }
        }
    }

    void randomSetUpsKeepEveryProperty()
    {
        detail::Random random(2);
        for (const Variant& rules : variants().subspan(games().size())) {
            for (int round = 0; round < 40; ++round) {
                State start = rules.start(random.below(2) == 0 ? Side::South : Side::North);
                start.cells = {};
                std::ranges::replace(start.marks, Mark::House, Mark::None);
                for (int left = round % 4 == 0 ? 180 : 1 + random.below(30); left > 0;) {
                    const int stones = 1 + random.below(std::min(left, 20));
                    start.add(random.oneOf(start.shape.places()), stones);
                    left -= stones;
                }
                verifyGame(Contest(rules, start), random);
            }
        }
    }
};

SOWSTONE_SUITE(contest_playout, ContestPlayoutTest)
#include "contest_playout_test.moc"
