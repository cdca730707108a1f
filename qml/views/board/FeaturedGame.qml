pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game on the table: its board, its name and what it is like.
ColumnLayout {
    id: root

    required property string rules
    // The picture takes as long to make as all the rest, so its room can stay empty for a frame.
    property bool showsPicture: true
    property int leastPictureHeight: Theme.space(150)
    // With only its name.
    property bool brief: false

    signal pictureTapped

    spacing: 0

    component Line: Paragraph {
        visible: !root.brief
        horizontalAlignment: Text.AlignHCenter
    }

    RulesChoice {
        id: choice

        rules: root.rules
    }
    Item {
        opacity: root.showsPicture ? 1 : 0
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: root.leastPictureHeight
        Layout.preferredHeight: root.leastPictureHeight

        Behavior on opacity {
            NumberAnimation { duration: App.settings.reducedMotion ? 0 : 250 }
        }
        // To name its type here would load it with the first frame.
        Loader {
            anchors.fill: parent
            active: root.showsPicture
            Component.onCompleted: setSource("BoardPicture.qml", { rules: Qt.binding(() => root.rules) })
        }
        ClickArea {
            onClicked: root.pictureTapped()
        }
    }
    Title {
        objectName: "featured"
        text: choice.title
        font.pixelSize: Math.max(Theme.px(20), Theme.space(root.brief ? 30 : 42))
        horizontalAlignment: Text.AlignHCenter
    }
    Line {
        text: choice.game.origin + " · " + choice.game.ease
        color: Theme.accent
    }
    Line {
        text: choice.game.difference
        color: Theme.mutedText
    }
}
