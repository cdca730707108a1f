#include "app/ui/workshop/rules_verdict.h"

#include "app/support/language.h"

namespace sowstone {

RulesVerdict::RulesVerdict(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &RulesVerdict::changed);
}

void RulesVerdict::judge(const Rules& rules)
{
    Mechanisms played = rules.mechanisms();
    played.look = {};
    if (std::exchange(m_judged, played) == played) {
        return;
    }
    m_random.reset();
    m_careful.reset();
    m_failure.clear();
    emit changed();
    const auto work = [this, rules](const auto& stop, const auto& post) {
        const auto report = [&](std::optional<Survey> RulesVerdict::* member, const Survey& found) {
            post([this, member, found] {
                this->*member = found;
                emit changed();
            });
        };
        const Survey random = survey(rules, {.games = 200, .stop = stop});
        report(&RulesVerdict::m_random, random);
        // Random players would miss an opening that wins by force.
        if (random.unfinished == 0) {
            report(&RulesVerdict::m_careful,
                   survey(rules, {.games = 100, .player = Cpu{.strength = 4}, .stop = stop}));
        }
    };
    m_task.start(work, [this](const QString& cause) {
        m_failure = cause;
        emit changed();
    });
}

int RulesVerdict::favourite() const
{
    const auto [low, high] = m_careful ? m_careful->opener.interval() : Tally::Interval{0, 1};
    return low > 0.5 ? 1 : high < 0.5 ? -1 : 0;
}

bool RulesVerdict::isWarning() const
{
    return !m_failure.isEmpty() || (m_random && m_random->unfinished > 0) ||
           (m_careful && std::abs(m_careful->opener.score() - 0.5) > 0.25);
}

QString RulesVerdict::text() const
{
    if (!m_failure.isEmpty()) {
        return m_failure;
    }
    if (!m_random) {
        return tr("Trying these rules out…");
    }
    if (m_random->unfinished > 0) {
        return tr("Some games hardly ever end. Give this one a way to win stones, or an earlier end.");
    }
    const QString length =
        tr("A game ends after about %n move(s).", nullptr, m_careful.value_or(*m_random).medianMoves);
    if (!m_careful) {
        return joinSentences({length, tr("Trying these rules out…")});
    }
    const Tally& tally = m_careful->opener;
    return joinSentences(
        {length,
         favourite() == 0  ? tr("It seems fair to both.")
         : favourite() > 0 ? tr("It favours whoever starts.")
                           : tr("It favours the second player."),
         isWarning() ? tr("That is too one-sided for a good game.") : QString(),
         //: Games of the computer against itself
         tr("In trial games the first player won %1, drew %2 and lost %3.")
             .arg(QString::number(tally.wins), QString::number(tally.draws), QString::number(tally.losses))});
}

} // namespace sowstone
