pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The moves that the library's games made in this position, and those games; or where one player goes wrong.
ColumnLayout {
    id: root

    required property Study study
    required property bool stacked
    // Whether a screen reader hears of the games at every move.
    required property bool speaks
    readonly property Explorer explorer: Explorer {
        library: App.library
        game: root.visible ? root.study.game : null
        player: player.text
        side: side.current
        onFound: App.indexer.need()
    }
    readonly property WeakSpotList weakSpots: WeakSpotList {
        study: root.study
        library: App.library
    }
    readonly property bool completing: explorer.completions.length > 0
    readonly property bool hasPlayer: player.text.trim() !== ""

    signal searchRequested(player: string, side: int)
    // The field is done with the keyboard.
    signal fieldLeft

    function choosePlayer(name: string): void {
        player.text = name;
        player.forceActiveFocus();
    }

    spacing: Theme.space(4)

    component Heading: Paragraph {
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
    }
    component Half: ColumnLayout {
        spacing: Theme.space(4)
    }
    component Rows: RowList {
        Layout.minimumHeight: Theme.px(84)
    }

    Announcement {
        text: root.weakSpots.searching || !root.speaks && !root.hasPlayer ? "" : root.explorer.problem || tally.text
    }
    IndexProgress {}
    GridLayout {
        columns: root.stacked ? 1 : 2
        columnSpacing: Theme.smallGap
        rowSpacing: Theme.space(4)

        Half {
            Layout.preferredWidth: 4

            Heading {
                text: root.explorer.problem !== "" ? root.explorer.problem
                    : root.explorer.moves.count > 0 || root.completing || !root.explorer.loaded ? qsTr("Move, games, and the mover's score")
                    : qsTr("None of your games has a move from here.")
            }
            Rows {
                label: qsTr("Moves")
                model: root.explorer.moves

                delegate: ExploredMove {
                    onClicked: root.study.lookAt(entry.move)
                }
            }
        }
        Half {
            Layout.preferredWidth: 5

            Heading {
                id: tally

                text: root.weakSpots.shown ? root.weakSpots.heading : root.completing ? qsTr("Which player do you mean?")
                    : !root.explorer.loaded ? qsTr("Games")
                    : qsTr("Games found: %L1").arg(root.explorer.count) + (root.explorer.results === "" ? "" : " · " + root.explorer.results)
            }
            Rows {
                id: names

                visible: root.completing
                label: tally.text
                model: root.explorer.completions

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
            Rows {
                visible: root.weakSpots.shown && !root.completing
                label: mistakes.text
                model: root.weakSpots.spots

                delegate: WeakSpotRow {
                    onClicked: root.weakSpots.show(index)
                }
            }
            Rows {
                visible: !root.completing && !root.weakSpots.shown
                label: qsTr("Games")
                model: root.explorer.rows

                delegate: ExploredGame {
                    onClicked: root.study.findStored(key)
                }
            }
        }
    }
    ActionRow {
        id: tools

        room: root.width
        Layout.fillHeight: false

        AppTextField {
            id: player

            placeholderText: qsTr("Player")
            implicitWidth: Theme.px(160)
            Layout.fillWidth: true
            Accessible.name: placeholderText
            onTextChanged: root.weakSpots.close()
            onAccepted: root.completing ? root.choosePlayer(root.explorer.completions[0]) : root.fieldLeft()
            Keys.onDownPressed: if (root.completing) names.itemAtIndex(0)?.forceActiveFocus(Qt.TabFocusReason)
            Keys.onEscapePressed: root.fieldLeft()
        }
        SideButton {
            id: side

            visible: root.hasPlayer
            collapsed: Theme.room < 600
            Layout.fillWidth: false
            Layout.preferredWidth: -1
            onPicked: index => {
                current = index;
                root.weakSpots.close();
            }
        }
        AppButton {
            id: mistakes

            visible: root.hasPlayer
            //: Lists the positions in which the chosen player has played badly
            text: qsTr("Their mistakes")
            iconName: "mark"
            checkable: true
            chosen: root.weakSpots.shown
            collapsed: tools.crowded
            available: chosen || root.explorer.count > 0
            onClicked: {
                if (chosen) {
                    root.weakSpots.close();
                } else if (available) {
                    root.weakSpots.find(player.text, side.current !== 2, side.current !== 1);
                }
            }
        }
        AppButton {
            text: qsTr("Search these games")
            iconName: "search"
            collapsed: tools.crowded
            onClicked: root.searchRequested(root.explorer.completions[0] ?? player.text, side.current)
        }
    }
}
