#include "app/ui/training/repertoire_drill.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/notation_words.h"

namespace sowstone {

void RepertoireDrill::begin(const QString& rules, bool south)
{
    const Side side = south ? Side::South : Side::North;
    const Repertoire held =
        m_profiles->person().progress.repertoireFor(readRules(rules).value_or(Rules()), side);
    const std::vector<Repertoire::Question> all = held.questions();
    m_queue.clear();
    std::ranges::copy_if(all, std::back_inserter(m_queue), [&held](const Repertoire::Question& question) {
        return held.isDue(question.game.position(), QDate::currentDate());
    });
    if (m_queue.empty()) {
        m_queue.assign(all.begin(), all.end());
    }
    m_missed = false;
    m_misses = 0;
    setUp(Game(held.rules()), seated(m_profiles->current(), side), side);
    say(Unjudged, [] { return tr("What do you play here?"); });
    proceed();
}

/// Leads the board to the next question: by its moves if they are few, and else by the last of them.
void RepertoireDrill::proceed()
{
    if (m_queue.empty()) {
        say(Right, [] { return tr("That was the last position. Well done!"); });
        finish();
        return;
    }
    constexpr std::size_t mostShown = 4;
    const Game& wanted = m_queue.front().game;
    const std::size_t ply = game().ply();
    if (game().start() != wanted.start() || ply > wanted.ply() || ply + mostShown < wanted.ply() ||
        !std::ranges::equal(game().moves(), wanted.moves().first(ply))) {
        setUp(wanted.upTo(std::max<std::size_t>(wanted.ply(), 1) - 1), subject().players(), learner());
        say(Unjudged, [] { return joinSentences({tr("Another position."), tr("What do you play here?")}); });
    }
    if (game().ply() < wanted.ply()) {
        perform(wanted.line()[game().ply()], [this] { proceed(); });
    } else {
        ask();
    }
}

void RepertoireDrill::judge(const std::optional<Move>& move)
{
    const Repertoire::Question question = m_queue.front();
    if (move && std::ranges::count(question.answers, *move) > 0) {
        if (std::exchange(m_missed, false)) {
            m_queue.push_back(question);
            say(Unjudged, [this] { return withQuestion(tr("You will be asked that one again.")); });
        } else {
            record(true);
            say(Right, [this, name = NotationWords::numbered(game(), *move)] {
                return withQuestion(tr("Yes, %1 is your move.").arg(name));
            });
        }
        m_queue.pop_front();
        perform(*move, [this] { proceed(); });
        return;
    }
    if (!std::exchange(m_missed, true)) {
        ++m_misses;
        record(false);
    }
    QStringList answers;
    for (const Move& answer : question.answers) {
        answers << NotationWords::numbered(game(), answer);
    }
    say(move ? Wrong : Unjudged, [name = answers.join(" / ")] {
        return tr("Your repertoire has %1 here. Play it to go on.").arg(name);
    });
    ask(question.answers.front());
}

QString RepertoireDrill::withQuestion(const QString& verdict) const
{
    return joinSentences({verdict, stage() == Asking ? tr("What do you play here?") : QString()});
}

void RepertoireDrill::record(bool right)
{
    m_profiles->changeCurrent([rules = game().rules(), side = learner(), position = game().position(), right,
                               today = QDate::currentDate()](Person& person) {
        person.progress.changeRepertoire(rules, side,
                                         [&](Repertoire& held) { held.answer(position, right, today); });
    });
}

QString RepertoireDrill::tally() const
{
    QStringList parts;
    if (!m_queue.empty()) {
        parts << tr("Positions left: %L1").arg(m_queue.size());
    }
    if (m_misses > 0) {
        parts << tr("Misses: %L1").arg(m_misses);
    }
    return parts.join(" · ");
}

} // namespace sowstone
