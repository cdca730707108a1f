#pragma once

#include "app/ui/together/entrant_roster.h"
#include "app/ui/together/tournament_choices.h"

namespace sowstone {

/// The tournament that is being set up. It outlives its form, so that a step back loses nothing.
class TournamentPlan : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    /// Empty until a game has been chosen for it.
    Q_PROPERTY(QString rules MEMBER m_rules NOTIFY changed)
    Q_PROPERTY(QString clock MEMBER m_clock NOTIFY changed)
    /// What is in the field for the next player.
    Q_PROPERTY(QString typed MEMBER m_typed NOTIFY changed)
    /// An index of `systems`. Until it is set, the one that suits so many players.
    Q_PROPERTY(int system READ system WRITE setSystem NOTIFY changed)
    Q_PROPERTY(QList<QString> systems READ systems NOTIFY changed)
    Q_PROPERTY(sowstone::EntrantRoster* roster READ roster CONSTANT)
    Q_PROPERTY(sowstone::TournamentChoices* choices READ choices CONSTANT)

public:
    explicit TournamentPlan(QObject* parent = nullptr);

    Q_INVOKABLE void clear();
    /// Adds the players of the last tournament. Until a system is chosen, it also takes that one's and its
    /// options.
    Q_INVOKABLE void addFormer(sowstone::Library* library);
    /// Ends in `begun`, which clears the plan, or in `refused`.
    Q_INVOKABLE void begin(sowstone::Library* library, const QString& name, const QString& rules);

    [[nodiscard]] int system() const;
    void setSystem(int system);
    [[nodiscard]] static QStringList systems();
    [[nodiscard]] EntrantRoster* roster() { return &m_roster; }
    [[nodiscard]] TournamentChoices* choices() { return &m_choices; }

signals:
    void changed();
    void begun(const QString& uid);
    void refused(const QString& sentence);

private:
    [[nodiscard]] Tournament draft() const;
    void follow();

    bool m_beginning = false;
    QString m_name;
    QString m_rules;
    QString m_clock;
    QString m_typed;
    std::optional<int> m_system;
    EntrantRoster m_roster{this};
    TournamentChoices m_choices{this};
};

} // namespace sowstone
