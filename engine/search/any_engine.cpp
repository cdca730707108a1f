#include "engine/search/any_engine.h"

#include "engine/knowledge/network.h"
#include "engine/search/conversions.h"
#include "engine/search/deepening.h"
#include "engine/search/position_tree.h"
#include "engine/search/state_tree.h"

#include <stdexcept>

namespace sowstone::any {
namespace {

using detail::converted;

bool roundDecidesGame(const Contest& game)
{
    const State& state = game.position();
    return state.round == game.rules().rounds && state.carry != Carry::Sets;
}

/// Every caller takes the first move of a game that goes on, so a slip in the rules would otherwise be a crash.
void requireMove(bool hasMove)
{
    if (!hasMove) {
        throw std::logic_error("A game that is not over has no move to search");
    }
}

/// Best first, and only those within the tolerance.
void rank(std::vector<MoveValue>& values, int tolerance)
{
    std::ranges::stable_sort(values, std::greater(), &MoveValue::score);
    std::erase_if(
        values, [least = values.front().score - tolerance](const MoveValue& one) { return one.score < least; });
    values.resize(tolerance == 0 ? 1 : values.size());
}

/// For each of so many positions, one move further on. The depth must reach beyond that move.
Limits shareOf(Limits limits, int positions)
{
    const auto divide = [positions](std::uint64_t nodes) {
        return (nodes / positions) + (nodes % positions != 0 ? 1 : 0);
    };
    limits.nodesBeforeProof = divide(limits.nodesBeforeProof);
    limits.search.nodes = divide(limits.search.nodes);
    for (auto* time : {&limits.proofTime, &limits.search.time}) {
        *time = *time ? std::optional(**time / positions) : std::nullopt;
    }
    --limits.search.depth;
    limits.search.tolerance = 0;
    limits.search.onProgress = {};
    limits.search.moves.clear();
    return limits;
}

} // namespace

Searcher::Searcher(const detail::Network* network, Horizon horizon, std::size_t tableBytes)
    : m_network(network), m_horizon(horizon), m_table(std::make_unique<detail::SearchTable>(tableBytes))
{
}

Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

SearchResult Searcher::search(const Contest& game, const SearchOptions& options)
{
    if (game.rules().isOfFirstFamily()) {
        const detail::PositionTree tree(game.rules().base,
                                        m_network != nullptr ? Evaluation(*m_network) : Evaluation());
        return converted(detail::searchTree(tree, game.round(), m_horizon, *m_table, converted(options)));
    }
    return detail::searchTree(detail::StateTree(game.rules(), m_network), game, m_horizon, *m_table, options);
}

void Searcher::forget()
{
    m_table->forget();
}

void Searcher::claimMemory()
{
    m_table->claimMemory();
}

Limits fullStrength(const Contest& game, std::optional<std::chrono::milliseconds> time,
                    std::optional<std::chrono::milliseconds> most)
{
    const detail::Limits limits = game.rules().isOfFirstFamily()
                                      ? detail::fullStrength(game.round(), time, most)
                                      : detail::fullSearch(game.legalMoves().size(), time, most);
    return {limits.nodesBeforeProof, limits.proofTime, converted(limits.search)};
}

Engine::Engine(EngineOptions options) : m_options(std::move(options))
{
    const auto& [variant, tablesFolder, threads, searchBytes, countsStores] = m_options;
    if (variant.isOfFirstFamily()) {
        m_firstFamily.emplace(
            detail::EngineOptions{variant.base, tablesFolder, threads, searchBytes, countsStores});
    } else {
        m_searcher.emplace(countsStores ? nullptr : detail::Network::fittedTo(variant),
                           countsStores ? Horizon::Even : Horizon::Selective, searchBytes);
    }
}

Answer Engine::go(const Contest& game, const Limits& limits)
{
    if (game.isOver()) {
        return {};
    }
    const State& state = game.position();
    Answer answer = !state.swapOpen              ? goInRound(game, limits)
                    : state.mover == Side::South ? goBeforeSwap(game, limits)
                                                 : goWithSwap(game, limits);
    if (!roundDecidesGame(game)) {
        answer.proven = false;
        std::ranges::for_each(answer.moves, [](MoveValue& value) { value.proven = false; });
    }
    return answer;
}

Answer Engine::goInRound(const Contest& game, const Limits& limits)
{
    if (m_firstFamily) {
        const Game round = game.round();
        requireMove(!round.isOver());
        const detail::Answer answer =
            m_firstFamily->go(round, {limits.nodesBeforeProof, limits.proofTime, converted(limits.search)});
        return {converted(answer), answer.fromBook};
    }
    requireMove(!game.legalMoves().empty());
    SearchOptions options = limits.search;
    options.threads = m_options.threads;
    return options.nodes == 0 ? Answer() : Answer{m_searcher->search(game, options)};
}

/// A swap leaves the opponent to play this very position, so its value needs that of every sowing.
Answer Engine::goWithSwap(const Contest& game, const Limits& limits)
{
    const std::vector<Move> wanted = detail::movesAskedFor(game, limits.search.moves);
    Limits ofAll = limits;
    if (!std::exchange(ofAll.search.moves, {}).empty()) {
        ofAll.search.tolerance = SearchOptions::everyMove;
        ofAll.search.onProgress = {};
    }
    Answer answer = goInRound(game, ofAll);
    if (answer.moves.empty()) {
        return answer;
    }
    MoveValue swap{Move::swap(), -answer.moves.front().score, answer.proven, {Move::swap()}};
    // Plain minimax counts the swap among its moves, and so sees one sowing less after it.
    if (m_options.countsStores && limits.search.depth <= 1) {
        swap.score = -scorePerStone * game.position().margin(Side::North);
        swap.proven = false;
    } else if (m_options.countsStores) {
        const Answer nearer = goInRound(game, shareOf(limits, 1));
        swap.score = -nearer.moves.front().score;
        swap.proven = nearer.proven;
        answer.nodes += nearer.nodes;
    }
    answer.proven = answer.proven && swap.proven;
    answer.moves.push_back(swap);
    std::erase_if(answer.moves,
                  [&](const MoveValue& value) { return std::ranges::count(wanted, value.move) == 0; });
    rank(answer.moves, limits.search.tolerance);
    return answer;
}

/// A strong opening would only be taken over, so each is judged after the opponent's choice.
Answer Engine::goBeforeSwap(const Contest& game, const Limits& limits)
{
    if (limits.search.depth <= 1) {
        return goInRound(game, limits); // that choice is beyond its sight
    }
    const std::vector<Move> moves = detail::movesAskedFor(game, limits.search.moves);
    Limits share = shareOf(limits, static_cast<int>(moves.size()));
    Answer answer{{.moves = {}, .proven = true, .depth = limits.search.depth}, true};
    for (const Move& move : moves) {
        Contest next = game;
        std::ignore = next.play(move);
        MoveValue value{move, scorePerStone * next.position().margin(Side::South), true, {move}};
        if (!next.isOver()) {
            // The selective search sees a turn through to its end.
            const bool isFree = !m_options.countsStores && next.position().mover == Side::South;
            share.search.depth = limits.search.depth - (isFree ? 0 : 1);
            const Answer reply = go(next, share);
            if (reply.moves.empty()) {
                return {};
            }
            const MoveValue& best = reply.moves.front();
            value.score = next.position().mover == Side::South ? best.score : -best.score;
            value.proven = reply.proven;
            value.line.insert(value.line.end(), best.line.begin(), best.line.end());
            answer.nodes += reply.nodes;
            answer.depth = std::min(answer.depth, reply.depth + 1);
            answer.fromBook = answer.fromBook && reply.fromBook;
        }
        answer.proven = answer.proven && value.proven;
        answer.moves.push_back(value);
    }
    detail::Random(seedIn(game, limits.search.seed)).shuffle(answer.moves);
    rank(answer.moves, limits.search.tolerance);
    return answer;
}

void Engine::forget()
{
    m_firstFamily ? m_firstFamily->forget() : m_searcher->forget();
}

void Engine::claimMemory()
{
    m_firstFamily ? m_firstFamily->claimMemory() : m_searcher->claimMemory();
}

std::uint64_t seedIn(const Contest& game, std::uint64_t seed)
{
    const State& state = game.position();
    return seed ^ (game.rules().isOfFirstFamily() ? state.position().hash() : state.hash());
}

} // namespace sowstone::any
