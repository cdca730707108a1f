import QtQuick
import Sowstone

View {
    id: root

    title: qsTr("Choose a game")
    Keys.forwardTo: [games]

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(1240)

        RuleSelectionView {
            id: games

            rules: App.settings.lastRules
            takesFocus: true
            onPicked: rules => {
                App.settings.lastRules = rules;
                root.closed();
            }
        }
    }
}
