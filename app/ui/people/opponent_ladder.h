#pragma once

#include "app/library/career.h"
#include "app/ui/common/library_reader.h"
#include "engine/search/levels.h"

namespace sowstone {

/// One of the computer's characters.
struct OpponentEntry {
    Q_GADGET
    QML_VALUE_TYPE(opponentEntry)

public:
    /// As `Player::parse` reads it; empty for nobody.
    SOWSTONE_FIELD(QString, player)
    /// 0 for any other player than a level.
    SOWSTONE_FIELD(int, level)
    /// The next three are those of `Opponent`.
    SOWSTONE_FIELD(QString, picture)
    SOWSTONE_FIELD(QString, name)
    SOWSTONE_FIELD(QString, line)
    /// Such as "Level 3 · Casual".
    SOWSTONE_FIELD(QString, strength)
    /// 0 if it has not been measured.
    SOWSTONE_FIELD(int, rating)
    SOWSTONE_FIELD(int, stars)

    /// Any `cpu:rating=N` stands for the one that matches the person's own.
    [[nodiscard]] static OpponentEntry of(const Cpu& cpu);

    friend bool operator==(const OpponentEntry&, const OpponentEntry&) = default;
};

/// The opponents of one game, with the stars that a person has won against each.
class OpponentLadder : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString person MEMBER m_person NOTIFY subjectChanged)
    Q_PROPERTY(QString rules MEMBER m_rules NOTIFY subjectChanged)
    /// The levels that are worth offering, the weakest first. Of `OpponentEntry`.
    Q_PROPERTY(sowstone::TypedList* steps READ steps CONSTANT)
    Q_PROPERTY(bool lacksLevels READ lacksLevels NOTIFY changed)
    Q_PROPERTY(sowstone::OpponentEntry matching READ matching NOTIFY changed)
    /// The step above the highest that has been beaten; nobody after the top one.
    Q_PROPERTY(sowstone::OpponentEntry next READ next NOTIFY changed)
    /// Whether the person has yet to beat the computer without help, in any game.
    Q_PROPERTY(bool beginner READ isBeginner NOTIFY changed)

public:
    explicit OpponentLadder(QObject* parent = nullptr);

    [[nodiscard]] ListOf<OpponentEntry>* steps() { return &m_steps; }
    [[nodiscard]] bool lacksLevels() const { return m_steps.rowCount() < Cpu::maxLevel; }
    [[nodiscard]] OpponentEntry matching() const;
    [[nodiscard]] OpponentEntry next() const;
    [[nodiscard]] bool isBeginner() const;

    /// `player` as in `OpponentEntry`.
    [[nodiscard]] Q_INVOKABLE int starsAgainst(const QString& player) const;

    /// Call it when the computer has learned a game.
    Q_INVOKABLE void list();

signals:
    void subjectChanged();
    void changed();

private:
    void read() override;
    [[nodiscard]] OpponentEntry entryOf(const Cpu& cpu) const;

    QString m_person;
    QString m_rules;
    Ladder m_ladder;
    Career m_career;
    ListOf<OpponentEntry> m_steps{this};
};

} // namespace sowstone
