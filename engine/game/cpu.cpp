#include "engine/game/cpu.h"

#include "engine/rules/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace sowstone {
namespace {

constexpr std::string_view cpuPrefix = "cpu:";
constexpr std::string_view depthPrefix = "depth=";
constexpr std::string_view ratingPrefix = "rating=";

} // namespace

bool namesCpu(std::string_view text)
{
    const auto lower = [](unsigned char c) { return std::tolower(c); };
    return std::ranges::equal(text.substr(0, cpuPrefix.size()), cpuPrefix, {}, lower, lower);
}

tl::expected<Cpu, CpuError> parseCpu(std::string_view text)
{
    if (!namesCpu(text)) {
        return tl::unexpected(CpuError::UnknownKind);
    }
    text.remove_prefix(cpuPrefix.size());
    if (text == "random") {
        return Cpu{.kind = Cpu::Kind::Random, .strength = 0};
    }
    if (text.starts_with(depthPrefix)) {
        const int depth = parseCount(text.substr(depthPrefix.size())).value_or(0);
        if (depth < 1 || depth > Cpu::maxDepth) {
            return tl::unexpected(CpuError::DepthOutOfRange);
        }
        return Cpu{.kind = Cpu::Kind::Depth, .strength = depth};
    }
    if (text.starts_with(ratingPrefix)) {
        const int rating = parseCount(text.substr(ratingPrefix.size())).value_or(0);
        if (rating < Cpu::minRating || rating > Cpu::maxRating) {
            return tl::unexpected(CpuError::RatingOutOfRange);
        }
        return Cpu{.kind = Cpu::Kind::Rating, .strength = rating};
    }
    const auto level = parseCount(text);
    if (!level) {
        return tl::unexpected(CpuError::UnknownKind);
    }
    if (*level < 1 || *level > Cpu::maxLevel) {
        return tl::unexpected(CpuError::LevelOutOfRange);
    }
    return Cpu{.kind = Cpu::Kind::Level, .strength = *level};
}

std::string toString(const Cpu& cpu)
{
    if (cpu.kind == Cpu::Kind::Random) {
        return fmt::format("{}random", cpuPrefix);
    }
    if (cpu.kind == Cpu::Kind::Rating) {
        return fmt::format("{}{}{}", cpuPrefix, ratingPrefix, cpu.strength);
    }
    return fmt::format("{}{}{}", cpuPrefix, cpu.kind == Cpu::Kind::Depth ? depthPrefix : "", cpu.strength);
}

} // namespace sowstone
