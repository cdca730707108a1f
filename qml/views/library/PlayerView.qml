pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// One person: figures, rating over time, results against each opponent, and past games.
View {
    id: root

    property alias name: player.name
    property alias rules: player.rules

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

    Panel {
        id: figures

        anchors { left: parent.left; right: parent.right }
        height: Theme.px(76)

        Row {
            anchors.verticalCenter: parent.verticalCenter

            Repeater {
                model: player.figures

                Column {
                    id: tile

                    required property int index
                    required property string label
                    required property string figure

                    width: figures.width / player.figures.count
                    Accessible.role: Accessible.StaticText
                    Accessible.name: qsTr("%1: %2").arg(label).arg(figure)

                    AppText {
                        width: tile.width
                        text: tile.figure
                        color: tile.index === 0 ? Theme.accent : Theme.text
                        font.pixelSize: Theme.titleFont
                        font.bold: true
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                    AppText {
                        width: tile.width
                        text: tile.label
                        color: Theme.mutedText
                        font.pixelSize: Theme.smallFont
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }
    }

    ColumnLayout {
        id: record

        anchors { left: parent.left; top: figures.bottom; topMargin: Theme.gap; bottom: parent.bottom }
        width: Math.round(parent.width / 2)
        spacing: Theme.smallGap

        SectionTitle {
            text: qsTr("Rating over time")
        }
        Panel {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(record.height * 0.45)
            Layout.rightMargin: Theme.px(12)

            RatingChart {
                anchors.fill: parent
                anchors.margins: Theme.px(12)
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
                text: qsTr("The first rated game starts the line. It takes a computer level or another named player.")
            }
        }
        RowLayout {
            Layout.topMargin: Theme.px(4)
            Layout.rightMargin: Theme.gap + Theme.px(12)

            SectionTitle {
                text: qsTr("Head to head")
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

            Nothing {
                visible: opponents.count === 0
                text: qsTr("No results under these rules yet.")
            }
        }
    }

    ColumnLayout {
        anchors { left: record.right; leftMargin: Theme.smallGap; top: record.top; bottom: parent.bottom }
        anchors { right: parent.right; rightMargin: -Theme.px(12) }
        spacing: Theme.smallGap

        SectionTitle {
            text: qsTr("Past games")
        }
        RowList {
            label: qsTr("Past games")
            model: player.games
            focus: true
            Layout.fillWidth: true
            Layout.fillHeight: true

            delegate: GameRow {
                onClicked: root.gameChosen(key)
            }
        }
    }
}
