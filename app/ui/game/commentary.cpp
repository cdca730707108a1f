#include "app/ui/game/commentary.h"

#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/move_words.h"
#include "app/text/notation_words.h"
#include "app/text/opponents.h"
#include "app/text/piece_words.h"
#include "app/text/play_words.h"
#include "app/text/player_words.h"
#include "app/text/result_words.h"

namespace sowstone {
namespace {

/// The last player's run of moves as one: all its pits and captures, and how its last move ended.
QString lastTurn(const Game& game, const Players& players, bool namesPits)
{
    constexpr qsizetype mostNamed = 12;
    MoveSummary turn = summaryOf(game, game.ply() - 1);
    QStringList pits{MoveWords::notation(game, game.ply() - 1)};
    // A person has been told of each move as they made it.
    const bool gathers = namesPits || !players[turn.move.side()].isPerson();
    for (std::size_t index = game.ply() - 1;
         gathers && index > 0 && game.line()[index - 1].side() == turn.move.side() &&
         (!namesPits || pits.size() < mostNamed) &&
         game.positionAt(index - 1).round == game.positionAt(index).round &&
         !game.positionAt(index - 1).together;
         --index) {
        const MoveSummary earlier = summaryOf(game, index - 1);
        turn.captured += earlier.captured;
        turn.mandarins += earlier.mandarins;
        turn.given += earlier.given;
        turn.relays += earlier.relays;
        pits.prepend(MoveWords::notation(game, index - 1));
    }
    return namesPits ? MoveWords::played(turn, game.rules(), players, pits.join(", "))
                     : PlayWords::turn(turn, static_cast<int>(pits.size()), game.rules(), players);
}

/// That, with what a player must not miss from before it.
QString latest(const Game& game, const Players& players, bool namesPits)
{
    const Rewording pieces = PieceWords::of(game.rules());
    std::size_t index = game.ply() - 1;
    QStringList sentences{lastTurn(game, players, namesPits)};
    if (game.position().secretPit() && index > 0) {
        sentences.prepend(lastTurn(game.upTo(index), players, namesPits));
    }
    // The computer answers at once, which must not wipe out a surprise since the person's last move.
    while (players.isPersonAgainstCpu() && index > 0 && !players[game.line()[index].side()].isPerson()) {
        MoveSummary earlier = summaryOf(game, --index);
        earlier.nextOpener = namesPits ? earlier.nextOpener : std::nullopt;
        for (const QString& surprise : MoveWords::surprises(earlier, game.rules(), players)) {
            if (sentences.filter(surprise).isEmpty()) {
                sentences.prepend(surprise);
            }
        }
    }
    return joinSentences(sentences);
}

} // namespace

Commentary::Commentary(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Commentary::changed);
    connect(this, &Commentary::changed, this, &Commentary::promptChanged);
}

void Commentary::setGame(BoardPresenter* board)
{
    follow(m_board, board, this);
    if (m_board) {
        connect(m_board, &BoardPresenter::shownChanged, this, &Commentary::changed);
        connect(m_board, &BoardPresenter::refusalChanged, this, &Commentary::promptChanged);
        connect(m_board, &BoardPresenter::refusalChanged, this, &Commentary::announceRefusal);
        connect(m_board, &BoardPresenter::pointedChanged, this, &Commentary::promptChanged);
        connect(m_board, &BoardPresenter::moved, this, &Commentary::announceMove);
        connect(m_board, &BoardPresenter::positionChanged, this, &Commentary::announcePlace);
        connect(m_board, &BoardPresenter::changed, this, [this] {
            if (std::exchange(m_announcedFailure, m_board->failure()) != m_board->failure()) {
                announceRefusal();
            }
        });
        connect(m_board->board(), &BoardModel::cueChanged, this, &Commentary::noteCapture);
        connect(m_board, &BoardPresenter::endedEarly, this, &Commentary::announceEarlyEnd);
        m_announcedPly = m_board->ply();
    }
    emit changed();
}

QString Commentary::title() const
{
    if (!m_board) {
        return {};
    }
    const Game& game = m_board->game();
    const QString progress = GameWords::round(game.rules(), m_board->settledPosition());
    const QString name = GameWords::title(game.rules());
    //: A game, and its round
    return progress.isEmpty() ? name : tr("%1 · %2").arg(name, progress);
}

QString Commentary::name(Side side) const
{
    if (!m_board) {
        return {};
    }
    const Players players = m_board->players();
    //: On the empty seat of a hosted game
    return players[side].remote && players[side].name.isEmpty() ? tr("Your guest")
                                                                : PlayerWords::name(players, side);
}

QString Commentary::character(Side side) const
{
    return m_board ? Opponent::pictureOf(m_board->players()[side]) : QString();
}

QString Commentary::narration() const
{
    if (!m_board || m_board->game().ply() == 0) {
        return {};
    }
    const Game& game = m_board->game();
    const Players players = m_board->players();
    if (m_board->board()->isAnimating()) {
        return game.earlier().back().together ? QString() : MoveWords::begun(game, players);
    }
    return latest(game, players, true);
}

QString Commentary::news() const
{
    if (!m_board) {
        return {};
    }
    const Game& game = m_board->game();
    if (!m_board->board()->isAnimating()) {
        return game.ply() > 0 ? latest(game, m_board->players(), false) : QString();
    }
    // A machine answers too soon for the news of the move before to be read. That stays until the answer
    // captures.
    const bool isMachines = game.ply() > 1 && !m_captureShown && !game.earlier().back().together &&
                            !m_board->players()[game.moves().back().side()].isPerson();
    return isMachines ? latest(game.upTo(game.ply() - 1), m_board->players(), false) : QString();
}

QString Commentary::greeting() const
{
    if (!m_board || m_board->ply() > 0 || !m_board->players().isPersonAgainstCpu()) {
        return {};
    }
    const Side side = m_board->players().south.cpu ? Side::South : Side::North;
    const auto cpu = m_board->players()[side].cpu;
    const QString line = cpu ? Opponent::of(*cpu).line : QString();
    //: What a character says, after its name
    return line.isEmpty() ? QString() : tr("%1: “%2”").arg(name(side), line);
}

bool Commentary::promptIsOfMove() const
{
    return m_board && (m_board->preview() || m_board->board()->picker()->isAsking());
}

bool Commentary::promptIsDuty() const
{
    return m_board && !m_board->board()->isAnimating() &&
           !MoveWords::duty(m_board->game(), m_board->players()).isEmpty();
}

QString Commentary::prompt(bool namesPits) const
{
    if (!m_board) {
        return {};
    }
    if (m_board->board()->isAnimating()) {
        return m_board->board()->isLongAnimation() && !m_board->board()->isBetweenRounds()
                   ? tr("Click a pit, or press Enter, to skip ahead.")
                   : QString();
    }
    if (promptIsWarning()) {
        return refusalText();
    }
    const Game& game = m_board->game();
    const Rewording pieces = PieceWords::of(game.rules());
    if (const auto outcome = m_board->outcome(); outcome && (!game.isOver() || !namesPits)) {
        return namesPits ? PlayerWords::gameOver(m_board->players(), *outcome)
                         : joinSentences({ResultWords::reason(m_board->players(), *outcome),
                                          ResultWords::headline(m_board->players(), *outcome)});
    }
    QString duty = MoveWords::duty(game, m_board->players());
    if (game.position().together && !m_board->keepsSecret() && m_board->players().south.isPerson() &&
        m_board->players().north.isPerson()) {
        duty = joinSentences({duty, tr("Then move the pointer off the board, to keep it secret.")});
    }
    const MovePicker& picker = *m_board->board()->picker();
    if (picker.isAsking() && (picker.pointedAnswer() < 0 || !m_board->preview())) {
        return picker.question();
    }
    if (const auto preview = m_board->preview()) {
        return joinSentences(
            {preview->move.isSwap() ? QString() : duty,
             namesPits ? MoveWords::preview(*preview, game) : PlayWords::preview(*preview, game.rules())});
    }
    if (m_board->isBrowsing()) {
        return placeText();
    }
    if (!duty.isEmpty() || !m_board->personToMove()) {
        return duty;
    }
    return m_board->provenMargin() ? proofText() : invitation(namesPits);
}

QString Commentary::invitation(bool explains) const
{
    const Game& game = m_board->game();
    if (!explains && !m_board->players().onlyPerson()) {
        return tr("%1, it's your turn.").arg(name(game.position().toMove()));
    }
    if (!explains && game.ply() > 1) {
        return tr("Your turn.");
    }
    return game.rules().hasDirections()  ? tr("Choose a pit of yours, and then a direction.")
           : game.rules().countsStones() ? tr("Choose a pit in your row.")
                                         : tr("Choose a pit in your two rows.");
}

QString Commentary::refusalText() const
{
    if (!m_board->failure().isEmpty()) {
        return m_board->failure();
    }
    const Rewording pieces = PieceWords::of(m_board->game().rules());
    const auto [refusal, move] = *m_board->refusal();
    if (refusal != Refusal::GameOver && !m_board->personToMove()) {
        if (m_board->isBrowsing()) {
            return placeText();
        }
        return m_board->players().remoteSide()
                   ? tr("It is your opponent's turn.")
                   : tr("Wait for %1 to move.").arg(name(m_board->game().position().toMove()));
    }
    if (refusal == Refusal::OpponentsPit && !m_board->players().onlyPerson()) {
        const Side mover = m_board->game().position().toMove();
        return joinSentences({tr("That pit belongs to %1.").arg(name(opponent(mover))),
                              tr("%1, it's your turn.").arg(name(mover))});
    }
    const Rules& rules = m_board->game().rules();
    return ErrorWords::describe(refusal, NotationWords::pit(move.pit, rules), rules);
}

QString Commentary::proofText() const
{
    const int margin = *m_board->provenMargin();
    const Rules& rules = m_board->game().rules();
    if (margin / rules.end().margin == 0) {
        return tr("Proven: with best play this is a draw.");
    }
    if (!rules.countsStones()) {
        return margin > 0 ? tr("Proven: the computer wins.") : tr("Proven: with best play you win.");
    }
    return margin > 0 ? tr("Proven: the computer wins by at least %n.", nullptr, margin)
                      : tr("Proven: with best play you win by %n.", nullptr, -margin);
}

QString Commentary::placeText() const
{
    const Game& game = m_board->game();
    return tr("Looking at move %1 of %2.")
        .arg(game.ply() == 0 ? QString("0") : NotationWords::reference(game, game.ply() - 1),
             QString::number(MoveNumber::countOf(game.line())));
}

void Commentary::noteCapture()
{
    const BoardModel::Highlight mark = m_board->board()->calloutMark();
    if ((mark == BoardModel::Capture || mark == BoardModel::Loss) && !std::exchange(m_captureShown, true)) {
        emit changed();
    }
}

void Commentary::announceMove()
{
    if (std::exchange(m_captureShown, false)) {
        emit changed();
    }
    const Game& game = m_board->game();
    const Players players = m_board->players();
    const MoveSummary move = summaryOf(game, game.ply() - 1);
    QStringList sentences;
    {
        const Rewording pieces = PieceWords::of(game.rules());
        const QString written = MoveWords::notation(game, game.ply() - 1);
        sentences = {MoveWords::played(move, game.rules(), players, written), MoveWords::duty(game, players)};
    }
    if (const auto outcome = game.outcome()) {
        sentences << PlayerWords::gameOver(players, *outcome);
    }
    m_announcedPly = static_cast<int>(game.ply());
    emit announced(joinSentences(sentences));
}

void Commentary::announceRefusal()
{
    if (promptIsWarning()) {
        emit announced(refusalText());
    }
}

void Commentary::announcePlace()
{
    if (std::exchange(m_announcedPly, m_board->ply()) != m_board->ply() && !m_board->game().line().empty()) {
        emit announced(placeText());
    }
}

void Commentary::announceEarlyEnd()
{
    if (const auto ended = m_board->outcome()) {
        emit announced(PlayerWords::gameOver(m_board->players(), *ended));
    }
}

bool Commentary::promptIsWarning() const
{
    return m_board && (m_board->refusal() || !m_board->failure().isEmpty());
}

} // namespace sowstone
