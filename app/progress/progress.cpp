#include "app/progress/progress.h"

#include "app/support/application.h"
#include "app/support/atomic_file.h"
#include "app/support/player.h"
#include "app/words/strings.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

#include <algorithm>

namespace sowstone {
namespace {

constexpr int formatVersion = 1;
constexpr int lockWaitMs = 2000;

enum class Fault { Unreadable, Damaged, Newer };

QString keyOf(const CostlyMove& move)
{
    return toQString(keyOf(move.puzzle()));
}

bool makesAPuzzle(const CostlyMove& move)
{
    const auto isLegal = [&move](const Move& one) { return checked(move.rules, move.position, one) == one; };
    return move.stonesLost > 0 && !move.best.empty() && std::ranges::count(move.best, move.played) == 0 &&
           isLegal(move.played) && std::ranges::all_of(move.best, isLegal);
}

QJsonObject toJson(const CostlyMove& move)
{
    return {{"rules", toQString(move.rules)},
            {"position", toQString(move.position)},
            {"played", toQString(move.played, move.rules)},
            {"best", toQString(move.best, move.rules)},
            {"stonesLost", move.stonesLost},
            {"proven", move.proven}};
}

QByteArray toJson(const Progress& progress)
{
    QJsonObject lessons;
    for (const auto& [game, steps] : progress.lessonSteps) {
        lessons[game] = steps;
    }
    QJsonArray solved;
    std::ranges::copy(progress.solved, std::back_inserter(solved));
    QJsonArray costlyMoves;
    for (const CostlyMove& move : progress.costlyMoves) {
        costlyMoves.append(toJson(move));
    }
    QJsonArray explained;
    std::ranges::copy(progress.explained, std::back_inserter(explained));
    QJsonObject people;
    for (const auto& [key, record] : progress.people) {
        people[key] = record.toJson();
    }
    return QJsonDocument(QJsonObject{{"version", formatVersion},
                                     {"offerAnswered", progress.offerAnswered},
                                     {"lessons", lessons},
                                     {"solved", solved},
                                     {"costlyMoves", costlyMoves},
                                     {"explained", explained},
                                     {"people", people}})
        .toJson();
}

std::optional<CostlyMove> readCostlyMove(const QJsonObject& json)
{
    const auto text = [&json](const char* key) { return json[key].toString().toStdString(); };
    const auto rules = parseVariant(text("rules"));
    if (!rules) {
        return std::nullopt;
    }
    const auto position = parseState(text("position"), *rules);
    const auto played = parseMoves(text("played"), *rules);
    const auto best = parseMoves(text("best"), *rules);
    if (!position || !played || played->size() != 1 || !best) {
        return std::nullopt;
    }
    const auto moveOf = [&](const WrittenMove& written) {
        return checked(*rules, *position, written.in(*position)).value_or(written.move);
    };
    CostlyMove move{
        *rules, *position, moveOf(played->front()), {}, json["stonesLost"].toInt(), json["proven"].toBool()};
    std::ranges::transform(*best, std::back_inserter(move.best), moveOf);
    return makesAPuzzle(move) ? std::optional(move) : std::nullopt;
}

tl::expected<Progress, Fault> readProgress(const QString& path)
{
    QFile file(path);
    if (!file.exists()) {
        return Progress();
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(Fault::Unreadable);
    }
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    const int version = json["version"].toInt();
    if (version > formatVersion) {
        return tl::unexpected(Fault::Newer);
    }
    if (version < 1 || !json["lessons"].isObject() || !json["solved"].isArray() ||
        !json["costlyMoves"].isArray()) {
        return tl::unexpected(Fault::Damaged);
    }
    Progress progress;
    progress.offerAnswered = json["offerAnswered"].toBool();
    const QJsonObject lessons = json["lessons"].toObject();
    for (const QString& game : lessons.keys()) {
        progress.lessonSteps[game] = std::max(lessons[game].toInt(), 0);
    }
    for (const auto& key : json["solved"].toArray()) {
        progress.solved.insert(key.toString());
    }
    for (const auto& key : json["explained"].toArray()) {
        progress.explained.insert(key.toString());
    }
    const QJsonObject people = json["people"].toObject();
    for (const QString& key : people.keys()) {
        progress.people[key] = PuzzleRecord::fromJson(people[key].toObject());
    }
    for (const auto& entry : json["costlyMoves"].toArray()) {
        const auto move = readCostlyMove(entry.toObject());
        if (!move) {
            return tl::unexpected(Fault::Damaged);
        }
        progress.costlyMoves.append(*move);
    }
    return progress;
}

QString unusedDamagedName(const QString& path)
{
    QString name = path + ".damaged";
    for (int number = 2; QFile::exists(name); ++number) {
        name = path + ".damaged-" + QString::number(number);
    }
    return name;
}

} // namespace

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
        const auto oldestSolved = std::find_if(costlyMoves.crbegin(), costlyMoves.crend(),
                                               [this](const auto& old) { return solved.contains(keyOf(old)); });
        const qsizetype kept =
            oldestSolved == costlyMoves.crend() ? costlyMoves.size() : costlyMoves.crend() - oldestSolved;
        solved.erase(keyOf(costlyMoves.takeAt(kept - 1)));
    }
    costlyMoves.prepend(move);
}

void Progress::handOver(const QString& name, const QString& heir)
{
    if (const auto record = people.extract(Player{.name = name}.key()); record && !heir.isEmpty()) {
        people[Player{.name = heir}.key()].absorb(record.mapped());
    }
}

QString ProgressFile::defaultFile()
{
    return QDir(dataFolder()).filePath("learning.json");
}

QString ProgressFile::load()
{
    // The file is always replaced whole, so reading it needs no lock.
    if (const auto stored = readProgress(m_path); stored && m_unwritten.empty()) {
        m_progress = *stored;
        return {};
    }
    return synchronize();
}

QString ProgressFile::update(Change change)
{
    m_unwritten.push_back(std::move(change));
    return synchronize();
}

QString ProgressFile::synchronize()
{
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock");
    const bool locked = lock.tryLock(lockWaitMs);

    QString trouble;
    auto stored = readProgress(m_path);
    if (locked && !stored && stored.error() == Fault::Damaged) {
        if (const QString aside = unusedDamagedName(m_path); QFile::rename(m_path, aside)) {
            trouble = tr("The file of your progress in lessons and puzzles was damaged. It is kept as %1.")
                          .arg(QDir::toNativeSeparators(aside));
            stored = Progress();
        }
    }
    // After damage, what this copy had read before it is still good.
    if (stored && trouble.isEmpty()) {
        m_progress = *stored;
    }
    for (const Change& change : m_unwritten) {
        change(m_progress);
    }

    const QString shownPath = QDir::toNativeSeparators(m_path);
    if (!stored && stored.error() == Fault::Newer) {
        return tr("%1 is from a newer Sowstone and is left as it is, so new progress is not saved.")
            .arg(shownPath);
    }
    if (!stored || !locked) {
        return tr("%1 cannot be opened for writing, so new progress is not saved.").arg(shownPath);
    }
    if (m_progress != *stored) {
        if (const auto written = writeAtomically(m_path, toJson(m_progress)); !written) {
            return QStringList{trouble, written.error()}.join(' ').trimmed();
        }
    }
    m_unwritten.clear();
    return trouble;
}

QString rememberCostlyMove(const CostlyMove& move)
{
    return ProgressFile().update([move](Progress& progress) { progress.remember(move); });
}

} // namespace sowstone
