#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "engine/search/signature.h"

#include <QJsonObject>

#include <chrono>

namespace sowstone::cli {
namespace {

class Bench final : public Command {
public:
    void declare(Flags& flags) override { flags.flag("--json", m_json, "Print JSON"); }

    Completion run() override
    {
        const auto start = std::chrono::steady_clock::now();
        const auto nodes = static_cast<qint64>(searchSignature());
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        const qint64 speed = qRound64(static_cast<double>(nodes) / seconds);
        if (m_json) {
            printJson(QJsonObject{{"nodes", nodes}, {"seconds", seconds}, {"nodes_per_second", speed}});
        } else {
            printLine(
                QString("nodes %1\nseconds %2\nnodes_per_second %3")
                    .arg(QString::number(nodes), QString::number(seconds, 'f', 3), QString::number(speed)));
        }
        return {};
    }

private:
    bool m_json = false;
};

} // namespace

CommandEntry benchCommand()
{
    return {"bench", "Run a fixed search, and print its node count and speed", std::make_unique<Bench>()};
}

} // namespace sowstone::cli
