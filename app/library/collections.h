#pragma once

#include "app/library/sql.h"

#include <QCoreApplication>
#include <tl/expected.hpp>

namespace sowstone {

/// The named sets of a library's games, within one transaction. A game may be in any number of them. Names that
/// differ only in case or spacing are one, and each error is a sentence.
class Collections {
    Q_DECLARE_TR_FUNCTIONS(Collections)

public:
    /// The name that the collection has afterwards.
    using Edit = tl::expected<QString, QString>;

    static constexpr int maxNameLength = 64;

    explicit Collections(Sql& sql) : m_sql(sql) {}

    /// In alphabetical order.
    [[nodiscard]] QStringList names() const;
    /// Its row; 0 if there is none.
    [[nodiscard]] qint64 find(const QString& name) const;
    [[nodiscard]] QString nameOf(qint64 collection) const;
    [[nodiscard]] QList<qint64> games(const QString& name) const;

    /// Makes the collection if need be.
    Edit add(const QString& name, const QList<qint64>& games);
    Edit takeOut(const QString& name, const QList<qint64>& games);
    /// Refuses a name that another has.
    Edit rename(const QString& name, const QString& typed);
    /// Its games stay in the library.
    Edit remove(const QString& name);

    /// The row for the games of a file of this name: the one that it had before, even if that has been renamed,
    /// or else one that is named after it. 0 if no name follows from it.
    qint64 ofFile(const QString& fileName);
    /// The row of a collection from another copy of the library, which is added if need be.
    qint64 adopt(const QUuid& uid, const QString& name, const QString& fileKey);
    /// Does nothing if either has gone, or the game is in it already. `run` is that of an import.
    void enter(qint64 collection, qint64 game, const QVariant& run = {});

    [[nodiscard]] static tl::unexpected<QString> noSuchCollection(const QString& name);

private:
    [[nodiscard]] static Edit checked(const QString& typed);
    qint64 findOrMake(const QString& name, const QUuid& uid);

    Sql& m_sql;
};

} // namespace sowstone
