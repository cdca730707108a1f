#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/support/application.h"
#include "app/words/coach_words.h"
#include "app/words/strings.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

QString describe(const TreeNode& node, const QString& separator)
{
    return QString(toQString(node.value.move) + ' ' + CoachWords::gains(node)).trimmed() + separator +
           CoachWords::outcome(node.value.score, node.value.proven);
}

class Tree final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.number("--depth", m_depth, {1, 16}, "How many moves deep");
        flags.require("--depth");
        flags.flag("--coach", m_coach, "Value each move as the coach does, not just to the tree's depth; slow");
        flags.flag("--dot", m_dot, "Print Graphviz");
        flags.flag("--json", m_json, "Print JSON");
        flags.exclude("--dot", "--json");
    }

    Completion run() override
    {
        return m_input.forEach([this](const Game& game) -> Completion {
            Analyst analyst(game.rules(), tablesFolder());
            const MoveValuer valuer =
                !m_coach ? lookAheadValuer() : [&analyst](const Game& at, int /*levelsLeft*/) {
                    return analyst.valueMoves(at, Effort::study());
                };
            if (m_dot) {
                printDot(game, valuer);
            } else if (m_json) {
                printNested(game, valuer);
            } else {
                walkTree(game, depth(), valuer, [](const TreeNode& node, int level, bool onBestLine) {
                    printLine(QString(2 * (level - 1), ' ') + describe(node, ": ") + (onBestLine ? " *" : ""));
                });
            }
            return {};
        });
    }

private:
    [[nodiscard]] int depth() const { return static_cast<int>(*m_depth); }

    void printDot(const Game& game, const MoveValuer& valuer) const
    {
        printLine("digraph moves {\n  node [shape=box, style=rounded];");
        printLine(QString("  n0 [label=\"%1\"];").arg(toQString(game.position())));
        std::vector<qint64> line{0};
        qint64 count = 0;
        walkTree(game, depth(), valuer, [&](const TreeNode& node, int level, bool onBestLine) {
            line.resize(level);
            const QString weight = onBestLine ? "penwidth=3" : "penwidth=1";
            printLine(QString("  n%1 [label=\"%2\", %3];").arg(++count).arg(describe(node, "\\n"), weight));
            printLine(QString("  n%1 -> n%2 [%3];").arg(line.back()).arg(count).arg(weight));
            line.push_back(count);
        });
        printLine("}");
    }

    void printNested(const Game& game, const MoveValuer& valuer) const
    {
        struct Open {
            QJsonObject node;
            QJsonArray moves;
        };
        std::vector<Open> line(1);
        const auto closeTo = [&line](std::size_t levels) {
            for (; line.size() > levels; line.pop_back()) {
                line.back().node["moves"] = line.back().moves;
                line[line.size() - 2].moves << line.back().node;
            }
        };
        walkTree(game, depth(), valuer, [&](const TreeNode& node, int level, bool /*onBestLine*/) {
            closeTo(level);
            line.push_back({.node = {{"move", toQString(node.value.move)},
                                     {"value", inStones(node.value.score)},
                                     {"proven", node.value.proven},
                                     {"best", node.best},
                                     {"gain", node.gain},
                                     {"opponent_gain", node.opponentGain},
                                     {"extra_turn", node.extraTurn},
                                     {"ends_game", node.endsGame}},
                            .moves = {}});
        });
        closeTo(1);
        printJson(QJsonObject{{"position", toQString(game.position())}, {"moves", line.front().moves}});
    }

    PositionInput m_input;
    std::optional<std::int64_t> m_depth;
    bool m_coach = false;
    bool m_dot = false;
    bool m_json = false;
};

} // namespace

CommandEntry treeCommand()
{
    return {"tree", "Print the coming moves with their values", std::make_unique<Tree>()};
}

} // namespace sowstone::cli
