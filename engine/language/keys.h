// The keys of the rules language, in one table for reading them, writing them and naming them in an error.
#pragma once

#include "engine/rules/mechanisms.h"

#include <functional>
#include <span>
#include <variant>

namespace sowstone::detail {

using KeyValue = std::variant<bool, int, std::string, std::vector<int>, std::vector<std::string>>;

/// As TOML has it.
[[nodiscard]] std::string textOf(const KeyValue& value);

inline constexpr std::string_view captureGroup = "capture";

/// Those of `captureGroup` are about the last of the captures.
struct Key {
    std::string_view group;
    std::string_view name;
    std::vector<std::string> allowed;
    std::function<KeyValue(const Mechanisms&)> get;
    /// Returns whether the value is allowed.
    std::function<bool(Mechanisms&, const KeyValue&)> set;

    [[nodiscard]] std::string path() const { return std::string(group) + '.' + std::string(name); }
};

/// Group by group.
[[nodiscard]] std::span<const Key> keys();
/// By a path such as `sow.relay`, or null.
[[nodiscard]] const Key* findKey(std::string_view path);

/// A key with the value that some rules give it.
struct Setting {
    const Key* key;
    std::size_t capture; ///< which of them, for a key of those
    std::string value;

    [[nodiscard]] std::string text() const { return key->path() + " = " + value; }
};

[[nodiscard]] Setting settingOf(const Mechanisms& rules, const Key& key, std::size_t capture = 0);
/// Those that are not the default, in the order of the keys, and capture by capture.
[[nodiscard]] std::vector<Setting> changedSettings(const Mechanisms& rules);

/// A whole rules file on one line. It names no built-in game, so it means the same in every release.
[[nodiscard]] std::string canonicalText(std::string_view id, std::string_view name, const Mechanisms& rules);
/// The same over several lines, for people.
[[nodiscard]] std::string fileText(std::string_view id, std::string_view name, const Mechanisms& rules);

} // namespace sowstone::detail
