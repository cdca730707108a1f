import QtQuick
import QtQuick.Layouts
import Sowstone

Section {
    title: qsTr("Endgame tables")

    ToggleRow {
        label: qsTr("Build when needed")
        detail: qsTr("They let the top level and the coach prove their moves in Kalah, Oware, Mangala, Ayo and Avalanche. They are built in the background, and take a few hundred megabytes for each game.")
        on: App.settings.buildsTables
        onToggled: on => App.settings.buildsTables = on
    }
    ChoiceRow {
        readonly property var budgets: [100, 300, 700, 1500]

        objectName: "tablesBudget"
        label: qsTr("Most disk to use")
        detail: qsTr("For all games together. With less room, the tables cover fewer stones.")
        choices: budgets.map(megabytes => App.tables.megabytesText(megabytes))
        current: budgets.indexOf(App.settings.tableMegabytes)
        onPicked: index => App.settings.tableMegabytes = budgets[index]
    }
    SettingRow {
        objectName: "tablesSize"
        label: App.tables.size === "" ? qsTr("None on disk") : qsTr("%1 on disk").arg(App.tables.size)

        AppButton {
            text: qsTr("Remove")
            available: App.tables.size !== ""
            onClicked: App.tables.remove()
        }
    }
    TablesProgress {
        Layout.fillWidth: true
    }
}
