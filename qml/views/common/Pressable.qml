import QtQuick
import QtQuick.Templates as T

// What every button shares: its size, Enter as well as Space, and an action for screen readers.
T.Button {
    id: root

    // Dims it, but unlike `enabled` lets it keep the keyboard's focus. Its action must then do no harm.
    property bool available: true
    property bool dimmed: !enabled || !available
    // For a choice or a switch, which is `checkable`. Its owner decides, and a click only asks.
    property bool chosen: false
    // Whether a double click is two clicks.
    property bool repeats: true
    // When it was last pressed, and the time before.
    property real lastPress: 0
    property real pressBefore: 0

    implicitWidth: Math.max(implicitBackgroundWidth, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(implicitBackgroundHeight, implicitContentHeight + topPadding + bottomPadding)
    checked: chosen
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    opacity: dimmed ? 0.4 : 1

    onToggled: checked = Qt.binding(() => root.chosen)
    onPressed: {
        pressBefore = lastPress;
        lastPress = Date.now();
    }
    // This stands in for a double click's second click, which is dropped if the first was on something that has gone.
    onDoubleClicked: if (repeats && lastPress - pressBefore < 2000) root.clicked()

    Accessible.name: text
    Accessible.onToggleAction: if (enabled) root.clicked()
    Accessible.onPressAction: if (enabled) root.clicked()
    Keys.onReturnPressed: root.clicked()
    Keys.onEnterPressed: root.clicked()
}
