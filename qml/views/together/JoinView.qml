pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The way into a game on another machine: one that is found nearby, or that of an invitation.
View {
    id: root

    // Who joins.
    required property string name
    readonly property RemotePlay remote: navigator.remote
    // A game has been picked from the list, and the field waits for its code.
    property bool asksCode: false

    function join(): void {
        asksCode = false;
        // A code alone can only be meant for the one game that is listed.
        if (!invitation.text.includes("/") && remote.codeIn(invitation.text) !== "" && finder.games.count === 1) {
            invitation.text = finder.firstPlace() + invitation.text;
        }
        remote.join(invitation.text, name);
    }

    function pick(place: string): void {
        const code = remote.codeIn(invitation.text);
        remote.stopJoining();
        invitation.text = place + (code === "" ? "" : code.slice(0, 4) + "-" + code.slice(4));
        invitation.typeOn();
        asksCode = true;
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

        SettingRow {
            id: who

            label: qsTr("Who is playing")

            PersonButton {
                name: root.name
                label: who.label
                onPicked: name => root.name = name
            }
        }
        RowLayout {
            spacing: Theme.smallGap
            Layout.fillHeight: false

            LabelledField {
                id: invitation

                label: qsTr("Invitation")
                //: %1 is an invitation
                placeholderText: Theme.room < 750 ? "" : qsTr("For example: %1").arg("192.168.1.20:47653/K7QM-2XWD")
                wantsFocus: true
                onEdited: root.remote.joinProblem = ""
                onAccepted: root.join()
            }
            AppButton {
                text: root.remote.joining ? qsTr("Cancel") : qsTr("Join")
                highlighted: !root.remote.joining
                Layout.alignment: Qt.AlignBottom
                onClicked: root.remote.joining ? root.remote.stopJoining() : root.join()
            }
        }
        Remark {
            id: status

            objectName: "problem"
            text: root.remote.joining ? qsTr("Waiting for the host…")
                : root.asksCode ? qsTr("Now type the code that the host sees after the slash, and choose Join.") : root.remote.joinProblem
            color: root.remote.joining || root.asksCode ? Theme.accent : Theme.warning
        }
        SectionTitle {
            text: qsTr("Games on this network")
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Layout.topMargin: Theme.gap
        }
        EmptyState {
            visible: finder.games.count === 0
            scene: "search"
            message: qsTr("None found yet. One appears here when someone nearby hosts it.")
            action: ""
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: implicitHeight
        }
        RowList {
            visible: finder.games.count > 0
            label: qsTr("Games on this network")
            model: finder.games
            Layout.minimumHeight: Theme.px(80)

            delegate: ListedRow {
                onClicked: root.pick(entry.key)
            }
        }
    }
}
