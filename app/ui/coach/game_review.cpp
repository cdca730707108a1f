#include "app/ui/coach/game_review.h"

#include "app/support/application.h"
#include "app/support/language.h"
#include "app/text/advice_words.h"
#include "app/text/coach_words.h"
#include "app/text/move_words.h"
#include "app/text/piece_words.h"
#include "app/text/player_words.h"
#include "app/text/reason_words.h"
#include "app/ui/coach/own_puzzles.h"

namespace sowstone {
namespace {

constexpr std::size_t mistakesShown = 3;
/// Verdicts can come by the thousand, so views hear of them at most this often.
constexpr int publishMs = 50;

} // namespace

GameReview::GameReview(QObject* parent) : QAbstractListModel(parent)
{
    m_publishSoon.setSingleShot(true);
    m_publishSoon.setInterval(publishMs);
    connect(&m_publishSoon, &QTimer::timeout, this, &GameReview::publish);
    connect(&m_finestMerit, &MeritFinder::found, this, &GameReview::publish);
    connect(&m_selectedMerit, &MeritFinder::found, this, &GameReview::changed);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &GameReview::publish);
}

int GameReview::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_board.game().line().size());
}

QVariant GameReview::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const auto row = static_cast<std::size_t>(index.row());
    switch (role) {
    case LetterRole:
        return MoveWords::notation(m_board.game(), row);
    case NumberRole:
        return m_numbers[row].text();
    case OpensNumberRole:
        return m_numbers[row].opens;
    case SouthRole:
        return m_board.game().line()[row].side() == Side::South;
    case CostRole:
        return row < m_judgements.size() && m_judgements[row].stonesLost() > 0
                   ? CoachWords::figure(-m_judgements[row].stonesLost() * scorePerStone,
                                        m_judgements[row].proven || !m_detailed)
                   : QString();
    default:
        return {};
    }
}

QHash<int, QByteArray> GameReview::roleNames() const
{
    return {{LetterRole, "letter"},
            {NumberRole, "number"},
            {OpensNumberRole, "opensNumber"},
            {SouthRole, "south"},
            {CostRole, "cost"}};
}

void GameReview::start(BoardPresenter* source, int move)
{
    StoredGame stored = source->subject();
    stored.game = stored.game.upTo(stored.game.ply());

    beginResetModel();
    m_players = stored.players();
    m_judgements.clear();
    m_finest.reset();
    m_numbers.clear();
    for (MoveNumber number; m_numbers.size() < stored.game.ply();) {
        number = number.next(stored.game, m_numbers.size());
        m_numbers.push_back(number);
    }
    m_board.setSubject(source->subject());
    m_board.show(stored.game, m_players);
    endResetModel();
    m_selectedByHand = move >= 0;
    m_complete = false;
    m_failure.clear();
    m_percent = 0;
    show(std::max(move, 0));

    const auto review = [this, stored, folder = tablesFolder()](const auto& stop, const auto& post) {
        const auto onJudged = [&](std::size_t index, const Judgement& judged, double done) {
            post([this, index, judged, done] {
                m_judgements.resize(std::max(m_judgements.size(), index + 1));
                m_judgements[index] = judged;
                m_percent = static_cast<int>(100 * done);
                if (!m_publishSoon.isActive()) {
                    m_publishSoon.start();
                }
            });
        };
        Analyst analyst(stored.game.rules(), folder);
        const std::vector<Judgement> all =
            sowstone::review(analyst, stored.game, {.stop = stop, .onJudged = onJudged});
        post([this] {
            m_complete = true;
            m_finest = finestMove(m_board.game(), m_judgements, hero());
            lookForMerit(m_finestMerit, m_finest);
            if (const auto worst = worstMoves(); !worst.empty() && !m_selectedByHand) {
                show(static_cast<int>(worst.front()));
            }
            publish();
        });
        post([this, trouble = keepAsPuzzles(analyst, stored, all, stop)] { emit puzzlesKept(trouble); });
    };
    m_task.start(review, [this](const QString& cause) {
        if (std::exchange(m_complete, true)) {
            emit puzzlesKept(joinSentences({tr("No puzzles could be made from this game."), cause}));
        } else {
            m_failure = joinSentences({tr("The review could not be finished."), cause});
            publish();
        }
    });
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
        m_board.showMove(move);
        m_board.pointAtMove(m_board.game().line()[move]);
    }
    explainSelected();
    emit changed();
}

void GameReview::explainSelected()
{
    const Judgement* judged = selectedJudgement();
    const bool isGood = judged != nullptr && judged->stonesLost() == 0;
    lookForMerit(m_selectedMerit, isGood ? std::optional<std::size_t>(m_selected) : std::nullopt);
}

void GameReview::lookForMerit(MeritFinder& finder, std::optional<std::size_t> index)
{
    if (index) {
        finder.look(m_board.game().upTo(*index), m_board.game().line().subspan(*index, 1));
    } else {
        finder.forget();
    }
}

const Judgement* GameReview::selectedJudgement() const
{
    return m_selected < std::ssize(m_judgements) ? &m_judgements[m_selected] : nullptr;
}

QString GameReview::judgement() const
{
    const Judgement* judged = selectedJudgement();
    if (judged == nullptr) {
        return {};
    }
    const Rewording pieces = PieceWords::of(m_board.game().rules());
    const Game before = m_board.game().upTo(static_cast<std::size_t>(m_selected));
    if (judged->stonesLost() == 0) {
        return joinSentences({m_detailed ? CoachWords::judgement(before, *judged, m_players)
                                         : AdviceWords::cost(*judged, m_players, before.rules()),
                              m_selectedMerit.idea(m_players)});
    }
    return m_detailed ? ReasonWords::withJudgement(before, *judged, m_players)
                      : joinSentences({AdviceWords::cost(*judged, m_players, before.rules()),
                                       AdviceWords::mistake(before, *judged, m_players)});
}

QString GameReview::spoken() const
{
    const Judgement* judged = selectedJudgement();
    if (judged == nullptr || m_detailed) {
        return judgement();
    }
    const Game before = m_board.game().upTo(static_cast<std::size_t>(m_selected));
    const Rewording pieces = PieceWords::of(before.rules());
    return joinSentences({CoachWords::judgement(before, *judged, m_players), judgement()});
}

QString GameReview::verdict() const
{
    const Judgement* judged = selectedJudgement();
    if (judged == nullptr) {
        return {};
    }
    const MoveValue best{.move = judged->best, .score = judged->bestScore, .proven = judged->proven};
    const Rules& rules = m_board.game().rules();
    const Rewording pieces = PieceWords::of(rules);
    //: %1 is a sentence on who stands better
    return tr("Before this move: %1")
        .arg(m_detailed ? CoachWords::verdict(best, m_players, rules)
                        : AdviceWords::lead(best, m_players, rules));
}

QString GameReview::accuracy() const
{
    if (!m_failure.isEmpty()) {
        return m_failure;
    }
    QStringList parts;
    for (const Side side : {hero(), opponent(hero())}) {
        const auto percent = m_complete ? sowstone::accuracy(m_board.game(), m_judgements, side) : std::nullopt;
        if (percent) {
            //: A player and a percentage
            parts << tr("%2% for %1").arg(PlayerWords::name(m_players, side), QString::number(*percent));
        }
    }
    return parts.isEmpty() ? QString() : tr("Accuracy: %1").arg(parts.join(" · "));
}

void GameReview::setDetailed(bool detailed)
{
    m_detailed = detailed;
    publish();
}

int GameReview::betterCell() const
{
    const Judgement* judged = selectedJudgement();
    return judged != nullptr && judged->best != judged->played ? judged->best.pit.id() : -1;
}

bool GameReview::hasLines() const
{
    const Judgement* judged = selectedJudgement();
    return judged != nullptr && !judged->why.worseLine.empty();
}

std::vector<std::size_t> GameReview::worstMoves() const
{
    return mostDecisive(m_judgements, mistakesShown, m_players.onlyPerson());
}

QList<MomentEntry> GameReview::momentRows() const
{
    const Rules& rules = m_board.game().rules();
    const Rewording pieces = PieceWords::of(rules);
    QList<MomentEntry> rows;
    for (const std::size_t index : worstMoves()) {
        rows.append({static_cast<int>(index),
                     tr("Turning point: move %1").arg(NotationWords::reference(m_board.game(), index)),
                     AdviceWords::cost(m_judgements[index], m_players, rules)});
    }
    if (m_finest) {
        rows.prepend({static_cast<int>(*m_finest),
                      tr("Well played: move %1").arg(NotationWords::reference(m_board.game(), *m_finest)),
                      m_finestMerit.idea(m_players), true});
    }
    return rows;
}

void GameReview::publish()
{
    explainSelected();
    m_moments.set(momentRows());
    if (rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1), {CostRole});
    }
    emit changed();
}

} // namespace sowstone
