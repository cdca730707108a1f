#include "app/storage/tables.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace sowstone {
namespace {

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

QStringList fields(const Standing& standing, const QString& name, const QString& rating)
{
    QStringList row{QString::number(standing.rank), name, rating};
    for (const int count : {standing.tally.games(), standing.tally.wins, standing.tally.draws,
                            standing.tally.losses, standing.bestScore, standing.streak}) {
        row << QString::number(count);
    }
    return row;
}

bool isWide(char32_t character)
{
    constexpr char32_t firstEmoji = 0x1F000;
    switch (QChar::script(character)) {
    case QChar::Script_Han:
    case QChar::Script_Hangul:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
        return true;
    default:
        return character >= firstEmoji && QChar::category(character) == QChar::Symbol_Other;
    }
}

/// About how many cells of a terminal the text takes.
qsizetype widthOf(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.row() == 0; })) {
        return text.size();
    }
    qsizetype width = 0;
    QTextBoundaryFinder clusters(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype at = 0; at < text.size(); at = clusters.toNextBoundary()) {
        width += isWide(QStringView(text).mid(at).left(2).toUcs4().front()) ? 2 : 1;
    }
    return width;
}

} // namespace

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

QString alignedColumns(const QList<QStringList>& rows, const QString& alignment)
{
    QList<qsizetype> widths(alignment.size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(row[column]));
        }
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const bool isLast = column == row.size() - 1;
            const QString padding(widths[column] - widthOf(row[column]), ' ');
            if (alignment[column] == 'r') {
                text += padding + row[column];
            } else {
                text += isLast ? row[column] : row[column] + padding;
            }
            text += isLast ? "\n" : "  ";
        }
    }
    return text;
}

} // namespace sowstone
