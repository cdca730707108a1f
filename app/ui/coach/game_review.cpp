#include "app/ui/coach/game_review.h"

#include "app/storage/costly_move.h"
#include "app/support/application.h"
#include "app/support/language.h"
#include "app/ui/coach/study.h"
#include "app/words/coach_words.h"
#include "app/words/move_words.h"
#include "app/words/player_words.h"
#include "app/words/strings.h"

namespace sowstone {
namespace {

constexpr std::size_t costliestShown = 3;
/// Verdicts can come by the thousand, so views hear of them at most this often.
constexpr int publishMs = 50;

/// The move as a puzzle, if a closer look at every move bears out that it lost two stones or more.
std::optional<CostlyMove> asPuzzle(any::Analyst& analyst, Contest game, std::size_t index,
                                   const std::stop_token& stop)
{
    game.goTo(index);
    const std::vector<any::MoveValue> values = analyst.valueMoves(game, Effort::study(), stop);
    CostlyMove move{.rules = game.rules(),
                    .position = game.position(),
                    .played = game.line()[index],
                    .best = {},
                    .proven = std::ranges::all_of(values, &any::MoveValue::proven)};
    for (const any::MoveValue& value : values) {
        const int lost = CoachWords::stones(values.front().score - value.score);
        if (lost == 0) {
            move.best.push_back(value.move);
        }
        move.stonesLost = value.move == move.played ? lost : move.stonesLost;
    }
    return move.stonesLost >= 2 && !stop.stop_requested() ? std::optional(move) : std::nullopt;
}

/// Keeps the worst moves of those who played here. Returns a sentence if that fails.
QString keepAsPuzzles(any::Analyst& analyst, const StoredGame& stored,
                      std::span<const any::Judgement> judgements, const std::stop_token& stop)
{
    for (const Side side : {Side::South, Side::North}) {
        if (!stored.players()[side].isPerson() || stored.imported) {
            continue;
        }
        for (const std::size_t index : any::costliest(judgements, costliestShown, side)) {
            const auto puzzle = asPuzzle(analyst, stored.game, index, stop);
            if (QString trouble = puzzle ? rememberCostlyMove(*puzzle) : QString(); !trouble.isEmpty()) {
                return trouble;
            }
        }
    }
    return {};
}

} // namespace

GameReview::GameReview(QObject* parent) : QAbstractListModel(parent)
{
    m_publishSoon.setSingleShot(true);
    m_publishSoon.setInterval(publishMs);
    connect(&m_publishSoon, &QTimer::timeout, this, &GameReview::publish);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &GameReview::publish);
}

int GameReview::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_controller.game().line().size());
}

QVariant GameReview::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const auto row = static_cast<std::size_t>(index.row());
    switch (role) {
    case LetterRole:
        return MoveWords::notation(m_controller.game(), row);
    case SouthRole:
        return m_controller.game().line()[row].side() == Side::South;
    case CostRole:
        return row < m_judgements.size() && m_judgements[row].stonesLost() > 0
                   ? CoachWords::figure(-m_judgements[row].stonesLost() * scorePerStone,
                                        m_judgements[row].proven)
                   : QString();
    default:
        return {};
    }
}

QHash<int, QByteArray> GameReview::roleNames() const
{
    return {{LetterRole, "letter"}, {SouthRole, "south"}, {CostRole, "cost"}};
}

void GameReview::start(GameController* source)
{
    source->showLatest();
    StoredGame stored = source->session().stored();
    stored.game = stored.game.upTo(stored.game.ply());

    beginResetModel();
    m_players = source->players();
    m_judgements.clear();
    m_controller.open(studyOf(stored.game, m_players));
    endResetModel();
    m_selectedByHand = false;
    m_complete = false;
    m_percent = 0;
    show(0);

    m_task.start([this, stored, folder = tablesFolder()](const auto& stop, const auto& post) {
        const auto onJudged = [&](std::size_t index, const any::Judgement& judged, double done) {
            post([this, index, judged, done] {
                m_judgements.resize(std::max(m_judgements.size(), index + 1));
                m_judgements[index] = judged;
                m_percent = static_cast<int>(100 * done);
                if (!m_publishSoon.isActive()) {
                    m_publishSoon.start();
                }
            });
        };
        any::Analyst analyst(stored.game.rules(), folder);
        const std::vector<any::Judgement> all =
            any::review(analyst, stored.game, {.stop = stop, .onJudged = onJudged});
        post([this] {
            m_complete = true;
            if (const auto worst = worstMoves(); !worst.empty() && !m_selectedByHand) {
                show(static_cast<int>(worst.front()));
            }
            publish();
        });
        post([this, trouble = keepAsPuzzles(analyst, stored, all, stop)] { emit puzzlesKept(trouble); });
    });
}

void GameReview::tryAgain(GameController* target) const
{
    StoredGame retry{.game = m_controller.game().upTo(m_controller.game().ply()),
                     .south = m_players.south,
                     .north = m_players.north,
                     .assisted = true};
    const bool southMoves = retry.game.position().toMove() == Side::South;
    Player& mover = southMoves ? retry.south : retry.north;
    if (!mover.isPerson()) {
        std::swap(retry.south, retry.north);
        mover = mover.isPerson() ? mover : Player();
    }
    target->open(std::move(retry));
}

void GameReview::select(int move)
{
    m_selectedByHand = true;
    show(move);
}

void GameReview::show(int move)
{
    if (move >= 0 && move < rowCount()) {
        m_selected = move;
        m_controller.showMove(move);
        m_controller.pointAtMove(m_controller.game().line()[move]);
    }
    emit changed();
}

const any::Judgement* GameReview::selectedJudgement() const
{
    return m_selected < std::ssize(m_judgements) ? &m_judgements[m_selected] : nullptr;
}

QString GameReview::judgement() const
{
    const any::Judgement* judged = selectedJudgement();
    return judged != nullptr ? CoachWords::judgement(*judged, m_players, m_controller.game().rules())
                             : QString();
}

QString GameReview::verdict() const
{
    const any::Judgement* judged = selectedJudgement();
    return judged != nullptr ? CoachWords::verdict(judged->playedScore, judged->proven, judged->played.side(),
                                                   m_players, m_controller.game().rules())
                             : QString();
}

int GameReview::betterCell() const
{
    const any::Judgement* judged = selectedJudgement();
    return judged != nullptr && judged->best != judged->played ? judged->best.pit.id() : -1;
}

std::vector<std::size_t> GameReview::worstMoves() const
{
    return any::costliest(m_judgements, costliestShown, m_players.onlyPerson());
}

void GameReview::publish()
{
    QList<CostlyEntry> rows;
    for (const std::size_t index : worstMoves()) {
        const any::Judgement& move = m_judgements[index];
        //: %1 and %2 are moves, as the letters of pits
        const QString detail = move.proven
                                   ? tr("%1 lost %n stone(s); %2 was best", nullptr, move.stonesLost())
                                   : tr("%1 lost about %n stone(s); try %2", nullptr, move.stonesLost());
        rows.append({static_cast<int>(index),
                     //: A move's number, and who made it
                     tr("Move %1 · %2").arg(index + 1).arg(PlayerWords::name(m_players, move.played.side())),
                     detail.arg(toQString(move.played, m_controller.game().rules()),
                                toQString(move.best, m_controller.game().rules()))});
    }
    m_costliest.set(rows);
    if (rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1), {CostRole});
    }
    emit changed();
}

} // namespace sowstone
