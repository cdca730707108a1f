import QtQuick
import Sowstone

// Has a screen reader say `text` whenever that changes in a view that is shown.
Item {
    property string text

    onTextChanged: if (visible && text !== "") App.announce(text)
}
