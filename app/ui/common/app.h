#pragma once

#include "app/library/game_saver.h"
#include "app/settings/settings.h"
#include "app/ui/common/choice_entry.h"
#include "app/ui/common/endgame_tables.h"
#include "app/ui/common/game_learner.h"
#include "app/ui/common/library_indexer.h"
#include "app/ui/common/library_overview.h"
#include "app/ui/common/own_games.h"

#include <QFont>
#include <QLocale>
#include <QUrl>
#include <QtQml/qqml.h>

namespace sowstone {

/// The settings and the library know nothing of QML, so their types are registered here.
struct SettingsForQml {
    Q_GADGET
    QML_FOREIGN(sowstone::Settings)
    QML_NAMED_ELEMENT(Settings)
    QML_UNCREATABLE("Read App.settings")
};

struct LibraryForQml {
    Q_GADGET
    QML_FOREIGN(sowstone::Library)
    QML_NAMED_ELEMENT(Library)
    QML_UNCREATABLE("Read App.library")
};

struct GameSaverForQml {
    Q_GADGET
    QML_FOREIGN(sowstone::GameSaver)
    QML_NAMED_ELEMENT(GameSaver)
    QML_UNCREATABLE("Read App.saver")
};

/// What the whole window shares: the user's settings and library. It applies the language setting.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(sowstone::Settings* settings READ settings CONSTANT)
    Q_PROPERTY(sowstone::Library* library READ library CONSTANT)
    Q_PROPERTY(sowstone::GameSaver* saver READ saver CONSTANT)
    /// The outside engines of the settings. Of `ChoiceEntry`: a command and a name.
    Q_PROPERTY(sowstone::TypedList* engines READ engines CONSTANT)
    Q_PROPERTY(sowstone::EndgameTables* tables READ tables CONSTANT)
    Q_PROPERTY(sowstone::GameLearner* learner READ learner CONSTANT)
    Q_PROPERTY(sowstone::OwnGames* ownGames READ ownGames CONSTANT)
    Q_PROPERTY(sowstone::LibraryIndexer* indexer READ indexer CONSTANT)
    /// The animation speed setting, as `BoardModel.pace`.
    Q_PROPERTY(qreal pace READ pace NOTIFY paceChanged)
    /// The first row, with no code, follows the system. Of `ChoiceEntry`.
    Q_PROPERTY(sowstone::TypedList* languages READ languages CONSTANT)
    Q_PROPERTY(bool rightToLeft READ rightToLeft NOTIFY languageChanged)
    /// That of the language in use, in that language.
    Q_PROPERTY(QString languageName READ languageName NOTIFY languageChanged)
    /// Whose number forms are in use, for `Qt.locale`.
    Q_PROPERTY(QString localeName READ localeName NOTIFY languageChanged)
    /// Those that any game in the library has.
    Q_PROPERTY(QStringList playedRules READ playedRules NOTIFY playedRulesChanged)
    /// The family of the system's own typeface.
    Q_PROPERTY(QString usualFont READ usualFont CONSTANT)
    Q_PROPERTY(QString qtVersion READ qtVersion CONSTANT)
    /// Where the games are kept, as the system writes it.
    Q_PROPERTY(QString dataFolder READ dataFolder CONSTANT)

public:
    explicit App(QObject* parent = nullptr);
    [[nodiscard]] static App& of(QQmlEngine& engine);

    [[nodiscard]] Settings* settings() { return &m_settings; }
    [[nodiscard]] Library* library() { return &m_library; }
    [[nodiscard]] GameSaver* saver() { return &m_saver; }
    [[nodiscard]] ListOf<ChoiceEntry>* engines() { return &m_engines; }
    [[nodiscard]] EndgameTables* tables() { return &m_tables; }
    [[nodiscard]] GameLearner* learner() { return &m_learner; }
    [[nodiscard]] OwnGames* ownGames() { return &m_ownGames; }
    [[nodiscard]] LibraryIndexer* indexer() { return &m_indexer; }
    [[nodiscard]] QStringList playedRules() const { return m_overview.rules(); }
    [[nodiscard]] const LibraryOverview& overview() const { return m_overview; }
    [[nodiscard]] qreal pace() const;
    [[nodiscard]] ListOf<ChoiceEntry>* languages() { return &m_languages; }
    [[nodiscard]] static bool rightToLeft();
    [[nodiscard]] static QString languageName();
    [[nodiscard]] static QString localeName() { return QLocale().name(); }
    [[nodiscard]] static QString usualFont() { return QFont().family(); }
    [[nodiscard]] static QString qtVersion() { return qVersion(); }
    [[nodiscard]] static QString dataFolder();

    /// Switches at once, even from a language that the command line set, and for later runs too.
    Q_INVOKABLE void chooseLanguage(const QString& code);
    /// The computer player that gives this person an even game. An empty name is the default one.
    [[nodiscard]] Q_INVOKABLE QString evenOpponent(const QString& name, const QString& rules) const;
    /// Tells the player that a file is saved, or the `problem` if there was one.
    Q_INVOKABLE void reportSaving(const QUrl& file, const QString& problem);

signals:
    void paceChanged();
    void languageChanged();
    /// The user's files have been replaced by those of a backup, here or by another copy.
    void restored();
    /// Anyone may emit this, to have a screen reader say `text`.
    void announce(const QString& text);
    /// A sentence for the player, which the window shows until it is dismissed.
    void notice(const QString& sentence);
    /// The same, but it goes by itself.
    void inform(const QString& text);
    void playedRulesChanged();

private:
    void listLanguages();
    void listEngines();

    Settings m_settings{settingsFile(), this};
    Library m_library{Database::defaultFile(), this};
    GameSaver m_saver{m_library, this};
    LibraryOverview m_overview{this};
    ListOf<ChoiceEntry> m_engines{this};
    EndgameTables m_tables{m_settings, this};
    GameLearner m_learner{m_settings, this};
    OwnGames m_ownGames{m_settings, this};
    ListOf<ChoiceEntry> m_languages{this};
    LibraryIndexer m_indexer{m_library, this};
};

} // namespace sowstone
