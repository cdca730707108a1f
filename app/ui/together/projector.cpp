#include "app/ui/together/projector.h"

#include "app/library/tournament_store.h"
#include "app/tournament/ranking.h"
#include "app/tournament/schedules.h"

namespace sowstone {
namespace {

TableEntry projectedRow(const QStringList& cells)
{
    QStringList spoken = cells;
    spoken.removeAll(QString());
    return {cells, spoken.join(", ")};
}

TableEntry placingRow(int rank, const QString& name, const QString& group, const QString& points)
{
    return projectedRow({QString::number(rank), name, group, points});
}

BracketEntry placeInBracket(const Tournament& tournament, const QList<QList<int>>& fields, int round, int slot)
{
    const int entrant = fields[round][slot];
    if (entrant < 0) {
        //: A round without an opponent
        return {.name = entrant == Pairing::nobody && round == 0 ? Projector::tr("Bye") : QString(),
                .out = true};
    }
    const int next = fields.value(round + 1).value(slot / 2, undecided);
    BracketEntry entry{.name = tournament.entrants[entrant].name(),
                       .out = next != undecided && next != entrant};
    for (const Pairing& game : tournament.rounds.value(round)) {
        if (game.has(entrant) && !game.isBye()) {
            entry.points =
                (entry.points + ' ' + TournamentTables::pointsOf(tournament, game, entrant)).trimmed();
            entry.board = next == undecided ? QString::number(game.board) : QString();
        }
    }
    return entry;
}

} // namespace

Projector::Projector(QObject* parent) : LibraryReader(parent)
{
    connect(this, &Projector::tournamentChanged, this, &Projector::refresh);
    connect(this, &Projector::capacityChanged, this, &Projector::show);
}

void Projector::read()
{
    ask([uid = QUuid::fromString(m_uid)](Sql& sql) { return TournamentStore(sql).load(uid); },
        [this](const std::optional<Tournament>& stored) {
            if (!stored) {
                emit gone();
                return;
            }
            const auto stage = [](const Tournament& one) {
                return std::pair(one.currentRound(), one.isOver());
            };
            const bool movesOn = stage(*stored) != stage(m_tournament);
            m_tournament = *stored;
            if (movesOn || current() < 0) {
                m_slide = m_tournament.isOver() ? Winners : Pairings;
                m_sheet = 0;
            }
            show();
        });
}

QList<Projector::Slide> Projector::slides() const
{
    QList<Slide> all{Pairings, m_tournament.system == Tournament::System::KnockOut ? Bracket : Standings};
    if (m_tournament.hasGroups()) {
        all << Groups;
    }
    if (!m_tournament.rounds.isEmpty() && m_tournament.isOver()) {
        all << Winners;
    }
    return all;
}

QStringList Projector::titles() const
{
    //: The tree of a knock-out's matches
    const QString bracket = tr("Bracket");
    const QStringList all{tr("Pairings"), tr("Standings"), bracket, tr("Groups"), tr("Winners")};
    QStringList titles;
    for (const Slide slide : slides()) {
        titles << all[slide];
    }
    return titles;
}

QString Projector::progress() const
{
    return m_tournament.rounds.isEmpty() ? QString() : TournamentTables::progress(m_tournament);
}

void Projector::setCurrent(int index)
{
    const QList<Slide> all = slides();
    m_slide = all.value((index + all.size()) % all.size(), Pairings);
    m_sheet = 0;
    show();
}

void Projector::setSheet(int sheet)
{
    m_sheet = std::max(sheet + m_sheets, 0) % m_sheets;
    show();
}

QList<TableEntry> Projector::allRows() const
{
    constexpr int lastMedal = 3;
    const bool isKnockOut = m_tournament.system == Tournament::System::KnockOut;
    QList<TableEntry> rows;
    if (m_slide == Pairings) {
        for (const PairingEntry& game : pairingRows(m_tournament, m_tournament.currentRound())) {
            rows << projectedRow(
                {game.board > 0 ? QString::number(game.board) : QString(), game.south, game.score, game.north});
            rows.last().muted = game.board == 0;
        }
    } else if (m_slide == Groups) {
        for (const GroupPlacing& group : groupRanking(m_tournament)) {
            rows << placingRow(group.rank, group.name, {}, TournamentTables::withHalf(group.points));
        }
    } else {
        for (const Placing& placing : ranking(m_tournament)) {
            const Entrant& entrant = m_tournament.entrants[placing.entrant];
            if (m_slide != Winners || placing.rank <= lastMedal) {
                rows << placingRow(placing.rank, entrant.nameBesideGroup(), entrant.group,
                                   isKnockOut ? QString() : TournamentTables::withHalf(placing.merit.first()));
                rows.last().muted = entrant.withdrawn;
            }
        }
    }
    return rows;
}

void Projector::show()
{
    if (m_slide == Bracket) {
        showBracket();
    } else {
        const QList<TableEntry> all = allRows();
        const int count = std::max(static_cast<int>(all.size()), 1);
        const int capacity = std::max(m_capacity, 1);
        m_sheets = (count + capacity - 1) / capacity;
        m_rowsPerSheet = (count + m_sheets - 1) / m_sheets;
        m_sheet = std::min(m_sheet, m_sheets - 1);
        m_rows.set(all.mid(qsizetype{m_sheet} * m_rowsPerSheet, m_rowsPerSheet));
        m_bracket.set({});
    }
    emit changed();
}

/// A sheet has four rounds of sixteen players, from the round that is being played.
void Projector::showBracket()
{
    constexpr int roundsShown = 4;
    const QList<QList<int>> fields = bracketOf(m_tournament);
    const int last = static_cast<int>(fields.size()) - 1;
    const int first = std::clamp(last - roundsShown, 0, m_tournament.currentRound());
    const int depth = std::min(last - first, roundsShown);
    m_sheets = static_cast<int>(fields[first + depth].size());
    m_sheet = std::min(m_sheet, m_sheets - 1);
    m_rowsPerSheet = 1 << depth;
    m_bracketColumns.clear();
    QList<BracketEntry> entries;
    for (int column = 0; column <= depth; ++column) {
        m_bracketColumns << (first + column == last ? tr("Winner")
                                                    : TournamentTables::roundName(first + column));
        const int places = m_rowsPerSheet >> column;
        for (int slot = 0; slot < places; ++slot) {
            entries << placeInBracket(m_tournament, fields, first + column, (m_sheet * places) + slot);
            entries.last().column = column;
            entries.last().slot = slot;
        }
    }
    m_rows.set({});
    m_bracket.set(entries);
}

QString Projector::bestGroup() const
{
    QStringList best;
    for (const GroupPlacing& group : groupRanking(m_tournament)) {
        if (group.rank == 1) {
            best << group.name;
        }
    }
    //: A school, a class or a team
    return best.isEmpty() ? QString() : tr("Best group: %1").arg(best.join(" · "));
}

} // namespace sowstone
