#include "engine/search/search.h"

#include "engine/search/deepening.h"
#include "engine/search/position_tree.h"

namespace sowstone {

Searcher::Searcher(const Rules& rules, std::size_t tableBytes)
    : Searcher(Evaluation::fitted(rules), Horizon::Selective, tableBytes)
{
}

Searcher::Searcher(Evaluation evaluation, Horizon horizon, std::size_t tableBytes)
    : m_evaluation(evaluation), m_horizon(horizon), m_table(std::make_unique<detail::SearchTable>(tableBytes))
{
}

Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

void Searcher::forget()
{
    m_table->forget();
}

void Searcher::claimMemory()
{
    m_table->claimMemory();
}

SearchResult Searcher::search(const Game& game, const SearchOptions& options)
{
    return detail::searchTree(detail::PositionTree(game.rules(), m_evaluation), game, m_horizon, *m_table,
                              options);
}

} // namespace sowstone
