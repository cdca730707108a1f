pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The stars and the badges that a game has earned, on a shelf.
Rectangle {
    id: root

    required property GameEnding ending
    // How far the new ones have come in, from 0 to 1.
    property real starsShown: 1
    property real badgesShown: 1

    visible: ending.stars > 0 || ending.badges.count > 0
    implicitHeight: column.implicitHeight + 2 * Theme.smallGap
    radius: Theme.radius
    color: Theme.sunken

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        width: parent.width - 2 * Theme.gap
        spacing: Theme.space(2)

        GridLayout {
            columns: root.ending.badges.count > 1 && Theme.room < 700 ? 1 : 2
            columnSpacing: Theme.margin
            rowSpacing: Theme.space(2)
            Layout.fillWidth: false
            Layout.maximumWidth: column.width
            Layout.alignment: Qt.AlignHCenter

            Stars {
                objectName: "stars"
                visible: root.ending.stars > 0
                won: root.ending.stars - root.ending.newStars * (1 - root.starsShown)
                size: Theme.space(48)
                Layout.alignment: Qt.AlignHCenter
                Accessible.role: Accessible.StaticText
                Accessible.name: text
            }
            Repeater {
                model: root.ending.badges

                Badge {
                    objectName: "badge"
                    //: %1 is who has earned a badge
                    note: root.ending.game.hotSeat ? qsTr("New for %1").arg(Array.from(entry.earners).join(", ")) : qsTr("A new badge!")
                    opacity: root.badgesShown
                }
            }
        }
        Remark {
            objectName: "nextStar"
            text: root.ending.stars === 1 ? qsTr("For the second star, win without the coach, hints or undos.")
                : root.ending.stars === 2 ? qsTr("Win three times without help for the third star.") : ""
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
