#include "app/ui/game/hint_controller.h"

#include "app/support/application.h"
#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/advice_words.h"
#include "app/text/coach_words.h"
#include "app/text/notation_words.h"
#include "app/text/piece_words.h"
#include "app/ui/common/app.h"
#include "app/ui/common/endgame_tables.h"

#include <QQmlEngine>

namespace sowstone {

HintController::HintController(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &HintController::changed);
    connect(&m_merit, &MeritFinder::found, this, &HintController::changed);
    connect(this, &HintController::changed, this, [this] {
        if (m_controller) {
            m_controller->board()->picker()->setHint(m_best ? std::optional(m_best->move) : std::nullopt);
        }
    });
    connect(this, &HintController::failed, this, [this](const QString& sentence) {
        if (QQmlEngine* engine = qmlEngine(this)) {
            emit App::of(*engine).notice(sentence);
        }
    });
}

void HintController::setGame(GameController* controller)
{
    follow(m_controller, controller, this);
    if (m_controller) {
        connect(m_controller, &GameController::changed, this, &HintController::forgetIfOutdated);
        connect(m_controller, &GameController::opened, this, &HintController::forget);
    }
    forget();
}

QString HintController::reason() const
{
    if (!m_best || !m_controller) {
        return m_thinking && m_controller && m_controller->isFriendly() ? tr("Let me think…") : QString();
    }
    const Rewording pieces = PieceWords::of(m_asked->rules());
    if (m_best->move.isSwap()) {
        return spoken();
    }
    const bool asksMore = std::ranges::count(m_asked->legalMoves(), m_best->move.pit, &Move::pit) > 1;
    //: A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow
    return joinSentences({revision(),
                          asksMore ? tr("Play the pit with the bulb, and then the arrow with the bulb.")
                                   : tr("Play the pit with the bulb."),
                          m_merit.merit(m_controller->players())});
}

QString HintController::spoken() const
{
    if (!m_best || !m_controller) {
        return {};
    }
    const Rewording pieces = PieceWords::of(m_asked->rules());
    return joinSentences({revision(),
                          m_best->move.isSwap()
                              ? tr("Swap sides.")
                              : tr("Play pit %1.").arg(NotationWords::pit(m_best->move.pit, m_asked->rules())),
                          m_merit.idea(m_controller->players())});
}

QString HintController::revision() const
{
    return m_revised ? tr("I have found a better move.") : QString();
}

QString HintController::verdict() const
{
    if (!m_best || !m_controller) {
        return {};
    }
    const Rewording pieces = PieceWords::of(m_controller->game().rules());
    // Someone who asks for help is not told that they will lose.
    const bool discourages = CoachWords::stones(m_best->score) < 0;
    return joinSentences(
        {discourages ? QString()
                     : AdviceWords::lead(*m_best, m_controller->players(), m_controller->game().rules()),
         isThinking() ? tr("Looking deeper…") : QString()});
}

void HintController::ask()
{
    if (!m_controller || !m_controller->personToMove() || !m_controller->subject().policy().allowsHelp) {
        return;
    }
    m_controller->setRefusal({});
    if (m_asked) {
        return;
    }
    m_controller->waiveRating();
    m_asked = m_controller->game();
    // A tip may have put the bulb on a move, and the coach must not contradict itself.
    if (const auto shown = m_controller->board()->picker()->hint()) {
        take({.move = *shown});
        return;
    }
    m_thinking = true;
    emit asked();
    emit changed();
    // A child reaches for the bulb at once, so it must stay where it is.
    const std::vector<Effort> efforts =
        m_controller->isFriendly()
            ? std::vector{Effort{.searchNodes = Effort::study().searchNodes, .proofTime = {}}}
            : std::vector{Effort::glance(), Effort::study(), EndgameTables::persistence(m_asked->rules())};
    const auto look = [this, efforts, game = m_controller->game(), folder = tablesFolder()](const auto& stop,
                                                                                            const auto& post) {
        Analyst analyst(game.rules(), folder);
        for (const Effort effort : efforts) {
            const MoveValue best = analyst.bestMove(game, effort, stop);
            post([this, best] { take(best); });
            if (best.proven) {
                break;
            }
        }
        post([this] {
            m_thinking = false;
            emit changed();
        });
    };
    m_task.start(look, [this](const QString& cause) {
        m_thinking = false;
        if (!m_best) {
            m_asked.reset(); // so that it can be asked for again
        }
        emit changed();
        emit failed(joinSentences({tr("The search for a hint has stopped."), cause}));
    });
}

void HintController::take(const MoveValue& best)
{
    m_revised = m_revised || (m_best && m_best->move != best.move);
    m_best = best;
    m_merit.look(m_asked.value(), best.line.empty() ? std::vector{best.move} : best.line);
    emit changed();
}

void HintController::forgetIfOutdated()
{
    if (m_asked && (m_asked->position() != m_controller->game().position() || m_controller->isOver())) {
        forget();
    }
}

void HintController::forget()
{
    m_task.cancel();
    m_merit.forget();
    m_asked.reset();
    m_best.reset();
    m_revised = false;
    m_thinking = false;
    emit changed();
}

} // namespace sowstone
