#include "app/tournament/matching.h"

#include <lemon/full_graph.h>
#include <lemon/matching.h>

namespace sowstone {

std::vector<std::pair<int, int>> cheapestPairs(int count, const std::function<std::int64_t(int, int)>& costOf)
{
    using Graph = lemon::FullGraph;
    const Graph graph(count);
    Graph::EdgeMap<std::int64_t> weights(graph);
    for (int low = 0; low < count; ++low) {
        for (int high = low + 1; high < count; ++high) {
            weights[graph.edge(graph(low), graph(high))] = -costOf(low, high);
        }
    }
    lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<std::int64_t>> matching(graph, weights);
    matching.run();
    std::vector<std::pair<int, int>> pairs;
    for (int one = 0; one < count; ++one) {
        if (const int other = Graph::index(matching.mate(graph(one))); one < other) {
            pairs.emplace_back(one, other);
        }
    }
    return pairs;
}

} // namespace sowstone
