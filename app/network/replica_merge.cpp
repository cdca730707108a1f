// What a replica makes of the other side's report. Nothing is taken on trust that the rules can check.

#include "app/network/replica.h"

namespace sowstone::network {
namespace {

bool isClaim(const std::optional<Outcome>& ending)
{
    return ending && ending->reason == Outcome::Reason::Abandoned && ending->winner;
}

bool areRivalClaims(const std::optional<Outcome>& one, const std::optional<Outcome>& other)
{
    return isClaim(one) && isClaim(other) && one != other;
}

/// Both have waited for the other and claimed the game, so the fault lay between them.
constexpr Outcome bothClaimed{.reason = Outcome::Reason::Abandoned};

/// Two reports with the same count their moves along one line.
std::pair<int, int> lineOf(const Terms& terms)
{
    return {terms.game, terms.takeBacks};
}

bool fork(const QStringList& one, const QStringList& other)
{
    const auto [here, there] = std::ranges::mismatch(one, other);
    return here != one.end() && there != other.end();
}

} // namespace

tl::expected<void, CloseReason> Replica::receive(const Report& theirs)
{
    Replica next = *this;
    return next.merge(theirs).map([&] { *this = std::move(next); });
}

Replica::Merged Replica::merge(const Report& theirs)
{
    if (theirs.terms.restored) {
        // It may have forgotten what it chose.
        m_link.promised.clear();
        if (!terms().sealSeen.isEmpty()) {
            dropUnreportedMove();
            forgetSecrets();
        }
    }
    if (const Merged restored = terms().restored ? restoreFrom(theirs) : Merged();
        !restored || theirs.terms.restored) {
        return restored; // its next report will be up to date
    }
    if (!std::exchange(m_theirs, theirs.terms)) {
        m_presence.connect();
    }
    if (const Merged merged = m_link.hosts ? mergeAsHost(theirs) : mergeAsGuest(theirs); !merged) {
        return merged;
    }
    if (theirs.terms.game == terms().game && ending() && theirs.terms.ending == ending()) {
        m_recorded = true;
        m_settled = m_settled || (theirs.recorded && theirs.moves == m_moves);
    }
    declineWhatHasLapsed();
    if (const auto& own = terms().offer; own && isOffered(own->kind, own->setup)) {
        answer(true);
    }
    return {};
}

/// Takes the other side's game in place of this one, unless this one has got as far.
Replica::Merged Replica::restoreFrom(const Report& theirs)
{
    const auto progress = [](const Terms& terms, const QStringList& moves) {
        return std::tuple(lineOf(terms), moves.size(), terms.ending.has_value());
    };
    const bool forks = lineOf(theirs.terms) == lineOf(terms()) && fork(theirs.moves, m_moves);
    const bool yields = forks ? !m_link.hosts || !theirs.terms.restored
                              : progress(theirs.terms, theirs.moves) > progress(terms(), m_moves);
    // Endings that 1.1 recorded may differ, and were not ordered by the host.
    const bool endsOtherwise =
        !m_link.hosts && theirs.terms.game == terms().game && theirs.terms.ending && theirs.terms.restored;
    terms().restored = false;
    m_link.offersMade = std::max(m_link.offersMade, theirs.terms.answered);
    if (!yields && !endsOtherwise) {
        return {};
    }
    auto fresh = gameOf(theirs.setup);
    const bool isSameGame = theirs.terms.game == terms().game;
    if (!fresh || (isSameGame && theirs.setup != m_setup)) {
        return tl::unexpected(CloseReason::UnknownGame);
    }
    const bool hasResigned = isSameGame && ending() == Outcome{remoteSide(), Outcome::Reason::Resignation};
    if (!isSameGame) {
        beginGame(std::move(*fresh), theirs.terms.game);
    }
    reopen();
    cutTo(0);
    terms().takeBacks = theirs.terms.takeBacks;
    const Time increment = m_stored.clock ? m_stored.clock->control.increment : Time(0);
    for (const QString& written : theirs.moves) {
        const auto move = legalMove(written);
        if (!move) {
            return tl::unexpected(CloseReason::AgainstTheRules);
        }
        append(*move, Time(theirs.times.value(ply())) - increment);
    }
    if (!ending() && theirs.terms.ending) {
        end(*theirs.terms.ending);
    } else if (hasResigned) {
        resign();
    }
    return {};
}

Replica::Merged Replica::mergeAsHost(const Report& guest)
{
    if (lineOf(guest.terms) > lineOf(terms())) {
        return tl::unexpected(CloseReason::Diverged);
    }
    if (guest.terms.game < terms().game) {
        return {};
    }
    const bool isCurrent = lineOf(guest.terms) == lineOf(terms());
    if (const Merged taken = isCurrent && !ending() ? takeMoves(guest) : Merged(); !taken) {
        return taken;
    }
    if (const auto offer = isCurrent ? takeAnswer(guest.terms) : std::nullopt;
        offer && (offer->kind == Offer::Kind::Draw ? !ending() : stands(*offer, localSide()))) {
        enact(*offer, localSide());
    }
    if (guest.terms.game < terms().game) {
        return {};
    }
    if (areRivalClaims(ending(), guest.terms.ending)) {
        end(bothClaimed);
    }
    // An ending on the board comes with its moves, unless those have been taken back.
    const bool endsOnBoard = guest.terms.ending && (guest.terms.ending->reason == Outcome::Reason::Score ||
                                                    guest.terms.ending->reason == Outcome::Reason::NoMove);
    return ending() || (endsOnBoard && !isCurrent) ? Merged() : takeEnding(guest.terms);
}

Replica::Merged Replica::mergeAsGuest(const Report& host)
{
    if (lineOf(host.terms) < lineOf(terms())) {
        return {}; // the host has forgotten, and will find that out
    }
    const Merged merged =
        followHostsOrder(host).and_then([&] { return takeMoves(host); }).and_then([&]() -> Merged {
            if (!host.terms.ending || areRivalClaims(ending(), host.terms.ending)) {
                return {};
            }
            // Own moves that came too late.
            if (const int kept = static_cast<int>(host.moves.size()); kept < ply()) {
                if (lastTurnOf(remoteSide(), ply()) >= kept) {
                    return tl::unexpected(CloseReason::AgainstTheRules);
                }
                cutTo(kept);
            }
            return host.terms.ending == ending() ? Merged() : takeEnding(host.terms);
        });
    takeAnswer(host.terms); // the host has already acted on it
    if (m_link.accepted != host.terms.offer) {
        m_link.accepted.reset();
    }
    return merged;
}

/// Begins the next game or takes moves back, if the host has done so and this side had agreed.
Replica::Merged Replica::followHostsOrder(const Report& host)
{
    if (lineOf(host.terms) != lineOf(terms())) {
        const bool isNewGame = host.terms.game != terms().game;
        const auto agreed = agreedOffer(isNewGame ? Offer::Kind::NewGame : Offer::Kind::TakeBack, host.terms);
        if (agreed) {
            enact(agreed->first, agreed->second);
        }
    }
    const bool agrees = lineOf(host.terms) == lineOf(terms()) && host.setup == m_setup;
    return agrees ? Merged() : tl::unexpected(CloseReason::Diverged);
}

Replica::Merged Replica::takeMoves(const Report& theirs)
{
    if (fork(theirs.moves, m_moves)) {
        return tl::unexpected(CloseReason::Diverged);
    }
    const bool isAhead = theirs.moves.size() > m_moves.size();
    if (isAhead && !terms().seal.isEmpty()) {
        return tl::unexpected(CloseReason::Diverged);
    }
    if (terms().seal.isEmpty() && (isAhead || theirs.terms.seal != terms().sealSeen)) {
        dropUnreportedMove();
    }
    while (ply() < theirs.moves.size()) {
        const auto move = legalMove(theirs.moves[ply()]);
        if (!move || ending() == Outcome{localSide(), Outcome::Reason::Time}) {
            return tl::unexpected(CloseReason::AgainstTheRules);
        }
        if (game().position().toMove() != remoteSide()) {
            return tl::unexpected(CloseReason::Diverged);
        }
        if (const Merged taken = takeMove(*move, theirs); !taken) {
            return taken;
        }
    }
    return takeSeal(theirs);
}

Time Replica::leftAfterTheirMove(const Report& theirs)
{
    const auto& clock = m_stored.clock;
    if (!clock) {
        return Time(0);
    }
    const Time had = clock->atLastMove(game(), remoteSide());
    const Time left = std::min(Time(theirs.times.value(ply())) - clock->control.increment, had);
    return m_clock ? m_clock->leftAfterTheirMove(left) : std::max(left, Time(1));
}

Replica::Merged Replica::takeEnding(const Terms& theirs)
{
    if (!theirs.ending) {
        return {};
    }
    if (game().isOver() || !isJustified(*theirs.ending, theirs)) {
        return tl::unexpected(CloseReason::AgainstTheRules);
    }
    end(*theirs.ending);
    return {};
}

/// Withdraws this side's offer once it has an answer, and returns it if that is yes.
std::optional<Offer> Replica::takeAnswer(const Terms& theirs)
{
    const auto offer = terms().offer;
    if (!offer || theirs.answered < offer->number) {
        return std::nullopt;
    }
    terms().offer.reset();
    m_declined = !theirs.accepted && (!ending() || stands(*offer, localSide()));
    return theirs.accepted ? offer : std::nullopt;
}

/// For a guest: the offer of that kind that both sides have agreed to, and who made it.
std::optional<std::pair<Offer, Side>> Replica::agreedOffer(Offer::Kind kind, const Terms& host) const
{
    if (const auto& own = m_link.terms.offer;
        own && own->kind == kind && host.accepted && host.answered == own->number) {
        return std::pair(*own, localSide());
    }
    if (const auto& accepted = m_link.accepted; accepted && accepted->kind == kind) {
        return std::pair(*accepted, remoteSide());
    }
    return std::nullopt;
}

/// Whether the other side may end the game so, while the board has not.
bool Replica::isJustified(const Outcome& outcome, const Terms& theirs) const
{
    switch (outcome.reason) {
    case Outcome::Reason::Resignation:
        return outcome.winner == localSide();
    case Outcome::Reason::Time:
        return m_stored.clock && outcome.winner &&
               (outcome.winner == localSide() || timeLeft(localSide()) == Time(0));
    case Outcome::Reason::Agreement: {
        const auto agreed =
            m_link.hosts || outcome.winner ? std::nullopt : agreedOffer(Offer::Kind::Draw, theirs);
        return agreed &&
               (agreed->second == remoteSide() || lastTurnOf(remoteSide(), ply()) < agreed->first.ply);
    }
    case Outcome::Reason::Abandoned:
        // The two sides measure an absence apart, so half of it must do.
        return outcome == bothClaimed
                   ? isClaim(ending())
                   : outcome.winner == remoteSide() && m_presence.absence().apart >= longestAbsence / 2;
    default:
        return false;
    }
}

} // namespace sowstone::network
