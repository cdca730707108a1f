#pragma once

#include "app/ui/common/figure_entry.h"
#include "app/ui/learn/learning.h"
#include "app/ui/people/badges.h"

namespace sowstone {

/// What the person of `Learning` has achieved.
class ProgressPage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Learning* learning READ learning WRITE setLearning REQUIRED)
    /// Whether the first answer has come, and whether the person has anything to show.
    Q_PROPERTY(bool loaded MEMBER m_loaded NOTIFY changed)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    /// Those that are not nought. Of `FigureEntry`.
    Q_PROPERTY(sowstone::TypedList* figures READ figures CONSTANT)
    /// Those that have been earned, and then the next one to be had. Of `BadgeEntry`.
    Q_PROPERTY(sowstone::TypedList* badges READ badges CONSTANT)
    /// The games that have been played to their end, the latest first, with their stars as `done`. Of
    /// `CourseEntry`.
    Q_PROPERTY(sowstone::TypedList* games READ games CONSTANT)

public:
    using QObject::QObject;

    [[nodiscard]] Learning* learning() const { return m_learning; }
    void setLearning(Learning* learning);
    [[nodiscard]] ListOf<FigureEntry>* figures() { return &m_figures; }
    [[nodiscard]] ListOf<CourseEntry>* games() { return &m_games; }
    [[nodiscard]] ListOf<BadgeEntry>* badges() { return &m_badges; }
    [[nodiscard]] bool isEmpty() const;

signals:
    void changed();

private:
    void read();
    void listFigures(const Career& career);
    void listBadges(const Career& career);
    void listGames(const Career& career);

    QPointer<Learning> m_learning;
    ListOf<FigureEntry> m_figures{this};
    ListOf<BadgeEntry> m_badges{this};
    ListOf<CourseEntry> m_games{this};
    bool m_loaded = false;
};

} // namespace sowstone
