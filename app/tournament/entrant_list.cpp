#include "app/tournament/entrant_list.h"

#include "app/tournament/entrant.h"

#include <QRegularExpression>
#include <QSet>

namespace sowstone {
namespace {

using Cells = QList<QStringList>;
using Column = EntrantList::Column;

QRegularExpression pattern(const QString& text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::UseUnicodePropertiesOption);
}

/// As RFC 4180 has it, with any `separator`, which is a pattern. A quoted cell may hold anything.
Cells cellsOf(const QString& text, const QString& separator)
{
    const QRegularExpression cell =
        pattern(QString(R"re(\G(?: *"((?:[^"]++|"")*+)" *|([^\n]*?))(?:(%1)|\n))re").arg(separator));
    Cells rows{{}};
    for (const QRegularExpressionMatch& match : cell.globalMatch(text + '\n')) {
        if (rows.last().size() < EntrantList::mostColumns) {
            rows.last() << (match.captured(1).replace("\"\"", "\"") + match.captured(2)).simplified();
        }
        if (!match.hasCaptured(3)) {
            rows.last().join(QString()).isEmpty() ? rows.last().clear() : rows.append(QStringList());
        }
    }
    rows.removeLast();
    return rows;
}

bool isFigure(const QString& cell)
{
    static const QRegularExpression figure = pattern(R"(^\d[\d\s.,/:'-]*$)");
    return figure.match(cell).hasMatch();
}

/// What a heading says of its column, in the player's language or some common ones.
std::optional<Column> columnCalled(const QString& heading)
{
    static const QRegularExpression name = pattern(
        R"(^(((first|last|given|family|full|player|pupil|student)('s)?[ _-]?|sur|fore|vor|nach)?names?|(player|pupil|student)s?|)"
        R"(pr[ée]nom|nom|nombres?|apellidos?|(sobre)?nome|nama( \w+)?|pangalan|apelyido|jina|ad[ıi]?|(ad[ıi]? )?soyad[ıi]?|họ|(họ (và )?)?tên|)"
        R"(имя|фамилия|фио|аты(-жөні)?|тегі|姓名)$)");
    static const QRegularExpression rating = pattern(R"(^(\w+ )?(rating|elo|rtg[in]?|dwz|ukd|рейтинг)$)");
    static const QRegularExpression group =
        pattern(R"(^(school|team|club|class|group|house|школа|мектеп|okulu?)( name)?$)");
    const auto isAny = [&heading](const QStringList& words) {
        return words.contains(heading, Qt::CaseInsensitive);
    };
    if (name.match(heading).hasMatch() || isAny({EntrantList::tr("Name"), EntrantList::tr("Player")})) {
        return Column::Name;
    }
    if (rating.match(heading).hasMatch() || isAny({EntrantList::tr("Rating")})) {
        return Column::Rating;
    }
    if (group.match(heading).hasMatch() || isAny({EntrantList::tr("School"), EntrantList::tr("Group")})) {
        return Column::Group;
    }
    return std::nullopt;
}

bool namesColumns(const QStringList& row)
{
    return std::ranges::any_of(row, [](const QString& cell) { return columnCalled(cell) == Column::Name; });
}

bool hasFigures(const Cells& rows)
{
    return std::ranges::any_of(
        rows, [](const QStringList& row) { return row.size() > 1 && std::ranges::any_of(row, isFigure); });
}

/// People type a space after a comma or a semicolon, and a spreadsheet does not.
Cells tableOf(const QString& text)
{
    if (text.contains('\t')) {
        return cellsOf(text, "\t");
    }
    const auto isTable = [](const Cells& rows) {
        return hasFigures(rows) || (!rows.isEmpty() && rows[0].size() > 1 && namesColumns(rows[0]));
    };
    const QString semicolon = "[;؛；]";
    for (const QString& separator : {semicolon + "(?! )", QString(",(?! )")}) {
        const Cells rows = cellsOf(text, separator);
        if (isTable(rows) || (rows.size() > 1 && std::ranges::all_of(rows, [&rows](const QStringList& row) {
                                  return row.size() > 1 && row.size() == rows[0].size();
                              }))) {
            return rows;
        }
    }
    for (const QString& separator : {semicolon, QString(",")}) {
        if (Cells rows = cellsOf(text, separator); isTable(rows)) {
            return rows;
        }
    }
    static const QRegularExpression numbering = pattern(R"(^\d{1,3}[.)] )");
    Cells names;
    for (const QStringList& line : cellsOf(QString(text).replace(pattern(semicolon), "\n"), "(?!)")) {
        names << QStringList{QString(line[0]).remove(numbering)};
    }
    return names;
}

QStringList filledCells(const Cells& rows, qsizetype column)
{
    QStringList filled;
    for (const QStringList& row : rows) {
        if (const QString cell = row.value(column); Entrant::ratingFrom(cell) != 0) {
            filled << cell;
        }
    }
    return filled;
}

bool holdsFigures(const QStringList& filled)
{
    return 2 * std::ranges::count_if(filled, isFigure) > filled.size();
}

/// In any language a word heads a column of figures, unless it is a player's for having no rating.
bool headsFigures(const QStringList& row, const Cells& beneath)
{
    static const QRegularExpression unrated = pattern(R"(^(\W*|un\w*\.?|no\w*( \w+)?|new|n/?[ar])$)");
    bool heads = false;
    for (qsizetype column = 0; column < row.size(); ++column) {
        const QStringList filled = filledCells(beneath, column);
        if (isFigure(row[column]) || filled.contains(row[column])) {
            return false;
        }
        heads = heads || (holdsFigures(filled) && !unrated.match(row[column]).hasMatch());
    }
    return heads && row.size() - row.count(QString()) > 1;
}

/// Drops the headings, and any title above them, and returns them.
QStringList takeHeadings(Cells& rows)
{
    constexpr qsizetype titleRows = 3;
    for (qsizetype index = 0; index <= titleRows && index + 1 < rows.size(); ++index) {
        const QStringList row = rows[index];
        const Cells beneath = rows.sliced(index + 1);
        if (headsFigures(row, beneath) || (namesColumns(row) && (index == 0 || row.size() > 1))) {
            rows = beneath;
            return row;
        }
        if (row.size() - row.count(QString()) > 1) {
            break;
        }
    }
    return {};
}

/// Ratings are spread more widely.
bool holdsYears(const QStringList& filled)
{
    return filled.size() > 2 && std::ranges::all_of(filled, [](const QString& cell) {
               const int year = Entrant::ratingFrom(cell).value_or(0);
               return year > 1930 && year < 2050;
           });
}

/// `before` are the columns to the left; `isLast` is for the last with words.
Column guessColumn(const QStringList& filled, const QList<Column>& before, bool isLast)
{
    if (holdsFigures(filled)) {
        // Running numbers, ages, dates and years of birth are no ratings.
        const auto isRating = [](const QString& cell) { return Entrant::ratingFrom(cell) > 300; };
        return 2 * std::ranges::count_if(filled, isRating) > filled.size() && !holdsYears(filled)
                   ? Column::Rating
                   : Column::Unused;
    }
    if (!before.contains(Column::Name)) {
        return Column::Name;
    }
    if (std::ranges::all_of(filled,
                            [](const QString& cell) { return cell.size() == 1 || cell.contains('@'); })) {
        return Column::Unused;
    }
    const bool repeats = 4 * QSet<QString>(filled.begin(), filled.end()).size() <= 3 * filled.size();
    const bool isPhrase = std::ranges::all_of(filled, [](const QString& cell) { return cell.contains(' '); });
    return before.last() == Column::Name && before.count(Column::Name) == 1 &&
                   !(isLast && (repeats || isPhrase))
               ? Column::Name
               : Column::Group;
}

} // namespace

EntrantList EntrantList::read(const QString& text)
{
    static const QRegularExpression lineEnd(R"(\r\n?|[\x{2028}\x{2029}])");
    static const QRegularExpression preamble(R"(\A\x{FEFF}?(sep=.\n)?)");
    Cells rows = tableOf(QString(text).replace(lineEnd, "\n").remove(preamble));
    const QStringList headings = takeHeadings(rows);
    QList<std::optional<Column>> called;
    std::ranges::transform(headings, std::back_inserter(called), columnCalled);
    qsizetype lastWithWords = 0;
    for (qsizetype column = 0; column < mostColumns; ++column) {
        const QStringList filled = filledCells(rows, column);
        lastWithWords = filled.isEmpty() || holdsFigures(filled) ? lastWithWords : column;
    }
    EntrantList list{.cells = Cells(rows.size())};
    for (qsizetype column = 0; column < mostColumns; ++column) {
        const QStringList filled = filledCells(rows, column);
        if (filled.isEmpty()) {
            continue;
        }
        Column kind = called.value(column).value_or(guessColumn(filled, list.columns, column == lastWithWords));
        const bool isOutweighed = !called.value(column) && called.contains(kind); // by another column's heading
        kind = isOutweighed || (kind != Column::Name && list.columns.contains(kind)) ? Column::Unused : kind;
        list.columns << kind;
        list.headings << headings.value(column);
        for (qsizetype row = 0; row < rows.size(); ++row) {
            list.cells[row] << rows[row].value(column);
        }
    }
    // A class may know its children by numbers.
    if (list.columns.size() == 1) {
        list.columns = {Column::Name};
    }
    return list;
}

QList<EntrantList::Row> EntrantList::rows() const
{
    QList<Row> named;
    for (const QStringList& row : cells) {
        const auto joined = [&](Column wanted) {
            QStringList parts;
            for (qsizetype column = 0; column < columns.size(); ++column) {
                parts << (columns[column] == wanted ? row[column] : QString());
            }
            return parts.join(' ').simplified();
        };
        if (const QString name = joined(Column::Name); !name.isEmpty()) {
            // A word in that column, such as "new", says that there is no rating.
            const QString rating = row.value(columns.indexOf(Column::Rating));
            named.append({name, isFigure(rating) ? rating : QString(), joined(Column::Group)});
        }
    }
    return named;
}

} // namespace sowstone
