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

public:
    using Training::Training;

    /// For the side that wins. Without a `position` it finds one, another each time. The rules stay the same
    /// from call to call.
    Q_INVOKABLE void begin(const QString& rules, const QString& position);
    /// Fixes the endings that are found.
    Q_INVOKABLE void setSeed(int seed) { m_seed = seed; }

    [[nodiscard]] QString tally() const override;

private:
    void judge(const std::optional<Move>& move) override;
    void take(const Game& ending);
    void weigh(const std::optional<Move>& move, const Values& values);
    void answer(const MoveValue& value, bool wins);
    void proceed();

    QString m_name;
    std::uint64_t m_seed = QRandomGenerator::global()->generate64();
    int m_misses = 0;
};

} // namespace sowstone
