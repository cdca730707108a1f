#include "engine/solver/oware_endings.h"

#include "engine/solver/oware_builder.h"

namespace sowstone::detail {

void OwareEndings::read(std::uint64_t mostBytes, const std::function<void()>& check)
{
    for (int stones = m_layers.stones() + 1; stones <= OwareLayers::mostStones; ++stones) {
        const LayerFile file{m_folder, OwareTables(), stones};
        if (m_bytes + OwareLayers::layerBytes(stones) > mostBytes || !file.exists()) {
            return;
        }
        m_nextLayer = m_nextLayer ? m_nextLayer : MappedLayer::shared(file);
        const MappedLayer::Verdict verdict = m_nextLayer->addTo(m_layers, check);
        m_nextLayer.reset();
        if (std::error_code ignored; verdict == MappedLayer::Verdict::Damaged) {
            std::filesystem::remove(file.path(), ignored);
        }
        if (verdict != MappedLayer::Verdict::Sound) {
            return;
        }
        m_bytes += OwareLayers::layerBytes(stones);
    }
}

void OwareEndings::build(int stones, const std::function<void()>& check)
{
    while (m_layers.stones() < stones) {
        m_nextLayer.reset();
        buildNextLayer(m_layers, [&check](double /*done*/) { check(); });
        m_bytes += m_layers.top().size();
    }
}

bool OwareEndings::keepIfIntact()
{
    const bool intact = m_layers.areIntact();
    if (!intact) {
        *this = OwareEndings(m_folder);
    }
    return intact;
}

std::optional<OwareVerdict> OwareEndings::verdictOn(const Game& game) const
{
    const auto board = OwareBoard::of(game.position());
    if (!m_layers.covers(board) || OwareLayers::laneOf(board) == 0 ||
        board.stonesInPlay() <= OwareLayers::mostStonesSearched) {
        return std::nullopt;
    }
    const Side mover = board.toMove();
    const int pit = m_layers.pitOf(board);
    const MarginRange margins{sureMarginOf(mover, game), -sureMarginOf(opponent(mover), game)};
    if (((board.legalPits() >> pit) & 1U) == 0 || margins.least > margins.most) {
        return std::nullopt; // the file has changed
    }
    return OwareVerdict{.margins = margins,
                        .move = Cell::pit(mover, pit),
                        .isBest = margins.least == m_layers.marginsOf(board).most};
}

/// The tables' moves never lead to a position that they value lower, and never twice to one whose rows fall
/// short. So only a position from before the side last left their way can spoil their promise.
int OwareEndings::sureMarginOf(Side side, const Game& game) const
{
    const auto promiseOf = [&](const OwareBoard& board) {
        const MarginRange margins = m_layers.marginsOf(board);
        return board.toMove() == side ? margins.least : -margins.most;
    };
    const int promise = promiseOf(OwareBoard::of(game.position()));
    int sure = promise;
    bool strayed = false;
    for (std::size_t ply = game.ply(); ply-- > 0;) {
        if (game.positionAt(ply).stonesInPlay() != game.position().stonesInPlay()) {
            break;
        }
        const auto board = OwareBoard::of(game.positionAt(ply));
        const bool moved = board.toMove() == side;
        strayed = strayed || (moved && game.line()[ply].pit.index() != m_layers.pitOf(board));
        if (strayed && promiseOf(board) >= promise) {
            sure = std::min(sure, moved ? board.sweptLead() : -board.sweptLead());
        }
    }
    return sure;
}

} // namespace sowstone::detail
