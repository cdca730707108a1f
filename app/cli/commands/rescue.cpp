#include "app/library/rescue.h"

#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/library_access.h"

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
        TalkingLibrary library(Library::Opening::Later);
        const auto rescued =
            library.rescue(m_path ? QStringList{given} : damagedLibrariesBeside(library.file()));
        if (rescued) {
            printLine(QString("Games rescued: %1").arg(*rescued));
        }
        return library.completion();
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
