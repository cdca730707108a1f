#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/text/strings.h"
#include "engine/learn/puzzle_finder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

class ListPuzzles final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.flag("--json", m_json, "Print JSON");
    }

    Completion run() override
    {
        return m_input.rules().map([this](const Rules& rules) {
            const std::vector<Puzzle> builtIn = builtInPuzzles(rules);
            QJsonArray all;
            for (const Puzzle& puzzle : builtIn.empty() ? findPuzzles(rules) : builtIn) {
                all << toJson(puzzle);
            }
            m_json ? printJson(all) : describe(all);
        });
    }

private:
    static QJsonObject toJson(const Puzzle& puzzle)
    {
        const std::vector<Move> line = solutionOf(puzzle);
        return {{"rules", toQString(puzzle.rules)},
                {"position", toQString(puzzle.position)},
                {"goal", toQString(nameOf(puzzle.goal))},
                {"target", puzzle.target},
                {"turns", puzzle.turns},
                {"solution", toQString(line.front())},
                {"line", toQString(line)},
                {"rating", puzzle.rating}};
    }

    static void describe(const QJsonArray& all)
    {
        for (const auto& entry : all) {
            const QJsonObject puzzle = entry.toObject();
            printLine(QString("%1  %2  %3 %4 in %5: %6")
                          .arg(QString::number(puzzle["rating"].toInt()), puzzle["position"].toString(),
                               puzzle["goal"].toString(), QString::number(puzzle["target"].toInt()),
                               QString::number(puzzle["turns"].toInt()), puzzle["line"].toString()));
        }
        if (all.isEmpty()) {
            printLine("No puzzle was found in games of these rules.");
        }
    }

    RulesInput m_input;
    bool m_json = false;
};

} // namespace

CommandEntry puzzlesCommand()
{
    return {"puzzles", "List a game's puzzles, with their solutions", std::make_unique<ListPuzzles>()};
}

} // namespace sowstone::cli
