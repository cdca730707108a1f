#include "app/ui/game/commentary.h"

#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/move_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"

namespace sowstone {
namespace {

/// The last player's run of moves as one: all its pits and captures, and how its last move ended.
QString lastTurn(const Game& game, const Players& players)
{
    constexpr qsizetype mostNamed = 12;
    MoveSummary turn = summaryOf(game, game.ply() - 1);
    QStringList pits{toQString(turn.move)};
    for (std::size_t index = game.ply() - 1;
         index > 0 && game.line()[index - 1].side() == turn.move.side() && pits.size() < mostNamed &&
         game.positionAt(index - 1).round == game.positionAt(index).round &&
         !game.positionAt(index - 1).together;
         --index) {
        const MoveSummary earlier = summaryOf(game, index - 1);
        turn.captured += earlier.captured;
        turn.relays += earlier.relays;
        pits.prepend(toQString(earlier.move));
    }
    return MoveWords::played(turn, game.rules(), players, pits.join(", "));
}

} // namespace

Commentary::Commentary(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Commentary::changed);
    connect(this, &Commentary::changed, this, &Commentary::promptChanged);
}

void Commentary::setGame(BoardPresenter* board)
{
    if (m_board) {
        m_board->board()->disconnect(this);
    }
    follow(m_board, board, this);
    if (m_board) {
        connect(m_board, &BoardPresenter::changed, this, &Commentary::changed);
        for (const auto changed : {&BoardModel::animatingChanged, &BoardModel::rowsChanged}) {
            connect(m_board->board(), changed, this, &Commentary::changed);
        }
        connect(m_board->board(), &BoardModel::cueChanged, this, [this] {
            if (const bool now = m_board->board()->isBetweenRounds();
                std::exchange(m_wasBetweenRounds, now) != now) {
                emit changed();
            }
        });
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
    const bool showsLastMove = m_board->board()->isAnimating() && game.ply() > 0;
    const QString progress =
        GameWords::progress(game.rules(), showsLastMove ? game.earlier().back() : game.position());
    const QString name = GameWords::title(game.rules());
    //: A game, and its round
    return progress.isEmpty() ? name : tr("%1 · %2").arg(name, progress);
}

QString Commentary::name(Side side) const
{
    return m_board ? PlayerWords::name(m_board->players(), side) : QString();
}

QString Commentary::state(Side side) const
{
    if (!m_board) {
        return {};
    }
    QStringList parts{activity(side)};
    // Where there are no stores, nothing else shows who is ahead.
    if (const Game& game = m_board->game(); !game.rules().shape().hasStores()) {
        const bool isSowing = m_board->board()->isAnimating() && game.ply() > 0;
        parts.prepend(
            tr("%n stone(s)", nullptr, (isSowing ? game.earlier().back() : game.position()).tally(side)));
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString Commentary::activity(Side side) const
{
    const Player player = m_board->players()[side];
    const auto cpu = player.cpu;
    const Game& game = m_board->game();
    const bool bothSow = m_board->board()->isAnimating() && game.ply() > 0 && game.earlier().back().secretPit();
    if (m_board->isOver() || m_board->board()->isBetweenRounds() ||
        (!bothSow && m_board->southToMove() != (side == Side::South))) {
        return cpu ? PlayerWords::strength(*cpu) : QString();
    }
    if (m_board->board()->isAnimating()) {
        return tr("sowing");
    }
    if (m_board->isBrowsing() || m_board->isHalted() || !m_board->failure().isEmpty()) {
        return tr("to move");
    }
    return player.isPerson() ? tr("your turn") : tr("thinking…");
}

QString Commentary::narration() const
{
    if (!m_board || m_board->game().ply() == 0) {
        return {};
    }
    const Game& game = m_board->game();
    const Players players = m_board->players();
    if (m_board->board()->isAnimating()) {
        return game.earlier().back().together ? QString() : MoveWords::begun(game.moves().back(), players);
    }
    std::size_t index = game.ply() - 1;
    QStringList sentences{lastTurn(game, players)};
    if (game.position().secretPit() && index > 0) {
        sentences.prepend(lastTurn(game.upTo(index), players));
    }
    // The computer answers at once, which must not wipe out a surprise since the person's last move.
    while (players.isPersonAgainstCpu() && index > 0 && !players[game.line()[index].side()].isPerson()) {
        for (const QString& surprise : MoveWords::surprises(summaryOf(game, --index), game.rules(), players)) {
            if (sentences.filter(surprise).isEmpty()) {
                sentences.prepend(surprise);
            }
        }
    }
    return joinSentences(sentences);
}

bool Commentary::promptIsOfMove() const
{
    return m_board && (m_board->preview() || m_board->board()->picker()->isAsking());
}

QString Commentary::prompt() const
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
    if (outcome() && !m_board->game().isOver()) {
        return PlayerWords::gameOver(m_board->players(), *outcome());
    }
    const Game& game = m_board->game();
    QString duty = MoveWords::duty(game, m_board->players());
    if (game.position().together && !m_board->keepsSecret() && m_board->players().south.isPerson() &&
        m_board->players().north.isPerson()) {
        duty = joinSentences({duty, tr("Then move the pointer away.")});
    }
    const MovePicker& picker = *m_board->board()->picker();
    if (picker.isAsking() && (picker.pointedAnswer() < 0 || !m_board->preview())) {
        return picker.question();
    }
    if (const auto preview = m_board->preview()) {
        return joinSentences(
            {preview->move.isSwap() ? QString() : duty, MoveWords::preview(*preview, game.rules())});
    }
    if (m_board->isBrowsing()) {
        return placeText();
    }
    if (!duty.isEmpty() || !m_board->personToMove()) {
        return duty;
    }
    if (m_board->provenMargin()) {
        return proofText();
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
    const auto [refusal, move] = *m_board->refusal();
    if (refusal != Refusal::GameOver && !m_board->personToMove()) {
        if (m_board->isBrowsing()) {
            return placeText();
        }
        return m_board->players().remoteSide() ? tr("It is your opponent's turn.")
                                               : tr("It is the computer's turn.");
    }
    if (refusal == Refusal::OpponentsPit && !m_board->players().onlyPerson()) {
        const Side mover = m_board->game().position().toMove();
        return tr("%1 is to move, and that pit belongs to %2.").arg(name(mover), name(opponent(mover)));
    }
    return ErrorWords::describe(refusal, toQString(move.pit, m_board->game().rules()), m_board->game().rules());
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
        .arg(QString::number(game.ply()), QString::number(game.line().size()));
}

void Commentary::announceMove()
{
    const Game& game = m_board->game();
    const Players players = m_board->players();
    const MoveSummary move = summaryOf(game, game.ply() - 1);
    QStringList sentences{MoveWords::played(move, game.rules(), players, toQString(move.move)),
                          MoveWords::duty(game, players)};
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

std::optional<Outcome> Commentary::outcome() const
{
    return m_board && m_board->isOver() ? m_board->outcome() : std::nullopt;
}

QString Commentary::result() const
{
    return outcome() ? PlayerWords::result(m_board->players(), *outcome()) : QString();
}

QString Commentary::score() const
{
    if (!outcome()) {
        return {};
    }
    // Not a translated sentence: the order is the board's, whichever way the language is read.
    const Side left = isSouthOnLeft() ? Side::South : Side::North;
    return PlayerWords::points(*outcome(), left) + " – " + PlayerWords::points(*outcome(), opponent(left));
}

bool Commentary::isSouthOnLeft() const
{
    return m_board && m_board->board()->isMirrored() != m_board->board()->isTurned();
}

QString Commentary::ending() const
{
    if (!outcome()) {
        return {};
    }
    const auto ended = m_board->game().ending();
    if (ended &&
        (outcome()->reason == Outcome::Reason::Score || outcome()->reason == Outcome::Reason::NoMove)) {
        return MoveWords::ending(*ended, m_board->game().rules(), m_board->players());
    }
    return PlayerWords::reason(m_board->players(), *outcome());
}

QString Commentary::roundResult() const
{
    if (!m_board || !m_board->board()->isBetweenRounds()) {
        return {};
    }
    const Position& ended = m_board->board()->position();
    const QString progress = GameWords::progress(m_board->game().rules(), ended);
    const Side winner = ended.result == GameResult::SouthWon ? Side::South : Side::North;
    //: %1 is such as "Round 1 of 3", and %2 a player
    return ended.result == GameResult::Draw ? tr("%1 is drawn").arg(progress)
                                            : tr("%1 goes to %2").arg(progress, name(winner));
}

QString Commentary::roundScore() const
{
    if (!m_board || !m_board->board()->isBetweenRounds()) {
        return {};
    }
    const Position& ended = m_board->board()->position();
    const Side left = isSouthOnLeft() ? Side::South : Side::North;
    return QString("%1 – %2").arg(QString::number(ended.store(left)),
                                  QString::number(ended.store(opponent(left))));
}

bool Commentary::isWorthCheering() const
{
    const auto winner = outcome().value_or(Outcome()).winner;
    return winner && m_board->players()[*winner].isPerson();
}

} // namespace sowstone
