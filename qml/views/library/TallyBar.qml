import QtQuick
import Sowstone

// Wins, draws and losses as shares of one bar. The figures always stand beside it.
Row {
    id: root

    required property int wins
    required property int draws
    required property int losses
    property color winColor: Theme.good
    property color lossColor: Theme.warning

    component Share: Rectangle {
        height: parent.height
        visible: width > 0
        radius: height / 2
    }

    function share(games: int): real {
        return games === 0 ? 0 : (width - 2 * spacing) * games / (wins + draws + losses);
    }

    spacing: Theme.px(2)

    Share {
        width: root.share(root.wins)
        color: root.winColor
    }
    Share {
        width: root.share(root.draws)
        color: Theme.mutedText
    }
    Share {
        width: root.share(root.losses)
        color: root.lossColor
    }
}
