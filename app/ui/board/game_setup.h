#pragma once

#include "app/model/stored_game.h"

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
    Q_PROPERTY(bool randomStart MEMBER randomStart NOTIFY changed)
    Q_PROPERTY(Kind kind MEMBER kind NOTIFY changed)
    /// South's, in stones; below zero, North's.
    Q_PROPERTY(int headStart MEMBER headStart NOTIFY changed)
    /// What the rules allow. The two above are heeded only as far as these go.
    Q_PROPERTY(bool offersRandomStart READ offersRandomStart NOTIFY changed)
    Q_PROPERTY(int largestHeadStart READ largestHeadStart NOTIFY changed)
    Q_PROPERTY(bool offersArranging READ offersArranging NOTIFY changed)
    Q_PROPERTY(bool offersOpener READ offersOpener NOTIFY changed)
    /// In the form that `Player::parse` reads; or, for an outside engine, its name.
    Q_PROPERTY(QString south MEMBER south NOTIFY changed)
    Q_PROPERTY(QString north MEMBER north NOTIFY changed)
    /// The command of an outside engine in that seat; otherwise empty.
    Q_PROPERTY(QString southEngine MEMBER southEngine NOTIFY changed)
    Q_PROPERTY(QString northEngine MEMBER northEngine NOTIFY changed)
    /// Such as `5+3`; empty for none.
    Q_PROPERTY(QString clock MEMBER clock NOTIFY changed)

public:
    /// Those of `GameKind` that a form can ask for.
    enum Kind { Standard, Coached, Family };
    Q_ENUM(Kind)

    using QObject::QObject;

    /// The error is a sentence.
    [[nodiscard]] tl::expected<StoredGame, QString> read() const;

    [[nodiscard]] bool offersRandomStart() const;
    [[nodiscard]] int largestHeadStart() const;
    [[nodiscard]] bool offersArranging() const { return chosenRules().mechanisms().starts.arranged; }
    [[nodiscard]] bool offersOpener() const
    {
        return !chosenRules().traits().southAlwaysOpens && !chosenRules().opening().together;
    }

    QString rules;
    QString position;
    bool southFirst = true;
    bool randomStart = false;
    Kind kind = Standard;
    int headStart = 0;
    QString south;
    QString north;
    QString southEngine;
    QString northEngine;
    QString clock;

signals:
    void changed();

private:
    [[nodiscard]] Rules chosenRules() const;
};

} // namespace sowstone
