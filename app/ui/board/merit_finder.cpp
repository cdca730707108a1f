#include "app/ui/board/merit_finder.h"

#include "app/support/application.h"
#include "app/text/advice_words.h"
#include "app/text/reason_words.h"

namespace sowstone {

void MeritFinder::look(const Game& game, std::span<const Move> line)
{
    if (m_move != line.front() || m_game.position() != game.position() || m_game.rules() != game.rules()) {
        forget();
        m_game = game;
        m_move = line.front();
    }
    m_reason = reasonFor(game, line);
    if (m_reason.kind == Reason::Kind::None && !line.front().isSwap() && !m_advantage && !m_searching) {
        search();
    }
}

void MeritFinder::search()
{
    m_searching = true;
    const auto take = [this](const Advantage& advantage) {
        m_advantage = advantage;
        m_searching = false;
        emit found();
    };
    m_task.start(
        [take, game = m_game, move = m_move.value(), folder = tablesFolder()](const auto& stop,
                                                                              const auto& post) {
            Analyst analyst(game.rules(), folder);
            post([take, advantage = advantageOf(analyst, game, move, stop)] { take(advantage); });
        },
        [take](const QString& /*cause*/) { take({}); });
}

void MeritFinder::forget()
{
    m_task.cancel();
    m_move.reset();
    m_reason = {};
    m_advantage.reset();
    m_searching = false;
}

QString MeritFinder::merit(const Players& players) const
{
    if (m_reason.kind != Reason::Kind::None) {
        return AdviceWords::merit(m_reason);
    }
    if (!m_advantage) {
        return {};
    }
    const QString advantage = ReasonWords::advantage(*m_advantage, players, m_game.rules());
    return advantage.isEmpty() ? AdviceWords::merit({}) : advantage;
}

QString MeritFinder::idea(const Players& players) const
{
    return m_move ? AdviceWords::idea(m_game, *m_move, merit(players)) : QString();
}

} // namespace sowstone
