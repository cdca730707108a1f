import QtQuick
import Sowstone

BoardSurface {
    light: Theme.look === Settings.Light
    outline: Theme.woodOutline
}
