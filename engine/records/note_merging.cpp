#include "engine/records/note_merging.h"

#include "engine/records/characters.h"
#include "engine/records/comment_text.h"
#include "engine/records/move_text.h"
#include "engine/records/signs.h"
#include "engine/records/variations.h"
#include "engine/rules/text.h"

#include <algorithm>

namespace sowstone {
namespace {

std::vector<std::string> paragraphsIn(std::string_view comment)
{
    std::vector<std::string> paragraphs;
    while (!(comment = trimmed(comment)).empty()) {
        paragraphs.emplace_back(comment.substr(0, comment.find("\n\n")));
        comment.remove_prefix(paragraphs.back().size());
    }
    return paragraphs;
}

/// Whether `text` is `opening`, or that with more words after it.
bool opensWith(std::string_view text, std::string_view opening)
{
    const std::string whole = ogn::withPlainSpaces(text);
    const std::string part = ogn::withPlainSpaces(opening);
    return whole.starts_with(part) &&
           (whole == part || ogn::endOfRun(whole, " .,;:!?", part.size()) > part.size());
}

/// A paragraph that has only been written on takes the place of its beginning.
void mergeComment(std::string& ours, const std::string& theirs)
{
    if (trimmed(ours).empty()) {
        ours = theirs;
        return;
    }
    const std::vector<std::string> before = paragraphsIn(ours);
    std::vector<std::string> all = before;
    for (const std::string& paragraph : paragraphsIn(theirs)) {
        if (std::ranges::none_of(all, [&](const std::string& held) { return opensWith(held, paragraph); })) {
            const auto begun =
                std::ranges::find_if(all, [&](const std::string& held) { return opensWith(paragraph, held); });
            (begun == all.end() ? all.emplace_back() : *begun) = paragraph;
        }
    }
    if (all != before) {
        ours.clear();
        for (const std::string& paragraph : all) {
            ours += (ours.empty() ? "" : "\n\n") + paragraph;
        }
    }
}

/// Each mark, command or whole variation.
std::vector<std::string> itemsIn(std::string_view note)
{
    std::vector<std::string> items;
    for (ogn::Lexer lexer(note, 0, 1); !lexer.at(ogn::Token::Kind::End); lexer.advance()) {
        if (lexer.at(ogn::Token::Kind::Open)) {
            const ogn::Lexer opening = lexer;
            ogn::skipToClose(lexer);
            items.push_back(std::string(opening.textBefore(lexer.token())) + ')');
        } else if (lexer.at(ogn::Token::Kind::Comment)) {
            items.push_back(ogn::braced(ogn::commentText(lexer.token())));
        } else {
            items.emplace_back(lexer.token().text);
        }
    }
    return items;
}

/// The same for two spellings of a mark, and for any two clock times, of which a move has only one.
std::string meaningOfItem(const std::string& item)
{
    if (const auto number = ogn::glyphNumber(item)) {
        return '$' + std::to_string(*number);
    }
    return item.starts_with("{ [%clk ") ? "clock" : ogn::comparableNote(item);
}

void mergeItems(std::string& ours, std::string_view theirs, std::string_view ourMark = {})
{
    std::vector<std::string> held = itemsIn(ours);
    held.emplace_back(ourMark);
    std::ranges::transform(held, held.begin(), meaningOfItem);
    for (const std::string& item : itemsIn(theirs)) {
        if (std::ranges::count(held, meaningOfItem(item)) == 0) {
            ogn::addWords(ours, item);
        }
    }
}

void mergeNotesOfMove(AnnotatedGame::Notes& ours, const AnnotatedGame::Notes& theirs)
{
    mergeComment(ours.comment, theirs.comment);
    ours.mark = ours.mark.empty() ? theirs.mark : ours.mark;
    // A second verdict stands beside the first as a number, since `!` and `?` could run together.
    mergeItems(ours.forPrograms, meaningOfItem(theirs.mark), ours.mark);
    mergeItems(ours.forPrograms, theirs.forPrograms, ours.mark);
    mergeItems(ours.unread, theirs.unread);
}

} // namespace

bool mergeNotes(AnnotatedGame& ours, const AnnotatedGame& theirs)
{
    struct Step {
        AnnotatedGame::Id theirs;
        AnnotatedGame::Id ourParent;
        std::size_t plyBefore;
    };
    const AnnotatedGame before = ours;
    Game game = ours.gameAt(AnnotatedGame::start);
    std::vector<Step> waiting; // not recursion, since a game may have 100,000 moves
    const auto visit = [&](AnnotatedGame::Id our, AnnotatedGame::Id their) {
        mergeNotesOfMove(ours.notesOf(our), theirs[their].notes);
        const std::vector<AnnotatedGame::Id>& next = theirs[their].next;
        std::for_each(next.rbegin(), next.rend(), [&](AnnotatedGame::Id id) {
            waiting.push_back({.theirs = id, .ourParent = our, .plyBefore = game.ply()});
        });
    };
    visit(AnnotatedGame::start, AnnotatedGame::start);
    while (!waiting.empty()) {
        const Step step = waiting.back();
        waiting.pop_back();
        if (game.goTo(step.plyBefore) && game.playRecorded(theirs[step.theirs].move)) {
            visit(ours.add(step.ourParent, game), step.theirs);
        }
    }
    return !ours.hasSameMovesAndNotes(before);
}

} // namespace sowstone
