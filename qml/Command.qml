import QtQuick

// Something that the player can ask for, from a menu, a button or a key. A `Handler` carries it out.
QtObject {
    // The parts of the list of keys.
    enum Group { Board, HomeAndBoard, Records, Study, Editor, Tournament, Everywhere }

    property string text
    // What the list of keys says of it.
    property string help: text
    property string iconName
    property int group: Command.Everywhere
    // As `Keyboard.pressed` names them.
    property list<string> keys
    property bool repeats: false
    property bool worksInPopups: false
    // The one that would carry it out now, if any would.
    property Item handler

    signal triggered
}
