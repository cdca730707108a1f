import QtQuick
import QtQuick.Layouts
import Sowstone

// The one place where a board speaks: a large sentence, and a quieter one beneath. Its height never follows its words,
// so that the board stays put; what is too long shrinks a little, and then scrolls. Children are its buttons.
Item {
    id: root

    // Who speaks, as for `Avatar`. With somebody, the words lie on a card.
    property string character
    property string heading
    property string text
    property string aside
    property color tone: Theme.text
    property color headingTone: Theme.text
    // A card that can be closed grows upwards to show more of its words, by no more than `headroom`.
    property bool grows: false
    property real headroom: 0
    readonly property real rise: -frame.y
    default property alias buttons: buttonRow.data
    readonly property bool carded: character !== ""
    readonly property bool tight: width < Theme.px(520)

    implicitHeight: Theme.px(58) + Theme.space(32)

    Item {
        id: frame

        readonly property real excess: root.grows ? Math.max(0, column.implicitHeight + Theme.space(2) - root.height) : 0

        y: -Math.min(excess, root.headroom)
        width: root.width
        height: root.height - y

        Panel {
            objectName: "card"
            anchors.fill: parent
            visible: root.carded
            radius: Theme.space(18)

            // A click on it is not meant for a pit beneath.
            MouseArea {
                anchors.fill: parent
                hoverEnabled: true
            }
        }
        RowLayout {
            anchors { fill: parent; leftMargin: root.carded ? Theme.gap : 0; rightMargin: root.carded ? Theme.smallGap : 0 }
            spacing: Theme.smallGap

            Avatar {
                visible: root.carded
                character: root.character
                size: Theme.space(root.tight ? 40 : 60)
                Layout.rightMargin: root.tight ? 0 : Theme.space(6)
            }
            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true

                ScrollColumn {
                    id: column

                    anchors { fill: parent; topMargin: 1; bottomMargin: 1 }
                    sideMargin: 0
                    inset: Theme.space(headingLine.visible ? 7 : 4)
                    spacing: 0
                    activeFocusOnTab: interactive || activeFocus
                    Accessible.role: Accessible.Grouping

                    GridLayout {
                        id: lines

                        // The quieter sentence saves a line where it fits beside the heading.
                        readonly property bool shared: headingLine.visible
                            && headingLine.implicitWidth + asideLine.implicitWidth + 2 * Theme.margin < column.width

                        rowSpacing: 0
                        columnSpacing: 0
                        Layout.rightMargin: root.grows ? Theme.gap : 0 // for the scroll bar

                        Paragraph {
                            id: headingLine

                            visible: text !== ""
                            text: root.heading
                            color: root.headingTone
                            font.bold: true
                            Layout.row: 0
                            Layout.column: 0
                        }
                        FittedText {
                            objectName: "prompt"
                            room: Math.max(minimumPixelSize, root.height - 2 - 2 * column.inset - (headingLine.visible ? headingLine.height : 0)
                                - (asideLine.visible && !lines.shared ? asideLine.height : 0))
                            text: root.text
                            color: root.tone
                            font.pixelSize: Theme.px(headingLine.visible ? 18 : 24)
                            minimumPixelSize: root.grows ? Math.max(Theme.space(15), Theme.px(12)) : Theme.px(14)
                            Layout.row: 1
                            Layout.column: 0
                            Layout.columnSpan: 2
                            Layout.fillWidth: true
                            Layout.preferredHeight: neededHeight
                            onTextChanged: column.contentY = 0
                        }
                        Paragraph {
                            id: asideLine

                            objectName: "narration"
                            visible: text !== "" && !(root.tight && Theme.textScale > 1)
                            text: root.aside
                            color: Theme.mutedText
                            font.pixelSize: Theme.px(14)
                            bottomPadding: lines.shared ? 0 : Theme.space(6)
                            Layout.row: lines.shared ? 0 : 2
                            Layout.column: lines.shared ? 1 : 0
                            Layout.fillWidth: !lines.shared
                        }
                    }
                }
            }
            RowLayout {
                id: buttonRow

                spacing: Theme.space(4)
                Layout.fillWidth: false
            }
        }
    }
}
