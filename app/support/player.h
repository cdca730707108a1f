#pragma once

#include "engine/game/cpu.h"
#include "engine/rules/cell.h"

#include <QCoreApplication>
#include <QString>
#include <tl/expected.hpp>

#include <optional>

namespace sowstone {

/// One side of a game: the computer, a named person, or a person without a name.
struct Player {
    Q_DECLARE_TR_FUNCTIONS(Player)

public:
    static constexpr int maxNameLength = 64;

    QString name{}; ///< empty for the computer and for an unnamed person
    std::optional<Cpu> cpu{};

    /// Reads a name, `cpu:1` to `cpu:8`, `cpu:depth=N` or `cpu:random`. The error is a sentence.
    [[nodiscard]] static tl::expected<Player, QString> parse(const QString& text);
    /// Reads a name that a person typed: tidies its spaces, and refuses one that is too long or names a CPU.
    [[nodiscard]] static tl::expected<Player, QString> person(const QString& typed);

    /// The form that `parse` reads.
    [[nodiscard]] QString toString() const;
    /// The same for all spellings of one name: "ada" and " Ada " are one player.
    [[nodiscard]] QString key() const;

    friend bool operator==(const Player&, const Player&) = default;
};

/// Both sides of a game.
struct Players {
    Player south{};
    Player north{};

    [[nodiscard]] const Player& operator[](Side side) const { return side == Side::South ? south : north; }
    [[nodiscard]] bool isPersonAgainstCpu() const { return south.cpu.has_value() != north.cpu.has_value(); }
};

} // namespace sowstone
