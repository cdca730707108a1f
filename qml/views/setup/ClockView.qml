pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The clock of a new game: none, a common one, or minutes and seconds of your own.
View {
    id: root

    required property string clock
    // It is called with the clock that is chosen.
    required property var take
    readonly property list<string> presets: ["1+0", "3+2", "5+0", "5+3", "10+0", "10+5", "15+10", "30+0"]
    property int minutes: 20
    property int seconds: 5

    function choose(clock: string): void {
        const answer = take;
        answer(clock);
        close();
    }

    function describe(base: real, increment: real): string {
        const each = qsTr("%n minute(s) each", "", Math.ceil(base));
        //: As in "5 minutes each, plus 3 seconds a move"
        return increment === 0 ? each : qsTr("%1, plus %n second(s) a move", "", Math.ceil(increment)).arg(each);
    }

    title: qsTr("Clock")
    Component.onCompleted: {
        if (clock !== "") {
            [minutes, seconds] = clock.split("+").map(figure => Math.ceil(Number(figure)));
        }
    }

    component Card: ChoiceCard {
        id: card

        property string clock
        property string detail

        chosen: clock === root.clock
        focus: chosen
        padding: Theme.gap
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        Accessible.description: detail
        onClicked: root.choose(clock)
        contentItem: TitledNote {
            title: card.text
            titleColor: card.chosen ? Theme.accent : Theme.text
            note: card.detail
        }
    }

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(860)
        spacing: Theme.space(10)

        Card {
            text: qsTr("No clock")
            detail: qsTr("Think for as long as you like.")
        }

        GridLayout {
            columns: Theme.narrow ? 2 : 4
            columnSpacing: Theme.space(10)
            rowSpacing: Theme.space(10)

            Repeater {
                model: root.presets.length

                Card {
                    required property int index

                    clock: root.presets[index]
                    text: clock
                    detail: root.describe(Number(clock.split("+")[0]), Number(clock.split("+")[1]))
                }
            }
        }

        Section {
            title: qsTr("Your own")

            SettingRow {
                id: base

                label: qsTr("Minutes for each player")

                Stepper {
                    label: base.label
                    current: root.minutes
                    to: 180
                    onPicked: value => root.minutes = value
                }
            }

            SettingRow {
                id: increment

                label: qsTr("Seconds added for each move")

                Stepper {
                    label: increment.label
                    current: root.seconds
                    from: 0
                    to: 180
                    onPicked: value => root.seconds = value
                }
            }

            AppButton {
                //: %1 is a clock, such as 20+5
                text: qsTr("Use %1").arg(`${root.minutes}+${root.seconds}`)
                highlighted: true
                Layout.alignment: Qt.AlignRight
                onClicked: root.choose(`${root.minutes}+${root.seconds}`)
            }
        }

        Remark {
            text: qsTr("Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.")
        }
    }
}
