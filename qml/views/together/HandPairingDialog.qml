import QtQuick
import QtQuick.Layouts
import Sowstone

// Seats two players against each other, and says what else that changes.
AppDialog {
    id: root

    required property TournamentController controller

    function ask(game: pairingEntry): void {
        // They are set twice, since a name may have been corrected.
        south.entrant = north.entrant = -1;
        south.entrant = game.southEntrant;
        north.entrant = game.northEntrant;
        open();
    }

    title: qsTr("Change the pairing")
    applies: true
    acceptable: south.entrant !== north.entrant
    onApplied: if (controller.pairByHand(south.entrant, north.entrant) === "") close()

    EntrantChoice {
        id: south

        controller: root.controller
        label: qsTr("South starts")
    }
    EntrantChoice {
        id: north

        controller: root.controller
        label: qsTr("North")
        nobodyText: qsTr("Bye")
    }
    AppButton {
        visible: root.controller.swiss && north.entrant >= 0
        text: qsTr("Give a bye instead")
        flat: true
        Layout.fillWidth: true
        Layout.maximumWidth: fullWidth
        onClicked: north.entrant = -1
    }
    Problem {
        text: root.visible ? root.controller.effectOfPairing(south.entrant, north.entrant) : ""
        color: Theme.text
        font.pixelSize: Theme.bodyFont
    }
}
