import QtQuick
import QtQuick.Layouts
import Sowstone

// What a host tells the guest, while nobody is at the other end.
Panel {
    id: root

    required property RemotePlay remote

    implicitHeight: column.implicitHeight + 2 * Theme.smallGap
    Layout.minimumHeight: implicitHeight

    Announcement {
        text: root.remote.shortInvitation + "\n" + root.remote.invitationNote
    }
    Announcement {
        text: root.remote.internetProblem
    }

    ColumnLayout {
        id: column

        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.smallGap; leftMargin: Theme.gap }
        spacing: Theme.space(2)

        GridLayout {
            columns: Theme.room < 750 ? 2 : 3
            columnSpacing: Theme.smallGap
            rowSpacing: Theme.space(2)

            AppText {
                objectName: "invitation"
                text: root.remote.shortInvitation
                color: Theme.accent
                font.pixelSize: Theme.largeFont
                font.bold: true
                wrapMode: Text.WrapAnywhere
                Layout.fillWidth: true
            }
            AppButton {
                text: Theme.narrow ? qsTr("Copy") : qsTr("Copy the invitation")
                onClicked: {
                    root.remote.copyInvitation();
                    App.inform(qsTr("The invitation has been copied."));
                }
            }
            AppButton {
                text: qsTr("Invite over the internet")
                iconName: root.remote.internet ? "check" : "globe"
                checkable: true
                chosen: root.remote.internet
                Layout.fillWidth: true
                Layout.maximumWidth: fullWidth
                onClicked: root.remote.internet = !root.remote.internet
            }
        }
        Remark {
            objectName: "invitationNote"
            text: root.remote.invitationNote
        }
        Remark {
            objectName: "internetProblem"
            text: root.remote.internetProblem
            color: Theme.warning
        }
    }
}
