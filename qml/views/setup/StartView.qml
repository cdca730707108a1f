import QtQuick
import QtQuick.Layouts
import Sowstone

// How a new game starts, where that is not as usual: at random, with a head start, or as its players arrange it.
View {
    id: root

    required property GameSetup setup
    property bool helpsSouth: setup.headStart >= 0
    readonly property int stones: Math.min(Math.abs(setup.headStart), setup.largestHeadStart)

    signal arrangementRequested

    function give(south: bool, count: int): void {
        helpsSouth = south;
        setup.headStart = south ? count : -count;
    }

    title: qsTr("Other starts")

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(760)

        Section {
            title: qsTr("Head start")

            SettingRow {
                id: amount

                label: qsTr("Stones")
                detail: qsTr("A child or a beginner starts with this many of the other player's stones.")

                Stepper {
                    label: amount.label
                    value: root.stones
                    from: 0
                    to: root.setup.largestHeadStart
                    onPicked: value => root.give(root.helpsSouth, value)
                }
            }
            ChoiceRow {
                //: Who gets a head start
                label: qsTr("For")
                choices: [qsTr("Bottom"), qsTr("Top")]
                current: root.helpsSouth ? 0 : 1
                onPicked: index => root.give(index === 0, root.stones)
            }
        }
        Section {
            visible: root.setup.offersRandomStart || root.setup.offersArranging
            title: qsTr("The stones")

            ToggleRow {
                visible: root.setup.offersRandomStart
                label: qsTr("Random start")
                detail: qsTr("The stones are scattered anew for each game, alike on both sides.")
                on: root.setup.randomStart
                onToggled: on => root.setup.randomStart = on
            }
            AppButton {
                visible: root.setup.offersArranging
                text: qsTr("Arrange the stones")
                iconName: "pencil"
                onClicked: root.arrangementRequested()
            }
        }
        AppText {
            text: qsTr("A game with another start is kept, but not rated.")
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        AppButton {
            text: qsTr("Done")
            highlighted: true
            focus: true
            Layout.alignment: Qt.AlignRight
            onClicked: root.closed()
        }
    }
}
