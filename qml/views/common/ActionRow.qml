import QtQuick
import QtQuick.Layouts
import Sowstone

// A row of controls that knows when their labels do not fit in `room`. Its buttons then bind `collapsed` to that.
RowLayout {
    required property real room
    readonly property bool crowded: needed > room
    readonly property real needed: {
        let total = -spacing;
        for (let index = 0; index < children.length; ++index) {
            const child = children[index];
            total += child.visible ? spacing + ((child as AppButton)?.fullWidth ?? child.implicitWidth) : 0;
        }
        return total;
    }

    spacing: Theme.smallGap
    onCrowdedChanged: LayoutRepair.around(this)
    // Qt 6.4 can overlook buttons that come and go, above all while another page covers the row.
    onNeededChanged: LayoutRepair.around(this)
    onVisibleChanged: LayoutRepair.around(this)
}
