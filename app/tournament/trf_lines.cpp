#include "app/tournament/trf_lines.h"

#include "app/text/strings.h"
#include "engine/game/time_control.h"

#include <QRegularExpression>

namespace sowstone {
namespace {

using Checked = tl::expected<void, QString>;

QList<int> numbersIn(const QString& text)
{
    static const QRegularExpression digits(R"(\d{1,9})");
    QList<int> numbers;
    for (const QRegularExpressionMatch& match : digits.globalMatch(text)) {
        numbers << match.captured().toInt();
    }
    return numbers;
}

/// Nothing unless it is an opponent, a side and a result.
std::optional<TrfLines::Cell> cellFrom(const QString& text)
{
    static const QRegularExpression form(R"(^  ([ \d]{4}) ([WB -]) ([10=½+\-WDLUFHZ ])$)");
    const QRegularExpressionMatch match = form.match(text.toUpper().leftJustified(10));
    bool isNumber = true;
    const QString number = match.captured(1).trimmed();
    const int opponent = number.isEmpty() ? 0 : number.toInt(&isNumber);
    if (!match.hasMatch() || !isNumber) {
        return std::nullopt;
    }
    // Unrated games are games, and programs differ in how they write a round without an opponent.
    const QString written = opponent > 0 ? "WDL½" : "1W+=D½0L-";
    const QString meant = opponent > 0 ? "1=0=" : "FFFHHHZZZ";
    const QChar result = match.captured(3).at(0);
    const qsizetype synonym = written.indexOf(result);
    return TrfLines::Cell{opponent, match.captured(2).at(0), synonym < 0 ? result : meant[synonym]};
}

/// `rest` begins with the space after the name.
tl::expected<TrfLines::Person, QString> personFrom(const QString& name, const QString& rest)
{
    static const QRegularExpression form(R"(^ ([ \d]{4}) .{26}( *\d{1,3}(?:[.,]\d)?| {5}) [ \d]{4}$)");
    constexpr qsizetype firstRound = 42;
    const QString figures = rest.left(firstRound).leftJustified(firstRound);
    const QRegularExpressionMatch match = form.match(figures);
    if (!match.hasMatch()) {
        return tl::unexpected(Trf::tr("The rating, points and rank are not in their columns."));
    }
    TrfLines::Person person{.name = name, .rating = match.captured(1)};
    if (const QString points = match.captured(2).trimmed(); !points.isEmpty()) {
        person.points = QString(points).replace(',', '.').toDouble();
    }
    for (qsizetype column = firstRound; column < rest.size(); column += 10) {
        const auto cell = cellFrom(rest.mid(column, 10));
        if (!cell || person.cells.size() == Tournament::mostRounds) {
            return tl::unexpected(
                Trf::tr("Round %1 is not an opponent, a side and a result: \"%2\".")
                    .arg(QString::number(person.cells.size() + 1), rest.mid(column, 10).trimmed()));
        }
        person.cells << *cell;
    }
    return person;
}

Checked readPerson(TrfLines& lines, const QString& line, int lineNumber)
{
    constexpr qsizetype nameColumn = 14;
    const int number = line.mid(3, 5).toInt();
    if (number <= 0 || lines.people.contains(number)) {
        return tl::unexpected(Trf::tr("The starting number is missing, or is another player's."));
    }
    const std::u32string letters = line.mid(nameColumn).toStdU32String();
    const std::size_t cut = std::min<std::size_t>(Trf::nameWidth, letters.size());
    auto person = personFrom(QString::fromStdU32String(letters.substr(0, cut)),
                             QString::fromStdU32String(letters.substr(cut)));
    // Some programs count their columns in bytes.
    if (const QByteArray bytes = line.mid(nameColumn).toUtf8(); !person) {
        const auto byBytes = personFrom(QString::fromUtf8(bytes.left(Trf::nameWidth)),
                                        QString::fromUtf8(bytes.mid(Trf::nameWidth)));
        person = byBytes ? byBytes : person;
    }
    return person.map([&](TrfLines::Person& read) {
        read.line = lineNumber;
        lines.people[number] = read;
    });
}

void readTieBreaks(TrfLines& lines, const QString& text)
{
    static const QRegularExpression separator(R"([,\s]+)");
    lines.tieBreaks.emplace();
    for (const QString& code : text.split(separator, Qt::SkipEmptyParts).mid(0, 32)) {
        if (const auto known = TieBreakNames::withCode(code); known && !lines.tieBreaks->contains(*known)) {
            *lines.tieBreaks << *known;
        } else if (!known && code.toUpper() != "PTS") {
            lines.remarks << Trf::tr("The tie-break %1 is not known, and is left out.").arg(code.left(20));
        }
    }
}

std::optional<Tournament::System> systemFrom(const QString& text)
{
    const auto says = [&text](const char* word) { return text.contains(word, Qt::CaseInsensitive); };
    if (says("robin") || says("berger")) {
        return Tournament::System::RoundRobin;
    }
    if (says("knock")) {
        return Tournament::System::KnockOut;
    }
    return says("swiss") || says("dutch") ? std::optional(Tournament::System::Swiss) : std::nullopt;
}

QDate dateFrom(const QString& text)
{
    const QList<int> parts = numbersIn(text);
    const auto isYear = [&parts](qsizetype index) {
        return parts.size() == 3 && parts[index] > 1000 && parts[index] < 3000;
    };
    if (isYear(0)) {
        return {parts[0], parts[1], parts[2]};
    }
    // With slashes, the month may come first.
    return isYear(2) && text.contains('.') ? QDate(parts[2], parts[1], parts[0]) : QDate();
}

Checked readComment(TrfLines& lines, const QString& text)
{
    const QString word = text.section(' ', 0, 0);
    const QString value = text.section(' ', 1);
    const auto person = lines.people.find(value.section(' ', 0, 0).toInt());
    if (word == "Rules") {
        const auto rules = parseRules(value.toStdString());
        if (!rules) {
            return tl::unexpected(Trf::tr("These rules are not known."));
        }
        lines.header.rules = toQString(*rules);
    } else if (word == "Clock" && parseTimeControl(value.toStdString())) {
        lines.header.clock = value;
    } else if (word == "Draw") {
        lines.draw = numbersIn(value);
    } else if (word == "Groups") {
        lines.header.options.countedPerGroup = numbersIn(value).value(0, lines.header.options.countedPerGroup);
        lines.header.options.keepsGroupsApart = value.endsWith("apart");
    } else if (person != lines.people.end() && word == "Stones") {
        person->stones = numbersIn(value).mid(1);
    } else if (person != lines.people.end() && (word == "Name" || word == "Group")) {
        (word == "Name" ? person->name : person->group) = value.section(' ', 1);
    }
    return {};
}

void forEachNamed(TrfLines& lines, const QString& numbers, const std::function<void(TrfLines::Person&)>& change)
{
    for (const int number : numbersIn(numbers)) {
        if (const auto person = lines.people.find(number); person != lines.people.end()) {
            change(*person);
        }
    }
}

/// Any line but a player's. Those that Sowstone has no use for are passed over.
Checked readOther(TrfLines& lines, const QString& line)
{
    const QString code = line.left(3);
    const QString value = line.mid(3).trimmed();
    if (code == "012") {
        lines.header.name = value.simplified();
        return Tournament::checkName(lines.header.name);
    }
    if (code == "042") {
        lines.header.date = dateFrom(value);
    } else if ((code == "092" || code == "192") && systemFrom(value)) {
        lines.system = systemFrom(value);
    } else if (code == "XXR" || code == "142") {
        lines.header.options.swissRounds = std::min(numbersIn(value).value(0), Tournament::mostRounds);
    } else if (code == "132" && lines.header.options.swissRounds == 0) {
        static const QRegularExpression date(R"(\d+[./-] ?\d+[./-] ?\d+)");
        lines.header.options.swissRounds =
            static_cast<int>(std::min<qsizetype>(value.split(date).size() - 1, Tournament::mostRounds));
    } else if (code == "202" || code == "212") {
        readTieBreaks(lines, value);
    } else if (code == "XXZ") {
        forEachNamed(lines, value, [](TrfLines::Person& person) { person.withdrawn = true; });
    } else if (code == "013" || code == "310") {
        const QString team = line.mid(code == "013" ? 4 : 8, 32);
        forEachNamed(lines, line.mid(code == "013" ? 36 : 73),
                     [&team](TrfLines::Person& person) { person.group = team; });
    } else if (code == "062" && numbersIn(value).value(0) > lines.people.size()) {
        return tl::unexpected(
            Trf::tr("It announces %1 players, but the file has %2.")
                .arg(QString::number(numbersIn(value).value(0)), QString::number(lines.people.size())));
    }
    return line.startsWith(Trf::ownComment) ? readComment(lines, line.sliced(Trf::ownComment.size()))
                                            : Checked();
}

} // namespace

tl::expected<TrfLines, TrfLines::Fault> TrfLines::read(const QString& text)
{
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    static const QRegularExpression padding(R"(^[\s\x{FEFF}]++|(?<![\s\x00\x1A])[\s\x00\x1A]++$)");
    const QStringList all = QString(text).replace(QChar::Nbsp, ' ').split(lineEnd);
    TrfLines lines;
    // The players come first, since other lines refer to them.
    for (const bool wantsPeople : {true, false}) {
        for (int number = 1; number <= all.size(); ++number) {
            if (all[number - 1].size() < 3) {
                continue;
            }
            const QString line = QString(all[number - 1]).remove(padding);
            if (line.startsWith("001") != wantsPeople) {
                continue;
            }
            Checked done = wantsPeople ? readPerson(lines, line, number) : readOther(lines, line);
            if (done && lines.people.size() > Tournament::mostEntrants) {
                done = Tournament::checkSize(lines.people.size());
            }
            if (!done) {
                return tl::unexpected(Fault{number, done.error()});
            }
        }
        if (lines.people.isEmpty()) {
            return tl::unexpected(Fault{0, Trf::tr("It is not a tournament report: no line begins with 001.")});
        }
    }
    return lines;
}

} // namespace sowstone
