#include "engine/solver/endings.h"

#include "engine/solver/general_builder.h"
#include "engine/solver/oware_builder.h"
#include "engine/solver/work_meter.h"

namespace sowstone::detail {

namespace {

std::optional<LayerFile> nextFileOf(const std::filesystem::path& folder, const OwareLayers& layers)
{
    return layers.stones() < OwareLayers::mostStones
               ? std::optional(LayerFile{folder, OwareTables(), layers.stones() + 1})
               : std::nullopt;
}

std::optional<LayerFile> nextFileOf(const std::filesystem::path& folder, const GeneralLayers& layers)
{
    return layers.stones() < layers.index().mostStones()
               ? std::optional(LayerFile{folder, layers.index(), layers.stones() + 1})
               : std::nullopt;
}

/// What a position of the game means to one side.
struct Earlier {
    int promise;  ///< of the tables
    int repeated; ///< what the side gets if it comes again
    bool strayed; ///< the side moved there, and not as the tables do
};

/// The tables' moves never lead to a position that they value lower, and never twice to one whose repetition
/// falls short. So only a position from before the side last left their way can spoil their promise.
int promiseAfterHistory(const Game& game, int promise, const auto& earlierAt)
{
    int sure = promise;
    bool strayed = false;
    for (std::size_t ply = game.ply(); ply-- > 0;) {
        if (!game.rules().machine().mayRecur(game.positionAt(ply), game.position())) {
            break;
        }
        const Earlier earlier = earlierAt(ply);
        strayed = strayed || earlier.strayed;
        if (strayed && earlier.promise >= promise) {
            sure = std::min(sure, earlier.repeated);
        }
    }
    return sure;
}

int startFromSouth(const Move& move)
{
    return Starts::numberOf(move) ^ (move.side() == Side::North ? maxPits : 0);
}

} // namespace

std::optional<TableVerdict> verdictOn(const Game& game, const OwareLayers& layers)
{
    const auto board = OwareBoard::of(game.position());
    if (!layers.covers(board) || OwareLayers::laneOf(board) == 0 ||
        board.stonesInPlay() <= OwareLayers::mostStonesSearched) {
        return std::nullopt;
    }
    const auto sureOf = [&](Side side) {
        const auto promiseOf = [&](const OwareBoard& some) {
            const MarginRange margins = layers.marginsOf(some);
            return some.toMove() == side ? margins.least : -margins.most;
        };
        return promiseAfterHistory(game, promiseOf(board), [&](std::size_t ply) {
            const auto earlier = OwareBoard::of(game.positionAt(ply));
            const bool moved = earlier.toMove() == side;
            return Earlier{promiseOf(earlier), moved ? earlier.sweptLead() : -earlier.sweptLead(),
                           moved && game.line()[ply].pit.index() != layers.pitOf(earlier)};
        });
    };
    const Side mover = board.toMove();
    const int pit = layers.pitOf(board);
    const MarginRange margins{sureOf(mover), -sureOf(opponent(mover))};
    if (((board.legalPits() >> pit) & 1U) == 0 || margins.least > margins.most) {
        return std::nullopt; // the file has changed
    }
    return TableVerdict{.margins = margins,
                        .move = Cell::pit(mover, pit),
                        .isBest = margins.least == layers.marginsOf(board).most};
}

std::optional<TableVerdict> verdictOn(const Game& game, const GeneralLayers& layers)
{
    const Position& position = game.position();
    const auto entry = position.isOver() || position.swapOpen ? std::nullopt : layers.find(position);
    if (!entry) {
        return std::nullopt;
    }
    const Margins values(game.rules());
    const auto sureOf = [&](Side side, int promise) {
        return promiseAfterHistory(game, promise, [&](std::size_t ply) {
            Position earlier = game.positionAt(ply);
            const auto there = layers.find(earlier);
            const bool moved = earlier.mover == side;
            const int lead = earlier.store(side) - earlier.store(opponent(side));
            game.rules().machine().endByRepetition(earlier, nullptr);
            const int margin = values.final(earlier, side);
            return Earlier{there ? (moved ? there->mover : there->waiter) : promise,
                           game.rules().countsStones() ? margin - lead : std::clamp(margin, -1, 1),
                           !there || (moved && startFromSouth(game.line()[ply]) != there->start)};
        });
    };
    const MarginRange margins = layers.marginsOf(position, sureOf(position.mover, entry->mover),
                                                 sureOf(opponent(position.mover), entry->waiter));
    const std::vector<Move> moves = game.legalMoves();
    const auto move = std::ranges::find(moves, entry->start, startFromSouth);
    if (move == moves.end() || margins.least > margins.most) {
        return std::nullopt; // the file has changed
    }
    return TableVerdict{
        .margins = margins, .move = *move, .isBest = margins.least == layers.marginsOf(position).most};
}

template<class Layers>
void Endings<Layers>::read(std::uint64_t mostBytes, const std::function<void()>& check)
{
    while (const auto file = m_folder.empty() ? std::nullopt : nextFileOf(m_folder, m_layers)) {
        if (m_bytes + layerBytes(file->game, file->stones) > mostBytes || !file->exists()) {
            return;
        }
        m_nextLayer = m_nextLayer ? m_nextLayer : MappedLayer::shared(*file);
        const MappedLayer::Verdict verdict = m_nextLayer->addTo(m_layers, check);
        m_nextLayer.reset();
        if (std::error_code ignored; verdict == MappedLayer::Verdict::Damaged) {
            std::filesystem::remove(file->path(), ignored);
        }
        if (verdict != MappedLayer::Verdict::Sound) {
            return;
        }
        m_bytes += m_layers.top().size();
    }
}

/// Checking the files takes a tenth of a second in all, which hurried moves share.
template<class Layers>
void Endings<Layers>::readWithin(std::optional<std::chrono::milliseconds> time, const std::stop_token& stop)
{
    SolveLimits limits{.stop = stop};
    if (time) {
        limits.deadline = std::chrono::steady_clock::now() + (std::chrono::microseconds(*time) / 4);
    }
    try {
        const WorkMeter meter(limits);
        read(std::numeric_limits<std::uint64_t>::max(), [&meter] { meter.checkLimits(); });
    } catch (const Interruption&) {   // NOLINT(bugprone-empty-catch): the next move goes on from there
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the smaller tables serve
    }
}

template<class Layers>
void Endings<Layers>::build(int stones, const std::function<void()>& check)
{
    while (m_layers.stones() < stones) {
        m_nextLayer.reset();
        buildNextLayer(m_layers, [&check](double /*done*/) { check(); });
        m_bytes += m_layers.top().size();
    }
}

template<class Layers>
bool Endings<Layers>::keepIfIntact()
{
    const bool intact = m_layers.areIntact();
    if (!intact) {
        *this = Endings(m_folder, m_none);
    }
    return intact;
}

template class Endings<OwareLayers>;
template class Endings<GeneralLayers>;

} // namespace sowstone::detail
