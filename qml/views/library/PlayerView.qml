pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// One person: figures, rating over time, results against each opponent, and past games.
View {
    id: root

    property ListPlace place: ListPlace {}
    property alias name: player.name
    property alias rules: player.rules
    readonly property int gutter: Theme.space(12) // what the lists keep for their scroll bars

    signal gameChosen(id: real)

    title: player.name

    actions: [
        ChoiceButton {
            text: player.rulesTitle
            choices: player.rulesChoices
            Accessible.name: qsTr("Rules: %1").arg(text)
            onPicked: value => player.rules = value
        },
        PlayerEditor {
            page: player
            collapsed: root.crowded
            onRemoved: root.closed()
        }
    ]

    component Nothing: AppText {
        anchors.fill: parent
        anchors.margins: Theme.gap
        color: Theme.mutedText
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }

    PlayerPage {
        id: player

        library: App.library
    }

    Loading {
        waiting: !player.loaded
    }
    BodyColumn {
        opacity: player.loaded ? 1 : 0
        inset: Theme.smallGap
        spacing: Theme.gap

        FigureTiles {
            figures: player.figures
            Layout.fillWidth: true
        }
        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.smallGap
            rowSpacing: Theme.gap
            Layout.rightMargin: -root.gutter

            ColumnLayout {
                spacing: Theme.smallGap
                Layout.preferredWidth: 1

                SectionTitle {
                    text: qsTr("Rating over time")
                }
                Panel {
                    Layout.fillWidth: true
                    Layout.preferredHeight: Math.max(Theme.px(150), Math.round(0.3 * root.height))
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
                    Nothing {
                        visible: player.trend === ""
                        text: qsTr("The line is drawn once the rating has settled, after some games against the computer or another named player.")
                    }
                }
                RowLayout {
                    Layout.fillHeight: false
                    Layout.topMargin: Theme.space(4)
                    Layout.rightMargin: Theme.gap + root.gutter

                    SectionTitle {
                        text: qsTr("Head to head")
                        wrapMode: Text.Wrap
                        Layout.fillWidth: true
                    }
                    AppText {
                        visible: opponents.count > 0
                        text: qsTr("won – drawn – lost")
                        color: Theme.mutedText
                        font.pixelSize: Theme.smallFont
                    }
                }
                RowList {
                    id: opponents

                    label: qsTr("Head to head")
                    model: player.opponents
                    delegate: OpponentRow {}
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.minimumHeight: Theme.px(100)

                    Nothing {
                        visible: opponents.count === 0
                        text: qsTr("No results under these rules yet.")
                    }
                }
            }

            ColumnLayout {
                spacing: Theme.smallGap
                Layout.preferredWidth: 1

                SectionTitle {
                    text: qsTr("Past games")
                }
                GameRows {
                    id: past

                    label: qsTr("Past games")
                    rows: player.games
                    place: root.place
                    focus: true
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.minimumHeight: Theme.px(220)

                    delegate: GameRow {
                        onClicked: {
                            past.keepPlace(index);
                            root.gameChosen(key);
                        }
                    }
                }
            }
        }
    }
}
