#pragma once

#include "app/painting/table/tabletop.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// The setting of a game: the cloth, mat or floor that its board lies on, and the colours that go with it.
class TableSetting : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY rulesChanged)
    /// Whether it is for the light theme.
    Q_PROPERTY(bool light MEMBER m_light NOTIFY changed)
    Q_PROPERTY(QColor cloth READ cloth NOTIFY changed)
    Q_PROPERTY(QColor accent READ accent NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] QString rules() const { return m_rules; }
    void setRules(const QString& rules);
    [[nodiscard]] Look::Board board() const { return m_board; }
    [[nodiscard]] bool isLight() const { return m_light; }
    [[nodiscard]] QColor cloth() const { return TableColours::of(m_board, m_light).cloth; }
    [[nodiscard]] QColor accent() const { return TableColours::of(m_board, m_light).accent; }

signals:
    void rulesChanged();
    void changed();

private:
    QString m_rules;
    Look::Board m_board = Look::Board::Plank;
    bool m_light = false;
};

} // namespace sowstone
