#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/library_access.h"
#include "app/library/game_export.h"
#include "app/library/game_store.h"
#include "app/records/stored_record.h"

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
        Database library = userLibrary();
        const auto ids = library.verify().and_then([&] {
            return library.read(
                [this](Sql& sql) { return m_id ? QList<qint64>{*m_id} : GameStore(sql).ids(); });
        });
        const char* separator = "";
        const auto printed = ids.and_then([&](const QList<qint64>& chosen) {
            return forEachGame(library, chosen, [&](const StoredGame& stored) {
                printDocument(std::exchange(separator, "\n") +
                              recordText(stored, m_pgn ? RecordFormat::Pgn : RecordFormat::Ogn));
            });
        });
        if (!printed) {
            return failed(printed.error().sentence);
        }
        if (*printed == ids->size()) {
            return {};
        }
        if (m_id) {
            return badInput(
                QString("The library has no game %1. `sowstone-cli games` lists the ids.").arg(*m_id));
        }
        return failed(QString("Games that could not be read and are left out: %1").arg(ids->size() - *printed));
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
