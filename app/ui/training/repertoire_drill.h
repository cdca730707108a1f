#pragma once

#include "app/ui/people/profiles.h"
#include "app/ui/training/training.h"

#include <deque>

namespace sowstone {

/// Asks the positions of a repertoire that are due, line by line. One that is missed comes again at the end.
class RepertoireDrill : public sowstone::Training {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Profiles* profiles MEMBER m_profiles NOTIFY changed REQUIRED)

public:
    using Training::Training;

    /// For whoever is playing. If nothing is due it asks everything, which puts nothing off.
    Q_INVOKABLE void begin(const QString& rules, bool south);

    [[nodiscard]] QString tally() const override;

private:
    void judge(const std::optional<Move>& move) override;
    [[nodiscard]] QString withQuestion(const QString& verdict) const;
    void record(bool right);
    void proceed();

    QPointer<Profiles> m_profiles;
    std::deque<Repertoire::Question> m_queue;
    bool m_missed = false; // the first of the queue, this time
    int m_misses = 0;
};

} // namespace sowstone
