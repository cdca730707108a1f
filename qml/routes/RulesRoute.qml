import QtQuick
import Sowstone

RulesView {
    required property Navigator navigator

    onClosed: navigator.pop()
}
