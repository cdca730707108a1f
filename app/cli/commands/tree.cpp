#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/support/application.h"
#include "app/text/coach_words.h"
#include "app/text/strings.h"

#include <QLocale>

#include <iostream>

namespace sowstone::cli {
namespace {

QString describe(const TreeNode& node, const Rules& rules, const QString& separator)
{
    return QString(toQString(node.value.move) + ' ' + CoachWords::gains(node)).trimmed() + separator +
           CoachWords::outcome(node.value, rules);
}

/// Ends a walk that nobody hears any more. The whole tree could take days.
struct OutputFailed {};

void walkWhileHeard(const Game& game, int depth, const MoveValuer& valuer,
                    const std::function<void(const TreeNode&, int, bool)>& visit)
{
    walkTree(game, depth, valuer, [&visit](const TreeNode& node, int level, bool onBestLine) {
        visit(node, level, onBestLine);
        if (!std::cout) {
            throw OutputFailed();
        }
    });
}

// A node's JSON is in two parts, around that of the moves after it. The keys are in alphabetical order, as
// in all JSON that Qt writes.

void printJsonBeforeMoves(const TreeNode& node)
{
    std::cout << std::boolalpha << R"({"best":)" << node.best << R"(,"ends_game":)" << node.endsGame
              << R"(,"extra_turn":)" << node.extraTurn << R"(,"gain":)" << node.gain << R"(,"move":")"
              << toString(node.value.move) << R"(","moves":[)";
}

void printJsonAfterMoves(const TreeNode& node)
{
    const auto value = QByteArray::number(inStones(node.value.score), 'f', QLocale::FloatingPointShortest);
    std::cout << std::boolalpha << R"(],"opponent_gain":)" << node.opponentGain << R"(,"proven":)"
              << node.value.proven << R"(,"value":)" << value.constData() << '}';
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
        try {
            return m_input.forEach([this](const Game& game) -> Completion {
                printTree(game);
                return {};
            });
        } catch (const OutputFailed&) {
            return failed("Could not write to standard output.");
        }
    }

private:
    [[nodiscard]] int depth() const { return static_cast<int>(*m_depth); }

    void printTree(const Game& game) const
    {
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
            walkWhileHeard(game, depth(), valuer, [&game](const TreeNode& node, int level, bool onBestLine) {
                printLine(QString(2 * (level - 1), ' ') + describe(node, game.rules(), ": ") +
                          (onBestLine ? " *" : ""));
            });
        }
    }

    void printDot(const Game& game, const MoveValuer& valuer) const
    {
        printLine("digraph moves {\n  node [shape=box, style=rounded];");
        printLine(QString("  n0 [label=\"%1\"];").arg(toQString(game.position())));
        std::vector<qint64> line{0};
        qint64 count = 0;
        walkWhileHeard(game, depth(), valuer, [&](const TreeNode& node, int level, bool onBestLine) {
            line.resize(level);
            const QString weight = onBestLine ? "penwidth=3" : "penwidth=1";
            printLine(QString("  n%1 [label=\"%2\", %3];")
                          .arg(QString::number(++count), describe(node, game.rules(), "\\n"), weight));
            printLine(QString("  n%1 -> n%2 [%3];")
                          .arg(QString::number(line.back()), QString::number(count), weight));
            line.push_back(count);
        });
        printLine("}");
    }

    void printNested(const Game& game, const MoveValuer& valuer) const
    {
        std::vector<TreeNode> line;
        const auto closeTo = [&line](std::size_t levels) {
            for (; line.size() > levels; line.pop_back()) {
                printJsonAfterMoves(line.back());
            }
        };
        print(R"({"moves":[)");
        walkWhileHeard(game, depth(), valuer, [&](const TreeNode& node, int level, bool /*onBestLine*/) {
            if (std::ssize(line) >= level) {
                closeTo(level - 1);
                std::cout << ',';
            }
            printJsonBeforeMoves(node);
            line.push_back(node);
        });
        closeTo(0);
        printLine(QString(R"(],"position":"%1"})").arg(toQString(game.position())));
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
