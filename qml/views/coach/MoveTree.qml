pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Sowstone

// The coming moves, a level a row. One move of each level is open: the one chosen, or else the best.
Panel {
    id: root

    required property Analysis analysis
    readonly property int level: analysis.level
    readonly property int labelWidth: Theme.px(Theme.narrow ? 100 : 64)
    readonly property real columnWidth: Math.max(Theme.px(80), (view.width - labelWidth - Theme.gap) / analysis.columns)
    readonly property int nodeHeight: Theme.px(44)
    readonly property int levelHeight: Theme.px(64)

    function centreOf(column: real): int {
        return Math.round(labelWidth + (column + 0.5) * columnWidth);
    }

    function reveal(centre: int, spoken: string): void {
        view.contentX = Math.max(0, Math.min(centre - view.width / 2, view.contentWidth - view.width));
        if (activeFocus) {
            App.announce(spoken);
        }
    }

    activeFocusOnTab: true
    // Its moves are in the order of the board's pits.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Accessible.role: Accessible.Tree
    Accessible.name: qsTr("Move tree")
    Keys.onLeftPressed: analysis.selectSibling(-1)
    Keys.onRightPressed: analysis.selectSibling(1)
    Keys.onUpPressed: analysis.ascend()
    Keys.onDownPressed: analysis.descend()
    // The move shown and the replies to it both stay in sight.
    onLevelChanged: view.contentY = Math.max(0, Math.min((level - 1) * levelHeight, Math.max(view.contentY, (level + 1) * levelHeight - view.height)))

    FocusRing { holder: root }

    Flickable {
        id: view

        anchors { fill: parent; topMargin: Theme.px(2); bottomMargin: Theme.px(2) }
        contentWidth: Math.floor(root.labelWidth + root.analysis.columns * root.columnWidth + Theme.gap)
        contentHeight: Math.max(root.analysis.levels.count, root.level + 1) * root.levelHeight + Theme.gap
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        // The first level is in the middle.
        onWidthChanged: contentX = Math.max(0, root.centreOf((root.analysis.columns - 1) / 2) - width / 2 - root.labelWidth)

        T.ScrollBar.vertical: AppScrollBar {}
        T.ScrollBar.horizontal: AppScrollBar {}

        Repeater {
            model: root.analysis.levels

            ColumnTitle {
                required property int index
                required property treeLevelEntry entry

                x: Theme.gap
                y: (index + 1) * root.levelHeight - height
                width: root.labelWidth - x
                height: root.nodeHeight
                text: entry.mover
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(10)
            }
        }

        Repeater {
            model: root.analysis.nodes

            TreeBranch {
                centre: root.centreOf(entry.column)
                parentCentre: root.centreOf(entry.parentColumn)
                y: entry.level * root.levelHeight
                height: root.levelHeight
                nodeSize: Qt.size(root.columnWidth - Theme.px(5), root.nodeHeight)
                onShownChanged: if (shown) root.reveal(centre, spoken)
                onPicked: root.analysis.select(entry.level, entry.branch)
            }
        }
    }
}
