#pragma once

#include "app/library/library.h"
#include "app/tournament/tournament.h"
#include "app/ui/board/game_setup.h"

namespace sowstone {

/// A tournament as it is being set up.
class TournamentPlan : public QObject {
    Q_OBJECT
    QML_ELEMENT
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
    /// With the rules and the clock of `setup`. Ends in `begun` or `refused`.
    Q_INVOKABLE void begin(sowstone::Library* library, const QString& name, sowstone::GameSetup* setup);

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
    int m_system = 0;
    std::optional<int> m_rounds;
    QList<Tournament::Entrant> m_entrants;
};

} // namespace sowstone
