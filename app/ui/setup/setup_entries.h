#pragma once

// The rows of the lists that set up a game.

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A game on offer.
struct GameEntry {
    Q_GADGET
    QML_VALUE_TYPE(gameEntry)
    Q_PROPERTY(QString rules MEMBER rules)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString origin MEMBER origin)
    Q_PROPERTY(QString difference MEMBER difference)
    /// How hard it is to learn.
    Q_PROPERTY(QString ease MEMBER ease)
    Q_PROPERTY(bool chosen MEMBER chosen)

public:
    QString rules{};
    QString name{};
    QString origin{};
    QString difference{};
    QString ease{};
    bool chosen = false;

    friend bool operator==(const GameEntry&, const GameEntry&) = default;
};

/// A house rule.
struct OptionEntry {
    Q_GADGET
    QML_VALUE_TYPE(optionEntry)
    Q_PROPERTY(QString option MEMBER option)
    Q_PROPERTY(QString name MEMBER name)
    /// In words.
    Q_PROPERTY(QStringList values MEMBER values)
    /// An index of `values`.
    Q_PROPERTY(int current MEMBER current)
    Q_PROPERTY(bool numeric MEMBER numeric)

public:
    QString option{};
    QString name{};
    QStringList values{};
    int current = 0;
    bool numeric = false;

    friend bool operator==(const OptionEntry&, const OptionEntry&) = default;
};

/// One of the computer's levels.
struct LevelEntry {
    Q_GADGET
    QML_VALUE_TYPE(levelEntry)
    Q_PROPERTY(int level MEMBER level)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString line MEMBER line)
    Q_PROPERTY(int rating MEMBER rating)

public:
    int level = 0;
    QString name{};
    QString line{};
    int rating = 0;

    friend bool operator==(const LevelEntry&, const LevelEntry&) = default;
};

} // namespace sowstone
