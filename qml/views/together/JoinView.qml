pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The way into a game on another machine: one that is found nearby, or that of an invitation.
View {
    id: root

    required property RemotePlay remote
    property string problem

    function join(where: string): void {
        problem = remote.join(where, name.text);
    }

    title: qsTr("Join a game")
    Component.onDestruction: remote?.stopJoining()

    GameFinder {
        id: finder
    }
    Announcement {
        text: status.text
    }

    BodyColumn {
        maximumWidth: Theme.px(720)
        spacing: Theme.smallGap

        LabelledField {
            id: name

            label: qsTr("Your name")
            text: App.settings.person
            placeholderText: qsTr("Player 2")
        }
        RowLayout {
            spacing: Theme.smallGap
            Layout.fillHeight: false

            LabelledField {
                id: invitation

                label: qsTr("Invitation")
                placeholderText: Theme.room < 750 ? "" : "192.168.1.20:47653/K7QM-2XWD"
                wantsFocus: true
                onAccepted: root.join(text)
            }
            AppButton {
                text: root.remote.joining ? qsTr("Cancel") : qsTr("Join")
                highlighted: !root.remote.joining
                Layout.alignment: Qt.AlignBottom
                onClicked: root.remote.joining ? root.remote.stopJoining() : root.join(invitation.text)
            }
        }
        Remark {
            id: status

            objectName: "problem"
            text: root.remote.joining ? qsTr("Waiting for the host…") : root.problem
            color: root.remote.joining ? Theme.accent : Theme.warning
        }
        SectionTitle {
            text: qsTr("Games on this network")
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Layout.topMargin: Theme.gap
        }
        Remark {
            text: finder.games.count > 0 ? "" : qsTr("None found yet. One appears here when someone nearby hosts it.")
        }
        RowList {
            label: qsTr("Games on this network")
            model: finder.games
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: Theme.px(80)

            delegate: ListedRow {
                onClicked: root.join(entry.key)
            }
        }
    }
}
