#include "app/ui/game/scoreline.h"

#include "app/support/follow.h"
#include "app/text/piece_words.h"
#include "app/text/player_words.h"
#include "app/text/result_words.h"

namespace sowstone {

Scoreline::Scoreline(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Scoreline::changed);
}

void Scoreline::setGame(BoardPresenter* board)
{
    follow(m_board, board, this);
    if (m_board) {
        connect(m_board, &BoardPresenter::shownChanged, this, &Scoreline::changed);
    }
    emit changed();
}

std::optional<Outcome> Scoreline::outcome() const
{
    return m_board && m_board->isOver() ? m_board->outcome() : std::nullopt;
}

std::optional<Outcome> Scoreline::shown() const
{
    if (!m_board || !m_board->board()->isBetweenRounds()) {
        return outcome();
    }
    const Position& ended = m_board->board()->position();
    Outcome round;
    round.score = {ended.store(Side::South), ended.store(Side::North)};
    if (ended.result != GameResult::Draw) {
        round.winner = ended.result == GameResult::SouthWon ? Side::South : Side::North;
    }
    return round;
}

QString Scoreline::headline() const
{
    return outcome() ? ResultWords::headline(m_board->players(), *outcome()) : QString();
}

QString Scoreline::reason() const
{
    if (!outcome()) {
        return {};
    }
    const auto ended = m_board->game().ending();
    if (ended &&
        (outcome()->reason == Outcome::Reason::Score || outcome()->reason == Outcome::Reason::NoMove)) {
        const Rewording pieces = PieceWords::of(m_board->game().rules());
        return joinSentences({ResultWords::ending(*ended, m_board->game().rules(), m_board->players()),
                              ResultWords::leftovers(m_board->game(), m_board->players())});
    }
    return ResultWords::reason(m_board->players(), *outcome());
}

QString Scoreline::roundResult() const
{
    if (!m_board || !m_board->board()->isBetweenRounds()) {
        return {};
    }
    const auto won = winner();
    if (!won) {
        return isInSets() ? tr("This set is a draw") : tr("This round is a draw");
    }
    if (m_board->players().addressee() == won) {
        return isInSets() ? tr("You win this set!") : tr("You win this round!");
    }
    return (isInSets() ? tr("%1 wins this set") : tr("%1 wins this round"))
        .arg(PlayerWords::name(m_board->players(), *won));
}

QString Scoreline::roundReason() const
{
    if (!m_board || !m_board->board()->isBetweenRounds() || m_board->ply() == 0) {
        return {};
    }
    const Game& game = m_board->game();
    const Rewording pieces = PieceWords::of(game.rules());
    const auto ended = summaryOf(game, game.ply() - 1).ended;
    return joinSentences({ended ? ResultWords::ending(*ended, game.rules(), m_board->players()) : QString(),
                          ResultWords::leftovers(game, m_board->players())});
}

QString Scoreline::setsWon() const
{
    if (!isInSets() || !m_board->board()->isBetweenRounds()) {
        return {};
    }
    const auto& sets = m_board->game().position().sets;
    return ResultWords::sets(m_board->players(), {sets[0], sets[1]});
}

bool Scoreline::southIsLeft() const
{
    return m_board && m_board->board()->isMirrored() != m_board->board()->isTurned();
}

bool Scoreline::isWorthCheering() const
{
    return winner() && m_board->players()[*winner()].isPerson();
}

} // namespace sowstone
