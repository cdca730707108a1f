#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/library_access.h"
#include "app/library/library_files.h"

#include <QDir>

namespace sowstone::cli {
namespace {

class Rescue final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.text("FILE", m_path,
                   "A damaged library; by default the present one and those that were set aside");
    }

    Completion run() override
    {
        const QString given = QFile::decodeName(m_path.value_or("").c_str());
        if (m_path && !QFileInfo(given).isFile()) {
            return badInput(QString("There is no file %1.").arg(QDir::toNativeSeparators(given)));
        }
        Database library = userLibrary();
        // The library itself is always checked. To read it as a file would also release its locks.
        QStringList files = m_path ? QStringList{given} : damagedLibrariesBeside(library.file());
        files.removeIf([&](const QString& file) { return QFileInfo(file) == QFileInfo(library.file()); });
        return orFailure(library.rescue(files)).map([](const Database::Rescued& rescued) {
            printLine(QString("Games rescued: %1").arg(rescued.games));
            if (rescued.tournaments > 0) {
                printLine(QString("Tournaments rescued: %1").arg(rescued.tournaments));
            }
        });
    }

private:
    std::optional<std::string> m_path;
};

} // namespace

CommandEntry rescueCommand()
{
    return {"rescue", "Take the games that can still be read from a damaged library",
            std::make_unique<Rescue>()};
}

} // namespace sowstone::cli
