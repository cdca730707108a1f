#include "engine/coach/explanation.h"

#include "engine/coach/line_facts.h"

#include <algorithm>

namespace sowstone {
namespace {

using Kind = Explanation::Kind;
using Takings = LineFacts::Takings;

/// A difference between two lines, which has shown after so many turns.
struct Finding {
    Explanation reason;
    std::size_t turns = 0;
};

class Comparison {
public:
    Comparison(const Game& game, std::span<const Move> worse, std::span<const Move> better, int loss)
        : m_worse(game, worse), m_better(game, better), m_mover(game.position().toMove()),
          m_countsStones(game.rules().countsStones()),
          m_leastEdge(std::max(std::min((loss + 2) / 3, game.position().totalStones() / 12), 1))
    {
    }

    /// The difference that shows first. A tuzdyk or a house comes before the stones that it brings.
    [[nodiscard]] std::optional<Finding> find() const
    {
        std::optional<Finding> first;
        for (const bool isAllowed : {true, false}) {
            keepEarlier(first, claim(isAllowed));
            keepEarlier(first, house(isAllowed));
        }
        keepEarlier(first, material());
        if (!m_countsStones) {
            keepEarlier(first, starving());
        }
        return first ? first : reserve();
    }

    [[nodiscard]] Explanation withLines(Finding finding) const
    {
        finding.reason.worseLine = m_worse.moves(finding.turns);
        finding.reason.betterLine = m_better.moves(finding.turns);
        return finding.reason;
    }

private:
    static constexpr std::size_t last = Explanation::turnsCompared;
    static constexpr std::size_t edgeKept = 4; // turns, in which a capture could be answered

    static void keepEarlier(std::optional<Finding>& kept, const std::optional<Finding>& other)
    {
        if (other && (!kept || other->turns < kept->turns)) {
            kept = other;
        }
    }

    // What is allowed is the opponent's gain in the worse line, and what is won the mover's in the better.
    [[nodiscard]] Side gainer(bool isAllowed) const { return isAllowed ? opponent(m_mover) : m_mover; }
    [[nodiscard]] const LineFacts& gaining(bool isAllowed) const { return isAllowed ? m_worse : m_better; }

    /// How much more of something the gainer has in its line than in the other.
    [[nodiscard]] int surplus(bool isAllowed, int Takings::* what, std::size_t turns) const
    {
        return gaining(isAllowed).takings(gainer(isAllowed), turns).*what -
               gaining(!isAllowed).takings(gainer(isAllowed), turns).*what;
    }

    /// The stones by which the better line is better.
    [[nodiscard]] int edge(std::size_t turns) const
    {
        return m_better.lead(m_mover, turns) - m_worse.lead(m_mover, turns);
    }

    /// The first pair of turns after which `holds` is true, and stays so for `kept` more.
    [[nodiscard]] std::optional<std::size_t> firstKept(std::size_t kept, const auto& holds) const
    {
        const bool bothEnd = m_worse.ends() && m_better.ends();
        std::size_t from = 2;
        for (std::size_t turns = from; turns <= last + (bothEnd ? kept : 0); turns += 2) {
            if (!holds(turns)) {
                from = turns + 2;
            } else if (turns == from + kept) {
                return from;
            }
        }
        return std::nullopt;
    }

    /// Of a tuzdyk or a house, which the other line may come to as well, but only much later.
    [[nodiscard]] std::optional<Finding> lasting(Kind kind, bool isAllowed, const auto& holds) const
    {
        constexpr std::size_t kept = 10;
        const auto turns = firstKept(kept, holds);
        return turns ? std::optional(
                           Finding{{.kind = kind, .isAllowed = isAllowed, .isLater = *turns > 2}, *turns})
                     : std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> claim(bool isAllowed) const
    {
        return lasting(Kind::Claim, isAllowed, [&](std::size_t turns) {
            return surplus(isAllowed, &Takings::claims, turns) > 0 &&
                   surplus(!isAllowed, &Takings::claims, turns) >= 0;
        });
    }

    [[nodiscard]] std::optional<Finding> house(bool isAllowed) const
    {
        const Side loser = opponent(gainer(isAllowed));
        return lasting(Kind::House, isAllowed, [&](std::size_t turns) {
            return gaining(isAllowed).takings(loser, turns).houseLost &&
                   !gaining(!isAllowed).takings(loser, turns).houseLost;
        });
    }

    [[nodiscard]] std::optional<Finding> starving() const
    {
        for (const bool isAllowed : {true, false}) {
            const Side loser = opponent(gainer(isAllowed));
            if (gaining(isAllowed).starved() == loser && gaining(!isAllowed).starved() != loser) {
                return Finding{{.kind = Kind::Starving, .isAllowed = isAllowed}, gaining(isAllowed).turns()};
            }
        }
        return std::nullopt;
    }

    /// What brings most of the first edge that is large enough.
    [[nodiscard]] std::optional<Finding> material() const
    {
        const auto turns = firstKept(edgeKept, [this](std::size_t at) { return edge(at) >= m_leastEdge; });
        if (!turns) {
            return std::nullopt;
        }
        std::pair<bool, int Takings::*> most{true, &Takings::captured};
        for (const auto what : {&Takings::captured, &Takings::leftovers, &Takings::banked}) {
            for (const bool isAllowed : {true, false}) {
                if (surplus(isAllowed, what, *turns) > surplus(most.first, most.second, *turns)) {
                    most = {isAllowed, what};
                }
            }
        }
        const auto [isAllowed, what] = most;
        if (what == &Takings::captured) {
            return Finding{capture(isAllowed, *turns), *turns};
        }
        if (what == &Takings::leftovers) {
            return ending(isAllowed);
        }
        const bool byExtraTurns = surplus(isAllowed, &Takings::extraTurns, *turns) > 0;
        return Finding{{.kind = byExtraTurns ? Kind::ExtraTurn : Kind::Store, .isAllowed = isAllowed}, *turns};
    }

    /// Leftovers can be compared only where both lines come to an end.
    [[nodiscard]] std::optional<Finding> ending(bool isAllowed) const
    {
        if (auto starved = starving(); starved && starved->reason.isAllowed == isAllowed) {
            return starved;
        }
        const bool isSeen = m_worse.ends() && m_better.ends() && edge(last) > 0 &&
                            surplus(isAllowed, &Takings::leftovers, last) > 0;
        return isSeen ? std::optional(Finding{{.kind = Kind::Leftovers, .isAllowed = isAllowed}, last})
                      : std::nullopt;
    }

    /// One capture, if it makes the whole difference and cannot be taken for another; or else all of them.
    [[nodiscard]] Explanation capture(bool isAllowed, std::size_t turns) const
    {
        using Capture = LineFacts::Capture;
        const Side side = gainer(isAllowed);
        const std::vector<Capture> own = gaining(isAllowed).captures(side, turns);
        const Capture largest = std::ranges::max(own, {}, &Capture::stones);
        if (largest.stones < surplus(isAllowed, &Takings::captured, turns) ||
            std::ranges::count(own, largest.stones, &Capture::stones) > 1 ||
            std::ranges::count(gaining(!isAllowed).captures(side, turns), largest.stones, &Capture::stones) >
                0) {
            return {.kind = Kind::Captures,
                    .isAllowed = isAllowed,
                    .stones = gaining(isAllowed).takings(side, turns).captured,
                    .otherwise = gaining(!isAllowed).takings(side, turns).captured};
        }
        return {.kind = Kind::Capture,
                .isAllowed = isAllowed,
                .stones = largest.stones,
                .isLater = isAllowed ? largest.turn > 2 : largest.move > 1,
                .laps = largest.laps};
    }

    /// How many more waiting moves the gainer has in its line than in the other.
    [[nodiscard]] int spareMoves(bool isAllowed, std::size_t turns) const
    {
        return gaining(isAllowed).reserve(gainer(isAllowed), turns) -
               gaining(!isAllowed).reserve(gainer(isAllowed), turns);
    }

    [[nodiscard]] std::optional<Finding> reserve() const
    {
        constexpr int leastTelling = 3;
        const auto turns = firstKept(edgeKept, [this](std::size_t at) {
            return m_countsStones && !m_worse.endsWithin(at) && !m_better.endsWithin(at) && edge(at) >= 0 &&
                   spareMoves(true, at) + spareMoves(false, at) >= leastTelling;
        });
        if (!turns) {
            return std::nullopt;
        }
        return Finding{
            {.kind = Kind::Reserve, .isAllowed = spareMoves(true, *turns) > spareMoves(false, *turns)}, *turns};
    }

    LineFacts m_worse;
    LineFacts m_better;
    Side m_mover;
    bool m_countsStones;
    int m_leastEdge; // a third of the loss, or where that is a whole game, a twelfth of the stones
};

} // namespace

Explanation explain(const Game& game, std::span<const Move> worse, std::span<const Move> better, int loss)
{
    constexpr std::size_t turnsShownWithoutReason = 6;
    const Comparison comparison(game, worse, better, loss);
    // A swap hands over what has been won, a secret choice is a guess, and where the aim is to go out, stones
    // are no gain.
    const bool compares = game.rules().end().goal != EndRules::Goal::GoOut && !game.position().together &&
                          std::ranges::none_of(worse, &Move::isSwap) &&
                          std::ranges::none_of(better, &Move::isSwap);
    const auto found = compares ? comparison.find() : std::nullopt;
    return comparison.withLines(found.value_or(Finding{{}, turnsShownWithoutReason}));
}

} // namespace sowstone
