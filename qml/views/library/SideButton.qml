import QtQuick
import Sowstone

// Chooses the side that a player had, as for `GameCriteria.side`.
OptionButton {
    //: South or North
    label: qsTr("The player's side")
    choices: [qsTr("Either side"), qsTranslate("WhoPlaysDialog", "As South"), qsTranslate("WhoPlaysDialog", "As North")]
}
