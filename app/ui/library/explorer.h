#pragma once

#include "app/library/game_search.h"
#include "app/ui/board/board_presenter.h"
#include "app/ui/common/library_reader.h"
#include "app/ui/library/game_rows_model.h"
#include "app/ui/library/library_entries.h"

namespace sowstone {

/// What the games of a library played in the position on a board.
class Explorer : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    /// Without one it looks nothing up.
    Q_PROPERTY(sowstone::BoardPresenter* game READ game WRITE setGame NOTIFY subjectChanged)
    /// Empty for everyone.
    Q_PROPERTY(QString player MEMBER m_player NOTIFY subjectChanged)
    /// That the player had, as for `GameCriteria::sideAt`.
    Q_PROPERTY(int side MEMBER m_side NOTIFY subjectChanged)
    /// Names that `player` is a part of, unless it is a whole one.
    Q_PROPERTY(QStringList completions READ completions NOTIFY found)
    /// That nobody has such a name; or empty.
    Q_PROPERTY(QString problem READ problem NOTIFY found)
    /// How the games ended for the player; or empty.
    Q_PROPERTY(QString results READ results NOTIFY found)
    /// The most played first. Of `ExploredEntry`.
    Q_PROPERTY(sowstone::TypedList* moves READ moves CONSTANT)
    /// The games that reach the position.
    Q_PROPERTY(sowstone::GameRowsModel* rows READ rows CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY found)

public:
    explicit Explorer(QObject* parent = nullptr);

    [[nodiscard]] BoardPresenter* game() const { return m_game; }
    void setGame(BoardPresenter* game);
    [[nodiscard]] ListOf<ExploredEntry>* moves() { return &m_moves; }
    [[nodiscard]] GameRowsModel* rows() { return &m_rows; }
    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] QStringList completions() const { return m_completions; }
    [[nodiscard]] QString problem() const;
    [[nodiscard]] QString results() const;

signals:
    void subjectChanged();
    void found();

private:
    void read() override;
    void show(const Game& here, const Exploration& explored);

    QPointer<BoardPresenter> m_game;
    QString m_player;
    int m_side = 0;
    QString m_unknown; // what was typed, unless it names a player
    QStringList m_completions;
    int m_count = 0;
    std::array<int, 3> m_results{}; // won, drawn, lost
    ListOf<ExploredEntry> m_moves{this};
    GameRowsModel m_rows{this};
};

} // namespace sowstone
