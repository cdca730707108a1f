#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace sowstone {

/// Players as they are typed, pasted from a spreadsheet or saved by one, with a guess at what each column is.
struct EntrantList {
    enum class Column : std::uint8_t { Name, Rating, Group, Unused };
    struct Row {
        QString name;
        QString rating;
        QString group;

        friend bool operator==(const Row&, const Row&) = default;
    };
    static constexpr qsizetype mostBytes = 1 << 20;
    static constexpr qsizetype mostColumns = 32;

    QList<QStringList> cells{}; ///< without headings, empty rows and empty columns
    QStringList headings{};     ///< one for each column, which may be empty
    QList<Column> columns{};    ///< several may make up the name

    [[nodiscard]] static EntrantList read(const QString& text);
    /// Those that have a name.
    [[nodiscard]] QList<Row> rows() const;

    Q_DECLARE_TR_FUNCTIONS(EntrantList)
};

} // namespace sowstone
