import QtQuick
import Sowstone

View {
    id: root

    required property string rules
    // It is called with the rules that are chosen.
    required property var take

    title: qsTr("Choose a game")
    Keys.forwardTo: [games]

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(1240)

        RuleSelectionView {
            id: games

            rules: root.rules
            onPicked: rules => {
                const take = root.take;
                take(rules);
                root.close();
            }
        }
    }
}
