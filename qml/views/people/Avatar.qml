import QtQuick
import Sowstone

// A player's face: that of a `character` of the computer's, or else of the person called `player`.
Picture {
    id: root

    property string player
    property string character
    property string picture: Profiles.pictureOf(player)

    name: character !== "" ? "opponents/" + character : "faces/" + picture
    size: Theme.px(32)

    Connections {
        target: Profiles

        function onChanged(): void {
            root.playerChanged();
        }
    }
}
