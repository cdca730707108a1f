#pragma once

#include "app/library/library.h"
#include "app/tournament/tournament.h"
#include <QtQml/qqmlregistration.h>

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
    /// An index of `systems`.
    Q_PROPERTY(int system MEMBER m_system NOTIFY changed)
    Q_PROPERTY(QList<QString> systems READ systems NOTIFY changed)
    Q_PROPERTY(bool swiss READ isSwiss NOTIFY changed)
    /// By seed.
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    /// Of the Swiss system; until it is set, enough to find a winner.
    Q_PROPERTY(int rounds READ rounds WRITE setRounds NOTIFY changed)
    Q_PROPERTY(int mostRounds READ mostRounds NOTIFY changed)

public:
    explicit TournamentPlan(QObject* parent = nullptr);

    /// Names or computer players, with semicolons or line ends between them. Returns why not, or nothing.
    Q_INVOKABLE QString add(const QString& typed);
    Q_INVOKABLE void remove(int seed);
    Q_INVOKABLE void shuffle();
    Q_INVOKABLE void clear();
    /// Ends in `begun`, which clears the plan, or in `refused`.
    Q_INVOKABLE void begin(sowstone::Library* library, const QString& name, const QString& rules);

    [[nodiscard]] static QStringList systems();
    [[nodiscard]] bool isSwiss() const { return m_system == static_cast<int>(Tournament::System::Swiss); }
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] int rounds() const;
    void setRounds(int rounds);
    [[nodiscard]] int mostRounds() const
    {
        return Tournament::mostSwissRounds(static_cast<int>(m_entrants.size()));
    }

signals:
    void changed();
    void begun(const QString& uid);
    void refused(const QString& sentence);

private:
    bool m_beginning = false;
    QString m_name;
    QString m_rules;
    QString m_clock;
    QString m_typed;
    int m_system = 0;
    std::optional<int> m_rounds;
    QList<Tournament::Entrant> m_entrants;
};

} // namespace sowstone
