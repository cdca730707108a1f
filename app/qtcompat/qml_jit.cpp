#include "app/qtcompat/qml_jit.h"

#include <QByteArray>

namespace sowstone {

void turnOffQmlJit()
{
    qputenv("QV4_FORCE_INTERPRETER", "1");
}

} // namespace sowstone
