// The rules of a game as plain data, with a member for each key of the rules language.
// docs/manual/rules-files.md says what each means. The first value of an enum is the default.
#pragma once

#include "engine/rules/position.h"

#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sowstone {

/// A set of numbers of stones, such as `2 3` or `2 4 ...`. It never has 0.
class Counts {
public:
    /// Every count.
    Counts() : m_listed{1, 2}, m_goesOn(true) { m_members.set().reset(0); }
    [[nodiscard]] static std::optional<Counts> parse(std::string_view text);

    [[nodiscard]] bool contains(int stones) const { return m_members[static_cast<std::uint8_t>(stones)]; }
    [[nodiscard]] const std::vector<int>& listed() const { return m_listed; }
    /// Whether more follow those listed, by their last step.
    [[nodiscard]] bool goesOn() const { return m_goesOn; }
    [[nodiscard]] std::string text() const;

    friend bool operator==(const Counts& a, const Counts& b) { return a.m_members == b.m_members; }

private:
    std::bitset<maxStones + 1> m_members;
    std::vector<int> m_listed;
    bool m_goesOn;
};

/// Whose pits, as the mover sees it.
enum class Whose : std::uint8_t { Any, Own, Opponent };

struct BoardRules {
    int rows = 2;
    int pits = 6;
    int stones = 4;            ///< in each pit; 0 with a `layout`
    std::vector<int> layout{}; ///< one player's pits, or the whole board
    bool clockwise = false;    ///< mirrors the picture only
    bool shared = false;

    friend bool operator==(const BoardRules&, const BoardRules&) = default;
};

enum class IntoEmpty : std::uint8_t { No, Singles, Short };
enum class Feed : std::uint8_t { No, IfAble, OrEnd, OrForfeit, Most, Fullest };
/// What becomes of a last pit with `LiftRules::lastPit` stones or fewer.
enum class LastPit : std::uint8_t { Forfeit, UnlessCapture, Keep };

struct LiftRules {
    int least = 1;
    int lastResort = 0;
    IntoEmpty intoEmpty = IntoEmpty::No;
    Feed feed = Feed::No;
    int lastPit = 0;
    LastPit lastPitRule = LastPit::Forfeit;

    friend bool operator==(const LiftRules&, const LiftRules&) = default;
};

struct OpeningRules {
    enum class Kind : std::uint8_t { Free, EveryPit, Alternate };

    Kind kind = Kind::Free;
    int lastPits = 0;
    int quiet = 0;
    bool pie = false;
    bool together = false;

    friend bool operator==(const OpeningRules&, const OpeningRules&) = default;
};

enum class SowDirection : std::uint8_t { Forward, Either, Outward };
enum class FirstStone : std::uint8_t { Next, Same, SameUnlessSingle };
enum class OwnStore : std::uint8_t { Skip, Sow, Again };
enum class Relay : std::uint8_t { None, Last, LastReversed, Next };

struct SowRules {
    SowDirection direction = SowDirection::Forward;
    FirstStone first = FirstStone::Next;
    bool skipsOrigin = false;
    bool skipsFirstOrigin = false;
    bool skipsOpponentTwos = false;
    bool skipsOpponentClaims = false;
    OwnStore store = OwnStore::Skip;
    Relay relay = Relay::None;
    Counts relayCounts{};
    bool isLong = false;
    int reverse = 0;

    friend bool operator==(const SowRules&, const SowRules&) = default;
};

struct HarvestRules {
    enum class To : std::uint8_t { Owner, Mover };

    int count = 0;
    Whose row = Whose::Any;
    To to = To::Owner;
    bool lastStone = false;

    friend bool operator==(const HarvestRules&, const HarvestRules&) = default;
};

struct ClaimRules {
    enum class Kind : std::uint8_t { Pit, Pair, Facing };
    enum class Apart : std::uint8_t { No, SameNumber, Facing };

    int count = 0;
    Kind kind = Kind::Pit;
    Whose row = Whose::Any;
    std::vector<int> pits{}; ///< empty for all
    int most = 0;
    Apart apart = Apart::No;
    int raid = 0;
    bool tuzdyk = false;

    friend bool operator==(const ClaimRules&, const ClaimRules&) = default;
};

inline constexpr std::size_t mostCaptureRules = 8;

struct CaptureRule {
    enum class Landing : std::uint8_t { Any, Empty, Occupied };
    enum class Takes : std::uint8_t { Last, Facing, Next, Beyond };
    enum class Chain : std::uint8_t { None, Back, On };
    enum class Also : std::uint8_t { Nothing, Last, LastAlways, Facing, Alike, Behind };
    enum class Needs : std::uint8_t { Nothing, TwoSown, Claim, Touched, Crossing, Behind, PastFirst, Lap };

    Landing landing = Landing::Any;
    Whose landingRow = Whose::Any;
    Takes takes = Takes::Last;
    Counts counts{};
    Whose row = Whose::Any;
    Chain chain = Chain::None;
    int most = 0;
    Also also = Also::Nothing;
    Needs needs = Needs::Nothing;

    friend bool operator==(const CaptureRule&, const CaptureRule&) = default;
};

enum class AfterCapture : std::uint8_t { Stop, Again, AgainOnce, SowOn, SowBeyond, Resow, ResowFromOrigin };
enum class GrandSlam : std::uint8_t { Allowed, NoCapture, Again, Forbidden, LastResort };
enum class SweepTo : std::uint8_t { Mover, Opener, Capturer };

struct TurnRules {
    AfterCapture afterCapture = AfterCapture::Stop;
    GrandSlam grandSlam = GrandSlam::Allowed;
    int sweep = 0;
    SweepTo sweepTo = SweepTo::Mover;

    /// Whether captured stones go to the mover's hand, and not to the store.
    [[nodiscard]] bool resows() const { return afterCapture >= AfterCapture::Resow; }

    friend bool operator==(const TurnRules&, const TurnRules&) = default;
};

enum class Leftovers : std::uint8_t { Owner, Nobody, LastMover, Emptier, Halves };

struct EndRules {
    enum class Stuck : std::uint8_t { Ends, Passes };
    enum class Goal : std::uint8_t { Most, Outlast, GoOut };

    bool majority = false;
    int target = 0;
    int few = 0;
    bool emptyRow = false;
    bool bothEnds = false;
    Stuck stuck = Stuck::Ends;
    int occurrences = 2;
    Goal goal = Goal::Most;
    Leftovers leftovers = Leftovers::Owner;
    int margin = 1; ///< a smaller lead at the end is a draw

    friend bool operator==(const EndRules&, const EndRules&) = default;
};

struct RoundRules {
    enum class Refill : std::uint8_t { FromFirst, FromLast, Territory, TerritoryRounded, Sets };
    enum class Unfilled : std::uint8_t { Closed, Open };
    enum class Opener : std::uint8_t { Alternate, Loser, Winner, LastMover, Both };

    int count = 1;
    Refill refill = Refill::FromFirst;
    Unfilled unfilled = Unfilled::Closed;
    Opener opener = Opener::Alternate;

    [[nodiscard]] Carry carry() const
    {
        if (count == 1) {
            return Carry::Nothing;
        }
        return refill == Refill::Sets ? Carry::Sets : refill >= Refill::Territory ? Carry::Pits : Carry::Stones;
    }

    friend bool operator==(const RoundRules&, const RoundRules&) = default;
};

struct MandarinRules {
    int worth = 0;
    int young = 0;
    bool reseed = false;
    bool stop = false; ///< an empty square is no gap to capture across

    friend bool operator==(const MandarinRules&, const MandarinRules&) = default;
};

struct BaoRules {
    bool kichwa = false;
    int hand = 0;
    bool house = false;
    bool takasia = false;

    friend bool operator==(const BaoRules&, const BaoRules&) = default;
};

/// The starts that a game offers beside its usual one.
struct OtherStarts {
    bool random = false;
    bool arranged = false;

    friend bool operator==(const OtherStarts&, const OtherStarts&) = default;
};

/// The board and the stones that a game's own players know it by.
struct Look {
    enum class Board : std::uint8_t {
        Plank,   ///< with two long stores
        Carved,  ///< dark, and hinged along its middle
        Boat,    ///< pointed at both ends
        Slots,   ///< long slots where balls lie in pairs, and the two kazans across the middle
        Inlaid,  ///< walnut
        Block,   ///< four rows cut in one piece
        Folding, ///< two leaves
        Chalk,   ///< drawn on a courtyard floor
        Earth,   ///< holes scooped in red ground
        Sand,
    };
    enum class Stones : std::uint8_t { Glass, Nickernuts, Cowries, Balls, Marbles, Seeds, Tamarind, Pebbles };

    Board board = Board::Plank;
    Stones stones = Stones::Glass;

    friend bool operator==(const Look&, const Look&) = default;
};

struct Mechanisms {
    BoardRules board{};
    LiftRules lift{};
    OpeningRules opening{};
    SowRules sow{};
    HarvestRules harvest{};
    ClaimRules claim{};
    std::vector<CaptureRule> captures{};
    TurnRules turn{};
    EndRules end{};
    RoundRules rounds{};
    MandarinRules mandarins{};
    BaoRules bao{};
    OtherStarts starts{};
    Look look{};

    /// Only what bears on the moves of a round: not the stones at its start, a swap, an opening together, sets
    /// or the picture.
    [[nodiscard]] Mechanisms ofPlay() const;

    friend bool operator==(const Mechanisms&, const Mechanisms&) = default;
};

} // namespace sowstone
