#pragma once

#include "app/ui/common/figure_entry.h"
#include "app/ui/learn/learning.h"

namespace sowstone {

/// What the person of `Learning` has achieved.
class ProgressPage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Learning* learning READ learning WRITE setLearning REQUIRED)
    /// Of `FigureEntry`.
    Q_PROPERTY(sowstone::TypedList* figures READ figures CONSTANT)
    /// Each game, with the strongest level beaten as `done`; those with one first. Of `CourseEntry`.
    Q_PROPERTY(sowstone::TypedList* games READ games CONSTANT)

public:
    using QObject::QObject;

    [[nodiscard]] Learning* learning() const { return m_learning; }
    void setLearning(Learning* learning);
    [[nodiscard]] ListOf<FigureEntry>* figures() { return &m_figures; }
    [[nodiscard]] ListOf<CourseEntry>* games() { return &m_games; }

private:
    void read();
    void listGames(const QMap<QString, int>& beaten);

    QPointer<Learning> m_learning;
    ListOf<FigureEntry> m_figures{this};
    ListOf<CourseEntry> m_games{this};
};

} // namespace sowstone
