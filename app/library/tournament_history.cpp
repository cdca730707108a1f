#include "app/library/tournament_history.h"

namespace sowstone {
namespace {

/// Rounds that have not changed are kept once, however many steps are.
void shareRounds(Tournament& tournament, const Tournament& former)
{
    for (int round = 0; round < std::min(tournament.roundsPaired(), former.roundsPaired()); ++round) {
        if (tournament.rounds.at(round) == former.rounds[round]) {
            tournament.rounds[round] = former.rounds[round];
        }
    }
}

} // namespace

TournamentHistory::Done TournamentHistory::change(Sql& sql, const TournamentStore::Change& edit)
{
    const Tournament left = m_left;
    return apply(sql, edit).map([&](const Step& step) {
        if (step.from != left) {
            m_before.clear();
            m_after.clear();
        }
        if (step.from != step.to) {
            m_before << (step.from == left ? left : step.from);
            m_before.remove(0, std::max<qsizetype>(0, m_before.size() - mostSteps));
            m_after.clear();
        }
        return stepFrom(step.from);
    });
}

TournamentHistory::Done TournamentHistory::go(Sql& sql, Way way)
{
    QList<Tournament>& ahead = way == Way::Undo ? m_before : m_after;
    QList<Tournament>& behind = way == Way::Undo ? m_after : m_before;
    if (ahead.isEmpty()) {
        return stepFrom(m_left);
    }
    const auto restore = [&](Tournament& stored) -> Tournament::Edit {
        if (stored != m_left) {
            return tl::unexpected(
                tr("The tournament has changed in another way since, so that cannot be undone."));
        }
        stored = ahead.last();
        return {};
    };
    return apply(sql, restore).map([&](const Step& step) {
        ahead.removeLast();
        behind << step.from;
        return stepFrom(step.from);
    });
}

TournamentHistory::Done TournamentHistory::apply(Sql& sql, const TournamentStore::Change& edit)
{
    TournamentStore store(sql);
    Tournament from;
    const auto noting = [&](Tournament& stored) {
        from = stored;
        return edit(stored);
    };
    return store.change(m_uid, noting).map([&] {
        Tournament to = store.load(m_uid).value_or(Tournament());
        shareRounds(to, m_left);
        m_left = to;
        return Step{from, to};
    });
}

TournamentHistory::Step TournamentHistory::stepFrom(Tournament from) const
{
    return {std::move(from), m_left, !m_before.isEmpty(), !m_after.isEmpty()};
}

} // namespace sowstone
