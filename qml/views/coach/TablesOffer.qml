import QtQuick
import QtQuick.Layouts
import Sowstone

// Asks whether endgame tables may be built. Play goes on beneath it meanwhile.
Panel {
    id: root

    implicitHeight: grid.implicitHeight + 2 * Theme.smallGap
    radius: 0
    Accessible.role: Accessible.AlertMessage
    Accessible.name: App.tables.question
    Component.onCompleted: App.announce(App.tables.question)

    GridLayout {
        id: grid

        anchors.centerIn: parent
        width: root.width - 2 * Theme.margin
        columns: Theme.narrow ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.smallGap

        Paragraph {
            text: App.tables.question
            font.pixelSize: Theme.smallFont
        }

        RowLayout {
            spacing: Theme.smallGap
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignRight

            AppButton {
                text: qsTr("No, thanks")
                onClicked: App.tables.answer(false)
            }

            AppButton {
                //: Agrees to have the endings of a game worked out
                text: qsTranslate("Questions", "Yes")
                highlighted: true
                onClicked: App.tables.answer(true)
            }
        }
    }
}
