#pragma once

#include "app/support/background_task.h"
#include "app/ui/coach/study.h"
#include "app/ui/coach/tree_grower.h"

namespace sowstone {

/// The position of a study, with a value on every legal pit, the best lines and the tree of coming moves.
/// The tree stays rooted while moves are made within it, and moves its root when the board leaves it.
class Analysis : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Study* study READ study WRITE setStudy NOTIFY changed REQUIRED)
    /// How many levels of the tree are open.
    Q_PROPERTY(int depth READ depth WRITE setDepth NOTIFY depthChanged)
    /// Nothing is worked out while this is set.
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY changed)
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed)
    /// Who stands better, or why the analysis has stopped.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// The mover's best turn, with all its extra turns, and what follows.
    Q_PROPERTY(QString bestLine READ bestLine NOTIFY changed)
    /// The level whose moves are those of the board's position.
    Q_PROPERTY(int level READ level NOTIFY changed)
    /// The best few, the best first. Of `LineEntry`.
    Q_PROPERTY(sowstone::TypedList* lines READ lines CONSTANT)
    /// A row for each legal pit. Of `PitValueEntry`.
    Q_PROPERTY(sowstone::TypedList* pitValues READ pitValues CONSTANT)
    /// Of `TreeLevelEntry`.
    Q_PROPERTY(sowstone::TypedList* levels READ levels CONSTANT)
    /// Of `TreeNodeEntry`.
    Q_PROPERTY(sowstone::TypedList* nodes READ nodes CONSTANT)
    Q_PROPERTY(int columns READ columns NOTIFY changed)

public:
    explicit Analysis(QObject* parent = nullptr);

    /// Takes up the position that the study shows, or at the end of a game the one before. With `lastTurn` the
    /// tree begins before the last turn there.
    Q_INVOKABLE void begin(bool lastTurn);
    /// Adds a row of `lines` to the study, and plays its first move.
    Q_INVOKABLE void playLine(int row);
    /// Shows the position after a node.
    Q_INVOKABLE void select(int level, int branch);
    /// For the arrow keys: to a sibling of the node shown, or to the next or the previous level.
    Q_INVOKABLE void selectSibling(int step);
    Q_INVOKABLE void descend();
    Q_INVOKABLE void ascend();

    [[nodiscard]] Study* study() const { return m_study; }
    void setStudy(Study* study);
    [[nodiscard]] ListOf<LineEntry>* lines() { return &m_lines; }
    [[nodiscard]] int depth() const { return m_depth; }
    void setDepth(int depth);
    [[nodiscard]] bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    [[nodiscard]] bool isThinking() const { return m_thinking; }
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString bestLine() const;
    [[nodiscard]] int level() const { return static_cast<int>(m_moves.size() - m_root); }
    [[nodiscard]] ListOf<PitValueEntry>* pitValues() { return &m_pitValues; }
    [[nodiscard]] ListOf<TreeLevelEntry>* levels() { return &m_levelRows; }
    [[nodiscard]] ListOf<TreeNodeEntry>* nodes() { return &m_nodes; }
    [[nodiscard]] int columns() const;

signals:
    void depthChanged();
    void changed();
    /// The position could not be proven as things stand.
    void tablesWanted(const QString& rules);

private:
    [[nodiscard]] BoardPresenter& board() const { return *m_study->game(); }
    [[nodiscard]] std::vector<MoveValue> bestLines() const;
    void followBoard();
    void regrow();
    [[nodiscard]] const TreeLevel* present() const;
    [[nodiscard]] PitValueEntry valueOnBoard(const MoveValue& value, bool best);
    void publish();

    QPointer<Study> m_study;
    Game m_start;              // without moves
    std::vector<Move> m_moves; // those that lead to the board's position
    std::size_t m_root = 0;
    int m_depth = 3;
    bool m_paused = true;
    bool m_thinking = false;
    QString m_failure;
    std::vector<TreeLevel> m_levels;

    ListOf<LineEntry> m_lines{this};
    ListOf<PitValueEntry> m_pitValues{this};
    ListOf<TreeLevelEntry> m_levelRows{this};
    ListOf<TreeNodeEntry> m_nodes{this};

    std::optional<TreeGrower> m_grower; // only the task touches it
    BackgroundTask m_task;
};

} // namespace sowstone
