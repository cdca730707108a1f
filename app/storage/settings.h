#pragma once

#include "app/common/application.h"

#include <QObject>
#include <QSettings>

namespace sowstone {

/// The player's preferences, written as they change. A value that makes no sense reads as the default, and
/// keys that this version does not know are kept.
class Settings : public QObject {
    Q_OBJECT
    /// A language code, or empty to follow the system.
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY languageChanged)
    /// A canonical rules string.
    Q_PROPERTY(QString defaultRules READ defaultRules WRITE setDefaultRules NOTIFY defaultRulesChanged)
    Q_PROPERTY(Speed animationSpeed READ animationSpeed WRITE setAnimationSpeed NOTIFY animationSpeedChanged)
    /// Whether endgame tables are built when they are first needed.
    Q_PROPERTY(bool buildsTables READ buildsTables WRITE setBuildsTables NOTIFY buildsTablesChanged)
    /// The players of the last new game, in the form that `Player::parse` reads.
    Q_PROPERTY(QString south READ south NOTIFY playersChanged)
    Q_PROPERTY(QString north READ north NOTIFY playersChanged)

public:
    enum Speed { Slow, Normal, Fast, Off };
    Q_ENUM(Speed)

    explicit Settings(const QString& file = settingsFile(), QObject* parent = nullptr);

    [[nodiscard]] QString language() const;
    void setLanguage(const QString& code);
    [[nodiscard]] QString defaultRules() const;
    void setDefaultRules(const QString& rules);
    [[nodiscard]] Speed animationSpeed() const;
    void setAnimationSpeed(Speed speed);
    [[nodiscard]] bool buildsTables() const;
    void setBuildsTables(bool builds);
    [[nodiscard]] QString south() const;
    [[nodiscard]] QString north() const;
    Q_INVOKABLE void rememberPlayers(const QString& south, const QString& north);

signals:
    void languageChanged();
    void defaultRulesChanged();
    void animationSpeedChanged();
    void buildsTablesChanged();
    void playersChanged();
    /// Emitted once, the first time that the file cannot be written.
    void saveFailed(const QString& message);

private:
    /// Returns whether the value changed.
    bool store(const char* key, const QString& value);
    [[nodiscard]] QString player(const char* key, const QString& fallback) const;

    QSettings m_file;
    bool m_failureSaid = false;
};

} // namespace sowstone
