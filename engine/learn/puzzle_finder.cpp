#include "engine/learn/puzzle_finder.h"

#include "engine/game/move_summary.h"
#include "engine/knowledge/packed_board.h"
#include "engine/search/random.h"
#include "engine/search/search.h"
#include "engine/solver/solver.h"

#include <algorithm>

namespace sowstone {
namespace {

/// A kind of puzzle to look for.
struct Recipe {
    Goal goal;
    int turns = 1;
    int leastTarget = 1;        ///< less would not be worth the search
    int mostStones = maxStones; ///< in play; few enough to prove a win in a moment
};

std::vector<Recipe> recipesFor(const Rules& rules)
{
    const Mechanisms& all = rules.mechanisms();
    const Traits& traits = rules.traits();
    const int pitful = rules.start().totalStones() / (all.board.rows * all.board.pits);
    const bool captures = !all.captures.empty() || all.harvest.count > 0 || all.bao.kichwa;
    std::vector<Recipe> recipes;
    if (captures) {
        recipes.push_back({Goal::Capture, 1, std::clamp(pitful + 1, 3, 10)});
        recipes.push_back({Goal::Capture, 2, std::clamp(pitful - 1, 2, 10)});
    }
    if (captures && !traits.hasRelays && !traits.sowsStore && all.board.pits <= 6) {
        recipes.push_back({Goal::Capture, 3, pitful});
    }
    if (all.sow.store == OwnStore::Again) {
        recipes.push_back({Goal::ExtraTurns, 1, traits.hasRelays ? 2 : 3});
    }
    if (traits.sowsStore && (traits.hasRelays || !captures)) {
        recipes.push_back({Goal::Gather, 1, traits.hasRelays ? 4 : 2});
    }
    if (all.claim.count > 0) {
        recipes.push_back({all.claim.tuzdyk ? Goal::Tuzdyk : Goal::Claim, traits.hasRelays ? 1 : 2});
    }
    if (detail::packedGameOf(rules) && all.rounds.count == 1) {
        recipes.push_back({Goal::Win, 1, 1, traits.hasRelays ? 12 : 16});
    }
    return recipes;
}

// Effort counts what a person must follow in the head: each sowing, relay and full lap is one.
constexpr int leastEffort = 2;
constexpr int mostEffort = 11;
constexpr int ratingOfEffort(int effort)
{
    return 900 + (100 * effort);
}

/// Whether a wrong move looks better at first sight than the right one.
bool hasDecoy(const Attempt& start, const Move& right)
{
    const auto appeal = [&start](const Move& move) {
        const Attempt next = start.after(move);
        return std::pair(start.puzzle().isAnswered() ? 0 : next.tally(), next.position().store(move.side()));
    };
    return std::ranges::any_of(legalMoves(start.puzzle().rules, start.position()),
                               [&](const Move& move) { return appeal(move) > appeal(right); });
}

/// Whether every line of an attempt can be tried within `budget` sowings, and stays in its round.
bool fitsBudget(const Attempt& attempt, int& budget)
{
    if (attempt.turnsLeft() == 0) {
        return true;
    }
    return std::ranges::all_of(legalMoves(attempt.puzzle().rules, attempt.position()), [&](const Move& move) {
        constexpr int eventsOfASowing = 8;
        Attempt next = attempt;
        budget -= 1 + (static_cast<int>(next.play(move).size()) / eventsOfASowing);
        return budget >= 0 && next.position().round == attempt.position().round && fitsBudget(next, budget);
    });
}

class PuzzleFinder {
public:
    PuzzleFinder(const Rules& rules, std::uint64_t seed) : m_rules(rules), m_random(seed) {}

    /// At most one from a game, so that no two are alike.
    std::optional<Puzzle> fromNextGame(const Recipe& recipe, const std::function<bool(const Puzzle&)>& isWanted)
    {
        constexpr std::size_t mostExamined = 12;
        std::vector<Position> positions = positionsOfAGame(recipe);
        m_random.shuffle(positions);
        positions.resize(std::min(positions.size(), mostExamined));
        for (const Position& position : positions) {
            auto puzzle = recipe.goal == Goal::Win ? onlyWin(position) : bestTally(recipe, position);
            if (!puzzle || Attempt(*puzzle).rightMoves().size() != 1) {
                continue;
            }
            puzzle->rating = ratingOf(*puzzle).value_or(0);
            if (puzzle->rating >= ratingOfEffort(leastEffort) && puzzle->rating <= ratingOfEffort(mostEffort) &&
                isWanted(*puzzle) && isSound(*puzzle)) {
                return puzzle;
            }
        }
        return std::nullopt;
    }

private:
    static Searcher minimax() { return {Evaluation(), Horizon::Even, std::size_t{1} << 20U}; }

    /// Those of its first round, with South to move.
    std::vector<Position> positionsOfAGame(const Recipe& recipe)
    {
        constexpr std::size_t longestGame = 150;
        const std::size_t leastChoices = std::clamp(m_rules.board().pits, 2, 3);
        std::vector<Position> positions;
        Game game(m_rules, m_rules.start(m_random.below(2) == 0 ? Side::South : Side::North));
        while (!game.isOver() && game.ply() < longestGame && game.position().round == 1) {
            const Position position = game.position();
            const bool isOpen = std::abs(position.margin(Side::South)) < position.stonesInPlay();
            const bool isPlain = !position.together && !position.swapOpen && game.ply() > 0;
            if (position.toMove() == Side::South && isOpen && isPlain &&
                position.stonesInPlay() <= recipe.mostStones && game.legalMoves().size() >= leastChoices) {
                positions.push_back(position);
            }
            std::ignore = game.play(casualMove(game));
        }
        return positions;
    }

    /// It sees the reply, misjudges by up to two stones, and now and then does not look at all.
    Move casualMove(const Game& game)
    {
        constexpr std::size_t randomOpeningMoves = 4;
        constexpr int movesPerLapse = 6;
        constexpr int noise = 2 * scorePerStone;
        if (game.ply() < randomOpeningMoves || game.position().together || m_random.below(movesPerLapse) == 0) {
            return m_random.oneOf(game.legalMoves());
        }
        auto values = m_player.search(game, {.depth = 2, .tolerance = SearchOptions::everyMove}).moves;
        std::ranges::sort(values, {}, [](const MoveValue& value) { return toString(value.move); });
        for (MoveValue& value : values) {
            value.score += m_random.below(noise + 1);
        }
        return std::ranges::max_element(values, {}, &MoveValue::score)->move;
    }

    std::optional<Puzzle> onlyWin(const Position& position)
    {
        if (!m_solver) {
            m_solver.emplace(
                m_rules,
                SolverOptions{.memory = SolverOptions::leastMemory, .useBook = false, .useEndgames = false});
        }
        Puzzle puzzle{.rules = m_rules, .position = position, .goal = Goal::Win};
        const std::vector<Solution> solutions = m_solver->solveEachMove(Game(m_rules, position)).value();
        for (const Solution& solution : solutions) {
            if (solution.margin > 0) {
                puzzle.answers.push_back(solution.move.value());
                puzzle.target = solution.margin;
            }
        }
        return puzzle.answers.empty() ? std::nullopt : std::optional(puzzle);
    }

    [[nodiscard]] std::optional<Puzzle> bestTally(const Recipe& recipe, const Position& position) const
    {
        // It keeps judging a move instant: a turn of Avalanche can branch into millions of moves.
        constexpr int mostSowings = 5000;
        Puzzle puzzle{.rules = m_rules, .position = position, .goal = recipe.goal, .turns = recipe.turns};
        if (int budget = mostSowings; !fitsBudget(Attempt(puzzle), budget)) {
            return std::nullopt;
        }
        // A puzzle of several turns is a trap: the turns before the last promise little.
        Puzzle sooner = puzzle;
        --sooner.turns;
        puzzle.target = Attempt(puzzle).reach();
        return puzzle.target - Attempt(sooner).reach() >= recipe.leastTarget ? std::optional(puzzle)
                                                                             : std::nullopt;
    }

    /// A solution should not teach a bad move, so it must be within a stone of the best.
    bool isSound(const Puzzle& puzzle)
    {
        if (puzzle.isAnswered()) {
            return true;
        }
        const SearchOptions look{.depth = m_rules.traits().canBeEndless ? 4 : 6, .tolerance = scorePerStone};
        const auto good = m_critic.search(Game(m_rules, puzzle.position), look).moves;
        return std::ranges::count(good, Attempt(puzzle).bestMove(), &MoveValue::move) > 0;
    }

    Rules m_rules;
    detail::Random m_random;
    std::optional<Solver> m_solver;
    Searcher m_player = minimax();
    Searcher m_critic = minimax();
};

} // namespace

std::optional<int> ratingOf(const Puzzle& puzzle)
{
    constexpr int effortOfDecoy = 2;
    constexpr int effortOfLaterTurn = 2; // for weighing the replies that are not played
    constexpr int stonesPerEffort = 2;   // of an ending that must be read out
    Attempt attempt(puzzle);
    int effort =
        (hasDecoy(attempt, attempt.bestMove()) ? effortOfDecoy : 0) + (effortOfLaterTurn * (puzzle.turns - 1));
    const auto scores = [&attempt](const Move& move) { return attempt.after(move).tally() > 0; };
    effort += std::ranges::count_if(legalMoves(puzzle.rules, puzzle.position), scores) > 1 ? 1 : 0;
    effort += puzzle.goal == Goal::Win ? puzzle.position.stonesInPlay() / stonesPerEffort : 0;
    const int lap = 2 * puzzle.rules.board().pits;
    while (attempt.verdict() == Attempt::Verdict::Open) {
        const MoveSummary move = summaryOf(puzzle.rules, attempt.position(), attempt.bestMove());
        attempt.play(move.move);
        effort += 1 + move.relays + move.captures + (move.lifted / lap);
    }
    return attempt.position().isOver() ? std::nullopt : std::optional(ratingOfEffort(effort));
}

std::vector<Puzzle> findPuzzles(const Rules& rules, const PuzzleSearch& search)
{
    constexpr std::size_t grades = 3;
    const std::vector<Recipe> recipes = recipesFor(rules);
    PuzzleFinder finder(rules, search.seed);
    std::vector<Puzzle> found = search.known;
    for (int game = 0; game < search.mostGames && found.size() < search.wanted && !recipes.empty() &&
                       !search.stop.stop_requested();
         ++game) {
        // For the first half of its games it keeps each grade's places free, and holds out for large gains.
        const bool isChoosy = 2 * game < search.mostGames;
        const std::size_t mostOfGrade = isChoosy ? (search.wanted + grades - 1) / grades : search.wanted;
        Recipe recipe = recipes[game % recipes.size()];
        recipe.leastTarget = isChoosy ? recipe.leastTarget : std::min(recipe.leastTarget, 2);
        const auto isWanted = [&](const Puzzle& puzzle) {
            return std::cmp_less(std::ranges::count(found, puzzle.grade(), &Puzzle::grade), mostOfGrade) &&
                   std::ranges::count(found, puzzle.position, &Puzzle::position) == 0;
        };
        if (const auto puzzle = finder.fromNextGame(recipe, isWanted)) {
            found.push_back(*puzzle);
        }
    }
    std::ranges::stable_sort(found, {}, &Puzzle::rating);
    return found;
}

} // namespace sowstone
