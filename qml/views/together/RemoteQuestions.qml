import QtQuick
import Sowstone

// What the other machine asks of the person here.
Item {
    id: root

    required property RemotePlay remote
    property string opponent

    // However it is closed without consent, that is a no.
    component Question: AppDialog {
        id: question

        property bool asked: false
        readonly property Timer declining: Timer {
            interval: 0
            onTriggered: if (question.asked && !question.visible) question.answered(false)
        }

        signal answered(consents: bool)

        rejectText: qsTr("Decline")
        acceptText: qsTr("Accept")
        onAskedChanged: asked ? open() : close()
        onAccepted: answered(true)
        onClosed: declining.start()
        unasked: true
    }

    Question {
        asked: root.remote.knocker !== ""
        title: qsTr("%1 wants to join your game").arg(root.remote.knocker)
        onAnswered: consents => root.remote.answerKnock(consents)
    }
    Question {
        asked: root.remote.asksTakeBack
        title: qsTr("%1 asks to take a move back").arg(root.opponent)
        onAnswered: consents => root.remote.answer(consents)
    }
    Question {
        asked: root.remote.asksRematch
        title: qsTr("%1 offers a rematch").arg(root.opponent)
        onAnswered: consents => root.remote.answer(consents)
    }
}
