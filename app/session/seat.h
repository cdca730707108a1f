#pragma once

#include "app/model/stored_game.h"

#include <QObject>

#include <memory>

namespace sowstone {

/// One side of a `Session`, which knows no more of who sits there than this.
///
/// As it is, it seats a person, whose moves and answers reach the session from the window, the terminal or a
/// `RemoteSeat`.
class Seat : public QObject {
    Q_OBJECT

public:
    struct Choice {
        Move move;
        std::optional<int> provenMargin{}; ///< the mover's final margin, if it wishes that known
    };

    using QObject::QObject;

    /// It is this seat's turn. A machine answers with `chose` or `failed`, and never at once.
    virtual void beginTurn(const StoredGame& /*stored*/, quint64 /*seed*/) {}
    /// The opponent of `own` offers a draw. A machine answers with `answeredDraw`.
    virtual void considerDraw(const Game& /*game*/, Side /*own*/) {}
    /// Nothing that was asked so far needs an answer.
    virtual void cancel() {}
    /// The game is over: gives back memory and processes. Another turn may still come, after an undo.
    virtual void rest() {}

signals:
    void chose(const sowstone::Seat::Choice& choice);
    void answeredDraw(bool accepts);
    void failed(const QString& sentence);
};

/// `longestThought` is as for `CpuSeat`.
[[nodiscard]] std::unique_ptr<Seat> seatFor(const Player& player,
                                            std::optional<std::chrono::milliseconds> longestThought);

} // namespace sowstone
