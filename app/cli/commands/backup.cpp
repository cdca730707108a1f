#include "app/backup/backup.h"

#include "app/cli/commands/commands.h"
#include "app/cli/console.h"

#include <QDir>

namespace sowstone::cli {
namespace {

class BackUp final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.text("FILE", m_path, "Where to write the backup");
        flags.require("FILE");
    }

    Completion run() override
    {
        const QString path = QFile::decodeName(m_path->c_str());
        Database library;
        if (const auto written = Backup::write(library, path); !written) {
            return failed(written.error());
        }
        printLine("Backed up to " + QDir::toNativeSeparators(path));
        return {};
    }

private:
    std::optional<std::string> m_path;
};

} // namespace

CommandEntry backupCommand()
{
    return {"backup", "Write games, ratings, settings and progress into one file", std::make_unique<BackUp>()};
}

} // namespace sowstone::cli
