pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The regions of the gallery, on a map and by name.
GridLayout {
    id: root

    required property Gallery gallery
    required property real room
    // By region, in degrees east and north.
    readonly property list<point> places: [Qt.point(-72, 17), Qt.point(14, 50), Qt.point(12, 27), Qt.point(-6, 10), Qt.point(17, 2),
        Qt.point(40, 6), Qt.point(25, -22), Qt.point(41, 35), Qt.point(68, 47), Qt.point(78, 19), Qt.point(108, 12)]
    // What the picture spans.
    readonly property rect span: Qt.rect(-112, -42, 262, 106)
    readonly property real mapWidth: Theme.narrow ? room : 0.6 * room

    columns: Theme.narrow ? 1 : 2
    columnSpacing: Theme.gap
    rowSpacing: Theme.smallGap

    Panel {
        id: map

        Layout.preferredWidth: Math.floor(root.mapWidth)
        Layout.preferredHeight: Math.round(root.mapWidth * root.span.height / root.span.width)
        LayoutMirroring.enabled: false
        LayoutMirroring.childrenInherit: true

        Image {
            anchors.fill: parent
            source: width > 0 ? "../../images/world.svg" : ""
            sourceSize { width: map.width; height: map.height }
        }
        // The names beside the map serve the keyboard and a screen reader.
        Repeater {
            model: root.places.length

            Rectangle {
                id: marker

                required property int index
                readonly property bool chosen: index === root.gallery.region

                objectName: "marker" + index
                x: (root.places[index].x - root.span.x) / root.span.width * map.width - width / 2
                y: (1 - (root.places[index].y - root.span.y) / root.span.height) * map.height - height / 2
                width: Math.round(0.052 * map.width)
                height: width
                radius: width / 2
                color: chosen ? Theme.accent : pointer.containsMouse ? Theme.hovered : Theme.sunken
                border.color: Theme.accent
                border.width: Theme.space(2)

                Text {
                    anchors.centerIn: parent
                    text: root.gallery.regionSizes[marker.index]
                    textFormat: Text.PlainText
                    color: marker.chosen ? Theme.textOnAccent : Theme.text
                    font.pixelSize: Math.max(1, Math.round(0.46 * marker.width))
                    font.bold: true
                    Accessible.ignored: true
                }
                MouseArea {
                    id: pointer

                    anchors.fill: parent
                    hoverEnabled: true
                    cursorShape: Qt.PointingHandCursor
                    onClicked: root.gallery.region = marker.index
                }
            }
        }
    }
    Flow {
        id: names

        spacing: Theme.space(6)
        Layout.fillWidth: true
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Atlas")

        Repeater {
            model: root.places.length

            AppButton {
                required property int index

                width: Math.min(implicitWidth, names.width)
                text: root.gallery.regions[index] ?? ""
                font.bold: false
                checkable: true
                chosen: index === root.gallery.region
                highlighted: chosen
                Accessible.role: Accessible.RadioButton
                Accessible.description: qsTr("%n game(s)", "", root.gallery.regionSizes[index])
                onClicked: root.gallery.region = index
            }
        }
    }
}
