#pragma once

#include "app/ui/training/training.h"

namespace sowstone {

/// Asks for each move that one side made in a game. The engine scores the guess, and the game goes on as it
/// did.
class MoveGuessing : public sowstone::Training {
    Q_OBJECT
    QML_ELEMENT

public:
    using Training::Training;

    /// From the move that is shown; from the start if that side has no choice after it.
    Q_INVOKABLE void begin(const sowstone::GameSnapshot& source, bool south);

    [[nodiscard]] QString tally() const override;

private:
    void judge(const std::optional<Move>& move) override;
    [[nodiscard]] const Move& nextMove() const { return m_whole.line()[game().ply()]; }
    void score(const Move& guess, const Values& values);
    void playOn();
    void proceed();

    Game m_whole;
    int m_asked = 0;
    int m_same = 0;
    int m_points = 0;
};

} // namespace sowstone
