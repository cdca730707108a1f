#pragma once

#include <QCoreApplication>
#include <tl/expected.hpp>

namespace sowstone {

/// A small file of text, as people save it.
struct TextFile {
    QString name; ///< its path, for messages
    QString text;
    QByteArray encoding{}; ///< empty for Unicode

    /// One that is not Unicode is read in `encoding`, or without one in a guess. The error is a sentence.
    [[nodiscard]] static tl::expected<TextFile, QString> read(const QString& path, qsizetype mostBytes,
                                                              const QByteArray& encoding = {});

    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

} // namespace sowstone
