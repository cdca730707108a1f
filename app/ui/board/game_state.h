#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// What QML can read of the game on a board. Each property has a signal of its own, which comes only when it
/// has changed.
class GameState : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool started READ isStarted NOTIFY startedChanged)
    Q_PROPERTY(qint64 gameId READ gameId NOTIFY gameIdChanged)
    Q_PROPERTY(QString rules READ rules NOTIFY rulesChanged)
    /// The players, as `start` takes them.
    Q_PROPERTY(QString south READ south NOTIFY southChanged)
    Q_PROPERTY(QString north READ north NOTIFY northChanged)
    /// Whether two people play.
    Q_PROPERTY(bool hotSeat READ isHotSeat NOTIFY hotSeatChanged)
    /// Whether one person plays the computer or an outside engine.
    Q_PROPERTY(bool againstCpu READ isAgainstCpu NOTIFY againstCpuChanged)
    /// Whether two machines play, and have not finished.
    Q_PROPERTY(bool watching READ isWatching NOTIFY watchingChanged)
    /// The position on the board, in the notation.
    Q_PROPERTY(QString position READ position NOTIFY positionChanged)
    Q_PROPERTY(int ply READ ply NOTIFY plyChanged)
    Q_PROPERTY(bool southToMove READ southToMove NOTIFY southToMoveChanged)
    /// Whether a click on a pit could play a move now.
    Q_PROPERTY(bool personToMove READ personToMove NOTIFY personToMoveChanged)
    Q_PROPERTY(bool thinking READ isThinking NOTIFY thinkingChanged)
    /// Whether the board shows the end of the game, with its last animation done.
    Q_PROPERTY(bool over READ isOver NOTIFY overChanged)
    Q_PROPERTY(bool underWay READ isUnderWay NOTIFY underWayChanged)
    Q_PROPERTY(bool browsing READ isBrowsing NOTIFY browsingChanged)
    /// Whether the game is still as a file has it.
    Q_PROPERTY(bool fromRecord READ isFromRecord NOTIFY fromRecordChanged)
    /// Whether the game is for looking through: it is finished, a record, or has no person in it.
    Q_PROPERTY(bool replay READ isReplay NOTIFY replayChanged)
    /// Whether a person could resign or offer a draw.
    Q_PROPERTY(bool canConcede READ canConcede NOTIFY canConcedeChanged)
    /// Whether the game has ended with stones still to sow.
    Q_PROPERTY(bool canPlayOn READ canPlayOn NOTIFY canPlayOnChanged)
    /// Whether the result is still to come and will move a rating.
    Q_PROPERTY(bool ratingAtStake READ ratingAtStake NOTIFY ratingAtStakeChanged)
    /// Whether the computer made the move that led here, against a person.
    Q_PROPERTY(bool afterCpuMove READ isAfterCpuMove NOTIFY afterCpuMoveChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY canUndoChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY canRedoChanged)
    /// Whether a move waits to be saved before it is shown.
    Q_PROPERTY(bool saving READ isSaving NOTIFY savingChanged)
    /// Why an outside engine cannot move, or what a game with another machine waits for; or empty.
    Q_PROPERTY(QString failure READ failure NOTIFY failureChanged)
    /// Whether one side plays at another machine; and whether that is South.
    Q_PROPERTY(bool remote READ isRemote NOTIFY remoteChanged)
    Q_PROPERTY(bool remoteSouth READ isRemoteSouth NOTIFY remoteSouthChanged)
    /// Whether such a game goes on. The coach is then off.
    Q_PROPERTY(bool linked READ isLinked NOTIFY linkedChanged)

public:
    using QObject::QObject;

    [[nodiscard]] bool isStarted() const { return m_values.started; }
    [[nodiscard]] qint64 gameId() const { return m_values.gameId; }
    [[nodiscard]] QString rules() const { return m_values.rules; }
    [[nodiscard]] QString south() const { return m_values.south; }
    [[nodiscard]] QString north() const { return m_values.north; }
    [[nodiscard]] bool isHotSeat() const { return m_values.hotSeat; }
    [[nodiscard]] bool isAgainstCpu() const { return m_values.againstCpu; }
    [[nodiscard]] bool isWatching() const { return m_values.watching; }
    [[nodiscard]] QString position() const { return m_values.position; }
    [[nodiscard]] int ply() const { return m_values.ply; }
    [[nodiscard]] bool southToMove() const { return m_values.southToMove; }
    [[nodiscard]] bool personToMove() const { return m_values.personToMove; }
    [[nodiscard]] bool isThinking() const { return m_values.thinking; }
    [[nodiscard]] bool isOver() const { return m_values.over; }
    [[nodiscard]] bool isUnderWay() const { return m_values.underWay; }
    [[nodiscard]] bool isBrowsing() const { return m_values.browsing; }
    [[nodiscard]] bool isFromRecord() const { return m_values.fromRecord; }
    [[nodiscard]] bool isReplay() const { return m_values.replay; }
    [[nodiscard]] bool canConcede() const { return m_values.canConcede; }
    [[nodiscard]] bool canPlayOn() const { return m_values.canPlayOn; }
    [[nodiscard]] bool ratingAtStake() const { return m_values.ratingAtStake; }
    [[nodiscard]] bool isAfterCpuMove() const { return m_values.afterCpuMove; }
    [[nodiscard]] bool canUndo() const { return m_values.canUndo; }
    [[nodiscard]] bool canRedo() const { return m_values.canRedo; }
    [[nodiscard]] bool isSaving() const { return m_values.saving; }
    [[nodiscard]] QString failure() const { return m_values.failure; }
    [[nodiscard]] bool isRemote() const { return m_values.remote; }
    [[nodiscard]] bool isRemoteSouth() const { return m_values.remoteSouth; }
    [[nodiscard]] bool isLinked() const { return m_values.linked; }

signals:
    void startedChanged();
    void gameIdChanged();
    void rulesChanged();
    void southChanged();
    void northChanged();
    void hotSeatChanged();
    void againstCpuChanged();
    void watchingChanged();
    void positionChanged();
    void plyChanged();
    void southToMoveChanged();
    void personToMoveChanged();
    void thinkingChanged();
    void overChanged();
    void underWayChanged();
    void browsingChanged();
    void fromRecordChanged();
    void replayChanged();
    void canConcedeChanged();
    void canPlayOnChanged();
    void ratingAtStakeChanged();
    void afterCpuMoveChanged();
    void canUndoChanged();
    void canRedoChanged();
    void savingChanged();
    void failureChanged();
    void remoteChanged();
    void remoteSouthChanged();
    void linkedChanged();

protected:
    struct Values {
        bool started = false;
        qint64 gameId = 0;
        QString rules{};
        QString south{};
        QString north{};
        bool hotSeat = false;
        bool againstCpu = false;
        bool watching = false;
        QString position{};
        int ply = 0;
        bool southToMove = false;
        bool personToMove = false;
        bool thinking = false;
        bool over = false;
        bool underWay = false;
        bool browsing = false;
        bool fromRecord = false;
        bool replay = false;
        bool canConcede = false;
        bool canPlayOn = false;
        bool ratingAtStake = false;
        bool afterCpuMove = false;
        bool canUndo = false;
        bool canRedo = false;
        bool saving = false;
        QString failure{};
        bool remote = false;
        bool remoteSouth = false;
        bool linked = false;
    };

    /// All are set before any signal comes, so that no listener sees half a change.
    void setValues(const Values& values);

private:
    Values m_values;
};

} // namespace sowstone
