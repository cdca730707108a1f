#include "app/ui/coach/move_retry.h"

#include "app/support/application.h"
#include "app/support/language.h"
#include "app/text/coach_words.h"
#include "app/text/piece_words.h"

namespace sowstone {

MoveRetry::MoveRetry(QObject* parent) : QObject(parent)
{
    connect(&m_board, &BoardPresenter::moved, this, &MoveRetry::judge);
    connect(&m_merit, &MeritFinder::found, this, &MoveRetry::changed);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &MoveRetry::changed);
}

QString MoveRetry::remark() const
{
    const Rewording pieces = PieceWords::of(m_before.rules());
    switch (m_stage) {
    case Asking:
        return tr("Find the best move.");
    case Judging:
        return tr("Let me see…");
    case Found:
        return joinSentences({tr("Yes, that is a best move!"), m_merit.idea(m_players)});
    case Missed:
        if (m_tried == m_original.played) {
            return tr("That is the move from the game. Look for another.");
        }
        return m_stonesLost < m_original.stonesLost()
                   ? tr("Better than in the game, but there is a better move still.")
                   : tr("That is no better than the move in the game.");
    case Unjudged:
        return m_failure;
    case Closed:
        break;
    }
    return {};
}

void MoveRetry::begin(GameReview* review)
{
    if (const Judgement* judged = review->selectedJudgement()) {
        m_stage = Closed; // the last try is no move of this position
        m_original = *judged;
        m_players = review->players();
        m_board.setSubject(review->game()->subject());
        m_before = review->game()->game().upTo(static_cast<std::size_t>(review->selected()));
        again();
    }
}

void MoveRetry::again()
{
    m_board.show(m_before, m_players);
    enter(Asking);
}

void MoveRetry::playOn(GameController* target) const
{
    StoredGame next{
        .game = m_board.game(), .south = m_players.south, .north = m_players.north, .assisted = true};
    Player& tried = m_before.position().toMove() == Side::South ? next.south : next.north;
    if (!tried.isPerson()) {
        std::swap(next.south, next.north);
        tried = tried.isPerson() ? tried : Player();
    }
    target->open(std::move(next));
}

void MoveRetry::judge()
{
    m_tried = m_board.game().moves().back();
    if (m_tried == m_original.best || m_tried == m_original.played) {
        enter(m_tried == m_original.best ? Found : Missed);
        return;
    }
    enter(Judging);
    const auto compare = [this, game = m_before, tried = m_tried, folder = tablesFolder()](const auto& stop,
                                                                                           const auto& post) {
        const auto values = Analyst(game.rules(), folder).valueMoves(game, Effort::study(), stop);
        const int score = std::ranges::find(values, tried, &MoveValue::move)->score;
        post([this, lost = CoachWords::stones(values.front().score - score)] {
            m_stonesLost = lost;
            enter(lost == 0 ? Found : Missed);
        });
    };
    m_task.start(compare, [this](const QString& cause) {
        m_failure = joinSentences({tr("That move could not be judged."), cause});
        enter(Unjudged);
    });
}

void MoveRetry::enter(Stage stage)
{
    m_task.cancel();
    m_stage = stage;
    if (stage == Found) {
        m_merit.look(m_before, std::span(&m_tried, 1));
    } else {
        m_merit.forget();
    }
    emit changed();
}

} // namespace sowstone
