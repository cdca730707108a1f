pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

View {
    id: root

    // In the order of `Command.Group`.
    //: Where these keys work. Home is the first view
    readonly property list<string> groups: [qsTr("On the board"), qsTr("On Home and at a board"), qsTr("Games and positions"),
        qsTr("Studying games"), qsTr("Position editor"), qsTr("Tournaments"), qsTr("Everywhere")]

    title: qsTr("Keys")

    Document {
        maximumWidth: Theme.px(760)
        spacing: Theme.space(20)
        Accessible.name: root.title

        Repeater {
            model: root.groups.length

            Section {
                id: section

                required property int index

                title: root.groups[index]
                rowSpacing: Theme.smallGap

                Repeater {
                    model: Commands.withKeysIn(section.index)

                    KeyRow {
                        required property Command modelData

                        keys: Array.from(modelData.keys)
                        does: modelData.help
                    }
                }
            }
        }
    }
}
