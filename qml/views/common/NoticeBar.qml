import QtQuick
import QtQuick.Layouts
import Sowstone

// Sentences for the player, the newest first. Trouble stays until it is dismissed; a confirmation fades by itself.
Panel {
    id: root

    property var errors: []
    property string confirmation
    // Trouble that is still going on. It goes when it has passed, and can be dismissed only where it would hide a board.
    property string lasting
    property bool overBoard: false
    property bool lastingDismissed: false
    readonly property bool dismissable: confirmation !== "" || errors.length > 0 || overBoard
    readonly property string text: confirmation !== "" ? confirmation : String((errors[0] ?? "") + "\n" + (overBoard && lastingDismissed ? "" : lasting)).trim()

    function warn(sentence: string): void {
        if (sentence !== "" && errors[0] !== sentence && !lasting.startsWith(sentence)) {
            errors = Array.of(sentence).concat(errors.filter(other => other !== sentence));
            App.announce(sentence);
        }
    }

    // For trouble that no longer matters.
    function withdraw(sentence: string): void {
        errors = errors.filter(other => other !== sentence);
    }

    function confirm(sentence: string): void {
        if (sentence !== "") {
            confirmation = sentence;
            fade.restart();
            App.announce(sentence);
        }
    }

    function dismiss(): void {
        if (confirmation !== "") {
            confirmation = "";
        } else if (errors.length > 0) {
            errors = errors.slice(1);
        } else {
            lastingDismissed = true;
        }
    }

    onLastingChanged: {
        lastingDismissed = false;
        errors = errors.filter(sentence => !lasting.startsWith(sentence));
        if (lasting !== "") {
            confirmation = "";
            App.announce(lasting);
        }
    }
    visible: text !== ""
    implicitWidth: Math.min(row.implicitWidth, Theme.px(760)) + 2 * Theme.gap + 1
    implicitHeight: row.implicitHeight + Theme.gap
    color: Theme.raised
    border.color: confirmation !== "" ? Theme.line : Theme.warning

    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    Timer {
        id: fade

        interval: Math.max(3000, 100 * root.confirmation.length) // time to read it
        onTriggered: root.confirmation = ""
    }

    RowLayout {
        id: row

        anchors { left: parent.left; right: parent.right; verticalCenter: parent.verticalCenter }
        anchors { leftMargin: Theme.space(20); rightMargin: Theme.smallGap }
        spacing: Theme.smallGap

        Paragraph {
            text: root.text
            font.pixelSize: Theme.px(Theme.room < 600 ? 12 : 16)
            Layout.minimumHeight: Theme.controlHeight
        }
        IconButton {
            visible: root.dismissable
            text: qsTr("Dismiss")
            iconName: "close"
            onClicked: root.dismiss()
        }
    }
}
