#include "app/library/leaderboard.h"
#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/cli/library_access.h"
#include "app/rating/standings_text.h"
#include "app/text/strings.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

QJsonArray asJson(const QList<Standing>& standings)
{
    QJsonArray list;
    for (const Standing& standing : standings) {
        list << QJsonObject{{"rank", standing.rank},
                            {"name", standing.name},
                            {"rating", qRound(standing.rating.value)},
                            {"deviation", qRound(standing.rating.deviation)},
                            {"games", standing.tally.count()},
                            {"rated_games", standing.ratedGames},
                            {"wins", standing.tally.wins},
                            {"draws", standing.tally.draws},
                            {"losses", standing.tally.losses},
                            {"best_score", standing.bestScore},
                            {"streak", standing.streak}};
    }
    return list;
}

/// A player's own rules have braces and quotes, which a shell would take for its own.
QString asArgument(QString rules)
{
    return rules.contains('{') ? '\'' + rules.replace('\'', R"('\'')") + '\'' : rules;
}

void inviteFirstGame(const QString& rules, QStringList others)
{
    std::ranges::transform(others, others.begin(), asArgument);
    printLine(QString("Nobody is on the leaderboard for %1 yet. Play a first game:\n"
                      "  sowstone-cli play --rules %1 --south YOUR_NAME --north cpu:3")
                  .arg(asArgument(rules)));
    if (!others.isEmpty()) {
        printLine("There are standings for --rules " + others.join(" and "));
    }
}

class ShowLeaderboard final : public Command {
public:
    void declare(Flags& flags) override
    {
        m_input.declare(flags);
        flags.flag("--json", m_json, "Print JSON");
        flags.flag("--csv", m_csv, "Print CSV");
        flags.exclude("--csv", "--json");
    }

    Completion run() override
    {
        const auto chosen = m_input.rules();
        if (!chosen) {
            return tl::unexpected(chosen.error());
        }
        const QString rules = toQString(*chosen);
        const auto found = userLibrary().read([&rules](Sql& sql) {
            return std::pair(Leaderboard(sql).standings(rules), Leaderboard(sql).rulesPlayed());
        });
        if (!found) {
            return failed(found.error().sentence);
        }
        const auto& [standings, rulesPlayed] = *found;
        if (m_json) {
            printJson(asJson(standings));
        } else if (m_csv) {
            printDocument(standingsAsCsv(standings));
        } else if (standings.isEmpty()) {
            inviteFirstGame(rules, rulesPlayed);
        } else {
            print(standingsAsText(rules, standings));
        }
        return {};
    }

private:
    RulesInput m_input;
    bool m_json = false;
    bool m_csv = false;
};

} // namespace

CommandEntry leaderboardCommand()
{
    return {"leaderboard", "Print the standings", std::make_unique<ShowLeaderboard>()};
}

} // namespace sowstone::cli
