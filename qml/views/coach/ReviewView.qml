pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Where a game was won and lost: its value over time, the cost of each move, and the three that cost most.
View {
    id: root

    readonly property GameReview review: GameReview {
        onPuzzlesKept: sentence => App.notice(sentence)
    }

    signal tryAgainRequested
    signal analysisRequested

    title: review.complete ? qsTr("Review") : qsTr("Review: %1%").arg(review.percent)
    Keys.onLeftPressed: review.selected -= 1
    Keys.onRightPressed: review.selected += 1

    actions: [
        TablesProgress {},
        AppButton {
            text: qsTr("Analyse")
            iconName: "tree"
            onClicked: root.analysisRequested()
        },
        AppButton {
            text: qsTr("Try again from here")
            iconName: "restart"
            highlighted: true
            onClicked: root.tryAgainRequested()
        }
    ]

    Commentary {
        id: words

        game: root.review.game
    }
    Binding {
        target: root.review.game.board
        property: "pace"
        value: App.pace
    }

    ColumnLayout {
        anchors { fill: parent; topMargin: -Theme.smallGap }
        spacing: Theme.px(6)

        Board {
            board: root.review.game.board
            southName: words.southName
            northName: words.northName
            hintCell: root.review.betterCell
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 1
        }

        RowLayout {
            spacing: Theme.smallGap

            Sentences {
                main: root.review.judgement
                aside: root.review.verdict
                asideHeight: Theme.px(24)
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
            AppButton {
                text: qsTr("Previous move")
                iconName: "back"
                iconOnly: true
                onClicked: root.review.selected -= 1
            }
            AppButton {
                text: qsTr("Next move")
                iconName: "next"
                iconOnly: true
                focus: true
                onClicked: root.review.selected += 1
            }
        }

        RowLayout {
            spacing: Theme.smallGap
            Layout.fillHeight: false
            Layout.preferredHeight: Theme.px(196)

            ReviewGraph {
                review: root.review
                southName: words.southName
                northName: words.northName
                Layout.fillWidth: true
                Layout.fillHeight: true
            }

            Column {
                spacing: Theme.px(5)
                Layout.preferredWidth: Theme.px(290)
                Layout.fillHeight: true

                SectionTitle {
                    width: parent.width
                    text: qsTr("Costliest moves")
                }
                AppText {
                    visible: root.review.costliest.count === 0 && root.review.complete
                    width: parent.width
                    text: qsTr("None found. Well played!")
                    color: Theme.good
                    wrapMode: Text.Wrap
                }
                Repeater {
                    model: root.review.costliest

                    ChoiceCard {
                        id: card

                        required property int move
                        required property string title
                        required property string detail

                        objectName: "costly"
                        width: parent.width
                        height: Theme.px(52)
                        verticalPadding: Theme.px(6)
                        text: title
                        chosen: move === root.review.selected
                        Accessible.description: detail
                        onClicked: root.review.selected = move

                        contentItem: Column {
                            AppText {
                                width: parent.width
                                text: card.title
                                font.pixelSize: Theme.smallFont
                                font.bold: true
                                Accessible.ignored: true
                            }
                            AppText {
                                width: parent.width
                                text: card.detail
                                color: Theme.mutedText
                                font.pixelSize: Theme.smallFont
                                fontSizeMode: Text.HorizontalFit
                                minimumPixelSize: Theme.px(11)
                                Accessible.ignored: true
                            }
                        }
                    }
                }
            }
        }
    }
}
