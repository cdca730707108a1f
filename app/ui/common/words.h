#pragma once

#include "app/support/language.h"
#include "app/text/player_words.h"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// Puts values into the views' translated sentences.
class Words : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// `sentence` with %1 to %9 replaced by `values`. Unlike a chain of `arg`, it never looks for a marker
    /// in a value, so a player may be named "%2".
    [[nodiscard]] Q_INVOKABLE static QString fill(const QString& sentence, const QStringList& values);
    /// `sentence` with the word for the pieces of the game of `rules`.
    [[nodiscard]] Q_INVOKABLE static QString forPieces(const QString& rules, const QString& sentence);
    /// As `joinSentences`.
    [[nodiscard]] Q_INVOKABLE static QString join(const QStringList& sentences)
    {
        return joinSentences(sentences);
    }
    /// Those that are not empty, with dots between them.
    [[nodiscard]] Q_INVOKABLE static QString dotted(QStringList parts)
    {
        parts.removeAll(QString());
        return parts.join(" · ");
    }
    /// As `PlayerWords::clock`.
    [[nodiscard]] Q_INVOKABLE static QString clock(const QString& control)
    {
        return PlayerWords::clock(control);
    }
};

} // namespace sowstone
