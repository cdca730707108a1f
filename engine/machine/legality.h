// The legal moves: those that may be lifted, less those that turn out to be endless, not to feed, or grand
// slams.
#pragma once

#include "engine/machine/bao.h"
#include "engine/machine/lifting.h"
#include "engine/machine/turn.h"

namespace sowstone::detail {

/// Plays a move up to the change of turn. `board` starts as a copy of `before`.
template<unsigned Features>
void playTurn(const Board<Features>& board, const Position& before, const Move& move, Forks* forks,
              Played& played)
{
    using AnyTurn =
        std::conditional_t<Board<Features>::has(feature::kichwa), BaoTurn<Features>, Turn<Features>>;
    AnyTurn(board, before, move, forks, played).play();
}

template<unsigned Features>
class Legality {
public:
    Legality(const Machine& machine, const Ring& ring, const Position& position)
        : m_machine(machine), m_board(ring, position, position.mover)
    {
    }

    /// It may leave in moves that playing them refuses.
    void sift(Sieve<Features>& sieve) const
    {
        siftUnplayed(sieve);
        if (mustFeed() || m_board.rules().turn.grandSlam == GrandSlam::LastResort) [[unlikely]] {
            Sieve<Features> played = sieve;
            siftByPlaying({m_machine, m_board.ring, m_board.position}, played);
            sieve = played;
        }
    }

    /// Without events, and unless asked `exactly`, it takes an endless move for a legal one.
    [[nodiscard]] bool hasMove(bool exactly = false) const
    {
        Sieve<Features> sieve(m_board.ring);
        siftUnplayed(sieve);
        if (sieve.starts().empty()) {
            return false;
        }
        const bool mayBeRefused = mustFeed() || m_board.rules().turn.grandSlam == GrandSlam::Forbidden;
        // See `Machine::advance`.
        const bool mayBeEndless =
            (exactly || m_board.has(feature::reports)) && m_board.ring.traits.canBeEndless;
        return (!mayBeRefused && !mayBeEndless) ||
               playsAny({m_machine, m_board.ring, m_board.position}, sieve.starts());
    }

    struct Trial {
        Played played;
        bool feeds;
    };

    [[nodiscard]] [[gnu::noinline]] [[gnu::flatten]] static Trial
    tryOut(const Ring& ring, const Position& position, const Move& move, Forks* forks)
    {
        Position scratch = position;
        const Board<Features> board(ring, scratch, position.mover, nullptr);
        Played played;
        playTurn(board, position, move, forks, played);
        const bool slamFeeds = played.wasGrandSlam && ring.rules.turn.grandSlam == GrandSlam::Again;
        return {played,
                ring.rules.lift.feed == Feed::No || slamFeeds || !board.isRowEmpty(opponent(board.mover))};
    }

private:
    void siftUnplayed(Sieve<Features>& sieve) const
    {
        if constexpr (BoardView<Features>::has(feature::kichwa)) {
            siftBao(m_board, sieve);
        } else {
            siftLifts(m_board, sieve);
        }
    }

    [[nodiscard]] bool mustFeed() const
    {
        const Feed feed = m_board.rules().lift.feed;
        return feed != Feed::No && feed < Feed::Most && m_board.isRowEmpty(opponent(m_board.mover));
    }

    [[gnu::noinline]] static void siftByPlaying(const Legality& self, Sieve<Features>& sieve)
    {
        Starts feeding;
        Starts noSlams;
        const Starts ending = sieve.where([&](int start) {
            const Position& position = self.m_board.position;
            const Trial trial =
                tryOut(self.m_board.ring, position, self.m_machine.moveOf(position, start), nullptr);
            if (trial.feeds) {
                feeding.add(start);
            }
            if (!trial.played.wasGrandSlam) {
                noSlams.add(start);
            }
            return trial.played.refusal != Refusal::Endless;
        });
        sieve.keep(ending, Refusal::Endless);
        const Mechanisms& rules = self.m_board.rules();
        if (self.mustFeed() && rules.lift.feed == Feed::IfAble) {
            sieve.prefer(feeding, Refusal::MustFeed);
        } else if (self.mustFeed()) {
            sieve.keep(feeding, Refusal::MustFeed);
        }
        if (rules.turn.grandSlam == GrandSlam::LastResort) {
            sieve.prefer(noSlams, Refusal::GrandSlam);
        }
    }

    [[nodiscard]] [[gnu::noinline]] static bool playsAny(const Legality& self, Starts starts)
    {
        Sieve<Features> sieve(self.m_board.ring);
        sieve.keep(starts, Refusal::EmptyPit);
        if (self.mustFeed()) {
            siftByPlaying(self, sieve);
        }
        const Position& position = self.m_board.position;
        const auto isLegal = [&](const Move& move, Forks* forks) {
            return !tryOut(self.m_board.ring, position, move, forks).played.refusal;
        };
        // Forks are gathered only if no move is legal without them.
        for (const bool withForks : {false, true}) {
            for (Starts left = sieve.starts(); !left.empty();) {
                const Move move = self.m_machine.moveOf(position, left.pop());
                if (withForks ? Machine::anyFork(move, isLegal) : isLegal(move, nullptr)) {
                    return true;
                }
            }
        }
        return false;
    }

    const Machine& m_machine;
    BoardView<Features> m_board;
};

} // namespace sowstone::detail
