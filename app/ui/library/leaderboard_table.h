#pragma once

#include "app/rating/standing.h"
#include "app/ui/common/library_reader.h"
#include "app/ui/library/library_entries.h"

#include <QUrl>

namespace sowstone {

/// The standings under one rules string, in the order that the player chooses.
class LeaderboardTable : public sowstone::RulesReader {
    Q_OBJECT
    QML_ELEMENT
    /// Of `StandingEntry`.
    Q_PROPERTY(sowstone::TypedList* rows READ rows CONSTANT)
    /// Each person's games that the standings leave out; and each pair of people, in all their games. Of
    /// `TallyEntry`.
    Q_PROPERTY(sowstone::TypedList* unrated READ unrated CONSTANT)
    Q_PROPERTY(sowstone::TypedList* rivalries READ rivalries CONSTANT)
    Q_PROPERTY(Column sortColumn READ sortColumn NOTIFY sorted)
    Q_PROPERTY(bool descending READ isDescending NOTIFY sorted)

public:
    enum Column { Rank, Name, Rating, Games, Wins, Draws, Losses, BestScore, Streak };
    Q_ENUM(Column)
    enum Format { Csv, PlainText };
    Q_ENUM(Format)

    explicit LeaderboardTable(QObject* parent = nullptr) : RulesReader(parent) {}

    [[nodiscard]] ListOf<StandingEntry>* rows() { return &m_rows; }
    [[nodiscard]] ListOf<TallyEntry>* unrated() { return &m_unrated; }
    [[nodiscard]] ListOf<TallyEntry>* rivalries() { return &m_rivalries; }
    [[nodiscard]] Column sortColumn() const { return m_column; }
    [[nodiscard]] bool isDescending() const { return m_descending; }

    /// Choosing the same column again turns it round. Rows that tie keep the order they had.
    Q_INVOKABLE void sortBy(sowstone::LeaderboardTable::Column column);

    /// Writes the rows as they are sorted. Returns why that failed, or an empty string.
    [[nodiscard]] Q_INVOKABLE QString exportTo(const QUrl& file,
                                               sowstone::LeaderboardTable::Format format) const;

signals:
    void sorted();

private:
    void read() override;
    void sort();

    QList<Standing> m_standings;
    Column m_column = Rank;
    bool m_descending = false;
    ListOf<StandingEntry> m_rows{this};
    ListOf<TallyEntry> m_unrated{this};
    ListOf<TallyEntry> m_rivalries{this};
};

} // namespace sowstone
