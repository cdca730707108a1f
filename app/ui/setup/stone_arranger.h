#pragma once

#include "app/ui/board/board_model.h"

namespace sowstone {

/// A start that the players lay out for themselves. Stones are lifted and dropped as in play, so each side
/// always has its own.
class StoneArranger : public sowstone::BoardModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY edited)
    /// The position. It is fit to play from once the hand is empty.
    Q_PROPERTY(QString text READ text NOTIFY edited)
    Q_PROPERTY(int inHand READ inHand NOTIFY edited)
    Q_PROPERTY(bool ready READ isReady NOTIFY edited)
    Q_PROPERTY(QString prompt READ prompt NOTIFY edited)
    Q_PROPERTY(bool promptIsWarning READ promptIsWarning NOTIFY edited)
    /// The names of the layouts on offer, and the index of the one that each side has, or -1.
    Q_PROPERTY(QList<QString> layouts READ layouts NOTIFY edited)
    Q_PROPERTY(int southLayout READ southLayout NOTIFY edited)
    Q_PROPERTY(int northLayout READ northLayout NOTIFY edited)

public:
    explicit StoneArranger(QObject* parent = nullptr);

    [[nodiscard]] QString rules() const;
    void setRules(const QString& rules);
    [[nodiscard]] QString text() const;
    [[nodiscard]] int inHand() const { return m_inHand; }
    [[nodiscard]] bool isReady() const;
    [[nodiscard]] QString prompt() const;
    [[nodiscard]] bool promptIsWarning() const { return m_refused || (m_inHand == 0 && !isReady()); }
    [[nodiscard]] QStringList layouts() const;
    [[nodiscard]] int southLayout() const { return layoutOf(Side::South); }
    [[nodiscard]] int northLayout() const { return layoutOf(Side::North); }

    /// Lifts the pit's stones, or drops one of those in hand there.
    Q_INVOKABLE void touch(int cell);
    Q_INVOKABLE void layOut(bool south, int layout);

signals:
    void edited();

private:
    [[nodiscard]] int layoutOf(Side side) const;
    void adopt(const Position& position);

    Rules m_rules;
    int m_inHand = 0;
    Side m_holder = Side::South;
    bool m_refused = false;
};

} // namespace sowstone
