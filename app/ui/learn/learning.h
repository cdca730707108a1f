#pragma once

#include "app/progress/progress.h"
#include "app/ui/common/app.h"
#include "app/ui/learn/learn_entries.h"

namespace sowstone {

/// The lessons and groups of puzzles on offer, and the user's progress in them. Trouble goes to `App::notice`.
class Learning : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Whether the user is new, and has neither begun a lesson nor declined one.
    Q_PROPERTY(bool offersLesson READ offersLesson NOTIFY offerChanged)
    /// Whose puzzles these are: the person of the settings, or the default name.
    Q_PROPERTY(QString person READ person NOTIFY recordChanged)
    Q_PROPERTY(int streak READ streak NOTIFY recordChanged)
    Q_PROPERTY(bool dailySolved READ isDailySolved NOTIFY recordChanged)
    /// They are filled by `refresh`. Of `CourseEntry`.
    Q_PROPERTY(sowstone::TypedList* lessons READ lessons CONSTANT)
    /// The last group, with no `rules`, holds the user's own costly moves. Of `CourseEntry`.
    Q_PROPERTY(sowstone::TypedList* puzzleGroups READ puzzleGroups CONSTANT)

public:
    explicit Learning(App& app);
    [[nodiscard]] static Learning* create(QQmlEngine* engine, QJSEngine* scripts);

    [[nodiscard]] bool offersLesson() const;
    [[nodiscard]] ListOf<CourseEntry>* lessons() { return &m_lessons; }
    [[nodiscard]] ListOf<CourseEntry>* puzzleGroups() { return &m_puzzleGroups; }

    /// Takes up what reviews and other running copies have added.
    Q_INVOKABLE void refresh();
    Q_INVOKABLE void answerOffer();

    [[nodiscard]] const Progress& progress() const { return m_file.progress(); }
    [[nodiscard]] int stepsDone(const Rules& rules) const;
    void markStepsDone(const Rules& rules, int steps);
    /// The puzzles of the game `rules`, the easiest first. With no rules, the user's own, the proven first.
    [[nodiscard]] std::vector<Puzzle> puzzlesOf(const QString& rules) const;
    [[nodiscard]] bool isSolved(const Puzzle& puzzle) const;
    void markSolved(const Puzzle& puzzle);
    [[nodiscard]] QString person() const;
    [[nodiscard]] PuzzleRecord record() const;
    [[nodiscard]] int streak() const { return record().streakOn(QDate::currentDate()); }
    [[nodiscard]] bool isDailySolved() const { return record().lastDaily == QDate::currentDate(); }
    void changeRecord(const std::function<void(PuzzleRecord&)>& edit);
    /// Notes that play has introduced a game or a rule. Returns whether this was the first time.
    bool introduce(const QString& key);
    [[nodiscard]] Library& library() const { return *m_app.library(); }
    [[nodiscard]] const LibraryOverview& overview() const { return m_app.overview(); }

    [[nodiscard]] static QString ownGroupName() { return tr("From your games"); }

signals:
    void offerChanged();
    void recordChanged();

private:
    void change(ProgressFile::Change change);
    void report(const QString& trouble);
    void list();

    App& m_app;
    ProgressFile m_file;
    QString m_lastTrouble;
    ListOf<CourseEntry> m_lessons{this};
    ListOf<CourseEntry> m_puzzleGroups{this};
};

} // namespace sowstone
