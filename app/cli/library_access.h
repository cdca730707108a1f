#pragma once

#include "app/cli/command.h"
#include "app/library/database.h"

namespace sowstone::cli {

/// The user's library, which tells of a rescue on stderr.
[[nodiscard]] Database userLibrary();

/// Indexes the games that are not yet, and shows how far that is.
[[nodiscard]] Completion catchUp(Database& library);

/// An error of the library as the failure of a command.
template<class T>
[[nodiscard]] Result<T> orFailure(LibraryResult<T> result)
{
    return std::move(result).map_error(
        [](const LibraryError& error) { return failed(error.sentence).value(); });
}

} // namespace sowstone::cli
