#include "app/library/uid.h"

#include <QDateTime>

namespace sowstone {

QUuid uidOf(qint64 time, const QUuid& rest)
{
    QUuid uid = rest;
    uid.data1 = static_cast<uint>(time >> 16);
    uid.data2 = static_cast<ushort>(time);
    uid.data3 = static_cast<ushort>((rest.data3 & 0x0FFFU) | 0x7000U);
    return uid;
}

QUuid newUid()
{
    return uidOf(QDateTime::currentMSecsSinceEpoch(), QUuid::createUuid());
}

} // namespace sowstone
