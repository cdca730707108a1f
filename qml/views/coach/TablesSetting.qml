import QtQuick
import QtQuick.Layouts
import Sowstone

Panel {
    implicitHeight: column.implicitHeight + 2 * Theme.px(12)

    ColumnLayout {
        id: column

        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.px(12) }
        spacing: Theme.smallGap

        AppText {
            text: qsTr("They let the top level and the coach prove their moves in Kalah, Ayo and Avalanche. They are built in the background, and take a few hundred megabytes for each game.")
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        RowLayout {
            spacing: Theme.gap

            Segmented {
                label: qsTr("Endgame tables")
                choices: [qsTr("Build when needed"), qsTr("Never build")]
                current: App.settings.buildsTables ? 0 : 1
                onPicked: index => App.settings.buildsTables = index === 0
            }
            TablesProgress {}
            AppText {
                objectName: "tablesSize"
                text: App.tables.size === "" ? qsTr("None on disk") : qsTr("%1 on disk").arg(App.tables.size)
                horizontalAlignment: Text.AlignRight
                Layout.fillWidth: true
            }
            AppButton {
                text: qsTr("Remove")
                available: App.tables.size !== ""
                onClicked: App.tables.remove()
            }
        }
    }
}
