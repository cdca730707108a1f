#pragma once

#include <QList>
#include <QObject>
#include <QStringList>

namespace sowstone {

struct Language {
    QString code;
    QString ownName;
};

/// The languages that ship, English first.
[[nodiscard]] const QList<Language>& languages();

/// The shipped language for a code such as `es` or `es_MX`; empty if there is none.
[[nodiscard]] QString shippedLanguage(const QString& code);

/// Translates from now on into the language `code`, or into the system's when it is empty.
void useLanguage(const QString& code);

/// Each of some texts of one context, in every language that ships.
[[nodiscard]] QList<QStringList> inEveryLanguage(const char* context, const QList<const char*>& texts);

/// Puts some words in place of others. While one lives, it does so in all that its thread translates, which is
/// before any player's name is filled in.
class Rewording {
public:
    /// Each of `words` gives way to the one at its place in `replacements`.
    Rewording(QStringList words, QStringList replacements);
    ~Rewording();
    Q_DISABLE_COPY_MOVE(Rewording)

    /// For a text that was translated earlier, and holds nothing that a player typed.
    [[nodiscard]] QString applied(QString text) const;

private:
    QStringList m_words;
    QStringList m_replacements;
    const Rewording* m_outer;
};

[[nodiscard]] bool isRightToLeft();

/// Whole sentences as one text, spaced as their language does it. Empty ones are left out.
[[nodiscard]] QString joinSentences(const QStringList& sentences);

/// QML re-reads text that C++ has translated only when told to, so whatever offers such text listens here.
class LanguageWatcher : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] static LanguageWatcher* instance();

signals:
    void changed();
};

} // namespace sowstone
