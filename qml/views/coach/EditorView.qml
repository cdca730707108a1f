pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sowstone

// Copy in a board from a table or a phone, then analyse it or play on from it.
View {
    id: root

    required property string firstRules
    // Empty for the usual start.
    required property string firstPosition
    readonly property PositionEditor editor: PositionEditor {}
    property bool choosingRules: false

    title: qsTr("Position editor")
    shownRules: editor.rules
    takesLetters: !choosingRules
    Component.onCompleted: {
        editor.rules = firstRules;
        if (firstPosition !== "") {
            editor.text = firstPosition;
        }
    }
    onChoosingRulesChanged: if (!choosingRules) board.forceActiveFocus()

    actions: [
        AppButton {
            objectName: "editorRules"
            text: choice.title
            iconName: root.choosingRules ? "check" : "down"
            checkable: true
            chosen: root.choosingRules
            Layout.fillWidth: true
            Layout.maximumWidth: fullWidth
            Accessible.description: qsTr("Rules")
            onClicked: root.choosingRules = !root.choosingRules
        },
        AppButton {
            text: qsTr("Play from here")
            iconName: "play"
            collapsed: root.crowded
            enabled: !root.editor.finished
            onClicked: root.navigator.openNewGame(root.editor.rules, root.editor.text, false)
        },
        AppButton {
            text: qsTr("Analyse")
            iconName: "tree"
            highlighted: true
            collapsed: root.crowded
            enabled: !root.editor.finished
            onClicked: root.navigator.openStudy(root.navigator.game.snapshotOf(root.editor.rules, root.editor.text), Study.Analysis, -1)
        }
    ]

    RulesChoice {
        id: choice

        rules: root.editor.rules
    }

    ScrollColumn {
        anchors.fill: parent
        visible: root.choosingRules
        maximumWidth: Theme.px(860)

        AppButton {
            text: qsTr("Choose a game")
            iconName: "globe"
            Layout.fillWidth: true
            onClicked: root.navigator.openGallery(root.editor.rules, rules => {
                root.editor.rules = rules;
                root.choosingRules = false;
            })
        }

        WorkshopButton {
            navigator: root.navigator
            rules: root.editor.rules
            onPicked: rules => {
                root.editor.rules = rules;
                root.choosingRules = false;
            }
        }
    }

    BodyColumn {
        visible: !root.choosingRules
        spacing: Theme.smallGap

        EditorBoard {
            id: board

            editor: root.editor
            focus: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 1
            Layout.minimumHeight: 0.42 * root.height
        }
        Sentences {
            readonly property string fault: root.editor.problem !== "" ? root.editor.problem
                                            : root.editor.finished ? qsTr("The game would already be over in this position.") : ""

            main: fault !== "" ? fault : Words.forPieces(root.editor.rules, qsTr("%n stone(s) in all.", "", root.editor.total))
            mainColor: fault !== "" ? Theme.warning : Theme.text
            aside: Words.forPieces(root.editor.rules, qsTr("Click to add a stone and right-click to remove one, or type each number and press Space."))
            asideHeight: Theme.px(24)
            Layout.fillWidth: true
        }
        Flow {
            id: tools

            spacing: Theme.smallGap
            Layout.fillWidth: true

            Stepper {
                label: Words.forPieces(root.editor.rules, qsTr("Stones"))
                current: root.editor.selectedStones
                from: 0
                to: 255
                onPicked: value => root.editor.setStones(value)
            }
            Repeater {
                model: root.editor.marks.length

                AppButton {
                    required property int index

                    text: root.editor.marks[index] ?? ""
                    iconName: "flag"
                    onClicked: root.editor.toggleMark(index)
                }
            }
            Segmented {
                width: Math.min(implicitWidth, tools.width)
                label: qsTr("Side to move")
                choices: [qsTr("Bottom moves"), qsTr("Top moves")]
                current: root.editor.southToMove ? 0 : 1
                onPicked: index => root.editor.southToMove = index === 0
            }
        }
        RowLayout {
            spacing: Theme.smallGap
            Layout.fillHeight: false

            AppTextField {
                text: root.editor.text
                font.pixelSize: Theme.smallFont
                font.letterSpacing: Theme.space(1)
                faulty: root.editor.problem !== ""
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Accessible.name: qsTr("Position")
                onEditingFinished: root.editor.text = text
            }
            AppButton {
                text: qsTr("Clear")
                onClicked: root.editor.clear()
            }
            AppButton {
                text: qsTr("Starting position")
                iconName: "restart"
                iconOnly: true
                onClicked: root.editor.reset()
            }
        }
    }

    Announcement {
        text: root.editor.problem
    }
}
