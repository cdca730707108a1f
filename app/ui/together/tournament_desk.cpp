#include "app/ui/together/tournament_desk.h"

#include "app/library/tournament_store.h"
#include "app/support/atomic_file.h"
#include "app/ui/print/sheet.h"
#include "app/words/strings.h"

namespace sowstone {

TournamentDesk::TournamentDesk(QObject* parent) : LibraryReader(parent)
{
    connect(this, &TournamentDesk::viewChanged, this, &TournamentDesk::refresh);
}

void TournamentDesk::read(Library& library)
{
    m_tournament = TournamentStore(library).load(id()).value_or(Tournament());
    const QList<Round>& all = m_tournament.rounds;
    if (m_round < 0 || m_round >= rounds()) {
        const auto open =
            std::ranges::find_if(all, [this](const Round& round) { return !m_tournament.isComplete(round); });
        m_round = std::min(static_cast<int>(open - all.begin()), rounds() - 1);
    }
    listPairings();
    listTable();
    emit changed();
}

void TournamentDesk::listPairings()
{
    QList<PairingEntry> rows;
    for (const Pairing& game : m_tournament.rounds.value(m_round)) {
        const auto name = [this](int entrant) {
            return TournamentTables::nameOf(m_tournament.entrants.value(entrant).player);
        };
        const auto points = [&](int entrant) {
            return TournamentTables::pointsOf(m_tournament, game, entrant);
        };
        const bool hasScore = !game.isBye() && !points(game.south).isEmpty();
        rows.append({name(game.south), name(game.north),
                     hasScore ? points(game.south) + " : " + points(game.north) : QString(), game.game != 0});
    }
    m_pairings.set(rows);
}

void TournamentDesk::listTable()
{
    QList<TableEntry> rows;
    const bool isShown = m_page != Pairings && rounds() > 0;
    const Table shown = isShown ? tableOnShow() : Table();
    for (const int entrant : shown.entrants) {
        const QStringList& cells = shown.rows[rows.size()];
        QStringList spoken = cells.first(2);
        for (qsizetype column = 2; column < cells.size(); ++column) {
            if (!cells[column].isEmpty()) {
                spoken << shown.headings[column] + ": " + cells[column];
            }
        }
        rows.append({cells, spoken.join(", "), entrant, m_tournament.entrants[entrant].withdrawn});
    }
    m_headings = shown.headings;
    m_table.set(rows);
}

Table TournamentDesk::tableOnShow() const
{
    constexpr std::array makers{&TournamentTables::pairings, &TournamentTables::standings,
                                &TournamentTables::crossTable};
    return makers.at(m_page)(m_tournament);
}

QString TournamentDesk::summary() const
{
    return rounds() == 0 ? QString() : TournamentTables::summary(m_tournament);
}

void TournamentDesk::setRound(int round)
{
    m_round = round - 1;
    refresh();
}

bool TournamentDesk::report(const Tournament::Edit& done)
{
    if (!done) {
        emit troubled(done.error());
    }
    return done.has_value();
}

void TournamentDesk::setResult(int board, int result)
{
    const Pairing shown = m_tournament.rounds.value(m_round).value(board);
    report(TournamentStore(*library()).change(id(), [&](Tournament& tournament) {
        // Another window may have paired the round anew.
        const Pairing stored = tournament.rounds.value(m_round).value(board);
        const bool isSame = stored.south == shown.south && stored.north == shown.north;
        return isSame ? tournament.setResult(m_round, board, static_cast<Pairing::Result>(result))
                      : Tournament::Edit();
    }));
}

void TournamentDesk::play(int board)
{
    report(TournamentStore(*library()).gameOf(id(), m_round, board).map([this](qint64 game) {
        emit gameReady(game);
    }));
}

void TournamentDesk::setWithdrawn(int entrant, bool withdrawn)
{
    report(TournamentStore(*library()).change(id(), [&](Tournament& tournament) {
        return tournament.setWithdrawn(entrant, withdrawn);
    }));
}

void TournamentDesk::pair()
{
    m_round = -1;
    report(TournamentStore(*library()).change(id(), [](Tournament& tournament) {
        tournament.pairRound();
        return Tournament::Edit();
    }));
}

void TournamentDesk::unpair()
{
    report(TournamentStore(*library()).change(id(), [](Tournament& tournament) {
        tournament.unpairRound();
        return Tournament::Edit();
    }));
}

bool TournamentDesk::remove()
{
    return report(TournamentStore(*library()).remove(id()));
}

QString TournamentDesk::exportTo(const QUrl& file, int what) const
{
    const QString path = file.toLocalFile();
    if (rounds() == 0) {
        return TournamentStore::tr("That tournament has been deleted in another window.");
    }
    if (what == EverythingAsPdf) {
        return errorOf(print(path));
    }
    // Without a byte-order mark, Excel reads names in the system's code page.
    const QString text = what == PageAsCsv ? QChar(QChar::ByteOrderMark) + asCsv(tableOnShow())
                                           : TournamentStore(*library()).records(m_tournament);
    return errorOf(writeAtomically(path, text.toUtf8()));
}

Tournament::Edit TournamentDesk::print(const QString& path) const
{
    constexpr qsizetype leadingColumns = 3;
    constexpr qsizetype columnsPerPage = 12;
    Sheet sheet(name());
    sheet.addHeading(name());
    sheet.addParagraph(summary());
    for (const Table& table :
         {TournamentTables::standings(m_tournament), TournamentTables::crossTable(m_tournament),
          TournamentTables::pairings(m_tournament)}) {
        sheet.addHeading(table.title);
        // A table that is too wide for the page goes on beneath, with its names again.
        for (qsizetype first = leadingColumns; first == leadingColumns || first < table.headings.size();
             first += columnsPerPage) {
            QList<QStringList> rows;
            for (const QStringList& row : QList<QStringList>{table.headings} + table.rows) {
                rows << row.first(leadingColumns) + row.mid(first, columnsPerPage);
            }
            sheet.addTable(rows);
        }
    }
    return sheet.write(path);
}

} // namespace sowstone
