import QtQuick
import QtQuick.Layouts
import Sowstone

// The end of a lesson whose every step is done.
Stage {
    id: root

    required property string rules
    // How the last move went, if that was the lesson's last.
    property string praise

    signal playRequested
    signal puzzlesRequested

    //: %1 is a game, such as Oware
    title: qsTr("You can play %1!").arg(choice.game.name)
    cheering: true
    closeText: qsTranslate("ResultPanel", "Show the board")

    RulesChoice {
        id: choice

        rules: root.rules
    }
    Picture {
        name: root.visible ? "badges/lesson" : ""
        size: Theme.space(130 / Theme.textScale)
        scale: 0.4 + 0.6 * root.within(0.05, 0.3)
        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: size / 5
        Layout.bottomMargin: size / 10

        Rays { shining: root.visible }
    }
    Paragraph {
        text: qsTranslate("Badges", "Quick learner")
        color: Theme.gain
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
    }
    Paragraph {
        text: root.praise || qsTr("Every step is done, and you are ready for a real game.")
        font.pixelSize: Theme.largeFont
        horizontalAlignment: Text.AlignHCenter
    }
    buttons: [
        StageButton {
            text: qsTranslate("LessonView", "Play with the coach")
            iconName: "play"
            highlighted: true
            onClicked: root.playRequested()
        },
        StageButton {
            text: qsTranslate("LessonView", "Puzzles")
            onClicked: root.puzzlesRequested()
        }
    ]
}
