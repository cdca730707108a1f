#include "engine/records/digit_moves.h"

#include "engine/game/move_summary.h"
#include "engine/records/characters.h"
#include "engine/records/token.h"

#include <fmt/format.h>

namespace sowstone::ogn {
namespace {

/// Latin or Cyrillic. A score sheet has too little text to tell its code page by, and so the Cyrillic letter of
/// Windows-1251 may arrive as the Õ of Windows-1252.
std::size_t tuzdykMarkLength(std::string_view text)
{
    return prefixLength(text, {"X", "x", "Х", "х", "×", "Õ", "õ"});
}

} // namespace

bool LandingMove::landsAsSaid(const Game& game) const
{
    const Cell landing = landingOf(game.rules(), game.position(), pit);
    return landing.index() == landingIndex && landing.side() == landingSide.value_or(landing.side());
}

Cell landingOf(const Rules& rules, const Position& position, Cell pit)
{
    return summaryOf(rules, position, pit).landing;
}

bool landsInPits(const Rules& rules)
{
    const Traits& traits = rules.traits();
    return !traits.sowsStore && !traits.hasRelays && !traits.hasLongMoves && traits.openingMoves == 0 &&
           !rules.board().shared && rules.board().pits <= Script::usualPits && rules.rounds().count == 1 &&
           !rules.opening().pie;
}

bool isWrittenInDigits(const Rules& rules)
{
    return landsInPits(rules) && rules.sow().first == FirstStone::SameUnlessSingle;
}

std::size_t digitMoveLength(std::string_view text)
{
    std::size_t end = endOfRun(text, digits);
    for (const auto length : {tuzdykMarkLength, storeLength, tuzdykMarkLength}) {
        end += end == 0 ? 0 : length(text.substr(end));
    }
    return end;
}

std::size_t storeLength(std::string_view text)
{
    if (!text.starts_with('(')) {
        return 0;
    }
    const std::size_t end = endOfRun(text, digits, 1);
    return end > 1 && text.substr(end).starts_with(')') ? end + 1 : 0;
}

std::optional<LandingMove> readDigitMove(std::string_view text, Side mover)
{
    if (endOfRun(text, digits) != 2 || text[0] == '0' || text[1] == '0') {
        return std::nullopt;
    }
    return LandingMove{.pit = Cell::pit(mover, text[0] - '1'), .landingIndex = text[1] - '1'};
}

std::string digitMoveText(const Game& game, std::size_t index, bool withStore)
{
    const MoveSummary move = summaryOf(game, index);
    std::string text = fmt::format("{}{}", move.move.pit.index() + 1, move.landing.index() + 1);
    if (move.tuzdyk) {
        text += 'X';
    } else if (withStore && move.captured > 0) {
        // As it stands before any final sweep.
        Position after = game.positionAt(index);
        for (const Event& event : game.eventsOf(index)) {
            if (event.kind != Event::Kind::Swept) {
                replay(game.rules(), event, after);
            }
        }
        text += fmt::format("({})", after.store(move.move.side()));
    }
    return text;
}

} // namespace sowstone::ogn
