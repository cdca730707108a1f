#pragma once

#include <QPdfWriter>
#include <tl/expected.hpp>

namespace sowstone {

/// On the paper of the player's country, without margins. The error is a sentence.
[[nodiscard]] tl::expected<void, QString> writePdf(const QString& path, const QString& title,
                                                   const std::function<void(QPdfWriter&)>& print);

} // namespace sowstone
