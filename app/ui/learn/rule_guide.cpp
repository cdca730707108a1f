#include "app/ui/learn/rule_guide.h"

#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/words/advice_words.h"
#include "app/words/game_words.h"
#include "app/words/strings.h"

namespace sowstone {
namespace {

bool featureFires(Feature feature, const Recap& move)
{
    const bool capturesAtHome = move.captured > 0 && move.landing.side() == move.move.side();
    switch (feature) {
    case Feature::Relay:
        return move.relays > 0;
    case Feature::ExtraTurn:
        return move.extraTurn;
    case Feature::OwnPitCapture:
        return capturesAtHome && (move.captured > 1 || !move.capturedPits.contains(move.landing));
    case Feature::LoneStoneCapture:
        return capturesAtHome && move.captured == 1;
    case Feature::OpponentPitCapture:
        return move.captured > 0 && !capturesAtHome && !move.tuzdyk;
    case Feature::Tuzdyk:
        return move.tuzdyk.has_value();
    case Feature::GrandSlam:
        return move.grandSlam;
    case Feature::Sowing:
        break;
    }
    return false;
}

/// The name under which it is remembered that the section's rule has fired in this move; empty if it has not.
QString firedKey(const RulesText::Section& section, const Contest& game, std::size_t index)
{
    const QString prefix = toQString(game.rules().game());
    const Recap move = recapOf(game, index);
    if (section.feature) {
        return featureFires(*section.feature, move)
                   ? prefix + "/feature" + QString::number(static_cast<int>(*section.feature))
                   : QString();
    }
    const State& before = game.positionAt(index);
    const bool due = section.skill != Skill::Feed || before.stonesInRow(opponent(before.toMove())) == 0;
    return section.skill && due && !move.move.isSwap() && shows(*section.skill, game.rules(), before, move.move)
               ? prefix + "/skill" + QString::number(static_cast<int>(*section.skill))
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
        connect(m_controller, &GameController::personToMoveChanged, this, &RuleGuide::changed);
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
    return text().isEmpty() ? QString() : tr("Coach");
}

QString RuleGuide::text() const
{
    if (!m_fired.isEmpty()) {
        return firedSection().text;
    }
    if (m_offersLesson) {
        return tr(
            "A short lesson shows you how it goes. Or just play: each rule is explained when it first comes up.");
    }
    return isCoaching() && m_controller->personToMove() ? AdviceWords::nudge(m_controller->game()) : QString();
}

void RuleGuide::begin()
{
    const Variant& rules = m_controller->game().rules();
    m_fired.clear();
    m_unexplained.reset();
    const LibraryOverview& library = m_learning->overview();
    if (!library.isLoaded()) {
        connect(&library, &LibraryReader::answered, this, &RuleGuide::begin, Qt::SingleShotConnection);
    }
    m_first = !m_controller->isReplay() && m_controller->ply() == 0 &&
              !m_learning->progress().explained.contains(toQString(rules.game())) && library.isLoaded() &&
              !library.rules().contains(toQString(rules));
    m_offersLesson = m_first && m_learning->stepsDone(rules) == 0;
    emit changed();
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
    return m_controller && m_controller->session().stored().friendly && m_controller->isAgainstCpu();
}

RulesText::Section RuleGuide::firedSection() const
{
    const auto sections = RulesText::sections(m_controller->game().rules());
    return m_fired.front() < sections.size() ? sections[m_fired.front()] : RulesText::Section();
}

void RuleGuide::noteMove()
{
    const Contest& game = m_controller->game();
    m_unexplained = game.ply() - 1;
    if (m_controller->players()[game.moves().back().side()].isPerson()) {
        dismiss();
    }
}

void RuleGuide::explainMove()
{
    const auto index = std::exchange(m_unexplained, std::nullopt);
    const Contest& game = m_controller->game();
    if (!index || *index >= game.line().size() || !m_controller->players().hasPerson() || game.isOver()) {
        return;
    }
    if (m_first) {
        m_learning->introduce(toQString(game.rules().game()));
    }
    const auto sections = RulesText::sections(game.rules());
    for (std::size_t section = 0; section < sections.size(); ++section) {
        if (const QString key = firedKey(sections[section], game, *index);
            !key.isEmpty() && m_learning->introduce(key)) {
            m_fired << section;
            m_offersLesson = false;
        }
    }
    emit changed();
}

} // namespace sowstone
