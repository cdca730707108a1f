#pragma once

#include "app/painting/table/tabletop.h"
#include "app/support/background_task.h"
#include "app/ui/board/image_item.h"

#include <QPointer>
#include <QTimer>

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

/// Shows a setting. It is painted on another thread, once for a size, and until then what is behind shows.
class Tabletop : public sowstone::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    /// Nothing is shown without one.
    Q_PROPERTY(sowstone::TableSetting* setting READ setting WRITE setSetting NOTIFY settingChanged)
    /// The size of its pattern, 1 in a window of the usual size.
    Q_PROPERTY(qreal grain MEMBER m_grain NOTIFY grainChanged)
    Q_PROPERTY(bool painted READ isPainted NOTIFY paintedChanged)

public:
    explicit Tabletop(QQuickItem* parent = nullptr);

    [[nodiscard]] TableSetting* setting() const { return m_setting; }
    void setSetting(TableSetting* setting);
    [[nodiscard]] bool isPainted() const { return !m_picture.isNull(); }

signals:
    void settingChanged();
    void grainChanged();
    void paintedChanged();

private:
    [[nodiscard]] QImage picture() override { return m_picture; }
    void paintAnew();
    void startPainting();
    void take(const QImage& picture);

    QPointer<TableSetting> m_setting;
    qreal m_grain = 1;
    QImage m_picture;
    QTimer m_resized;
    BackgroundTask m_task;
};

} // namespace sowstone
