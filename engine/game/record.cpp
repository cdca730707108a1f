#include "engine/game/record.h"

#include "engine/records/lexer.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"
#include "engine/rules/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace sowstone {
namespace {

using ogn::equalInAnyCase;

/// Fills lines with words.
class Paragraph {
public:
    void add(std::string_view words)
    {
        constexpr std::size_t widest = 79;
        for (const std::string_view word : splitWords(words)) {
            // At the start of a line, these would begin a tag or a comment.
            const bool mayStartLine = word.find_first_of("[%#") != 0;
            if (mayStartLine && !m_text.empty() && m_text.size() - m_lineStart + 1 + word.size() > widest) {
                m_text += '\n';
                m_lineStart = m_text.size();
            } else if (!m_text.empty()) {
                m_text += ' ';
            }
            m_text += word;
        }
    }

    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    std::string m_text;
    std::size_t m_lineStart = 0;
};

std::string tagLine(std::string_view name, std::string_view value)
{
    std::string escaped;
    for (const char c : value.empty() ? "?" : value) {
        if (c == '\\' || c == '"') {
            escaped += '\\';
        }
        escaped += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return fmt::format("[{} \"{}\"]\n", name, escaped);
}

std::string resultText(const Record& record)
{
    const Position& last = record.game.position();
    if (last.isOver()) {
        return fmt::format("{}-{}", last.store(Side::South), last.store(Side::North));
    }
    return std::string(record.result() == GameResult::Unfinished ? "*" : record.tag("Result"));
}

std::string_view noteAfter(const Record& record, std::size_t ply)
{
    const auto found = record.notes.find(ply);
    return found == record.notes.end() ? std::string_view() : found->second;
}

std::string tagSection(const Record& record)
{
    const Game& game = record.game;
    const std::string rules = toString(game.rules());
    std::string text = tagLine("Variant", rules == "oware" ? "Oware Abapa" : rules);
    for (const std::string_view name : std::span(ogn::rosterTags).subspan(1)) {
        text += name == "Result" ? tagLine(name, resultText(record)) : tagLine(name, record.tag(name));
    }

    std::vector<Tag> others = record.tags;
    std::erase_if(others, [](const Tag& tag) {
        return std::ranges::any_of(ogn::rosterTags, [&](auto name) { return equalInAnyCase(name, tag.name); });
    });
    if (game.start() != game.rules().start()) {
        others.push_back({"FEN", toString(game.start())});
    }
    if (game.moves().empty() && !noteAfter(record, 0).empty()) {
        others.push_back({"Comment", std::string(noteAfter(record, 0))});
    }
    std::ranges::stable_sort(others, {}, &Tag::name);
    for (const Tag& tag : others) {
        text += tagLine(tag.name, tag.value);
    }
    return text;
}

std::string moveSection(const Record& record)
{
    const Game& game = record.game;
    Paragraph paragraph;
    int number = 0;
    for (std::size_t ply = 0; ply < game.ply(); ++ply) {
        const Cell pit = game.moves()[ply];
        // A number covers a turn of each side, extra moves included.
        if (ply == 0 ||
            (pit.side() == game.moves().front().side() && pit.side() != game.moves()[ply - 1].side())) {
            paragraph.add(fmt::format("{}.", ++number));
        }
        const int gain = game.positionAt(ply + 1).store(pit.side()) - game.positionAt(ply).store(pit.side());
        paragraph.add(gain == 0 ? std::string(1, toLetter(pit)) : fmt::format("{}+{}", toLetter(pit), gain));
        if (ply == 0) {
            paragraph.add(noteAfter(record, 0)); // Aualé cannot read a comment before the first move
        }
        paragraph.add(noteAfter(record, ply + 1));
    }
    if (record.result() != GameResult::Unfinished) {
        paragraph.add(resultText(record));
    }
    return paragraph.text();
}

} // namespace

std::string_view Record::tag(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(tags, [&](const Tag& tag) { return equalInAnyCase(tag.name, name); });
    return found == tags.end() || found->value == "?" ? std::string_view() : found->value;
}

void Record::setTag(std::string_view name, std::string_view value)
{
    Tag next{.name = std::string(name), .value = std::string(value)};
    std::erase_if(tags, [&](const Tag& tag) { return equalInAnyCase(tag.name, next.name); });
    if (!next.value.empty()) {
        tags.push_back(std::move(next));
    }
}

GameResult Record::result() const
{
    if (game.isOver()) {
        return resultOf(game.position());
    }
    const std::string_view text = tag("Result");
    if (text == "1/2-1/2" || text == "½-½") {
        return GameResult::Draw;
    }
    const std::size_t dash = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::string_view rest = text.substr(dash);
    for (const std::string_view separator : {"-", "–"}) {
        const auto south = parseCount(text.substr(0, dash));
        const auto north =
            rest.starts_with(separator) ? parseCount(rest.substr(separator.size())) : std::nullopt;
        if (south && north) {
            return resultOf(*south, *north);
        }
    }
    return GameResult::Unfinished;
}

std::string toOgn(const Record& record)
{
    const std::string moves = moveSection(record);
    return tagSection(record) + (moves.empty() ? "" : '\n' + moves + '\n');
}

} // namespace sowstone
