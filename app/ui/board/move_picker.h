#pragma once

#include "app/painting/board_layout.h"
#include "engine/rules/move.h"
#include "engine/rules/rules.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <span>

namespace sowstone {

/// Turns a chosen pit into a move. Where a pit has several, it asks questions with two answers each, one to the
/// left and one to the right: which way, whether to go on safari, whether to reverse.
class MovePicker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Read BoardModel.picker")
    Q_PROPERTY(bool asking READ isAsking NOTIFY changed)
    /// Whether the answers are the directions themselves.
    Q_PROPERTY(bool asksDirection READ asksDirection NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    /// The same for a screen reader, with its pit and its keys.
    Q_PROPERTY(QString spokenQuestion READ spokenQuestion NOTIFY changed)
    /// The left one, then the right one.
    Q_PROPERTY(QStringList answers READ answers NOTIFY changed)
    /// For each of those, the icon of the way that the stones will go.
    Q_PROPERTY(QStringList icons READ icons NOTIFY changed)
    /// The answer that leads to the move of a hint, or -1.
    Q_PROPERTY(int hintedAnswer READ hintedAnswer NOTIFY changed)
    /// The centre of the pit where the ways part, in board units.
    Q_PROPERTY(QPointF spot READ spot NOTIFY changed)
    /// The answer whose move is previewed, or -1.
    Q_PROPERTY(int pointedAnswer READ pointedAnswer WRITE pointAt NOTIFY pointedChanged)
    /// What stands for the swap where a pit's id is asked for; -1 while there is none to be had.
    Q_PROPERTY(int swapCell READ swapCell NOTIFY changed)

public:
    /// The three are those of its board, and must outlive it.
    MovePicker(const BoardLayout& layout, const Rules& rules, const Position& position, QObject* parent);

    void setHint(const std::optional<Move>& move);
    [[nodiscard]] std::optional<Move> hint() const { return m_hint; }
    /// The moves to pick from. Other moves than before drop any question.
    void offer(std::vector<Move> legal);
    [[nodiscard]] bool offers(Cell pit) const;

    /// Ends in `picked`, at once or after some answers. For a pit without a move, that is one to be refused.
    void choose(Cell pit);
    /// 0 for the left one, 1 for the right.
    Q_INVOKABLE void answer(int index);
    Q_INVOKABLE void cancel();

    [[nodiscard]] std::optional<Cell> chosenPit() const;
    /// The move to preview for the answer that is pointed at, or else for a pit. Nothing while its way is open.
    [[nodiscard]] std::optional<Move> previewed(std::optional<Cell> pointedPit) const;

    [[nodiscard]] bool isAsking() const { return !m_candidates.empty(); }
    [[nodiscard]] bool asksDirection() const { return goBothDirections(m_candidates); }
    [[nodiscard]] QString question() const;
    [[nodiscard]] QString spokenQuestion() const;
    [[nodiscard]] QStringList answers() const;
    [[nodiscard]] QStringList icons() const;
    [[nodiscard]] int hintedAnswer() const;
    [[nodiscard]] QPointF spot() const;
    [[nodiscard]] int pointedAnswer() const { return m_pointedAnswer; }
    void pointAt(int answer);
    [[nodiscard]] int swapCell() const;

signals:
    void changed();
    void pointedChanged();
    void picked(const sowstone::Move& move);

private:
    /// Where an open question's ways part, and on which side of that lies the one that `turnsOff`.
    struct Fork {
        Cell pit;
        bool turnsRight;
    };

    [[nodiscard]] Fork fork() const;
    /// Whether a candidate goes left, reverses or goes on safari, whichever is asked.
    [[nodiscard]] bool turnsOff(const Move& move) const;
    [[nodiscard]] static bool goBothDirections(std::span<const Move> moves);
    [[nodiscard]] std::vector<Move> movesFrom(Cell pit) const;
    [[nodiscard]] std::vector<Move> candidatesOf(int answer) const;
    /// The first sowing that some candidates reverse and others do not; 0 if there is none.
    [[nodiscard]] int openReversal() const;
    void narrowTo(std::vector<Move> moves);

    const BoardLayout& m_layout;
    const Rules& m_rules;
    const Position& m_position;
    std::optional<Move> m_hint;
    std::vector<Move> m_legal;
    std::vector<Move> m_candidates; // two or more while a question is open
    int m_pointedAnswer = -1;
};

} // namespace sowstone
