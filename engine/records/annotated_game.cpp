#include "engine/records/annotated_game.h"

#include "engine/records/annotation_text.h"
#include "engine/records/comment_text.h"
#include "engine/records/continuation.h"
#include "engine/records/digit_moves.h"
#include "engine/records/move_text.h"
#include "engine/rules/notation.h"

#include <algorithm>

namespace sowstone {

AnnotatedGame::AnnotatedGame(Record record) : m_head{.game = record.game.upTo(0), .tags = record.tags}
{
    record.notes[0] = ogn::introductionOf(record);
    m_head.setTag(ogn::introductionTag, {});

    // The main line is whole before any variation can take its place.
    const std::size_t length = record.game.ply();
    for (std::size_t ply = 1; ply <= length; ++ply) {
        record.game.goTo(ply);
        m_end = add(m_end, record.game);
    }
    for (const auto& [ply, note] : record.notes) {
        if (ply <= length && !note.empty()) {
            ogn::readNote(*this, ply, record.game, note);
        }
    }
}

Record AnnotatedGame::record() const
{
    Record record{.game = gameAt(m_end), .tags = m_head.tags};
    record.recordedEnd = record.game.position();
    std::size_t ply = 0;
    for (const Id id : lineTo(m_end)) {
        ++ply;
        if (std::string note = ogn::noteOf(*this, id); !note.empty()) {
            record.notes[ply] = std::move(note);
        }
    }
    record.setTag(ogn::introductionTag, ogn::introductionOf(*this));
    return record;
}

std::vector<AnnotatedGame::Passage> AnnotatedGame::passages() const
{
    std::vector<Passage> all;
    listLine(start, 0, all);
    return all;
}

void AnnotatedGame::listLine(Id first, int depth, std::vector<Passage>& passages) const
{
    constexpr std::size_t mostMoves = 200; // so that a view need not draw all of an endless game at once
    Passage passage{.depth = depth, .opensVariation = depth > 0};
    for (std::optional id = first; id;) {
        const Node& node = m_nodes[*id];
        std::vector<Id> variations = id == first ? std::vector<Id>() : m_nodes[node.parent].next;
        std::erase(variations, *id);
        if (id == m_end) {
            variations.insert(variations.end(), node.next.begin(), node.next.end());
        }
        if (id != start) {
            passage.moves.push_back(*id);
        }
        passage.comment = node.notes.comment;
        id = id == m_end || node.next.empty() ? std::nullopt : std::optional(node.next.front());

        const bool breaks = !id || !variations.empty() || !node.notes.unread.empty();
        if (!passage.comment.empty() || passage.moves.size() == mostMoves ||
            (breaks && !passage.moves.empty())) {
            passages.push_back(std::exchange(passage, {.depth = depth}));
        }
        for (const Id variation : variations) {
            listLine(variation, depth + 1, passages);
        }
        if (!node.notes.unread.empty()) {
            passages.push_back({.depth = depth + 1, .comment = node.notes.unread, .isUnread = true});
        }
    }
}

std::vector<AnnotatedGame::Id> AnnotatedGame::lineTo(Id id) const
{
    std::vector<Id> line;
    for (; id != start; id = m_nodes.at(id).parent) {
        line.push_back(id);
    }
    std::ranges::reverse(line);
    return line;
}

Game AnnotatedGame::gameAt(Id id) const
{
    Game game = m_head.game;
    for (const Id step : lineTo(id)) {
        std::ignore = game.playRecorded(m_nodes[step].move);
    }
    return game;
}

bool AnnotatedGame::continuesLine(Id id) const
{
    const Id parent = m_nodes[id].parent;
    return parent != m_end && m_nodes[parent].next.front() == id;
}

bool AnnotatedGame::isOnMainLine(Id id) const
{
    return std::ranges::all_of(lineTo(id), [this](Id step) { return continuesLine(step); });
}

AnnotatedGame::Id AnnotatedGame::lastAfter(Id id) const
{
    while (id != m_end && !m_nodes.at(id).next.empty()) {
        id = m_nodes[id].next.front();
    }
    return id;
}

bool AnnotatedGame::fitsInRecord() const
{
    std::size_t moves = 0;
    for (const Passage& passage : passages()) {
        moves += passage.moves.size() + 1; // a variation may have to repeat a move
        if (passage.depth >= maxVariationDepth) {
            return false;
        }
    }
    return moves <= maxRecordMoves;
}

AnnotatedGame::Id AnnotatedGame::add(Id from, const Game& game)
{
    const std::size_t index = game.ply() - 1;
    const Move& move = game.line()[index];
    for (const Id known : m_nodes.at(from).next) {
        if (m_nodes[known].move == move) {
            return known;
        }
    }
    const bool opensNumber = ogn::opensNumber(game, index);
    m_nodes.push_back({.parent = from,
                       .move = move,
                       .number = m_nodes[from].number + (opensNumber ? 1 : 0),
                       .opensNumber = opensNumber,
                       .label = ogn::playersText(game, index),
                       .written = ogn::letterMoveText(game, index)});
    m_nodes[from].next.push_back(m_nodes.size() - 1);
    return m_nodes.size() - 1;
}

void AnnotatedGame::extendTo(Id id)
{
    std::vector<Id>& next = m_nodes[m_end].next;
    const auto chosen = std::ranges::find(next, id);
    std::rotate(next.begin(), chosen, chosen + 1);
    m_end = id;
}

void AnnotatedGame::promote(Id id)
{
    while (id != start && continuesLine(id)) {
        id = m_nodes[id].parent;
    }
    if (id == start) {
        return;
    }
    const Id fork = m_nodes[id].parent;
    const bool becomesMain = isOnMainLine(fork);
    std::vector<Id>& next = m_nodes[fork].next;
    const auto chosen = std::ranges::find(next, id);
    std::rotate(next.begin(), chosen, chosen + 1);
    if (becomesMain) {
        moveEnd(lastAfter(id));
    }
}

void AnnotatedGame::remove(Id id)
{
    if (id == start) {
        return;
    }
    const bool wasMain = isOnMainLine(id);
    const Id parent = m_nodes[id].parent;
    std::erase(m_nodes[parent].next, id);
    if (wasMain) {
        moveEnd(lastAfter(parent));
    }
}

/// The result belongs to the moves that led to it, and stays with them as a comment.
void AnnotatedGame::moveEnd(Id id)
{
    ogn::addWords(m_nodes[m_end].notes.comment, ogn::recordedResult(record()));
    m_head.setOutcome(std::nullopt);
    m_end = id;
}

} // namespace sowstone
