#pragma once

// Qt's bytes, as libsodium takes them.

#include <QByteArray>

namespace sowstone::network {

[[nodiscard]] inline const unsigned char* readable(const QByteArray& bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

[[nodiscard]] inline unsigned char* writable(QByteArray& bytes)
{
    return reinterpret_cast<unsigned char*>(bytes.data());
}

} // namespace sowstone::network
