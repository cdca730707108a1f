pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The moves that the library's games made in this position, and those games. Looking here changes nothing.
TreePanel {
    id: root

    readonly property Explorer explorer: Explorer {
        library: App.library
        game: root.shown ? root.game : null
        player: player.text
        side: side.current
        onFound: App.indexer.need()
    }
    readonly property bool completing: explorer.completions.length > 0

    signal gameChosen(id: real)
    signal searchRequested(player: string, side: int)

    function choosePlayer(name: string): void {
        player.text = name;
        player.forceActiveFocus();
    }

    board: board

    component Heading: Paragraph {
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
    }
    component Half: ColumnLayout {
        spacing: Theme.space(4)
        Layout.preferredWidth: 1
    }

    Announcement {
        text: root.explorer.problem || tally.text
    }

    GameBoard {
        id: board

        game: root.game
        commentary: root.words
        arrowsStep: true
        focus: true
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 0.38 * root.height
        Layout.preferredHeight: 0.45 * root.height
        Layout.maximumHeight: Math.max(fullHeight, Layout.preferredHeight)
    }
    IndexProgress {}
    GridLayout {
        columns: Theme.room < 750 ? 1 : 2
        columnSpacing: Theme.smallGap
        rowSpacing: Theme.space(4)
        Layout.minimumHeight: Theme.px(columns === 1 ? 290 : 144)
        Layout.preferredHeight: 0.45 * root.height

        Half {
            Heading {
                text: root.words.promptIsWarning ? root.words.prompt : root.explorer.problem !== "" ? root.explorer.problem
                    : root.explorer.moves.count > 0 || root.completing || !root.explorer.loaded ? qsTr("Move, games, and the mover's score") : qsTr("None of your games has a move from here.")
            }
            RowList {
                label: qsTr("Moves")
                model: root.explorer.moves
                Layout.minimumHeight: Theme.px(96)

                delegate: ExploredMove {
                    onClicked: root.study.lookAt(entry.move)
                }
            }
        }
        Half {
            Heading {
                id: tally

                text: root.completing ? qsTr("Which player do you mean?") : !root.explorer.loaded ? qsTr("Games")
                    : qsTr("Games found: %L1").arg(root.explorer.count) + (root.explorer.results === "" ? "" : " · " + root.explorer.results)
            }
            RowList {
                id: names

                visible: root.completing
                label: tally.text
                model: root.explorer.completions
                Layout.minimumHeight: Theme.px(96)

                delegate: ListRow {
                    id: row

                    required property string modelData

                    text: modelData
                    verticalPadding: Theme.px(4)
                    onClicked: root.choosePlayer(text)

                    contentItem: AppText {
                        text: row.text
                        Accessible.ignored: true
                    }
                }
            }
            RowList {
                visible: !root.completing
                label: qsTr("Games")
                model: root.explorer.rows
                Layout.minimumHeight: Theme.px(96)

                delegate: GameRow {
                    verticalPadding: Theme.px(4)
                    onClicked: root.gameChosen(key)
                }
            }
        }
    }
    RowLayout {
        spacing: Theme.smallGap
        Layout.fillHeight: false

        StudySteps {
            study: root.study
        }
        AppTextField {
            id: player

            placeholderText: qsTr("Player")
            Layout.fillWidth: true
            Accessible.name: placeholderText
            onAccepted: root.completing ? root.choosePlayer(root.explorer.completions[0]) : board.forceActiveFocus()
            Keys.onDownPressed: if (root.completing) names.itemAtIndex(0)?.forceActiveFocus(Qt.TabFocusReason)
            Keys.onEscapePressed: board.forceActiveFocus()
        }
        SideButton {
            id: side

            visible: player.text.trim() !== ""
            collapsed: Theme.room < 600
            Layout.fillWidth: false
            Layout.preferredWidth: -1
            onPicked: index => current = index
        }
        AppButton {
            text: qsTr("Search these games")
            iconName: "search"
            collapsed: Theme.narrow
            onClicked: root.searchRequested(root.explorer.completions[0] ?? player.text, side.current)
        }
    }
}
