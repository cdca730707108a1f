#include "app/ui/together/tournament_files.h"

#include "app/painting/printed_tournament.h"
#include "app/support/atomic_file.h"
#include "app/text/strings.h"
#include "app/tournament/trf.h"

namespace sowstone {

void TournamentFiles::save(const QUrl& file, int kind)
{
    if (kind != GamesAsRecords) {
        emit saved(file, errorOf(write(file.toLocalFile(), kind)));
        return;
    }
    const auto job = [path = file.toLocalFile(), uid = m_controller->uid()](Database& database,
                                                                            const std::stop_token& /*stop*/) {
        const auto records = database.read([&](Sql& sql) { return TournamentStore(sql).records(uid); });
        return records ? writeAtomically(path, records->toUtf8()) : tl::unexpected(records.error().sentence);
    };
    m_controller->library()->run(
        this, job, [this, file](const Tournament::Edit& done) { emit saved(file, errorOf(done)); });
}

tl::expected<void, QString> TournamentFiles::write(const QString& path, int kind) const
{
    const Tournament& tournament = m_controller->subject();
    switch (kind) {
    case RoundAsPdf:
        return PrintedTournament::pairings(tournament, m_controller->round() - 1, path);
    case Slips:
        return PrintedTournament::slips(tournament, m_controller->round() - 1, path);
    case Certificates:
        return PrintedTournament::certificates(tournament, path);
    case PageAsCsv:
        // Without a byte-order mark, Excel reads names in the system's code page.
        return writeAtomically(path,
                               (QChar(QChar::ByteOrderMark) + asCsv(m_controller->tableOnShow())).toUtf8());
    case Report:
        return writeAtomically(path, Trf::write(tournament).toUtf8());
    default:
        return PrintedTournament::report(tournament, path);
    }
}

} // namespace sowstone
