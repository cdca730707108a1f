pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A player's face, name and clock. It lights up on their turn.
Rectangle {
    id: root

    required property bool south
    property string name
    // As for `Avatar`.
    property string character
    property string detail
    // The figure of `detail` that the board does not show, if it has one.
    property string tally
    // The reading of its clock, if it has one.
    property string time
    property bool hurried: false
    property bool active: false
    // Only the face, the clock and the `tally`.
    property bool compact: false
    readonly property int rim: Theme.space(compact ? 7 : 3)

    implicitWidth: Math.max(compact ? 0 : Theme.space(220), row.implicitWidth + 2 * rim)
    implicitHeight: Theme.plateHeight
    radius: height / 2
    color: active ? Theme.accent : Theme.panel
    border.color: Theme.edge
    border.width: active ? 0 : Theme.outline

    Accessible.role: Accessible.StaticText
    Accessible.name: name + " " + detail + (time === "" ? "" : " " + time)

    component Line: AppText {
        color: root.active ? Theme.textOnAccent : Theme.text
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.space(10)
        Layout.fillWidth: true
        Layout.maximumWidth: Theme.px(240)
        Accessible.ignored: true
    }

    RowLayout {
        id: row

        anchors { fill: parent; margins: root.rim }
        spacing: Theme.space(10)

        Avatar {
            player: root.name
            character: root.character
            size: Theme.plateHeight - 2 * root.rim
        }
        ColumnLayout {
            visible: !root.compact
            spacing: 0
            Layout.fillHeight: false
            Layout.rightMargin: dial.visible ? 0 : Theme.space(18)

            Line {
                text: root.name
                font.pixelSize: Theme.space(17 * Math.sqrt(Theme.textScale))
                font.bold: true
            }
            Line {
                visible: text !== ""
                text: root.detail
                color: root.active ? Theme.textOnAccent : Theme.mutedText
                font.pixelSize: Theme.space(13 * Math.sqrt(Theme.textScale))
            }
        }
        Line {
            objectName: "tally"
            visible: root.compact && text !== ""
            text: root.tally
            font.pixelSize: Theme.bodyFont
            font.bold: true
            Layout.rightMargin: Theme.smallGap
        }
        Item {
            visible: !root.compact
            Layout.fillWidth: true
            Layout.leftMargin: -row.spacing
        }
        Rectangle {
            id: dial

            objectName: "clock"
            visible: root.time !== ""
            // By the number of its figures, so that the plate does not twitch with each second.
            implicitWidth: Math.ceil(0.58 * reading.font.pixelSize * Math.max(5, root.time.length)) + Theme.space(12)
            implicitHeight: Theme.px(30) + Theme.space(4)
            radius: height / 2
            color: Theme.sunken
            border.color: root.hurried ? Theme.warning : Theme.edge
            border.width: root.hurried ? Theme.space(2) : Theme.outline
            Layout.rightMargin: Theme.smallGap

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
    }
}
