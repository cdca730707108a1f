#pragma once

#include "app/library/game_search.h"

#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// A search of the library as the player has typed it.
class GameCriteria : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString words MEMBER m_words NOTIFY changed)
    /// Its name; empty for all games. It is where the search is made, so it is no filter, and `clear` leaves
    /// it.
    Q_PROPERTY(QString collection MEMBER m_collection NOTIFY changed)
    Q_PROPERTY(QString player MEMBER m_player NOTIFY changed)
    /// As for `sideAt`. It counts only with a player.
    Q_PROPERTY(int side MEMBER m_side NOTIFY changed)
    /// Empty for all.
    Q_PROPERTY(QString rules MEMBER m_rules NOTIFY changed)
    Q_PROPERTY(QString event MEMBER m_event NOTIFY changed)
    Q_PROPERTY(QString from MEMBER m_from NOTIFY changed)
    Q_PROPERTY(QString until MEMBER m_until NOTIFY changed)
    Q_PROPERTY(QString position MEMBER m_position NOTIFY changed)
    /// These two are indices of `GameQuery`'s enums.
    Q_PROPERTY(int result MEMBER m_result NOTIFY changed)
    Q_PROPERTY(int order MEMBER m_order NOTIFY changed)
    Q_PROPERTY(bool reversed MEMBER m_reversed NOTIFY changed)
    /// Only the games that can be resumed, whatever `result` is.
    Q_PROPERTY(bool unfinishedOnly MEMBER m_unfinishedOnly NOTIFY changed)
    /// How many conditions there are besides the words.
    Q_PROPERTY(int filters READ filters NOTIFY changed)

public:
    using QObject::QObject;

    /// Of the choices of either side, South and North.
    [[nodiscard]] static std::optional<Side> sideAt(int index)
    {
        return index == 0 ? std::nullopt : std::optional(index == 1 ? Side::South : Side::North);
    }

    Q_INVOKABLE void clear();
    [[nodiscard]] int filters() const;
    /// The error is a sentence.
    [[nodiscard]] tl::expected<GameQuery, QString> query() const;
    /// As typed. It is not in the query, since only the library knows which rules it may be of.
    [[nodiscard]] QString position() const { return m_position.trimmed(); }

signals:
    void changed();

private:
    QString m_words;
    QString m_collection;
    QString m_player;
    QString m_rules;
    QString m_event;
    QString m_from;
    QString m_until;
    QString m_position;
    int m_side = 0;
    int m_result = 0;
    int m_order = 0;
    bool m_reversed = false;
    bool m_unfinishedOnly = false;
};

} // namespace sowstone
