#include "app/cli/library_access.h"

#include "app/cli/console.h"

#include <QFile>

namespace sowstone::cli {

TalkingLibrary::TalkingLibrary()
{
    if (!trouble().isEmpty()) {
        printError(trouble());
    }
    connect(this, &Library::troubleArose, &printError);
}

Outcome TalkingLibrary::outcome() const
{
    return failure().isEmpty() ? Outcome() : failed({});
}

void RecordFiles::declare(Flags& flags)
{
    flags.list("FILE", m_paths, "Game records: OGN, or Toguz games from PlayOK");
    flags.require("FILE");
}

Outcome RecordFiles::forEach(const std::function<Outcome(const GameFile&)>& use)
{
    for (const std::string& path : m_paths) {
        m_current = QFile::decodeName(path.c_str());
        if (const auto file = GameFile::open(m_current); !file) {
            printError(file.error());
            ++m_problems;
        } else if (Outcome used = use(*file); !used) {
            return used;
        }
    }
    return {};
}

void RecordFiles::check(const RecordedGame& game)
{
    if (!game.problem.isEmpty()) {
        showProgress({});
        printError(m_current + ": " + game.problem);
        ++m_problems;
    }
}

Outcome RecordFiles::outcome() const
{
    return m_problems == 0 ? Outcome() : badInput({});
}

} // namespace sowstone::cli
