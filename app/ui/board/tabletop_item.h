#pragma once

#include "app/support/background_task.h"
#include "app/ui/board/image_item.h"
#include "app/ui/board/table_setting.h"

#include <QPointer>
#include <QTimer>

namespace sowstone {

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
