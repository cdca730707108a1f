#include "engine/records/drawings.h"

#include "engine/records/move_text.h"
#include "engine/records/playstrategy.h"
#include "engine/rules/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sowstone {
namespace {

constexpr std::string_view marksCommand = "csl";
constexpr std::string_view arrowsCommand = "cal";
constexpr std::string_view diagramCommand = "diagram";

/// Removes every command of that name, and returns their arguments. The reader has put each in braces of its
/// own.
std::vector<std::string> takeCommand(std::string& text, std::string_view name)
{
    constexpr std::string_view closing = "] }";
    const std::string opening = fmt::format("{{ [%{}", name);
    std::vector<std::string> entries;
    for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
        const std::size_t from = at + opening.size();
        const std::size_t end = text.find(closing, from);
        if (end == std::string::npos || (end > from && text[from] != ' ')) {
            at = from;
            continue;
        }
        for (const std::string_view entry : split(std::string_view(text).substr(from, end - from), ',')) {
            entries.emplace_back(trimmed(entry));
        }
        text.erase(at, end + closing.size() + 1 - at);
    }
    text = trimmed(text);
    return entries;
}

std::string hollowName(Cell cell, const Shape& shape)
{
    return !cell.isStore() ? nameOf(cell, shape) : cell.side() == Side::South ? "_" : "^";
}

std::optional<Cell> takeHollow(std::string_view& text, const Shape& shape)
{
    // On two rows our names have no digits, so `c2` can only be PlayStrategy's.
    if (const auto pit = shape.hasFourRows() ? std::nullopt : ogn::pitOfSquare(text, shape.pits)) {
        text.remove_prefix(2);
        return pit;
    }
    std::optional<Cell> found;
    std::size_t length = 0;
    for (const Cell cell : shape.cells()) {
        if (const std::string name = hollowName(cell, shape); text.starts_with(name) && name.size() > length) {
            found = cell;
            length = name.size();
        }
    }
    text.remove_prefix(length);
    return found;
}

std::optional<Drawing> readDrawing(std::string_view text, const Shape& shape)
{
    if (text.find_first_of("GRBY") != 0) {
        return std::nullopt;
    }
    const auto colour = static_cast<Drawing::Colour>(text.front());
    text.remove_prefix(1);
    const auto from = takeHollow(text, shape);
    const auto to = text.empty() ? from : takeHollow(text, shape);
    return from && to && text.empty() ? std::optional(Drawing{*from, *to, colour}) : std::nullopt;
}

} // namespace

std::vector<Drawing> drawingsOf(const AnnotatedGame::Notes& notes, const Shape& shape)
{
    std::string text = notes.forPrograms;
    std::vector<Drawing> drawings;
    for (const std::string_view command : {marksCommand, arrowsCommand}) {
        for (const std::string& entry : takeCommand(text, command)) {
            if (const auto drawing = readDrawing(entry, shape)) {
                drawings.push_back(*drawing);
            }
        }
    }
    return drawings;
}

void toggleDrawing(AnnotatedGame::Notes& notes, const Shape& shape, const Drawing& drawing)
{
    const bool wasThere = std::ranges::count(drawingsOf(notes, shape), drawing) > 0;
    const std::string_view command = drawing.isMark() ? marksCommand : arrowsCommand;
    std::vector<std::string> entries = takeCommand(notes.forPrograms, command);
    std::erase_if(entries, [&](const std::string& entry) {
        const auto other = readDrawing(entry, shape);
        return entry.empty() || (other && other->from == drawing.from && other->to == drawing.to);
    });
    if (!wasThere) {
        entries.push_back(static_cast<char>(drawing.colour) + hollowName(drawing.from, shape) +
                          (drawing.isMark() ? "" : hollowName(drawing.to, shape)));
    }
    if (!entries.empty()) {
        ogn::addWords(notes.forPrograms, fmt::format("{{ [%{} {}] }}", command, fmt::join(entries, ",")));
    }
}

void clearDrawings(AnnotatedGame::Notes& notes)
{
    takeCommand(notes.forPrograms, marksCommand);
    takeCommand(notes.forPrograms, arrowsCommand);
}

bool wantsDiagram(const AnnotatedGame::Notes& notes)
{
    return notes.forPrograms.find(fmt::format("[%{}]", diagramCommand)) != std::string::npos;
}

void setWantsDiagram(AnnotatedGame::Notes& notes, bool wanted)
{
    takeCommand(notes.forPrograms, diagramCommand);
    ogn::addWords(notes.forPrograms, wanted ? fmt::format("{{ [%{}] }}", diagramCommand) : "");
}

} // namespace sowstone
