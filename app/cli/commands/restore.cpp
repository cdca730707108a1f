#include "app/backup/backup.h"
#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/settings/engine_lists.h"

#include <QDir>

namespace sowstone::cli {
namespace {

class Restore final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.text("FILE", m_path, "A backup, or a copy of library.sqlite");
        flags.require("FILE");
    }

    Completion run() override
    {
        Database library;
        const auto aside = Backup::restore(library, QFile::decodeName(m_path->c_str()));
        if (!aside) {
            return aside.error().fileIsAtFault ? badInput(aside.error().sentence)
                                               : failed(aside.error().sentence);
        }
        printLine("Restored. What was here before is in the backup " + QDir::toNativeSeparators(*aside));
        if (const QString held = heldEnginesSentence(); !held.isEmpty()) {
            printLine(held);
        }
        return {};
    }

private:
    std::optional<std::string> m_path;
};

} // namespace

CommandEntry restoreCommand()
{
    return {"restore", "Replace everything with a backup, after setting the present data aside",
            std::make_unique<Restore>()};
}

} // namespace sowstone::cli
