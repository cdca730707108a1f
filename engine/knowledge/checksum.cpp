#include "engine/knowledge/checksum.h"

#include <bit>
#include <cstring>

namespace sowstone::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "table files and books are little-endian");

/// One-to-one in each argument, so that damage to a single word always shows.
std::uint64_t mix(std::uint64_t state, std::uint64_t word)
{
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    return std::rotl((state ^ word) * goldenRatio, 29) + 1;
}

} // namespace

void Checksum::add(std::span<const std::uint8_t> bytes)
{
    m_length += bytes.size();
    auto lanes = m_lanes;
    const auto addStripe = [&lanes](std::span<const std::uint8_t> piece) {
        decltype(lanes) words{};
        std::memcpy(words.data(), piece.data(), piece.size());
        lanes = {mix(lanes[0], words[0]), mix(lanes[1], words[1]), mix(lanes[2], words[2]),
                 mix(lanes[3], words[3])};
    };
    for (; bytes.size() >= stripe; bytes = bytes.subspan(stripe)) {
        addStripe(bytes.first(stripe));
    }
    if (!bytes.empty()) {
        addStripe(bytes);
    }
    m_lanes = lanes;
}

std::uint64_t Checksum::value() const
{
    std::uint64_t sum = m_length;
    for (const std::uint64_t lane : m_lanes) {
        sum = mix(sum, lane);
    }
    return sum;
}

std::uint64_t Checksum::of(std::span<const std::uint8_t> bytes)
{
    Checksum checksum;
    checksum.add(bytes);
    return checksum.value();
}

std::uint64_t Checksum::ofText(std::string_view text)
{
    return of({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

} // namespace sowstone::detail
