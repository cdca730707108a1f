#include "app/rating/standings_text.h"

#include "app/text/columns.h"

#include <algorithm>

namespace sowstone {
namespace {

QStringList fields(const Standing& standing, const QString& name, const QString& rating)
{
    QStringList row{QString::number(standing.rank), name, rating};
    for (const int count : {standing.tally.count(), standing.tally.wins, standing.tally.draws,
                            standing.tally.losses, standing.bestScore, standing.streak}) {
        row << QString::number(count);
    }
    return row;
}

} // namespace

QString csvField(QString text)
{
    // Some spreadsheets split on semicolons, and would find a formula after one in a field without quotes.
    const bool isFormula = !text.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(text.front());
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar c) { return QStringView(u",;\"").contains(c); });
    if (isFormula) {
        text.prepend('\'');
    }
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString standingsAsCsv(const QList<Standing>& standings)
{
    QString csv = "rank,name,rating,games,wins,draws,losses,best_score,streak\r\n";
    for (const Standing& standing : standings) {
        const QString rating = QString::number(qRound(standing.rating.value));
        csv += fields(standing, csvField(standing.name), rating).join(',') + "\r\n";
    }
    return csv;
}

QString standingsAsText(const QString& rules, const QList<Standing>& standings)
{
    QList<QStringList> rows{{"Rank", "Name", "Rating", "Games", "Wins", "Draws", "Losses", "Best", "Streak"}};
    for (const Standing& standing : standings) {
        const QString rating = standing.ratedGames == 0 ? "-" : QString::number(qRound(standing.rating.value));
        rows << fields(standing, standing.name, rating);
    }
    return "Leaderboard for " + rules + "\n\n" + alignedColumns(rows, "rlrrrrrrr");
}

} // namespace sowstone
