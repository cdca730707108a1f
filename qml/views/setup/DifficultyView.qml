pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The AI difficulty: a character on the ladder of levels, the one that matches the person, or a number of moves to look ahead.
View {
    id: root

    required property PlayerChoice choice
    // Whose stars are shown.
    required property string person
    readonly property int depth: choice.depth > 0 ? choice.depth : 4

    function take(player: string): void {
        choice.chooseComputer(player);
        close();
    }

    title: qsTr("Choose your opponent")
    Component.onCompleted: notice.visible = !choice.measured

    OpponentLadder {
        id: opponents

        library: App.library
        person: root.person
        rules: root.choice.rules
    }

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(1240)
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
                    text: qsTr("Let it learn now")
                    Layout.fillWidth: true
                    onClicked: App.learner.learn(root.choice.rules)
                }
                LearningProgress {}
            }
        }

        Remark {
            text: opponents.lacksLevels ? qsTr("Levels that are no stronger in this game are left out.") : ""
        }
        OpponentStairs {
            ladder: opponents
            level: root.choice.level
            onPicked: player => root.take(player)
        }

        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.space(10)
            rowSpacing: Theme.space(10)
            Layout.topMargin: Theme.smallGap

            OpponentRow {
                text: opponents.matching.name
                character: opponents.matching.picture
                note: opponents.matching.line
                chosen: root.choice.matching
                Accessible.description: `${opponents.matching.strength}. ${stars.text}. ${note}`
                onClicked: root.take(opponents.matching.player)

                Stars {
                    id: stars

                    won: opponents.matching.stars
                }
            }
            OpponentRow {
                text: qsTr("Look ahead %n move(s)", "", root.depth)
                note: qsTr("It thinks for ten seconds at most, and these games are not rated.")
                character: Theme.room < 700 ? "" : "machine"
                chosen: root.choice.depth > 0
                onClicked: {
                    root.choice.depth = root.depth;
                    root.close();
                }

                Stepper {
                    label: qsTr("Moves ahead")
                    current: root.depth
                    to: root.choice.maxDepth
                    onPicked: value => root.choice.depth = value
                }
            }
            Repeater {
                model: App.engines

                OpponentRow {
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
}
