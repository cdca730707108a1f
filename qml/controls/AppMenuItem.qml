import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sowstone

T.MenuItem {
    id: root

    property string keys
    property bool offered: true

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: offered ? Theme.px(38) : 0
    enabled: offered
    visible: offered
    horizontalPadding: Theme.px(12)
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4

    Accessible.name: text
    Accessible.onPressAction: root.triggered()

    contentItem: RowLayout {
        spacing: Theme.gap

        AppText {
            text: root.text
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        AppText {
            text: root.keys
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            Accessible.ignored: true
        }
    }
    background: Rectangle {
        radius: Theme.px(8)
        color: root.highlighted ? Theme.hovered : "transparent"
    }
}
