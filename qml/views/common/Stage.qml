pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Marks an occasion: what is behind dims, and a band across it brings a headline and its children.
Item {
    id: root

    property string title
    property bool cheering: false
    property string closeText
    // Whether it comes in by steps, which `progress` times from 0 to 1.
    property bool staged: true
    property real progress: 1
    // Another page has lain over it, and the way back is no new occasion.
    property bool revisited: false
    readonly property bool arrives: visible && staged && !revisited
    // They stay in sight beneath the rest, which scrolls if it must.
    property alias buttons: buttonRow.data
    default property alias items: body.data
    readonly property Item firstButton: Array.from(buttonRow.children).find(button => button.visible) ?? null

    signal dismissed

    // How far the step between two values of `progress` has come.
    function within(from: real, to: real): real {
        return Math.max(0, Math.min(1, (progress - from) / (to - from)));
    }

    function enter(): void {
        entrance.complete();
        if (arrives && App.pace > 0 && !App.settings.reducedMotion) {
            entrance.restart();
        }
    }

    Accessible.role: Accessible.AlertMessage
    Accessible.name: title
    onArrivesChanged: enter()
    onVisibleChanged: if (!visible) revisited = !parent.visible
    onStagedChanged: revisited = false

    NumberAnimation {
        id: entrance

        target: root
        property: "progress"
        from: 0
        to: 1
        duration: 1800
    }
    // Clicks must not reach the pits beneath.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onClicked: entrance.complete()
    }
    Rectangle {
        anchors.fill: parent
        color: Theme.scrim
        // Without a graphics card, each step of a fade would paint the whole window.
        opacity: GraphicsInfo.api === GraphicsInfo.Software ? 1 : root.within(0, 0.12)
    }
    Rectangle {
        id: band

        y: Math.round((root.height - height) / 2)
        width: root.width
        height: Math.min(column.implicitHeight + buttonRow.height + 3 * Theme.gap, root.height)
        color: Theme.panel

        Repeater {
            model: 2

            Rectangle {
                required property int index

                y: index * (parent.height - height)
                width: parent.width
                height: Theme.space(3)
                color: root.cheering ? Theme.gain : Theme.line
            }
        }
        ScrollColumn {
            id: column

            anchors { fill: parent; topMargin: Theme.gap; bottomMargin: buttonRow.height + 2 * Theme.gap }
            maximumWidth: Theme.px(900)
            sideMargin: Theme.margin
            spacing: Theme.space(6)

            Title {
                objectName: "headline"
                text: root.title
                color: root.cheering ? Theme.gain : Theme.text
                font.pixelSize: Math.max(Theme.px(28), Theme.space(52))
                horizontalAlignment: Text.AlignHCenter
                Layout.leftMargin: Theme.controlHeight
                Layout.rightMargin: Theme.controlHeight
            }
            ColumnLayout {
                id: body

                spacing: Theme.smallGap
            }
        }
        Flow {
            id: buttonRow

            anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: Theme.space(20) }
            width: Math.min(Measure.fullWidthOf(buttonRow, spacing) + 1, root.width - 2 * Theme.margin)
            spacing: Theme.space(10)
        }
        IconButton {
            anchors { top: parent.top; right: parent.right; margins: Theme.gap }
            text: root.closeText
            iconName: "close"
            onClicked: root.dismissed()
        }
    }
    Confetti {
        anchors.fill: parent
        due: root.arrives && root.cheering
    }
}
