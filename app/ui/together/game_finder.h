#pragma once

#include "app/protocol/discovery.h"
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

    [[nodiscard]] ListOf<ListedEntry>* games() { return &m_games; }

private:
    void list();

    link::Finder m_finder;
    ListOf<ListedEntry> m_games{this};
};

} // namespace sowstone
