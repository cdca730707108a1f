#include "app/ui/game/move_list_model.h"

#include "app/support/follow.h"
#include "app/text/move_words.h"

namespace sowstone {

int MoveListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    switch (role) {
    case LetterRole:
        return row.text;
    case NumberRole:
        return row.number.text();
    case OpensNumberRole:
        return row.number.opens;
    case SouthRole:
        return row.move.side() == Side::South;
    case GainRole:
        return row.gain;
    default:
        return {};
    }
}

QHash<int, QByteArray> MoveListModel::roleNames() const
{
    return {{LetterRole, "letter"},
            {NumberRole, "number"},
            {OpensNumberRole, "opensNumber"},
            {SouthRole, "south"},
            {GainRole, "gain"}};
}

void MoveListModel::setGame(GameController* controller)
{
    follow(m_controller, controller, this);
    if (m_controller) {
        connect(m_controller, &GameController::changed, this, &MoveListModel::refresh);
    }
    refresh();
    emit gameChanged();
}

void MoveListModel::refresh()
{
    std::vector<Row> rows;
    MoveNumber number;
    for (std::size_t ply = 0; m_controller && ply < m_controller->game().line().size(); ++ply) {
        const Game& game = m_controller->game();
        const Move& move = game.line()[ply];
        number = number.next(game, ply);
        // Only the moves that are new need working out.
        const bool known = ply < m_rows.size() && m_rows[ply].move == move && m_rows[ply].number == number &&
                           m_rows[ply].reached == game.positionAt(ply + 1) && m_rules == game.rules() &&
                           !m_rows[ply].reached.secretPit();
        // A secret choice gains nothing until the next move sows it.
        const bool isSownLater = game.positionAt(ply + 1).secretPit() && ply + 1 < game.line().size();
        rows.push_back(known ? m_rows[ply]
                             : Row{move, game.positionAt(ply + 1), number, MoveWords::notation(game, ply),
                                   gainOf(game, isSownLater ? ply + 1 : ply, move.side())});
    }
    m_rules = m_controller ? m_controller->game().rules() : Rules();
    const auto kept = static_cast<int>(std::ranges::mismatch(m_rows, rows).in1 - m_rows.begin());
    if (kept < rowCount()) {
        beginRemoveRows({}, kept, rowCount() - 1);
        m_rows.resize(kept);
        endRemoveRows();
    }
    if (kept < std::ssize(rows)) {
        beginInsertRows({}, kept, static_cast<int>(rows.size()) - 1);
        m_rows = std::move(rows);
        endInsertRows();
    }
}

} // namespace sowstone
