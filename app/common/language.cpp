#include "app/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace sowstone {
namespace {

QString systemLanguage()
{
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (QString code = shippedLanguage(wanted); !code.isEmpty()) {
            return code;
        }
    }
    return languages().front().code;
}

void install(const QString& catalogue, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(catalogue, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

const QList<Language>& languages()
{
    static const QList<Language> all{{"en", "English"}, {"es", "Español"}};
    return all;
}

QString shippedLanguage(const QString& code)
{
    const QString base = QString(code).replace('-', '_').section('_', 0, 0).toLower();
    for (const Language& language : languages()) {
        if (language.code == base) {
            return language.code;
        }
    }
    return {};
}

void useLanguage(const QString& code)
{
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    // The system's own region keeps its number and date forms when it speaks this language.
    QLocale::setDefault(shippedLanguage(QLocale::system().name()) == chosen ? QLocale::system()
                                                                            : QLocale(chosen));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install("qt_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("qtdeclarative_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("sowstone_" + chosen, ":/i18n");
    emit LanguageWatcher::instance() -> changed();
}

LanguageWatcher* LanguageWatcher::instance()
{
    static LanguageWatcher watcher;
    return &watcher;
}

} // namespace sowstone
