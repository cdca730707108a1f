#pragma once

#include "engine/rules/rules.h"

#include <QCoreApplication>
#include <tl/expected.hpp>

namespace sowstone {

/// A player's own game, from its file. An error is a sentence with the file's name and the line.
class RulesFile {
    Q_DECLARE_TR_FUNCTIONS(RulesFile)

public:
    /// The ending that the desktop opens with Sowstone.
    static constexpr auto suffix = ".sowgame";

    /// Whether a path has that ending, or `.toml`.
    [[nodiscard]] static bool isNamedSo(const QString& path);
    [[nodiscard]] static tl::expected<void, QString> write(const QString& path, const Rules& rules);
    [[nodiscard]] static tl::expected<Rules, QString> read(const QString& path);
    /// What a person gives for `--rules`: a rules string, or the path of a file. Text from a record, the
    /// library or another machine goes to `readRules`, which opens no file.
    [[nodiscard]] static tl::expected<Rules, QString> readArgument(const QString& text);
};

} // namespace sowstone
