import QtQuick
import QtQuick.Layouts
import Sowstone

Rectangle {
    id: root

    required property bool south
    property string name
    property string detail
    // The reading of its clock, if it has one.
    property string time
    property bool hurried: false
    property bool active: false
    // The detail goes beneath the name.
    property bool stacked: false
    readonly property color tint: south ? Theme.southInk : Theme.northInk
    readonly property int sidePadding: Theme.space(22)
    readonly property int clockRoom: time === "" ? 0 : dial.width + dial.anchors.rightMargin - Theme.space(10)

    implicitWidth: Math.max(Theme.space(210), words.implicitWidth + clockRoom + 2 * sidePadding)
    implicitHeight: stacked ? Math.max(words.implicitHeight, Theme.px(50)) + Theme.smallGap : Theme.px(30) + Theme.space(16)
    radius: Math.min(height / 2, Theme.px(23))
    color: active ? tint : Theme.raised
    border.color: tint
    border.width: Theme.space(2)

    Accessible.role: Accessible.StaticText
    Accessible.name: name + " " + detail + (time === "" ? "" : " " + time)

    Rectangle {
        id: dial

        objectName: "clock"
        anchors { right: parent.right; rightMargin: Theme.space(6); verticalCenter: parent.verticalCenter }
        visible: root.time !== ""
        // By the number of its figures, so that the plate does not twitch with each second.
        width: Math.ceil(0.58 * reading.font.pixelSize * Math.max(5, root.time.length)) + Theme.space(12)
        height: Theme.px(30) + Theme.space(4)
        radius: height / 2
        color: Theme.sunken
        border.color: root.hurried ? Theme.warning : Theme.edge
        border.width: root.hurried ? Theme.space(2) : Theme.outline

        AppText {
            id: reading

            anchors.centerIn: parent
            text: root.time
            color: root.hurried ? Theme.warning : Theme.text
            font.pixelSize: Theme.largeFont
            font.bold: true
            Accessible.ignored: true
        }
    }

    GridLayout {
        id: words

        anchors.centerIn: parent
        anchors.horizontalCenterOffset: -root.clockRoom / 2
        width: Math.min(implicitWidth, root.width - 2 * root.sidePadding - root.clockRoom)
        columns: root.stacked ? 1 : 2
        columnSpacing: Theme.px(10)
        rowSpacing: 0

        AppText {
            text: root.name
            color: root.active ? Theme.textOnAccent : Theme.text
            font.pixelSize: Theme.largeFont
            font.bold: true
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.smallFont
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            Layout.maximumWidth: Theme.px(220)
            Accessible.ignored: true
        }
        AppText {
            visible: text !== ""
            text: root.detail
            color: root.active ? Theme.textOnAccent : Theme.mutedText
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(9)
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
            Accessible.ignored: true
        }
    }
}
