#include "app/progress/progress.h"

#include "app/text/strings.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace sowstone {

namespace {

QString keyOf(const CostlyMove& move)
{
    return toQString(keyOf(move.puzzle()));
}

bool makesAPuzzle(const CostlyMove& move)
{
    const auto isLegal = [&move](const Move& one) {
        return validateMove(move.rules, move.position, one) == one;
    };
    return move.stonesLost > 0 && !move.best.empty() && std::ranges::count(move.best, move.played) == 0 &&
           isLegal(move.played) && std::ranges::all_of(move.best, isLegal);
}

QJsonObject costlyMoveJson(const CostlyMove& move)
{
    return {{"rules", toQString(move.rules)},
            {"position", toQString(move.position)},
            {"played", toQString(move.played)},
            {"best", toQString(move.best)},
            {"stonesLost", move.stonesLost},
            {"proven", move.proven},
            {"own", move.own}};
}

std::optional<CostlyMove> readCostlyMove(const QJsonObject& json)
{
    const auto text = [&json](const char* key) { return json[key].toString().toStdString(); };
    const auto rules = parseRules(text("rules"));
    if (!rules) {
        return std::nullopt;
    }
    const auto position = parsePosition(text("position"), *rules);
    const auto played = parseMoves(text("played"), *rules);
    const auto best = parseMoves(text("best"), *rules);
    if (!position || !played || played->size() != 1 || !best) {
        return std::nullopt;
    }
    const auto moveOf = [&](const WrittenMove& written) {
        return validateMove(*rules, *position, written.in(*position)).value_or(written.move);
    };
    CostlyMove move{*rules,
                    *position,
                    moveOf(played->front()),
                    {},
                    json["stonesLost"].toInt(),
                    json["proven"].toBool(),
                    json["own"].toBool(true)};
    std::ranges::transform(*best, std::back_inserter(move.best), moveOf);
    return makesAPuzzle(move) ? std::optional(move) : std::nullopt;
}

QJsonArray arrayOf(const std::set<QString>& keys)
{
    return QJsonArray::fromStringList({keys.begin(), keys.end()});
}

std::set<QString> setOf(const QJsonValue& array)
{
    std::set<QString> keys;
    for (const auto& key : array.toArray()) {
        keys.insert(key.toString());
    }
    return keys;
}

} // namespace

Progress Progress::fromJson(const QJsonObject& json)
{
    Progress progress{.offerAnswered = json["offerAnswered"].toBool(),
                      .solved = setOf(json["solved"]),
                      .explained = setOf(json["explained"]),
                      .puzzles = PuzzleRecord::fromJson(json["puzzles"].toObject())};
    const QJsonObject lessons = json["lessons"].toObject();
    for (const QString& game : lessons.keys()) {
        progress.lessonSteps[game] = std::max(lessons[game].toInt(), 0);
    }
    const QJsonObject later = json["laterSteps"].toObject();
    for (const QString& game : later.keys()) {
        for (const auto& step : later[game].toArray()) {
            progress.tick(game, std::max(step.toInt(), 0));
        }
    }
    for (const auto& entry : json["costlyMoves"].toArray()) {
        if (const auto move = readCostlyMove(entry.toObject())) {
            progress.costlyMoves.append(*move);
        }
    }
    for (const auto& entry : json["repertoires"].toArray()) {
        if (const auto read = Repertoire::fromJson(entry.toObject()); read && !read->isEmpty()) {
            progress.repertoires.push_back(*read);
        }
    }
    return progress;
}

QJsonObject Progress::toJson() const
{
    QJsonObject lessons;
    for (const auto& [game, steps] : lessonSteps) {
        lessons[game] = steps;
    }
    QJsonObject later;
    for (const auto& [game, steps] : laterSteps) {
        QJsonArray numbers;
        std::ranges::for_each(steps, [&numbers](int step) { numbers << step; });
        later[game] = numbers;
    }
    QJsonArray moves;
    std::ranges::transform(costlyMoves, std::back_inserter(moves), costlyMoveJson);
    QJsonArray held;
    std::ranges::transform(repertoires, std::back_inserter(held), &Repertoire::toJson);
    return {{"offerAnswered", offerAnswered},
            {"lessons", lessons},
            {"solved", arrayOf(solved)},
            {"costlyMoves", moves},
            {"explained", arrayOf(explained)},
            {"puzzles", puzzles.toJson()},
            {"laterSteps", later},
            {"repertoires", held}};
}

std::set<int> Progress::ticks(const QString& game, int steps) const
{
    std::set<int> done;
    for (int step = 1; step <= steps; ++step) {
        if ((lessonSteps.contains(game) && step <= lessonSteps.at(game)) ||
            (laterSteps.contains(game) && laterSteps.at(game).contains(step))) {
            done.insert(step);
        }
    }
    return done;
}

void Progress::tick(const QString& game, int step)
{
    int& run = lessonSteps[game];
    std::set<int>& later = laterSteps[game];
    later.insert(step);
    while (!later.empty() && *later.begin() - 1 <= run) {
        run = std::max(run, later.extract(later.begin()).value());
    }
    if (later.empty()) {
        laterSteps.erase(game);
    }
}

void Progress::remember(const CostlyMove& move)
{
    if (!makesAPuzzle(move)) {
        return;
    }
    const auto known = std::ranges::find_if(costlyMoves, [&move](const CostlyMove& other) {
        return other.rules == move.rules && other.position == move.position;
    });
    if (known != costlyMoves.end()) {
        if (move.proven && !known->proven) {
            *known = move;
        }
        return;
    }
    if (costlyMoves.size() >= mostCostlyMoves) {
        const auto spare =
            std::ranges::max_element(costlyMoves.crbegin(), costlyMoves.crend(), {}, [this](const auto& old) {
                return solved.contains(keyOf(old)) ? 2 : old.own ? 0 : 1;
            });
        solved.erase(keyOf(costlyMoves.takeAt(costlyMoves.crend() - spare - 1)));
    }
    costlyMoves.prepend(move);
}

Repertoire Progress::repertoireFor(const Rules& rules, Side side) const
{
    const auto found =
        std::ranges::find_if(repertoires, [&](const auto& one) { return one.isFor(rules, side); });
    return found == repertoires.end() ? Repertoire(rules, side) : *found;
}

void Progress::changeRepertoire(const Rules& rules, Side side, const std::function<void(Repertoire&)>& edit)
{
    const auto found =
        std::ranges::find_if(repertoires, [&](const auto& one) { return one.isFor(rules, side); });
    edit(found == repertoires.end() ? repertoires.emplace_back(rules, side) : *found);
    std::erase_if(repertoires, [](const Repertoire& one) { return one.isEmpty(); });
}

void Progress::absorb(const Progress& other)
{
    offerAnswered = offerAnswered || other.offerAnswered;
    for (const auto& [game, steps] : other.lessonSteps) {
        lessonSteps[game] = std::max(lessonSteps[game], steps);
    }
    const auto later = std::exchange(laterSteps, {});
    for (const auto& steps : {later, other.laterSteps}) {
        for (const auto& [game, numbers] : steps) {
            for (const int step : numbers) {
                tick(game, step);
            }
        }
    }
    solved.insert(other.solved.begin(), other.solved.end());
    explained.insert(other.explained.begin(), other.explained.end());
    std::for_each(other.costlyMoves.crbegin(), other.costlyMoves.crend(),
                  [this](const CostlyMove& move) { remember(move); });
    puzzles.absorb(other.puzzles);
    for (const Repertoire& one : other.repertoires) {
        changeRepertoire(one.rules(), one.side(), [&one](Repertoire& own) { own.absorb(one); });
    }
}

} // namespace sowstone
