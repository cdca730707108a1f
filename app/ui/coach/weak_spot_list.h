#pragma once

#include "app/support/background_task.h"
#include "app/ui/coach/study.h"
#include "engine/coach/weak_spots.h"

namespace sowstone {

/// Where a player of the library goes wrong, from one position of a study on. It stays as it is while the board
/// moves.
class WeakSpotList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Study* study MEMBER m_study NOTIFY changed REQUIRED)
    Q_PROPERTY(sowstone::Library* library MEMBER m_library NOTIFY changed REQUIRED)
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(bool searching READ isSearching NOTIFY changed)
    /// How far the search has come, or what it has found.
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    /// The worst first. Of `MomentEntry`, whose `move` is its row.
    Q_PROPERTY(sowstone::TypedList* spots READ spots CONSTANT)

public:
    explicit WeakSpotList(QObject* parent = nullptr);

    /// In the player's latest games through the board's position, on the sides that are asked for.
    Q_INVOKABLE void find(const QString& player, bool asSouth, bool asNorth);
    Q_INVOKABLE void close();
    /// Has the study look at that position, with the player's move previewed.
    Q_INVOKABLE void show(int row);

    [[nodiscard]] bool isShown() const { return m_here.has_value(); }
    [[nodiscard]] bool isSearching() const { return m_percent >= 0; }
    [[nodiscard]] QString heading() const;
    [[nodiscard]] ListOf<MomentEntry>* spots() { return &m_rows; }

signals:
    void changed();

private:
    void search(std::vector<PlayedLine> lines);
    [[nodiscard]] Game gameAt(const WeakSpot& spot) const;
    void publish();

    QPointer<Study> m_study;
    QPointer<Library> m_library;
    std::optional<Game> m_here;
    int m_request = 0;
    int m_percent = -1;
    std::size_t m_games = 0;
    QString m_failure;
    std::vector<WeakSpot> m_spots;
    ListOf<MomentEntry> m_rows{this};
    BackgroundTask m_task;
};

} // namespace sowstone
