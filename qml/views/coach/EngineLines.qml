pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The best few ways to go on. Choosing one plays it.
Panel {
    id: root

    required property Analysis analysis
    readonly property int rowHeight: Theme.px(28)

    implicitHeight: 3 * rowHeight + 2 * lines.y
    // Moves run from the left, as their notation does.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Best lines")

    Column {
        id: lines

        x: Theme.space(6)
        y: x
        width: root.width - 2 * x

        Repeater {
            model: root.analysis.lines

            Pressable {
                id: line

                required property int index
                required property lineEntry entry

                objectName: "line" + index
                width: lines.width
                height: root.rowHeight
                horizontalPadding: Theme.px(4)
                text: entry.moves
                Accessible.description: entry.outcome
                onClicked: root.analysis.playLine(index)

                contentItem: RowLayout {
                    spacing: Theme.smallGap

                    Chip {
                        implicitWidth: Math.max(Theme.px(56), figure.advanceWidth + Theme.px(14))
                        implicitHeight: Theme.px(22)
                        text: line.entry.figure
                        color: line.index === 0 ? Theme.hintMark : Theme.raised
                        ink: line.index === 0 ? Theme.textOnMark : Theme.text

                        TextMetrics {
                            id: figure

                            text: line.entry.figure
                            font { pixelSize: Theme.px(15); bold: true }
                        }
                    }
                    AppText {
                        text: line.text
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: Theme.px(9)
                        Layout.fillWidth: true
                        Accessible.ignored: true
                    }
                }
                background: Rectangle {
                    radius: Theme.px(6)
                    color: line.hovered ? Theme.hovered : "transparent"

                    FocusRing {
                        holder: line
                        outset: 0
                    }
                }
            }
        }
    }
}
