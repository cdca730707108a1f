import QtQuick
import QtQuick.Layouts
import Sowstone

Rectangle {
    id: root

    property string name
    property string detail
    property bool active: false
    readonly property color ink: active ? Theme.textOnAccent : Theme.text

    implicitWidth: Math.max(Theme.px(210), row.implicitWidth + 2 * Theme.px(22))
    implicitHeight: Theme.px(46)
    radius: height / 2
    color: active ? Theme.accent : Theme.raised

    Accessible.role: Accessible.StaticText
    Accessible.name: name + " " + detail

    RowLayout {
        id: row

        anchors.centerIn: parent
        width: Math.min(implicitWidth, root.width - 2 * Theme.px(22))
        spacing: Theme.px(10)

        AppText {
            text: root.name
            color: root.ink
            font.pixelSize: Theme.largeFont
            font.bold: true
            Layout.fillWidth: true
            Layout.maximumWidth: Theme.px(220)
            Accessible.ignored: true
        }
        AppText {
            visible: text !== ""
            text: root.detail
            color: root.active ? Theme.textOnAccent : Theme.mutedText
            Accessible.ignored: true
        }
    }
}
