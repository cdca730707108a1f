pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Every game in the library, to resume or to replay.
View {
    id: root

    property ListPlace place: ListPlace {}
    property alias unfinishedOnly: games.unfinishedOnly

    signal gameChosen(id: real)
    signal openRequested
    signal newGameRequested
    signal troubled(sentence: string)

    title: qsTr("Games")

    actions: [
        Segmented {
            label: qsTr("Which games")
            choices: [qsTr("All"), qsTr("Unfinished")]
            current: games.unfinishedOnly ? 1 : 0
            onPicked: index => {
                games.unfinishedOnly = index === 1;
                list.positionViewAtBeginning();
            }
        },
        AppButton {
            text: qsTr("Open a file…")
            iconName: "folder"
            collapsed: root.crowded
            onClicked: root.openRequested()
        }
    ]

    GameList {
        id: games

        library: App.library
    }

    GameRows {
        id: list

        anchors { top: parent.top; bottom: parent.bottom; horizontalCenter: parent.horizontalCenter }
        width: Math.min(parent.width, Theme.px(860))
        label: root.title
        rows: games.rows
        place: root.place
        focus: count > 0

        delegate: GameRow {
            offersRemoval: true
            onClicked: {
                list.keepPlace(index);
                root.gameChosen(key);
            }
            onRemoveRequested: {
                removal.gameId = key;
                removal.resigner = games.resignerOf(key);
                removal.summary = text + "\n" + details;
                removal.open();
            }
        }
    }

    EmptyState {
        anchors.centerIn: parent
        visible: list.count === 0
        iconName: "history"
        title: games.unfinishedOnly ? qsTr("Nothing left unfinished") : qsTr("No games yet")
        message: qsTr("Every move is saved as you play, so you can leave a game and come back to it, or replay it later.")
        onPlayRequested: root.newGameRequested()
    }

    AppDialog {
        id: removal

        property real gameId
        property string summary
        property string resigner

        title: resigner === "" ? qsTr("Delete this game for good?") : qsTr("Give this game up?")
        message: resigner === "" ? summary
            : summary + "\n\n" + qsTr("This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.").arg(resigner)
        acceptText: resigner === "" ? qsTr("Delete") : qsTr("Resign")
        onAccepted: {
            const problem = games.discard(gameId);
            if (problem !== "") {
                root.troubled(problem);
            }
        }
    }
}
