#include "app/cli/record_files.h"

#include "app/cli/console.h"

#include <QFile>

namespace sowstone::cli {

void RecordFiles::declare(Flags& flags)
{
    flags.list("FILE", m_paths, "Game records: OGN, PGN from PlayOK or PlayStrategy, or score sheets");
    flags.require("FILE");
}

Completion RecordFiles::forEach(const std::function<Completion(const GameFile&)>& use)
{
    for (const std::string& path : m_paths) {
        m_current = QFile::decodeName(path.c_str());
        if (const auto file = GameFile::open(m_current); !file) {
            printError(file.error());
            ++m_problems;
        } else if (Completion used = use(*file); !used) {
            return used;
        }
    }
    return {};
}

Completion RecordFiles::forEachGame(const std::function<void(const RecordedGame&, int number)>& use)
{
    const auto useFile = [&](const GameFile& file) {
        for (int index = 0; index < file.size(); ++index) {
            const RecordedGame recorded = file.at(index);
            check(recorded);
            if (recorded.stored) {
                use(recorded, index + 1);
            }
        }
        return Completion();
    };
    return forEach(useFile).and_then([this] { return completion(); });
}

void RecordFiles::check(const RecordedGame& game)
{
    if (!game.problem.isEmpty()) {
        showProgress({});
        printError(m_current + ": " + game.problem);
        ++m_problems;
    }
}

Completion RecordFiles::completion() const
{
    return m_problems == 0 ? Completion() : badInput({});
}

} // namespace sowstone::cli
