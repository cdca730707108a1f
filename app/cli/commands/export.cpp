#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/library_access.h"
#include "app/records/stored_record.h"

#include <algorithm>
#include <limits>

namespace sowstone::cli {
namespace {

class Export final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.number("--game", m_id, {1, std::numeric_limits<std::int64_t>::max()},
                     "Only the game with this id, as `games` lists it");
        flags.flag("--pgn", m_pgn, "Print PGN, with Toguz moves as their players write them");
    }

    Completion run() override
    {
        const TalkingLibrary library(Library::Opening::ToCopy);
        if (!library.completion()) {
            return library.completion();
        }
        QList<qint64> ids;
        if (m_id) {
            ids << *m_id;
        } else {
            for (const GameSummary& game : library.games()) {
                ids << game.id;
            }
            std::ranges::sort(ids);
        }
        const char* separator = "";
        const qsizetype printed = library.forEach(ids, [&](const StoredGame& stored) {
            printDocument(std::exchange(separator, "\n") +
                          recordText(stored, m_pgn ? RecordFormat::Pgn : RecordFormat::Ogn));
        });
        if (!library.completion() || printed == ids.size()) {
            return library.completion();
        }
        if (m_id) {
            return badInput(
                QString("The library has no game %1. `sowstone-cli games` lists the ids.").arg(*m_id));
        }
        return failed(QString("Games that could not be read and are left out: %1").arg(ids.size() - printed));
    }

private:
    std::optional<std::int64_t> m_id;
    bool m_pgn = false;
};

} // namespace

CommandEntry exportCommand()
{
    return {"export", "Print the library's games as OGN records", std::make_unique<Export>()};
}

} // namespace sowstone::cli
