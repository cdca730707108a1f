pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A tournament as it runs: its pairings, where results are entered, and its tables.
View {
    id: root

    required property string tournament
    readonly property TournamentController controller: TournamentController {
        library: App.library
        tournament: root.tournament
        onGameReady: id => root.navigator.game.resume(id)
        onGone: root.close()
        onFailed: sentence => App.notice(sentence)
        onTold: sentence => App.inform(sentence)
        onWentBack: undone => App.announce(undone ? Commands.undo.text : Commands.redo.text)
    }
    readonly property bool showsPairings: controller.page === TournamentController.Pairings
    property ProjectorWindow secondWindow

    function project(): void {
        Application.screens.length > 1 ? projectBeside() : navigator.openProjector(tournament);
    }

    function projectBeside(): void {
        secondWindow = secondWindow ?? projectorWindow.createObject(root) as ProjectorWindow;
        secondWindow.present(Screen.name);
    }

    title: controller.name
    Keys.onPressed: event => event.accepted = showsPairings && (event.modifiers & (Qt.ControlModifier | Qt.AltModifier)) === 0 && pairings.takeKey(event.key, event.isAutoRepeat)

    actions: [
        Segmented {
            id: pages

            label: root.title
            choices: root.controller.hasGroups ? [qsTr("Pairings"), qsTr("Standings"), qsTr("Cross-table"), qsTr("Groups")]
                : [qsTr("Pairings"), qsTr("Standings"), qsTr("Cross-table")]
            current: root.controller.page
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            onPicked: index => root.controller.page = index
        },
        AppButton {
            text: qsTr("Projector")
            iconName: "projector"
            collapsed: root.crowded
            onClicked: root.project()
        },
        TournamentPapers {
            controller: root.controller
            pageTitle: pages.choices[pages.current] ?? ""
        },
        MenuButton {
            text: qsTr("Menu")
            iconName: "more"
            iconOnly: true
            flat: true

            AppMenuItem {
                text: qsTr("Add a latecomer…")
                offered: !root.controller.over
                onTriggered: dialogs.admit()
            }
            AppMenuItem {
                text: qsTr("Mark an absence…")
                offered: root.controller.swiss
                onTriggered: dialogs.markAbsence(-1, dialogs.comingRound)
            }
            AppMenuItem {
                text: qsTr("Correct or withdraw a player")
                onTriggered: root.controller.page = TournamentController.Standings
            }
            AppMenuItem {
                text: qsTr("Rounds and tie-breaks") + "…"
                onTriggered: dialogs.configure()
            }
            AppMenuItem {
                text: root.controller.rounds > 1 ? qsTr("Take back the last pairings") : qsTr("Pair this round again")
                offered: root.controller.canUnpair
                onTriggered: root.controller.unpair()
            }
            AppMenuItem {
                text: qsTr("Projector in a second window")
                opensGroup: true
                onTriggered: root.projectBeside()
            }
            AppMenuItem {
                text: qsTr("Delete this tournament")
                opensGroup: true
                onTriggered: dialogs.remove()
            }
        }
    ]

    Handler { command: Commands.undo; onTriggered: root.controller.undo() }
    Handler { command: Commands.redo; onTriggered: root.controller.redo() }
    Announcement {
        text: root.controller.summary
    }
    TournamentDialogs {
        id: dialogs

        controller: root.controller
    }
    Component {
        id: projectorWindow

        ProjectorWindow {
            tournament: root.tournament
        }
    }

    BodyColumn {
        maximumWidth: root.controller.headings.length > 9 ? Infinity : Theme.px(860)

        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.smallGap
            rowSpacing: Theme.smallGap
            Layout.fillHeight: false
            Layout.topMargin: Theme.smallGap

            Remark {
                text: root.controller.summary
                font.pixelSize: Theme.bodyFont
            }
            RowLayout {
                spacing: Theme.smallGap
                Layout.fillWidth: false
                Layout.alignment: Qt.AlignRight

                // It comes first, so that the second of a double click finds nothing in its place.
                AppButton {
                    visible: root.controller.canPair || root.showsPairings && !root.controller.over && root.controller.round < root.controller.currentRound
                    text: root.controller.canPair ? qsTr("Pair the next round") : qsTr("Round %1").arg(root.controller.currentRound)
                    iconName: "next"
                    highlighted: true
                    collapsed: Theme.room < 750
                    onClicked: {
                        root.controller.page = TournamentController.Pairings;
                        if (root.controller.canPair) {
                            root.controller.pair();
                            RoundTimer.reset();
                        } else {
                            root.controller.round = root.controller.currentRound;
                        }
                        pairings.takeFocus();
                    }
                }
                AppButton {
                    visible: root.controller.over
                    text: qsTr("Winners")
                    iconName: "trophy"
                    highlighted: true
                    collapsed: Theme.room < 750
                    onClicked: root.project()
                }
                IconButton {
                    text: Commands.undo.text
                    iconName: "undo"
                    available: root.controller.canUndo
                    onClicked: if (available) root.controller.undo()
                }
                AppText {
                    visible: root.showsPairings
                    text: round.label
                    Accessible.ignored: true
                }
                Stepper {
                    id: round

                    visible: root.showsPairings
                    label: qsTr("Round")
                    current: root.controller.round
                    to: root.controller.rounds
                    onPicked: value => root.controller.round = value
                }
            }
        }
        Remark {
            text: root.showsPairings ? qsTr("Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.")
                : qsTr("Choose a player to correct a name, mark an absence or withdraw them.")
        }
        PairingList {
            id: pairings

            visible: root.showsPairings
            controller: root.controller
            onAbsenceRequested: entrant => dialogs.markAbsence(entrant, root.controller.round)
        }
        TournamentTable {
            visible: !root.showsPairings
            controller: root.controller
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: Theme.px(150)
            onChosen: entrant => dialogs.editEntrant(entrant)
        }
        Remark {
            text: root.controller.page === TournamentController.Standings ? root.controller.legend : ""
        }
    }
}
