#pragma once

#include "app/ui/common/library_reader.h"
#include "app/ui/together/together_entries.h"

namespace sowstone {

/// The tournaments of a library.
class TournamentList : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    /// Of `ListedEntry`.
    Q_PROPERTY(sowstone::TypedList* rows READ rows CONSTANT)

public:
    explicit TournamentList(QObject* parent = nullptr) : LibraryReader(parent) {}

    [[nodiscard]] ListOf<ListedEntry>* rows() { return &m_rows; }

private:
    void read() override;

    ListOf<ListedEntry> m_rows{this};
};

} // namespace sowstone
