#include "engine/rules/mechanisms.h"

#include "engine/rules/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sowstone {

std::optional<Counts> Counts::parse(std::string_view text)
{
    Counts counts;
    counts.m_members.reset();
    counts.m_listed.clear();
    text = trimmed(text);
    // A word processor makes one character of the three dots.
    counts.m_goesOn = text.ends_with("...") || text.ends_with("…");
    std::string numbers(text.substr(0, text.size() - (counts.m_goesOn ? 3 : 0)));
    std::ranges::replace(numbers, ',', ' ');
    int step = 0;
    int last = 0;
    for (const std::string_view word : splitWords(numbers)) {
        step = parseCount(word).value_or(0) - last;
        last += step;
        if (step < 1 || last > maxStones) {
            return std::nullopt;
        }
        counts.m_listed.push_back(last);
        counts.m_members.set(last);
    }
    if (counts.m_listed.size() < (counts.m_goesOn ? 2 : 1)) {
        return std::nullopt;
    }
    for (; counts.m_goesOn && last <= maxStones; last += step) {
        counts.m_members.set(last);
    }
    return counts;
}

std::string Counts::text() const
{
    return fmt::format("{}{}", fmt::join(m_listed, " "), m_goesOn ? " ..." : "");
}

Mechanisms Mechanisms::ofPlay() const
{
    Mechanisms play = *this;
    play.board = {.rows = board.rows, .pits = board.pits, .shared = board.shared};
    play.opening.pie = false;
    play.opening.together = false;
    const Carry carry = rounds.carry();
    play.rounds = carry == Carry::Nothing || carry == Carry::Sets
                      ? RoundRules()
                      : RoundRules{.count = 2, .refill = rounds.refill, .unfilled = rounds.unfilled};
    play.starts = {};
    play.look = {};
    return play;
}

} // namespace sowstone
