#include "app/ui/together/tournament_controller.h"

#include "app/library/tournament_games.h"
#include "app/records/stored_record.h"
#include "app/text/strings.h"

#include <QCollator>

namespace sowstone {
namespace {

std::optional<int> stonesFrom(const QString& typed)
{
    static_assert(Pairing::mostStones == Entrant::mostRating);
    const bool isNumber = std::ranges::all_of(typed.trimmed(), [](QChar one) { return one.isDigit(); });
    return typed.trimmed().isEmpty() || !isNumber ? std::nullopt : Entrant::ratingFrom(typed);
}

} // namespace

TournamentController::TournamentController(QObject* parent) : LibraryReader(parent)
{
    connect(this, &TournamentController::tournamentChanged, this, [this] {
        m_history = std::make_shared<TournamentHistory>(uid());
        refresh();
    });
    connect(this, &TournamentController::pageChanged, this, &TournamentController::show);
}

void TournamentController::read()
{
    ask(
        [uid = uid()](Sql& sql) {
            return std::pair(TournamentStore(sql).load(uid), TournamentGames(sql, uid).begunHere());
        },
        [this](const auto& found) {
            m_begunHere = found.second;
            take(found.first.value_or(Tournament()));
            if (!found.first) {
                emit gone();
            }
        });
}

void TournamentController::take(const Tournament& tournament)
{
    const bool wasPaired =
        tournament.system == Tournament::System::Swiss && tournament.roundsPaired() > rounds();
    m_tournament = tournament;
    m_round = wasPaired ? -1 : m_round;
    listPlayers();
    show();
}

void TournamentController::show()
{
    const bool isNewRound = m_round < 0 || m_round >= rounds();
    m_round = isNewRound ? m_tournament.currentRound() : m_round;
    if (m_page == Groups && !hasGroups()) {
        m_page = Standings;
        emit pageChanged();
    }
    const Table shown = m_page != Pairings && rounds() > 0 ? tableOnShow() : Table();
    m_headings = shown.headings;
    m_table.set(tableRows(m_tournament, shown));
    m_pairings.set(pairingRows(m_tournament, m_round, m_begunHere));
    emit changed();
    if (isNewRound) {
        emit repaired();
    }
}

void TournamentController::listPlayers()
{
    QList<ChoiceEntry> players;
    for (int entrant = 0; entrant < m_tournament.size(); ++entrant) {
        if (!m_tournament.entrants.at(entrant).withdrawn) {
            players.append({QString::number(entrant), m_tournament.entrants.at(entrant).name()});
        }
    }
    std::ranges::stable_sort(players, QCollator(), &ChoiceEntry::title);
    m_players.set(players);
}

Table TournamentController::tableOnShow() const
{
    constexpr std::array<Table (*)(const Tournament&), 4> makers{
        &TournamentTables::pairings, &TournamentTables::standings, &TournamentTables::crossTable,
        &TournamentTables::groups};
    return makers.at(m_page)(m_tournament);
}

QString TournamentController::summary() const
{
    return rounds() == 0 ? QString() : TournamentTables::summary(m_tournament);
}

void TournamentController::setRound(int round)
{
    m_round = round - 1;
    show();
    emit repaired();
}

void TournamentController::change(const TournamentStore::Change& edit)
{
    library()->write(
        this, [history = m_history, edit](Sql& sql) { return history->change(sql, edit); },
        [this](const TournamentHistory::Done& done) {
            report(done.map([this](const TournamentHistory::Step& step) {
                m_lastStep = step;
                take(step.to);
            }));
        });
}

QString TournamentController::tryChange(const TournamentStore::Change& edit)
{
    Tournament trial = m_tournament;
    return errorOf(edit(trial).map([&] { change(edit); }));
}

void TournamentController::go(TournamentHistory::Way way)
{
    const auto showStep = [this, way](const TournamentHistory::Step& step) {
        if (step.from == step.to) {
            return;
        }
        m_lastStep = step;
        const auto differing = std::ranges::mismatch(step.from.rounds, step.to.rounds).in2;
        m_round =
            differing == step.to.rounds.end() ? m_round : static_cast<int>(differing - step.to.rounds.begin());
        take(step.to);
        const QList<PairingEntry> before = pairingRows(step.from, m_round);
        const QList<PairingEntry> after = pairingRows(step.to, m_round);
        const auto row = std::ranges::mismatch(before, after).in2;
        emit wentBack(row == after.end() ? -1 : static_cast<int>(row - after.begin()),
                      way == TournamentHistory::Way::Undo);
    };
    library()->write(
        this, [history = m_history, way](Sql& sql) { return history->go(sql, way); },
        [this, showStep](const TournamentHistory::Done& done) { report(done.map(showStep)); });
}

void TournamentController::report(const Tournament::Edit& done)
{
    if (!done) {
        emit failed(done.error());
    }
}

/// -1 for a row without a game.
int TournamentController::indexOfRow(int row) const
{
    const Round games = m_tournament.rounds.value(m_round);
    for (int index = 0; index < games.size(); ++index) {
        if (!games[index].isBye() && row-- == 0) {
            return index;
        }
    }
    return -1;
}

int TournamentController::rowAfter(int row) const
{
    int next = row;
    for (int later = m_pairings.rowCount() - 1; later > row; --later) {
        const PairingEntry entry = m_pairings.at(later);
        const bool isNeighbour = later == row + 1 && next == row;
        next = entry.board > 0 && (entry.result == Open || isNeighbour) ? later : next;
    }
    return next;
}

void TournamentController::enter(int row, Pairing::Result result, std::optional<Outcome::Score> stones)
{
    const int index = indexOfRow(row);
    const Pairing shown = m_tournament.rounds.value(m_round).value(index);
    if (shown.isBye()) {
        return;
    }
    // Results are typed faster than they are stored, and a knock-out's draw adds a game before the others.
    const auto earlier =
        std::ranges::count_if(m_tournament.rounds[m_round].first(index),
                              [&shown](const Pairing& game) { return game.joinsSameAs(shown); });
    change([=, round = m_round](Tournament& tournament) {
        const auto now = static_cast<int>(seatOf(tournament.rounds.value(round), shown.south) + earlier);
        // Another window may have paired the round anew.
        const Pairing stored = tournament.rounds.value(round).value(now);
        const bool isSame = stored.south == shown.south && stored.north == shown.north;
        return isSame ? tournament.setResult(round, now, result, stones) : Tournament::Edit();
    });
}

void TournamentController::setResult(int row, int result)
{
    enter(row, static_cast<Pairing::Result>(result), {});
}

QString TournamentController::setStones(int row, int result, const QString& south, const QString& north)
{
    const auto ofSouth = stonesFrom(south);
    const auto ofNorth = stonesFrom(north);
    if (!ofSouth || !ofNorth || !isPlayed(static_cast<Pairing::Result>(result))) {
        return tr("Give both players' stones, as whole numbers up to %1.").arg(Pairing::mostStones);
    }
    enter(row, static_cast<Pairing::Result>(result), Outcome::Score{*ofSouth, *ofNorth});
    return {};
}

int TournamentController::resultByStones(const QString& south, const QString& north)
{
    const auto ofSouth = stonesFrom(south);
    const auto ofNorth = stonesFrom(north);
    if (!ofSouth || !ofNorth) {
        return Open;
    }
    return *ofSouth == *ofNorth ? Draw : *ofSouth > *ofNorth ? SouthWon : NorthWon;
}

void TournamentController::play(int row)
{
    library()->write(
        this,
        [uid = uid(), round = m_round, index = indexOfRow(row)](Sql& sql) {
            return TournamentStore(sql).gameOf(uid, round, index);
        },
        [this](const auto& game) { report(game.map([this](qint64 id) { emit gameReady(id); })); });
}

EntrantEntry TournamentController::entrantAt(int entrant) const
{
    return entrant >= 0 && entrant < m_tournament.size() ? entrantRow(m_tournament.entrants[entrant])
                                                         : EntrantEntry();
}

QString TournamentController::admit(const QString& name, const QString& rating, const QString& group)
{
    const auto latecomer = Entrant::parse(name, rating, group);
    return latecomer ? tryChange([latecomer](Tournament& tournament) { return tournament.admit(*latecomer); })
                     : latecomer.error();
}

QString TournamentController::correct(int entrant, const QString& name, const QString& rating,
                                      const QString& group)
{
    const Entrant former = m_tournament.entrants.value(entrant);
    auto corrected = Entrant::parse(name, rating, group);
    if (!corrected) {
        return corrected.error();
    }
    // The computer and a deleted player are shown by words that are not their names.
    corrected->player = name == former.name() ? former.player : corrected->player;
    return tryChange([=](Tournament& tournament) { return tournament.correct(entrant, *corrected); });
}

void TournamentController::setWithdrawn(int entrant, bool withdrawn)
{
    change([=](Tournament& tournament) { return tournament.setWithdrawn(entrant, withdrawn); });
}

int TournamentController::attendance(int entrant, int round) const
{
    const QMap<int, Absence> absences = m_tournament.entrants.value(entrant).absences;
    if (!absences.contains(round - 1)) {
        return Present;
    }
    return absences[round - 1] == Absence::NoPoint ? Absent : AbsentWithHalf;
}

QString TournamentController::setAttendance(int entrant, int round, int attendance)
{
    const std::optional absence = attendance == Absent ? Absence::NoPoint : Absence::HalfPoint;
    return tryChange([=](Tournament& tournament) {
        return tournament.setAbsence(entrant, round - 1, attendance == Present ? std::nullopt : absence);
    });
}

void TournamentController::pair()
{
    change(&Tournament::pairRound);
}

void TournamentController::unpair()
{
    change(&Tournament::unpairRound);
}

QString TournamentController::pairByHand(int south, int north)
{
    return tryChange(
        [=, round = m_round](Tournament& tournament) { return tournament.pairByHand(round, south, north); });
}

QString TournamentController::effectOfPairing(int south, int north) const
{
    Tournament trial = m_tournament;
    if (const auto done = trial.pairByHand(m_round, south, north); !done) {
        return done.error();
    }
    const auto name = [&trial](int entrant) { return trial.entrants.at(entrant).name(); };
    QStringList lines;
    for (const Pairing& game : trial.rounds.value(m_round)) {
        if (m_tournament.rounds[m_round].contains(game)) {
            continue;
        }
        if (!game.has(south)) {
            lines << (game.isBye() ? tr("%1 then has the bye.").arg(name(game.south))
                                   : tr("%1 then plays %2.").arg(name(game.south), name(game.north)));
        }
        if (!game.isBye() && trial.haveMet(game.south, game.north, m_round)) {
            lines << tr("%1 and %2 have met before.").arg(name(game.south), name(game.north));
        }
    }
    return lines.join('\n');
}

QString TournamentController::configure(const QString& name)
{
    return tryChange([name = oneLine(name.toStdString()), options = m_choices.options()](
                         Tournament& tournament) { return tournament.configure(name, options); });
}

void TournamentController::remove()
{
    const auto removal = [uid = uid()](Sql& sql) {
        TournamentStore(sql).remove(uid);
        return Tournament::Edit();
    };
    library()->write(this, removal, [this](const Tournament::Edit& done) { report(done); });
}

} // namespace sowstone
