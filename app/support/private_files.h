#pragma once

#include <QString>

namespace sowstone {

/// Takes from a file or folder whatever its group and others may do, and leaves the owner's rights as they are.
/// It does nothing to a symbolic link or its target, nor on Windows, where a user's folders are private
/// already.
void makePrivate(const QString& path);

/// Creates Sowstone's data, config, state and cache folders, and makes them and all in them private. It does so
/// again at exit, for what Qt and the engine have written meanwhile. Both programs call it before they write.
void makeFoldersPrivate();

} // namespace sowstone
