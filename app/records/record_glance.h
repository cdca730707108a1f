#pragma once

#include <QString>

#include <string_view>

namespace sowstone {

/// What a list shows of a record.
struct RecordGlance {
    QString event{};
    int southRating = 0; ///< 0 if the tags give none
    int northRating = 0;
    /// It has a comment, a mark or a variation. Commands such as a clock's, and words that only say how the
    /// game ended, are none.
    bool annotated = false;
};

/// `record` is OGN as we write it. Its moves are not read, which would take too long for a page of rows.
[[nodiscard]] RecordGlance glanceAt(std::string_view record);

} // namespace sowstone
