#include "app/ui/together/tournament_controller.h"

#include "app/library/tournament_store.h"
#include "app/painting/sheet.h"
#include "app/support/atomic_file.h"
#include "app/text/strings.h"

namespace sowstone {

TournamentController::TournamentController(QObject* parent) : LibraryReader(parent)
{
    connect(this, &TournamentController::tournamentChanged, this, &TournamentController::refresh);
    connect(this, &TournamentController::pageChanged, this, &TournamentController::show);
}

void TournamentController::read()
{
    ask([uid = uid()](Sql& sql) { return TournamentStore(sql).load(uid); },
        [this](const std::optional<Tournament>& stored) {
            const int before = rounds();
            m_tournament = stored.value_or(Tournament());
            const bool wasPaired = m_tournament.system == Tournament::System::Swiss && rounds() > before;
            m_round = wasPaired ? -1 : m_round;
            show();
            if (!stored) {
                emit gone();
            }
        });
}

void TournamentController::show()
{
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

void TournamentController::listPairings()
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
        rows.append({name(game.south), game.isBye() ? QString() : name(game.north),
                     hasScore ? points(game.south) + " : " + points(game.north) : QString(),
                     !game.game.isNull()});
    }
    m_pairings.set(rows);
}

void TournamentController::listTable()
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

Table TournamentController::tableOnShow() const
{
    constexpr std::array makers{&TournamentTables::pairings, &TournamentTables::standings,
                                &TournamentTables::crossTable};
    return makers.at(m_page)(m_tournament);
}

QString TournamentController::summary() const
{
    return rounds() == 0 ? QString() : TournamentTables::summary(m_tournament);
}

void TournamentController::setRound(int round)
{
    m_round = round - 1;
    show();
}

void TournamentController::change(const std::function<Tournament::Edit(Tournament&)>& edit)
{
    library()->write(
        this, [uid = uid(), edit](Sql& sql) { return TournamentStore(sql).change(uid, edit); },
        [this](const Tournament::Edit& done) { report(done); });
}

void TournamentController::report(const Tournament::Edit& done)
{
    if (!done) {
        emit failed(done.error());
    }
}

void TournamentController::setResult(int board, int result)
{
    change(
        [=, round = m_round, shown = m_tournament.rounds.value(m_round).value(board)](Tournament& tournament) {
            // Another window may have paired the round anew.
            const Pairing stored = tournament.rounds.value(round).value(board);
            const bool isSame = stored.south == shown.south && stored.north == shown.north;
            return isSame ? tournament.setResult(round, board, static_cast<Pairing::Result>(result))
                          : Tournament::Edit();
        });
}

void TournamentController::play(int board)
{
    library()->write(
        this,
        [uid = uid(), round = m_round, board](Sql& sql) {
            return TournamentStore(sql).gameOf(uid, round, board);
        },
        [this](const auto& game) { report(game.map([this](qint64 id) { emit gameReady(id); })); });
}

void TournamentController::setWithdrawn(int entrant, bool withdrawn)
{
    change([=](Tournament& tournament) { return tournament.setWithdrawn(entrant, withdrawn); });
}

void TournamentController::pair()
{
    change([](Tournament& tournament) {
        tournament.pairRound();
        return Tournament::Edit();
    });
}

void TournamentController::unpair()
{
    change([](Tournament& tournament) {
        tournament.unpairRound();
        return Tournament::Edit();
    });
}

void TournamentController::remove()
{
    const auto removal = [uid = uid()](Sql& sql) {
        TournamentStore(sql).remove(uid);
        return Tournament::Edit();
    };
    library()->write(this, removal, [this](const Tournament::Edit& done) { report(done); });
}

void TournamentController::exportTo(const QUrl& file, int what)
{
    const QString path = file.toLocalFile();
    if (what == EverythingAsPdf) {
        emit exported(file, errorOf(print(path)));
    } else if (what == PageAsCsv) {
        // Without a byte-order mark, Excel reads names in the system's code page.
        emit exported(file, errorOf(writeAtomically(
                                path, (QChar(QChar::ByteOrderMark) + asCsv(tableOnShow())).toUtf8())));
    } else {
        const auto job = [path, tournament = m_tournament](Database& database,
                                                           const std::stop_token& /*stop*/) {
            const auto records =
                database.read([&](Sql& sql) { return TournamentStore(sql).records(tournament); });
            return records ? writeAtomically(path, records->toUtf8())
                           : tl::unexpected(records.error().sentence);
        };
        library()->run(this, job,
                       [this, file](const Tournament::Edit& done) { emit exported(file, errorOf(done)); });
    }
}

Tournament::Edit TournamentController::print(const QString& path) const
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
