#pragma once

#include "app/ui/board/move_picker.h"
#include "app/ui/board/move_trace.h"
#include "app/ui/board/place_id.h"
#include "app/ui/board/stone_model.h"
#include "app/ui/board/timeline.h"
#include "app/ui/board/trophies.h"
#include "engine/game/move_summary.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sowstone {

/// The board as it is shown: a row for each hollow, as `Shape::cells` has them. It goes through a move's events
/// in time, so while it animates it is behind the game.
class BoardModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QSizeF size READ size NOTIFY shapeChanged)
    Q_PROPERTY(int pits READ pits NOTIFY shapeChanged)
    /// What the id of a back pit is greater by than that of the pit in front of it; 0 on two rows.
    Q_PROPERTY(int backRowOffset READ backRowOffset NOTIFY shapeChanged)
    /// Whether the bottom row's store is on the left.
    Q_PROPERTY(bool mirrored READ isMirrored NOTIFY shapeChanged)
    /// Whether the direction of sowing is fixed.
    Q_PROPERTY(bool oneWay READ isOneWay NOTIFY shapeChanged)
    /// Whether moves are written with the numbers of pits, which should then always show.
    Q_PROPERTY(bool numbered READ isNumbered NOTIFY shapeChanged)
    /// 0 on a board without any.
    Q_PROPERTY(int mandarinWorth READ mandarinWorth NOTIFY rulesChanged)
    /// Whether North's row is at the bottom.
    Q_PROPERTY(bool turned READ isTurned WRITE setTurned NOTIFY turnedChanged)
    /// The cell ids of the front pits, from the left of the screen.
    Q_PROPERTY(QList<int> southRow READ southRow NOTIFY rowsChanged)
    Q_PROPERTY(QList<int> northRow READ northRow NOTIFY rowsChanged)
    Q_PROPERTY(sowstone::StoneModel* stones READ stones CONSTANT)
    Q_PROPERTY(sowstone::MovePicker* picker READ picker CONSTANT)
    /// Stretches every animation: 1 is the normal speed and 0 shows results at once.
    Q_PROPERTY(qreal pace MEMBER m_pace NOTIFY paceChanged)
    /// Nothing travels: a sowing shows at once, and captures and extra turns are still pointed out.
    Q_PROPERTY(bool still MEMBER m_still NOTIFY paceChanged)
    Q_PROPERTY(bool animating READ isAnimating NOTIFY animatingChanged)
    /// Whether the animation is at the end of a round, and whether it then waits for `skipAhead`.
    Q_PROPERTY(bool betweenRounds READ isBetweenRounds NOTIFY betweenRoundsChanged)
    Q_PROPERTY(bool waitsBetweenRounds MEMBER m_waitsBetweenRounds NOTIFY paceChanged)
    /// A word on what is happening, such as "Extra turn", and the place that it is about.
    Q_PROPERTY(QString callout READ callout NOTIFY cueChanged)
    Q_PROPERTY(QPointF calloutSpot READ calloutSpot NOTIFY cueChanged)
    Q_PROPERTY(Highlight calloutMark READ calloutMark NOTIFY cueChanged)
    /// The path of the previewed move. Of `ArrowEntry`.
    Q_PROPERTY(sowstone::TypedList* arrows READ arrows CONSTANT)

public:
    enum Role {
        CellRole = Qt::UserRole, ///< the id that `GameController::play` takes
        AreaRole,                ///< in the units of `BoardLayout`
        ReachRole,
        RoundingRole,
        CountSpotRole,
        MandarinAreaRole, ///< where a square's mandarin lies, there or by a store
        MandarinShownRole,
        SouthRole,   ///< whether the cell is on South's side
        LowRole,     ///< whether that side is at the bottom
        KindRole,    ///< a `Kind`
        OuterRole,   ///< whether it is a pit of a row along the board's edge
        LetterRole,  ///< tells a pit from all others
        PitNameRole, ///< what a person calls it
        NumberRole,  ///< within its row, from 1: the key that plays it
        CountRole,
        StatusRole, ///< a `Status`
        WonRole,    ///< whether the other side owns it for this round
        PlayableRole,
        LastMoveRole,
        GainRole,  ///< as `MoveSummary::sown`, of the previewed move
        MarkRole,  ///< a `Highlight`
        OrderRole, ///< when `Pointers::line` plays the pit: "1", or "1·3"
    };

    /// `Loss` is a capture by the opponent of whoever looks at the board, or of the move that is previewed.
    /// `Taken` is what such a capture has left empty.
    enum Highlight { Unmarked, Chosen, Landing, Capture, Loss, Taken, Notice };
    Q_ENUM(Highlight)
    /// `Shape::Kind` and `Mark`, for QML.
    enum Kind { Pit, Store, Hand, House, Square };
    Q_ENUM(Kind)
    enum Status {
        Plain,
        Tuzdyk,
        Closed,
        Mandarin,
        Owned,
        Takasia,
        ClaimedBySouth,
        ClaimedByNorth,
        Taboo,
        Won,
        Untouched
    };
    Q_ENUM(Status)
    /// From the least to the most important.
    enum Sound { Silence, Drop, StoreDrop, Gather, Chime };
    Q_ENUM(Sound)

    /// What the board points out while it is at rest.
    struct Pointers {
        CellSet lastMoves{};
        std::optional<MoveSummary> preview{};
        CellSet noted{}; ///< what a sentence beside the board calls the marked pit
        Highlight notedAs = Landing;
        std::optional<Side> viewer{}; ///< the only person at the board
        CellSet taken{};              ///< from that person, by the last move
        std::vector<Cell> line{};     ///< the pits of some moves, which are numbered
    };

    explicit BoardModel(QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    [[nodiscard]] const BoardLayout& layout() const { return m_layout; }
    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] QSizeF size() const { return m_layout.size(); }
    [[nodiscard]] int pits() const { return m_position.shape.pits; }
    [[nodiscard]] int backRowOffset() const { return m_position.shape.hasFourRows() ? Cell::firstBackPit : 0; }
    [[nodiscard]] MovePicker* picker() { return &m_picker; }
    [[nodiscard]] const MovePicker& shownPicker() const { return m_picker; }
    [[nodiscard]] std::optional<Move> previewedMove(int pointedCell) const;
    /// Whether the move being played has more than a few seconds in all.
    [[nodiscard]] bool isLongAnimation() const;
    [[nodiscard]] bool isMirrored() const { return m_layout.isMirrored(); }
    [[nodiscard]] bool isOneWay() const { return m_rules.traits().isOneWay; }
    [[nodiscard]] int mandarinWorth() const
    {
        return m_rules.shape().hasSquares ? m_rules.mechanisms().mandarins.worth : 0;
    }
    [[nodiscard]] bool isNumbered() const { return m_numbered; }
    [[nodiscard]] bool isTurned() const { return m_layout.bottomSide() == Side::North; }
    void setTurned(bool turned);
    [[nodiscard]] StoneModel* stones() { return &m_stones; }
    [[nodiscard]] qreal pace() const { return m_pace; }
    [[nodiscard]] bool isAnimating() const { return !m_beats.empty(); }
    [[nodiscard]] bool isBetweenRounds() const
    {
        return m_nextBeat > 0 && m_beats[m_nextBeat - 1].kind == Beat::Kind::Pause;
    }
    [[nodiscard]] QString callout() const;
    [[nodiscard]] QPointF calloutSpot() const;
    [[nodiscard]] Highlight calloutMark() const;
    [[nodiscard]] ListOf<ArrowEntry>* arrows() { return &m_arrows; }

    [[nodiscard]] QList<int> southRow() const { return rowOnScreen(Side::South); }
    [[nodiscard]] QList<int> northRow() const { return rowOnScreen(Side::North); }

    /// From the left of the board; -1 for anything but a pit.
    [[nodiscard]] Q_INVOKABLE int columnOf(int cell) const;
    /// The id of the mover's pit that a typed number stands for, or -1.
    [[nodiscard]] Q_INVOKABLE int cellOfNumber(int number, bool back) const;
    [[nodiscard]] Q_INVOKABLE int highestNumber() const { return highestNumberOf(m_rules, m_position); }
    /// Both sides in words, the bottom one first.
    [[nodiscard]] Q_INVOKABLE QString describe(const QString& southName, const QString& northName) const;

    /// A translated sentence, before any name is filled in, with the word for the pieces on this board.
    [[nodiscard]] Q_INVOKABLE QString reworded(const QString& sentence) const;

    /// Shows a position, dropping any animation without `animationFinished`.
    void show(const Rules& rules, const Position& position, const Trophies& trophies = {});
    /// Plays the events of a move from the position shown.
    void animate(const Events& events);
    /// Jumps to the end of the move being played, if there is one.
    Q_INVOKABLE void finishAnimation();
    /// The same for a player, who is first shown the end of a round.
    Q_INVOKABLE void skipAhead();
    void point(const Pointers& pointers);

signals:
    void shapeChanged();
    void rulesChanged();
    void turnedChanged();
    void rowsChanged();
    void paceChanged();
    void animatingChanged();
    void animationFinished();
    void cueChanged();
    void betweenRoundsChanged();
    /// At most once a frame, for the most important thing that happened in it.
    void sounded(sowstone::BoardModel::Sound sound);

private:
    [[nodiscard]] QList<int> rowOnScreen(Side side) const;
    [[nodiscard]] Highlight markOf(Cell cell) const;
    /// With `stopsAtRounds`, it goes no further than the end of one.
    void advanceTo(qint64 nowMs, bool stopsAtRounds);
    /// Returns whether the stones must be laid out anew.
    bool arrive(const Event& event);
    void stop();
    void publishCells();

    BoardLayout m_layout;
    Rules m_rules;
    Position m_position;
    std::vector<Cell> m_cells = m_position.shape.cells(); // by row
    MovePicker m_picker{m_layout, m_rules, m_position, this};
    StoneModel m_stones{this};
    Trophies m_trophies;
    Pointers m_pointers;
    CellSet m_givenAway; // by the previewed move
    ListOf<ArrowEntry> m_arrows{this};

    qreal m_pace = 1;
    bool m_numbered = false;
    bool m_still = false;
    bool m_waitsBetweenRounds = false;
    bool m_wasBetweenRounds = false;
    std::vector<Beat> m_beats;
    std::size_t m_nextBeat = 0;
    std::optional<Beat> m_cue;
    QElapsedTimer m_clock;
    QTimer m_timer;
};

} // namespace sowstone
