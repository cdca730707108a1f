#include "engine/records/annotation_text.h"

#include "engine/records/characters.h"
#include "engine/records/comment_text.h"
#include "engine/records/header.h"
#include "engine/records/move_text.h"
#include "engine/records/signs.h"
#include "engine/records/variations.h"
#include "engine/rules/text.h"

#include <algorithm>

namespace sowstone::ogn {
namespace {

using enum Token::Kind;
using Id = AnnotatedGame::Id;

void takeComment(AnnotatedGame::Notes& notes, const Token& token)
{
    std::string words = commentText(token);
    for (std::size_t open = words.find("[%"); open != std::string::npos; open = words.find("[%", open)) {
        const std::size_t close = words.find(']', open);
        if (close == std::string::npos) {
            break;
        }
        addWords(notes.forPrograms, braced(words.substr(open, close + 1 - open)));
        const bool betweenSpaces = open > 0 && words[open - 1] == ' ' && words[close + 1] == ' ';
        words.erase(open, close + (betweenSpaces ? 2 : 1) - open);
    }
    addWords(notes.comment, trimmed(words));
}

void takeMark(AnnotatedGame::Notes& notes, std::string_view text)
{
    constexpr auto& marks = AnnotatedGame::marks;
    const std::string_view mark = shownSign(text);
    if (notes.mark.empty() && std::ranges::find(marks, mark) != marks.end()) {
        notes.mark = mark;
    } else {
        addWords(notes.forPrograms, text);
    }
}

class NoteReader {
public:
    NoteReader(AnnotatedGame& tree, std::string_view note, const Rules& rules)
        : m_tree(tree), m_lexer(note, 0, 1)
    {
        m_lexer.respell(scriptOf(rules));
    }

    /// Reads up to the next move or the end of the variation. `id` is the move after `ply` of `line`.
    void readNotes(Id id, const Game& line, std::size_t ply)
    {
        for (; !m_lexer.at(End) && !m_lexer.at(Close) && !m_lexer.token().isMove(); m_lexer.advance()) {
            if (m_lexer.at(Open)) {
                readVariation(id, line.upTo(ply - (ply > 0 ? 1 : 0)));
            } else {
                takeToken(m_tree.notesOf(id));
            }
        }
    }

    /// What no reader of ours would have put in a note.
    void keepTheRest(Id id)
    {
        for (; !m_lexer.at(End); m_lexer.advance()) {
            takeComment(m_tree.notesOf(id), m_lexer.token());
        }
    }

private:
    void takeToken(AnnotatedGame::Notes& notes) const
    {
        if (m_lexer.at(Mark)) {
            takeMark(notes, m_lexer.token().text);
        } else if (!m_lexer.at(MoveNumber) && !m_lexer.at(Gain)) {
            takeComment(notes, m_lexer.token());
        }
    }

    /// It stands in place of `replaced`. The lexer is left at its closing parenthesis.
    void readVariation(Id replaced, Game game)
    {
        if (!isPlayable(m_lexer, game)) {
            const Lexer opening = m_lexer;
            skipToClose(m_lexer);
            addWords(m_tree.notesOf(replaced).unread, std::string(opening.textBefore(m_lexer.token())) + ')');
            return;
        }
        AnnotatedGame::Notes leading;
        for (m_lexer.advance(); !m_lexer.token().isMove(); m_lexer.advance()) {
            if (m_lexer.at(Open)) {
                readVariation(replaced, game);
            } else {
                takeToken(leading);
            }
        }
        for (Id id = m_tree[replaced].parent; m_lexer.token().isMove();) {
            playToken(m_lexer.token(), game);
            id = m_tree.add(id, game);
            AnnotatedGame::Notes& notes = m_tree.notesOf(id);
            addWords(notes.comment, std::exchange(leading.comment, {}));
            addWords(notes.forPrograms, std::exchange(leading.mark, {}));
            addWords(notes.forPrograms, std::exchange(leading.forPrograms, {}));
            m_lexer.advance();
            readNotes(id, game, game.ply());
        }
    }

    AnnotatedGame& m_tree;
    Lexer m_lexer;
};

std::string ownNotes(const AnnotatedGame::Notes& notes)
{
    std::string text = notes.mark;
    addWords(text, notes.forPrograms);
    addWords(text, trimmed(notes.comment).empty() ? std::string() : braced(notes.comment));
    return text;
}

std::string numbered(const AnnotatedGame::Node& node, bool always)
{
    if (!node.opensNumber && !always) {
        return node.written;
    }
    return std::to_string(node.number) + (node.opensNumber ? ". " : "... ") + node.written;
}

/// `lead` is the text of any move before `first`.
std::string variationText(const AnnotatedGame& tree, Id first, std::string_view lead = {})
{
    std::string text = "(";
    addWords(text, lead);
    addWords(text, numbered(tree[first], lead.empty()));
    addWords(text, ownNotes(tree[first].notes));
    addWords(text, tree[first].notes.unread);
    for (Id id = first; !tree[id].next.empty();) {
        id = tree[id].next.front();
        addWords(text, numbered(tree[id], false));
        addWords(text, noteOf(tree, id));
    }
    return text + " )";
}

} // namespace

void readNote(AnnotatedGame& tree, std::size_t ply, const Game& mainLine, std::string_view note)
{
    NoteReader reader(tree, note, mainLine.rules());
    reader.readNotes(ply, mainLine, ply);
    reader.keepTheRest(ply);
}

std::string noteOf(const AnnotatedGame& tree, Id id)
{
    const AnnotatedGame::Node& node = tree[id];
    std::string text = ownNotes(node.notes);
    for (const Id other : tree[node.parent].next) {
        addWords(text, other == id ? std::string() : variationText(tree, other));
    }
    // A variation stands in place of a move, so one that goes on from the last move begins with that.
    for (const Id sequel : id == tree.end() ? node.next : std::vector<Id>()) {
        addWords(text, variationText(tree, sequel, numbered(node, true)));
    }
    addWords(text, node.notes.unread);
    return text;
}

std::string signsOf(const AnnotatedGame::Notes& notes)
{
    std::string signs;
    for (Lexer lexer(notes.forPrograms, 0, 1); !lexer.at(End); lexer.advance()) {
        addWords(signs, lexer.at(Mark) ? shownSign(lexer.token().text) : std::string_view());
    }
    return signs;
}

std::string introductionOf(const AnnotatedGame& tree)
{
    const AnnotatedGame::Node& node = tree[AnnotatedGame::start];
    std::string text = ownNotes(node.notes);
    for (const Id variation : tree.end() == AnnotatedGame::start ? node.next : std::vector<Id>()) {
        addWords(text, variationText(tree, variation));
    }
    addWords(text, node.notes.unread);
    const std::string_view words = trimmed(node.notes.comment);
    const bool isPlain = text == braced(words) && words.find_first_of("{(?") != 0 &&
                         words.find_first_of("\t\r\n") == std::string_view::npos;
    return isPlain ? std::string(words) : text;
}

} // namespace sowstone::ogn
