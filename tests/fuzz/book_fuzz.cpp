// The input is an opening book. It is tried as it is, and again with the checksum that its lines call for.

#include "engine/game/game.h"
#include "engine/knowledge/checksum.h"
#include "engine/knowledge/opening_book.h"
#include "engine/rules/notation.h"
#include "engine/rules/text.h"
#include "tests/fuzz/fuzz_target.h"

#include <fmt/format.h>

namespace sowstone::fuzz {
namespace {

using detail::OpeningBook;

std::string sealed(std::string_view text)
{
    const std::string lines(text.substr(0, text.rfind("checksum")));
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(lines.data()), lines.size());
    return fmt::format("{}checksum {:016x}\n", lines, detail::Checksum::of(bytes));
}

void tryText(std::string_view text)
{
    const Rules& kalah = games().front();
    const auto book = OpeningBook::fromText(detail::PackedGame::Kalah, text);
    if (!book) {
        return;
    }
    const std::string written = book->toText();
    const auto copy = OpeningBook::fromText(detail::PackedGame::Kalah, written);
    require(copy && copy->toText() == written, "a book is read back as it was written");

    std::size_t found = 0;
    for (const std::string_view word : splitWords(text)) {
        if (const auto position = parsePosition(word, kalah)) {
            const auto solution = book->find(*position);
            require(solution.has_value(), "a book knows each position that it lists");
            require(Game(kalah, *position).play(solution->move).has_value(), "a book's move can be played");
            require(std::abs(solution->margin) <= position->totalStones(), "a book's margin is possible");
            ++found;
        }
    }
    require(found == book->size(), "a book knows no other positions");
}

} // namespace

void tryInput(std::string_view input)
{
    tryText(input);
    tryText(sealed(input));
}

} // namespace sowstone::fuzz
