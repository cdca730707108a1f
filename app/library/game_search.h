#pragma once

#include "app/library/sql.h"
#include "app/model/stored_game.h"

namespace sowstone {

/// The games that meet all that is given.
struct GameQuery {
    /// `Won` and `Lost` are those of `player`. `Resumable` is unfinished and played here.
    enum class Result : std::uint8_t { Any, SouthWon, NorthWon, Drawn, Won, Lost, Unfinished, Resumable };
    enum class Order : std::uint8_t { Saved, Played, South, North, Length };

    QString player{};           ///< a whole name in any case, or a computer player
    std::optional<Side> side{}; ///< that `player` had
    QString rules{};            ///< canonical
    Result result = Result::Any;
    QDate from{};
    QDate until{};
    QString event{};      ///< words of the event
    QString words{};      ///< of the names, the game's name, the tags and the comments
    QString collection{}; ///< its name
    /// Each under its rules. A game must pass through one of them.
    std::vector<Game> positions{};
    Order order = Order::Saved;
    bool reversed = false; ///< names otherwise run from A, and the rest from the latest or longest
};

/// A move of the opening explorer.
struct ExploredMove {
    Move move;
    int games = 0; ///< unfinished ones too
    int southWins = 0;
    int draws = 0;
    int northWins = 0;
};

struct Exploration {
    std::vector<ExploredMove> moves{}; ///< the most played first
    QList<qint64> games{};             ///< that reach the position, the latest added first
    /// How those ended for the player, if one was named.
    int wins = 0;
    int draws = 0;
    int losses = 0;
};

/// Finds the games of a library, within one transaction. Words and positions are found only in games that are
/// indexed.
class GameSearch {
    Q_DECLARE_TR_FUNCTIONS(GameSearch)

public:
    explicit GameSearch(Sql& sql) : m_sql(sql) {}

    [[nodiscard]] QList<qint64> find(const GameQuery& query) const;
    [[nodiscard]] bool hasGames(const QString& player) const;
    /// What was played in the present position of `game`, however it was reached; with a `player`, in that
    /// player's games, and with a `side` too, in those where they had that side.
    [[nodiscard]] Exploration explore(const Game& game, const QString& player = {},
                                      std::optional<Side> side = {}) const;

    /// A position under `rules`, or with none under each of the library's that it fits. The error is a
    /// sentence.
    [[nodiscard]] tl::expected<std::vector<Game>, QString> positionsOf(const QString& text,
                                                                       const QString& rules) const;
    /// The first or the last day of `2024`, `2024-03` or `2024-03-09`; none for no text. The error is a
    /// sentence.
    [[nodiscard]] static tl::expected<QDate, QString> readDay(const QString& text, bool last);

private:
    Sql& m_sql;
};

} // namespace sowstone
