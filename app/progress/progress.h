#pragma once

#include "app/progress/costly_move.h"
#include "app/progress/puzzle_record.h"

#include <QCoreApplication>
#include <QList>

#include <functional>
#include <map>
#include <set>

namespace sowstone {

/// How far the user has come in the lessons and puzzles.
struct Progress {
    static constexpr int mostCostlyMoves = 100;

    bool offerAnswered = false;             ///< a lesson was begun, or the offer of one dismissed
    std::map<QString, int> lessonSteps;     ///< how many are done, by game
    std::set<QString> solved;               ///< the keys of puzzles
    QList<CostlyMove> costlyMoves;          ///< the latest first
    std::set<QString> explained;            ///< the games, and rules of a game, that play has introduced
    std::map<QString, PuzzleRecord> people; ///< by `Player::key`

    /// To make room it forgets the oldest solved move, or failing that the oldest.
    void remember(const CostlyMove& move);
    /// Gives a person's record to another name, or with an empty one forgets it.
    void handOver(const QString& name, const QString& heir);

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// `Progress` in a file that several running copies may share.
///
/// Both calls return a sentence for the user, or nothing if all went well. A damaged file is set aside and what
/// can be read of it is kept. One from a newer version is never touched. Changes that cannot be written are
/// kept and tried again.
class ProgressFile {
    Q_DECLARE_TR_FUNCTIONS(ProgressFile)

public:
    using Change = std::function<void(Progress&)>;

    /// `learning.json` in the user's data folder.
    [[nodiscard]] static QString defaultFile();

    explicit ProgressFile(QString path = defaultFile()) : m_path(std::move(path)) {}

    /// As of the last call.
    [[nodiscard]] const Progress& progress() const { return m_progress; }

    [[nodiscard]] QString load();
    /// Applies `change` to what the file holds now. It may be run again later, so it must own what it uses.
    [[nodiscard]] QString update(Change change);

private:
    [[nodiscard]] QString synchronize();

    QString m_path;
    Progress m_progress;
    std::vector<Change> m_unwritten;
};

} // namespace sowstone
