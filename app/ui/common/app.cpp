#include "app/ui/common/app.h"

#include "app/support/language.h"

#include <QDir>
#include <QQmlEngine>

namespace sowstone {

App::App(QObject* parent) : QObject(parent)
{
    connect(&m_settings, &Settings::animationSpeedChanged, this, &App::paceChanged);
    connect(&m_settings, &Settings::saveFailed, this, &App::notice);
    connect(&m_tables, &EndgameTables::failed, this, &App::notice);
    connect(&m_library, &Library::troubleArose, this, &App::notice);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, [this] {
        listLanguages();
        emit languageChanged();
        if (QQmlEngine* engine = qmlEngine(this)) {
            engine->retranslate();
        }
    });
    listLanguages();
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

QStringList App::namesFor(const QString& typed) const
{
    constexpr qsizetype mostOffered = 50;
    const QStringList known = m_library.knownNames();
    QStringList completions = known;
    completions.removeIf([start = typed.simplified()](const QString& name) {
        return name.size() == start.size() || !name.startsWith(start, Qt::CaseInsensitive);
    });
    return (completions.isEmpty() ? known : completions).mid(0, mostOffered);
}

void App::listLanguages()
{
    QList<QVariantList> rows{{QString(), tr("System language")}};
    for (const Language& language : sowstone::languages()) {
        rows.append({language.code, language.ownName});
    }
    m_languages.setRows(rows);
}

} // namespace sowstone
