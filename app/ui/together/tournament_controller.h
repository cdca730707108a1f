#pragma once

#include "app/tournament/tables.h"
#include "app/ui/common/library_reader.h"
#include "app/ui/together/together_entries.h"

#include <QUrl>

namespace sowstone {

/// One tournament of a library, to run and to show.
class TournamentController : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    /// Its uid.
    Q_PROPERTY(QString tournament MEMBER m_uid NOTIFY tournamentChanged)
    Q_PROPERTY(Page page MEMBER m_page NOTIFY pageChanged)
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

    explicit TournamentController(QObject* parent = nullptr);

    Q_INVOKABLE void setResult(int board, int result);
    /// Ends in `gameReady`.
    Q_INVOKABLE void play(int board);
    Q_INVOKABLE void setWithdrawn(int entrant, bool withdrawn);
    Q_INVOKABLE void pair();
    Q_INVOKABLE void unpair();
    /// Ends in `gone`.
    Q_INVOKABLE void remove();
    /// Takes an `Export`, and ends in `exported`.
    Q_INVOKABLE void exportTo(const QUrl& file, int what);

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
    void tournamentChanged();
    void pageChanged();
    void changed();
    void gameReady(qint64 id);
    /// The library no longer has it.
    void gone();
    /// `problem` is why not, or empty.
    void exported(const QUrl& file, const QString& problem);
    void failed(const QString& sentence);

private:
    [[nodiscard]] QUuid uid() const { return QUuid::fromString(m_uid); }
    void read() override;
    void show();
    void listPairings();
    void listTable();
    void change(const std::function<Tournament::Edit(Tournament&)>& edit);
    void report(const Tournament::Edit& done);
    [[nodiscard]] Table tableOnShow() const;
    [[nodiscard]] Tournament::Edit print(const QString& path) const;

    QString m_uid;
    Page m_page = Pairings;
    int m_round = -1;
    Tournament m_tournament;
    QStringList m_headings;
    ListOf<PairingEntry> m_pairings{this};
    ListOf<TableEntry> m_table{this};
};

} // namespace sowstone
