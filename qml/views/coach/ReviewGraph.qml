pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The value over a game, and beneath it each move with its cost. A click on either selects a move.
Panel {
    id: root

    required property GameReview review
    property string southName
    property string northName

    // Time runs from the left, as the notation does.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    component Caption: AppText {
        color: Theme.mutedText
        font.pixelSize: Theme.px(12)
    }

    component Leader: Caption {
        required property bool south

        text: `${south ? root.southName : root.northName} +${graph.range}`
        color: south ? Theme.southInk : Theme.northInk
        elide: Text.ElideMiddle
        Layout.fillWidth: true
    }

    GridLayout {
        anchors { fill: parent; margins: Theme.px(10); bottomMargin: 0 }
        columns: 2
        rowSpacing: Theme.px(4)

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.px(124)

            Leader {
                south: root.review.heroIsSouth
            }
            Item {
                Layout.fillHeight: true
            }
            Leader {
                south: !root.review.heroIsSouth
            }
        }
        ValueGraph {
            id: graph

            review: root.review
            southColor: Theme.southInk
            northColor: Theme.northInk
            lineColor: Qt.alpha(Theme.mutedText, 0.3)
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("The value over the game")

            MouseArea {
                function selectAt(across: real): void {
                    root.review.selected = Math.floor(across / width * moves.count);
                }

                anchors.fill: parent
                onPressed: mouse => selectAt(mouse.x)
                onPositionChanged: mouse => selectAt(mouse.x)
            }
        }
        Caption {
            text: root.review.detailed ? qsTr("Solid: proven") + "\n" + qsTr("Hollow, ≈: estimate") : ""
            font.pixelSize: Theme.px(11)
            wrapMode: Text.Wrap
            Layout.preferredWidth: Theme.px(124)
        }
        MoveStrip {
            id: moves

            shownIndex: root.review.selected
            model: root.review
            Layout.fillWidth: true

            delegate: MoveChip {
                required property string cost

                // Each stands under its bar, for as long as they all fit.
                width: Math.max(implicitWidth, Math.floor(moves.width / moves.count) - moves.spacing)
                text: cost === "" ? letter : letter + " " + cost
                shown: index === root.review.selected
                ink: cost === "" ? Theme.text : Theme.warning
                onClicked: root.review.selected = index
            }
        }
    }
}
