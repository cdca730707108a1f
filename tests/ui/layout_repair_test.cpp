#include "app/qtcompat/layout_repair.h"
#include "tests/support/suite.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QTest>

using namespace sowstone;

class LayoutRepairTest : public QObject {
    Q_OBJECT

private slots:
    // The window is never shown, so no frame comes between the change and the resize.
    void aResizeFindsNoDeletedItemInALayout()
    {
        QQmlEngine engine;
        QQmlComponent component(&engine);
        component.setData(
            "import QtQuick; import QtQuick.Layouts; "
            "Window { id: root; property var cells: [1, 2, 3, 4]; property Item first: grid.children[0]; "
            "  RowLayout { id: grid; anchors.fill: parent; spacing: 0; "
            "    Repeater { model: root.cells; Item { implicitWidth: 1; Layout.fillWidth: true } } } }",
            {});
        const std::unique_ptr<QQuickWindow> window(qobject_cast<QQuickWindow*>(component.create()));
        QVERIFY2(window, qPrintable(component.errorString()));
        LayoutRepair repair;
        repair.watch(window.get());

        window->setProperty("cells", QVariantList{1, 2});
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QResizeEvent resize({600, 100}, {});
        QCoreApplication::sendEvent(window.get(), &resize);
        QCOMPARE(window->property("first").value<QQuickItem*>()->width(), 300);
    }
};

SOWSTONE_SUITE(layout_repair, LayoutRepairTest)
#include "layout_repair_test.moc"
