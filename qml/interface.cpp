#include "qml/interface.h"

#include "app/qtcompat/qml_jit.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>

Q_IMPORT_QML_PLUGIN(SowstonePlugin)
Q_IMPORT_QML_PLUGIN(Sowstone_AppPlugin)

namespace sowstone {

Q_COREAPP_STARTUP_FUNCTION(turnOffQmlJit)

void prepareInterface(QQmlEngine& engine)
{
    // Our controls draw themselves; only Qt's fallback file dialog has a style, and this one follows the
    // palette.
    if (static bool styled = false; !std::exchange(styled, true)) {
        QQuickStyle::setStyle("Fusion");
#ifdef Q_OS_WIN
        // Elsewhere the typeface of titles is a package of the system.
        for (const QFileInfo& font :
             QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(font.filePath());
        }
#endif
    }
    engine.addImportPath("qrc:/qt/qml");
}

} // namespace sowstone
