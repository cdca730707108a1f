import QtQuick
import QtQuick.Layouts

// A drawing from the images folder, such as "badges/star", made at the size at which it is shown.
Image {
    id: root

    property string name
    required property int size
    property real aspect: 1

    source: name === "" ? "" : `../../images/${name}.svg`
    sourceSize { width: Math.round(root.size * root.aspect); height: root.size }
    Layout.preferredWidth: sourceSize.width
    Layout.preferredHeight: size
}
