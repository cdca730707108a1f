pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Sowstone

// The moves of a study as a book prints them, with comments, and variations indented beneath.
Panel {
    id: root

    required property Study study

    function reveal(item: Item): void {
        const top = item.mapToItem(list, 0, 0).y;
        list.contentY += Math.min(top, Math.max(0, top + item.height - list.height));
    }

    activeFocusOnTab: true
    // Moves run from the left, as their notation does.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Accessible.role: Accessible.List
    Accessible.name: qsTr("Moves and comments")
    Keys.onUpPressed: study.switchLine(-1)
    Keys.onDownPressed: study.switchLine(1)

    FocusRing { holder: root }
    Connections {
        target: root.study

        function onChanged(): void {
            soon.restart();
        }
    }
    // The rows may not be laid out yet.
    Timer {
        id: soon

        interval: 0
        running: true
        onTriggered: {
            if (list.itemAtIndex(root.study.passage) === null) {
                list.positionViewAtIndex(root.study.passage, ListView.Center);
            }
            const passage = list.itemAtIndex(root.study.passage) as Passage;
            if (passage) {
                root.reveal(passage.shownItem());
            }
        }
    }

    ListView {
        id: list

        anchors { fill: parent; margins: Theme.smallGap }
        model: root.study.passages
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        cacheBuffer: 0 // Qt warns if the list shrinks while it makes an item in the background
        onHeightChanged: soon.restart()

        delegate: Passage {
            study: root.study
            width: list.width - Theme.space(12)
        }

        T.ScrollBar.vertical: AppScrollBar {}
    }
    AppText {
        anchors { fill: parent; margins: Theme.smallGap }
        visible: list.count === 0 && root.study.lookedAt === ""
        text: qsTr("No moves yet.")
        color: Theme.mutedText
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
}
