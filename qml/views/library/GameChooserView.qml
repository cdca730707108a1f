pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The games of a file that holds several.
View {
    id: root

    required property GameFileList file
    property ListPlace place: ListPlace {}
    readonly property string outcome: file.imported

    signal gameChosen(index: int)

    title: file.name

    actions: AppButton {
        text: qsTr("Add all to my games")
        iconName: "plus"
        collapsed: root.crowded
        available: !root.file.importing
        onClicked: root.file.importInto(App.library)
    }

    Announcement {
        text: root.file.importing ? "" : root.outcome
    }

    AppText {
        id: caption

        anchors { left: list.left; right: list.right }
        text: root.outcome !== "" ? root.outcome : qsTr("%Ln game(s). Choose one to open.", "", root.file.count)
        color: root.outcome !== "" ? Theme.accent : Theme.mutedText
        wrapMode: Text.Wrap
    }
    GameRows {
        id: list

        anchors { top: caption.bottom; topMargin: Theme.smallGap; bottom: parent.bottom }
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, Theme.px(860))
        label: root.title
        rows: root.file.rows
        place: root.place
        focus: true

        delegate: GameRow {
            onClicked: {
                list.keepPlace(index);
                root.gameChosen(key);
            }
        }
    }
}
