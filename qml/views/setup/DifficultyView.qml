pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// How well the computer plays: as well as the person, at a named level, or a number of moves to look ahead.
View {
    id: root

    required property PlayerChoice choice
    readonly property int depth: choice.depth > 0 ? choice.depth : 4

    title: qsTr("AI difficulty")
    Component.onCompleted: notice.visible = !choice.measured

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(960)
        spacing: Theme.space(10)

        // It keeps its place and size when the learning ends, so that no card moves under the pointer.
        RowLayout {
            id: notice

            spacing: Theme.gap
            Layout.fillHeight: false

            StackLayout {
                currentIndex: root.choice.measured ? 1 : 0
                Layout.preferredWidth: 1

                Paragraph {
                    text: qsTr("The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.")
                    color: Theme.mutedText
                }
                Paragraph {
                    text: qsTranslate("sowstone::App", "The computer has learned this game.")
                    verticalAlignment: Text.AlignVCenter
                }
            }
            StackLayout {
                currentIndex: root.choice.measured ? -1 : App.learner.rules === root.choice.rules ? 1 : 0
                Layout.fillWidth: false
                Layout.fillHeight: false

                AppButton {
                    text: qsTr("Learn now")
                    Layout.fillWidth: true
                    onClicked: App.learner.learn(root.choice.rules)
                }
                LearningProgress {}
            }
        }

        OpponentCard {
            text: qsTr("Matches your skill")
            note: qsTr("Plays as well as your rating says that you do, and grows with you. It overlooks things, as people do.")
            chosen: root.choice.matching
            onClicked: {
                root.choice.match();
                root.close();
            }
        }

        GridLayout {
            flow: GridLayout.TopToBottom
            rows: Theme.room < 800 ? levels.count : Math.ceil(levels.count / 2)
            columnSpacing: Theme.space(10)
            rowSpacing: Theme.space(10)

            Repeater {
                id: levels

                model: root.choice.levels

                ChoiceCard {
                    id: card

                    required property levelEntry entry
                    readonly property string rating: entry.rating > 0 ? qsTr("Rating %1").arg(entry.rating) : qsTr("Not rated")

                    text: entry.name
                    chosen: entry.level === root.choice.level
                    focus: chosen
                    padding: Theme.gap
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    Layout.minimumHeight: Math.max(implicitHeight, Theme.space(76))
                    Accessible.description: rating + ". " + entry.line
                    onClicked: {
                        root.choice.level = entry.level;
                        root.close();
                    }

                    contentItem: RowLayout {
                        spacing: Theme.gap

                        Chip {
                            text: card.entry.level
                            color: card.chosen ? Theme.accent : Theme.sunken
                            border.color: Theme.edge
                            border.width: Theme.outline
                            ink: card.chosen ? Theme.textOnAccent : Theme.text
                            Layout.preferredWidth: Theme.px(36)
                            Layout.preferredHeight: Theme.px(36)
                        }
                        GridLayout {
                            columns: 2
                            rowSpacing: Theme.px(2)

                            Paragraph {
                                text: card.entry.name
                                font.pixelSize: Theme.largeFont
                                font.bold: true
                                Accessible.ignored: true
                            }
                            AppText {
                                text: card.rating
                                color: Theme.mutedText
                                font.pixelSize: Theme.px(13)
                                Accessible.ignored: true
                            }
                            Paragraph {
                                text: card.entry.line
                                color: Theme.mutedText
                                font.pixelSize: Theme.smallFont
                                Layout.columnSpan: 2
                                Accessible.ignored: true
                            }
                        }
                    }
                }
            }
        }

        Paragraph {
            visible: root.choice.lacksLevels
            text: qsTr("Levels that are no stronger in this game are left out.")
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
        }

        ChoiceCard {
            id: depthCard

            text: qsTr("Look ahead %n move(s)", "", root.depth)
            chosen: root.choice.depth > 0
            focus: chosen
            padding: Theme.gap
            Layout.fillWidth: true
            onClicked: {
                root.choice.depth = root.depth;
                root.close();
            }

            contentItem: RowLayout {
                spacing: Theme.gap

                TitledNote {
                    title: depthCard.text
                    note: qsTr("Set the depth of the search yourself. It thinks for ten seconds at most, and these games are not rated.")
                }
                Stepper {
                    label: qsTr("Moves ahead")
                    current: root.depth
                    to: root.choice.maxDepth
                    onPicked: value => root.choice.depth = value
                }
            }
        }

        Repeater {
            model: App.engines

            OpponentCard {
                required property choiceEntry entry

                text: entry.title
                note: qsTr("An outside engine from your settings. These games are not rated.")
                chosen: root.choice.engine === entry.value && root.choice.player === entry.title
                onClicked: {
                    root.choice.chooseEngine(entry.title, entry.value);
                    root.close();
                }
            }
        }
    }
}
