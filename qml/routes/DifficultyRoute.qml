import QtQuick
import Sowstone

DifficultyView {
    required property Navigator navigator

    onClosed: navigator.pop()
}
