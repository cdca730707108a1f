#pragma once

#include "app/ui/common/library_reader.h"
#include "app/ui/together/tournament_rows.h"

namespace sowstone {

/// What a room is shown of a tournament. It turns to the pairings of each new round, and at the end to the
/// winners. What does not fit on the screen is on further sheets.
class Projector : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    /// Its uid.
    Q_PROPERTY(QString tournament MEMBER m_uid NOTIFY tournamentChanged)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    Q_PROPERTY(QString progress READ progress NOTIFY changed)
    /// The titles of the slides that it has now, and the index of the one that is shown.
    Q_PROPERTY(QList<QString> titles READ titles NOTIFY changed)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed)
    Q_PROPERTY(Slide slide MEMBER m_slide NOTIFY changed)
    /// From 0. It goes round.
    Q_PROPERTY(int sheet READ sheet WRITE setSheet NOTIFY changed)
    Q_PROPERTY(int sheets MEMBER m_sheets NOTIFY changed)
    /// How many rows a sheet can have.
    Q_PROPERTY(int capacity MEMBER m_capacity NOTIFY capacityChanged)
    /// How many the fullest sheet has.
    Q_PROPERTY(int rowsPerSheet MEMBER m_rowsPerSheet NOTIFY changed)
    /// Of `TableEntry`, with four cells: a board, South, the score and North; or a rank, a name, a group and
    /// the points.
    Q_PROPERTY(sowstone::TypedList* rows READ rows CONSTANT)
    /// Of `BracketEntry`, and the titles of its columns.
    Q_PROPERTY(sowstone::TypedList* bracket READ bracket CONSTANT)
    Q_PROPERTY(QList<QString> bracketColumns MEMBER m_bracketColumns NOTIFY changed)
    /// A line on the best group, or empty.
    Q_PROPERTY(QString bestGroup READ bestGroup NOTIFY changed)

public:
    enum Slide { Pairings, Standings, Bracket, Groups, Winners };
    Q_ENUM(Slide)

    explicit Projector(QObject* parent = nullptr);

    [[nodiscard]] QString name() const { return m_tournament.name; }
    [[nodiscard]] QString rules() const { return m_tournament.rules; }
    [[nodiscard]] QString progress() const;
    [[nodiscard]] QStringList titles() const;
    [[nodiscard]] int current() const { return static_cast<int>(slides().indexOf(m_slide)); }
    void setCurrent(int index);
    [[nodiscard]] int sheet() const { return m_sheet; }
    void setSheet(int sheet);
    [[nodiscard]] ListOf<TableEntry>* rows() { return &m_rows; }
    [[nodiscard]] ListOf<BracketEntry>* bracket() { return &m_bracket; }
    [[nodiscard]] QString bestGroup() const;

signals:
    void tournamentChanged();
    void capacityChanged();
    void changed();
    /// The library no longer has it.
    void gone();

private:
    void read() override;
    [[nodiscard]] QList<Slide> slides() const;
    [[nodiscard]] QList<TableEntry> allRows() const;
    void show();
    void showBracket();

    QString m_uid;
    Tournament m_tournament;
    Slide m_slide = Pairings;
    int m_sheet = 0;
    int m_sheets = 1;
    int m_capacity = 1;
    int m_rowsPerSheet = 1;
    QStringList m_bracketColumns;
    ListOf<TableEntry> m_rows{this};
    ListOf<BracketEntry> m_bracket{this};
};

} // namespace sowstone
