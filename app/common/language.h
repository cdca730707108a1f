#pragma once

#include <QList>
#include <QString>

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

} // namespace sowstone
