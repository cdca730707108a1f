import QtQuick
import Sowstone

Rectangle {
    color: Theme.panel
    radius: Theme.radius
    border.color: Theme.edge
    border.width: border.color.a > 0 ? Theme.space(1) : 0
}
