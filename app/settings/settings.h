#pragma once

#include "app/settings/settings_file.h"
#include "app/support/application.h"
#include "app/support/player.h"

#include <QObject>
#include <QSize>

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
    /// The most disk that the endgame tables of all games may take.
    Q_PROPERTY(int tableMegabytes READ tableMegabytes WRITE setTableMegabytes NOTIFY tableMegabytesChanged)
    /// The players of the last new game, in the form that `Player::parse` reads.
    Q_PROPERTY(QString south READ south NOTIFY playersChanged)
    Q_PROPERTY(QString north READ north NOTIFY playersChanged)
    /// The rules of the last new game, or those chosen since.
    Q_PROPERTY(QString lastRules READ lastRules WRITE setLastRules NOTIFY lastRulesChanged)
    /// Whose puzzles and progress are shown, and who plays in one click. Empty until a name has been used.
    Q_PROPERTY(QString person READ person WRITE setPerson NOTIFY playersChanged)
    /// The last opponent of each kind. Any `cpu:rating=N` stands for the one that matches the person's rating.
    Q_PROPERTY(QString computer READ computer NOTIFY playersChanged)
    Q_PROPERTY(QString companion READ companion NOTIFY playersChanged)
    /// The clock of the last new game, such as `5+3`; empty for none.
    Q_PROPERTY(QString clock READ clock WRITE setClock NOTIFY playersChanged)
    Q_PROPERTY(Look theme READ theme WRITE setTheme NOTIFY lookChanged)
    /// From 100 to 200.
    Q_PROPERTY(int textPercent READ textPercent WRITE setTextPercent NOTIFY lookChanged)
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY lookChanged)
    Q_PROPERTY(bool showsCounts READ showsCounts WRITE setShowsCounts NOTIFY lookChanged)
    /// Whether pointing at a pit shows what it would do.
    Q_PROPERTY(bool previewsMoves READ previewsMoves WRITE setPreviewsMoves NOTIFY lookChanged)
    /// Whether the board turns to the mover when two people play.
    Q_PROPERTY(bool turnsBoard READ turnsBoard WRITE setTurnsBoard NOTIFY lookChanged)
    /// From 0 to 100.
    Q_PROPERTY(int volume READ volume WRITE setVolume NOTIFY soundChanged)
    Q_PROPERTY(bool muted READ isMuted WRITE setMuted NOTIFY soundChanged)
    /// When it is neither maximised nor full screen; empty until the player has changed it.
    Q_PROPERTY(QSize windowSize READ windowSize WRITE setWindowSize NOTIFY windowChanged)
    Q_PROPERTY(bool maximised READ isMaximised WRITE setMaximised NOTIFY windowChanged)
    Q_PROPERTY(bool fullScreen READ isFullScreen WRITE setFullScreen NOTIFY windowChanged)

public:
    enum Speed { Slow, Normal, Fast, Off };
    Q_ENUM(Speed)
    enum Look { DarkWood, Light, HighContrast };
    Q_ENUM(Look)

    explicit Settings(const QString& file = settingsFile(), QObject* parent = nullptr);

    [[nodiscard]] QString language() const;
    void setLanguage(const QString& code);
    [[nodiscard]] QString defaultRules() const;
    void setDefaultRules(const QString& rules);
    [[nodiscard]] Speed animationSpeed() const;
    void setAnimationSpeed(Speed speed);
    [[nodiscard]] bool buildsTables() const;
    void setBuildsTables(bool builds);
    /// Whether the player has ever said yes or no to them.
    [[nodiscard]] bool hasAnsweredOnTables() const;
    [[nodiscard]] int tableMegabytes() const;
    void setTableMegabytes(int megabytes);
    [[nodiscard]] QString south() const;
    [[nodiscard]] QString north() const;
    Q_INVOKABLE void rememberPlayers(const QString& south, const QString& north);
    [[nodiscard]] QString lastRules() const;
    void setLastRules(const QString& rules);
    [[nodiscard]] QString person() const;
    void setPerson(const QString& name);
    /// Wherever `name` is remembered, `heir` takes its place.
    Q_INVOKABLE void rename(const QString& name, const QString& heir);
    [[nodiscard]] QString computer() const;
    [[nodiscard]] QString companion() const;
    [[nodiscard]] QString clock() const;
    void setClock(const QString& clock);
    /// The outside engines that the player has added or allowed.
    [[nodiscard]] QList<Player> engines() const;
    /// Those from a backup, which are only to be shown.
    [[nodiscard]] QList<Player> heldEngines() const;
    /// Adds an engine, whether it is new or held.
    void allowEngine(const Player& engine);
    void removeEngine(const Player& engine);
    [[nodiscard]] Look theme() const;
    void setTheme(Look theme);
    [[nodiscard]] int textPercent() const;
    void setTextPercent(int percent);
    [[nodiscard]] bool reducedMotion() const;
    void setReducedMotion(bool on);
    [[nodiscard]] bool showsCounts() const;
    void setShowsCounts(bool on);
    [[nodiscard]] bool previewsMoves() const;
    void setPreviewsMoves(bool on);
    [[nodiscard]] bool turnsBoard() const;
    void setTurnsBoard(bool on);
    [[nodiscard]] int volume() const;
    void setVolume(int percent);
    [[nodiscard]] bool isMuted() const;
    void setMuted(bool on);
    [[nodiscard]] QSize windowSize() const;
    void setWindowSize(QSize size);
    [[nodiscard]] bool isMaximised() const;
    void setMaximised(bool on);
    [[nodiscard]] bool isFullScreen() const;
    void setFullScreen(bool on);

    /// Reads the file again, after it has been replaced.
    void reload();

signals:
    void enginesChanged();
    void languageChanged();
    void defaultRulesChanged();
    void lastRulesChanged();
    void animationSpeedChanged();
    void buildsTablesChanged();
    void tableMegabytesChanged();
    void playersChanged();
    void lookChanged();
    void soundChanged();
    void windowChanged();
    /// A damaged file has been kept as a copy; or, only the first time, the file cannot be written.
    void message(const QString& sentence);

private:
    /// Writes `value`, and emits `changed` if it is new.
    void store(const char* key, const QVariant& value, void (Settings::*changed)());
    /// Returns whether any of them is new.
    bool store(const QVariantMap& changes);
    void update(SettingsFile::Change change);
    [[nodiscard]] QString player(const char* key, const QString& fallback) const;
    /// The first player of a kind under these keys that is not `except`.
    [[nodiscard]] std::optional<Player> firstPlayer(std::initializer_list<const char*> keys, bool isPerson,
                                                    const Player& except = {}) const;

    SettingsFile m_file;
};

} // namespace sowstone
