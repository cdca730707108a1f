#pragma once

#include "app/network/discovery.h"
#include "app/ui/together/together_entries.h"

namespace sowstone {

/// Looks for games on the local network, for as long as it lives.
class GameFinder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// Of `ListedEntry`.
    Q_PROPERTY(sowstone::TypedList* games READ games CONSTANT)

public:
    explicit GameFinder(QObject* parent = nullptr);

    /// The key of the first game.
    Q_INVOKABLE QString firstPlace() const { return m_finder.found().value(0).where.toString(); }

    [[nodiscard]] ListOf<ListedEntry>* games() { return &m_games; }

private:
    void list();

    network::Finder m_finder;
    ListOf<ListedEntry> m_games{this};
};

} // namespace sowstone
