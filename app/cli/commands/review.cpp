#include "engine/coach/review.h"
#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/record_files.h"
#include "app/support/application.h"
#include "app/text/reason_words.h"
#include "app/text/strings.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

QJsonArray jsonOf(const std::vector<Move>& line)
{
    QJsonArray moves;
    for (const Move& move : line) {
        moves << toQString(move);
    }
    return moves;
}

class Review final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_files.declare(flags);
        flags.flag("--json", m_json, "Print a JSON list for each game");
    }

    Completion run() override
    {
        return m_files.forEachGame([this](const RecordedGame& recorded, int /*number*/) {
            report(recorded.stored->game, recorded.stored->players());
        });
    }

private:
    void report(const Game& game, const Players& players)
    {
        Analyst analyst(game.rules(), tablesFolder());
        const auto progress = [](std::size_t /*index*/, const Judgement& /*judgement*/, double done) {
            showProgress(QString("Reviewing: %1%").arg(qRound(100 * done)));
        };
        const std::vector<Judgement> judgements =
            review(analyst, game, {.onJudged = progress, .explains = m_json});
        showProgress({});

        if (std::exchange(m_reported, true) && !m_json) {
            printLine();
        }
        QJsonArray all;
        for (const Judgement& move : judgements) {
            all << QJsonObject{{"played", toQString(move.played)},
                               {"best", toQString(move.best)},
                               {"lost", move.stonesLost()},
                               {"chances_lost", std::round(1000 * move.chancesLost) / 1000},
                               {"mistake", move.isMistake()},
                               {"proven", move.proven},
                               {"value", inStones(move.playedScore)},
                               {"played_line", jsonOf(move.why.worseLine)},
                               {"best_line", jsonOf(move.why.betterLine)},
                               {"reason", ReasonWords::of(move, players, game.rules())}};
            if (!m_json) {
                printLine(QStringList{toQString(move.played), toQString(move.best),
                                      QString::number(move.stonesLost()), move.proven ? "proven" : "estimate"}
                              .join('\t'));
            }
        }
        if (m_json) {
            printJson(all);
        }
    }

    RecordFiles m_files;
    bool m_json = false;
    bool m_reported = false;
};

} // namespace

CommandEntry reviewCommand()
{
    return {"review", "Judge each move of a game: played, best, stones lost, whether proven",
            std::make_unique<Review>()};
}

} // namespace sowstone::cli
