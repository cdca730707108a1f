#include "app/tournament/ranking.h"
#include "app/tournament/schedules.h"
#include "app/tournament/trf.h"

namespace sowstone {
namespace {

/// Columns are counted in characters.
QString fitted(const QString& text, qsizetype width)
{
    const std::u32string letters = text.toStdU32String().substr(0, width);
    return QString::fromStdU32String(letters) + QString(width - std::ssize(letters), ' ');
}

QString cellOf(const CardLine& line, Tournament::System system)
{
    using enum CardLine::Kind;
    const bool hasOpponent = line.opponent != Pairing::nobody;
    const QString result = line.kind == Open                          ? " "
                           : line.kind == Played                      ? QString("0=1").at(line.halfPoints)
                           : line.kind == Forfeit                     ? QString("- +").at(line.halfPoints)
                           : line.kind == Absence                     ? QString("ZHF").at(line.halfPoints)
                           : system == Tournament::System::RoundRobin ? QString("Z")
                                                                      : QString("U");
    return hasOpponent
               ? QString::number(line.opponent + 1).rightJustified(6) + (line.isSouth ? " w " : " b ") + result
               : "  0000 - " + result;
}

/// A line for each column. A knock-out's replays have columns of their own, and absences to come are shown.
QList<ScoreCard> columnsOf(const Tournament& tournament)
{
    const QList<ScoreCard> cards = scoreCards(tournament);
    QList<ScoreCard> columns(cards.size());
    for (int round = 0; round < tournament.roundsPaired(); ++round) {
        qsizetype width = 0;
        for (qsizetype entrant = 0; entrant < cards.size(); ++entrant) {
            std::ranges::copy_if(cards[entrant], std::back_inserter(columns[entrant]),
                                 [round](const CardLine& line) { return line.round == round; });
            width = std::max(width, columns[entrant].size());
        }
        for (ScoreCard& card : columns) {
            card.resize(width);
        }
    }
    return columns;
}

QString playerLine(const Tournament& tournament, const Placing& placing, const ScoreCard& columns)
{
    const Entrant& entrant = tournament.entrants[placing.entrant];
    const QString name = entrant.player.cpu ? entrant.player.toString() : entrant.name();
    QString games;
    int halfPoints = 0;
    for (const CardLine& line : columns) {
        games += cellOf(line, tournament.system);
        halfPoints += line.halfPoints;
    }
    for (const auto& [round, absence] : entrant.absences.asKeyValueRange()) {
        if (round >= tournament.roundsPaired() && round < tournament.roundsInAll() && !tournament.isOver()) {
            games = games.leftJustified(qsizetype{10} * round) +
                    cellOf({.halfPoints = static_cast<int>(absence)}, tournament.system);
        }
    }
    return QString("001 %1      ").arg(placing.entrant + 1, 4) + fitted(name, Trf::nameWidth) + ' ' +
           (entrant.rating == 0 ? QString() : QString::number(entrant.rating)).rightJustified(4) +
           QString::number(halfPoints / 2.0, 'f', 1).rightJustified(32) +
           QString::number(placing.rank).rightJustified(5) + games;
}

QStringList commentsOn(const Tournament& tournament)
{
    QStringList lines{"Rules " + tournament.rules};
    if (!tournament.clock.isEmpty()) {
        lines << "Clock " + tournament.clock;
    }
    if (tournament.system == Tournament::System::KnockOut) {
        lines << "Draw";
        for (const int entrant : bracketOf(tournament).value(0)) {
            lines.last() += QString(" %1").arg(entrant + 1);
        }
    }
    if (tournament.hasGroups()) {
        lines << "Groups " + QString::number(tournament.options.countedPerGroup) +
                     (tournament.options.keepsGroupsApart ? " apart" : "");
    }
    for (int number = 0; const Entrant& entrant : tournament.entrants) {
        const QString own = QString::number(++number) + ' ';
        if (entrant.player.name.toUcs4().size() > Trf::nameWidth) {
            lines << "Name " + own + entrant.player.name;
        }
        if (!entrant.group.isEmpty()) {
            lines << "Group " + own + entrant.group;
        }
    }
    return lines;
}

QStringList stonesOf(const QList<ScoreCard>& columns)
{
    QStringList lines;
    for (int number = 0; const ScoreCard& card : columns) {
        QString line = QString("Stones %1").arg(++number);
        for (const CardLine& game : card) {
            line += ' ' + QString::number(game.stones);
        }
        if (std::ranges::any_of(card, [](const CardLine& game) { return game.stones != 0; })) {
            lines << line;
        }
    }
    return lines;
}

} // namespace

QString Trf::write(const Tournament& tournament)
{
    const QList<ScoreCard> columns = columnsOf(tournament);
    const QStringList systems{"Round Robin", "Knock-out", "Swiss-System"};
    QStringList lines{"012 " + tournament.name};
    if (tournament.date.isValid()) {
        lines << "042 " + tournament.date.toString("yyyy/MM/dd");
    }
    lines << QString("062 %1").arg(tournament.size())
          << "092 Individual: " + systems.at(static_cast<int>(tournament.system));
    QStringList order{"PTS"};
    for (const TieBreak tieBreak : tournament.options.tieBreaks) {
        order << TieBreakNames::of(tieBreak).code;
    }
    const qsizetype rounds =
        std::max<qsizetype>(columns[0].size(), tournament.isOver() ? 0 : tournament.roundsInAll());
    lines << "212 " + order.join(',') << QString("XXR %1").arg(rounds);

    QList<Placing> placings = ranking(tournament);
    std::ranges::sort(placings, {}, &Placing::entrant);
    QString withdrawn;
    for (const Placing& placing : std::as_const(placings)) {
        lines << playerLine(tournament, placing, columns[placing.entrant]);
        withdrawn += tournament.entrants[placing.entrant].withdrawn ? QString(" %1").arg(placing.entrant + 1)
                                                                    : QString();
    }
    if (!withdrawn.isEmpty()) {
        lines << "XXZ" + withdrawn;
    }
    for (const QString& comment : commentsOn(tournament) + stonesOf(columns)) {
        lines << ownComment + comment;
    }
    return lines.join("\r\n") + "\r\n";
}

} // namespace sowstone
