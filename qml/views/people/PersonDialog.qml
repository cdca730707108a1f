pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Asks for a name and a picture: of a new person, or anew of `name`. It is made when it is wanted, and goes once closed.
AppDialog {
    id: root

    property string name
    // The person still has the default name.
    property bool first: false
    property string picture: name === "" ? Profiles.freePicture() : Profiles.pictureOf(name)

    signal added(name: string)

    title: first ? qsTr("What is your name?") : name === "" ? qsTr("Add a person") : qsTr("Name and picture")
    message: first ? qsTr("Your games and progress are kept under it, on this computer only.") : ""
    //: Leaves a question unanswered
    rejectText: first ? qsTr("Not now") : qsTr("Cancel")
    acceptText: name === "" ? qsTr("Add") : qsTr("Save")
    acceptable: field.text.trim() !== ""
    applies: true
    discards: first
    onOpened: {
        field.selectAll();
        field.forceActiveFocus();
    }
    onDiscarded: Profiles.markNameAsked()
    onApplied: {
        problem.text = Profiles.problemOf(field.text, name);
        if (name !== "") {
            Profiles.rename(name, field.text, picture);
        } else if (problem.text === "") {
            close();
            added(Profiles.add(field.text, picture));
        }
    }
    onClosed: destroy()

    AppTextField {
        id: field

        text: root.first ? "" : root.name
        placeholderText: qsTr("Name")
        faulty: problem.visible
        Layout.fillWidth: true
        Accessible.name: placeholderText
        onTextEdited: problem.text = ""
        onAccepted: root.submit()
    }

    Problem {
        id: problem
    }

    Connections {
        target: Profiles

        function onEdited(name: string, heir: string, refusal: string): void {
            problem.text = refusal;
            if (refusal === "") {
                root.close();
            }
        }
    }

    GridLayout {
        id: grid

        // In the order of `Profiles.pictures`.
        readonly property list<string> titles: [qsTr("Fox"), qsTr("Frog"), qsTr("Panda"), qsTr("Owl"), qsTr("Cat"), qsTr("Elephant"),
            qsTr("Rabbit"), qsTr("Penguin"), qsTr("Lion"), qsTr("Koala"), qsTr("Bear"), qsTr("Chick")]

        columns: 6
        columnSpacing: Theme.space(4)
        rowSpacing: Theme.space(4)
        Layout.alignment: Qt.AlignHCenter

        Repeater {
            model: Profiles.pictures.length

            ChoiceCard {
                id: card

                required property int index

                text: grid.titles[index]
                chosen: Profiles.pictures[index] === root.picture
                padding: Theme.space(7)
                onClicked: root.picture = Profiles.pictures[index]

                contentItem: Avatar {
                    picture: Profiles.pictures[card.index]
                    size: Theme.space(54)
                }
            }
        }
    }
}
