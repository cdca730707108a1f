#pragma once

#include <QObject>
#include <QPointer>

namespace sowstone {

/// Points `followed` at `next`, and ends the connections that `follower` had to the one before.
template<class T>
void follow(QPointer<T>& followed, T* next, const QObject* follower)
{
    if (followed) {
        followed->disconnect(follower);
    }
    followed = next;
}

} // namespace sowstone
