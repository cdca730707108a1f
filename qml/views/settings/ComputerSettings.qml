import QtQuick
import QtQuick.Layouts
import Sowstone

Section {
    title: qsTr("The computer")

    ToggleRow {
        label: qsTr("Learn new rules")
        detail: qsTr("With house rules or a game of your own, the computer practises in the background for up to a minute, once.")
        on: App.settings.learnsGames
        onToggled: on => App.settings.learnsGames = on
    }
    ToggleRow {
        label: qsTr("Build endgame tables")
        detail: qsTr("They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.")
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
    BackgroundWork {
        Layout.fillWidth: true
    }
}
