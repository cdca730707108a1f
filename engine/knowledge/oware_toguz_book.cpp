#include "engine/knowledge/oware_toguz_book.h"

#include "engine/rules/notation.h"
#include "engine/rules/text.h"

#include <fmt/format.h>

#include <charconv>

namespace sowstone::detail {
namespace {

std::string seenByMover(const Position& position)
{
    return toString(position.mover == Side::South ? position : position.turnedRound());
}

} // namespace

std::optional<OwareToguzBook> OwareToguzBook::fromText(const Rules& rules, std::string_view text)
{
    OwareToguzBook book;
    const std::vector<std::string_view> words = splitWords(text);
    for (std::size_t first = 0; first + 2 < words.size(); first += 3) {
        const auto position = parsePosition(words[first], rules);
        const auto move = pitFromLetter(words[first + 2].front());
        const std::string_view digits = words[first + 1];
        int score = 0;
        if (!position || !move || !validateMove(rules, *position, *move) ||
            std::from_chars(digits.data(), digits.data() + digits.size(), score).ec != std::errc()) {
            return std::nullopt;
        }
        book.add(*position, {*move, score});
    }
    return words.size() % 3 == 0 ? std::optional(std::move(book)) : std::nullopt;
}

std::string OwareToguzBook::toText() const
{
    std::string text;
    for (const auto& [position, entry] : m_entries) {
        text += fmt::format("{} {} {}\n", position, entry.score, toLetter(entry.move));
    }
    return text;
}

std::optional<OwareToguzBook::Entry> OwareToguzBook::builtInFor(const Game& game,
                                                                std::optional<std::chrono::milliseconds> time)
{
    constexpr std::chrono::seconds timeOfEntry(2);
    const auto bookOf = [](std::string_view key) {
        return fromText(*findGame(key), builtInBookText(key)).value_or(OwareToguzBook());
    };
    static const std::array books{bookOf("oware"), bookOf("toguz")};
    const Rules& rules = game.rules();
    if (!time || *time > timeOfEntry || (rules != *findGame("oware") && rules != *findGame("toguz"))) {
        return std::nullopt;
    }
    return books[rules.game() == "oware" ? 0 : 1].find(game.position());
}

std::optional<OwareToguzBook::Entry> OwareToguzBook::find(const Position& position) const
{
    const auto found = m_entries.find(seenByMover(position));
    if (found == m_entries.end()) {
        return std::nullopt;
    }
    return Entry{Cell::pit(position.toMove(), found->second.move.index()), found->second.score};
}

void OwareToguzBook::add(const Position& position, Entry entry)
{
    m_entries[seenByMover(position)] = {Cell::pit(Side::South, entry.move.index()), entry.score};
}

} // namespace sowstone::detail
