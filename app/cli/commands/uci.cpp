#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/support/application.h"
#include "app/uci/uci_server.h"

namespace sowstone::cli {
namespace {

class Uci final : public Command {
public:
    void declare(Flags& flags) override { m_input.declare(flags); }

    Completion run() override
    {
        return m_input.rules().map([](const Rules& rules) {
            UciServer engine(rules, printLine, tablesFolder());
            std::optional<QString> line = readLine();
            while (line && engine.obey(*line)) {
                line = readLine();
            }
            if (!inputWasRefused()) {
                engine.finish();
            }
        });
    }

private:
    RulesInput m_input{"oware"};
};

} // namespace

CommandEntry uciCommand()
{
    return {"uci", "Play as an engine for Aualé and other UCI clients", std::make_unique<Uci>()};
}

} // namespace sowstone::cli
