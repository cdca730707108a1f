import QtQuick
import QtQuick.Layouts
import Sowstone

// A row of controls that knows when their labels do not fit in `room`. Its buttons then bind `collapsed` to that.
RowLayout {
    required property real room
    readonly property bool crowded: {
        let needed = -spacing;
        for (let index = 0; index < children.length; ++index) {
            const child = children[index];
            needed += child.visible ? spacing + ((child as AppButton)?.fullWidth ?? child.implicitWidth) : 0;
        }
        return needed > room;
    }

    spacing: Theme.smallGap
    onCrowdedChanged: LayoutRepair.around(this)
    // Qt 6.4 overlooks the buttons that have come and gone while another page covered the row.
    onVisibleChanged: LayoutRepair.around(this)
}
