#include "app/session/engine_seat.h"

#include "app/uci/uci_score.h"
#include "engine/search/evaluation.h"
#include "engine/search/think.h"
#include "engine/search/time_budget.h"

#include <cmath>

namespace sowstone {
namespace {

bool promisesWin(const Game& game, int score)
{
    if (score == uciMate || score == -uciMate) {
        return score > 0;
    }
    // Engines differ in their scales, so any part of a stone counts as one.
    return winsWithMargin(game, game.position().toMove(), static_cast<int>(std::ceil(inStones(score))));
}

} // namespace

EngineSeat::EngineSeat(const Player& player) : m_player(player), m_client(player.name, *player.engine)
{
    connect(&m_client, &UciClient::answered, this, &EngineSeat::takeAnswer);
    connect(&m_client, &UciClient::failed, this, [this](const QString& sentence) {
        m_asked.reset();
        answerWaitingOffer(false);
        emit failed(sentence);
    });
}

void EngineSeat::beginTurn(const StoredGame& stored, quint64 /*seed*/)
{
    if (m_player.engine->isEmpty()) {
        QTimer::singleShot(0, this, [this] {
            emit failed(
                tr("The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.")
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
    m_asked = stored.game;
    m_client.ask(std::move(request));
}

void EngineSeat::considerDraw(const Game& game, Side /*own*/)
{
    m_offerWaits = true;
    if (!m_asked) {
        answerWaitingOffer(std::ranges::count(m_drawableAt, game.position()) > 0);
    }
}

void EngineSeat::cancel()
{
    m_asked.reset();
    m_offerWaits = false;
    m_client.cancel();
}

void EngineSeat::rest()
{
    m_asked.reset();
    m_offerWaits = false;
    m_client.close();
}

void EngineSeat::takeAnswer(const Move& move, std::optional<int> score)
{
    Game game = *std::exchange(m_asked, std::nullopt);
    const bool accepts = score && !promisesWin(game, *score);
    m_drawableAt.clear();
    if (accepts && game.play(move)) {
        m_drawableAt = {game.earlier().back(), game.position()};
    }
    emit chose({move});
    answerWaitingOffer(accepts);
}

void EngineSeat::answerWaitingOffer(bool accepts)
{
    if (std::exchange(m_offerWaits, false)) {
        emit answeredDraw(accepts);
    }
}

} // namespace sowstone
