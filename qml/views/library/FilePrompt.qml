pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import Sowstone

// Asks for a file to open or to write. A file dialog is slow to make, so that waits until it is wanted.
Item {
    id: root

    property string title
    property Item focusedBefore
    property url wanted

    signal chosen(file: url)

    function askToOpen(nameFilters: var): void {
        show({ nameFilters });
    }

    // `name` is the suggestion, and gives the ending.
    function askToSave(name: string, nameFilter: string): void {
        show({
            fileMode: FileDialog.SaveFile,
            // Qt 6.4's own dialog would replace a file without asking, so the question is always ours.
            options: FileDialog.DontConfirmOverwrite, // qmllint disable property
            acceptLabel: qsTr("Save"),
            nameFilters: [nameFilter],
            defaultSuffix: name.slice(name.lastIndexOf(".") + 1),
            selectedFile: LocalFiles.document(name)
        });
    }

    function show(properties: var): void {
        focusedBefore = Window.activeFocusItem;
        (dialogComponent.createObject(root, properties) as FileDialog).open();
    }

    function offerToWrite(file: url): void {
        wanted = file;
        if (LocalFiles.exists(file)) {
            replacing.open();
        } else {
            chosen(file);
        }
    }

    Component {
        id: dialogComponent

        FileDialog {
            id: dialog

            function finish(): void {
                root.focusedBefore?.forceActiveFocus();
                dialog.destroy();
            }

            objectName: "fileDialog"
            title: root.title
            onRejected: finish()
            onAccepted: {
                finish();
                if (fileMode === FileDialog.SaveFile) {
                    root.offerToWrite(selectedFile);
                } else {
                    root.chosen(selectedFile);
                }
            }
        }
    }

    AppDialog {
        id: replacing

        title: qsTr("Replace %1?").arg(LocalFiles.nameOf(root.wanted))
        message: qsTr("There is already a file of this name, and what it holds would be lost.")
        acceptText: qsTr("Replace")
        onAccepted: root.chosen(root.wanted)
    }
}
