import QtQuick
import QtQuick.Layouts
import Sowstone

// A row of controls that knows when their labels do not fit in `room`. Its buttons then bind `collapsed` to that.
RowLayout {
    required property real room
    readonly property bool crowded: Measure.fullWidthOf(this, spacing) > room
    // A bit for each.
    readonly property int shownButtons: {
        let shown = 0;
        for (let index = 0; index < children.length; ++index) {
            shown |= (children[index] as AppButton)?.visible ? 1 << index : 0;
        }
        return shown;
    }

    spacing: Theme.smallGap
    onCrowdedChanged: LayoutRepair.around(this)
    // Qt 6.4 can overlook buttons that come and go, above all while another page covers the row.
    onShownButtonsChanged: LayoutRepair.around(this)
}
