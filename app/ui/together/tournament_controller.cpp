#include "app/ui/together/tournament_controller.h"

#include "app/library/tournament_games.h"
#include "app/records/stored_record.h"
#include "app/text/strings.h"

#include <QCollator>

namespace sowstone {

TournamentController::TournamentController(QObject* parent) : LibraryReader(parent)
{
    connect(this, &TournamentController::tournamentChanged, this, [this] {
        m_history = std::make_shared<TournamentHistory>(uid());
        refresh();
    });
    connect(&m_sheet, &ResultSheet::entered, this, &TournamentController::change);
    connect(this, &TournamentController::pageChanged, this, &TournamentController::show);
}

void TournamentController::read()
{
    const auto query = [uid = uid()](Sql& sql) {
        const TournamentStore store(sql);
        return std::tuple(store.load(uid), TournamentGames(sql, uid).begunHere(), store.namesakes());
    };
    ask(query, [this](const auto& found) {
        const auto& [stored, begunHere, namesakes] = found;
        m_begunHere = begunHere;
        m_namesakes = namesakes;
        take(stored.value_or(Tournament()));
        if (!stored) {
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
    m_round = m_round < 0 || m_round >= rounds() ? m_tournament.currentRound() : m_round;
    if (m_page == Groups && !hasGroups()) {
        m_page = Standings;
        emit pageChanged();
    }
    const Table shown = m_page != Pairings && rounds() > 0 ? tableOnShow() : Table();
    m_headings = shown.headings;
    m_table.set(tableRows(m_tournament, shown));
    m_sheet.show(m_tournament, m_round, m_begunHere, m_unanswered == 0);
    emit changed();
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
}

void TournamentController::change(const TournamentStore::Change& edit)
{
    ++m_unanswered;
    library()->write(
        this, [history = m_history, edit](Sql& sql) { return history->change(sql, edit); },
        [this](const TournamentHistory::Done& done) {
            --m_unanswered;
            m_lastStep = done.value_or(m_lastStep);
            take(done ? done->to : m_tournament);
            if (!done) {
                emit failed(done.error());
            }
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
        if (row != after.end() && row->result == ResultSheet::Open) {
            m_sheet.setCursor(static_cast<int>(row - after.begin()));
        }
        emit wentBack(way == TournamentHistory::Way::Undo);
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

void TournamentController::play()
{
    const auto find = [uid = uid(), round = m_round,
                       index = ResultSheet::indexIn(m_tournament, m_round, m_sheet.current())](Sql& sql) {
        return TournamentStore(sql).gameOf(uid, round, index);
    };
    library()->write(this, find,
                     [this](const auto& game) { report(game.map([this](qint64 id) { emit gameReady(id); })); });
}

EntrantEntry TournamentController::entrantAt(int entrant) const
{
    return entrant >= 0 && entrant < m_tournament.size() ? entrantRow(m_tournament.entrants[entrant])
                                                         : EntrantEntry();
}

QString TournamentController::admit(const QString& name, const QString& rating, const QString& group)
{
    auto latecomer = Entrant::parse(name, rating, group);
    if (!latecomer) {
        return latecomer.error();
    }
    if (const QStringList known = namesFor(*latecomer, m_namesakes); known.size() == 1) {
        latecomer->player = {.name = known.first()};
    }
    Tournament trial = m_tournament;
    return errorOf(trial.admit(*latecomer).map([&] {
        change([latecomer](Tournament& tournament) { return tournament.admit(*latecomer); });
        const Round round = trial.rounds.value(trial.currentRound());
        const Pairing game = round.value(seatOf(round, trial.size() - 1));
        emit told(game.isBye()
                      ? tr("%1 has joined.").arg(latecomer->name())
                      : tr("Board %1").arg(game.board) + " · " +
                            tr("%1 against %2")
                                .arg(trial.entrants[game.south].name(), trial.entrants[game.north].name()));
    }));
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
