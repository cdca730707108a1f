#include "app/ui/library/explorer.h"

#include "app/support/follow.h"
#include "app/text/move_words.h"
#include "app/text/strings.h"

namespace sowstone {

Explorer::Explorer(QObject* parent) : LibraryReader(parent)
{
    connect(this, &Explorer::subjectChanged, this, &Explorer::refresh);
}

void Explorer::setGame(BoardPresenter* game)
{
    follow(m_game, game, this);
    if (game != nullptr) {
        connect(game, &BoardPresenter::positionChanged, this, &Explorer::refresh);
    }
    emit subjectChanged();
}

void Explorer::read()
{
    if (m_game) {
        const Game& here = m_game->game();
        ask([here, player = m_player](Sql& sql) { return GameSearch(sql).explore(here, player); },
            [this, here](const Exploration& explored) { show(here, explored); });
    }
}

void Explorer::show(const Game& here, const Exploration& explored)
{
    QList<ExploredEntry> rows;
    for (const auto& [move, games, southWins, draws, northWins] : explored.moves) {
        Game after = here;
        std::ignore = after.play(move);
        const int finished = southWins + draws + northWins;
        const double points = (move.side() == Side::South ? southWins : northWins) + (draws / 2.0);
        rows.append({toQString(move), MoveWords::notation(after, here.ply()), games, southWins, draws,
                     northWins,
                     finished == 0
                         ? QString()
                         : QCoreApplication::translate("Stepper", "%1%").arg(qRound(100 * points / finished))});
    }
    m_moves.set(rows);
    m_count = static_cast<int>(explored.games.size());
    m_rows.show(*library(), explored.games);
    emit found();
}

} // namespace sowstone
