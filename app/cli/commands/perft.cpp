#include "engine/rules/perft.h"
#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "engine/game/game.h"

#include <QJsonObject>

namespace sowstone::cli {
namespace {

class Perft final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.flag("--json", m_json, "Print JSON");
        flags.number("DEPTH", m_depth, {0, 1000}, "The number of moves in a sequence");
        flags.require("DEPTH");
    }

    Completion run() override
    {
        return m_input.forEach([this](const Game& game) -> Completion {
            const int depth = static_cast<int>(*m_depth);
            const auto count = static_cast<qint64>(perft(game.rules(), game.position(), depth));
            if (m_json) {
                printJson(QJsonObject{{"depth", depth}, {"count", count}});
            } else {
                printLine(QString::number(count));
            }
            return {};
        });
    }

private:
    PositionInput m_input;
    std::optional<std::int64_t> m_depth;
    bool m_json = false;
};

} // namespace

CommandEntry perftCommand()
{
    return {"perft", "Count the move sequences of a given length", std::make_unique<Perft>()};
}

} // namespace sowstone::cli
