#pragma once

#include "app/library/tournament_store.h"
#include "app/ui/together/tournament_rows.h"

namespace sowstone {

/// The games of one round, to be given their results one after another. The cursor comes to a game that has a
/// result only when the organiser puts it there, so that a key too many changes nothing.
class ResultSheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A tournament's controller has one")
    /// Of `PairingEntry`.
    Q_PROPERTY(sowstone::TypedList* rows READ rows CONSTANT)
    /// The row that the next result is for, or -1.
    Q_PROPERTY(int cursor READ cursor WRITE setCursor NOTIFY cursorChanged)
    /// The row at the cursor. Its board is 0 if there is none.
    Q_PROPERTY(sowstone::PairingEntry current READ current NOTIFY cursorChanged)

public:
    /// As `Pairing::Result`.
    enum Result { Open, SouthWon, NorthWon, Draw, SouthByForfeit, NorthByForfeit, BothAbsent };
    Q_ENUM(Result)

    using QObject::QObject;

    /// `isSettled` once every result that was entered is in `tournament`.
    void show(const Tournament& tournament, int round, const QSet<QUuid>& begunHere, bool isSettled);

    /// These are for the game at the cursor, and move it on.
    Q_INVOKABLE void enter(int result);
    /// Returns why not, or nothing.
    Q_INVOKABLE QString enterStones(int result, const QString& south, const QString& north);
    /// What more stones make of a game, or `Open` unless both are numbers.
    Q_INVOKABLE static int resultByStones(const QString& south, const QString& north);
    /// A sentence if they are more than the game has; otherwise nothing.
    Q_INVOKABLE QString doubtOfStones(const QString& south, const QString& north) const;

    [[nodiscard]] ListOf<PairingEntry>* rows() { return &m_rows; }
    [[nodiscard]] int cursor() const { return m_cursor; }
    void setCursor(int row);
    [[nodiscard]] PairingEntry current() const { return m_shown.value(m_cursor); }

    /// Where `game` is in that round of `tournament`, or -1 if it has been paired anew.
    [[nodiscard]] static int indexIn(const Tournament& tournament, int round, const PairingEntry& game);

signals:
    void cursorChanged();
    void entered(const sowstone::TournamentStore::Change& edit);

private:
    void take(Pairing::Result result, std::optional<Outcome::Score> stones);
    [[nodiscard]] int openRowFrom(int row) const;

    int m_round = -1;
    int m_cursor = -1;
    int m_stonesOfGame = 0;
    bool m_listing = false; // a view that is reset moves its own cursor
    QList<PairingEntry> m_shown;
    ListOf<PairingEntry> m_rows{this};
};

} // namespace sowstone
