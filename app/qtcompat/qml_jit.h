#pragma once

namespace sowstone {

/// Has QML interpreted. Call it before the first engine is made.
///
/// The JIT of Qt 6.4 and 6.8 takes what is left in a register after `object.property = value` for a JavaScript
/// value, and stores it if a block with a captured variable comes next. The garbage collector then follows that
/// 1 as a pointer. Any script can meet this, and ours are light. tests/qml/tst_jit.qml shows the fault without
/// any code of Sowstone's, so a Qt that passes it with the JIT on no longer needs this.
void turnOffQmlJit();

} // namespace sowstone
