#include "app/ui/board/board_presenter.h"

#include "app/text/error_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "app/ui/board/place_id.h"

namespace sowstone {
namespace {

/// The pits that the opponent of `viewer` has just captured, and left empty.
CellSet takenFrom(std::optional<Side> viewer, const Game& game)
{
    CellSet pits;
    if (viewer && game.ply() > 0) {
        for (const Event& event : game.eventsOf(game.ply() - 1)) {
            if (gainerOf(event) == opponent(*viewer) && game.position()[event.from] == 0) {
                pits.insert(event.from);
            }
        }
    }
    return pits;
}

} // namespace

BoardPresenter::BoardPresenter(QObject* parent) : QObject(parent)
{
    connect(&m_board, &BoardModel::animationFinished, this, &BoardPresenter::publish);
    connect(this, &BoardPresenter::changed, this, &BoardPresenter::shownChanged);
    for (const auto changed :
         {&BoardModel::animatingChanged, &BoardModel::betweenRoundsChanged, &BoardModel::turnedChanged}) {
        connect(&m_board, changed, this, &BoardPresenter::shownChanged);
    }
    connect(m_board.picker(), &MovePicker::picked, this, [this](const Move& move) {
        if (const auto played = commit(move); !played) {
            setRefusal(std::pair(played.error(), move));
        }
    });
    for (const auto asked : {&MovePicker::changed, &MovePicker::pointedChanged}) {
        connect(m_board.picker(), asked, this, &BoardPresenter::pointAnew);
    }
}

void BoardPresenter::show(Game game, const Players& players)
{
    m_players = {{.name = PlayerWords::name(players, Side::South)},
                 {.name = PlayerWords::name(players, Side::North)}};
    const auto outcome = game.outcome();
    take(std::move(game), outcome);
    showPosition();
    emit opened();
}

const Position& BoardPresenter::settledPosition() const
{
    return m_board.isAnimating() && m_game.ply() > 0 ? m_game.earlier().back() : m_game.position();
}

void BoardPresenter::play(int cell)
{
    if (m_board.isAnimating()) {
        m_board.skipAhead();
    } else if (const auto pit = cellWithId(cell); pit && m_started) {
        m_board.picker()->choose(*pit);
    }
}

void BoardPresenter::playNumber(int number, bool back)
{
    play(idOfNumber(m_game.rules(), (gameAhead() != nullptr ? *gameAhead() : m_game).position(), number, back));
}

void BoardPresenter::showMove(int ply)
{
    if (ply >= 0 && ply <= std::ssize(m_game.line()) && gameAhead() == nullptr) {
        m_board.picker()->cancel(); // first, as in `take`
        m_game.goTo(static_cast<std::size_t>(ply));
        showPosition();
    }
}

void BoardPresenter::replayMove()
{
    if (m_game.ply() > 0) {
        showOnBoard(m_game.ply() - 1);
        m_board.animate(m_game.eventsOf(m_game.ply() - 1));
        publish();
    }
}

GameSnapshot BoardPresenter::snapshotOf(const QString& rules, const QString& position)
{
    return {{.game = readGame(rules, position).value_or(Game())}};
}

void BoardPresenter::setRefusal(std::optional<std::pair<Refusal, Move>> refusal)
{
    if (std::exchange(m_refusal, refusal) || refusal) {
        emit refusalChanged();
    }
}

std::optional<MoveSummary> BoardPresenter::preview() const
{
    const bool isNamed = m_pointedMove && m_pointedMove->pit.id() == m_pointedCell;
    const auto move = isNamed ? m_pointedMove : m_board.previewedMove(m_pointedCell);
    return move && personToMove() && m_previews && !m_game.position().together &&
                   validateMove(m_game.rules(), m_game.position(), *move)
               ? std::optional(previewOf(m_game, *move))
               : std::nullopt;
}

void BoardPresenter::setPreviews(bool previews)
{
    if (std::exchange(m_previews, previews) != previews) {
        pointOnBoard();
        emit pointedChanged();
    }
}

void BoardPresenter::pointAt(int cell)
{
    if (std::exchange(m_pointedCell, cell) != cell) {
        pointAnew();
    }
}

void BoardPresenter::pointAtMove(const Move& move)
{
    m_pointedMove = move;
    m_pointedCell = -1;
    pointAt(move.pit.id());
}

QString BoardPresenter::rules() const
{
    return toQString(m_game.rules());
}

QString BoardPresenter::position() const
{
    return toQString(m_game.position());
}

bool BoardPresenter::southToMove() const
{
    const bool isSowing = m_board.isAnimating() && m_game.ply() > 0;
    return (isSowing ? m_game.moves().back().side() : m_game.position().toMove()) == Side::South;
}

bool BoardPresenter::personToMove() const
{
    return awaitsMove() && players()[m_game.position().toMove()].isPerson();
}

void BoardPresenter::take(Game game, std::optional<Outcome> outcome, bool started)
{
    // A view that sees its question go asks what is on offer, so that must come while the game is the old one.
    if (game.position() != m_game.position()) {
        m_board.picker()->cancel();
    }
    m_game = std::move(game);
    m_livePly = m_game.ply();
    m_liveOutcome = outcome;
    m_started = started;
    setRefusal({});
}

void BoardPresenter::showMoved(Game game, std::optional<Outcome> outcome)
{
    m_board.finishAnimation();
    const bool wasBrowsing = isBrowsing(); // another machine's move does not wait for that to end
    take(std::move(game), outcome);
    if (wasBrowsing) {
        showOnBoard(m_game.ply() - 1);
    }
    emit moved(m_game.moves().back().pit.id());
    m_board.animate(m_game.eventsOf(m_livePly - 1));
    publish();
}

void BoardPresenter::showPosition()
{
    showOnBoard(m_game.ply());
    setRefusal({});
    publish();
}

void BoardPresenter::publish()
{
    if (const std::tuple place(m_game.rules(), m_game.position(), m_game.ply());
        std::exchange(m_published, place) != place) {
        emit positionChanged();
    }
    emit changed();
    pointOnBoard();
}

tl::expected<void, Refusal> BoardPresenter::commit(const Move& move)
{
    Game next = m_game;
    if (const auto played = next.play(move); !played) {
        return tl::unexpected(played.error());
    }
    showMoved(next, next.outcome());
    return {};
}

void BoardPresenter::showOnBoard(std::size_t ply)
{
    m_board.show(m_game.rules(), m_game.positionAt(ply), Trophies::of(m_game, ply));
}

void BoardPresenter::pointAnew()
{
    setRefusal({});
    pointOnBoard();
    emit pointedChanged();
}

void BoardPresenter::pointOnBoard()
{
    m_board.picker()->offer(personToMove() ? m_game.legalMoves() : std::vector<Move>());
    const bool isNewRound =
        !m_board.isAnimating() && m_game.ply() > 0 && m_game.earlier().back().round != m_game.position().round;
    const CellSet lastMoves =
        isNewRound ? CellSet() : pitsOfLastTurn(m_game, isBrowsing() ? std::nullopt : players().onlyPerson());
    m_board.point(
        {.lastMoves = lastMoves,
         .preview = preview(),
         .viewer = players().onlyPerson(),
         .taken = personToMove() && !isNewRound ? takenFrom(players().onlyPerson(), m_game) : CellSet()});
}

} // namespace sowstone
