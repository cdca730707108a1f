import QtQuick
import QtQuick.Layouts
import Sowstone

// One of a tournament's players, under a label.
ColumnLayout {
    id: root

    required property TournamentController controller
    property string label
    // -1 for nobody, who is shown as `nobodyText`.
    property int entrant: -1
    property string nobodyText

    spacing: Theme.px(2)

    Remark {
        text: root.label
        Accessible.ignored: true
    }
    ChoiceButton {
        objectName: root.label
        text: root.entrant < 0 || root.controller.summary === "" ? root.nobodyText : root.controller.entrantAt(root.entrant).name
        choices: root.controller.players
        Layout.maximumWidth: Infinity
        Accessible.description: root.label
        onPicked: value => root.entrant = Number(value)
    }
}
