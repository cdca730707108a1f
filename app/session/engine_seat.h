#pragma once

#include "app/session/seat.h"
#include "app/uci/uci_client.h"

namespace sowstone {

/// An outside UCI engine.
class EngineSeat : public Seat {
    Q_DECLARE_TR_FUNCTIONS(EngineSeat)

public:
    explicit EngineSeat(const Player& player);

    void beginTurn(const StoredGame& stored, quint64 seed) override;
    /// UCI knows no offers, so the score of the move that the engine has just chosen, or is choosing, answers
    /// for it. Without one it plays on.
    void considerDraw(const Game& game, Side own) override;
    void cancel() override;
    void rest() override;

private:
    void takeAnswer(const Move& move, std::optional<int> score);
    void answerWaitingOffer(bool accepts);

    Player m_player;
    std::optional<Game> m_asked;        // while the engine thinks
    bool m_offerWaits = false;          // for that thought
    std::vector<Position> m_drawableAt; // the positions before and after its last move, if it saw no win there
    UciClient m_client;
};

} // namespace sowstone
