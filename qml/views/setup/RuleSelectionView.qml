pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The games, and beneath them the house rules of the chosen one. Its owner sets `rules` and answers `picked`.
ColumnLayout {
    id: root

    required property string rules
    readonly property bool roomy: Theme.room >= 1200 && Theme.windowHeight >= Theme.px(700)

    signal picked(rules: string)

    spacing: Theme.space(10)

    RulesChoice {
        id: choice

        rules: root.rules
    }

    Segmented {
        objectName: "shelves"
        label: qsTr("Kinds of games")
        choices: choice.shelves
        current: choice.shelf
        rowHeight: Theme.controlHeight - Theme.space(4)
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        onPicked: index => choice.shelf = index
    }
    GridLayout {
        columns: Theme.room < 700 ? 1 : 2
        columnSpacing: Theme.smallGap
        rowSpacing: Theme.smallGap

        Repeater {
            model: choice.games

            ChoiceCard {
                id: card

                required property gameEntry entry
                readonly property int pictureHeight: Theme.px(root.roomy ? 50 : 38)

                text: entry.name
                chosen: entry.chosen
                verticalPadding: Theme.space(9)
                horizontalPadding: Theme.space(root.roomy ? 16 : 12)
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Accessible.description: entry.origin + ". " + entry.difference
                onClicked: root.picked(entry.rules)

                contentItem: GridLayout {
                    columns: 2
                    columnSpacing: Theme.smallGap
                    rowSpacing: 0

                    AppText {
                        id: title

                        text: card.entry.name
                        font.bold: true
                        font.pixelSize: root.roomy ? Theme.largeFont : Theme.bodyFont
                        color: card.chosen ? Theme.accent : Theme.text
                        wrapMode: Text.Wrap
                        Layout.fillWidth: true
                        Accessible.ignored: true
                    }
                    BoardThumbnail {
                        rules: card.entry.rules
                        Layout.rowSpan: 2
                        Layout.preferredWidth: Math.round(card.pictureHeight * aspect)
                        Layout.preferredHeight: card.pictureHeight
                    }
                    AppText {
                        visible: root.roomy || title.lineCount === 1
                        text: card.entry.origin
                        color: Theme.mutedText
                        font.pixelSize: Theme.px(13)
                        wrapMode: Text.Wrap
                        Layout.fillWidth: true
                        Accessible.ignored: true
                    }
                    AppText {
                        text: card.entry.difference
                        color: Theme.mutedText
                        font.pixelSize: Theme.smallFont
                        wrapMode: Text.Wrap
                        verticalAlignment: Text.AlignTop
                        Layout.row: 2
                        Layout.columnSpan: 2
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.minimumHeight: root.roomy ? Theme.px(36) : 0
                        Accessible.ignored: true
                    }
                }
            }
        }
    }

    Panel {
        implicitHeight: houseRules.implicitHeight + 2 * Theme.space(10)
        Layout.fillWidth: true

        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("House rules")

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
                        value: rule.entry.current + 1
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
}
