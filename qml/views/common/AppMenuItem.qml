import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sowstone

T.MenuItem {
    id: root

    // With one, the rest follows from it.
    property Command command
    property string keys: command?.keys[0] ?? ""
    property bool offered: command === null || command.handler !== null
    property url picture
    property bool opensGroup: false

    text: command?.text ?? ""
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: offered ? Math.max(Theme.px(24) + Theme.space(10), implicitContentHeight) : 0
    enabled: offered
    visible: offered
    horizontalPadding: Theme.space(12)
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4

    onTriggered: command?.triggered()
    Accessible.name: text
    Accessible.onPressAction: if (enabled) root.triggered()
    Keys.onTabPressed: (menu as AppMenu).step(1)
    Keys.onBacktabPressed: (menu as AppMenu).step(-1)

    contentItem: RowLayout {
        spacing: Theme.gap

        Image {
            visible: String(source) !== ""
            source: root.picture
            sourceSize { width: Theme.px(28); height: Theme.px(28) }
        }

        Paragraph {
            text: root.text
            font.bold: root.checked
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
        id: face

        radius: Theme.space(8)
        color: root.highlighted ? Theme.hovered : "transparent"

        Rectangle {
            anchors { left: parent.left; right: parent.right; leftMargin: face.radius; rightMargin: face.radius }
            visible: root.opensGroup
            height: 1
            color: Theme.line
        }
        FocusRing {
            holder: root
            outset: 0
        }
    }
}
