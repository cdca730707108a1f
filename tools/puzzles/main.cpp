// Finds the built-in puzzles in seeded games, and prints engine/learn/puzzles.txt.
//
// It relies only on exact values and on plain minimax, never on a clock, a node count or a fitted evaluation,
// so its output changes only with the rules or with this file.

#include "engine/game/move_summary.h"
#include "engine/learn/puzzle.h"
#include "engine/search/random.h"
#include "engine/search/search.h"
#include "engine/solver/solver.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace {

using namespace sowstone;

/// A kind of puzzle to look for.
struct Recipe {
    std::string_view game;
    Goal goal;
    int turns = 1;
    int leastTarget = 1;        ///< less would not be worth the search
    int mostStones = maxStones; ///< in play; few enough to prove a win in a moment
};

constexpr auto recipes = std::to_array<Recipe>({
    {"kalah", Goal::Capture, 1, 6},
    {"kalah", Goal::ExtraTurns, 1, 3},
    {"kalah", Goal::Win, 1, 1, 18},
    {"ayo", Goal::Capture, 1, 5},
    {"ayo", Goal::Capture, 2, 6},
    {"ayo", Goal::Win, 1, 1, 14},
    {"oware", Goal::Capture, 1, 5},
    {"oware", Goal::Capture, 2, 3},
    {"oware", Goal::Capture, 3, 4},
    {"avalanche", Goal::Gather, 1, 4},
    {"avalanche", Goal::ExtraTurns, 1, 2},
    {"avalanche", Goal::Win, 1, 1, 12},
    {"congkak", Goal::Capture, 1, 6},
    {"congkak", Goal::ExtraTurns, 1, 3},
    {"congkak", Goal::Gather, 1, 5},
    {"mangala", Goal::Capture, 1, 6},
    {"mangala", Goal::ExtraTurns, 1, 3},
    {"mangala", Goal::Win, 1, 1, 14},
    {"toguz", Goal::Capture, 1, 12},
    {"toguz", Goal::Capture, 2, 12},
    {"toguz", Goal::Tuzdyk, 2},
});

constexpr std::size_t puzzlesPerGrade = 12;
constexpr int gamesPerRecipe = 600;
constexpr int leastChoices = 3;
/// Keeps judging a move instant: a turn of Avalanche can branch into millions of moves.
constexpr int mostMovesInATurn = 400;

// The games are those of a casual player, who sees the reply, misjudges by up to two stones, and now and then
// does not look at all.
constexpr int movesPerLapse = 6;
constexpr std::size_t randomOpeningMoves = 4;
constexpr int playDepth = 2;
constexpr int playNoise = 2 * scorePerStone;
// A solution should not teach a bad move, so it must be this close to the best at this depth.
constexpr int soundDepth = 6;
constexpr int soundTolerance = scorePerStone;

// Effort counts what a person must follow in the head: each sowing, relay and full lap is one.
constexpr int effortOfDecoy = 2;
constexpr int effortOfLaterTurn = 2; ///< for weighing the replies that are not played
constexpr int stonesPerEffort = 2;   ///< of an ending that must be read out
constexpr int leastEffort = 2;
constexpr std::array mostEffortByGrade{3, 6, 11};

struct Candidate {
    Puzzle puzzle;
    int effort = 0;
};

Searcher minimax()
{
    return {Evaluation(), Horizon::Even, std::size_t{1} << 20U};
}

/// Whether every line of the mover's turn can be tried within `budget` moves.
bool turnFits(const Rules& rules, const Position& position, int& budget)
{
    return std::ranges::all_of(legalMoves(rules, position), [&](const Move& pit) {
        const Position next = play(rules, position, pit);
        --budget;
        return budget >= 0 && (next.toMove() != pit.side() || turnFits(rules, next, budget));
    });
}

/// Whether a wrong move looks better at first sight than the right one.
bool hasDecoy(const Attempt& start, const Move& right)
{
    const auto appeal = [&start](const Move& pit) {
        const Attempt next = start.after(pit);
        return std::pair(start.puzzle().isAnswered() ? 0 : next.tally(), next.position().store(pit.side()));
    };
    return std::ranges::any_of(legalMoves(start.puzzle().rules, start.position()),
                               [&](const Move& pit) { return appeal(pit) > appeal(right); });
}

/// Nothing if the game ends on the way, since the sweep would blur the count.
std::optional<int> effortOf(Attempt attempt)
{
    const Puzzle puzzle = attempt.puzzle();
    int effort = hasDecoy(attempt, attempt.bestMove()) ? effortOfDecoy : 0;
    effort += effortOfLaterTurn * (puzzle.turns - 1);
    const auto scores = [&attempt](const Move& pit) { return attempt.after(pit).tally() > 0; };
    const bool mustCompare = std::ranges::count_if(legalMoves(puzzle.rules, puzzle.position), scores) > 1;
    effort += mustCompare ? 1 : 0;
    effort += puzzle.goal == Goal::Win ? puzzle.position.stonesInPlay() / stonesPerEffort : 0;
    while (attempt.verdict() == Attempt::Verdict::Open) {
        const MoveSummary move = summaryOf(puzzle.rules, attempt.position(), attempt.bestMove());
        attempt.play(move.move);
        effort += 1 + move.relays + (move.lifted / (2 * puzzle.rules.board().pits));
    }
    return attempt.position().isOver() ? std::nullopt : std::optional(effort);
}

class Finder {
public:
    Finder(const Recipe& recipe, std::uint64_t seed)
        : m_recipe(recipe), m_rules(*findGame(recipe.game)), m_random(seed),
          m_solver(m_rules, {.memory = SolverOptions::leastMemory, .useBook = false, .useEndgames = false})
    {
    }

    /// At most one from each game, so that no two are alike.
    std::vector<Candidate> find()
    {
        std::vector<Candidate> found;
        for (int game = 0; game < gamesPerRecipe; ++game) {
            for (const Position& position : positionsOfAGame()) {
                if (const auto candidate = examine(position)) {
                    found.push_back(*candidate);
                    break;
                }
            }
        }
        return found;
    }

private:
    /// Those with South to move, shuffled.
    std::vector<Position> positionsOfAGame()
    {
        std::vector<Position> positions;
        Game game(m_rules, m_rules.start(m_random.below(2) == 0 ? Side::South : Side::North));
        while (!game.isOver()) {
            const Position position = game.position();
            const bool undecided = std::abs(position.margin(Side::South)) < position.stonesInPlay();
            if (position.toMove() == Side::South && undecided && game.legalMoves().size() >= leastChoices &&
                position.stonesInPlay() <= m_recipe.mostStones) {
                positions.push_back(position);
            }
            std::ignore = game.play(casualMove(game));
        }
        m_random.shuffle(positions);
        return positions;
    }

    Move casualMove(const Game& game)
    {
        if (game.ply() < randomOpeningMoves || m_random.below(movesPerLapse) == 0) {
            return m_random.oneOf(game.legalMoves());
        }
        auto values = m_player.search(game, {.depth = playDepth, .tolerance = SearchOptions::everyMove}).moves;
        std::ranges::sort(values, {}, [](const MoveValue& value) { return value.move.pit.id(); });
        for (MoveValue& value : values) {
            value.score += m_random.below(playNoise + 1);
        }
        return std::ranges::max_element(values, {}, &MoveValue::score)->move;
    }

    std::optional<Candidate> examine(const Position& position)
    {
        auto puzzle = m_recipe.goal == Goal::Win ? onlyWin(position) : bestTally(position);
        if (!puzzle || Attempt(*puzzle).rightMoves().size() != 1) {
            return std::nullopt;
        }
        const auto effort = effortOf(Attempt(*puzzle));
        if (!effort || *effort < leastEffort || *effort > mostEffortByGrade.back() || !isSound(*puzzle)) {
            return std::nullopt;
        }
        puzzle->grade = static_cast<Grade>(std::ranges::lower_bound(mostEffortByGrade, *effort) -
                                           mostEffortByGrade.begin());
        return Candidate{*puzzle, *effort};
    }

    std::optional<Puzzle> onlyWin(const Position& position)
    {
        Puzzle puzzle{.rules = m_rules, .position = position, .goal = Goal::Win};
        const std::vector<Solution> solutions = m_solver.solveEachMove(Game(m_rules, position)).value();
        for (const Solution& solution : solutions) {
            if (solution.margin > 0) {
                puzzle.answers.emplace_back(*solution.move);
                puzzle.target = solution.margin;
            }
        }
        return puzzle.answers.empty() ? std::nullopt : std::optional(puzzle);
    }

    [[nodiscard]] std::optional<Puzzle> bestTally(const Position& position) const
    {
        if (int budget = mostMovesInATurn; !turnFits(m_rules, position, budget)) {
            return std::nullopt;
        }
        Puzzle puzzle{.rules = m_rules, .position = position, .goal = m_recipe.goal, .turns = m_recipe.turns};
        // A puzzle of several turns is a trap: the turns before the last promise nothing.
        Puzzle sooner = puzzle;
        --sooner.turns;
        const int reachedSooner = Attempt(sooner).reach();
        puzzle.target = Attempt(puzzle).reach();
        return puzzle.target - reachedSooner >= m_recipe.leastTarget ? std::optional(puzzle) : std::nullopt;
    }

    bool isSound(const Puzzle& puzzle)
    {
        if (puzzle.isAnswered()) {
            return true;
        }
        const auto good =
            m_critic.search(Game(m_rules, puzzle.position), {.depth = soundDepth, .tolerance = soundTolerance});
        return std::ranges::find(good.moves, Attempt(puzzle).bestMove(), &MoveValue::move) != good.moves.end();
    }

    Recipe m_recipe;
    Rules m_rules;
    detail::Random m_random;
    Solver m_solver;
    Searcher m_player = minimax();
    Searcher m_critic = minimax();
};

/// Takes from each recipe's candidates in turn, for variety.
std::vector<Candidate> choose(const std::vector<std::vector<Candidate>>& byRecipe, Grade grade,
                              std::set<std::uint64_t>& usedPositions)
{
    std::vector<Candidate> chosen;
    for (std::size_t draw = 0; chosen.size() < puzzlesPerGrade && draw < puzzlesPerGrade * byRecipe.size();
         ++draw) {
        for (const Candidate& candidate : byRecipe[draw % byRecipe.size()]) {
            if (candidate.puzzle.grade == grade &&
                usedPositions.insert(candidate.puzzle.position.hash()).second) {
                chosen.push_back(candidate);
                break;
            }
        }
    }
    std::ranges::stable_sort(chosen, {}, &Candidate::effort);
    return chosen;
}

} // namespace

int main()
try {
    std::uint64_t seed = 0;
    for (const Rules& rules : games()) {
        std::vector<std::vector<Candidate>> byRecipe;
        for (const Recipe& recipe : recipes) {
            if (recipe.game == rules.game()) {
                byRecipe.push_back(Finder(recipe, ++seed).find());
            }
        }
        std::set<std::uint64_t> usedPositions;
        for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard}) {
            for (const Candidate& candidate : choose(byRecipe, grade, usedPositions)) {
                fmt::print("{}\n", toString(candidate.puzzle));
            }
        }
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
