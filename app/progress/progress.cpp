#include "app/progress/progress.h"

#include "app/support/application.h"
#include "app/support/atomic_file.h"
#include "app/support/player.h"
#include "app/support/private_files.h"
#include "app/text/strings.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QRegularExpression>

#include <algorithm>

namespace sowstone {
namespace {

constexpr int formatVersion = 2;
constexpr int lockWaitMs = 2000;

enum class Fault { Unreadable, Damaged, Newer };

struct Reading {
    Progress progress{};
    bool isWhole = true; ///< otherwise writing `progress` would lose something that the file has
};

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

QJsonObject toJson(const CostlyMove& move)
{
    return {{"rules", toQString(move.rules)},   {"position", toQString(move.position)},
            {"played", toQString(move.played)}, {"best", toQString(move.best)},
            {"stonesLost", move.stonesLost},    {"proven", move.proven}};
}

QJsonObject toJson(const Progress& progress)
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
    return {{"version", formatVersion},
            {"offerAnswered", progress.offerAnswered},
            {"lessons", lessons},
            {"solved", solved},
            {"costlyMoves", costlyMoves},
            {"explained", explained},
            {"people", people}};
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
    CostlyMove move{
        *rules, *position, moveOf(played->front()), {}, json["stonesLost"].toInt(), json["proven"].toBool()};
    std::ranges::transform(*best, std::back_inserter(move.best), moveOf);
    return makesAPuzzle(move) ? std::optional(move) : std::nullopt;
}

/// Whether `rewritten` has all that `original` has, with lists in any order.
bool isKeptIn(const QJsonValue& original, const QJsonValue& rewritten)
{
    if (original.isObject() && rewritten.isObject()) {
        return std::ranges::all_of(original.toObject().keys(),
                                   [&](const QString& key) { return isKeptIn(original[key], rewritten[key]); });
    }
    if (original == rewritten || !original.isArray()) {
        return original == rewritten;
    }
    const QJsonArray items = original.toArray();
    const QJsonArray kept = rewritten.toArray();
    return std::all_of(items.begin(), items.end(), [&kept](const QJsonValue& item) {
        return std::any_of(kept.begin(), kept.end(),
                           [&item](const QJsonValue& other) { return isKeptIn(item, other); });
    });
}

/// Version 1 named the rules that had been explained by the numbers of two enums.
QJsonObject upgraded(QJsonObject json)
{
    static const QStringList features =
        QString(
            "sow-across relay extra-turn capture-at-end capture-lone-stone capture-at-end claim-tuzdyk grand-slam")
            .split(' ');
    static const QStringList skills =
        QString(
            "sow-into-store sow-across extra-turn relay relay-into-store capture-at-end capture-at-end capture-run capture-even avoid-grand-slam claim-tuzdyk sow-into-tuzdyk defend feed force-pass win capture-at-end capture-twice make-four-on-the-way take-mandarin empty-their-fields sow-long slam-and-feed namua-takasa namua-capture mtaji-capture safari takasia reverse take-both-ends")
            .split(' ');
    static const QRegularExpression numbered(R"(^(.+/)(feature|skill)(\d+)$)");
    if (json["version"] != 1) {
        return json;
    }
    QJsonArray explained = json["explained"].toArray();
    for (QJsonValueRef key : explained) {
        if (const auto match = numbered.match(key.toString()); match.hasMatch()) {
            const QString name =
                (match.captured(2) == "skill" ? skills : features).value(match.captured(3).toInt());
            key = match.captured(1) + name + (key == "mangala/feature5" ? "-2" : "");
        }
    }
    json["explained"] = explained;
    json["version"] = formatVersion;
    return json;
}

tl::expected<Reading, Fault> readProgress(const QString& path)
{
    QFile file(path);
    if (!file.exists()) {
        return Reading();
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(Fault::Unreadable);
    }
    const QJsonObject json = upgraded(QJsonDocument::fromJson(markedTextAsUtf8(file.readAll())).object());
    const int version = json["version"].toInt();
    if (version > formatVersion) {
        return tl::unexpected(Fault::Newer);
    }
    if (version < 1) {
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
        if (const auto move = readCostlyMove(entry.toObject())) {
            progress.costlyMoves.append(*move);
        }
    }
    return Reading{.progress = progress, .isWhole = isKeptIn(json, toJson(progress))};
}

QString unusedDamagedName(const QString& path)
{
    int number = 1;
    while (QFile::exists(damagedName(path, number))) {
        ++number;
    }
    return damagedName(path, number);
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
    if (const auto stored = readProgress(m_path); stored && stored->isWhole && m_unwritten.empty()) {
        m_progress = stored->progress;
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
    // If none of it can be read, what this copy had read before is still good.
    if (stored) {
        m_progress = stored->progress;
    }
    if (stored ? !stored->isWhole : stored.error() == Fault::Damaged) {
        stored = tl::unexpected(Fault::Damaged);
        if (const QString aside = unusedDamagedName(m_path); locked && QFile::rename(m_path, aside)) {
            makePrivate(aside);
            trouble = tr("The file of your progress in lessons and puzzles was damaged. It is kept as %1.")
                          .arg(QDir::toNativeSeparators(aside));
            stored = Reading();
        }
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
    if (m_progress != stored->progress) {
        if (const auto written = writePrivately(m_path, QJsonDocument(toJson(m_progress)).toJson()); !written) {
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
