import QtQuick
import QtQuick.Layouts
import Sowstone

// Asks whether endgame tables may be built. Play goes on beneath it meanwhile.
Panel {
    id: root

    implicitHeight: column.implicitHeight + 2 * Theme.gap
    color: Theme.raised
    border.color: Theme.accent
    Accessible.role: Accessible.AlertMessage
    Accessible.name: App.tables.question
    Component.onCompleted: App.announce(App.tables.question)

    // Clicks must not reach the pits beneath.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    ColumnLayout {
        id: column

        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.gap }
        spacing: Theme.smallGap

        AppText {
            text: App.tables.question
            font.pixelSize: Theme.smallFont
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        RowLayout {
            spacing: Theme.smallGap
            Layout.alignment: Qt.AlignRight

            AppButton {
                text: qsTr("No, thanks")
                Layout.fillWidth: true
                Layout.maximumWidth: fullWidth
                onClicked: App.tables.answer(false)
            }

            AppButton {
                //: Agrees to have the endings of a game worked out
                text: qsTr("Work them out")
                highlighted: true
                Layout.fillWidth: true
                Layout.maximumWidth: fullWidth
                onClicked: App.tables.answer(true)
            }
        }
    }
}
