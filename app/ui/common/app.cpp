#include "app/ui/common/app.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/player_words.h"

#include <QDir>
#include <QQmlEngine>

namespace sowstone {

App::App(QObject* parent) : QObject(parent)
{
    connect(&m_overview, &LibraryReader::answered, this, &App::playedRulesChanged);
    connect(&m_settings, &Settings::animationSpeedChanged, this, &App::paceChanged);
    connect(&m_settings, &Settings::message, this, &App::notice);
    connect(&m_tables, &EndgameTables::failed, this, &App::notice);
    connect(&m_learner, &GameLearner::failed, this, &App::notice);
    connect(&m_learner, &GameLearner::learned, this,
            [this] { emit announce(tr("The computer has learned this game.")); });
    connect(&m_library, &Library::message, this, &App::notice);

    connect(&m_indexer, &LibraryIndexer::failed, this, &App::notice);
    connect(&m_settings, &Settings::enginesChanged, this, &App::listEngines);
    connect(this, &App::restored, this, [this] {
        m_settings.reload();
        useLanguage(m_settings.language());
    });
    connect(&m_library, &Library::replaced, this, [this](bool elsewhere) {
        emit restored();
        if (elsewhere) {
            emit notice(tr("Another copy of Sowstone has restored or rescued your games."));
        }
    });
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, [this] {
        listLanguages();
        emit languageChanged();
        if (QQmlEngine* engine = qmlEngine(this)) {
            engine->retranslate();
        }
    });
    listLanguages();
    listEngines();
    m_library.watch();
    m_overview.setLibrary(&m_library);
}

App& App::of(QQmlEngine& engine)
{
    return *engine.singletonInstance<App*>(qmlTypeId("Sowstone.App", 1, 0, "App"));
}

qreal App::pace() const
{
    switch (m_settings.animationSpeed()) {
    case Settings::Slow:
        return 1.6;
    case Settings::Normal:
        return 1;
    case Settings::Fast:
        return 0.5;
    case Settings::Off:
        break;
    }
    return 0;
}

QString App::languageName()
{
    const auto used =
        std::ranges::find(sowstone::languages(), shippedLanguage(QLocale().name()), &Language::code);
    return used == sowstone::languages().end() ? QString() : used->ownName;
}

bool App::rightToLeft()
{
    return isRightToLeft();
}

QString App::dataFolder()
{
    return QDir::toNativeSeparators(sowstone::dataFolder());
}

void App::chooseLanguage(const QString& code)
{
    m_settings.setLanguage(code);
    useLanguage(m_settings.language());
}

QString App::evenOpponent(const QString& name, const QString& rules) const
{
    const QString known = name.trimmed().isEmpty() ? PlayerWords::defaultName(Side::South) : name;
    return Player{.cpu = m_overview.standingOf(known, rules).evenOpponent(readRules(rules).value_or(Rules()))}
        .toString();
}

void App::reportSaving(const QUrl& file, const QString& problem)
{
    if (problem.isEmpty()) {
        emit inform(
            QCoreApplication::translate("sowstone::RecordTransfer", "Saved as %1.").arg(file.fileName()));
    } else {
        emit notice(problem);
    }
}

void App::listEngines()
{
    QList<ChoiceEntry> rows;
    for (const Player& engine : m_settings.engines()) {
        rows.append({.value = *engine.engine, .title = engine.name});
    }
    m_engines.set(rows);
}

void App::listLanguages()
{
    QList<ChoiceEntry> rows{{QString(), tr("System language")}};
    for (const Language& language : sowstone::languages()) {
        rows.append({language.code, language.ownName});
    }
    m_languages.set(rows);
}

} // namespace sowstone
