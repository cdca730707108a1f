#pragma once

#include "app/ui/board/game_controller.h"
#include "app/ui/coach/coach_entries.h"
#include "app/ui/coach/study_store.h"
#include "engine/records/drawings.h"

#include <deque>

namespace sowstone {

/// A game with its variations and notes, and a board on which to walk through them. Every edit is saved, and
/// can be undone.
///
/// The board may also look beyond the tree, as the explorer does. Those moves join it only when something is
/// built on them.
class Study : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Library* library MEMBER m_library NOTIFY storageChanged)
    Q_PROPERTY(sowstone::GameSaver* saver READ saver WRITE setSaver NOTIFY storageChanged)
    Q_PROPERTY(sowstone::BoardPresenter* game READ game CONSTANT)
    /// Whether a move that is played on the board is an edit, or only a look.
    Q_PROPERTY(bool keepsMoves MEMBER m_keepsMoves NOTIFY storageChanged)
    /// Of `PassageEntry`.
    Q_PROPERTY(sowstone::TypedList* passages READ passages CONSTANT)
    /// The move shown, or the one that the board has looked on from; and its passage.
    Q_PROPERTY(int node READ node NOTIFY changed)
    Q_PROPERTY(int passage READ passage NOTIFY changed)
    /// The move shown with its notes and its alternatives, for a screen reader.
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)
    /// The last moves by which the board looks beyond the tree; or empty.
    Q_PROPERTY(QString lookedAt READ lookedAt NOTIFY changed)
    /// Whether the main line has any moves.
    Q_PROPERTY(bool hasMoves READ hasMoves NOTIFY changed)
    /// How the game ended, at the end of its main line.
    Q_PROPERTY(QString ending READ ending NOTIFY changed)
    /// Whether the game was played here, so that its players can play on.
    Q_PROPERTY(bool played READ isPlayed NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    using Id = AnnotatedGame::Id;
    /// It is given the move shown, and returns the one to show.
    using Edit = std::function<Id(AnnotatedGame&, Id)>;

    /// The pages of its view.
    enum Panel { Moves, Review, Analysis, Explorer };
    Q_ENUM(Panel)

    explicit Study(QObject* parent = nullptr);

    Q_INVOKABLE void open(const sowstone::GameSnapshot& subject);
    /// Looks for a game of the library. Ends in `storedFound` or `storedUnfinished`.
    Q_INVOKABLE void findStored(qint64 id);
    /// Has `target` go on from the position shown, with the same players. Returns whether it is at the same
    /// game as before.
    Q_INVOKABLE bool playFromHere(sowstone::GameController* target);

    Q_INVOKABLE void showNode(int id);
    /// The position after so many moves of the main line.
    Q_INVOKABLE void showPly(int ply);
    Q_INVOKABLE void back();
    Q_INVOKABLE void forward();
    Q_INVOKABLE void toEnd();
    /// The next or the previous of the moves that were tried in place of the one shown.
    Q_INVOKABLE void switchLine(int step);
    /// Looks at a move, in its notation.
    Q_INVOKABLE void lookAt(const QString& move);
    /// Looks at the position of `game`, which has the study's start.
    void look(const Game& game);
    /// Makes the moves that are only looked at a part of the tree.
    Q_INVOKABLE void keep();
    /// Adds moves from the position shown, and shows the first.
    void addLine(std::span<const Move> moves);

    /// Edits that follow each other at one move and have the same `topic` are undone as one.
    void edit(const Edit& change, const QString& topic = {});
    void editNotes(const std::function<void(AnnotatedGame::Notes&)>& change, const QString& topic = {});
    Q_INVOKABLE void undo() { travel(m_past, m_future); }
    Q_INVOKABLE void redo() { travel(m_future, m_past); }

    [[nodiscard]] const AnnotatedGame& tree() const { return m_tree; }
    /// Nothing while the board looks beyond the tree.
    [[nodiscard]] std::optional<Id> shown() const
    {
        return m_beyond == 0 ? std::optional(m_node) : std::nullopt;
    }
    [[nodiscard]] AnnotatedGame::Notes notes() const;
    [[nodiscard]] std::vector<Drawing> drawings() const;
    /// The whole game, at the last move of its main line that leads to the board's position.
    [[nodiscard]] Q_INVOKABLE sowstone::GameSnapshot mainLine() const;
    /// Only the moves that lead to the board's position.
    [[nodiscard]] Q_INVOKABLE sowstone::GameSnapshot lineShown() const { return {{.game = m_board.game()}}; }
    [[nodiscard]] bool isPlayed() const { return m_store.isPlayed(); }
    [[nodiscard]] Players players() const;

    [[nodiscard]] GameSaver* saver() const { return m_store.saver(); }
    void setSaver(GameSaver* saver) { m_store.setSaver(saver); }
    [[nodiscard]] BoardPresenter* game() { return &m_board; }
    [[nodiscard]] ListOf<PassageEntry>* passages() { return &m_passages; }
    [[nodiscard]] int node() const { return static_cast<int>(m_node); }
    [[nodiscard]] int passage() const { return m_passageOfNode.value(m_node); }
    [[nodiscard]] QString spoken() const;
    [[nodiscard]] QString lookedAt() const;
    [[nodiscard]] bool hasMoves() const { return m_tree.end() != AnnotatedGame::start; }
    [[nodiscard]] QString ending() const;
    [[nodiscard]] bool canUndo() const { return !m_past.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_future.empty(); }

signals:
    void storageChanged();
    void changed();
    /// It is another game, or has other moves as its main line.
    void mainLineChanged();
    /// It is at the position on the board.
    void storedFound(const sowstone::GameSnapshot& found);
    /// The game is not for a study: it is still to be played, or has gone.
    void storedUnfinished(qint64 id);
    void message(const QString& sentence);

private:
    struct Version {
        AnnotatedGame tree;
        Id node;
    };

    void lookInLibrary();
    void show(Id id);
    void locate(const Game& game);
    [[nodiscard]] bool followsTrail() const;
    [[nodiscard]] Id adopt(AnnotatedGame& tree, Game game) const;
    void takeMove();
    void travel(std::deque<Version>& from, std::deque<Version>& to);
    void take(Version version);
    void list();

    QPointer<Library> m_library;
    BoardPresenter m_board{this};
    StudyStore m_store;
    AnnotatedGame m_tree;
    Id m_node = AnnotatedGame::start;
    std::size_t m_beyond = 0; // how many of the board's moves come after it
    Game m_trail;             // the last line beyond the tree, which a step back must not lose
    Players m_formerPlayers;  // of the board that a bare position came from
    bool m_keepsMoves = true;
    std::deque<Version> m_past;
    std::deque<Version> m_future;
    QString m_topic;
    ListOf<PassageEntry> m_passages{this};
    QHash<Id, int> m_passageOfNode;
};

} // namespace sowstone
