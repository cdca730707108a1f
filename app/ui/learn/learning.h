#pragma once

#include "app/ui/learn/learn_entries.h"
#include "app/ui/people/profiles.h"

namespace sowstone {

/// The lessons and groups of puzzles on offer, and the progress in them of the person who is playing.
class Learning : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Whether the person has neither begun a lesson nor played a game.
    Q_PROPERTY(bool offersLesson READ offersLesson NOTIFY changed)
    Q_PROPERTY(int streak READ streak NOTIFY changed)
    Q_PROPERTY(bool dailySolved READ isDailySolved NOTIFY changed)
    /// They are filled by `refresh`. Of `CourseEntry`.
    Q_PROPERTY(sowstone::TypedList* lessons READ lessons CONSTANT)
    /// The last group, with no `rules`, holds the person's own costly moves. Of `CourseEntry`.
    Q_PROPERTY(sowstone::TypedList* puzzleGroups READ puzzleGroups CONSTANT)

public:
    explicit Learning(Profiles& profiles);
    [[nodiscard]] static Learning* create(QQmlEngine* engine, QJSEngine* scripts);

    [[nodiscard]] bool offersLesson() const;
    [[nodiscard]] ListOf<CourseEntry>* lessons() { return &m_lessons; }
    [[nodiscard]] ListOf<CourseEntry>* puzzleGroups() { return &m_puzzleGroups; }

    /// Takes up what reviews and other running copies have added.
    Q_INVOKABLE void refresh();
    void answerOffer();

    [[nodiscard]] const Progress& progress() const { return m_profiles.person().progress; }
    [[nodiscard]] int stepsDone(const Rules& rules) const;
    void markStepDone(const Rules& rules, int step);
    /// From the person's costly moves, the proven first.
    [[nodiscard]] std::vector<Puzzle> ownPuzzles() const;
    [[nodiscard]] bool isSolved(const Puzzle& puzzle) const;
    void markSolved(const Puzzle& puzzle);
    [[nodiscard]] QString person() const { return m_profiles.current(); }
    [[nodiscard]] const PuzzleRecord& record() const { return progress().puzzles; }
    [[nodiscard]] int streak() const { return record().streakOn(QDate::currentDate()); }
    [[nodiscard]] bool isDailySolved() const { return record().lastDaily == QDate::currentDate(); }
    void changeRecord(const std::function<void(PuzzleRecord&)>& edit);
    /// Whether play has yet to introduce a game or a rule to any person of `players`.
    [[nodiscard]] bool isNewTo(const Players& players, const QString& key) const;
    /// Notes that it has. Returns whether that was news.
    bool introduce(const Players& players, const QString& key);
    [[nodiscard]] Library& library() const { return *m_profiles.app().library(); }
    [[nodiscard]] const LibraryOverview& overview() const { return m_profiles.app().overview(); }

    [[nodiscard]] static QString ownGroupName() { return tr("From your games"); }

signals:
    void changed();

private:
    [[nodiscard]] std::vector<Rules> listedGames() const;
    [[nodiscard]] CourseEntry puzzleGroupOf(const Rules& rules) const;
    [[nodiscard]] int solvedAmong(const std::vector<Puzzle>& puzzles) const;
    void list();

    Profiles& m_profiles;
    std::optional<Progress> m_listed; // nothing until the lists are first wanted
    ListOf<CourseEntry> m_lessons{this};
    ListOf<CourseEntry> m_puzzleGroups{this};
};

} // namespace sowstone
