#include "engine/solver/endgames.h"

#include "engine/knowledge/layer_file.h"
#include "engine/solver/endgame_builder.h"
#include "engine/solver/general_builder.h"
#include "engine/solver/oware_builder.h"
#include "engine/solver/work_meter.h"

#include <algorithm>

namespace sowstone {
namespace {

using detail::EndgameLayers;
using detail::GeneralIndex;
using detail::LayerFile;
using detail::MappedLayer;
using detail::OwareLayers;
using detail::PackedGame;
using detail::TableGame;

static_assert(maxEndgameStones == detail::maxLayerStones);

tl::unexpected<EndgameError> failure(EndgameError::Kind kind)
{
    return tl::unexpected(EndgameError{.kind = kind});
}

int firstLayerOf(const TableGame& game)
{
    return std::holds_alternative<PackedGame>(game) ? EndgameLayers::firstLayer : 1;
}

int lastLayerOf(const TableGame& game)
{
    if (const auto* general = std::get_if<GeneralIndex>(&game)) {
        return general->mostStones();
    }
    return std::holds_alternative<PackedGame>(game) ? maxEndgameStones : OwareLayers::mostStones;
}

std::uint64_t bytesUpTo(const TableGame& game, int stones)
{
    std::uint64_t bytes = 0;
    for (int layer = firstLayerOf(game); layer <= std::min(stones, lastLayerOf(game)); ++layer) {
        bytes += layerBytes(game, layer);
    }
    return bytes;
}

std::uint64_t sizeOf(const std::filesystem::path& file)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    return error ? 0 : size;
}

int recommendedStonesOf(const GeneralIndex& index)
{
    constexpr std::uint64_t mostBytesToBuild = std::uint64_t{256} << 20U;
    const Rules& rules = index.rules();
    // An ending nearly always has such marks, and so is in no table on disk. Toguz and Oware have a search of
    // their own.
    const bool keepsMarks =
        rules.mechanisms().claim.count > 0 || rules.sow().direction == SowDirection::Outward;
    if (keepsMarks || detail::owareToguzGameOf(rules)) {
        return 0;
    }
    int stones = std::min(index.mostStones(), rules.start().stonesInPlay());
    while (detail::bytesToBuild(index, stones) > mostBytesToBuild) {
        --stones;
    }
    return stones;
}

template<class Layers>
tl::expected<void, EndgameError> readOrBuildEach(const std::filesystem::path& folder, const TableGame& game,
                                                 int stones, const Layers& none,
                                                 const EndgameBuildOptions& options)
{
    const auto allBytes = static_cast<double>(bytesUpTo(game, stones));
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

    Layers layers = none;
    while (layers.stones() < stones) {
        const LayerFile file{.folder = folder, .game = game, .stones = layers.stones() + 1};
        if (std::make_shared<MappedLayer>(file)->addTo(layers, obeyStop) == MappedLayer::Verdict::Sound) {
            continue;
        }
        const double doneBefore = static_cast<double>(bytesUpTo(game, layers.stones())) / allBytes;
        const double share = static_cast<double>(layerBytes(game, file.stones)) / allBytes;
        const auto check = [&](double ofLayer) {
            obeyStop();
            report(std::min(1.0, doneBefore + (ofLayer * share)));
        };
        if constexpr (!std::is_same_v<Layers, EndgameLayers>) {
            buildNextLayer(layers, check);
        } else {
            buildNextLayer(layers, std::get<PackedGame>(game), options.threads, check);
        }
        if (!layers.areIntact()) {
            layers = none; // it was built on a file that changed meanwhile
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
    return detail::tableGameOf(rules).has_value();
}

int mostEndgameStones(const Rules& rules)
{
    const auto game = detail::tableGameOf(rules);
    return game ? lastLayerOf(*game) : 0;
}

bool playsPerfectlyWithEndgames(const Rules& rules)
{
    return detail::packedGameOf(rules).has_value();
}

bool endgamesTakeLong(const Rules& rules)
{
    const auto game = detail::tableGameOf(rules);
    return game && std::holds_alternative<detail::OwareTables>(*game);
}

int recommendedEndgameStones(const Rules& rules)
{
    const auto game = detail::tableGameOf(rules);
    if (const auto* general = game ? std::get_if<GeneralIndex>(&*game) : nullptr) {
        return recommendedStonesOf(*general);
    }
    // The opening books are made for these sizes. Relay games bank stones fast and need less.
    const int forBooks = rules.traits().hasRelays ? 18 : 22;
    return std::min({forBooks, mostEndgameStones(rules), rules.start().stonesInPlay()});
}

std::uint64_t endgameBytes(int stones)
{
    return bytesUpTo(PackedGame::Kalah, stones);
}

std::uint64_t endgameBytes(const Rules& rules, int stones)
{
    const auto game = detail::tableGameOf(rules);
    return game ? bytesUpTo(*game, stones) : 0;
}

std::uint64_t endgameBytesToBuild(const Rules& rules, int stones)
{
    const auto game = detail::tableGameOf(rules);
    const auto* general = game ? std::get_if<GeneralIndex>(&*game) : nullptr;
    return general != nullptr ? bytesUpTo(*game, stones) +
                                    detail::bytesToBuild(*general, std::min(stones, general->mostStones()))
                              : endgameBytes(rules, stones) * (rules.canRepeat() ? 3 : 1);
}

int endgameStonesWithin(const std::filesystem::path& folder, const Rules& rules, std::uint64_t budget)
{
    const auto game = detail::tableGameOf(rules);
    if (!game) {
        return 0;
    }
    std::uint64_t bytes = endgameBytesOnDisk(folder);
    const int recommended = recommendedEndgameStones(rules);
    for (int stones = firstLayerOf(*game); stones <= recommended; ++stones) {
        const LayerFile file{.folder = folder, .game = *game, .stones = stones};
        const std::uint64_t missing = file.bytes() - std::min(sizeOf(file.path()), file.bytes());
        if (bytes += missing; missing > 0 && bytes > budget) {
            return stones > firstLayerOf(*game) ? stones - 1 : 0;
        }
    }
    return recommended;
}

bool endgamesReady(const std::filesystem::path& folder, const Rules& rules, int stones)
{
    const auto game = detail::tableGameOf(rules);
    if (!game || stones > lastLayerOf(*game)) {
        return false;
    }
    for (int layer = stones; layer >= firstLayerOf(*game); --layer) {
        if (!LayerFile{.folder = folder, .game = *game, .stones = layer}.looksSound()) {
            return false;
        }
    }
    return true;
}

tl::expected<void, EndgameError> buildEndgames(const std::filesystem::path& folder, const Rules& rules,
                                               int stones, const EndgameBuildOptions& options)
{
    const auto game = detail::tableGameOf(rules);
    if (!game) {
        return failure(EndgameError::Kind::NotForTheseRules);
    }
    if (stones > lastLayerOf(*game)) {
        return failure(EndgameError::Kind::TooManyStones);
    }
    detail::removeAbandonedDrafts(folder);
    try {
        if (const auto* general = std::get_if<GeneralIndex>(&*game)) {
            return readOrBuildEach(folder, *game, stones, detail::GeneralLayers(*general), options);
        }
        const auto* packed = std::get_if<PackedGame>(&*game);
        return packed != nullptr ? readOrBuildEach(folder, *game, stones, EndgameLayers(*packed), options)
                                 : readOrBuildEach(folder, *game, stones, OwareLayers(), options);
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
        bytes += sizeOf(file);
    }
    return bytes;
}

tl::expected<void, EndgameError> trimEndgames(const std::filesystem::path& folder, std::uint64_t budget)
{
    // A layer is of use only with all below it, so those with most stones go first.
    std::vector<std::filesystem::path> files = detail::layerFilesIn(folder);
    std::ranges::sort(files, std::greater(), [](const std::filesystem::path& file) {
        const std::u8string name = file.filename().u8string();
        return name.substr(name.rfind(u8'-') + 1);
    });
    std::uint64_t bytes = endgameBytesOnDisk(folder);
    tl::expected<void, EndgameError> outcome;
    for (const std::filesystem::path& file : files) {
        if (budget > 0 && bytes <= budget) {
            break;
        }
        bytes -= std::min(bytes, sizeOf(file));
        std::error_code error;
        if (std::filesystem::remove(file, error); error) {
            outcome = tl::unexpected(
                EndgameError{.kind = EndgameError::Kind::CannotWrite, .path = file, .cause = error});
        }
    }
    return outcome;
}

tl::expected<void, EndgameError> removeEndgames(const std::filesystem::path& folder)
{
    return trimEndgames(folder, 0);
}

} // namespace sowstone
