import QtQuick
import Sowstone

Rectangle {
    color: Theme.panel
    radius: Theme.radius
}
