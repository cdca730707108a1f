#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/record_files.h"
#include "app/text/strings.h"

#include <QJsonObject>

namespace sowstone::cli {
namespace {

class Show final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.flag("--json", m_json, "Print a JSON object a game");
        m_files.declare(flags);
    }

    Completion run() override
    {
        return m_files.forEachGame(
            [this](const RecordedGame& recorded, int number) { report(recorded, number); });
    }

private:
    void report(const RecordedGame& recorded, int number) const
    {
        const Game& game = recorded.stored->game;
        if (!m_json) {
            printLine(toQString(game.rules()) + '\t' + QString::number(game.ply()) + '\t' +
                      toQString(game.position()));
            return;
        }
        const auto outcome = recorded.stored->outcome();
        const QString encoding = m_files.currentEncoding();
        printJson(QJsonObject{{"file", m_files.currentPath()},
                              {"encoding", encoding.isEmpty() ? QJsonValue() : encoding},
                              {"game", number},
                              {"rules", toQString(game.rules())},
                              {"south", recorded.stored->south.toString()},
                              {"north", recorded.stored->north.toString()},
                              {"moves", movesOf(game)},
                              {"position", toQString(game.position())},
                              {"finished", outcome.has_value()},
                              {"winner", outcome ? winnerName(*outcome) : QJsonValue()},
                              {"reason", outcome ? toQString(toString(outcome->reason)) : QJsonValue()},
                              {"doubt", recorded.doubt.isEmpty() ? QJsonValue() : recorded.doubt},
                              {"remark", recorded.remark.isEmpty() ? QJsonValue() : recorded.remark},
                              {"problem", recorded.problem.isEmpty() ? QJsonValue() : recorded.problem}});
    }

    RecordFiles m_files;
    bool m_json = false;
};

} // namespace

CommandEntry showCommand()
{
    return {"show", "Replay game records: rules, number of moves and last position", std::make_unique<Show>()};
}

} // namespace sowstone::cli
