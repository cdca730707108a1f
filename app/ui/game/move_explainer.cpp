#include "app/ui/game/move_explainer.h"

#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/advice_words.h"
#include "app/text/piece_words.h"
#include "app/text/player_words.h"
#include "app/text/reason_words.h"

namespace sowstone {

MoveExplainer::MoveExplainer(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &MoveExplainer::changed);
}

void MoveExplainer::setGame(GameController* controller)
{
    follow(m_controller, controller, this);
    if (m_controller) {
        for (const auto outdated :
             {&BoardPresenter::positionChanged, &BoardPresenter::opened, &BoardPresenter::endedEarly}) {
            connect(m_controller, outdated, this, &MoveExplainer::dismiss);
        }
    }
    dismiss();
}

QString MoveExplainer::sentence() const
{
    if (!m_answer || !m_controller) {
        return {};
    }
    const Players players = m_controller->players();
    const Side side = m_answer->move.side();
    const Rewording pieces = PieceWords::of(m_controller->game().rules());
    // The top level sees further than this short search, which is then the likelier to be wrong.
    const bool isSlip = m_answer->isSlip && players[side].cpu != Cpu{.strength = Cpu::maxLevel};
    return joinSentences(
        {AdviceWords::motive(PlayerWords::name(players, side), m_answer->move, m_answer->reason, isSlip),
         ReasonWords::advantage(m_answer->advantage, players, m_controller->game().rules())});
}

void MoveExplainer::ask()
{
    if (!m_controller || !m_controller->isAfterCpuMove() || !m_controller->subject().policy().allowsHelp) {
        return;
    }
    m_controller->waiveRating();
    m_controller->setRefusal({});
    m_task.start([this, game = m_controller->game()](const auto& stop, const auto& post) {
        post([this, answer = answerFor(game, stop)] {
            m_answer = answer;
            emit changed();
        });
    });
}

void MoveExplainer::dismiss()
{
    m_task.cancel();
    m_answer.reset();
    emit changed();
}

MoveExplainer::Answer MoveExplainer::answerFor(const Game& game, const std::stop_token& stop)
{
    constexpr Effort effort{200'000, {}};
    constexpr int leastSlip = 3 * scorePerStone;
    const Side side = game.moves().back().side();
    std::size_t first = game.ply() - 1;
    while (first > 0 && game.line()[first - 1].side() == side) {
        --first;
    }
    const Game before = game.upTo(first);
    const std::span<const Move> turn = game.moves().subspan(first);
    // Only a quiet move needs a search to explain it.
    if (const Reason plain = reasonFor(before, turn); plain.kind != Reason::Kind::None) {
        return {turn.front(), plain};
    }
    // The coach warns of a new threat, and the two must agree.
    if (const int stones = largestThreat(game.rules(), game.position(), side).stones;
        stones > largestThreat(game.rules(), before.position(), side).stones) {
        return {turn.front(), {.kind = Reason::Kind::CapturePrepared, .stones = stones}};
    }
    Analyst analyst(game.rules());
    const std::vector<MoveValue> values = analyst.valueMoves(before, effort, stop);
    const auto played = std::ranges::find(values, turn.front(), &MoveValue::move);
    if (played == values.end()) {
        return {turn.front()};
    }
    Answer answer{turn.front(), reasonFor(before, played->line),
                  values.front().score - played->score >= leastSlip};
    if (answer.reason.kind == Reason::Kind::None && !answer.isSlip) {
        answer.advantage = advantageOf(analyst, before, turn.front(), stop);
    }
    return answer;
}

} // namespace sowstone
