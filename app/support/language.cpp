#include "app/support/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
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

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): `tr` takes no argument for it
thread_local const Rewording* rewordingInForce = nullptr;

class CatalogueTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* note, int count) const override
    {
        const QString text = QTranslator::translate(context, source, note, count);
        // English has only its plural forms in the catalogue.
        return rewordingInForce == nullptr ? text : rewordingInForce->applied(text.isNull() ? source : text);
    }
};

/// A name or a pit's letter in a right-to-left sentence would drag its neighbours, or the whole sentence, into
/// its own direction. Isolating every placeholder here spares translators the invisible characters.
class RightToLeftTranslator final : public CatalogueTranslator {
public:
    using CatalogueTranslator::CatalogueTranslator;

    QString translate(const char* context, const char* source, const char* note, int count) const override
    {
        static const QRegularExpression placeholder(R"((%L?\d))");
        constexpr QChar rightToLeftMark(0x200F);
        QString text = CatalogueTranslator::translate(context, source, note, count);
        return text.contains(placeholder) ? rightToLeftMark + text.replace(placeholder, "\u2068\\1\u2069")
                                          : text;
    }
};

QLocale localeFor(const QString& code)
{
    // The system's own region keeps its number and date forms when it speaks this language.
    const QLocale locale =
        shippedLanguage(QLocale::system().name()) == code ? QLocale::system() : QLocale(code);
    // Counts use the digits of the number keys and the notation, as this Arabic region does.
    return code == "ar" && locale.zeroDigit() != "0" ? QLocale(QLocale::Arabic, QLocale::UnitedArabEmirates)
                                                     : locale;
}

void install(QTranslator* translator, const QString& catalogue, const QString& folder)
{
    if (translator->load(catalogue, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

const QList<Language>& languages()
{
    static const QList<Language> all{
        {"en", "English"},
        {"id", "Bahasa Indonesia"},
        {"ms", "Bahasa Melayu"},
        {"de", "Deutsch"},
        {"es", "Español"},
        {"fil", "Filipino"},
        {"fr", "Français"},
        {"sw", "Kiswahili"},
        {"pt_BR", "Português (Brasil)"},
        {"vi", "Tiếng Việt"},
        {"tr", "Türkçe"},
        {"yo", "Yorùbá"},
        {"kk", "Қазақша"},
        {"ru", "Русский"},
        {"ar", "العربية"},
        {"hi", "हिन्दी"},
        {"ta", "தமிழ்"},
        {"zh_CN", "简体中文"},
    };
    return all;
}

QString shippedLanguage(const QString& code)
{
    const auto baseOf = [](QString full) {
        const QString base = full.replace('-', '_').section('_', 0, 0).toLower();
        return base == "tl" ? "fil" : base; // systems also call it Tagalog
    };
    for (const Language& language : languages()) {
        if (baseOf(language.code) == baseOf(code)) {
            return language.code;
        }
    }
    return {};
}

void useLanguage(const QString& code)
{
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    QLocale::setDefault(localeFor(chosen));
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const char* module : {"qt_", "qtdeclarative_"}) {
        install(new QTranslator(application), module + chosen,
                QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    install(isRightToLeft() ? new RightToLeftTranslator(application) : new CatalogueTranslator(application),
            "sowstone_" + chosen, ":/i18n");
    emit LanguageWatcher::instance() -> changed();
}

QList<QStringList> inEveryLanguage(const char* context, const QList<const char*>& texts)
{
    QList<QStringList> all(texts.size());
    for (const Language& language : languages()) {
        QTranslator translator;
        std::ignore = translator.load("sowstone_" + language.code, ":/i18n");
        for (qsizetype index = 0; index < texts.size(); ++index) {
            const QString translated = translator.translate(context, texts[index]);
            all[index] << (translated.isEmpty() ? texts[index] : translated);
        }
    }
    return all;
}

Rewording::Rewording(QStringList words, QStringList replacements)
    : m_words(std::move(words)), m_replacements(std::move(replacements)),
      m_outer(std::exchange(rewordingInForce, this))
{
}

Rewording::~Rewording()
{
    rewordingInForce = m_outer;
}

QString Rewording::applied(QString text) const
{
    for (qsizetype index = 0; index < std::min(m_words.size(), m_replacements.size()); ++index) {
        const QString& word = m_words[index];
        const QString& replacement = m_replacements[index];
        qsizetype at = word == replacement ? -1 : text.indexOf(word, 0, Qt::CaseInsensitive);
        for (; at >= 0; at = text.indexOf(word, at + 1, Qt::CaseInsensitive)) {
            const qsizetype end = at + word.size();
            if ((at == 0 || !text[at - 1].isLetter()) && (end == text.size() || !text[end].isLetter())) {
                text.replace(at, word.size(),
                             text[at].isUpper() ? replacement.left(1).toUpper() + replacement.mid(1)
                                                : replacement);
            }
        }
    }
    return text;
}

bool isRightToLeft()
{
    return QLocale().textDirection() == Qt::RightToLeft;
}

QString joinSentences(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences) {
        // Chinese stops are a full character wide, and take no space after them.
        const bool spaced =
            !text.isEmpty() && !sentence.isEmpty() && !QStringView(u"。！？").contains(text.back());
        text += spaced ? ' ' + sentence : sentence;
    }
    return text;
}

LanguageWatcher* LanguageWatcher::instance()
{
    static LanguageWatcher watcher;
    return &watcher;
}

} // namespace sowstone
