pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Sowstone

// The standings, the cross-table or the groups. One that is too wide scrolls sideways, also with the arrow keys.
Flickable {
    id: root

    required property TournamentController controller
    readonly property int cellWidth: Theme.px(controller.headings.length > 12 ? 56 : 76)
    readonly property int figuresWidth: Theme.px(36) + (controller.headings.length - 2) * cellWidth + 2 * Theme.gap + Theme.space(12)
    readonly property int nameWidth: Math.max(Theme.px(170), width - figuresWidth)

    signal chosen(entrant: int)

    function scrollBy(columns: int): void {
        contentX = Math.max(0, Math.min(contentX + columns * cellWidth, contentWidth - width));
    }

    contentWidth: figuresWidth + nameWidth
    contentHeight: height
    flickableDirection: Flickable.HorizontalFlick
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    // As on paper, where the numbers of its rows and columns run the same way.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true
    Keys.onLeftPressed: scrollBy(-3)
    Keys.onRightPressed: scrollBy(3)

    T.ScrollBar.horizontal: AppScrollBar {}

    TableCells {
        id: headings

        x: Theme.gap
        cells: root.controller.headings
        nameWidth: root.nameWidth
        cellWidth: root.cellWidth
        ink: Theme.mutedText
    }
    SteadyList {
        y: headings.height + Theme.space(4)
        width: root.contentWidth
        height: root.height - y
        label: root.controller.name
        model: root.controller.table

        delegate: ListRow {
            id: row

            required property tableEntry entry

            text: entry.spoken
            verticalPadding: Theme.px(4)
            onClicked: {
                forceActiveFocus();
                if (entry.entrant >= 0) {
                    root.chosen(entry.entrant);
                }
            }

            contentItem: TableCells {
                cells: row.entry.cells
                nameWidth: root.nameWidth
                cellWidth: root.cellWidth
                heading: row.entry.entrant < 0
                ink: heading ? Theme.accent : row.entry.muted ? Theme.mutedText : Theme.text
            }
        }
    }
}
