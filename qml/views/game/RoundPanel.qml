import QtQuick
import Sowstone

// The score of a round that has just ended, while its stones still lie in the stores.
Stage {
    id: root

    required property Commentary commentary
    required property Scoreline score
    // It stays until it is answered, and not just for a moment.
    required property bool waits

    title: score.roundResult
    cheering: score.worthCheering
    staged: false
    closeText: qsTranslate("ResultPanel", "Show the board")
    onVisibleChanged: if (visible && waits) onward.forceActiveFocus()

    Announcement {
        text: root.visible ? root.title + "\n" + Math.max(root.score.southScore, root.score.northScore) + " – " + Math.min(root.score.southScore, root.score.northScore)
            + "\n" + root.score.setsWon : ""
    }
    Scoreboard {
        commentary: root.commentary
        score: root.score
    }
    Remark {
        objectName: "setsWon"
        text: root.score.setsWon
        color: Theme.text
        font.pixelSize: Theme.largeFont
        horizontalAlignment: Text.AlignHCenter
    }
    Remark {
        text: root.score.roundReason
        font.pixelSize: Theme.px(15)
        horizontalAlignment: Text.AlignHCenter
    }
    buttons: StageButton {
        id: onward

        objectName: "nextRound"
        text: root.score.inSets ? qsTr("Next set") : qsTr("Next round")
        iconName: "next"
        highlighted: true
        onClicked: root.dismissed()
    }
}
