#include "engine/rules/perft.h"

#include "engine/machine/machine.h"
#include "engine/rules/play.h"
#include "engine/rules/rounds.h"

namespace sowstone {
namespace {

class SequenceCounter {
public:
    explicit SequenceCounter(const Rules& rules) : m_rules(rules), m_machine(rules.machine()) {}

    /// `position` came of a move by `lastMover`, and may still need settling as `Machine::advance` says.
    std::uint64_t from(Position& position, Side lastMover, int depth)
    {
        if (depth > 0 && position.isOver() && position.carry != Carry::Nothing) {
            detail::concludeRound(m_rules, position, lastMover, nullptr);
        }
        if (depth <= 0 || position.isOver()) {
            return depth <= 0 ? 1 : 0;
        }
        if (position.swapOpen || position.together) {
            return byWholeRules(position, depth);
        }
        std::uint64_t count = 0;
        bool hasMove = false;
        if (depth == 1) {
            m_machine.forEachChild(position,
                                   [&count](const Move& /*move*/, const Position& /*child*/) { ++count; });
        }
        if (count > 0) {
            return count;
        }
        m_line.push_back(position);
        m_machine.forEachChild(position, [&](const Move& move, Position& child) {
            hasMove = true;
            if (m_machine.endsByRepetition(child, m_line) && !child.isOver()) {
                m_machine.endByRepetition(child, nullptr);
            }
            count += from(child, move.mover, depth - 1);
        });
        m_line.pop_back();
        if (!hasMove) {
            m_machine.settle(position, lastMover, nullptr);
        }
        return hasMove ? count : from(position, lastMover, depth);
    }

private:
    /// For the moves that the machine does not know.
    std::uint64_t byWholeRules(const Position& position, int depth)
    {
        std::uint64_t count = 0;
        m_line.push_back(position);
        for (const Move& move : legalMoves(m_rules, position)) {
            Position next = play(m_rules, position, move, nullptr, m_line);
            count += from(next, move.mover, depth - 1);
        }
        m_line.pop_back();
        return count;
    }

    const Rules& m_rules;
    const detail::Machine& m_machine;
    std::vector<Position> m_line;
};

} // namespace

std::uint64_t perft(const Rules& rules, const Position& position, int depth)
{
    Position start = settled(rules, position);
    return start.isOver() && depth > 0 ? 0 : SequenceCounter(rules).from(start, opponent(start.mover), depth);
}

} // namespace sowstone
