pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Sowstone

// A field that offers the names of the library's players as one is typed. The keyboard stays in the field: Up and Down
// go through the names, Enter takes one, and Escape puts them away.
LabelledField {
    id: root

    // Whether the text was last changed by typing, or names were asked for.
    property bool asking: false
    readonly property bool offering: asking && typing && completer.names.length > 0
    // The text is only a part of the names on offer.
    readonly property bool partial: offering && !completer.whole
    readonly property int rowHeight: Theme.px(24) + Theme.space(10)

    signal picked

    function pick(name: string): void {
        asking = false;
        text = name;
        typeOn();
        picked();
    }

    function step(by: int): void {
        names.currentIndex = (Math.max(names.currentIndex, by < 0 ? 0 : -1) + by + names.count) % names.count;
        App.announce(completer.names[names.currentIndex]);
    }

    onEdited: {
        asking = true;
        names.currentIndex = -1; // the names on show are those of the text before
    }
    onTypingChanged: asking = asking && typing
    onAccepted: {
        if (offering && names.currentIndex >= 0) {
            pick(completer.names[names.currentIndex]);
        }
        asking = false;
    }
    Keys.onDownPressed: offering ? step(1) : asking = true
    Keys.onUpPressed: if (offering) step(-1)
    Keys.onEscapePressed: event => {
        event.accepted = offering;
        asking = false;
    }

    NameCompleter {
        id: completer

        library: App.library
        typed: root.asking ? root.text : ""
        onFound: {
            names.currentIndex = completer.whole ? -1 : 0;
            // `offering` may not have followed yet.
            if (root.asking && root.typing && completer.names.length > 0) {
                App.announce(names.label + "\n" + Array.from(completer.names).slice(0, 5).join("\n"));
            }
        }
    }

    T.Popup {
        x: App.rightToLeft ? root.width - width : 0
        y: root.height + Theme.space(4)
        implicitWidth: Math.max(root.width, Theme.px(280))
        implicitHeight: Math.min(completer.names.length * root.rowHeight + 2 * padding, Theme.px(260), 0.45 * Theme.windowHeight)
        padding: Theme.space(6)
        margins: Theme.smallGap
        visible: root.offering
        closePolicy: T.Popup.CloseOnPressOutsideParent
        onAboutToHide: if (root.offering) root.asking = false

        background: Panel {
            border.color: Theme.line
        }
        contentItem: RowList {
            id: names

            label: qsTranslate("ExplorerPane", "Which player do you mean?")
            model: completer.names
            spacing: 0
            LayoutMirroring.enabled: App.rightToLeft
            LayoutMirroring.childrenInherit: true

            delegate: ListRow {
                id: row

                required property string modelData

                text: modelData
                height: root.rowHeight
                verticalPadding: 0
                focusPolicy: Qt.NoFocus
                activeFocusOnTab: false
                Accessible.selected: ListView.isCurrentItem
                onClicked: root.pick(text)

                contentItem: AppText {
                    text: row.text
                    Accessible.ignored: true
                }
                background: Rectangle {
                    radius: Theme.space(8)
                    color: row.hovered || row.ListView.isCurrentItem ? Theme.hovered : "transparent"
                    border.color: Theme.landing
                    border.width: row.ListView.isCurrentItem ? 1 : 0
                }
            }
        }
    }
}
