#pragma once

#include "engine/knowledge/endgame_layers.h"
#include "engine/machine/machine.h"

namespace sowstone::detail {

/// How the positions of any rules on two rows are numbered. A frame is all of a position but its stones, as its
/// mover sees it: the marks, and what the turn carries. Tables cover a few frames that follow from one another.
class GeneralIndex {
public:
    /// With the frames of a board with no marks, which are the ones on disk. `serves` must hold.
    explicit GeneralIndex(const Rules& rules) : GeneralIndex(rules, plainFrameOf(rules)) {}
    /// With the frames of this position.
    GeneralIndex(const Rules& rules, const Position& position);

    /// It takes two rows, and no stone that comes back from a store or is worth more than another.
    [[nodiscard]] static bool serves(const Rules& rules);
    /// These rules without the ends that count the stores, so that the stores do not bear on the play.
    [[nodiscard]] static Mechanisms playedOut(const Rules& rules);

    [[nodiscard]] const Rules& rules() const { return m_rules; }
    /// The same for all rules that have the same tables.
    [[nodiscard]] std::uint64_t key() const { return m_key; }
    /// The most stones whose positions one layer can number.
    [[nodiscard]] int mostStones() const { return m_mostStones; }
    /// Of up to `mostStones`.
    [[nodiscard]] std::size_t positionCount(int stones) const
    {
        return m_frames.size() * m_boardCounts[stones];
    }
    [[nodiscard]] bool hasFramesOf(const GeneralIndex& other) const;

    /// In the layer of its stones, of which it has up to `mostStones`. Nothing for another frame.
    [[nodiscard]] std::optional<std::uint32_t> indexOf(const Position& position) const;
    /// Calls `visit` with each position of a layer in turn, with South to move and empty stores.
    void forEachPosition(int stones, const std::function<void(const Position&)>& visit) const;

private:
    struct Frame {
        Position::Marks marks;
        bool moverOpened;
        bool earned;
        std::uint8_t openingMove;

        friend bool operator==(const Frame&, const Frame&) = default;
    };
    struct Board {
        Frame frame;
        std::vector<std::uint8_t> pits; ///< that can hold stones, by their ids with South to move
    };

    [[nodiscard]] static Position plainFrameOf(const Rules& rules);
    [[nodiscard]] Frame frameOf(const Position& position) const;
    void addFrame(const Position& position);

    Rules m_rules;
    std::uint64_t m_key;
    bool m_openerMatters;
    std::vector<Board> m_frames;
    int m_mostStones = 0;
    std::array<std::uint32_t, maxLayerStones + 1> m_boardCounts{};
    std::vector<std::array<std::uint32_t, maxLayerStones + 1>> m_rankTerms; // by pit, and the stones up to it
};

/// The endgame tables of any rules on two rows, in memory; docs/development/solver.md says what they hold.
class GeneralLayers : public LayerStack {
public:
    /// What each player can make sure of, as a margin to come; where no stones are counted, 1 is a win.
    struct Entry {
        std::int8_t mover;
        std::int8_t waiter;
        std::uint8_t start; ///< of a move that keeps the mover's promise, with South to move
    };

    explicit GeneralLayers(GeneralIndex index) : m_index(std::move(index)) {}

    [[nodiscard]] const GeneralIndex& index() const { return m_index; }
    /// Every position of its frames with up to this many stones in play is known.
    [[nodiscard]] int stones() const { return count(); }

    /// Of a position that is not over.
    [[nodiscard]] std::optional<Entry> find(const Position& position) const;
    /// What the mover's final margin is proven to lie within, if no earlier position can come back. It is all
    /// that is possible where the tables know nothing.
    [[nodiscard]] MarginRange marginsOf(const Position& position) const;
    /// The same for what each player is sure of, as an `Entry` has it.
    [[nodiscard]] MarginRange marginsOf(const Position& position, int mover, int waiter) const;

private:
    GeneralIndex m_index;
};

} // namespace sowstone::detail
