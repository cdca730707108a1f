#pragma once

#include "engine/game/game.h"

#include <QString>

#include <chrono>

namespace sowstone {

/// The way to a player at another machine. While a `Session` has one it decides nothing itself: it passes on
/// what the local side does, and shows the game that comes back through `Session::mirror`.
class RemoteSeat {
public:
    RemoteSeat() = default;
    Q_DISABLE_COPY_MOVE(RemoteSeat)
    virtual ~RemoteSeat() = default;

    /// These speak for the local side.
    virtual void play(const Move& move) = 0;
    virtual void resign() = 0;
    virtual void offerDraw() = 0;
    virtual void answer(bool accepts) = 0;

    /// The stones of the last move have landed, so the local side's clock may start.
    virtual void moveShown() = 0;
    /// Has the clocks saved as they stand.
    virtual void keepTime() = 0;
    /// The session is done with this game.
    virtual void leave() = 0;

    /// Nothing if the local side may move in its turn. Otherwise why not, as a sentence, or empty for a
    /// moment's wait.
    [[nodiscard]] virtual std::optional<QString> waiting() const = 0;
    /// The game must have clocks.
    [[nodiscard]] virtual std::chrono::milliseconds timeLeft(Side side) const = 0;
    [[nodiscard]] virtual std::optional<Side> runningClock() const = 0;
};

} // namespace sowstone
