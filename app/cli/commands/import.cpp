#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/library_access.h"
#include "app/cli/record_files.h"
#include "app/library/importer.h"
#include "app/records/rules_file.h"
#include "app/text/strings.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

class Import final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.flag("--json", m_json, "Print JSON");
        flags.flag("--all", m_all, "Add doubtful games too: fragments, and games up to a bad move");
        flags.flag("--take-notes", m_takeNotes, "Merge the notes of annotated copies into the known games");
        flags.flag("--separate", m_separate, "Add annotated copies of known games as separate games");
        flags.flag("--undo", m_undo, "Remove the games of the last import, but for any with notes");
        flags.text("--rules", m_rules, "The game of a tournament whose TRF file names none");
        m_files.declare(flags, false);
        flags.exclude("--undo", "FILE");
        flags.exclude("--undo", "--all");
        flags.exclude("--undo", "--take-notes");
        flags.exclude("--undo", "--separate");
        flags.exclude("--take-notes", "--separate");
    }

    Completion run() override
    {
        Database library = userLibrary();
        if (m_undo) {
            return undo(library);
        }
        if (m_files.isEmpty()) {
            return badInput("Name the files to import.");
        }
        const auto rules = m_rules ? RulesFile::readArgument(toQString(*m_rules)) : GameFile::usualRules();
        if (!rules) {
            return badInput(rules.error());
        }
        Importer importer(library);
        const auto addTournament = [&](const Tournament& tournament) {
            return orFailure(importer.add(tournament)).map([&](const std::pair<qint64, bool>& added) {
                const auto [id, isNew] = added;
                m_tournaments << QJsonObject{{"id", id}, {"name", tournament.name}, {"new", isNew}};
                if (!m_json) {
                    printLine(QString(isNew ? "Tournament %1 imported: %2"
                                            : "Already in the library as tournament %1: %2")
                                  .arg(QString::number(id), tournament.name));
                }
            });
        };
        const auto addGames = [&](const GameFile& file) {
            m_hasGames = true;
            const auto added = importer.add(
                file, {.addsDoubtful = m_all,
                       .copies = copies(),
                       .trustsEncoding = !file.isGuessed(),
                       .onRead = [&](int index, const RecordedGame& game) { tellOf(game, index, file); }});
            showProgress({});
            return orFailure(added);
        };
        const Completion written = m_files.forEach(addGames, addTournament, toQString(*rules));
        report(importer.totals());
        return written ? m_files.completion() : written;
    }

private:
    [[nodiscard]] Importer::Copies copies() const
    {
        using enum Importer::Copies;
        return m_takeNotes ? TakeNotes : m_separate ? AddSeparately : LeaveOut;
    }

    void tellOf(const RecordedGame& game, int index, const GameFile& file)
    {
        constexpr int gamesPerReport = 1000;
        m_files.check(game);
        if (!m_all && game.problem.isEmpty() && Importer::isDoubtful(game)) {
            showProgress({});
            printError(m_files.currentPath() + ": " + game.doubt);
        }
        if (index % gamesPerReport == 0) {
            showProgress(
                QString("Game %1 of %2").arg(QString::number(index + 1), QString::number(file.size())));
        }
    }

    void report(const Importer::Totals& totals) const
    {
        if (m_json) {
            printJson(QJsonObject{{"imported", totals.added},
                                  {"already_there", totals.known},
                                  {"mended", totals.mended},
                                  {"doubtful", totals.doubtful.size()},
                                  {"other_notes", totals.copies},
                                  {"notes_taken", totals.notesTaken},
                                  {"tournaments", m_tournaments},
                                  {"problems", m_files.problems()}});
            return;
        }
        if (!m_hasGames && !m_tournaments.isEmpty()) {
            return;
        }
        printLine(QString("Games imported: %1").arg(totals.added));
        if (totals.known > 0) {
            printLine(QString("Already in the library: %1").arg(totals.known));
        }
        if (totals.mended > 0) {
            printLine(QString("Mended with this encoding: %1").arg(totals.mended));
        }
        if (totals.notesTaken > 0) {
            printLine(QString("Notes taken: %1").arg(totals.notesTaken));
        }
        if (totals.copies > 0) {
            printLine(
                QString(
                    "Known, but with other notes: %1 (--take-notes merges those, --separate adds the games)")
                    .arg(totals.copies));
        }
        if (!totals.doubtful.isEmpty()) {
            printLine(QString("Left out as doubtful: %1 (--all adds them)").arg(totals.doubtful.size()));
        }
    }

    [[nodiscard]] Completion undo(Database& library) const
    {
        const auto undone = library.write([](Sql& sql) { return undoImport(sql, lastImport(sql)); });
        if (!undone) {
            return failed(undone.error().sentence);
        }
        if (undone->removed + undone->kept + undone->uncollected + undone->restored + undone->tournaments ==
            0) {
            return badInput("There is no import to undo.");
        }
        if (m_json) {
            printJson(QJsonObject{{"removed", undone->removed},
                                  {"kept", undone->kept},
                                  {"notes_restored", undone->restored},
                                  {"tournaments_removed", undone->tournaments}});
            return {};
        }
        printLine(QString("Games removed: %1").arg(undone->removed));
        if (undone->tournaments > 0) {
            printLine(QString("Tournaments removed: %1").arg(undone->tournaments));
        }
        if (undone->restored > 0) {
            printLine(QString("Notes restored: %1").arg(undone->restored));
        }
        if (undone->kept > 0) {
            printLine(QString("Kept for their notes: %1").arg(undone->kept));
        }
        return {};
    }

    RecordFiles m_files;
    std::optional<std::string> m_rules;
    QJsonArray m_tournaments;
    bool m_hasGames = false;
    bool m_json = false;
    bool m_all = false;
    bool m_takeNotes = false;
    bool m_separate = false;
    bool m_undo = false;
};

} // namespace

CommandEntry importCommand()
{
    return {"import", "Add game records, or tournaments in TRF, to the library; they change no rating",
            std::make_unique<Import>()};
}

} // namespace sowstone::cli
