pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Try moves for both sides, with a value on every legal pit. They are kept as variations.
TreePanel {
    id: root

    required property Analysis analysis
    property bool showsTree: false

    signal treeToggled
    signal editRequested
    signal playRequested

    board: board

    Announcement {
        text: root.analysis.thinking ? "" : root.analysis.verdict + "\n" + root.analysis.bestLine
    }

    GameBoard {
        id: board

        game: root.game
        commentary: root.words
        focus: true
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: (Theme.narrow ? 0.6 : 0.34) * root.height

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
                rotation: board.tilt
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
            main: root.words.promptIsWarning ? root.words.prompt
                : root.analysis.thinking ? root.analysis.verdict + " " + qsTr("Looking deeper…") : root.analysis.verdict
            mainColor: root.words.promptIsWarning ? Theme.warning : Theme.text
            aside: root.analysis.bestLine
            asideHeight: Theme.px(24)
            Layout.fillWidth: true
            Layout.preferredWidth: 1
        }
        NamePlate {
            south: root.game.southToMove
            visible: !root.game.over
            name: root.game.southToMove ? root.words.southName : root.words.northName
            detail: qsTr("to move")
        }
    }

    BackgroundWork {
        Layout.fillWidth: true
    }

    MoveTree {
        visible: root.showsTree
        analysis: root.analysis
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(implicitHeight, Math.max(0.36 * root.height, 2.2 * levelHeight))
    }
    RowLayout {
        visible: !root.showsTree
        spacing: Theme.smallGap
        Layout.fillHeight: false

        EngineLines {
            id: lines

            analysis: root.analysis
            Layout.fillWidth: true
            Layout.preferredWidth: 1
        }
        Notation {
            visible: Theme.room >= 750
            study: root.study
            implicitHeight: lines.implicitHeight
            Layout.fillWidth: true
            Layout.preferredWidth: 1
        }
    }

    ActionRow {
        id: tools

        room: root.width
        Layout.fillHeight: false

        StudySteps {
            visible: !root.showsTree
            study: root.study
        }
        AppButton {
            text: qsTr("Tree")
            iconName: "tree"
            flat: true
            checkable: true
            chosen: root.showsTree
            collapsed: tools.crowded
            onClicked: root.treeToggled()
        }
        Stepper {
            visible: root.showsTree
            label: qsTr("Depth")
            current: root.analysis.depth
            to: 20
            onPicked: value => root.analysis.depth = value
        }
        Item {
            Layout.fillWidth: true
        }
        AppButton {
            text: qsTr("Edit the position")
            iconName: "pencil"
            flat: true
            collapsed: tools.crowded
            onClicked: root.editRequested()
        }
        AppButton {
            text: qsTr("Play from here")
            iconName: "play"
            collapsed: tools.crowded
            enabled: !root.game.over
            onClicked: root.playRequested()
        }
    }
}
