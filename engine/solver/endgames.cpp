#include "engine/solver/endgames.h"

#include "engine/knowledge/layer_file.h"
#include "engine/solver/endgame_builder.h"
#include "engine/solver/work_meter.h"

#include <algorithm>

namespace sowstone {
namespace {

using detail::EndgameLayers;
using detail::LayerFile;
using detail::MappedLayer;
using detail::PackedGame;

static_assert(maxEndgameStones == detail::maxLayerStones);

tl::unexpected<EndgameError> failure(EndgameError::Kind kind)
{
    return tl::unexpected(EndgameError{.kind = kind});
}

tl::expected<void, EndgameError> readOrBuildEach(const std::filesystem::path& folder, PackedGame game,
                                                 int stones, const EndgameBuildOptions& options)
{
    const auto allBytes = static_cast<double>(endgameBytes(stones));
    double reported = 0;
    const auto report = [&](double done) {
        constexpr double visibleStep = 0.002;
        if (options.onProgress && done >= reported + visibleStep) {
            reported = done;
            options.onProgress(done);
        }
    };
    const auto obeyStop = [&] {
        if (options.stop.stop_requested()) {
            throw detail::Interruption{Unsolved::Reason::Stopped};
        }
    };

    EndgameLayers layers;
    while (layers.stones() < stones) {
        const LayerFile file{.folder = folder, .game = game, .stones = layers.stones() + 1};
        if (std::make_shared<MappedLayer>(file)->addTo(layers, obeyStop) == MappedLayer::Verdict::Sound) {
            continue;
        }
        const double doneBefore = static_cast<double>(endgameBytes(layers.stones())) / allBytes;
        const double share = static_cast<double>(EndgameLayers::layerBytes(file.stones)) / allBytes;
        buildNextLayer(layers, game, options.threads, [&](double ofLayer) {
            obeyStop();
            report(std::min(1.0, doneBefore + (ofLayer * share)));
        });
        if (!layers.areIntact()) {
            layers = {}; // it was built on a file that changed meanwhile
            continue;
        }
        if (const auto written = file.write(layers.top(), obeyStop); !written) {
            return tl::unexpected(EndgameError{.kind = EndgameError::Kind::CannotWrite,
                                               .path = written.error().path,
                                               .cause = written.error().cause});
        }
    }
    if (options.onProgress) {
        options.onProgress(1);
    }
    return {};
}

} // namespace

bool hasEndgames(const Rules& rules)
{
    return detail::packedGameOf(rules).has_value();
}

int recommendedEndgameStones(const Rules& rules)
{
    const auto game = detail::packedGameOf(rules);
    if (!game) {
        return 0;
    }
    // The opening books are made for these sizes. Relay games bank stones fast and need less.
    const int forBooks = rules.relay ? 18 : 22;
    return std::min(forBooks, rules.start().stonesInPlay());
}

std::uint64_t endgameBytes(int stones)
{
    std::uint64_t bytes = 0;
    for (int layer = EndgameLayers::firstLayer; layer <= std::min(stones, maxEndgameStones); ++layer) {
        bytes += EndgameLayers::layerBytes(layer);
    }
    return bytes;
}

bool endgamesReady(const std::filesystem::path& folder, const Rules& rules, int stones)
{
    const auto game = detail::packedGameOf(rules);
    if (!game || stones > maxEndgameStones) {
        return false;
    }
    for (int layer = stones; layer >= EndgameLayers::firstLayer; --layer) {
        if (!LayerFile{.folder = folder, .game = *game, .stones = layer}.looksSound()) {
            return false;
        }
    }
    return true;
}

tl::expected<void, EndgameError> buildEndgames(const std::filesystem::path& folder, const Rules& rules,
                                               int stones, const EndgameBuildOptions& options)
{
    const auto game = detail::packedGameOf(rules);
    if (!game) {
        return failure(EndgameError::Kind::NotForTheseRules);
    }
    if (stones > maxEndgameStones) {
        return failure(EndgameError::Kind::TooManyStones);
    }
    detail::removeAbandonedDrafts(folder);
    try {
        return readOrBuildEach(folder, *game, stones, options);
    } catch (const detail::Interruption&) {
        return failure(EndgameError::Kind::Stopped);
    } catch (const std::bad_alloc&) {
        return failure(EndgameError::Kind::OutOfMemory);
    }
}

std::uint64_t endgameBytesOnDisk(const std::filesystem::path& folder)
{
    std::uint64_t bytes = 0;
    for (const std::filesystem::path& file : detail::layerFilesIn(folder)) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(file, error);
        bytes += error ? 0 : size;
    }
    return bytes;
}

tl::expected<void, EndgameError> removeEndgames(const std::filesystem::path& folder)
{
    tl::expected<void, EndgameError> outcome;
    for (const std::filesystem::path& file : detail::layerFilesIn(folder)) {
        std::error_code error;
        if (std::filesystem::remove(file, error); error) {
            outcome = tl::unexpected(
                EndgameError{.kind = EndgameError::Kind::CannotWrite, .path = file, .cause = error});
        }
    }
    return outcome;
}

} // namespace sowstone
