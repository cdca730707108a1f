#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace sowstone::detail {

/// Tells damaged files from sound ones at the speed of memory. Stored files depend on every detail of it.
class Checksum {
public:
    static constexpr std::size_t stripe = 32;

    /// Every piece but the last must be a whole number of stripes.
    void add(std::span<const std::uint8_t> bytes);
    [[nodiscard]] std::uint64_t value() const;

    [[nodiscard]] static std::uint64_t of(std::span<const std::uint8_t> bytes);
    [[nodiscard]] static std::uint64_t ofText(std::string_view text);

private:
    std::array<std::uint64_t, stripe / 8> m_lanes{};
    std::uint64_t m_length = 0;
};

} // namespace sowstone::detail
