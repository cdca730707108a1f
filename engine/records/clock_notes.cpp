#include "engine/records/clock_notes.h"

#include "engine/records/move_text.h"
#include "engine/rules/text.h"

#include <fmt/format.h>

namespace sowstone::ogn {
namespace {

using std::chrono::milliseconds;

constexpr std::string_view clockTag = "TimeControl";
constexpr std::string_view clockCommand = "[%clk ";

/// Seconds, with any fraction.
std::optional<milliseconds> readSeconds(std::string_view text)
{
    const std::vector<std::string_view> parts = split(trimmed(text), '.');
    const auto whole = parseCount(parts.front());
    const auto thousandths = parseCount((std::string(parts.size() > 1 ? parts[1] : "") + "000").substr(0, 3));
    return whole && thousandths ? std::optional(std::chrono::seconds(*whole) + milliseconds(*thousandths))
                                : std::nullopt;
}

std::optional<milliseconds> timeIn(std::string_view note)
{
    const std::size_t start = note.find(clockCommand);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    note.remove_prefix(start + clockCommand.size());
    const std::vector<std::string_view> parts = split(note.substr(0, note.find(']')), ':');
    milliseconds time{0};
    for (const std::string_view part : parts) {
        const auto value = readSeconds(part);
        if (!value || parts.size() > 3) {
            return std::nullopt;
        }
        time = (60 * time) + *value;
    }
    return time;
}

} // namespace

void addClock(Record& record, const TimeControl& control, std::span<const milliseconds> times)
{
    const auto seconds = [](milliseconds time) { return std::chrono::duration<double>(time).count(); };
    record.setTag(clockTag, fmt::format("{}+{}", seconds(control.base), seconds(control.increment)));
    for (std::size_t index = 0; index < std::min(times.size(), record.game.ply()); ++index) {
        if (timeIn(noteAfter(record, index + 1))) {
            continue;
        }
        const std::chrono::hh_mm_ss time(times[index]);
        addNote(record, index + 1,
                fmt::format("{{ {}{}:{:02}:{:02}] }}", clockCommand, time.hours().count(),
                            time.minutes().count(), time.seconds().count()));
    }
}

std::optional<RecordedClock> clockOf(const Record& record)
{
    const std::vector<std::string_view> parts = split(record.tag(clockTag), '+');
    const auto base = readSeconds(parts.front());
    const auto increment = readSeconds(parts.size() > 1 ? parts[1] : "0");
    if (!base || base->count() == 0 || *base > TimeControl::longestBase || !increment ||
        *increment > TimeControl::longestIncrement) {
        return std::nullopt;
    }
    RecordedClock clock{.control = {*base, *increment}, .times = {}};
    while (const auto time = timeIn(noteAfter(record, clock.times.size() + 1))) {
        clock.times.push_back(*time);
    }
    return clock;
}

} // namespace sowstone::ogn
