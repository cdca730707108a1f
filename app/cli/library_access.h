#pragma once

#include "app/cli/command.h"
#include "app/library/library.h"

namespace sowstone::cli {

/// The user's library, which says its troubles on stderr.
class TalkingLibrary : public Library {
public:
    explicit TalkingLibrary(Opening opening = Opening::Usual);

    /// Indexes the games that are not yet, and shows how far that is.
    [[nodiscard]] Completion catchUp();
    /// A failure if the last call did not reach the file.
    [[nodiscard]] Completion completion() const;
};

} // namespace sowstone::cli
