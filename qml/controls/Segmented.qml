pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A few choices side by side. Its owner sets `current` and answers `picked`.
Rectangle {
    id: root

    property list<string> choices
    property int current: 0
    property string label

    signal picked(index: int)

    implicitWidth: row.implicitWidth + 2 * row.anchors.margins
    implicitHeight: Theme.controlHeight
    radius: height / 2
    color: Theme.sunken

    Accessible.role: Accessible.Grouping
    Accessible.name: label

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: Theme.px(3)
        spacing: 0

        Repeater {
            model: root.choices.length

            Pressable {
                id: segment

                required property int index
                readonly property bool chosen: index === root.current

                text: root.choices[index] ?? ""
                horizontalPadding: Theme.px(12)
                Layout.fillWidth: true
                Layout.fillHeight: true
                Accessible.role: Accessible.RadioButton
                Accessible.checked: chosen
                onClicked: root.picked(index)

                contentItem: AppText {
                    text: segment.text
                    color: segment.chosen ? Theme.accent : segment.hovered ? Theme.text : Theme.mutedText
                    font.pixelSize: Theme.px(15)
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
                background: Rectangle {
                    id: face

                    radius: height / 2
                    color: segment.chosen ? Theme.raised : "transparent"
                    border.color: segment.chosen ? Theme.line : "transparent"

                    FocusRing {
                        around: face
                        visible: segment.visualFocus
                    }
                }
            }
        }
    }
}
