import QtQuick
import QtQuick.Layouts
import Sowstone

// What a host tells the guest, for as long as nobody is at the other end.
Panel {
    id: root

    required property RemotePlay remote

    visible: remote.invitation !== ""
    implicitHeight: Math.max(words.height, copy.height) + 2 * Theme.smallGap
    Layout.minimumHeight: implicitHeight

    Announcement {
        text: root.remote.invitation
    }

    Column {
        id: words

        anchors { left: parent.left; right: copy.left; top: parent.top; margins: Theme.gap; topMargin: Theme.smallGap }

        AppText {
            objectName: "invitation"
            width: words.width
            text: root.remote.invitation
            color: Theme.accent
            font.pixelSize: Theme.largeFont
            font.bold: true
            wrapMode: Text.WrapAnywhere
        }
        AppText {
            width: words.width
            text: qsTr("Your guest chooses Join a game, and picks yours or enters this invitation.")
                + (root.remote.otherAddresses === "" ? "" : " " + qsTr("Other addresses of this machine: %1").arg(root.remote.otherAddresses))
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            wrapMode: Text.Wrap
        }
    }
    AppButton {
        id: copy

        anchors { right: parent.right; top: parent.top; margins: Theme.smallGap }
        text: qsTr("Copy the invitation")
        iconName: "export"
        collapsed: Theme.narrow
        onClicked: {
            root.remote.copyInvitation();
            App.inform(qsTr("The invitation has been copied."));
        }
    }
}
