#pragma once

#include "app/library/library.h"
#include "app/rating/standing.h"

#include <QMap>

#include <functional>

namespace sowstone {

class Sql;

struct RatingPoint {
    qint64 time; ///< Unix milliseconds
    double rating;
};

struct HeadToHead {
    Player opponent; ///< without a name for unnamed and deleted people, who share a row
    Tally tally;
};

/// The people of a library and what their games add up to. `rules` is always a canonical rules string.
class Leaderboard {
    Q_DECLARE_TR_FUNCTIONS(Leaderboard)

public:
    /// The error is a sentence.
    using Edit = tl::expected<void, QString>;

    explicit Leaderboard(Library& library) : m_library(library) {}

    /// The rules that have standings, the most played first; with a name, those of that person.
    [[nodiscard]] QStringList rulesPlayed(const QString& name = {}) const;
    /// By rank: the highest rating first, and after them those without a rated game.
    [[nodiscard]] QList<Standing> standings(const QString& rules) const;
    /// A newcomer's, if the person has none. It has no rank.
    [[nodiscard]] Standing standingOf(const QString& name, const QString& rules) const;
    /// By rules, the strongest level that the person has beaten in a rated game. A win against `cpu:rating=N`
    /// counts for the strongest level that is rated no higher.
    [[nodiscard]] QMap<QString, int> levelsBeaten(const QString& name) const;
    /// The rating after each rated game, oldest first.
    [[nodiscard]] QList<RatingPoint> ratingHistory(const QString& name, const QString& rules) const;
    /// The most frequent opponent first.
    [[nodiscard]] QList<HeadToHead> headToHead(const QString& name, const QString& rules) const;

    /// Refuses a name that another player has.
    Edit rename(const QString& name, const QString& typed);
    /// Gives every game of `name` to `into`, and works out all ratings again.
    Edit merge(const QString& name, const QString& into);
    /// Forgets the name. The games stay, and so do the ratings that they gave to opponents.
    Edit remove(const QString& name);
    /// Adds up the standings again from the recorded games.
    Edit rebuild();

private:
    Edit edit(const std::function<Edit(Sql&)>& work);

    Library& m_library;
};

} // namespace sowstone
