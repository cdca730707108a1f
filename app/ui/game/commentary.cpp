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
         game.positionAt(index - 1).round == game.positionAt(index).round;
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

void Commentary::setGame(GameController* controller)
{
    if (m_controller) {
        m_controller->board()->disconnect(this);
    }
    follow(m_controller, controller, this);
    if (m_controller) {
        for (const auto changed :
             {&GameState::rulesChanged, &GameState::southChanged, &GameState::northChanged,
              &GameState::plyChanged, &GameState::positionChanged, &GameState::southToMoveChanged,
              &GameState::personToMoveChanged, &GameState::thinkingChanged, &GameState::overChanged,
              &GameState::browsingChanged, &GameState::failureChanged}) {
            connect(m_controller, changed, this, &Commentary::changed);
        }
        connect(m_controller, &GameController::opened, this, &Commentary::changed);
        for (const auto changed : {&BoardModel::animatingChanged, &BoardModel::rowsChanged}) {
            connect(m_controller->board(), changed, this, &Commentary::changed);
        }
        connect(m_controller, &GameController::haltedChanged, this, &Commentary::changed);
        connect(m_controller, &GameController::refusalChanged, this, &Commentary::promptChanged);
        connect(m_controller, &GameController::refusalChanged, this, &Commentary::announceRefusal);
        connect(m_controller, &GameController::pointedChanged, this, &Commentary::promptChanged);
        connect(m_controller, &GameController::moved, this, &Commentary::announceMove);
        connect(m_controller, &GameController::plyChanged, this, &Commentary::announcePlace);
        connect(m_controller, &GameController::failureChanged, this, &Commentary::announceRefusal);
        connect(m_controller, &GameController::endedEarly, this, &Commentary::announceEarlyEnd);
        m_announcedPly = m_controller->ply();
    }
    emit changed();
}

QString Commentary::title() const
{
    if (!m_controller) {
        return {};
    }
    const Game& game = m_controller->game();
    const bool showsLastMove = m_controller->board()->isAnimating() && game.ply() > 0;
    const QString progress =
        GameWords::progress(game.rules(), showsLastMove ? game.earlier().back() : game.position());
    const QString name = GameWords::title(game.rules());
    //: A game, and its round
    return progress.isEmpty() ? name : tr("%1 · %2").arg(name, progress);
}

QString Commentary::name(Side side) const
{
    return m_controller ? PlayerWords::name(m_controller->players(), side) : QString();
}

QString Commentary::state(Side side) const
{
    if (!m_controller) {
        return {};
    }
    const Player player = m_controller->players()[side];
    const auto cpu = player.cpu;
    if (m_controller->isOver() || m_controller->southToMove() != (side == Side::South)) {
        return cpu ? PlayerWords::strength(*cpu) : QString();
    }
    if (m_controller->board()->isAnimating()) {
        return tr("sowing");
    }
    if (m_controller->isBrowsing() || m_controller->isFromRecord() || m_controller->isHalted() ||
        !m_controller->failure().isEmpty()) {
        return tr("to move");
    }
    return player.isPerson() ? tr("your turn") : tr("thinking…");
}

QString Commentary::narration() const
{
    if (!m_controller || m_controller->game().ply() == 0) {
        return {};
    }
    const Game& game = m_controller->game();
    const Players players = m_controller->players();
    if (m_controller->board()->isAnimating()) {
        return MoveWords::begun(game.moves().back(), players);
    }
    std::size_t index = game.ply() - 1;
    QStringList sentences{lastTurn(game, players)};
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
    return m_controller && (m_controller->preview() || m_controller->board()->picker()->isAsking());
}

QString Commentary::prompt() const
{
    if (!m_controller) {
        return {};
    }
    if (m_controller->board()->isAnimating()) {
        return m_controller->board()->isLongAnimation() ? tr("Click a pit, or press Enter, to skip ahead.")
                                                        : QString();
    }
    if (promptIsWarning()) {
        return refusalText();
    }
    if (outcome() && !m_controller->game().isOver()) {
        return PlayerWords::gameOver(m_controller->players(), *outcome());
    }
    const Game& game = m_controller->game();
    QString duty = MoveWords::duty(game, m_controller->players());
    const MovePicker& picker = *m_controller->board()->picker();
    if (picker.isAsking() && (picker.pointedAnswer() < 0 || !m_controller->preview())) {
        return picker.question();
    }
    if (const auto preview = m_controller->preview()) {
        return joinSentences(
            {preview->move.isSwap() ? QString() : duty, MoveWords::preview(*preview, game.rules())});
    }
    if (m_controller->isBrowsing()) {
        return placeText();
    }
    if (!duty.isEmpty() || !m_controller->personToMove()) {
        return duty;
    }
    const bool proven = m_controller->session().provenMargin() && m_controller->isAfterCpuMove();
    if (proven) {
        return proofText();
    }
    return game.rules().hasDirections()  ? tr("Choose a pit of yours, and then a direction.")
           : game.rules().countsStones() ? tr("Choose a pit in your row.")
                                         : tr("Choose a pit in your two rows.");
}

QString Commentary::refusalText() const
{
    if (!m_controller->failure().isEmpty()) {
        return m_controller->failure();
    }
    const auto [refusal, move] = *m_controller->refusal();
    if (refusal != Refusal::GameOver && !m_controller->personToMove()) {
        if (m_controller->isRemote()) {
            return m_controller->isBrowsing() ? placeText() : tr("It is your opponent's turn.");
        }
        return tr("It is the computer's turn.");
    }
    if (refusal == Refusal::OpponentsPit && m_controller->isHotSeat()) {
        const Side mover = m_controller->game().position().toMove();
        return tr("%1 is to move, and that pit belongs to %2.").arg(name(mover), name(opponent(mover)));
    }
    return ErrorWords::describe(refusal, toQString(move.pit, m_controller->game().rules()),
                                m_controller->game().rules());
}

QString Commentary::proofText() const
{
    const int margin = *m_controller->session().provenMargin();
    const Rules& rules = m_controller->game().rules();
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
    const Game& game = m_controller->game();
    return tr("Looking at move %1 of %2.")
        .arg(QString::number(game.ply()), QString::number(game.line().size()));
}

void Commentary::announceMove()
{
    const Game& game = m_controller->game();
    const Players players = m_controller->players();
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
    if (std::exchange(m_announcedPly, m_controller->ply()) != m_controller->ply() &&
        !m_controller->game().line().empty()) {
        emit announced(placeText());
    }
}

void Commentary::announceEarlyEnd()
{
    if (const auto ended = m_controller->outcome()) {
        emit announced(PlayerWords::gameOver(m_controller->players(), *ended));
    }
}

bool Commentary::promptIsWarning() const
{
    return m_controller && (m_controller->refusal() || !m_controller->failure().isEmpty());
}

QString Commentary::concederName() const
{
    return m_controller ? name(m_controller->concedingSide()) : QString();
}

QString Commentary::concedersOpponent() const
{
    return m_controller ? name(opponent(m_controller->concedingSide())) : QString();
}

std::optional<Outcome> Commentary::outcome() const
{
    return m_controller && m_controller->isOver() ? m_controller->outcome() : std::nullopt;
}

QString Commentary::gameOver() const
{
    return outcome() ? PlayerWords::gameOver(m_controller->players(), *outcome()) : QString();
}

QString Commentary::result() const
{
    return outcome() ? PlayerWords::result(m_controller->players(), *outcome()) : QString();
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
    return m_controller && m_controller->board()->isMirrored() != m_controller->board()->isTurned();
}

QString Commentary::ending() const
{
    if (!outcome()) {
        return {};
    }
    const auto ended = m_controller->game().ending();
    if (ended &&
        (outcome()->reason == Outcome::Reason::Score || outcome()->reason == Outcome::Reason::NoMove)) {
        return MoveWords::ending(*ended, m_controller->game().rules(), m_controller->players());
    }
    return PlayerWords::reason(m_controller->players(), *outcome());
}

bool Commentary::isWorthCheering() const
{
    const auto winner = outcome().value_or(Outcome()).winner;
    return winner && m_controller->players()[*winner].isPerson();
}

} // namespace sowstone
