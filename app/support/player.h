#pragma once

#include "engine/game/cpu.h"
#include "engine/game/game.h"

#include <QCoreApplication>
#include <QString>
#include <tl/expected.hpp>

#include <QStringList>
#include <optional>

namespace sowstone {

/// One side of a game: the computer, an outside engine, someone at another machine, a named person, or a person
/// without a name.
struct Player {
    Q_DECLARE_TR_FUNCTIONS(Player)

public:
    static constexpr int maxNameLength = 64;

    QString name{}; ///< empty for the computer and for an unnamed person
    std::optional<Cpu> cpu{};
    /// The command of the outside engine called `name`. The library keeps only that it is one, as an empty
    /// command.
    std::optional<QString> engine{};
    /// It plays at another machine, and so is never the local player of its name.
    bool remote = false;

    /// Reads a name, `cpu:1` to `cpu:8`, `cpu:rating=N`, `cpu:depth=N` or `cpu:random`. The error is a
    /// sentence.
    [[nodiscard]] static tl::expected<Player, QString> parse(const QString& text);
    /// Reads a name that a person typed: tidies its spaces, and refuses one that is too long or names a CPU.
    [[nodiscard]] static tl::expected<Player, QString> person(const QString& typed);

    /// An outside engine. Without a `name`, it is called after its program.
    [[nodiscard]] static tl::expected<Player, QString> outsideEngine(const QString& command,
                                                                     const QString& name = {});

    [[nodiscard]] bool isPerson() const { return !cpu && !engine && !remote; }
    /// `person`, `cpu`, `engine` or `remote`, as the library and programs have it.
    [[nodiscard]] QString kindName() const;

    /// The form that `parse` reads. For an outside engine, which no text can stand for, its name.
    [[nodiscard]] QString toString() const;
    /// The same for all spellings of one name: "ada" and " Ada " are one player.
    [[nodiscard]] QString key() const;
    /// The same, where capitals are not made as in English: "IŞIK" is "Işık", and "WEISS" is "Weiß". Two names
    /// are one player if either key agrees.
    [[nodiscard]] QString otherKey() const;
    [[nodiscard]] bool isSameAs(const Player& other) const;

    friend bool operator==(const Player&, const Player&) = default;
};

/// Both sides of a game.
struct Players {
    Player south{};
    Player north{};
    bool areOthers = false; ///< whoever is at the screen only looks at their game

    [[nodiscard]] const Player& operator[](Side side) const { return side == Side::South ? south : north; }
    /// The person who plays the computer, an outside engine or someone at another machine.
    [[nodiscard]] std::optional<Side> onlyPerson() const;
    /// Who is called "you".
    [[nodiscard]] std::optional<Side> addressee() const { return areOthers ? std::nullopt : onlyPerson(); }
    [[nodiscard]] bool isPersonAgainstCpu() const { return onlyPerson() && !remoteSide(); }
    [[nodiscard]] std::optional<Side> remoteSide() const;
    [[nodiscard]] bool hasPerson() const { return south.isPerson() || north.isPerson(); }
    /// Of the people at this machine who have one.
    [[nodiscard]] QStringList names() const;
    /// The ply that an undo leads to: a person's last turn; between two machines, the move before.
    [[nodiscard]] std::optional<std::size_t> turnBefore(const Game& game) const;
};

} // namespace sowstone
