#pragma once

#include "engine/game/record_reader.h"

namespace sowstone {

/// A game as a tree: its main line, variations that the rules allow, and notes on any move. Its text is UTF-8.
class AnnotatedGame {
public:
    /// A move and the position after it. It keeps its number through every edit.
    using Id = std::size_t;
    static constexpr Id start = 0;
    static constexpr std::array<std::string_view, 6> marks{"!", "?", "!!", "??", "!?", "?!"};

    struct Notes {
        std::string mark{}; ///< one of `marks`, or empty
        std::string comment{};
        std::string forPrograms{}; ///< in OGN: other marks, such as `$14`, and commands, such as a clock's
        std::string unread{};      ///< in OGN: variations that break the rules

        friend bool operator==(const Notes&, const Notes&) = default;
    };

    struct Node {
        Id parent = start;
        Move move{};
        std::vector<Id> next{};
        int number = 0;           ///< it covers a turn of each side
        bool opensNumber = false; ///< it is the first move of that number
        std::string label{};      ///< as its players write it
        std::string written{};    ///< as OGN has it
        Notes notes{};

        friend bool operator==(const Node&, const Node&) = default;
    };

    /// Moves that follow each other with nothing between them, or else text that stands alone.
    struct Passage {
        int depth = 0; ///< of variations
        bool opensVariation = false;
        std::vector<Id> moves{};
        std::string comment{}; ///< on the last of them
        bool isUnread = false; ///< `comment` is a variation that breaks the rules
    };

    explicit AnnotatedGame(Record record = {});

    [[nodiscard]] Record record() const;
    [[nodiscard]] bool hasSameMovesAndNotes(const AnnotatedGame& other) const
    {
        return m_nodes == other.m_nodes;
    }
    /// In the order of reading.
    [[nodiscard]] std::vector<Passage> passages() const;

    [[nodiscard]] const Node& operator[](Id id) const { return m_nodes.at(id); }
    [[nodiscard]] Notes& notesOf(Id id) { return m_nodes.at(id).notes; }
    [[nodiscard]] const std::vector<Tag>& tags() const { return m_head.tags; }
    void setTag(std::string_view name, std::string_view value) { m_head.setTag(name, value); }

    /// The last move of the main line. Whatever follows it is a variation.
    [[nodiscard]] Id end() const { return m_end; }
    /// The moves that lead to `id`, and `id` itself.
    [[nodiscard]] std::vector<Id> lineTo(Id id) const;
    [[nodiscard]] Game gameAt(Id id) const;
    [[nodiscard]] bool isOnMainLine(Id id) const;
    /// Where the line of `id` goes on to its end.
    [[nodiscard]] Id lastAfter(Id id) const;
    /// Whether a record of it could be read again.
    [[nodiscard]] bool fitsInRecord() const;

    /// The node of the last move of `game`, which follows `from`. A new one comes after those that are there.
    Id add(Id from, const Game& game);
    /// Makes the main line go on to `id`, which follows its end.
    void extendTo(Id id);
    /// Puts the variation that holds `id` in the place of the line that it branches from.
    void promote(Id id);
    /// Drops a move and all that follows it.
    void remove(Id id);

private:
    [[nodiscard]] bool continuesLine(Id id) const;
    void moveEnd(Id id);
    void listLine(Id first, int depth, std::vector<Passage>& passages) const;

    Record m_head; // the tags, and a game without moves
    std::vector<Node> m_nodes{Node()};
    Id m_end = start;
};

} // namespace sowstone
