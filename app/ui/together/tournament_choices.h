#pragma once

#include "app/tournament/tournament.h"
#include "app/ui/common/choice_entry.h"

namespace sowstone {

/// The options of a tournament, while they are being chosen.
class TournamentChoices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A plan and a tournament's controller have these")
    Q_PROPERTY(bool swiss READ isSwiss NOTIFY changed)
    Q_PROPERTY(bool knockOut READ isKnockOut NOTIFY changed)
    Q_PROPERTY(bool hasGroups MEMBER m_hasGroups NOTIFY changed)
    /// Of the Swiss system; until it is set, enough to find a winner.
    Q_PROPERTY(int rounds READ rounds WRITE setRounds NOTIFY changed)
    Q_PROPERTY(int leastRounds MEMBER m_leastRounds NOTIFY changed)
    Q_PROPERTY(int mostRounds MEMBER m_mostRounds NOTIFY changed)
    Q_PROPERTY(bool groupsApart MEMBER m_groupsApart NOTIFY changed)
    Q_PROPERTY(int countedPerGroup MEMBER m_countedPerGroup NOTIFY changed)
    Q_PROPERTY(int mostCounted READ mostCounted CONSTANT)
    /// What they mean, in the order in which they count.
    Q_PROPERTY(QList<QString> tieBreaks READ tieBreaks NOTIFY changed)
    /// Of `ChoiceEntry`: those that could be added.
    Q_PROPERTY(sowstone::TypedList* otherTieBreaks READ otherTieBreaks CONSTANT)

public:
    explicit TournamentChoices(QObject* parent);

    /// As a tournament has them, or with one that has not begun as they usually are.
    void reset(const Tournament& tournament);
    /// Keeps what has been chosen, as far as it suits that system and those entrants.
    void suit(const Tournament& tournament);
    [[nodiscard]] TournamentOptions options() const;

    Q_INVOKABLE void addTieBreak(const QString& code);
    Q_INVOKABLE void removeTieBreak(int index);
    /// It then counts before the one above it.
    Q_INVOKABLE void raiseTieBreak(int index);

    [[nodiscard]] bool isSwiss() const { return m_system == Tournament::System::Swiss; }
    [[nodiscard]] bool isKnockOut() const { return m_system == Tournament::System::KnockOut; }
    [[nodiscard]] int rounds() const;
    void setRounds(int rounds);
    [[nodiscard]] static int mostCounted() { return TournamentOptions::mostCounted; }
    [[nodiscard]] QStringList tieBreaks() const;
    [[nodiscard]] ListOf<ChoiceEntry>* otherTieBreaks() { return &m_others; }

signals:
    void changed();

private:
    [[nodiscard]] QList<TieBreak> order() const
    {
        return m_order.value_or(Tournament::usualTieBreaks(m_system));
    }
    void show();

    Tournament::System m_system = Tournament::System::RoundRobin;
    bool m_hasGroups = false;
    std::optional<int> m_rounds;
    int m_enoughRounds = 1;
    int m_leastRounds = 1;
    int m_mostRounds = 1;
    bool m_groupsApart = false;
    int m_countedPerGroup = TournamentOptions().countedPerGroup;
    std::optional<QList<TieBreak>> m_order;
    ListOf<ChoiceEntry> m_others{this};
};

} // namespace sowstone
