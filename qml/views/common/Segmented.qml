pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A few choices side by side, or above each other when it is too narrow. Its owner sets `current` and answers `picked`.
Rectangle {
    id: root

    property list<string> choices
    property int current: 0
    property string label
    property int rowHeight: Theme.controlHeight
    readonly property int rim: Theme.space(3)
    readonly property bool stacked: width > 0 && width < implicitWidth

    signal picked(index: int)

    function widthOf(choice: string): int {
        // Naming the font makes bindings follow it.
        return Math.ceil(metrics.font.pixelSize > 0 ? metrics.advanceWidth(choice) : 0) + Theme.space(26);
    }

    implicitWidth: {
        let total = 2 * rim;
        for (let index = 0; index < choices.length; ++index) {
            total += widthOf(choices[index]);
        }
        return total;
    }
    implicitHeight: (stacked ? choices.length : 1) * (rowHeight - 2 * rim) + 2 * rim
    radius: rowHeight / 2
    color: Theme.sunken
    border.color: Theme.edge
    border.width: Theme.outline

    Accessible.role: Accessible.Grouping
    Accessible.name: label

    FontMetrics {
        id: metrics

        font.pixelSize: Theme.px(15)
    }
    GridLayout {
        anchors.fill: parent
        anchors.margins: root.rim
        flow: root.stacked ? GridLayout.TopToBottom : GridLayout.LeftToRight
        columnSpacing: 0
        rowSpacing: 0

        Repeater {
            model: root.choices.length

            Pressable {
                id: segment

                required property int index

                text: root.choices[index] ?? ""
                z: activeFocus ? 1 : 0
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: root.widthOf(text)
                checkable: true
                Accessible.role: Accessible.RadioButton
                chosen: index === root.current
                onClicked: root.picked(index)

                contentItem: AppText {
                    text: segment.text
                    color: segment.chosen ? Theme.accent : segment.hovered ? Theme.text : Theme.mutedText
                    font: metrics.font
                    // The metrics fall a little short for some scripts.
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.px(11)
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
                background: Rectangle {
                    radius: height / 2
                    color: segment.chosen ? Theme.raised : "transparent"
                    border.color: Theme.accent
                    border.width: segment.chosen ? Theme.space(1.5) : 0

                    FocusRing { holder: segment }
                }
            }
        }
    }
}
