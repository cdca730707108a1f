#pragma once

#include "engine/game/cpu.h"
#include "engine/game/game.h"

#include <QObject>

#include <thread>

namespace sowstone {

/// Runs the computer's search on a thread of its own. No call blocks, and after `cancel` or another `start`
/// the earlier search is never heard from.
class CpuPlayer : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void start(const Game& game, const Cpu& cpu, std::uint64_t seed);
    void cancel();

signals:
    /// `provenMargin` is the exact final margin for the computer, when it has proved the move best.
    void chose(sowstone::Cell pit, std::optional<int> provenMargin);

private:
    std::uint64_t m_request = 0;
    std::jthread m_thread;
};

} // namespace sowstone
