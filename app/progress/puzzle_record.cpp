#include "app/progress/puzzle_record.h"

#include "app/text/strings.h"

#include <QJsonArray>

namespace sowstone {

PuzzleRecord PuzzleRecord::fromJson(const QJsonObject& json)
{
    const auto within = [&json](const char* key, double least, double most, double fallback) {
        return std::clamp(json[key].toDouble(fallback), least, most);
    };
    const auto count = [&json](const char* key) { return std::clamp(json[key].toInt(), 0, 1'000'000); };
    const Rating fresh;
    PuzzleRecord record{.rating = {.value = within("rating", 0, 4000, fresh.value),
                                   .deviation = within("deviation", 1, 500, fresh.deviation),
                                   .volatility = within("volatility", 0.001, 1, fresh.volatility)},
                        .solved = count("solved"),
                        .lastDaily = QDate::fromString(json["lastDaily"].toString(), Qt::ISODate),
                        .streak = count("streak"),
                        .bestStreak = count("bestStreak"),
                        .dayOfAim = QDate::fromString(json["dayOfAim"].toString(), Qt::ISODate),
                        .aim = count("aim")};
    for (const auto& key : json["tried"].toArray()) {
        record.tried.insert(key.toString());
    }
    return record;
}

QJsonObject PuzzleRecord::toJson() const
{
    QJsonArray keys;
    std::ranges::copy(tried, std::back_inserter(keys));
    return {{"rating", rating.value},
            {"deviation", rating.deviation},
            {"volatility", rating.volatility},
            {"tried", keys},
            {"solved", solved},
            {"lastDaily", lastDaily.toString(Qt::ISODate)},
            {"streak", streak},
            {"bestStreak", bestStreak},
            {"dayOfAim", dayOfAim.toString(Qt::ISODate)},
            {"aim", aim}};
}

void PuzzleRecord::rate(const Puzzle& puzzle, double score)
{
    if (!tried.insert(toQString(keyOf(puzzle))).second) {
        return;
    }
    // Nobody's results have rated the puzzles: these are conventions, with a deviation to match.
    const RatedGame attempt{.opponent = {.value = static_cast<double>(puzzle.rating), .deviation = 150},
                            .score = score};
    rating = afterPeriod(rating, std::span(&attempt, 1));
    solved += score > 0 ? 1 : 0;
}

int PuzzleRecord::aimOn(QDate today)
{
    if (std::exchange(dayOfAim, today) != today) {
        // The less is known of a person, the gentler.
        aim = std::max(static_cast<int>(rating.value - rating.deviation), 0);
    }
    return aim;
}

void PuzzleRecord::solveDaily(QDate today)
{
    if (!lastDaily.isValid() || lastDaily < today) {
        streak = streakOn(today) + 1;
        bestStreak = std::max(bestStreak, streak);
    }
    // A clock that was set back must not hold the streak up until it has caught up.
    lastDaily = today;
}

void PuzzleRecord::absorb(const PuzzleRecord& other)
{
    rating = other.tried.size() > tried.size() ? other.rating : rating;
    tried.insert(other.tried.begin(), other.tried.end());
    solved = std::min(solved + other.solved, static_cast<int>(tried.size()));
    if (std::pair(other.lastDaily, other.streak) > std::pair(lastDaily, streak)) {
        lastDaily = other.lastDaily;
        streak = other.streak;
    }
    bestStreak = std::max(bestStreak, other.bestStreak);
}

} // namespace sowstone
