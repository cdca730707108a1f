#include "engine/solver/endgames.h"
#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/interrupt.h"
#include "app/support/application.h"
#include "app/text/strings.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

QString pathText(const std::filesystem::path& path)
{
    return QString::fromStdU16String(path.u16string());
}

QString megabytes(std::uint64_t bytes)
{
    return QString("%1 MB").arg(static_cast<double>(bytes) / 1e6, 0, 'f', 1);
}

tl::unexpected<Failure> explain(const EndgameError& error, const Rules& rules, int stones)
{
    switch (error.kind) {
    case EndgameError::Kind::NotForTheseRules:
        return badInput(
            QString("There are no endgame tables for %1. They are for games on two rows, without mandarins.")
                .arg(labelOf(rules)));
    case EndgameError::Kind::TooManyStones:
        return badInput(QString("Endgame tables go up to %1 stones.").arg(mostEndgameStones(rules)));
    case EndgameError::Kind::Stopped:
        return failed(
            "Stopped. The tables that were finished are kept, and the same command goes on from there.");
    case EndgameError::Kind::OutOfMemory:
        return failed(QString("Tables up to %1 stones need %2 of memory, which the system does not have.")
                          .arg(QString::number(stones), megabytes(endgameBytesToBuild(rules, stones))));
    case EndgameError::Kind::CannotWrite:
        break;
    }
    return failed(QString("Could not write %1: %2.")
                      .arg(pathText(error.path), QString::fromLocal8Bit(error.cause.message().c_str())));
}

class Endgames final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.number("--stones", m_stones, {1, maxEndgameStones},
                     "The most stones in play that the tables cover");
        flags.require("--stones");
        flags.number("--threads", m_threads, threadRange, "How many threads build");
        flags.flag("--json", m_json, "Print JSON");
    }

    Completion run() override
    {
        const auto rules = m_input.rules();
        if (!rules) {
            return tl::unexpected(rules.error());
        }
        const int stones = static_cast<int>(*m_stones);
        const std::uint64_t bytes = endgameBytes(*rules, stones);
        const InterruptGuard interrupt;
        QElapsedTimer timer;
        timer.start();
        const auto built = buildEndgames(
            tablesFolder(), *rules, stones,
            {.threads = static_cast<int>(*m_threads),
             .stop = interrupt.token(),
             .onProgress = [&](double done) {
                 showProgress(
                     QString("%1% of %2").arg(QString::number(static_cast<int>(100 * done)), megabytes(bytes)));
             }});
        const double seconds = static_cast<double>(timer.elapsed()) / 1000;
        showProgress({});
        if (!built) {
            return explain(built.error(), *rules, stones);
        }
        if (m_json) {
            printJson(QJsonObject{{"stones", stones},
                                  {"bytes", static_cast<qint64>(bytes)},
                                  {"seconds", seconds},
                                  {"folder", pathText(tablesFolder())}});
        } else {
            printLine(QString("%1 in %2 s").arg(megabytes(bytes), QString::number(seconds, 'f', 1)));
        }
        return {};
    }

private:
    RulesInput m_input;
    std::optional<std::int64_t> m_stones;
    std::optional<std::int64_t> m_threads = 1;
    bool m_json = false;
};

} // namespace

CommandEntry endgamesCommand()
{
    return {"endgames", "Build endgame tables in the cache folder", std::make_unique<Endgames>()};
}

} // namespace sowstone::cli
