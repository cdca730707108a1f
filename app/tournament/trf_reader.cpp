// From the lines of a TRF file to a tournament.

#include "app/tournament/ranking.h"
#include "app/tournament/schedules.h"
#include "app/tournament/trf_lines.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtMath>

namespace sowstone {
namespace {

using Step = tl::expected<void, TrfLines::Fault>;
using System = Tournament::System;

tl::unexpected<TrfLines::Fault> faultAt(int line, const QString& cause)
{
    return tl::unexpected(TrfLines::Fault{line, cause});
}

int halfPointsOf(const TrfLines::Cell& cell)
{
    return QString("1+UF").contains(cell.result) ? 2 : static_cast<int>(QString("=H").contains(cell.result));
}

double pointsOf(const QList<TrfLines::Cell>& cells)
{
    return std::transform_reduce(cells.begin(), cells.end(), 0, std::plus(), halfPointsOf) / 2.0;
}

class TrfAssembly {
public:
    explicit TrfAssembly(TrfLines lines)
        : m_lines(std::move(lines)), m_people(m_lines.people.values()), m_numbers(m_lines.people.keys()),
          m_reading{m_lines.header, m_lines.remarks}
    {
        for (const TrfLines::Person& person : m_people) {
            for (int round = m_paired; round < person.cells.size(); ++round) {
                const TrfLines::Cell& cell = person.cells[round];
                m_paired = cell.opponent > 0 || cell.result == 'U' ? round + 1 : m_paired;
            }
        }
        tournament().system = m_lines.system.value_or(System::Swiss);
    }

    tl::expected<TrfReading, TrfLines::Fault> assemble()
    {
        Step done = addEntrants();
        tournament().rounds.resize(m_paired);
        for (int entrant = 0; done && entrant < m_people.size(); ++entrant) {
            done = addRounds(entrant);
        }
        // A wrong game spoils the points too, and is the better thing to be told of.
        for (const TrfLines::Person& person : m_people) {
            done = done ? checkPoints(person) : done;
        }
        return done.and_then([this] { return finish(); }).map([this] { return m_reading; });
    }

private:
    Tournament& tournament() { return m_reading.tournament; }

    Step addEntrants()
    {
        for (const TrfLines::Person& person : m_people) {
            auto entrant = Entrant::parse(person.name, person.rating, person.group);
            if (!entrant) {
                return faultAt(person.line, entrant.error());
            }
            if (indexOf(tournament().entrants, entrant->player) >= 0) {
                const QString name = distinctName(*entrant, tournament().entrants);
                m_reading.remarks
                    << Trf::tr("Two players are called %1. The second is now %2.").arg(entrant->name(), name);
                entrant->player = {.name = name};
            }
            entrant->withdrawn = person.withdrawn;
            tournament().entrants << *entrant;
        }
        return Tournament::checkSize(tournament().size()).map_error([](const QString& cause) {
            return TrfLines::Fault{0, cause};
        });
    }

    Step addRounds(int entrant)
    {
        const TrfLines::Person& person = m_people[entrant];
        for (int round = 0; round < person.cells.size(); ++round) {
            const TrfLines::Cell& cell = person.cells[round];
            const qsizetype absence = QString("ZHF").indexOf(cell.result);
            if (cell.opponent > 0) {
                if (Step added = addGame(entrant, round); !added) {
                    return added;
                }
            } else if (cell.result == 'U' && tournament().system == System::RoundRobin &&
                       person.points == pointsOf(person.cells)) {
                tournament().entrants[entrant].absences[round] = Absence::FullPoint;
            } else if (cell.result == 'U') {
                tournament().rounds[round] << Pairing{entrant};
            } else if (absence > 0 || (absence == 0 && tournament().system == System::Swiss)) {
                tournament().entrants[entrant].absences[round] = static_cast<Absence>(absence);
            }
        }
        return {};
    }

    Step addGame(int entrant, int round)
    {
        static const QStringList results{"  ", "10", "01", "==", "+-", "-+", "--"}; // by `Pairing::Result`
        const TrfLines::Person& person = m_people[entrant];
        const TrfLines::Cell own = person.cells[round];
        const int opponent = static_cast<int>(m_numbers.indexOf(own.opponent));
        if (opponent < 0 || opponent == entrant) {
            return faultAt(person.line,
                           Trf::tr("In round %1 the opponent is number %2, who is no other player.")
                               .arg(QString::number(round + 1), QString::number(own.opponent)));
        }
        const TrfLines::Person& other = m_people[opponent];
        const TrfLines::Cell theirs = other.cells.value(round);
        // A forfeit may have no sides.
        const bool hasSides = own.side.isLetter() && theirs.side.isLetter();
        const bool isSouth = hasSides ? own.side == 'W' : entrant < opponent;
        const qsizetype result = results.indexOf(isSouth ? QString(own.result) + theirs.result
                                                         : QString(theirs.result) + own.result);
        if (theirs.opponent != m_numbers[entrant] || result < 0 || (hasSides && own.side == theirs.side)) {
            return faultAt(person.line, Trf::tr("Round %1 does not agree with the opponent's line %2.")
                                            .arg(QString::number(round + 1), QString::number(other.line)));
        }
        if (isSouth) {
            Pairing game{.south = entrant, .north = opponent, .result = static_cast<Pairing::Result>(result)};
            const Outcome::Score stones{std::min(person.stones.value(round), Pairing::mostStones),
                                        std::min(other.stones.value(round), Pairing::mostStones)};
            game.stones =
                isPlayed(game.result) && stones != Outcome::Score{0, 0} ? std::optional(stones) : std::nullopt;
            tournament().rounds[round] << game;
        }
        return {};
    }

    /// Programs differ in whether they add byes to come, a round robin's, or those of the round in progress.
    Step checkPoints(const TrfLines::Person& person)
    {
        const double all = pointsOf(person.cells);
        const double paired = pointsOf(person.cells.mid(0, m_paired));
        const bool isUnderWay = m_paired > 0 && !tournament().isComplete(tournament().rounds.last());
        const double before = isUnderWay ? pointsOf(person.cells.mid(0, m_paired - 1)) : all;
        const auto byes = std::ranges::count(person.cells, 'U', &TrfLines::Cell::result);
        const double played = tournament().system == System::RoundRobin ? all - static_cast<double>(byes) : all;
        if (person.points && !QList{all, paired, before, played}.contains(*person.points)) {
            return faultAt(
                person.line,
                Trf::tr("It gives %1 points, but its results add up to %2, with 1 for a win or a bye.")
                    .arg(QString::number(*person.points), QString::number(paired)));
        }
        return {};
    }

    /// The first round of a knock-out, if the file's draw has everyone once.
    [[nodiscard]] QList<Round> drawnRounds() const
    {
        QList<int> named = m_lines.draw;
        named.removeAll(0);
        std::ranges::sort(named);
        Round first;
        for (qsizetype slot = 0; named == m_numbers && slot + 1 < m_lines.draw.size(); slot += 2) {
            first << Pairing{static_cast<int>(m_numbers.indexOf(m_lines.draw[slot])),
                             static_cast<int>(m_numbers.indexOf(m_lines.draw[slot + 1]))};
        }
        const bool isSound =
            m_lines.draw.size() % 2 == 0 && std::ranges::count(first, Pairing::nobody, &Pairing::south) == 0;
        return isSound ? QList<Round>{first} : QList<Round>();
    }

    /// The format has no bracket, so without a draw of ours the games are tried in the seeded one.
    [[nodiscard]] std::optional<Tournament> asKnockOut() const
    {
        const Tournament& read = m_reading.tournament;
        Round games;
        for (const Round& round : read.rounds) {
            std::ranges::copy_if(round, std::back_inserter(games),
                                 [](const Pairing& game) { return !game.isBye(); });
        }
        Tournament seeded = read;
        seeded.rounds = drawnRounds();
        seeded.rounds = knockOut(seeded);
        return replayed(seeded, games);
    }

    /// Nothing if `games` are not those that its bracket calls for.
    static std::optional<Tournament> replayed(Tournament bracket, const Round& games)
    {
        for (const Pairing& game : games) {
            const auto isDue = [&game](const Pairing& due) {
                return due.joinsSameAs(game) && due.result == Pairing::Result::Open;
            };
            const auto round = std::ranges::find_if(
                bracket.rounds, [&](const Round& one) { return std::ranges::any_of(one, isDue); });
            if (round == bracket.rounds.end()) {
                return std::nullopt;
            }
            Pairing& due = *std::ranges::find_if(*round, isDue);
            due = {game.south, game.north, due.board, game.result, game.stones};
            bracket.rounds = knockOut(bracket);
        }
        return bracket;
    }

    Step finish()
    {
        Tournament& read = tournament();
        const auto bracket = read.system == System::KnockOut ? asKnockOut() : std::nullopt;
        if (read.system == System::KnockOut && !bracket) {
            m_reading.remarks << Trf::tr("Its games do not fit a seeded bracket, so it is ranked by points.");
            read.system = System::Swiss;
            read.options.swissRounds = m_paired;
        }
        read = bracket.value_or(read);
        read.options.tieBreaks = m_lines.tieBreaks.value_or(Tournament::usualTieBreaks(read.system));
        if (read.rounds.isEmpty()) {
            read.options.swissRounds =
                read.options.swissRounds > 0 ? read.options.swissRounds : qCeil(std::log2(read.size()));
            return read.begin()
                .map_error([](const QString& cause) { return TrfLines::Fault{0, cause}; })
                .and_then([&read] {
                    return read.rounds.isEmpty() ? Step(faultAt(0, Tournament::checkSize(0).error())) : Step();
                });
        }
        for (Round& round : read.rounds) {
            bracket ? numberBoards(round) : arrangeBoards(round);
        }
        // It clamps the options, and announces the standings of a tournament that is over.
        std::ignore = read.configure(read.name, read.options);
        return {};
    }

    TrfLines m_lines;
    const QList<TrfLines::Person> m_people;
    const QList<int> m_numbers;
    TrfReading m_reading;
    int m_paired = 0;
};

} // namespace

bool Trf::isReport(const QString& path)
{
    static const QRegularExpression playerLine(R"([\r\n]001 [ \d]{3}\d .{70})");
    constexpr qint64 firstBytes = 4096;
    QFile file(path);
    // To look into a pipe would empty it.
    return path.endsWith(".trf", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
            playerLine.match(QString::fromLatin1(file.read(firstBytes))).hasMatch());
}

tl::expected<TrfReading, QString> Trf::read(const QString& text, const QString& fileName, const QString& rules)
{
    return TrfLines::read(text)
        .and_then([&](TrfLines lines) {
            Tournament& header = lines.header;
            header.name = header.name.isEmpty()
                              ? QFileInfo(fileName).completeBaseName().left(Tournament::longestName)
                              : header.name;
            const bool namesRules = !header.rules.isEmpty();
            header.rules = namesRules ? header.rules : rules;
            return TrfAssembly(std::move(lines)).assemble().map([namesRules](TrfReading reading) {
                reading.namesRules = namesRules;
                return reading;
            });
        })
        .map_error([&fileName](const TrfLines::Fault& fault) {
            //: %1 is a file, and %3 a sentence
            return fault.line > 0
                       ? tr("%1, line %2: %3").arg(fileName, QString::number(fault.line), fault.cause)
                       : fileName + ": " + fault.cause;
        });
}

} // namespace sowstone
