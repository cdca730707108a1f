pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The house rules of a game. Its owner sets `rules` and answers `picked`.
Panel {
    id: root

    required property string rules

    signal picked(rules: string)

    visible: choice.options.count > 0
    implicitHeight: houseRules.implicitHeight + 2 * Theme.space(10)
    Layout.fillWidth: true

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("House rules")

    RulesChoice {
        id: choice

        rules: root.rules
    }

    Flow {
        id: houseRules

        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.space(10); leftMargin: Theme.gap }
        spacing: Theme.space(10)

        Repeater {
            model: choice.options

            Column {
                id: rule

                required property optionEntry entry

                spacing: Theme.px(3)

                SectionTitle {
                    text: rule.entry.name
                }
                Stepper {
                    visible: rule.entry.numeric
                    label: rule.entry.name
                    current: rule.entry.current + 1
                    to: rule.entry.values.length
                    onPicked: value => root.picked(choice.withOption(rule.entry.option, value - 1))
                }
                Segmented {
                    visible: !rule.entry.numeric
                    width: Math.min(implicitWidth, houseRules.width)
                    label: rule.entry.name
                    choices: rule.entry.numeric ? [] : rule.entry.values
                    current: rule.entry.current
                    onPicked: index => root.picked(choice.withOption(rule.entry.option, index))
                }
            }
        }
    }
}
