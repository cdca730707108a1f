pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Marks an occasion: what is behind dims, and a card brings a headline and its children. In a wide window it leaves
// the stores of a board in sight.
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
        color: Qt.alpha(Theme.scrim, 0.6 * Theme.scrim.a)
        // Without a graphics card, each step of a fade would paint the whole window.
        opacity: GraphicsInfo.api === GraphicsInfo.Software ? 1 : root.within(0, 0.12)
    }
    Panel {
        id: card

        objectName: "stage"
        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height) / 2)
        width: Theme.stageWidth
        height: Math.min(banner.height + column.implicitHeight + buttonRow.height + 2 * Theme.gap, root.height - Theme.smallGap)
        radius: Theme.space(26)
        border.color: root.cheering ? Theme.gainMark : Theme.line
        border.width: Theme.space(3)

        Lip { face: card }
        Rectangle {
            id: banner

            width: parent.width
            height: Math.max(headline.implicitHeight, close.height) + 2 * Theme.smallGap
            radius: card.radius
            color: root.cheering ? Theme.gainMark : Theme.raised
            border.color: card.border.color
            border.width: card.border.width

            // Squares its lower corners.
            Rectangle {
                x: card.border.width
                y: parent.height - height
                width: parent.width - 2 * x
                height: card.radius
                color: parent.color
            }
            Title {
                id: headline

                objectName: "headline"
                anchors { fill: parent; leftMargin: close.width + Theme.gap; rightMargin: close.width + Theme.gap }
                text: root.title
                color: root.cheering ? Theme.textOnMark : Theme.text
                font.pixelSize: Math.max(Theme.px(22), Theme.space(text.length > 16 ? 38 : 52))
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }
        }
        ScrollColumn {
            id: column

            anchors { fill: parent; topMargin: banner.height; bottomMargin: buttonRow.height + 2 * Theme.gap; margins: card.border.width }
            sideMargin: Theme.margin
            inset: Theme.smallGap

            ColumnLayout {
                id: body

                spacing: Theme.smallGap
            }
        }
        Flow {
            id: buttonRow

            anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: Theme.space(20) }
            width: Math.min(Measure.fullWidthOf(buttonRow, spacing) + 1, card.width - 2 * Theme.gap)
            spacing: Theme.space(10)
        }
        AppButton {
            id: close

            anchors { verticalCenter: banner.verticalCenter; right: parent.right; margins: Theme.gap }
            text: root.closeText
            iconName: "close"
            iconOnly: true
            onClicked: root.dismissed()
        }
    }
    Confetti {
        anchors.fill: parent
        due: root.arrives && root.cheering
    }
}
