import QtQuick
import Sowstone

// A view that opens over another: a title, a way back, `actions` beside or beneath them, and its children below.
Page {
    id: root

    property string title
    property alias actions: actionRow.data
    readonly property bool crowded: actionRow.crowded
    // Items to lie over all of it.
    property alias overlay: cover.data
    default property alias body: bodyArea.data

    Accessible.role: Accessible.Pane
    Accessible.name: title

    AppButton {
        id: back

        anchors { left: parent.left; top: parent.top; margins: Theme.margin }
        text: qsTr("Back")
        iconName: "back"
        iconOnly: true
        onClicked: root.goBack()
    }
    Title {
        id: heading

        anchors { left: back.right; leftMargin: Theme.gap; top: back.top }
        width: root.width - 2 * Theme.margin - back.width - Theme.gap
        anchors.topMargin: Math.min(0, Math.round((back.height - implicitHeight / lineCount) / 2))
        height: Math.max(back.height, Math.ceil(implicitHeight))
        text: root.title
    }
    ActionRow {
        id: actionRow

        readonly property bool beneath: implicitWidth > 0 && implicitWidth > room

        anchors { right: parent.right; rightMargin: Theme.margin }
        y: beneath ? heading.y + heading.height + Theme.smallGap : Math.round(back.y + (back.height - height) / 2)
        width: Math.min(implicitWidth, root.width - 2 * Theme.margin)
        room: heading.width - heading.implicitWidth - Theme.gap
    }

    Item {
        id: bodyArea

        anchors { fill: parent; margins: Theme.margin; bottomMargin: Theme.gap }
        anchors.topMargin: Theme.gap + Math.max(heading.y + heading.height, actionRow.y + actionRow.height)
    }
    Item {
        id: cover

        anchors.fill: parent
    }
}
