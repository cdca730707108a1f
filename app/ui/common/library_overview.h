#pragma once

#include "app/rating/standing.h"
#include "app/ui/common/library_reader.h"

namespace sowstone {

/// The little that forms and the board must know of the library at once. It is empty until it is loaded.
class LibraryOverview : public LibraryReader {
public:
    using LibraryReader::LibraryReader;

    /// Of those who have played here, the latest first.
    [[nodiscard]] const QStringList& names() const { return m_facts.names; }
    /// Those that any game has.
    [[nodiscard]] const QStringList& rules() const { return m_facts.rules; }
    /// A newcomer's, if the person has none.
    [[nodiscard]] Standing standingOf(const QString& name, const QString& rules) const;

private:
    struct Facts {
        QStringList names;
        QStringList rules;
        QHash<QString, QList<Standing>> standings;
    };

    void read() override;

    Facts m_facts;
};

} // namespace sowstone
