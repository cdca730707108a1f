#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"

#include <QJsonObject>

namespace sowstone::cli {
namespace {

class Apply final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.flag("--json", m_json, "Print a JSON object a move");
        flags.list("MOVES", m_words,
                   "Letters or pit numbers: C F a, CFa or 3 6 7; or as their game writes them: A7L a5R");
        flags.require("MOVES");
    }

    Completion run() override
    {
        return m_input.forEach([this](Game game) { return apply(game); });
    }

private:
    Completion apply(Game& game) const
    {
        for (const std::string& word : m_words) {
            const auto moves = parseMoves(word, game.rules());
            if (!moves) {
                return badInput(ErrorWords::describe(moves.error(), game.rules()));
            }
            for (const WrittenMove& written : *moves) {
                const Move move = written.in(game.position());
                if (const auto played = game.play(move); !played) {
                    return badInput(
                        QString("Move %1 (%2): %3")
                            .arg(QString::number(game.ply() + 1), toQString(move),
                                 ErrorWords::describe(played.error(), toQString(move.pit, game.rules()),
                                                      game.rules())));
                }
                report(game);
            }
        }
        return {};
    }

    void report(const Game& game) const
    {
        if (m_json) {
            printJson(QJsonObject{{"move", toQString(game.moves().back())},
                                  {"position", toQString(game.position())},
                                  {"finished", game.isOver()},
                                  {"winner", game.isOver() ? winnerName(*game.outcome()) : QJsonValue()}});
        } else {
            printLine(toQString(game.position()));
        }
    }

    PositionInput m_input;
    std::vector<std::string> m_words;
    bool m_json = false;
};

} // namespace

CommandEntry applyCommand()
{
    return {"apply", "Play moves and print the position after each", std::make_unique<Apply>()};
}

} // namespace sowstone::cli
