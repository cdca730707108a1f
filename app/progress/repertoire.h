#pragma once

#include "engine/game/game.h"

#include <QDate>
#include <QJsonObject>

#include <map>

namespace sowstone {

/// The lines that a person means to play on one side of a game, and when each of their positions is to be
/// asked next.
class Repertoire {
public:
    static constexpr std::size_t mostLines = 500;
    static constexpr std::size_t longestLine = 100;

    /// A position in which the person has a choice, however the lines come to it.
    struct Question {
        Game game;
        std::vector<Move> answers;
    };

    Repertoire(const Rules& rules, Side side) : m_rules(rules), m_side(side) {}

    /// It leaves out what it cannot read.
    [[nodiscard]] static std::optional<Repertoire> fromJson(const QJsonObject& json);
    [[nodiscard]] QJsonObject toJson() const;

    [[nodiscard]] bool isFor(const Rules& rules, Side side) const { return m_rules == rules && m_side == side; }
    [[nodiscard]] const Rules& rules() const { return m_rules; }
    [[nodiscard]] Side side() const { return m_side; }
    [[nodiscard]] bool isEmpty() const { return m_lines.empty(); }
    /// Each at its end. Those that begin alike stand together.
    [[nodiscard]] std::vector<Game> lines() const;
    /// In the order of the lines.
    [[nodiscard]] std::vector<Question> questions() const;

    /// Adds the moves of `game`, up to the person's last choice among the first `longestLine`, in place of any
    /// line that they go on from. False if there is no room.
    bool add(const Game& game);
    void remove(const Game& line);
    void absorb(const Repertoire& other);

    /// The day from which a position is to be asked; for one that has never been, no valid one.
    [[nodiscard]] QDate dueOn(const Position& position) const;
    [[nodiscard]] bool isDue(const Position& position, QDate today) const;
    /// A right answer to a position that is due puts it off: for a day, then for two and a half times as long
    /// each time, up to a year. A wrong one makes it due at once, and begins that again.
    void answer(const Position& position, bool right, QDate today);

    friend bool operator==(const Repertoire&, const Repertoire&) = default;

private:
    /// As text, so that reading the file need not play them all.
    struct Line {
        QString start;
        QString moves; ///< each is followed by a space

        friend bool operator==(const Line&, const Line&) = default;
    };
    struct Schedule {
        QDate due;
        int days = 0; ///< for which it was last put off

        friend bool operator==(const Schedule&, const Schedule&) = default;
    };

    [[nodiscard]] static Line lineOf(const Game& game);

    Rules m_rules;
    Side m_side;
    std::vector<Line> m_lines;
    std::map<QString, Schedule> m_schedules; // by position
};

} // namespace sowstone
