pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The language, behind a globe that can be found without reading. It opens to all the others.
ColumnLayout {
    id: root

    property bool open: false

    spacing: Theme.space(12)
    Layout.fillHeight: false

    SettingRow {
        id: row

        label: qsTr("Language")

        AppButton {
            objectName: "language"
            text: App.languageName
            iconName: "globe"
            checkable: true
            chosen: root.open
            Layout.fillWidth: true
            Accessible.description: row.label
            onClicked: root.open = !root.open
        }
    }
    Repeater {
        model: root.open ? 1 : 0

        LanguageGrid {}
    }
}
