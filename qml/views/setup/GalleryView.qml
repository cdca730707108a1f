import QtQuick
import QtQuick.Templates as T
import Sowstone

View {
    id: root

    required property string rules
    // It is called with the rules that are chosen.
    required property var take

    // From here, or from a page that has opened over this one.
    function pick(rules: string): void {
        const [take, navigator, depth] = [root.take, root.navigator, root.T.StackView.index];
        take(rules);
        navigator.returnTo(depth);
    }

    title: qsTr("Choose a game")
    Keys.onPressed: event => event.accepted = games.typeOn(event.key, event.modifiers, event.text)

    actions: AppButton {
        objectName: "makeRules"
        text: qsTr("Make my own rules")
        iconName: "pencil"
        flat: true
        collapsed: root.crowded
        onClicked: root.navigator.openWorkshop(root.rules, rules => root.pick(rules))
    }

    ScrollColumn {
        objectName: "games"
        anchors.fill: parent
        maximumWidth: Theme.px(1240)

        RuleSelectionView {
            id: games

            rules: root.rules
            onPicked: rules => root.pick(rules)
            onProfileRequested: rules => root.navigator.openGameProfile(rules, chosen => root.pick(chosen))
        }
    }
}
