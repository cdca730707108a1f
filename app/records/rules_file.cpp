#include "app/records/rules_file.h"

#include "app/records/text_decoding.h"
#include "app/support/atomic_file.h"
#include "app/text/error_words.h"
#include "engine/rules/editing.h"

#include <QDir>
#include <QFile>

namespace sowstone {

bool RulesFile::isNamedSo(const QString& path)
{
    return path.endsWith(".toml", Qt::CaseInsensitive) || path.endsWith(suffix, Qt::CaseInsensitive);
}

tl::expected<void, QString> RulesFile::write(const QString& path, const Rules& rules)
{
    return writeAtomically(path, QByteArray::fromStdString(toRulesFile(rules)));
}

tl::expected<Rules, QString> RulesFile::read(const QString& path)
{
    const QString name = QDir::toNativeSeparators(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(tr("Could not read %1: %2").arg(name, file.errorString()));
    }
    // UTF-32 takes four bytes a letter, and a text that is cut beyond that is too long in any encoding.
    const QByteArray bytes = file.read(4 * (maxRulesFileBytes + 2));
    const auto text = unicodeText(bytes);
    if (!text && std::cmp_less_equal(bytes.size(), maxRulesFileBytes)) {
        return tl::unexpected(tr("%1 is not in UTF-8. Save it again with that encoding.").arg(name));
    }
    return readRulesFile(text.value_or(bytes).toStdString()).map_error([&name](const RulesError& error) {
        //: %1 is a file, and %3 a sentence
        return error.line > 0
                   ? tr("%1, line %2: %3").arg(name, QString::number(error.line), ErrorWords::describe(error))
                   : name + ": " + ErrorWords::describe(error);
    });
}

tl::expected<Rules, QString> RulesFile::readArgument(const QString& text)
{
    if (isNamedSo(text)) {
        return read(text);
    }
    const auto named = readRules(text);
    return !named && QFileInfo(text).isFile() ? read(text) : named;
}

} // namespace sowstone
