pragma ComponentBehavior: Bound
import QtMultimedia
import QtQml.Models
import QtQuick
import Sowstone

// The only file that needs Qt Multimedia. `Sounds` loads it.
Instantiator {
    readonly property MediaDevices devices: MediaDevices {}

    model: devices.audioOutputs.length > 0 ? ["drop0", "drop1", "drop2", "store", "gather", "chime", "win", "end"] : []

    SoundEffect {
        id: effect

        required property string modelData
        readonly property Connections listener: Connections {
            target: Sounds

            function onPlayed(name: string): void {
                if (name === effect.modelData) {
                    effect.play();
                }
            }
        }

        source: `qrc:/sounds/${modelData}.wav`
        // The ear hears the square as even steps.
        volume: Math.pow(App.settings.volume / 100, 2)
    }
}
