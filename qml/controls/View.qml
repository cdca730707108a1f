import QtQuick
import QtQuick.Layouts
import Sowstone

// A view that opens over another: a title, a way back, `actions` on the right, and its children below.
FocusScope {
    id: root

    property string title
    property alias actions: actionRow.data
    default property alias body: bodyArea.data

    signal closed

    Accessible.role: Accessible.Pane
    Accessible.name: title
    Keys.onEscapePressed: root.closed()

    RowLayout {
        id: header

        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.margin }
        spacing: Theme.gap

        AppButton {
            text: qsTr("Back")
            iconName: "back"
            iconOnly: true
            onClicked: root.closed()
        }
        AppText {
            text: root.title
            font.pixelSize: Theme.titleFont
            font.bold: true
            Layout.fillWidth: true
            Accessible.role: Accessible.Heading
        }
        RowLayout {
            id: actionRow

            spacing: Theme.smallGap
            Layout.fillWidth: false
        }
    }

    Item {
        id: bodyArea

        anchors { left: parent.left; right: parent.right; top: header.bottom; bottom: parent.bottom }
        anchors { margins: Theme.margin; topMargin: Theme.gap; bottomMargin: Theme.gap }
    }
}
