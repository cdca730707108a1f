import QtQuick
import QtQuick.Templates as T
import Sowstone

// Text of several paragraphs. It is one line tall until it has the keyboard. Its owner sets `value` and answers `edited`.
FocusScope {
    id: root

    property string value
    property string placeholderText
    // What the editor last held. It may differ from `value` in its kinds of space, and that is no edit.
    property string known
    property bool exchanging: false

    signal edited(text: string)

    function takeFocusAtEnd(): void {
        area.cursorPosition = area.length;
        area.forceActiveFocus();
    }

    function exchange(isEdit: bool): void {
        if (exchanging) {
            return;
        }
        exchanging = true;
        if (isEdit) {
            edited(TypedText.of(area.textDocument));
        } else {
            area.text = value;
        }
        known = area.text;
        exchanging = false;
    }

    implicitWidth: Theme.px(200)
    implicitHeight: Theme.controlHeight + (activeFocus ? 2 * Math.ceil(metrics.lineSpacing) : 0)
    onValueChanged: exchange(false)
    // The one line that stays in sight is the first.
    onFocusChanged: {
        if (!focus) {
            area.cursorPosition = 0;
            frame.contentY = 0;
        }
    }

    FontMetrics {
        id: metrics

        font.pixelSize: Theme.bodyFont
    }
    Rectangle {
        anchors.fill: parent
        radius: Theme.space(10)
        color: Theme.sunken
        border.color: root.activeFocus ? Theme.landing : Qt.alpha(Theme.mutedText, 0.7)

        FocusRing { holder: root }
        AppText {
            height: Theme.controlHeight
            anchors { left: parent.left; right: parent.right; margins: Theme.gap }
            visible: area.length === 0 && area.preeditText === ""
            text: root.placeholderText
            color: Theme.mutedText
            Accessible.ignored: true
        }
    }
    Flickable {
        id: frame

        anchors.fill: parent
        anchors.topMargin: Math.max(0, Math.floor((Theme.controlHeight - metrics.height) / 2))
        anchors.bottomMargin: anchors.topMargin
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        T.ScrollBar.vertical: AppScrollBar {
            visible: root.activeFocus && size < 0.999
        }
        T.TextArea.flickable: T.TextArea {
            id: area

            focus: true
            activeFocusOnTab: true
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            horizontalAlignment: TextEdit.AlignLeft
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            font: metrics.font
            color: Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.textOnAccent
            selectByMouse: true
            Accessible.name: root.placeholderText

            onTextChanged: if (text !== root.known) root.exchange(true)
            // Tab would be typed, and leave no way on for the keyboard.
            Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
            Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
        }
    }
}
