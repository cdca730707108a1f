import QtQuick

// Turns the wheel over its parent into steps: down is on. A touchpad's small turns add up.
WheelHandler {
    id: root

    property real turned: 0

    signal stepped(by: int)

    acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
    onWheel: event => {
        const notch = 120;
        const delta = event.angleDelta.y;
        turned = turned * delta < 0 ? delta : turned + delta;
        while (Math.abs(turned) >= notch) {
            const direction = Math.sign(turned);
            turned -= direction * notch;
            root.stepped(-direction);
        }
    }
}
