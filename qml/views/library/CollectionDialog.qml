import QtQuick
import QtQuick.Layouts
import Sowstone

// Asks for a collection's name, and stays until the library has taken it.
AppDialog {
    id: root

    required property CollectionList collections
    // To begin with.
    property string name

    signal named(typed: string)

    acceptText: qsTranslate("PersonDialog", "Save")
    acceptable: field.text.trim() !== ""
    applies: true
    onAboutToShow: {
        field.text = name;
        problem.text = "";
    }
    onOpened: {
        field.selectAll();
        field.forceActiveFocus();
    }
    onApplied: named(field.text)

    AppTextField {
        id: field

        placeholderText: qsTranslate("PersonDialog", "Name")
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
        target: root.collections
        enabled: root.visible

        function onAdded(): void {
            root.close();
        }

        function onRenamed(): void {
            root.close();
        }

        function onFailed(sentence: string): void {
            problem.text = sentence;
        }
    }
}
