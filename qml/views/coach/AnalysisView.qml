pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Try moves for both sides, with a value on every legal pit. The game itself is left as it was.
View {
    id: root

    readonly property Analysis analysis: Analysis {
        paused: !root.visible
    }
    readonly property GameController game: analysis.game
    property bool showsTree: true

    signal editRequested(rules: string, position: string)
    signal playRequested(rules: string, position: string)

    title: qsTr("Analysis")
    Keys.onPressed: event => event.accepted = board.answerKey(event.key, event.modifiers, event.isAutoRepeat)

    actions: [
        SectionTitle {
            visible: root.showsTree && !Theme.narrow
            text: qsTr("Depth")
        },
        Stepper {
            visible: root.showsTree
            label: qsTr("Depth")
            value: root.analysis.depth
            to: 20
            onPicked: value => root.analysis.depth = value
        },
        Segmented {
            //: Names the choice of what the panel beneath the board shows
            label: qsTr("Drawer")
            choices: [qsTr("Tree"), qsTr("Moves")]
            current: root.showsTree ? 0 : 1
            onPicked: index => root.showsTree = index === 0
        },
        AppButton {
            text: qsTr("Edit the position")
            iconName: "pencil"
            iconOnly: true
            onClicked: root.editRequested(root.game.rules, root.game.position)
        },
        AppButton {
            text: qsTr("Play from here")
            iconName: "play"
            collapsed: root.crowded
            enabled: !root.game.over
            onClicked: root.playRequested(root.game.rules, root.game.position)
        }
    ]

    Commentary {
        id: words

        game: root.game
    }
    Binding {
        target: root.game.board
        property: "pace"
        value: App.pace
    }
    Connections {
        target: root.game

        function onOpened(): void {
            App.tables.need(root.game.rules);
        }
    }

    Announcement {
        text: root.analysis.thinking ? "" : root.analysis.verdict + "\n" + root.analysis.bestLine
    }

    BodyColumn {
        GameBoard {
            id: board

            game: root.game
            commentary: words
            focus: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: (Theme.narrow ? 0.6 : 0.3) * root.height

            overlay: Repeater {
                model: root.analysis.pitValues

                Chip {
                    id: value

                    required property pitValueEntry entry

                    objectName: "pitValue"
                    visible: !root.game.board.animating
                    x: entry.spot.x * board.unit - width / 2
                    y: (entry.spot.y + (root.game.southToMove ? 0.07 : -0.07)) * board.unit - height / 2
                    height: Math.max(Math.min(Theme.px(21), 0.36 * board.unit), 0.22 * board.unit)
                    text: entry.figure
                    color: entry.best ? Theme.hintMark : Theme.badge
                    ink: entry.best ? Theme.textOnMark : Theme.badgeText
                    Accessible.role: Accessible.StaticText
                    Accessible.name: entry.outcome
                    Accessible.description: entry.best ? qsTr("Best move") : ""

                    Sign {
                        x: (value.width - width) / 2
                        y: root.game.southToMove ? 2 - height : value.height - 2
                        width: 0.8 * value.height
                        name: value.entry.best ? "star" : ""
                        color: Theme.hintMark
                    }
                }
            }
        }

        RowLayout {
            spacing: Theme.gap
            Layout.fillHeight: false

            Sentences {
                main: words.promptIsWarning ? words.prompt
                    : root.analysis.thinking ? root.analysis.verdict + " " + qsTr("Looking deeper…") : root.analysis.verdict
                mainColor: words.promptIsWarning ? Theme.warning : Theme.text
                aside: root.analysis.bestLine
                asideHeight: Theme.px(24)
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
            NamePlate {
                stacked: Theme.narrow
                visible: !root.game.over
                name: root.game.southToMove ? words.southName : words.northName
                detail: qsTr("to move")
            }
        }

        TablesProgress {
            Layout.fillWidth: true
        }

        MoveTree {
            visible: root.showsTree
            analysis: root.analysis
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, Math.max(0.36 * root.height, 2.2 * levelHeight))
        }
        MoveList {
            visible: !root.showsTree
            game: root.game
            Layout.fillWidth: true
        }
    }
}
