// Draws, take-backs and rematches between two machines. An offer stands until the other side has answered it.

#include "app/session/network_game.h"

namespace sowstone {

void NetworkGame::offer(Offer::Kind kind)
{
    if (!m_link) {
        return;
    }
    if (offered() == kind && kind == Offer::Kind::Rematch) {
        answer(true);
        return;
    }
    const Contest& game = stored().game;
    const bool fits =
        kind == Offer::Kind::Rematch
            ? m_session.isOver() && isConnected()
            : !m_session.isOver() && !m_link->terms.offer && !m_offered && !awaitsGuest() &&
                  (kind == Offer::Kind::Draw || lastTurnOf(game, opponent(remoteSide()), game.ply()));
    if (fits && ownOffer() != kind) {
        m_link->terms.offer = {kind, ++m_link->offersMade, static_cast<int>(game.ply())};
        saveLink();
    } else if (kind == Offer::Kind::Draw && ownOffer() != kind) {
        m_session.answerDraw(false);
    }
}

std::optional<link::Offer::Kind> NetworkGame::offered() const
{
    return m_offered && m_offered->kind != Offer::Kind::Draw ? std::optional(m_offered->kind) : std::nullopt;
}

std::optional<link::Offer::Kind> NetworkGame::ownOffer() const
{
    return m_link && m_link->terms.offer ? std::optional(m_link->terms.offer->kind) : std::nullopt;
}

void NetworkGame::answer(bool accepts)
{
    if (!offered()) {
        return;
    }
    if (!accepts || !stillStands(*m_offered, stored())) {
        decline();
    } else if (m_offered->kind == Offer::Kind::Rematch) {
        beginRematch();
    } else {
        m_link->terms.declined = m_offered->number; // it is answered, and must not be asked again
        takeBack(remoteSide(), std::exchange(m_offered, {})->ply);
    }
}

void NetworkGame::decline()
{
    m_turnedDown = std::exchange(m_offered, {});
    m_link->terms.declined = m_turnedDown->number;
    saveLink();
}

void NetworkGame::weighOffers()
{
    link::Terms& terms = m_link->terms;
    if (terms.offer && m_theirs->terms.declined >= terms.offer->number) {
        const Offer::Kind kind = std::exchange(terms.offer, {})->kind;
        saveLink();
        kind == Offer::Kind::Draw ? m_session.answerDraw(false) : emit declined();
    }
    const auto theirs = m_theirs->terms.offer;
    if (!theirs || theirs->number <= terms.declined) {
        m_offered.reset();
        return;
    }
    const bool isNew = std::exchange(m_offered, theirs) != theirs;
    const bool nags = m_turnedDown && m_turnedDown->kind == theirs->kind && m_turnedDown->ply == theirs->ply;
    const bool isMutual = ownOffer() == theirs->kind && theirs->kind != Offer::Kind::TakeBack;
    const bool crosses = terms.offer && !m_session.isOver();
    const bool asksMachine = !stored().players().hasPerson() && theirs->kind != Offer::Kind::Draw;
    if (!stillStands(*theirs, stored()) || (!isMutual && (nags || crosses || asksMachine))) {
        decline();
    } else if (isMutual) {
        m_session.isOver() ? beginRematch() : m_session.declare({.reason = Outcome::Reason::Agreement});
    } else if (isNew && theirs->kind == Offer::Kind::Draw) {
        m_session.offerDraw(remoteSide());
    }
}

void NetworkGame::takeBack(Side asker, int ply)
{
    ++m_link->terms.takeBacks;
    m_session.takeBack(lastTurnOf(stored().game, asker, static_cast<std::size_t>(ply)).value_or(0),
                       m_link->toString());
    m_soon.start();
    publish();
}

void NetworkGame::beginRematch()
{
    m_session.setLink({});
    LinkState state = *m_link;
    state.terms = {.game = state.terms.game + 1};
    StoredGame next = stored().again(opponent(stored().game.start().toMove()));
    next.link = state.toString();
    m_session.open(std::move(next));
}

} // namespace sowstone
