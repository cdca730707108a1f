#include "app/ui/setup/stone_arranger.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/piece_words.h"
#include "app/text/strings.h"
#include "engine/game/starts.h"

namespace sowstone {

StoneArranger::StoneArranger(QObject* parent) : BoardModel(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &StoneArranger::edited);
    adopt(m_rules.start());
}

QString StoneArranger::rules() const
{
    return toQString(m_rules);
}

void StoneArranger::setRules(const QString& rules)
{
    m_rules = readRules(rules).value_or(m_rules);
    m_inHand = 0;
    adopt(m_rules.start());
}

QString StoneArranger::text() const
{
    return toQString(position());
}

bool StoneArranger::isReady() const
{
    const auto canMove = [this](Side side) {
        Position start = position();
        start.mover = side;
        return !legalMoves(m_rules, start).empty();
    };
    return m_inHand == 0 && canMove(Side::South) && canMove(Side::North);
}

QString StoneArranger::prompt() const
{
    const Rewording pieces = PieceWords::of(m_rules);
    if (m_inHand > 0) {
        return joinSentences({m_refused ? tr("These stones stay on their own side.") : QString(),
                              tr("%n stone(s) in hand. Choose a pit to drop one there.", nullptr, m_inHand)});
    }
    return isReady() ? tr("Choose a pit to pick up its stones, and then drop them where you like.")
                     : tr("Each side needs a pit that it can play.");
}

QStringList StoneArranger::layouts() const
{
    QStringList names{tr("As usual")};
    if (m_rules.shape().hasFourRows()) {
        //: These three are ways to lay out one's stones
        names << tr("Front row") << tr("Zigzag") << tr("Big pit");
    }
    return names;
}

void StoneArranger::touch(int cell)
{
    const auto pit = cellWithId(cell);
    if (!pit || !position().shape.hasPit(*pit)) {
        return;
    }
    if (m_inHand > 0 && pit->side() != m_holder) {
        m_refused = true;
        emit edited();
        return;
    }
    Position changed = position();
    const int lifted = m_inHand > 0 ? -1 : changed[*pit];
    changed.add(*pit, -lifted);
    m_inHand += lifted;
    m_holder = pit->side();
    adopt(changed);
}

void StoneArranger::layOut(bool south, int layout)
{
    const Side side = south ? Side::South : Side::North;
    if (layout >= 0 && layout < layouts().size()) {
        m_inHand = side == m_holder ? 0 : m_inHand;
        adopt(withLayout(m_rules, position(), side, static_cast<Layout>(layout)));
    }
}

int StoneArranger::layoutOf(Side side) const
{
    for (int layout = 0; layout < layouts().size(); ++layout) {
        if (withLayout(m_rules, position(), side, static_cast<Layout>(layout)) == position()) {
            return layout;
        }
    }
    return -1;
}

void StoneArranger::adopt(const Position& position)
{
    m_refused = false;
    show(m_rules, position);
    std::vector<Move> open;
    for (const Cell cell : position.shape.cells()) {
        if (position.shape.hasPit(cell) && (m_inHand > 0 ? cell.side() == m_holder : position[cell] > 0)) {
            open.emplace_back(cell);
        }
    }
    picker()->offer(open);
    point({});
    emit edited();
}

} // namespace sowstone
