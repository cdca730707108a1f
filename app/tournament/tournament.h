#pragma once

#include "app/support/player.h"

#include <QList>
#include <QUuid>

namespace sowstone {

/// A game of a tournament, or a bye. Players are indices of its entrants.
struct Pairing {
    static constexpr int nobody = -1;
    enum class Result : std::uint8_t {
        Open,
        SouthWon,
        NorthWon,
        Draw,
        SouthByForfeit,
        NorthByForfeit,
        BothAbsent
    };

    int south = nobody;
    int north = nobody; ///< nobody for a bye
    Result result = Result::Open;
    QUuid game{}; ///< the library's, if it was begun here

    [[nodiscard]] bool isBye() const { return north == nobody; }
    [[nodiscard]] bool has(int entrant) const { return south == entrant || north == entrant; }
    [[nodiscard]] int opponentOf(int entrant) const { return south == entrant ? north : south; }

    friend bool operator==(const Pairing&, const Pairing&) = default;
};

using Round = QList<Pairing>;

/// A competition at one machine. The errors of its edits are sentences, and a refused edit changes nothing.
struct Tournament {
    Q_DECLARE_TR_FUNCTIONS(Tournament)

public:
    enum class System : std::uint8_t { RoundRobin, KnockOut, Swiss };
    using Edit = tl::expected<void, QString>;
    static constexpr int fewestEntrants = 3;
    static constexpr int mostEntrants = 64;

    struct Entrant {
        Player player;
        bool withdrawn = false;

        friend bool operator==(const Entrant&, const Entrant&) = default;
    };

    QString name{};
    QString rules{};
    QString clock{}; ///< empty for none
    System system = System::RoundRobin;
    int swissRounds = 0;
    QList<Entrant> entrants{}; ///< by seed, the strongest first
    QList<Round> rounds{};

    /// Checks the entrants, and pairs all that can be paired before any game.
    Edit begin();
    Edit setResult(int round, int board, Pairing::Result result);
    /// One who has withdrawn forfeits the games that are paired, and is not paired again.
    Edit setWithdrawn(int entrant, bool withdrawn);

    /// These are for the Swiss system; the others pair themselves.
    [[nodiscard]] bool canPairRound() const;
    void pairRound();
    /// The last round, while nothing has happened in it.
    [[nodiscard]] bool canUnpairRound() const;
    void unpairRound();

    /// With what byes and withdrawals make of an open one.
    [[nodiscard]] Pairing::Result resultOf(const Pairing& pairing) const;
    /// Whether both players were there.
    [[nodiscard]] bool wasPlayed(const Pairing& pairing) const;
    /// 2 for a win and 1 for a draw. A bye is a win but in a round robin, where everyone has one.
    [[nodiscard]] int halfPoints(const Pairing& pairing, int entrant) const;
    [[nodiscard]] bool isComplete(const Round& round) const;
    [[nodiscard]] int roundsInAll() const;
    [[nodiscard]] bool isOver() const;
    [[nodiscard]] int size() const { return static_cast<int>(entrants.size()); }

    /// As many as can be played without a repeat, within reason.
    [[nodiscard]] static int mostSwissRounds(int entrantCount);

    friend bool operator==(const Tournament&, const Tournament&) = default;

private:
    Edit become(Tournament next);
    [[nodiscard]] int activeEntrants() const;
};

[[nodiscard]] QString toJson(const Tournament& tournament);
/// Nothing if it is not a sound one.
[[nodiscard]] std::optional<Tournament> tournamentFrom(const QString& json);

} // namespace sowstone
