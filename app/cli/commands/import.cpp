#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/library_access.h"
#include "app/cli/record_files.h"
#include "app/library/importer.h"

#include <QJsonObject>

namespace sowstone::cli {
namespace {

class Import final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.flag("--json", m_json, "Print JSON");
        m_files.declare(flags);
    }

    Completion run() override
    {
        TalkingLibrary library;
        Importer importer(library);
        const Completion written = m_files.forEach([&](const GameFile& file) {
            const bool added = importer.add(file, [&](int index, const RecordedGame& game) {
                constexpr int gamesPerReport = 1000;
                m_files.check(game);
                if (index % gamesPerReport == 0) {
                    showProgress(
                        QString("Game %1 of %2").arg(QString::number(index + 1), QString::number(file.size())));
                }
            });
            showProgress({});
            return added ? Completion() : library.completion();
        });
        report(importer.totals());
        return written ? m_files.completion() : written;
    }

private:
    void report(const Importer::Totals& totals) const
    {
        if (m_json) {
            printJson(QJsonObject{
                {"imported", totals.added}, {"already_there", totals.known}, {"problems", m_files.problems()}});
            return;
        }
        printLine(QString("Games imported: %1").arg(totals.added));
        if (totals.known > 0) {
            printLine(QString("Already in the library: %1").arg(totals.known));
        }
    }

    RecordFiles m_files;
    bool m_json = false;
};

} // namespace

CommandEntry importCommand()
{
    return {"import", "Add game records to the library; they change no rating", std::make_unique<Import>()};
}

} // namespace sowstone::cli
