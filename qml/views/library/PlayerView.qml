pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// One person: figures, rating over time, results against each opponent, and past games.
View {
    id: root

    required property string name
    // Empty for those that the person played last.
    required property string firstRules
    readonly property int gutter: Theme.space(12) // what the lists keep for their scroll bars

    title: player.name

    actions: [
        ChoiceButton {
            text: player.rulesTitle
            choices: player.rulesChoices
            Accessible.name: qsTr("Rules: %1").arg(text)
            onPicked: value => player.rules = value
        },
        PlayerEditor {
            name: root.name
            collapsed: root.crowded
        }
    ]

    PlayerPage {
        id: player

        library: App.library
        name: root.name
        rules: root.firstRules
    }

    Connections {
        target: Profiles

        function onEdited(name: string, heir: string, problem: string): void {
            if (problem === "" && name === root.name) {
                heir === "" ? root.close() : root.name = heir;
            }
        }
    }

    Loading {
        waiting: !player.loaded
    }
    BodyColumn {
        opacity: player.loaded ? 1 : 0
        inset: Theme.smallGap
        spacing: Theme.gap

        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.smallGap + root.gutter
            rowSpacing: Theme.gap
            Layout.fillHeight: false

            FigureTiles {
                title: qsTr("On the leaderboard")
                figures: player.figures
            }
            FigureTiles {
                title: qsTr("Results, with or without help")
                figures: player.totals
            }
        }
        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.smallGap
            rowSpacing: Theme.gap
            Layout.rightMargin: -root.gutter

            ColumnLayout {
                spacing: Theme.smallGap
                Layout.preferredWidth: 1
                Layout.fillHeight: !Theme.narrow

                SectionTitle {
                    text: qsTr("Rating over time")
                }
                Panel {
                    Layout.fillWidth: true
                    Layout.preferredHeight: player.trend === "" ? unsettled.implicitHeight + 2 * Theme.gap : Math.max(Theme.px(150), Math.round(0.3 * root.height))
                    Layout.rightMargin: root.gutter

                    RatingChart {
                        anchors.fill: parent
                        anchors.margins: Theme.space(12)
                        visible: player.trend !== ""
                        page: player
                        lineColor: Theme.accent
                        gridColor: Theme.line
                        textColor: Theme.mutedText
                        fontSize: Theme.smallFont
                        Accessible.role: Accessible.Chart
                        Accessible.name: qsTr("Rating over time")
                        Accessible.description: player.trend
                    }
                    AppText {
                        id: unsettled

                        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.gap }
                        visible: player.trend === ""
                        color: Theme.mutedText
                        wrapMode: Text.Wrap
                        horizontalAlignment: Text.AlignHCenter
                        text: qsTr("The line is drawn once the rating has settled, after some games against the computer or another named player.")
                    }
                }
                TallyList {
                    title: qsTr("Head to head")
                    rows: player.opponents
                    visible: rows.count > 0 || !Theme.narrow
                    Layout.topMargin: Theme.space(4)
                }
            }

            ColumnLayout {
                spacing: Theme.smallGap
                Layout.preferredWidth: 1

                SectionTitle {
                    text: qsTr("Past games, under any rules")
                }
                RowList {
                    label: qsTr("Past games, under any rules")
                    model: player.games
                    focus: !Theme.narrow // beneath the figures, it would scroll them away
                    Layout.minimumHeight: Theme.px(220)

                    delegate: GameRow {
                        onClicked: {
                            forceActiveFocus(); // for the way back
                            root.navigator.openSaved(key);
                        }
                    }
                }
            }
        }
    }
}
