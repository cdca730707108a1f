#include "app/ui/learn/rule_guide.h"

#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/advice_words.h"
#include "app/text/game_words.h"
#include "app/text/piece_words.h"
#include "app/text/strings.h"
#include "engine/game/move_summary.h"

namespace sowstone {
namespace {

/// Under which it is remembered that play has introduced a game. A player's own may share the id of another.
QString gameKey(const Rules& rules)
{
    return toQString(rules.id()) + (rules.isBuiltIn() ? "" : ".toml");
}

/// The name under which it is remembered that the section's rule has fired in this move; empty if it has not.
QString firedKey(const RulesText::Section& section, const Game& game, std::size_t index)
{
    const Position& before = game.positionAt(index);
    const Move& move = game.line()[index];
    if (!section.topic || move.isSwap()) {
        return {};
    }
    const auto [skill, capture] = *section.topic;
    const bool isNews =
        skill == Skill::Feed ? before.stonesInRow(opponent(before.toMove())) == 0 : skill != Skill::SowAcross;
    return isNews && shows(*section.topic, game.rules(), before, move)
               ? gameKey(game.rules()) + '/' + toQString(nameOf(skill)) +
                     (capture > 0 ? QString("-%1").arg(capture + 1) : "")
               : QString();
}

} // namespace

RuleGuide::RuleGuide(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &RuleGuide::changed);
}

void RuleGuide::setGame(GameController* controller)
{
    follow(m_controller, controller, this);
    if (m_controller) {
        connect(m_controller, &GameController::opened, this, &RuleGuide::begin);
        connect(m_controller, &GameController::moved, this, &RuleGuide::noteMove);
        connect(m_controller, &GameController::changed, this, &RuleGuide::advise);
        connect(m_controller->board(), &BoardModel::animationFinished, this, &RuleGuide::explainMove);
    }
}

QString RuleGuide::heading() const
{
    if (!m_fired.isEmpty()) {
        return firedSection().title;
    }
    if (m_offersLesson) {
        //: %1 is a game, such as Oware
        return tr("New to %1?").arg(GameWords::nearest(m_controller->game().rules()).name);
    }
    return {};
}

QString RuleGuide::text() const
{
    if (!m_fired.isEmpty()) {
        const RulesText::Section section = firedSection();
        return section.gist.isEmpty() ? section.text : section.gist;
    }
    if (m_offersLesson) {
        return tr("Pick a glowing pit, and I will explain as we go.");
    }
    if (!isCoaching()) {
        return {};
    }
    const Rewording pieces = PieceWords::of(m_controller->game().rules());
    return AdviceWords::tip(m_tip);
}

int RuleGuide::cell() const
{
    return m_tip.kind == Tip::Kind::Show && !isDismissible() ? m_tip.move.value().pit.id() : -1;
}

QString RuleGuide::spokenPit() const
{
    return cell() < 0 ? QString()
                      : tr("Play pit %1.").arg(toQString(m_tip.move.value().pit, m_controller->game().rules()));
}

bool RuleGuide::isPraising() const
{
    return !isDismissible() && (m_tip.kind == Tip::Kind::Found || m_tip.kind == Tip::Kind::Unaided);
}

bool RuleGuide::hint()
{
    m_hintedPlies.push_back(m_controller->game().ply());
    if (m_tip.kind != Tip::Kind::Nudge || isDismissible()) {
        return false;
    }
    m_tip.kind = Tip::Kind::Show;
    m_controller->setRefusal({});
    m_controller->board()->picker()->setHint(m_tip.move);
    emit changed();
    return true;
}

void RuleGuide::advise()
{
    const Game& game = m_controller->game();
    const auto pupil = m_controller->players().onlyPerson();
    if (!isCoaching() || !pupil || m_controller->isOver() || m_controller->isBrowsing()) {
        m_tip = {};
        m_advisedPly.reset();
    } else if (m_controller->board()->isAnimating()) {
        // Praise stays through the computer's move, which follows too soon for it to be read.
        m_tip = game.ply() > 0 && game.moves().back().side() != pupil ? m_tip : Tip();
        m_advisedPly.reset();
    } else if (std::exchange(m_advisedPly, game.ply()) != game.ply()) {
        m_tip = tipFor(game, *pupil, m_hintedPlies);
        m_controller->board()->picker()->setHint(m_tip.kind == Tip::Kind::Show ? m_tip.move : std::nullopt);
    }
    emit changed();
}

void RuleGuide::begin()
{
    const Rules& rules = m_controller->game().rules();
    m_fired.clear();
    m_unexplained.reset();
    m_hintedPlies.clear();
    m_advisedPly.reset();
    const LibraryOverview& library = m_learning->overview();
    if (!library.isLoaded()) {
        connect(&library, &LibraryReader::answered, this, &RuleGuide::begin, Qt::SingleShotConnection);
    }
    const Players players = m_controller->players();
    const auto isVeteran = [&](const QString& name) {
        return library.standingOf(name, toQString(rules)).tally.count() > 0;
    };
    m_first = !m_controller->isReplay() && m_controller->ply() == 0 && m_controller->tournament().isEmpty() &&
              library.isLoaded() && m_learning->isNewTo(players, gameKey(rules)) &&
              !std::ranges::all_of(players.names(), isVeteran);
    // A lesson would be ticked for the person who is playing, so it is offered only to them.
    m_offersLesson = m_first && m_learning->stepsDone(rules) == 0 &&
                     players.names().contains(m_learning->person()) && !isVeteran(m_learning->person());
    advise();
}

void RuleGuide::dismiss()
{
    if (m_fired.isEmpty()) {
        m_offersLesson = false;
    } else {
        m_fired.removeFirst();
    }
    emit changed();
}

bool RuleGuide::isCoaching() const
{
    return m_controller && m_controller->subject().policy().coaches;
}

RulesText::Section RuleGuide::firedSection() const
{
    const Rewording pieces = PieceWords::of(m_controller->game().rules());
    const auto sections = RulesText::sections(m_controller->game().rules());
    return m_fired.front() < sections.size() ? sections[m_fired.front()] : RulesText::Section();
}

void RuleGuide::noteMove()
{
    const Game& game = m_controller->game();
    m_unexplained = game.ply() - 1;
    if (m_controller->players()[game.moves().back().side()].isPerson()) {
        dismiss();
    }
}

void RuleGuide::explainMove()
{
    const auto index = std::exchange(m_unexplained, std::nullopt);
    const Game& game = m_controller->game();
    if (!index || *index >= game.line().size() || !m_controller->tournament().isEmpty() || game.isOver()) {
        return;
    }
    if (m_first) {
        m_learning->introduce(m_controller->players(), gameKey(game.rules()));
    }
    const auto sections = RulesText::sections(game.rules());
    for (std::size_t section = 0; section < sections.size(); ++section) {
        if (const QString key = firedKey(sections[section], game, *index);
            !key.isEmpty() && m_learning->introduce(m_controller->players(), key)) {
            // The rules of capture come late, and matter most when there has been one.
            m_fired.insert(summaryOf(game, *index).captured > 0 ? 0 : m_fired.size(), section);
            m_offersLesson = false;
        }
    }
    emit changed();
}

} // namespace sowstone
