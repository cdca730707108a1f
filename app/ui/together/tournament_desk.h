#pragma once

#include "app/tournament/tables.h"
#include "app/ui/common/library_reader.h"
#include "app/ui/together/together_entries.h"

#include <QUrl>

namespace sowstone {

/// One tournament of a library, to run and to show.
class TournamentDesk : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    /// Its id in the library; QML has no 64-bit integer.
    Q_PROPERTY(double tournament MEMBER m_tournamentNumber NOTIFY viewChanged)
    Q_PROPERTY(Page page MEMBER m_page NOTIFY viewChanged)
    /// The one whose pairings are shown, from 1; at first the one that is being played.
    Q_PROPERTY(int round READ round WRITE setRound NOTIFY changed)
    Q_PROPERTY(int rounds READ rounds NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(bool canPair READ canPair NOTIFY changed)
    Q_PROPERTY(bool canUnpair READ canUnpair NOTIFY changed)
    /// Of `PairingEntry`.
    Q_PROPERTY(sowstone::TypedList* pairings READ pairings CONSTANT)
    /// Of the standings or the cross-table. Its rows are `TableEntry`.
    Q_PROPERTY(QList<QString> headings READ headings NOTIFY changed)
    Q_PROPERTY(sowstone::TypedList* table READ table CONSTANT)

public:
    enum Page { Pairings, Standings, CrossTable };
    Q_ENUM(Page)
    /// As `Pairing::Result`.
    enum Result { Open, SouthWon, NorthWon, Draw, SouthByForfeit, NorthByForfeit, BothAbsent };
    Q_ENUM(Result)
    enum Export { EverythingAsPdf, PageAsCsv, GamesAsRecords };
    Q_ENUM(Export)

    explicit TournamentDesk(QObject* parent = nullptr);

    Q_INVOKABLE void setResult(int board, int result);
    /// Ends in `gameReady`.
    Q_INVOKABLE void play(int board);
    Q_INVOKABLE void setWithdrawn(int entrant, bool withdrawn);
    Q_INVOKABLE void pair();
    Q_INVOKABLE void unpair();
    Q_INVOKABLE bool remove();
    /// Takes an `Export`. Returns why not, or nothing.
    [[nodiscard]] Q_INVOKABLE QString exportTo(const QUrl& file, int what) const;

    [[nodiscard]] int round() const { return m_round + 1; }
    void setRound(int round);
    [[nodiscard]] int rounds() const { return static_cast<int>(m_tournament.rounds.size()); }
    [[nodiscard]] QString name() const { return m_tournament.name; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] bool canPair() const { return m_tournament.canPairRound(); }
    [[nodiscard]] bool canUnpair() const { return m_tournament.canUnpairRound(); }
    [[nodiscard]] ListOf<PairingEntry>* pairings() { return &m_pairings; }
    [[nodiscard]] QStringList headings() const { return m_headings; }
    [[nodiscard]] ListOf<TableEntry>* table() { return &m_table; }

signals:
    void viewChanged();
    void changed();
    void gameReady(qint64 id);
    void troubled(const QString& sentence);

private:
    [[nodiscard]] qint64 id() const { return static_cast<qint64>(m_tournamentNumber); }
    void read(Library& library) override;
    void listPairings();
    void listTable();
    bool report(const Tournament::Edit& done);
    [[nodiscard]] Table tableOnShow() const;
    [[nodiscard]] Tournament::Edit print(const QString& path) const;

    double m_tournamentNumber = 0;
    Page m_page = Pairings;
    int m_round = -1;
    Tournament m_tournament;
    QStringList m_headings;
    ListOf<PairingEntry> m_pairings{this};
    ListOf<TableEntry> m_table{this};
};

} // namespace sowstone
