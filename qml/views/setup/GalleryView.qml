import QtQuick
import Sowstone

View {
    id: root

    required property string rules
    // It is called with the rules that are chosen.
    required property var take
    property int depthBeneath

    // From here, or from a page that has opened over this one.
    function pick(rules: string): void {
        const [take, navigator, depth] = [root.take, root.navigator, depthBeneath];
        take(rules);
        navigator.returnTo(depth);
    }

    title: qsTr("Choose a game")
    Keys.onPressed: event => event.accepted = games.typeOn(event.key, event.modifiers, event.text)
    Component.onCompleted: depthBeneath = navigator.depth

    actions: AppButton {
        objectName: "makeRules"
        text: qsTr("Make my own rules")
        iconName: "pencil"
        flat: true
        collapsed: root.crowded
        onClicked: root.navigator.openWorkshop(root.rules, rules => root.pick(rules))
    }

    ScrollColumn {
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
