pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game of the gallery, under a picture of its own board. Its page and its related games are a click aside.
Item {
    id: root

    required property gameEntry entry
    property alias wantsFocus: card.focus

    signal picked(rules: string)
    signal profileRequested

    component Line: Paragraph {
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
        verticalAlignment: Text.AlignTop
        Accessible.ignored: true
    }

    implicitHeight: card.implicitHeight

    ChoiceCard {
        id: card

        anchors.fill: parent
        text: root.entry.name
        chosen: root.entry.chosen
        bottomPadding: Theme.controlHeight + Theme.space(4)
        Accessible.description: root.entry.origin + ". " + root.entry.ease + ". " + root.entry.difference
        onClicked: root.picked(root.entry.rules)

        contentItem: ColumnLayout {
            spacing: Theme.px(2)

            BoardThumbnail {
                rules: root.entry.rules
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.space(96)
                Layout.bottomMargin: Theme.space(4)
            }
            Line {
                text: root.entry.name
                color: card.chosen ? Theme.accent : Theme.text
                font.family: Theme.displayFamily(text)
                font.pixelSize: Theme.px(21)
                font.bold: true
            }
            Line {
                text: root.entry.origin + " · " + root.entry.ease
            }
            Line {
                text: root.entry.difference
                color: Theme.text
                Layout.fillHeight: true
            }
        }
    }
    Repeater {
        model: root.entry.relatedRules.length > 0 ? 1 : 0

        MenuButton {
            objectName: "related"
            anchors { left: root.left; bottom: root.bottom; margins: Theme.space(4) }
            width: Math.min(implicitWidth, root.width - Theme.controlHeight - Theme.space(8))
            //: Games that are like this one
            text: qsTr("%n more", "", root.entry.relatedRules.length)
            iconName: "down"
            flat: true
            font.pixelSize: Theme.smallFont
            Accessible.name: qsTr("Games like %1").arg(root.entry.name)

            Repeater {
                model: root.entry.relatedRules.length

                AppMenuItem {
                    required property int index

                    text: root.entry.relatedNames[index] ?? ""
                    onTriggered: root.picked(root.entry.relatedRules[index])
                }
            }
        }
    }
    IconButton {
        objectName: "about"
        anchors { right: parent.right; bottom: parent.bottom; margins: Theme.space(4) }
        text: qsTr("About %1").arg(root.entry.name)
        iconName: "info"
        onClicked: root.profileRequested()
    }
}
