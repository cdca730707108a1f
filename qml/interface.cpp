#include "qml/interface.h"

#include <QCoreApplication>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>

Q_IMPORT_QML_PLUGIN(SowstonePlugin)
Q_IMPORT_QML_PLUGIN(Sowstone_AppPlugin)

namespace {

/// The JIT of Qt 6.4 can leave a bare 0 or 1 where the garbage collector expects a pointer, and with that
/// of 6.8 the test views_contrast crashes, so no version is trusted yet. The bindings are light enough to
/// interpret. The choice is read when the first engine is made.
void turnOffJit()
{
    qputenv("QV4_FORCE_INTERPRETER", "1");
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(turnOffJit)

namespace sowstone {

void prepareInterface(QQmlEngine& engine)
{
    // Our controls draw themselves; only Qt's fallback file dialog has a style, and this one follows the
    // palette.
    if (static bool styled = false; !std::exchange(styled, true)) {
        QQuickStyle::setStyle("Fusion");
    }
    engine.addImportPath("qrc:/qt/qml");
}

} // namespace sowstone
