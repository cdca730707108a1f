import QtQuick
import QtQuick.Layouts
import Sowstone

// Text that takes the width of its layout, and wraps.
AppText {
    wrapMode: Text.Wrap
    Layout.fillWidth: true
}
