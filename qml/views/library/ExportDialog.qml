pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import Sowstone

// Asks where the leaderboard should go. A file dialog is slow to make, so that waits until it is wanted.
Item {
    id: root

    required property LeaderboardTable table

    signal chosen(file: url, format: int)
    signal finished

    function ask(format: int): void {
        // Not a Loader, which in Qt 6.4 cannot make a bound component.
        (dialogComponent.createObject(root, { format }) as FileDialog).open();
    }

    Component {
        id: dialogComponent

        FileDialog {
            id: dialog

            required property int format
            readonly property bool csv: format === LeaderboardTable.Csv

            function finish(): void {
                root.finished();
                dialog.destroy();
            }

            objectName: "exportDialog"
            title: qsTr("Export the leaderboard")
            acceptLabel: qsTr("Save")
            fileMode: FileDialog.SaveFile
            defaultSuffix: csv ? "csv" : "txt"
            nameFilters: [csv ? qsTr("Spreadsheets (*.csv)") : qsTr("Text files (*.txt)")]
            selectedFile: root.table.suggestedFile(format)
            onAccepted: {
                root.chosen(selectedFile, format);
                finish();
            }
            onRejected: finish()
        }
    }
}
