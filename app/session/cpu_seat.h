#pragma once

#include "app/session/seat.h"
#include "app/support/background_task.h"
#include "engine/search/think.h"

namespace sowstone {

/// One of Sowstone's own computer players.
class CpuSeat : public Seat {
    Q_DECLARE_TR_FUNCTIONS(CpuSeat)

public:
    /// A set depth gets `longestThought` at most, since "look ahead 64 moves" would never end.
    CpuSeat(Cpu cpu, std::optional<std::chrono::milliseconds> longestThought);

    void beginTurn(const StoredGame& stored, quint64 seed) override;
    void considerDraw(const Game& game, Side own) override;
    void cancel() override;
    void rest() override;

private:
    [[nodiscard]] ThinkOptions options() const;
    [[nodiscard]] std::shared_ptr<Thinker> thinker();

    Cpu m_cpu;
    std::optional<std::chrono::milliseconds> m_longestThought;
    std::shared_ptr<Thinker> m_thinker;
    BackgroundTask m_search;
    BackgroundTask m_judgement;
};

} // namespace sowstone
