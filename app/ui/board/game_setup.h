#pragma once

#include "app/storage/stored_game.h"

#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// What a new game is to be, as text from a form or the command line.
class GameSetup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString rules MEMBER rules NOTIFY changed)
    /// Empty for the usual start, where `southFirst` counts.
    Q_PROPERTY(QString position MEMBER position NOTIFY changed)
    Q_PROPERTY(bool southFirst MEMBER southFirst NOTIFY changed)
    /// In the form that `Player::parse` reads; or, for an outside engine, its name.
    Q_PROPERTY(QString south MEMBER south NOTIFY changed)
    Q_PROPERTY(QString north MEMBER north NOTIFY changed)
    /// The command of an outside engine in that seat; otherwise empty.
    Q_PROPERTY(QString southEngine MEMBER southEngine NOTIFY changed)
    Q_PROPERTY(QString northEngine MEMBER northEngine NOTIFY changed)
    /// Such as `5+3`; empty for none.
    Q_PROPERTY(QString clock MEMBER clock NOTIFY changed)

public:
    using QObject::QObject;

    /// The error is a sentence.
    [[nodiscard]] tl::expected<StoredGame, QString> read() const;

    QString rules;
    QString position;
    bool southFirst = true;
    QString south;
    QString north;
    QString southEngine;
    QString northEngine;
    QString clock;

signals:
    void changed();
};

} // namespace sowstone
