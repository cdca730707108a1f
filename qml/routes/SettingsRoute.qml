import QtQuick
import Sowstone

SettingsView {
    required property Navigator navigator

    onClosed: navigator.pop()
}
