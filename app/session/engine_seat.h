#pragma once

#include "app/protocol/uci_client.h"
#include "app/session/seat.h"

namespace sowstone {

/// An outside UCI engine.
class EngineSeat : public Seat {
    Q_DECLARE_TR_FUNCTIONS(EngineSeat)

public:
    explicit EngineSeat(const Player& player);

    void beginTurn(const StoredGame& stored, quint64 seed) override;
    /// UCI knows no offers, so the engine's last score answers for it. Without one it plays on.
    void considerDraw(const Contest& game, Side own) override;
    void cancel() override { m_client.cancel(); }
    void rest() override { m_client.close(); }

private:
    Player m_player;
    std::optional<int> m_lastScore;
    UciClient m_client;
};

} // namespace sowstone
