#include "engine/knowledge/opening_book.h"

#include "engine/knowledge/checksum.h"
#include "engine/knowledge/take.h"
#include "engine/rules/notation.h"
#include "engine/rules/play.h"
#include "engine/rules/text.h"

#include <fmt/format.h>

#include <charconv>

namespace sowstone::detail {
namespace {

constexpr int bookVersion = 1;

/// Whether some division of the stones in play leads to `margin`.
bool isPossibleMargin(const Position& position, int margin)
{
    const int least = marginOfTake(position, 0);
    return margin >= least && margin <= marginOfTake(position, position.stonesInPlay()) &&
           (margin - least) % 2 == 0;
}

} // namespace

std::optional<OpeningBook> OpeningBook::fromText(PackedGame game, std::string_view text)
{
    OpeningBook book(game);
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    for (std::size_t index = 1; index + 1 < lines.size(); ++index) {
        if (!book.addLine(lines[index])) {
            return std::nullopt;
        }
    }
    // Writing it again checks the first line and the checksum, whatever the line endings.
    const std::string written = book.toText();
    return splitWords(written) == splitWords(text) ? std::optional(std::move(book)) : std::nullopt;
}

bool OpeningBook::addLine(std::string_view line)
{
    const std::vector<std::string_view> words = splitWords(line);
    if (words.size() != 3) {
        return false;
    }
    const auto position = parsePosition(words[0], games().front());
    int margin = 0;
    const bool hasMargin =
        std::from_chars(words[1].data(), words[1].data() + words[1].size(), margin).ec == std::errc();
    const auto move = pitFromLetter(words[2].front());
    if (!position || !hasMargin || !move || PackedBoard::of(*position).isOver() ||
        !validateMove(games().front(), *position, *move) || !isPossibleMargin(*position, margin)) {
        return false;
    }
    add(*position, {.margin = margin, .move = *move});
    return true;
}

std::string OpeningBook::toText() const
{
    std::string text = fmt::format("sowstone-book {} {}\n", bookVersion, nameOf(m_game));
    for (const auto& [board, entry] : m_entries) {
        text += fmt::format("{} {} {}\n", toString(board.position()), entry.marginToCome,
                            toLetter(Cell::pit(Side::South, entry.pit)));
    }

    return text + fmt::format("checksum {:016x}\n", Checksum::ofText(text));
}

const OpeningBook& OpeningBook::builtIn(PackedGame game)
{
    return *withConstant(game, [](auto constant) {
        static const OpeningBook book =
            fromText(constant, builtInBookText(constant)).value_or(OpeningBook(constant));
        return &book;
    });
}

std::optional<BookMove> OpeningBook::find(const Position& position) const
{
    const auto found = m_entries.find(PackedBoard::of(position));
    if (found == m_entries.end()) {
        return std::nullopt;
    }
    return BookMove{.margin = position.margin(position.toMove()) + found->second.marginToCome,
                    .move = Cell::pit(position.toMove(), found->second.pit)};
}

void OpeningBook::add(const Position& position, const BookMove& best)
{
    m_entries[PackedBoard::of(position)] = {.marginToCome = best.margin - position.margin(position.toMove()),
                                            .pit = best.move.index()};
}

} // namespace sowstone::detail
