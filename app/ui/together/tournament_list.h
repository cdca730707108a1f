#pragma once

#include "app/ui/common/library_reader.h"
#include "app/ui/together/together_entries.h"

namespace sowstone {

/// The tournaments of a library.
class TournamentList : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    /// Only the one that is being run, if there is one.
    Q_PROPERTY(bool onlyRunning MEMBER m_onlyRunning NOTIFY onlyRunningChanged)
    /// Of `ListedEntry`.
    Q_PROPERTY(sowstone::TypedList* rows READ rows CONSTANT)

public:
    explicit TournamentList(QObject* parent = nullptr) : LibraryReader(parent) {}

    [[nodiscard]] ListOf<ListedEntry>* rows() { return &m_rows; }

signals:
    void onlyRunningChanged();

private:
    void read() override;

    bool m_onlyRunning = false;
    ListOf<ListedEntry> m_rows{this};
};

} // namespace sowstone
