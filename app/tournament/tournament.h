#pragma once

#include "app/tournament/entrant.h"
#include "app/tournament/pairing.h"
#include "app/tournament/tie_break.h"

#include <QDate>

namespace sowstone {

/// An entrant's line of the standings.
struct Placing {
    int entrant = 0;
    int rank = 0;          ///< shared by those whom nothing tells apart
    QList<double> merit{}; ///< the points, or a knock-out's rounds won; then each tie-break

    friend bool operator==(const Placing&, const Placing&) = default;
};

/// What the organiser may change at any time.
struct TournamentOptions {
    static constexpr int mostCounted = 20;

    int swissRounds = 0;
    QList<TieBreak> tieBreaks{};   ///< in the order in which they count
    bool keepsGroupsApart = false; ///< in the Swiss system
    int countedPerGroup = 3;       ///< a group's points are those of so many of its best

    friend bool operator==(const TournamentOptions&, const TournamentOptions&) = default;
};

/// A competition at one machine. The errors of its edits are sentences, and a refused edit changes nothing.
struct Tournament {
    Q_DECLARE_TR_FUNCTIONS(Tournament)

public:
    enum class System : std::uint8_t { RoundRobin, KnockOut, Swiss };
    using Edit = tl::expected<void, QString>;
    static constexpr int fewestEntrants = 3;
    static constexpr int mostEntrants = 256;
    static constexpr int mostRounds = 999;
    static constexpr int longestName = 200;

    QString name{};
    QString rules{};
    QString clock{}; ///< empty for none
    QDate date{};    ///< of its first round, if that is known
    System system = System::RoundRobin;
    TournamentOptions options{};
    QList<Entrant> entrants{}; ///< by seed, the strongest first; latecomers follow
    QList<Round> rounds{};
    /// The final standings, as they were when it ended. Only a change of a result or a tie-break renews them.
    QList<Placing> announced{};

    /// Checks the entrants, and pairs all that can be paired before any game.
    Edit begin();
    /// `index` is the pairing's in its round. Only a game that was played keeps `stones`.
    Edit setResult(int round, int index, Pairing::Result result, std::optional<Outcome::Score> stones = {});
    Edit configure(const QString& newName, TournamentOptions chosen);

    /// A latecomer, who takes any free place in the round that is under way.
    Edit admit(const Entrant& latecomer);
    /// Takes the player, the rating and the group of `corrected`.
    Edit correct(int entrant, const Entrant& corrected);
    /// One who has withdrawn forfeits the games that are paired, and is not paired again.
    Edit setWithdrawn(int entrant, bool withdrawn);
    /// In the Swiss system, for a round that is paired or still to come. Nothing is for being there after all.
    Edit setAbsence(int entrant, int round, std::optional<Absence> absence);
    /// Seats `south` against `north`, or against nobody, and their former opponents against each other.
    Edit pairByHand(int round, int south, int north);
    /// Where it may not, `pairByHand` only swaps the sides of a game.
    [[nodiscard]] bool canPairByHand(int round) const;

    /// These are for the Swiss system; the others pair themselves.
    [[nodiscard]] bool canPairRound() const;
    Edit pairRound();
    /// The last round, while nothing has happened in it. The first is paired again at once.
    [[nodiscard]] bool canUnpairRound() const;
    Edit unpairRound();

    /// With what byes and withdrawals make of an open one.
    [[nodiscard]] Pairing::Result resultOf(const Pairing& pairing) const;
    [[nodiscard]] bool wasPlayed(const Pairing& pairing) const { return isPlayed(resultOf(pairing)); }
    /// 2 for a win and 1 for a draw. A bye is a win but in a round robin, where everyone has one.
    [[nodiscard]] int halfPoints(const Pairing& pairing, int entrant) const;
    /// In a game that was played or is still to be. A forfeit is no meeting.
    [[nodiscard]] bool haveMet(int one, int other, int beforeRound) const;
    /// Those with a bye, and then the `unpaired`.
    [[nodiscard]] QList<int> idle(int round) const;
    /// Those who have not withdrawn, and have neither a game nor a bye in a round.
    [[nodiscard]] QList<int> unpaired(int round) const;
    [[nodiscard]] bool isComplete(const Round& round) const;
    /// The first that is not complete, or else the last; from 0.
    [[nodiscard]] int currentRound() const;
    [[nodiscard]] int roundsInAll() const;
    [[nodiscard]] bool isOver() const;
    [[nodiscard]] bool hasGroups() const;
    [[nodiscard]] int size() const { return static_cast<int>(entrants.size()); }
    [[nodiscard]] int roundsPaired() const { return static_cast<int>(rounds.size()); }

    /// As many as can be played without a repeat, within reason.
    [[nodiscard]] static int mostSwissRounds(int entrantCount);
    [[nodiscard]] static QList<TieBreak> usualTieBreaks(System system);
    [[nodiscard]] static Edit checkSize(qsizetype entrantCount);
    [[nodiscard]] static Edit checkName(const QString& name);

    friend bool operator==(const Tournament&, const Tournament&) = default;

private:
    Edit become(Tournament next);
    [[nodiscard]] bool has(int entrant) const { return entrant >= 0 && entrant < size(); }
    [[nodiscard]] bool isUnderWay(int round) const;
    [[nodiscard]] Edit checkIsNew(const Entrant& entrant, int ownSeed) const;
    [[nodiscard]] Edit checkIsFree(int entrant, int round) const;
    void seatWaiting();
};

[[nodiscard]] QString toJson(const Tournament& tournament);
/// Nothing if it is not a sound one.
[[nodiscard]] std::optional<Tournament> tournamentFrom(const QString& json);
/// `round-robin`, `knock-out` or `swiss`.
[[nodiscard]] QString nameOf(Tournament::System system);

} // namespace sowstone
