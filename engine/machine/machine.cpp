#include "engine/machine/machine.h"

#include "engine/machine/ending.h"
#include "engine/machine/joint_turn.h"

namespace sowstone::detail {
namespace {

/// Plays a move and looks for the end. `position` starts as a copy of `before`.
template<unsigned Features>
bool playWholeMove(const Machine& machine, const Ring& ring, const Position& before, const Move& move,
                   Position& position, Forks* forks, Events* events, Heeded heeded)
{
    const Board<Features> board(ring, position, before.mover, events);
    Played played;
    playTurn(board, before, move, forks, played);
    if (played.refusal) {
        return false;
    }
    position.mover = played.earnsMove ? board.mover : opponent(board.mover);
    if (!played.earnsMove) {
        position.earned = false;
        board.report({.kind = Event::Kind::TurnEnded, .side = position.mover});
    }
    Ending(machine, board, board.mover, played).settle(heeded);
    return true;
}

/// All that is not the search's work. It takes every mechanism that its board can have, and sows stone by
/// stone.
template<unsigned Features>
class ReportingMachine : public Machine {
public:
    explicit ReportingMachine(std::unique_ptr<const Ring> ring)
        : Machine(ring->rules, ring->traits, ring->eitherWay), m_ring(std::move(ring))
    {
    }

    [[nodiscard]] std::optional<Refusal> refusal(const Position& position, const Move& move) const final
    {
        Sieve<Features> sieve(*m_ring, Starts::numberOf(move));
        Legality<Features>(*this, *m_ring, position).sift(sieve);
        if (sieve.refusal()) {
            return sieve.refusal();
        }
        if (move.safari && !m_ring->rules.bao.house) {
            return Refusal::NoSafari;
        }
        if (move.reversals.size() > 0 && m_ring->rules.sow.reverse == 0) {
            return Refusal::CannotReverse;
        }
        const bool isSure =
            !m_ring->traits.canBeEndless && m_ring->rules.turn.grandSlam != GrandSlam::Forbidden;
        return isSure ? std::nullopt
                      : Legality<Features>::tryOut(*m_ring, position, move, nullptr).played.refusal;
    }

    void play(Position& position, const Move& move, Events* events, Heeded heeded) const final
    {
        const Position before = position;
        if (events == nullptr && heeded == Heeded::EveryEnd && advance(before, move, position, nullptr) &&
            (position.isOver() || !m_ring->traits.canBeEndless || hasChild(position))) {
            return;
        }
        position = before;
        playWholeMove<Features>(*this, *m_ring, before, move, position, nullptr, events, heeded);
    }

    void playTogether(Position& position, Cell pit, Events* events) const final
    {
        if constexpr (!Board<Features>::has(feature::fourRows)) {
            const Board<Features> board(*m_ring, position, position.mover, events);
            const Cell secret = position.secretPit().value();
            board.report({.kind = Event::Kind::Revealed, .from = secret});
            position.secret = 0;
            position.together = false;
            const std::optional<Side> next = JointTurn<Features>(*m_ring, position, events).play(secret, pit);
            position.mover = next.value_or(secret.side());
            board.report({.kind = Event::Kind::TurnEnded, .side = position.mover});
            settle(position, opponent(position.mover), events);
            if (!next && !position.isOver() && !board.isRowEmpty(Side::South) &&
                !board.isRowEmpty(Side::North)) {
                position.together = true;
                board.report({.kind = Event::Kind::Together});
            }
        }
    }

    void settle(Position& position, Side lastMover, Events* events) const final
    {
        const Played nothing;
        Ending(*this, Board<Features>(*m_ring, position, position.mover, events), lastMover, nothing)
            .settle(Heeded::EveryEnd);
    }

    void endByRepetition(Position& position, Events* events) const final
    {
        const EndReason reason = m_ring->traits.countsStones ? EndReason::Repetition : EndReason::Drawn;
        Reckoning<Features>::end({*m_ring, position, position.mover, events},
                                 {.kind = Event::Kind::Ended, .reason = reason}, position.mover);
    }

protected:
    [[nodiscard]] const Ring& ring() const { return *m_ring; }

private:
    [[nodiscard]] bool hasChild(const Position& position) const
    {
        Position room = position;
        for (Starts left = starts(position); !left.empty();) {
            if (anyChild(position, left.pop(), room,
                         [](const Move& /*move*/, const Position& /*child*/) { return true; })) {
                return true;
            }
        }
        return false;
    }

    std::unique_ptr<const Ring> m_ring;
};

constexpr unsigned everyFourRowFeature =
    feature::fourRows | feature::relays | feature::harvests | feature::resows | feature::extras;

constexpr unsigned reportingFeatures(unsigned features)
{
    if ((features & feature::fourRows) == 0) {
        return feature::all | feature::reports;
    }
    return ((features & feature::kichwa) != 0 ? features : everyFourRowFeature) | feature::reports;
}

template<unsigned Features>
class MachineWith final : public ReportingMachine<reportingFeatures(Features)> {
public:
    using ReportingMachine<reportingFeatures(Features)>::ReportingMachine;

    [[nodiscard]] [[gnu::flatten]] Starts starts(const Position& position) const override
    {
        Sieve<Features> sieve(this->ring());
        Legality<Features>(*this, this->ring(), position).sift(sieve);
        return sieve.starts();
    }

    [[nodiscard]] [[gnu::flatten]] bool advance(const Position& position, const Move& move, Position& child,
                                                Forks* forks) const override
    {
        child = position;
        return playWholeMove<Features>(*this, this->ring(), position, move, child, forks, nullptr,
                                       Heeded::EveryEnd);
    }
};

/// Whether the rules have anything that only `feature::extras` plays.
bool hasExtras(Mechanisms rules)
{
    rules = rules.ofPlay();
    const SowRules& sow = rules.sow;
    const SowRules commonSowing{.first = sow.first,
                                .skipsOrigin = sow.skipsOrigin,
                                .skipsFirstOrigin = sow.skipsFirstOrigin,
                                .store = sow.store,
                                .relay = sow.relay,
                                .reverse = sow.reverse};
    const bool needsMore = std::ranges::any_of(rules.captures, [](const CaptureRule& rule) {
        return rule.needs != CaptureRule::Needs::Nothing && rule.needs != CaptureRule::Needs::Behind;
    });
    return sow != commonSowing || sow.relay == Relay::LastReversed || needsMore || rules.board.shared ||
           rules.lift != LiftRules{.least = rules.lift.least,
                                   .lastResort = rules.lift.lastResort,
                                   .feed = rules.lift.feed} ||
           rules.lift.feed >= Feed::Most || rules.opening != OpeningRules() ||
           (rules.turn.afterCapture != AfterCapture::Stop && !rules.turn.resows()) || rules.end.target > 0 ||
           rules.mandarins.worth > 0;
}

unsigned featuresOf(const Mechanisms& rules)
{
    const Carry carry = rules.rounds.carry();
    const bool looksAhead = std::ranges::any_of(
        rules.captures, [](const CaptureRule& rule) { return rule.takes > CaptureRule::Takes::Facing; });
    return (rules.sow.relay != Relay::None ? feature::relays : 0) |
           (rules.harvest.count > 0 || rules.turn.sweep > 0 || (looksAhead && !hasExtras(rules))
                ? feature::harvests
                : 0) |
           (rules.turn.resows() || rules.lift.least > 1 || rules.board.rows == 4 ? feature::resows : 0) |
           (rules.claim.count > 0 ? feature::claims : 0) |
           (carry == Carry::Stones || carry == Carry::Pits ? feature::rounds : 0) |
           (hasExtras(rules) ? feature::extras : 0);
}

/// The first of these that has all the features.
template<unsigned First, unsigned... Others>
std::unique_ptr<const Machine> leanestMachine(unsigned features, std::unique_ptr<const Ring> ring)
{
    if constexpr (sizeof...(Others) > 0) {
        if ((features & ~First) != 0) {
            return leanestMachine<Others...>(features, std::move(ring));
        }
    }
    return std::make_unique<MachineWith<First>>(std::move(ring));
}

} // namespace

std::unique_ptr<const Machine> makeMachine(const Mechanisms& rules, const Traits& traits, const Position& start)
{
    using namespace feature;
    auto ring = std::make_unique<const Ring>(rules, traits, start);
    if (rules.bao.kichwa) {
        return leanestMachine < fourRows | relays | kichwa > (0, std::move(ring));
    }
    if (traits.shape.hasFourRows()) {
        return leanestMachine < fourRows | relays | resows,
               everyFourRowFeature > (featuresOf(rules), std::move(ring));
    }
    return leanestMachine < 0, claims, relays, relays | harvests | rounds, relays | extras,
           all > (featuresOf(rules), std::move(ring));
}

} // namespace sowstone::detail
