#include "engine/search/search.h"

#include "engine/search/deepening.h"
#include "engine/search/machine_tree.h"
#include "engine/search/oware_toguz_tree.h"

namespace sowstone {
namespace {

template<detail::OwareToguzGame Kind>
SearchResult searchOwareToguz(const Game& game, const detail::Network& network, Horizon horizon,
                              detail::SearchTable& table, SearchOptions options,
                              const detail::OwareLayers* endgames)
{
    using detail::Aim;
    const detail::OwareToguzTree<Kind> tree(
        network, options.forResult && options.tolerance == 0 ? Aim::Result : Aim::Margin, endgames);
    const auto inMargins = [&](SearchResult result) {
        for (MoveValue& value : result.moves) {
            value.score =
                tree.marginAfter(tree.boardOf(game.position()), value.line, value.score, value.proven);
        }
        return result;
    };
    if (options.onProgress) {
        options.onProgress = [&, report = options.onProgress](const SearchResult& soFar) {
            report(inMargins(soFar));
        };
    }
    return inMargins(detail::searchTree(tree, game, horizon, table, options));
}

} // namespace

Searcher::Searcher(const Rules& rules, std::size_t tableBytes)
    : Searcher(Evaluation::fitted(rules), Horizon::Selective, tableBytes)
{
}

Searcher::Searcher(Evaluation evaluation, Horizon horizon, std::size_t tableBytes)
    : m_evaluation(std::move(evaluation)), m_horizon(horizon),
      m_table(std::make_unique<detail::SearchTable>(tableBytes))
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
    return search(game, options, {});
}

SearchResult Searcher::search(const Game& game, const SearchOptions& options, detail::SearchEndgames endgames)
{
    const auto kind = m_evaluation.isBare() ? std::nullopt : m_evaluation.model()->owareToguz();
    if (kind && kind == detail::owareToguzGameOf(game.rules()) &&
        game.rules().turn().grandSlam != GrandSlam::LastResort) {
        return withConstant(*kind, [&](auto constant) {
            return searchOwareToguz<constant()>(game, m_evaluation.model()->network(), m_horizon, *m_table,
                                                options, endgames.oware);
        });
    }
    return detail::searchTree(detail::MachineTree(game.rules(), m_evaluation, endgames.general), game,
                              m_horizon, *m_table, options);
}

} // namespace sowstone
