pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// Moves that follow each other in a study, and the comment on the last.
Item {
    id: root

    required property Study study
    required property passageEntry entry
    // A move must not watch the study itself, since it can outlive a passage that an undo has removed.
    readonly property int shownNode: study.node
    readonly property int indent: Theme.px(18) * Math.min(entry.depth, 6)

    // The move that the study shows, or else the first.
    function shownItem(): Item {
        flow.forceLayout();
        for (let index = 1; index < moves.count; ++index) {
            if (entry.nodes[index] === study.node) {
                return moves.itemAt(index);
            }
        }
        return moves.itemAt(0) ?? root;
    }

    height: flow.height

    component Part: AppText {
        height: Theme.px(28)
        elide: Text.ElideNone
        Accessible.ignored: true
    }

    Rectangle {
        x: root.indent - Theme.px(9)
        y: root.entry.opensVariation ? Theme.px(4) : 0
        width: Theme.px(2)
        height: parent.height - y
        visible: root.entry.depth > 0
        color: Theme.line
    }
    Flow {
        id: flow

        x: root.indent
        width: parent.width - x

        Repeater {
            id: moves

            model: root.entry.nodes.length

            Pressable {
                id: move

                required property int index
                readonly property int node: root.entry.nodes[index] ?? -1
                readonly property bool shown: node === root.shownNode
                // The number is quieter, or moves that are digits too would be lost among the numbers.
                readonly property int numberLength: text.search(/[.…]\u00a0/) < 0 ? 0 : text.indexOf("\u00a0") + 1

                text: root.entry.labels[index] ?? ""
                height: Theme.px(28)
                leftPadding: Theme.px(5)
                rightPadding: leftPadding + (diagram.visible ? diagram.width + Theme.px(3) : 0)
                focusPolicy: Qt.NoFocus
                onClicked: root.study.showNode(node)

                contentItem: Row {
                    Part {
                        text: move.text.slice(0, move.numberLength)
                        color: move.shown ? Theme.textOnAccent : Theme.mutedText
                        font.pixelSize: Theme.px(13)
                    }
                    Part {
                        text: move.text.slice(move.numberLength)
                        color: move.shown ? Theme.textOnAccent : Theme.text
                        font.bold: root.entry.depth === 0
                    }
                }
                background: Rectangle {
                    radius: Theme.px(6)
                    color: move.shown ? Theme.accent : move.hovered ? Theme.hovered : "transparent"

                    Icon {
                        id: diagram

                        anchors { right: parent.right; rightMargin: move.leftPadding; verticalCenter: parent.verticalCenter }
                        visible: root.entry.pictured[move.index] ?? false
                        width: Theme.px(18)
                        height: width
                        name: visible ? "diagram" : ""
                        color: move.shown ? Theme.textOnAccent : Theme.mutedText
                    }
                }
            }
        }
        AppText {
            id: remark

            visible: text !== ""
            width: Math.min(Math.ceil(natural.advanceWidth) + 2 * padding + Theme.px(4), flow.width)
            padding: Theme.px(4)
            text: root.entry.unread ? qsTr("Not legal: %1").arg(root.entry.comment) : root.entry.comment
            color: root.entry.unread ? Theme.warning : Theme.landing
            font.pixelSize: Theme.px(15)
            wrapMode: Text.Wrap

            TextMetrics {
                id: natural

                text: remark.text.slice(0, 300)
                font.pixelSize: Theme.px(15)
            }
        }
    }
}
