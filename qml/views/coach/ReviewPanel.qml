pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Where a game was won and lost, shown on the board, with the lines that follow a move and another try at it.
StudyPanel {
    id: root

    required property GameReview review
    // Where a try can be played on.
    required property MoveRetry retry
    required property ReviewLine line
    readonly property Commentary lineWords: Commentary {
        game: root.line.game
    }
    readonly property Commentary retryWords: Commentary {
        game: root.retry.game
    }
    readonly property int selected: review.selected
    readonly property int stage: retry.stage
    readonly property bool trying: stage !== MoveRetry.Closed
    readonly property bool asking: stage === MoveRetry.Asking
    // Neither a try nor a line is on the board.
    readonly property bool reviewing: !trying && !line.shown
    readonly property string lineNews: !line.shown || line.made === 0 ? "" : lineWords.narration

    signal playRequested
    signal writingRequested

    function backToReview(): void {
        retry.close();
        if (line.shown) {
            line.close();
            nextButton.focus = true;
        }
    }

    function step(by: int): void {
        if (line.shown) {
            line.step(by);
        } else {
            review.selected += by;
        }
    }

    game: review.game
    onSelectedChanged: backToReview()
    onStageChanged: (stage === MoveRetry.Asking ? retryBoard : stage === MoveRetry.Closed ? nextButton : backButton).focus = true
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
    Keys.onEscapePressed: event => {
        event.accepted = !reviewing;
        backToReview();
    }
    Keys.onPressed: event => event.accepted = asking && event.key >= Qt.Key_1 && event.key <= Qt.Key_9 && retryBoard.answerKey(event.key, event.modifiers, event.isAutoRepeat)

    Announcement {
        text: root.trying ? root.retry.remark : !root.line.shown ? root.review.spoken : root.line.game.board.animating ? "" : root.lineNews
    }

    GridLayout {
        columns: Theme.narrow ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        ColumnLayout {
            spacing: Theme.space(6)

            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.minimumHeight: (Theme.narrow && !Theme.portrait ? 0.6 : 0.34) * root.height

                WheelSteps {
                    enabled: !root.trying
                    onStepped: by => root.step(by)
                }
                Board {
                    anchors.fill: parent
                    visible: root.reviewing
                    board: root.game.board
                    southName: root.words.southName
                    northName: root.words.northName
                    hintCell: root.review.betterCell
                    inviting: false
                    mayStand: true
                }
                Repeater {
                    model: root.line.shown ? 1 : 0

                    Board {
                        width: retryBoard.width
                        height: retryBoard.height
                        board: root.line.game.board
                        southName: root.words.southName
                        northName: root.words.northName
                        hintCell: root.line.made === 0 ? root.review.betterCell : -1
                        inviting: false
                        mayStand: true
                    }
                }
                GameBoard {
                    id: retryBoard

                    anchors.fill: parent
                    visible: root.trying
                    enabled: root.asking
                    game: root.retry.game
                    commentary: root.retryWords
                }
            }
            Sentences {
                main: !root.trying ? root.review.judgement : root.retryWords.promptIsWarning ? root.retryWords.prompt : root.retry.remark
                mainColor: root.retry.stage === MoveRetry.Found ? Theme.good : root.retry.stage === MoveRetry.Missed ? Theme.warning : Theme.text
                mainHeight: Theme.px(50)
                aside: root.trying ? "" : !root.line.shown ? root.review.verdict
                    : Words.fill(qsTranslate("LessonView", "%1 of %2"), [root.line.made, root.line.length]) + (root.lineNews === "" ? "" : " · " + root.lineNews)
                asideHeight: Theme.px(22)
                Layout.fillWidth: true
            }
            ActionRow {
                id: tools

                room: root.width - (Theme.narrow ? 0 : moments.width + Theme.gap)
                Layout.fillHeight: false

                AppButton {
                    visible: !root.line.shown
                    text: qsTr("Try again")
                    iconName: "restart"
                    highlighted: root.retry.stage !== MoveRetry.Found
                    collapsed: tools.crowded
                    available: root.review.judgement !== "" && !root.asking
                    onClicked: root.retry.begin(root.review)
                }
                AppButton {
                    visible: root.reviewing
                    //: Plays out on the board what follows a mistake
                    text: qsTr("Show why")
                    iconName: "play"
                    collapsed: tools.crowded
                    available: root.review.hasLines
                    onClicked: {
                        root.line.begin(root.review);
                        nextButton.focus = true;
                    }
                }
                Segmented {
                    visible: root.line.shown
                    label: qsTr("Show why")
                    choices: [qsTr("The move played"), qsTr("The better move")]
                    current: root.line.showsBetter ? 1 : 0
                    Layout.fillWidth: true
                    Layout.maximumWidth: implicitWidth
                    onPicked: index => root.line.play(index === 1)
                }
                AppButton {
                    id: backButton

                    visible: !root.reviewing
                    text: qsTr("Back to the review")
                    iconName: "back"
                    highlighted: root.retry.stage === MoveRetry.Found
                    collapsed: tools.crowded
                    onClicked: root.backToReview()
                }
                AppButton {
                    visible: root.trying
                    text: qsTr("Play from here")
                    iconName: "play"
                    flat: true
                    collapsed: tools.crowded
                    onClicked: root.playRequested()
                }
                AppButton {
                    visible: root.reviewing
                    //: Shows the notation of moves, and which values are proven
                    text: qsTr("Details")
                    iconName: "info"
                    flat: true
                    checkable: true
                    chosen: root.review.detailed
                    collapsed: tools.crowded
                    onClicked: root.review.detailed = !root.review.detailed
                }
                AppButton {
                    visible: root.reviewing
                    //: Turns a review into comments, marks and variations
                    text: qsTr("Write into the game")
                    iconName: "pencil"
                    flat: true
                    collapsed: tools.crowded
                    available: root.review.complete
                    onClicked: if (available) root.writingRequested()
                }
                Item {
                    Layout.fillWidth: true
                }
                // They point along the graph, which is never mirrored.
                Row {
                    visible: !root.trying
                    spacing: Theme.smallGap
                    LayoutMirroring.enabled: false
                    LayoutMirroring.childrenInherit: true

                    AppButton {
                        text: qsTr("Previous move")
                        iconName: "back"
                        iconOnly: true
                        onClicked: root.step(-1)
                    }
                    AppButton {
                        id: nextButton

                        text: qsTr("Next move")
                        iconName: "next"
                        iconOnly: true
                        focus: true
                        onClicked: root.step(1)
                    }
                }
            }
            ReviewGraph {
                review: root.review
                southName: root.words.southName
                northName: root.words.northName
                Layout.fillWidth: true
                Layout.minimumHeight: Theme.px(138)
            }
        }
        ReviewMoments {
            id: moments

            review: root.review
            Layout.fillWidth: Theme.narrow
            Layout.fillHeight: false
            Layout.preferredWidth: Theme.px(290)
            Layout.alignment: Qt.AlignTop
            onPicked: move => {
                root.backToReview();
                root.review.selected = move;
            }
        }
    }
}
