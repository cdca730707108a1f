import QtQuick

// Where a list was left for a game, so that the next view of it opens there.
QtObject {
    property int topRow: -1
    // How far that row was scrolled out of sight.
    property real offset: 0
    property int currentRow: -1

    function forget(): void {
        topRow = -1;
    }
}
