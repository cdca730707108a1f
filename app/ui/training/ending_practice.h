#pragma once

#include "app/ui/training/training.h"

#include <QRandomGenerator>

namespace sowstone {

/// A position that is proven to be won, to be played to its end against the best defence. A move that does not
/// keep the win is refused.
class EndingPractice : public sowstone::Training {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString learner MEMBER m_name NOTIFY changed)
    /// No win could be proved.
    Q_PROPERTY(bool declined MEMBER m_declined NOTIFY changed)

public:
    using Training::Training;

    /// At the end of `source`, for the side that wins. The rules stay the same from call to call.
    Q_INVOKABLE void begin(const sowstone::GameSnapshot& source);
    /// Finds an ending under the rules of `source`, another each time.
    Q_INVOKABLE void find(const sowstone::GameSnapshot& source);
    /// Fixes the endings that are found.
    Q_INVOKABLE void setSeed(int seed) { m_seed = seed; }

    [[nodiscard]] QString tally() const override;

private:
    void judge(const std::optional<Move>& move) override;
    /// `learner` is the side that is thought to win. If it is the mover's and does not, the other is tried.
    void take(const Game& ending, Side learner, bool mayChangeSides);
    void decline();
    void weigh(const std::optional<Move>& move, const Values& values);
    void answer(const MoveValue& value, bool wins);
    void proceed();

    QString m_name;
    std::uint64_t m_seed = QRandomGenerator::global()->generate64();
    int m_misses = 0;
    bool m_declined = false;
};

} // namespace sowstone
