import QtQuick
import QtQuick.Layouts
import Sowstone

// Leads to the house rules of a game, and to any other change. Its owner sets `rules` and answers `picked`.
AppButton {
    id: root

    required property Navigator navigator
    required property string rules

    signal picked(rules: string)

    objectName: "changeRules"
    text: qsTr("Change the rules")
    iconName: "pencil"
    Layout.fillWidth: true
    onClicked: navigator.openWorkshop(rules, chosen => root.picked(chosen))
}
