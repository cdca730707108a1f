#pragma once

#include "app/board/stone_model.h"
#include "app/board/timeline.h"
#include "engine/game/move_summary.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sowstone {

/// The board as it is shown: a row for each pit and store, in sowing order. It steps through a move's events
/// in time, so while it animates it is behind the game.
class BoardModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QSizeF size READ size NOTIFY shapeChanged)
    Q_PROPERTY(int pits READ pits NOTIFY shapeChanged)
    /// Whether South's store is on the left.
    Q_PROPERTY(bool mirrored READ isMirrored NOTIFY shapeChanged)
    Q_PROPERTY(sowstone::StoneModel* stones READ stones CONSTANT)
    /// Stretches every animation: 1 is the normal speed and 0 shows results at once.
    Q_PROPERTY(qreal pace MEMBER m_pace NOTIFY paceChanged)
    Q_PROPERTY(bool animating READ isAnimating NOTIFY animatingChanged)
    /// A word on what is happening, such as "Extra turn", and the place that it is about.
    Q_PROPERTY(QString callout READ callout NOTIFY cueChanged)
    Q_PROPERTY(QPointF calloutSpot READ calloutSpot NOTIFY cueChanged)

public:
    enum Role {
        CellRole = Qt::UserRole, ///< the id that `GameController::play` takes
        AreaRole,                ///< in the units of `BoardLayout`
        SouthRole,               ///< whether South owns the cell
        StoreRole,
        LetterRole,
        NumberRole, ///< within its row, from 1: the key that plays it
        CountRole,
        TuzdykRole, ///< claimed by the side that does not own the row
        PlayableRole,
        LastMoveRole,
        GainRole, ///< stones that the previewed move drops here
        MarkRole, ///< a `Mark`
    };

    enum Mark { Unmarked, Chosen, Landing, Capture, Notice };
    Q_ENUM(Mark)

    /// What the board points out while it is at rest.
    struct Pointers {
        CellSet playable{};
        CellSet lastMoves{};
        std::optional<MoveSummary> preview{};
    };

    explicit BoardModel(QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    [[nodiscard]] const BoardLayout& layout() const { return m_layout; }
    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] QSizeF size() const { return m_layout.size(); }
    [[nodiscard]] int pits() const { return m_position.pits(); }
    [[nodiscard]] bool isMirrored() const { return m_layout.isMirrored(); }
    [[nodiscard]] StoneModel* stones() { return &m_stones; }
    [[nodiscard]] qreal pace() const { return m_pace; }
    [[nodiscard]] bool isAnimating() const { return !m_beats.empty(); }
    [[nodiscard]] QString callout() const;
    [[nodiscard]] QPointF calloutSpot() const;

    /// The cell id of the pit in a row at a column of the screen, which is clamped to the board.
    [[nodiscard]] Q_INVOKABLE int pitAt(bool south, int column) const;
    [[nodiscard]] Q_INVOKABLE int columnOf(int cell) const;

    /// Shows a position, dropping any animation without `animationFinished`.
    void show(const Rules& rules, const Position& position);
    /// Plays the events of a move from the position shown.
    void animate(const Events& events);
    /// Jumps to the end of the move being played, if there is one.
    Q_INVOKABLE void finishAnimation();
    void point(const Pointers& pointers);

signals:
    void shapeChanged();
    void paceChanged();
    void animatingChanged();
    void animationFinished();
    void cueChanged();

private:
    [[nodiscard]] Cell cellAt(int row) const;
    [[nodiscard]] Mark markOf(Cell cell) const;
    void advanceTo(qint64 nowMs);
    void stop();
    void publishCells();

    BoardLayout m_layout;
    Position m_position;
    StoneModel m_stones{this};
    Pointers m_pointers;

    qreal m_pace = 1;
    std::vector<Beat> m_beats;
    std::size_t m_nextBeat = 0;
    std::optional<Beat> m_cue;
    QElapsedTimer m_clock;
    QTimer m_timer;
};

} // namespace sowstone
