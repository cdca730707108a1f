#include "app/progress/repertoire.h"

#include "app/text/error_words.h"
#include "app/text/strings.h"
#include "engine/coach/practice.h"

#include <QJsonArray>

#include <algorithm>

namespace sowstone {
namespace {

constexpr int mostDaysPutOff = 365;

} // namespace

std::optional<Repertoire> Repertoire::fromJson(const QJsonObject& json)
{
    const auto rules = readRules(json["rules"].toString());
    if (!rules) {
        return std::nullopt;
    }
    Repertoire read(*rules, json["side"] == "north" ? Side::North : Side::South);
    for (const auto& entry : json["lines"].toArray()) {
        const QJsonObject line = entry.toObject();
        if (read.m_lines.size() < mostLines) {
            read.m_lines.push_back({line["start"].toString(), line["moves"].toString() + ' '});
        }
    }
    const QJsonObject schedules = json["schedule"].toObject();
    for (auto entry = schedules.begin(); entry != schedules.end(); ++entry) {
        const QJsonObject schedule = entry->toObject();
        read.m_schedules[entry.key()] = {QDate::fromString(schedule["due"].toString(), Qt::ISODate),
                                         std::clamp(schedule["days"].toInt(), 0, mostDaysPutOff)};
    }
    return read;
}

QJsonObject Repertoire::toJson() const
{
    QJsonArray lines;
    for (const Line& line : m_lines) {
        lines << QJsonObject{{"start", line.start}, {"moves", line.moves.chopped(1)}};
    }
    QJsonObject schedules;
    for (const auto& [position, schedule] : m_schedules) {
        schedules[position] = QJsonObject{{"due", schedule.due.toString(Qt::ISODate)}, {"days", schedule.days}};
    }
    return {{"rules", toQString(m_rules)},
            {"side", m_side == Side::South ? "south" : "north"},
            {"lines", lines},
            {"schedule", schedules}};
}

Repertoire::Line Repertoire::lineOf(const Game& game)
{
    Line line{toQString(game.start()), {}};
    for (const Move& move : game.moves()) {
        line.moves += toQString(move) + ' ';
    }
    return line;
}

std::vector<Game> Repertoire::lines() const
{
    std::vector<Game> games;
    for (const Line& line : m_lines) {
        const auto start = parsePosition(line.start.toStdString(), m_rules);
        const auto moves = parseMoves(line.moves.toStdString(), m_rules);
        if (start && moves) {
            std::ignore = games.emplace_back(m_rules, *start).playAll(*moves);
        }
    }
    return games;
}

std::vector<Repertoire::Question> Repertoire::questions() const
{
    std::vector<Question> all;
    std::map<std::string, std::size_t> places;
    for (const Game& line : lines()) {
        for (std::size_t ply = 0; ply < line.ply(); ++ply) {
            if (!hasChoice(m_side, m_rules, line.positionAt(ply))) {
                continue;
            }
            const auto [place, isNew] = places.try_emplace(toString(line.positionAt(ply)), all.size());
            if (isNew) {
                all.push_back({line.upTo(ply), {}});
            }
            if (auto& answers = all[place->second].answers;
                std::ranges::count(answers, line.line()[ply]) == 0) {
                answers.push_back(line.line()[ply]);
            }
        }
    }
    return all;
}

bool Repertoire::add(const Game& game)
{
    std::size_t length = std::min(game.ply(), longestLine);
    while (length > 0 && !hasChoice(m_side, m_rules, game.positionAt(length - 1))) {
        --length;
    }
    const auto leadsTo = [](const Line& shorter, const Line& longer) {
        return shorter.start == longer.start && longer.moves.startsWith(shorter.moves);
    };
    const Line line = lineOf(game.upTo(length));
    if (length == 0 || std::ranges::any_of(m_lines, [&](const Line& other) { return leadsTo(line, other); })) {
        return true;
    }
    std::erase_if(m_lines, [&](const Line& other) { return leadsTo(other, line); });
    if (m_lines.size() >= mostLines) {
        return false;
    }
    m_lines.push_back(line);
    std::ranges::sort(m_lines, {}, [](const Line& one) { return std::tie(one.start, one.moves); });
    return true;
}

void Repertoire::remove(const Game& line)
{
    std::erase(m_lines, lineOf(line));
    std::map<QString, Schedule> kept;
    for (const Question& question : questions()) {
        kept.insert(m_schedules.extract(toQString(question.game.position())));
    }
    m_schedules = std::move(kept);
}

void Repertoire::absorb(const Repertoire& other)
{
    for (const Game& line : other.lines()) {
        add(line);
    }
    m_schedules.insert(other.m_schedules.begin(), other.m_schedules.end());
}

QDate Repertoire::dueOn(const Position& position) const
{
    const auto found = m_schedules.find(toQString(position));
    return found == m_schedules.end() ? QDate() : found->second.due;
}

bool Repertoire::isDue(const Position& position, QDate today) const
{
    // A day further off than any that is ever set comes from a clock that was wrong.
    const QDate due = dueOn(position);
    return !due.isValid() || due <= today || today.daysTo(due) > mostDaysPutOff;
}

void Repertoire::answer(const Position& position, bool right, QDate today)
{
    if (!right || isDue(position, today)) {
        Schedule& schedule = m_schedules[toQString(position)];
        schedule.days = right ? std::clamp(((5 * schedule.days) + 1) / 2, 1, mostDaysPutOff) : 0;
        schedule.due = today.addDays(schedule.days);
    }
}

} // namespace sowstone
