#pragma once

#include "engine/machine/board.h"

namespace sowstone::detail {

/// Narrows down the starts of a position, rule by rule. It notes which rule first drops the one that is asked
/// about, so the legal moves and the reasons for refusing others cannot disagree.
template<unsigned Features>
class Sieve {
public:
    static constexpr bool explains = BoardView<Features>::has(feature::reports);

    explicit Sieve(const Ring& ring, int asked = 0)
        : m_starts{ring.pits, BoardView<Features>::has(feature::extras | feature::kichwa) ? ring.eitherWay : 0},
          m_asked(asked)
    {
    }

    [[nodiscard]] Starts starts() const { return m_starts; }
    [[nodiscard]] Pits pits() const { return m_starts.usual | m_starts.left; }
    [[nodiscard]] std::optional<Refusal> refusal() const { return m_refusal; }

    void keep(Starts kept, Refusal forOthers)
    {
        if (explains && m_starts.contains(m_asked) && !kept.contains(m_asked)) {
            m_refusal = forOthers;
        }
        m_starts = {m_starts.usual & kept.usual, m_starts.left & kept.left};
    }
    void keep(Pits kept, Refusal forOthers) { keep({kept, kept}, forOthers); }

    /// The same, unless none would be left.
    void prefer(Starts kept, Refusal forOthers)
    {
        if (((m_starts.usual & kept.usual) | (m_starts.left & kept.left)) != 0) {
            keep(kept, forOthers);
        }
    }
    void prefer(Pits kept, Refusal forOthers) { prefer({kept, kept}, forOthers); }

    [[nodiscard]] Starts where(auto holds) const
    {
        Starts found;
        for (Starts left = m_starts; !left.empty();) {
            if (const int start = left.pop(); holds(start)) {
                found.add(start);
            }
        }
        return found;
    }

private:
    Starts m_starts;
    int m_asked;
    std::optional<Refusal> m_refusal;
};

} // namespace sowstone::detail
