pragma Singleton
import QtQuick
import Sowstone

// Sizes that layouts cannot tell, since their own follow from them.
QtObject {
    // What the visible children of `row` need side by side, with every button's label.
    function fullWidthOf(row: Item, spacing: real): real {
        let total = -spacing;
        for (let index = 0; index < row.children.length; ++index) {
            const child = row.children[index];
            total += child.visible ? spacing + ((child as AppButton)?.fullWidth ?? child.implicitWidth) : 0;
        }
        return total;
    }
}
