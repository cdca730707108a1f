#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/library_access.h"
#include "app/library/tournament_store.h"
#include "app/text/columns.h"
#include "app/tournament/ranking.h"
#include "app/tournament/tables.h"
#include "app/tournament/trf.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

QJsonArray standingsAsJson(const Tournament& tournament)
{
    QJsonArray rows;
    for (const Placing& placing : ranking(tournament)) {
        const Entrant& entrant = tournament.entrants[placing.entrant];
        QJsonObject row{{"rank", placing.rank},
                        {"name", entrant.player.toString()},
                        {"points", placing.merit.first()},
                        {"seed", placing.entrant + 1},
                        {"rating", entrant.rating == 0 ? QJsonValue() : entrant.rating},
                        {"group", entrant.group.isEmpty() ? QJsonValue() : entrant.group},
                        {"withdrawn", entrant.withdrawn}};
        for (qsizetype index = 0; const TieBreak tieBreak : tournament.options.tieBreaks) {
            row[TieBreakNames::of(tieBreak).field] = placing.merit[++index];
        }
        rows << row;
    }
    return rows;
}

QJsonObject summaryAsJson(qint64 id, const Tournament& tournament)
{
    QJsonArray tieBreaks;
    for (const TieBreak tieBreak : tournament.options.tieBreaks) {
        tieBreaks << TieBreakNames::of(tieBreak).field;
    }
    return {{"id", id},
            {"name", tournament.name},
            {"system", nameOf(tournament.system)},
            {"rules", tournament.rules},
            {"date", tournament.date.isValid() ? tournament.date.toString(Qt::ISODate) : QJsonValue()},
            {"players", tournament.size()},
            {"round", tournament.currentRound() + 1},
            {"rounds", tournament.roundsInAll()},
            {"finished", tournament.isOver()},
            {"tie_breaks", tieBreaks}};
}

class Tournaments final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.number("ID", m_id, {1, std::numeric_limits<int>::max()},
                     "The tournament whose standings to print");
        flags.flag("--json", m_json, "Print JSON");
        flags.flag("--trf", m_trf, "Print the whole tournament as FIDE's report file");
        flags.exclude("--json", "--trf");
    }

    Completion run() override
    {
        if (m_trf && !m_id) {
            return badInput("--trf needs the id of a tournament. `sowstone-cli tournaments` lists them.");
        }
        Database library = userLibrary();
        return m_id ? show(library, *m_id) : list(library);
    }

private:
    [[nodiscard]] Completion list(Database& library) const
    {
        const auto byId = [](Sql& sql) {
            const TournamentStore store(sql);
            QMap<qint64, Tournament> found;
            for (const auto& [uid, tournament] : store.all()) {
                found[store.idOf(uid)] = tournament;
            }
            return found;
        };
        return orFailure(library.read(byId)).map([this](const QMap<qint64, Tournament>& all) {
            QJsonArray objects;
            QList<QStringList> rows{{"Id", "Name", "Players", "State"}};
            for (const auto& [id, tournament] : all.asKeyValueRange()) {
                objects << summaryAsJson(id, tournament);
                rows.append({QString::number(id), tournament.name, QString::number(tournament.size()),
                             TournamentTables::summary(tournament)});
            }
            m_json ? printJson(objects)
                   : print(all.isEmpty() ? "No tournaments yet.\n" : alignedColumns(rows, "rlrl"));
        });
    }

    [[nodiscard]] Completion show(Database& library, qint64 id) const
    {
        const auto found = orFailure(
            library.read([id](Sql& sql) { return TournamentStore(sql).load(TournamentStore(sql).uidOf(id)); }));
        return found.and_then([&](const std::optional<Tournament>& tournament) -> Completion {
            if (!tournament) {
                return badInput(
                    QString("There is no tournament %1. `sowstone-cli tournaments` lists them.").arg(id));
            }
            if (m_trf) {
                printDocument(Trf::write(*tournament));
            } else if (m_json) {
                printJson(standingsAsJson(*tournament));
            } else {
                const Table table = TournamentTables::standings(*tournament);
                printLine(tournament->name + " · " + TournamentTables::summary(*tournament));
                print(alignedColumns(QList<QStringList>{table.headings} + table.rows,
                                     QString("rl").leftJustified(table.headings.size(), 'r')));
            }
            return {};
        });
    }

    std::optional<std::int64_t> m_id;
    bool m_json = false;
    bool m_trf = false;
};

} // namespace

CommandEntry tournamentsCommand()
{
    return {"tournaments", "List the tournaments, or print one's standings or its TRF",
            std::make_unique<Tournaments>()};
}

} // namespace sowstone::cli
