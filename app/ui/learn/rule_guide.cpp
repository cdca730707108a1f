#include "app/ui/learn/rule_guide.h"

#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/advice_words.h"
#include "app/text/game_words.h"
#include "app/text/notation_words.h"
#include "app/text/piece_words.h"
#include "app/text/strings.h"
#include "engine/game/move_summary.h"

#include <ranges>

namespace sowstone {
namespace {

/// Under which it is remembered that play has introduced a game. A player's own may share the id of another.
QString gameKey(const Rules& rules)
{
    return toQString(rules.id()) + (rules.isBuiltIn() ? "" : ".toml");
}

/// Under which it is remembered that play has introduced a rule.
QString ruleKey(const Rules& rules, Topic topic)
{
    return gameKey(rules) + '/' + toQString(nameOf(topic.skill)) +
           (topic.capture > 0 ? QString("-%1").arg(topic.capture + 1) : "");
}

bool hasFired(const RulesText::Section& section, const Game& game, std::size_t index, bool isFirstGame)
{
    const Position& before = game.positionAt(index);
    const Move& move = game.line()[index];
    if (!section.topic || move.isSwap()) {
        return false;
    }
    const Skill skill = section.topic->skill;
    // Sowing explains itself, but for a store that it passes by.
    const bool isNews = skill == Skill::Feed
                            ? before.stonesInRow(opponent(before.toMove())) == 0
                            : skill != Skill::SowAcross || (isFirstGame && game.rules().shape().hasStores() &&
                                                            !game.rules().traits().sowsStore);
    return isNews && shows(*section.topic, game.rules(), before, move);
}

/// Since the pupil's last move.
bool hasOpponentCaptured(const Game& game, Side pupil)
{
    for (std::size_t ply = game.ply(); ply > 0 && game.line()[ply - 1].side() != pupil; --ply) {
        if (summaryOf(game, ply - 1).captured > 0) {
            return true;
        }
    }
    return false;
}

QString cardText(const RulesText::Section& section)
{
    // That stones are picked up and dropped has just been seen.
    if (section.topic == Topic(Skill::SowAcross)) {
        return joinSentences(QStringList{RuleGuide::tr("The stones go round the board.")} +
                             section.sentences.mid(1));
    }
    return section.gist.isEmpty() ? section.text : section.gist;
}

bool isAboutGain(Skill skill)
{
    using enum Skill;
    constexpr std::array gains{ExtraTurn,    CaptureOpposite, CaptureTwoOrThree, CaptureRun,       CaptureEven,
                               ClaimTuzdyk,  CaptureAtEnd,    CaptureTwice,      MakeFourOnTheWay, TakeMandarin,
                               NamuaCapture, MtajiCapture,    CaptureLoneStone,  ClaimPit};
    return std::ranges::count(gains, skill) > 0;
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
        const bool leadsToTip = m_fired.front().isForeseen && m_tip.kind == Tip::Kind::Nudge;
        const Rewording pieces = PieceWords::of(m_controller->game().rules());
        return leadsToTip ? AdviceWords::tip(m_tip) : firedSection().title;
    }
    if (m_offersLesson) {
        //: %1 is a game, such as Oware
        return tr("New to %1?").arg(GameWords::nearest(m_controller->game().rules()).name);
    }
    return {};
}

QString RuleGuide::text() const
{
    if (!m_controller) {
        return {};
    }
    const Rewording pieces = PieceWords::of(m_controller->game().rules());
    if (!m_fired.isEmpty()) {
        const RulesText::Section section = firedSection();
        // A rule speaks of "you", though it may be the computer that has just used it.
        const bool isOthers =
            explainsGain() && m_controller->players().onlyPerson() == opponent(m_fired.front().mover);
        const bool isThreat = m_fired.front().isForeseen && m_tip.idea == Tip::Idea::Defence;
        return joinSentences({isOthers ? tr("You can do that too.") : QString(), cardText(section),
                              isThreat ? tr("Your opponent captures in the same way.") : QString()});
    }
    if (m_offersLesson) {
        return tr("Pick a glowing pit, and I will explain as we go.");
    }
    return isCoaching() ? AdviceWords::tip(m_tip) : QString();
}

int RuleGuide::cell() const
{
    return m_tip.kind == Tip::Kind::Show && !isDismissible() ? m_tip.move.value().pit.id() : -1;
}

QString RuleGuide::spokenPit() const
{
    return cell() < 0 ? QString()
                      : tr("Play pit %1.")
                            .arg(NotationWords::pit(m_tip.move.value().pit, m_controller->game().rules()));
}

bool RuleGuide::explainsGain() const
{
    if (m_fired.isEmpty() || !m_fired.front().isGain) {
        return false;
    }
    // A card may have waited behind another since an earlier turn.
    const auto moves = m_controller->game().moves();
    const Fired& fired = m_fired.front();
    return fired.move < moves.size() && std::ranges::all_of(
                                            moves | std::views::drop(fired.move),
                                            [&fired](const Move& move) { return move.side() == fired.mover; });
}

QString RuleGuide::praise() const
{
    return m_tip.kind == Tip::Kind::Found || m_tip.kind == Tip::Kind::Unaided ? AdviceWords::tip(m_tip)
                                                                              : QString();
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
    // What has been taken back needs no explaining.
    m_fired.removeIf([&game](const Fired& fired) { return fired.move >= game.ply(); });
    const auto pupil = m_controller->players().onlyPerson();
    const bool isCoached = isCoaching() && pupil && !m_controller->isOver() && !m_controller->isBrowsing();
    if (!isCoached || m_controller->board()->isAnimating()) {
        if (m_tip.kind == Tip::Kind::Show) {
            m_controller->board()->picker()->setHint(std::nullopt);
        }
        // Praise stays through the computer's move, which follows too soon for it to be read.
        m_tip = isCoached && game.ply() > 0 && game.moves().back().side() != pupil ? m_tip : Tip();
        m_advisedPly.reset();
        m_task.cancel();
        m_thinking = false;
    } else if (std::exchange(m_advisedPly, game.ply()) != game.ply()) {
        takeTip(*pupil);
        think(*pupil);
    }
    emit changed();
}

void RuleGuide::think(Side pupil)
{
    const Game& game = m_controller->game();
    m_task.cancel();
    m_thinking = game.position().toMove() == pupil && !m_sound.contains(game.ply());
    if (!m_thinking) {
        return;
    }
    const auto take = [this, pupil, ply = game.ply()](const std::vector<Move>& moves) {
        m_thinking = false;
        m_sound[ply] = moves;
        takeTip(pupil);
        emit changed();
    };
    m_task.start(
        [take, game](const auto& stop, const auto& post) {
            post([take, moves = soundMoves(game, stop)] { take(moves); });
        },
        [take](const QString& /*cause*/) { take({}); });
}

void RuleGuide::takeTip(Side pupil)
{
    m_tip = tipFor(m_controller->game(), pupil, m_sound, m_hintedPlies);
    // Praise would now read as if it were for that.
    if (!praise().isEmpty() && hasOpponentCaptured(m_controller->game(), pupil)) {
        m_tip = {};
    }
    m_controller->board()->picker()->setHint(m_tip.kind == Tip::Kind::Show ? m_tip.move : std::nullopt);
    if (m_tip.kind == Tip::Kind::Nudge && m_tip.idea != Tip::Idea::ExtraTurn) {
        explainCapture(pupil);
    }
}

void RuleGuide::explainCapture(Side pupil)
{
    const Game& game = m_controller->game();
    const Topic topic{Skill::CaptureAtEnd, 0};
    const auto sections = RulesText::sections(game.rules());
    const auto found = std::ranges::find(sections, topic, &RulesText::Section::topic);
    if (found != sections.end() && game.ply() > 0 && game.rules().mechanisms().captures.size() == 1 &&
        m_learning->introduce(m_controller->players(), ruleKey(game.rules(), topic))) {
        m_fired.append({.section = static_cast<std::size_t>(found - sections.begin()),
                        .move = game.ply() - 1,
                        .mover = pupil,
                        .isForeseen = true});
        m_offersLesson = false;
    }
}

void RuleGuide::begin()
{
    const Rules& rules = m_controller->game().rules();
    m_fired.clear();
    m_unexplained.reset();
    m_hintedPlies.clear();
    m_sound.clear();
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
    return m_fired.front().section < sections.size() ? sections[m_fired.front().section] : RulesText::Section();
}

void RuleGuide::noteMove()
{
    const Game& game = m_controller->game();
    m_unexplained = game.ply() - 1;
    m_sound.erase(m_sound.lower_bound(game.ply()), m_sound.end()); // of a line that has been taken back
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
    // The rules of capture come late, and matter most when there has been one. But a machine moves too soon for
    // the card on show to have been read.
    const Side mover = game.line()[*index].side();
    const qsizetype front = m_fired.isEmpty() || m_controller->players()[mover].isPerson() ? 0 : 1;
    const auto sections = RulesText::sections(game.rules());
    for (std::size_t section = 0; section < sections.size(); ++section) {
        if (hasFired(sections[section], game, *index, m_first) &&
            m_learning->introduce(m_controller->players(),
                                  ruleKey(game.rules(), sections[section].topic.value()))) {
            const bool isGain = isAboutGain(sections[section].topic.value().skill);
            m_fired.insert(summaryOf(game, *index).captured > 0 ? front : m_fired.size(),
                           {section, *index, mover, isGain});
            m_offersLesson = false;
        }
    }
    emit changed();
}

} // namespace sowstone
