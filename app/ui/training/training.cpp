#include "app/ui/training/training.h"

#include "app/support/application.h"
#include "app/support/language.h"
#include "app/text/piece_words.h"

namespace sowstone {

Training::Training(QObject* parent) : BoardPresenter(parent)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] { std::exchange(m_then, {})(); });
    connect(board(), &BoardModel::animationFinished, this, &Training::pauseIfShown);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Training::changed);
}

QString Training::remark() const
{
    const Rewording pieces = PieceWords::of(game().rules());
    return m_sentence ? m_sentence() : QString();
}

Players Training::seated(const QString& learner, Side side)
{
    const Player own{.name = learner};
    return side == Side::South ? Players{own, {}} : Players{{}, own};
}

Players Training::players() const
{
    Players named = BoardPresenter::players();
    if (subject().players()[opponent(m_learner)] == Player()) {
        (learnerIsSouth() ? named.north : named.south).name = tr("Opponent");
    }
    return named;
}

void Training::setUp(const Game& game, const Players& players, Side learner)
{
    m_then = {};
    m_pause.stop();
    forgetValues();
    m_learner = learner;
    setSubject({.game = game, .south = players.south, .north = players.north});
    show(game, players);
    enter(Waiting);
}

void Training::say(Verdict verdict, Sentence sentence)
{
    m_verdict = verdict;
    m_sentence = std::move(sentence);
    emit changed();
}

void Training::ask(std::optional<Move> hint)
{
    enter(Asking, hint);
}

void Training::finish()
{
    enter(Done);
}

void Training::enter(Stage stage, std::optional<Move> hint)
{
    m_stage = stage;
    m_hint = hint;
    board()->picker()->setHint(hint);
    publish();
}

void Training::reveal()
{
    if (m_stage == Asking && !m_hint) {
        enter(Waiting);
        judge(std::nullopt);
    }
}

tl::expected<void, Refusal> Training::commit(const Move& move)
{
    if (m_stage != Asking) {
        return {};
    }
    return validateMove(game().rules(), game().position(), move).map([this](const Move& legal) {
        enter(Waiting);
        judge(legal);
    });
}

void Training::perform(const Move& move, std::function<void()> then)
{
    forgetValues();
    Game next = game();
    std::ignore = next.playRecorded(move);
    setSubject({.game = next, .south = subject().south, .north = subject().north});
    showMoved(next, next.outcome());
    m_then = std::move(then);
    pauseIfShown();
}

void Training::pauseIfShown()
{
    constexpr int pauseMs = 350;
    if (m_then && !board()->isAnimating()) {
        m_pause.start(qRound(pauseMs * board()->pace()));
    }
}

void Training::forgetValues()
{
    m_task.cancel();
    m_valuing = false;
    m_values.clear();
    m_use = {};
}

void Training::withValues(std::function<void(const Values&)> use)
{
    if (!m_values.empty()) {
        if (use) {
            use(Values(m_values)); // it may play on, which forgets them
        }
        return;
    }
    m_use = std::move(use);
    if (!std::exchange(m_valuing, true)) {
        consult([this, here = game()](Analyst& analyst, const std::stop_token& stop) {
            return [this, values = analyst.valueMoves(here, Effort::study(), stop)] {
                m_values = values;
                withValues(std::exchange(m_use, {}));
            };
        });
    }
}

void Training::consult(std::function<std::function<void()>(Analyst&, const std::stop_token&)> work)
{
    m_task.start(
        [this, work = std::move(work), rules = game().rules(), folder = tablesFolder()](const auto& stop,
                                                                                        const auto& post) {
            post(work(m_analyst ? *m_analyst : m_analyst.emplace(rules, folder), stop));
        },
        [this](const QString& cause) {
            say(Wrong, [cause] { return joinSentences({tr("The analysis has stopped."), cause}); });
            finish();
        });
}

} // namespace sowstone
