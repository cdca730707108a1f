#pragma once

#include "engine/rules/mechanisms.h"

#include <memory>
#include <span>

namespace sowstone {
namespace detail {
class Machine;
struct Definition;
} // namespace detail

/// What a rules file tells its reader.
struct RulesFacts {
    std::string name{};
    std::vector<std::string> otherNames{};
    std::string people{};
    std::string region{};
    std::string source{};
    std::vector<std::string> omits{};
};

/// What follows from a game's mechanisms. Ask these, and never for a game's name.
struct Traits {
    Shape shape;
    bool countsStones; ///< the scores decide, and not who is left without a move or a stone
    bool sowsStore;
    bool hasRelays;     ///< a move can be many sowings
    bool hasDirections; ///< the mover chooses one, for some pit at least
    bool isOneWay;      ///< every move begins forward
    bool hasLongMoves;  ///< a move may take more than a letter to write
    bool canRepeat;     ///< a position can come back
    bool canBeEndless;  ///< and so can a move
    bool scoresMatter;  ///< to the play, and not only to the result
    bool southAlwaysOpens;
    bool opensTogether;      ///< some round may
    int openingMoves;        ///< how many of a round's first moves have rules of their own
    std::vector<Mark> marks; ///< what a pit can be marked as
};

/// A game with its house rules: a value that is cheap to copy, and that threads may share. Get one from
/// `games()`, `parseRules()` or `readRulesFile()`.
class Rules {
public:
    /// Kalah.
    Rules();
    explicit Rules(detail::Definition definition);

    /// The key of its table, such as `kalah`. A player's own game may have that of a built-in one.
    [[nodiscard]] std::string_view id() const;
    /// The id of the built-in game that these rules are, but for house rules; empty for a player's own.
    [[nodiscard]] std::string_view game() const { return isBuiltIn() ? id() : std::string_view(); }
    [[nodiscard]] bool isBuiltIn() const;
    [[nodiscard]] const RulesFacts& facts() const;

    [[nodiscard]] const Mechanisms& mechanisms() const { return m_play->mechanisms; }
    [[nodiscard]] const BoardRules& board() const { return mechanisms().board; }
    [[nodiscard]] const LiftRules& lift() const { return mechanisms().lift; }
    [[nodiscard]] const OpeningRules& opening() const { return mechanisms().opening; }
    [[nodiscard]] const SowRules& sow() const { return mechanisms().sow; }
    [[nodiscard]] const TurnRules& turn() const { return mechanisms().turn; }
    [[nodiscard]] const EndRules& end() const { return mechanisms().end; }
    [[nodiscard]] const RoundRules& rounds() const { return mechanisms().rounds; }

    [[nodiscard]] const Traits& traits() const { return m_play->traits; }
    [[nodiscard]] Shape shape() const { return traits().shape; }
    [[nodiscard]] bool countsStones() const { return traits().countsStones; }
    [[nodiscard]] bool hasDirections() const { return traits().hasDirections; }
    [[nodiscard]] bool hasLongMoves() const { return traits().hasLongMoves; }
    [[nodiscard]] bool canRepeat() const { return traits().canRepeat; }
    /// Whether a move of this pit names its direction.
    [[nodiscard]] bool goesEitherWay(Cell pit) const;

    [[nodiscard]] Position start(Side first = Side::South) const { return openedBy(m_play->start, first); }
    /// `position` with `first` to move, as the opener of its round; unchanged where South always opens.
    [[nodiscard]] Position openedBy(Position position, Side first) const;

    [[nodiscard]] const detail::Definition& definition() const;
    [[nodiscard]] const detail::Machine& machine() const;

    friend bool operator==(const Rules& a, const Rules& b);

private:
    struct Play {
        Mechanisms mechanisms;
        Traits traits;
        Position start;
    };
    struct Whole;

    [[nodiscard]] const Whole& whole() const;

    std::shared_ptr<const Play> m_play; // the first part of a `Whole`
};

/// The principal games under their usual rules, Kalah first. They have house rules, networks and puzzles.
[[nodiscard]] std::span<const Rules> games();
/// The other built-in games, by id.
[[nodiscard]] std::span<const Rules> catalogue();
/// The usual rules of the game with this id among either, or null.
[[nodiscard]] const Rules* findGame(std::string_view id);

} // namespace sowstone
