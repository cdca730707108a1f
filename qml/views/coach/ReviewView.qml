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
        AppButton {
            text: qsTr("Analyse")
            iconName: "tree"
            collapsed: root.crowded
            onClicked: root.analysisRequested()
        },
        AppButton {
            text: qsTr("Try again from here")
            iconName: "restart"
            collapsed: root.crowded && Theme.narrow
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

    Announcement {
        text: root.review.judgement
    }

    BodyColumn {
        Board {
            board: root.review.game.board
            southName: words.southName
            northName: words.northName
            hintCell: root.review.betterCell
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 1
            Layout.minimumHeight: (Theme.narrow ? 0.5 : 0.25) * root.height
        }

        RowLayout {
            spacing: Theme.smallGap
            Layout.fillHeight: false

            Sentences {
                main: root.review.judgement
                aside: root.review.verdict
                asideHeight: Theme.px(24)
                Layout.fillWidth: true
                Layout.preferredWidth: 1
            }
            // They point along the graph, which is never mirrored.
            Row {
                spacing: Theme.smallGap
                LayoutMirroring.enabled: false
                LayoutMirroring.childrenInherit: true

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
        }

        TablesProgress {
            Layout.fillWidth: true
        }

        GridLayout {
            columns: Theme.narrow ? 1 : 2
            columnSpacing: Theme.smallGap
            rowSpacing: Theme.smallGap
            Layout.fillHeight: false

            ReviewGraph {
                review: root.review
                southName: words.southName
                northName: words.northName
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: Theme.px(196)
            }

            Column {
                spacing: Theme.space(5)
                Layout.fillWidth: Theme.narrow
                Layout.preferredWidth: Theme.px(310)
                Layout.alignment: Qt.AlignTop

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

                        required property costlyEntry entry

                        objectName: "costly"
                        width: parent.width
                        verticalPadding: Theme.space(6)
                        text: entry.title
                        chosen: entry.move === root.review.selected
                        Accessible.description: entry.detail
                        onClicked: root.review.selected = entry.move

                        contentItem: Column {
                            AppText {
                                width: parent.width
                                text: card.entry.title
                                font.pixelSize: Theme.smallFont
                                font.bold: true
                                Accessible.ignored: true
                            }
                            AppText {
                                width: parent.width
                                text: card.entry.detail
                                color: Theme.mutedText
                                font.pixelSize: Theme.smallFont
                                wrapMode: Text.Wrap
                                Accessible.ignored: true
                            }
                        }
                    }
                }
            }
        }
    }
}
