import QtQuick
import QtQuick.Layouts
import Sowstone

// A study's board with its moves and notes, the engine and the explorer: all in sight if it is `wide`, and else those of
// one `page`. Another move on the board makes a variation.
StudyPanel {
    id: root

    required property Study study
    required property StudyEditor editor
    required property Analysis analysis
    required property bool wide
    // A `Study.Panel`. At the wide desk, Analysis only puts the engine's values on the board.
    required property int page
    required property bool engineRuns
    property bool showsTree: false
    readonly property bool treeShown: showsTree && engineRuns
    readonly property bool movesShown: wide || page === Study.Moves
    readonly property bool explorerShown: wide ? !treeShown : page === Study.Explorer
    // While a text field has the keyboard, the keys that it leaves are not for the board.
    readonly property bool typing: Window.activeFocusItem instanceof TextInput || Window.activeFocusItem instanceof TextEdit

    signal engineSwitched
    signal valuesToggled
    signal playRequested
    signal searchRequested(player: string, side: int)

    // The keys that walk through the tree, and then those of the board.
    function answerKey(key: int, modifiers: int, repeated: bool): bool {
        const steps = ((modifiers & Qt.ShiftModifier) !== 0) !== board.arrowsStep;
        if (typing || board.answerChoiceKey(key)) {
            return !typing;
        }
        if (key === Qt.Key_Escape && (board.draws || board.drawings.drawing)) {
            board.draws = false;
            board.drawings.cancel();
        } else if (key === Qt.Key_PageUp || key === Qt.Key_Left && steps) {
            study.back();
        } else if (key === Qt.Key_PageDown || key === Qt.Key_Right && steps) {
            study.forward();
        } else if (key === Qt.Key_Home) {
            study.showPly(0);
        } else if (key === Qt.Key_End) {
            study.toEnd();
        } else {
            return board.answerKey(key, modifiers, repeated);
        }
        return true;
    }

    game: study.game
    onMovesShownChanged: board.draws = false
    Keys.onPressed: event => event.accepted = answerKey(event.key, event.modifiers, event.isAutoRepeat)

    resources: [
        Handler { parent: root; command: Commands.undo; onTriggered: root.study.undo() },
        Handler { parent: root; command: Commands.redo; onTriggered: root.study.redo() },
        Handler { parent: root; command: Commands.otherLine; onTriggered: root.study.switchLine(1) },
        Handler { parent: root; command: Commands.comment; enabled: root.movesShown; onTriggered: comment.takeFocusAtEnd() },
        Handler { parent: root; command: Commands.promote; enabled: root.movesShown && root.editor.inVariation; onTriggered: root.editor.promote() },
        Handler { parent: root; command: Commands.cut; enabled: root.movesShown && root.game.ply > 0; onTriggered: root.editor.remove() },
        // A click on a move or a pit leaves the keyboard in a field, and the arrows should step again.
        Connections {
            target: root.game

            function onPositionChanged(): void {
                if (root.typing && root.activeFocus) {
                    board.forceActiveFocus();
                }
            }
        }
    ]

    Announcement {
        text: root.typing || !root.movesShown ? "" : root.study.spoken
    }

    GridLayout {
        columns: root.wide ? 2 : 1
        columnSpacing: Theme.gap
        rowSpacing: Theme.space(4)

        ColumnLayout {
            spacing: Theme.space(4)
            Layout.preferredWidth: 1

            StudyBoard {
                id: board

                study: root.study
                analysis: root.analysis
                commentary: root.words
                showsValues: root.page === Study.Analysis
                focus: true
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.minimumHeight: (root.wide || root.page !== Study.Analysis ? 0.42 : 0.5) * root.height
                Layout.preferredHeight: 0.56 * root.height
                Layout.maximumHeight: root.page === Study.Analysis && !root.wide ? Infinity : Math.max(fullHeight, Layout.minimumHeight)
            }
            FittedText {
                objectName: "prompt"
                room: Theme.px(26)
                text: board.draws ? qsTr("Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.")
                    : root.words.promptIsWarning || root.words.promptIsOfMove ? root.words.prompt
                    : root.study.ending || (root.words.promptIsDuty ? "" : root.words.narration) || root.words.prompt
                color: root.words.promptIsWarning ? Theme.warning : Theme.text
                Layout.fillWidth: true
                Layout.minimumHeight: neededHeight
                Layout.maximumHeight: neededHeight
            }
            ExplorerPane {
                visible: root.explorerShown
                study: root.study
                stacked: Theme.room < 750
                speaks: root.page === Study.Explorer
                Layout.preferredHeight: Math.max(implicitHeight, 0.39 * root.height)
                onFieldLeft: board.forceActiveFocus()
                onSearchRequested: (player, side) => root.searchRequested(player, side)
            }
            TreePane {
                visible: root.treeShown
                analysis: root.analysis
                Layout.preferredHeight: Math.max(implicitHeight, 0.39 * root.height)
            }
        }
        ColumnLayout {
            spacing: Theme.space(6)
            Layout.fillWidth: !root.wide
            Layout.fillHeight: root.movesShown
            Layout.preferredWidth: Math.max(Theme.px(420), 0.32 * root.width)
            Layout.maximumWidth: root.wide ? Layout.preferredWidth : Infinity

            EnginePane {
                visible: root.wide || root.page === Study.Analysis
                analysis: root.analysis
                switchable: root.wide
                running: root.engineRuns
                showsValues: board.showsValues
                showsTree: root.showsTree
                onSwitched: root.engineSwitched()
                onValuesToggled: root.valuesToggled()
                onTreeToggled: root.showsTree = !root.showsTree
            }
            Notation {
                visible: root.movesShown
                study: root.study
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.minimumHeight: Theme.px(72)
                Layout.preferredHeight: 0.25 * root.height
            }
            RowLayout {
                visible: root.movesShown && root.study.lookedAt !== ""
                spacing: Theme.smallGap
                Layout.fillHeight: false

                AppText {
                    objectName: "lookedAt"
                    text: root.study.lookedAt
                    color: Theme.mutedText
                    font.pixelSize: Theme.smallFont
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                }
                AppButton {
                    //: Adds moves that were only looked at to the game
                    text: qsTr("Keep these moves")
                    iconName: "plus"
                    flat: true
                    onClicked: {
                        board.forceActiveFocus(); // this button is about to go
                        root.study.keep();
                    }
                }
            }
            AppTextArea {
                id: comment

                visible: root.movesShown
                value: root.editor.comment
                placeholderText: qsTr("Comment")
                Layout.fillWidth: true
                onEdited: text => root.editor.setComment(text)
                Keys.onEscapePressed: board.forceActiveFocus()
            }
            StudyTools {
                study: root.study
                editor: root.editor
                edits: root.movesShown
                draws: board.draws
                roomy: !root.wide && Theme.room >= 750
                onDrawingToggled: board.draws = !board.draws
                onPlayRequested: root.playRequested()
            }
        }
    }
}
