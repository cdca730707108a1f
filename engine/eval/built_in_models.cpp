// The networks that are part of the engine.

#include "engine/eval/model.h"
#include "engine/rules/house_rules.h"

#include <mutex>

namespace sowstone::detail {
namespace {

alignas(Network::alignment) constexpr std::int16_t kalahWeights[]{
#include "engine/eval/weights/kalah.inc"
};
alignas(Network::alignment) constexpr std::int16_t ayoWeights[]{
#include "engine/eval/weights/ayo.inc"
};
alignas(Network::alignment) constexpr std::int16_t owareWeights[]{
#include "engine/eval/weights/oware.inc"
};
alignas(Network::alignment) constexpr std::int16_t avalancheWeights[]{
#include "engine/eval/weights/avalanche.inc"
};
alignas(Network::alignment) constexpr std::int16_t congkakWeights[]{
#include "engine/eval/weights/congkak.inc"
};
alignas(Network::alignment) constexpr std::int16_t congkakRoundsWeights[]{
#include "engine/eval/weights/congkak-rounds.inc"
};
alignas(Network::alignment) constexpr std::int16_t mangalaWeights[]{
#include "engine/eval/weights/mangala.inc"
};
alignas(Network::alignment) constexpr std::int16_t toguzWeights[]{
#include "engine/eval/weights/toguz.inc"
};
alignas(Network::alignment) constexpr std::int16_t baoWeights[]{
#include "engine/eval/weights/bao.inc"
};
alignas(Network::alignment) constexpr std::int16_t baoKujifunzaWeights[]{
#include "engine/eval/weights/bao-kujifunza.inc"
};
alignas(Network::alignment) constexpr std::int16_t omwesoWeights[]{
#include "engine/eval/weights/omweso.inc"
};
alignas(Network::alignment) constexpr std::int16_t ayoayoWeights[]{
#include "engine/eval/weights/ayoayo.inc"
};
alignas(Network::alignment) constexpr std::int16_t namnamWeights[]{
#include "engine/eval/weights/namnam.inc"
};
alignas(Network::alignment) constexpr std::int16_t ourilWeights[]{
#include "engine/eval/weights/ouril.inc"
};
alignas(Network::alignment) constexpr std::int16_t songoWeights[]{
#include "engine/eval/weights/songo.inc"
};
alignas(Network::alignment) constexpr std::int16_t oanquanWeights[]{
#include "engine/eval/weights/oanquan.inc"
};
alignas(Network::alignment) constexpr std::int16_t pallanguzhiWeights[]{
#include "engine/eval/weights/pallanguzhi.inc"
};
alignas(Network::alignment) constexpr std::int16_t bestemsheWeights[]{
#include "engine/eval/weights/bestemshe.inc"
};

struct Trained {
    std::string_view rules;
    std::span<const std::int16_t> weights;
};
constexpr std::array trainedGames{
    Trained{"kalah", kalahWeights},
    Trained{"ayo", ayoWeights},
    Trained{"oware", owareWeights},
    Trained{"avalanche", avalancheWeights},
    Trained{"congkak", congkakWeights},
    Trained{"congkak:rounds=3", congkakRoundsWeights},
    Trained{"mangala", mangalaWeights},
    Trained{"toguz", toguzWeights},
    Trained{"bao", baoWeights},
    Trained{"bao-kujifunza", baoKujifunzaWeights},
    Trained{"omweso", omwesoWeights},
    Trained{"ayoayo", ayoayoWeights},
    Trained{"namnam", namnamWeights},
    Trained{"ouril", ourilWeights},
    Trained{"songo", songoWeights},
    Trained{"oanquan", oanquanWeights},
    Trained{"pallanguzhi", pallanguzhiWeights},
    Trained{"bestemshe", bestemsheWeights},
};

/// Whether what was learned under `trained` holds for `rules`.
bool playsLike(const Rules& rules, const Rules& trained)
{
    if (const auto game = owareToguzGameOf(trained)) {
        return game == owareToguzGameOf(rules);
    }
    if (!rules.isBuiltIn()) {
        return rules.mechanisms().ofPlay() == trained.mechanisms().ofPlay();
    }
    return rules.game() == trained.game() && rules.board().pits == trained.board().pits &&
           rules.end().leftovers == trained.end().leftovers &&
           rules.mechanisms().captures.empty() == trained.mechanisms().captures.empty() &&
           (rules.rounds().carry() == Carry::Nothing || rules.traits().marks == trained.traits().marks);
}

} // namespace

std::shared_ptr<const Model> Model::builtIn(const Rules& rules)
{
    static const auto trainedRules = [] {
        std::array<Rules, trainedGames.size()> all;
        std::ranges::transform(trainedGames, all.begin(),
                               [](const Trained& game) { return parseRules(game.rules).value(); });
        return all;
    }();
    static std::array<std::once_flag, trainedGames.size()> made;
    static std::array<std::shared_ptr<const Model>, trainedGames.size()> models;

    for (std::size_t index = 0; index < trainedGames.size(); ++index) {
        if (playsLike(rules, trainedRules[index])) {
            std::call_once(made[index], [index] {
                models[index] =
                    std::make_shared<const Model>(trainedRules[index], Network{trainedGames[index].weights});
            });
            return models[index];
        }
    }
    return nullptr;
}

} // namespace sowstone::detail
