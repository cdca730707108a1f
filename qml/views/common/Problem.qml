import QtQuick
import Sowstone

// Why an answer was refused. A screen reader says it.
Remark {
    objectName: "problem"
    color: Theme.warning
    onTextChanged: sentence => App.announce(sentence)
}
