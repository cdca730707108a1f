#include "app/session/engine_seat.h"

#include "engine/search/time_budget.h"

namespace sowstone {

EngineSeat::EngineSeat(const Player& player) : m_player(player), m_client(player.name, *player.engine)
{
    connect(&m_client, &UciClient::failed, this, &Seat::failed);
    connect(&m_client, &UciClient::answered, this, [this](const Move& move, std::optional<int> score) {
        m_lastScore = score;
        emit chose({move});
    });
}

void EngineSeat::beginTurn(const StoredGame& stored, quint64 /*seed*/)
{
    if (m_player.engine->isEmpty()) {
        QTimer::singleShot(0, this, [this] {
            emit failed(tr("There is no engine called %1 in Settings. Add it there to go on with this game.")
                            .arg(m_player.name));
        });
        return;
    }
    UciClient::Request request{.game = stored.game};
    if (const auto& clock = stored.clock) {
        request.clocks = {clock->left(stored.game, Side::South), clock->left(stored.game, Side::North)};
        request.increment = clock->control.increment;
        request.moveTime = timeForMove({.left = clock->left(stored.game, stored.game.position().toMove()),
                                        .increment = request.increment});
    }
    m_client.ask(std::move(request));
}

void EngineSeat::considerDraw(const Contest& /*game*/, Side /*own*/)
{
    emit answeredDraw(m_lastScore && *m_lastScore <= 0);
}

} // namespace sowstone
