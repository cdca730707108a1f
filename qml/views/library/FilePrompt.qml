pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import Sowstone

// Asks for a file to open or to write. A file dialog is slow to make, so that waits until it is wanted.
Item {
    id: root

    property string title
    property Item focusedBefore
    property string suggestion
    property url wanted

    signal chosen(file: url)

    function askToOpen(nameFilters: var): void {
        show({ acceptLabel: qsTr("Open"), nameFilters, currentFolder: LocalFiles.document("") });
    }

    // `name` is the suggestion, and gives the ending.
    function askToSave(name: string, nameFilter: string): void {
        suggestion = name;
        show({
            fileMode: FileDialog.SaveFile,
            // Qt 6.4's own dialog would replace a file without asking, so the question is always ours.
            options: FileDialog.DontConfirmOverwrite, // qmllint disable
            acceptLabel: qsTr("Save"),
            nameFilters: [nameFilter],
            selectedFile: LocalFiles.document(name)
        });
        repair.watch(root, LocalFiles.nameOf(LocalFiles.document(name)));
    }

    function show(properties: var): void {
        focusedBefore = Window.activeFocusItem;
        (dialogComponent.createObject(root, properties) as FileDialog).open();
    }

    function actOn(dialog: FileDialog): void {
        focusedBefore?.forceActiveFocus();
        if (dialog.result !== FileDialog.Accepted) {
            return;
        }
        const saving = dialog.fileMode === FileDialog.SaveFile;
        wanted = saving ? LocalFiles.toWrite(dialog.selectedFile, suggestion) : dialog.selectedFile;
        if (saving && LocalFiles.exists(wanted)) {
            replacing.open();
        } else {
            chosen(wanted);
        }
    }

    SaveDialogRepair {
        id: repair
    }

    Component {
        id: dialogComponent

        FileDialog {
            id: dialog

            // A closing dialog still holds the keyboard, so its answer is acted on once it has gone.
            readonly property Timer afterClosing: Timer {
                interval: 0
                onTriggered: {
                    dialog.destroy();
                    root.actOn(dialog);
                }
            }

            objectName: "fileDialog"
            title: root.title
            // Qt keeps the words of its own buttons in the first language that it was asked for.
            rejectLabel: qsTr("Cancel")
            onAccepted: afterClosing.start()
            onRejected: afterClosing.start()
        }
    }

    AppDialog {
        id: replacing

        title: qsTr("Replace %1?").arg(LocalFiles.nameOf(root.wanted))
        message: qsTr("There is already a file of this name, and what it holds would be lost.")
        acceptText: qsTr("Replace")
        dangerous: true
        onAccepted: root.chosen(root.wanted)
    }
}
