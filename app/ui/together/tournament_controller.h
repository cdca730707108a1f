#pragma once

#include "app/library/tournament_history.h"
#include "app/ui/common/library_reader.h"
#include "app/ui/together/result_sheet.h"
#include "app/ui/together/tournament_choices.h"

namespace sowstone {

/// One tournament of a library, to run and to show. Functions that return a string give why not, or nothing.
class TournamentController : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    /// Its uid.
    Q_PROPERTY(QString tournament MEMBER m_uid NOTIFY tournamentChanged)
    Q_PROPERTY(Page page MEMBER m_page NOTIFY pageChanged)
    /// The one whose pairings are shown, from 1; at first the one that is being played.
    Q_PROPERTY(int round READ round WRITE setRound NOTIFY changed)
    /// Those that are paired.
    Q_PROPERTY(int rounds READ rounds NOTIFY changed)
    /// The first that is not complete, or else the last.
    Q_PROPERTY(int currentRound READ currentRound NOTIFY changed)
    Q_PROPERTY(int roundsInAll READ roundsInAll NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString legend READ legend NOTIFY changed)
    Q_PROPERTY(bool swiss READ isSwiss NOTIFY changed)
    Q_PROPERTY(bool over READ isOver NOTIFY changed)
    Q_PROPERTY(bool hasGroups READ hasGroups NOTIFY changed)
    Q_PROPERTY(bool canPair READ canPair NOTIFY changed)
    Q_PROPERTY(bool canUnpair READ canUnpair NOTIFY changed)
    Q_PROPERTY(bool canPairByHand READ canPairByHand NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(sowstone::ResultSheet* sheet READ sheet CONSTANT)
    /// Of any other page. Its rows are `TableEntry`.
    Q_PROPERTY(QList<QString> headings READ headings NOTIFY changed)
    Q_PROPERTY(sowstone::TypedList* table READ table CONSTANT)
    /// Of `ChoiceEntry`, whose values are entrants: those who have not withdrawn, by name.
    Q_PROPERTY(sowstone::TypedList* players READ players CONSTANT)
    /// What `configure` takes.
    Q_PROPERTY(sowstone::TournamentChoices* choices READ choices CONSTANT)

public:
    enum Page { Pairings, Standings, CrossTable, Groups };
    Q_ENUM(Page)
    enum Attendance { Present, Absent, AbsentWithHalf };
    Q_ENUM(Attendance)

    explicit TournamentController(QObject* parent = nullptr);

    /// The game at the sheet's cursor. Ends in `gameReady`.
    Q_INVOKABLE void play();

    Q_INVOKABLE sowstone::EntrantEntry entrantAt(int entrant) const;
    Q_INVOKABLE QString admit(const QString& name, const QString& rating, const QString& group);
    Q_INVOKABLE QString correct(int entrant, const QString& name, const QString& rating, const QString& group);
    Q_INVOKABLE void setWithdrawn(int entrant, bool withdrawn);
    /// An `Attendance`, in a round from 1.
    Q_INVOKABLE int attendance(int entrant, int round) const;
    Q_INVOKABLE QString setAttendance(int entrant, int round, int attendance);

    Q_INVOKABLE void pair();
    Q_INVOKABLE void unpair();
    /// In the round that is shown. `north` is -1 for a bye.
    Q_INVOKABLE QString pairByHand(int south, int north);
    /// What else that would change, and who would meet again.
    Q_INVOKABLE QString effectOfPairing(int south, int north) const;

    /// Sets `choices` to what the tournament has.
    Q_INVOKABLE void resetChoices() { m_choices.reset(m_tournament); }
    Q_INVOKABLE QString configure(const QString& name);
    Q_INVOKABLE void undo() { go(TournamentHistory::Way::Undo); }
    Q_INVOKABLE void redo() { go(TournamentHistory::Way::Redo); }
    /// Ends in `gone`.
    Q_INVOKABLE void remove();

    [[nodiscard]] QUuid uid() const { return QUuid::fromString(m_uid); }
    [[nodiscard]] const Tournament& subject() const { return m_tournament; }
    [[nodiscard]] Table tableOnShow() const;

    [[nodiscard]] int round() const { return m_round + 1; }
    void setRound(int round);
    [[nodiscard]] int rounds() const { return m_tournament.roundsPaired(); }
    [[nodiscard]] int currentRound() const { return m_tournament.currentRound() + 1; }
    [[nodiscard]] int roundsInAll() const { return m_tournament.roundsInAll(); }
    [[nodiscard]] QString name() const { return m_tournament.name; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString legend() const { return TournamentTables::legend(m_tournament); }
    [[nodiscard]] bool isSwiss() const { return m_tournament.system == Tournament::System::Swiss; }
    [[nodiscard]] bool isOver() const { return rounds() > 0 && m_tournament.isOver(); }
    [[nodiscard]] bool hasGroups() const { return m_tournament.hasGroups(); }
    [[nodiscard]] bool canPair() const { return m_tournament.canPairRound(); }
    [[nodiscard]] bool canUnpair() const { return m_tournament.canUnpairRound(); }
    [[nodiscard]] bool canPairByHand() const { return m_tournament.canPairByHand(m_round); }
    [[nodiscard]] bool canUndo() const { return m_lastStep.canUndo && m_lastStep.to == m_tournament; }
    [[nodiscard]] ResultSheet* sheet() { return &m_sheet; }
    [[nodiscard]] QStringList headings() const { return m_headings; }
    [[nodiscard]] ListOf<TableEntry>* table() { return &m_table; }
    [[nodiscard]] ListOf<ChoiceEntry>* players() { return &m_players; }
    [[nodiscard]] TournamentChoices* choices() { return &m_choices; }

signals:
    void tournamentChanged();
    void pageChanged();
    void changed();
    void gameReady(qint64 id);
    /// A sentence on a change that may not be in sight.
    void told(const QString& sentence);
    void wentBack(bool undone);
    /// The library no longer has it.
    void gone();
    void failed(const QString& sentence);

private:
    void read() override;
    void take(const Tournament& tournament);
    void show();
    void listPlayers();
    void change(const TournamentStore::Change& edit);
    /// The same, unless the tournament that is shown refuses it.
    QString tryChange(const TournamentStore::Change& edit);
    void go(TournamentHistory::Way way);
    void report(const Tournament::Edit& done);

    QString m_uid;
    Page m_page = Pairings;
    int m_round = -1;
    Tournament m_tournament;
    QSet<QUuid> m_begunHere;
    QList<Entrant> m_namesakes;
    int m_unanswered = 0; ///< changes on their way to the library
    std::shared_ptr<TournamentHistory> m_history;
    TournamentHistory::Step m_lastStep;
    QStringList m_headings;
    ResultSheet m_sheet{this};
    ListOf<TableEntry> m_table{this};
    ListOf<ChoiceEntry> m_players{this};
    TournamentChoices m_choices{this};
};

} // namespace sowstone
