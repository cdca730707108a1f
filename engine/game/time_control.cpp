#include "engine/game/time_control.h"

#include "engine/rules/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sowstone {
namespace {

template<class Unit>
std::optional<std::chrono::milliseconds> readDuration(std::string_view text, Unit longest)
{
    text = trimmed(text);
    const std::size_t point = std::min(text.find_first_of(".,"), text.size());
    const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
    const auto whole = point == 0 && !decimals.empty() ? 0 : parseCount(text.substr(0, point));
    const auto part = point == text.size() ? 0 : parseCount(decimals);
    if (!whole || !part) {
        return std::nullopt;
    }
    const std::chrono::duration<double, typename Unit::period> time(*whole +
                                                                    (*part / std::pow(10, decimals.size())));
    return time <= longest ? std::optional(std::chrono::round<std::chrono::milliseconds>(time)) : std::nullopt;
}

} // namespace

std::optional<TimeControl> parseTimeControl(std::string_view text)
{
    const std::vector<std::string_view> parts = split(text, '+');
    const auto base = readDuration(parts.front(), TimeControl::longestBase);
    const auto increment = readDuration(parts.size() > 1 ? parts[1] : "0", TimeControl::longestIncrement);
    if (parts.size() > 2 || !base || base->count() == 0 || !increment) {
        return std::nullopt;
    }
    return TimeControl{.base = *base, .increment = *increment};
}

std::string toString(const TimeControl& control)
{
    // Five decimals of a minute tell any two milliseconds apart.
    const auto decimal = [](double value) {
        std::string text = fmt::format("{:.5f}", value);
        text.erase(text.find_last_not_of('0') + 1);
        return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
    };
    return decimal(std::chrono::duration<double, std::ratio<60>>(control.base).count()) + '+' +
           decimal(std::chrono::duration<double>(control.increment).count());
}

} // namespace sowstone
