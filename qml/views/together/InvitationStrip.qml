import QtQuick
import QtQuick.Layouts
import Sowstone

// What a host tells the guest, for as long as nobody is at the other end.
Panel {
    id: root

    required property RemotePlay remote

    visible: remote.invitation !== ""
    implicitHeight: row.implicitHeight + 2 * Theme.smallGap
    Layout.minimumHeight: implicitHeight

    Announcement {
        text: root.remote.invitation
    }

    RowLayout {
        id: row

        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.smallGap; leftMargin: Theme.gap }
        spacing: Theme.gap

        ColumnLayout {
            spacing: 0

            AppText {
                objectName: "invitation"
                text: root.remote.invitation
                color: Theme.accent
                font.pixelSize: Theme.largeFont
                font.bold: true
                wrapMode: Text.WrapAnywhere
                Layout.fillWidth: true
            }
            AppText {
                text: qsTr("Your guest chooses Join a game, and picks yours or enters this invitation.")
                    + (root.remote.otherAddresses === "" ? "" : " " + qsTr("Other addresses of this machine: %1").arg(root.remote.otherAddresses))
                color: Theme.mutedText
                font.pixelSize: Theme.smallFont
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
        }
        AppButton {
            text: qsTr("Copy the invitation")
            iconName: "export"
            collapsed: Theme.narrow
            onClicked: {
                root.remote.copyInvitation();
                App.inform(qsTr("The invitation has been copied."));
            }
        }
    }
}
