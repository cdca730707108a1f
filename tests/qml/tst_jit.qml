import QtQuick
import QtTest

// With QML's JIT on, this crashes Qt 6.4 and 6.8. app/qtcompat/qml_jit.h says why.
TestCase {
    function assignAndCollect(object, value) {
        object.x = value;
        {
            const captured = gc();
            return () => captured ?? object.x;
        }
    }

    function test_garbageIsCollectedInABlockAfterAnAssignment() {
        // Often enough to be compiled.
        for (let value = 0; value < 10; ++value) {
            compare(assignAndCollect({ x: 0 }, value)(), value);
        }
    }
}
