#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/inputs.h"
#include "app/records/rules_file.h"
#include "app/text/strings.h"
#include "engine/search/survey.h"

#include <QJsonObject>

namespace sowstone::cli {
namespace {

class CheckRules final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.number("--games", m_games, {1, 100'000}, "How many random games to play");
        flags.number("--seed", m_seed, seedRange, "Chooses the games");
        flags.flag("--json", m_json, "Print JSON");
        flags.text("FILE", m_file, "A rules file, such as mine.toml");
        flags.require("FILE");
    }

    Completion run() override
    {
        const auto rules = RulesFile::readArgument(QString::fromStdString(*m_file));
        if (!rules) {
            return badInput(rules.error());
        }
        if (Game(*rules).isOver()) {
            return badInput(
                QString("%1: The game is over before its first move. Look at board.stones, lift and end.")
                    .arg(QString::fromStdString(*m_file)));
        }
        const Survey found =
            survey(*rules, {.games = static_cast<int>(*m_games), .seed = static_cast<std::uint64_t>(*m_seed)});
        m_json ? printJson(toJson(*rules, found)) : describe(*rules, found);
        return {};
    }

private:
    static QJsonObject toJson(const Rules& rules, const Survey& found)
    {
        return {{"rules", toQString(rules)},        {"name", toQString(rules.facts().name)},
                {"games", found.games()},           {"median_moves", found.medianMoves},
                {"longest_moves", found.mostMoves}, {"opener_wins", found.opener.wins},
                {"draws", found.opener.draws},      {"opener_losses", found.opener.losses},
                {"unfinished", found.unfinished},   {"opener_share", found.opener.score()}};
    }

    static void describe(const Rules& rules, const Survey& found)
    {
        const auto percent = [](double share) { return QString::number(qRound(100 * share)); };
        const auto [low, high] = found.opener.interval();
        printLine(QString("%1: the rules are sound. In %2 random games:")
                      .arg(toQString(rules.facts().name), QString::number(found.games())));
        printLine(QString("  length  %1 moves in the median, and %2 at most")
                      .arg(QString::number(found.medianMoves), QString::number(found.mostMoves)));
        if (found.opener.count() > 0) {
            printLine(QString("  draws   %1%")
                          .arg(percent(static_cast<double>(found.opener.draws) / found.opener.count())));
            printLine(QString("  opener  %1% of the points (%2 to %3)")
                          .arg(percent(found.opener.score()), percent(low), percent(high)));
        }
        if (found.unfinished > 0) {
            printLine(
                QString(
                    "%1 of them had not ended after %2 moves. Give the game a way to win stones, or another end.")
                    .arg(QString::number(found.unfinished), QString::number(Survey::longestGame)));
        }
    }

    std::optional<std::string> m_file;
    std::optional<std::int64_t> m_games = 1000;
    std::optional<std::int64_t> m_seed = 0;
    bool m_json = false;
};

} // namespace

CommandEntry checkCommand()
{
    return {"check", "Check a rules file, and say how random games of it go", std::make_unique<CheckRules>()};
}

} // namespace sowstone::cli
