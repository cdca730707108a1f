#include "app/ui/library/explorer.h"

#include "app/library/people.h"
#include "app/support/follow.h"
#include "app/text/move_words.h"
#include "app/text/strings.h"
#include "app/ui/library/game_criteria.h"

namespace sowstone {
namespace {

struct ExplorerAnswer {
    Exploration explored;
    QString unknown;
    QStringList completions;
};

} // namespace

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

QString Explorer::problem() const
{
    return m_unknown.isEmpty() || !m_completions.isEmpty()
               ? QString()
               : People::tr("There is no player called \"%1\".").arg(m_unknown);
}

QString Explorer::results() const
{
    const auto [wins, draws, losses] = m_results;
    const QLocale locale;
    //: The games of one player
    return wins + draws + losses == 0
               ? QString()
               : tr("won %1, drawn %2, lost %3")
                     .arg(locale.toString(wins), locale.toString(draws), locale.toString(losses));
}

void Explorer::read()
{
    if (m_game) {
        const Game& here = m_game->game();
        const auto query = [here, player = m_player, side = GameCriteria::sideAt(m_side)](Sql& sql) {
            Exploration explored = GameSearch(sql).explore(here, player, side);
            const bool isWhole =
                player.trimmed().isEmpty() || !explored.games.isEmpty() || GameSearch(sql).hasGames(player);
            return ExplorerAnswer{std::move(explored), isWhole ? QString() : player.trimmed(),
                                  isWhole ? QStringList() : People(sql).completions(player)};
        };
        ask(query, [this, here](const ExplorerAnswer& answer) {
            m_unknown = answer.unknown;
            m_completions = answer.completions;
            show(here, answer.explored);
        });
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
    m_results = {explored.wins, explored.draws, explored.losses};
    m_rows.show(*library(), explored.games);
    emit found();
}

} // namespace sowstone
