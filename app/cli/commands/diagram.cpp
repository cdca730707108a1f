#include "app/cli/commands/commands.h"
#include "app/cli/inputs.h"
#include "app/text/strings.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

namespace sowstone::cli {
namespace {

class DrawDiagram final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.text("FILE", m_file, "The picture to write, ending in .svg, .png or .pdf");
        flags.require("FILE");
    }

    Completion run() override
    {
        return m_input.forEach([this](const Game& game) { return draw(game); });
    }

private:
    /// The window's program draws it, so that every other command starts without Qt's graphics and fonts.
    [[nodiscard]] Completion draw(const Game& game) const
    {
        QProcess artist;
        artist.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        artist.start(QCoreApplication::applicationDirPath() + "/sowstone",
                     {"--rules", toQString(game.rules()), "--position", toQString(game.start()),
                      "--diagram=" + QFile::decodeName(m_file->c_str())});
        if (!artist.waitForFinished(-1) || artist.exitStatus() != QProcess::NormalExit) {
            return failed(QString("Could not run %1: %2.").arg(artist.program(), artist.errorString()));
        }
        const auto status = static_cast<ExitStatus>(artist.exitCode());
        return status == ExitStatus::Done ? Completion() : tl::unexpected(Failure{status, {}});
    }

    PositionInput m_input;
    std::optional<std::string> m_file;
};

} // namespace

CommandEntry diagramCommand()
{
    return {"diagram", "Draw a position as SVG, PNG or PDF", std::make_unique<DrawDiagram>()};
}

} // namespace sowstone::cli
