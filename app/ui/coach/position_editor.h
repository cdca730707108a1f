#pragma once

#include "app/ui/board/board_model.h"

namespace sowstone {

/// A board whose stones are set by hand. It always holds a valid position: a change that would spoil it is
/// refused, and `problem` says why.
class PositionEditor : public sowstone::BoardModel {
    Q_OBJECT
    QML_ELEMENT
    /// Other rules keep the position if it suits them, and otherwise bring their start.
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY edited)
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY edited)
    Q_PROPERTY(QString problem READ problem NOTIFY edited)
    Q_PROPERTY(bool southToMove READ southToMove WRITE setSouthToMove NOTIFY edited)
    Q_PROPERTY(int total READ total NOTIFY edited)
    /// Whether the position already meets an end condition.
    Q_PROPERTY(bool finished READ isFinished NOTIFY edited)
    /// The names of what a pit can be marked as under these rules.
    Q_PROPERTY(QStringList marks READ marks NOTIFY edited)
    /// The cell that the functions below change.
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY edited)
    Q_PROPERTY(int selectedStones READ selectedStones NOTIFY edited)

public:
    explicit PositionEditor(QObject* parent = nullptr);

    [[nodiscard]] QString rules() const;
    void setRules(const QString& rules);
    [[nodiscard]] QString text() const;
    void setText(const QString& text);
    [[nodiscard]] QString problem() const { return m_problem; }
    [[nodiscard]] bool southToMove() const { return position().toMove() == Side::South; }
    void setSouthToMove(bool south);
    [[nodiscard]] int total() const { return position().totalStones(); }
    [[nodiscard]] bool isFinished() const;
    [[nodiscard]] QStringList marks() const;
    [[nodiscard]] int selected() const { return m_selected.id(); }
    void select(int cell);
    [[nodiscard]] int selectedStones() const
    {
        return m_selected.isStore() ? position().store(m_selected.side()) : position()[m_selected];
    }

    Q_INVOKABLE void setStones(int stones);
    /// Digits typed in a row make one number.
    Q_INVOKABLE void typeDigit(int digit);
    /// `index` is one of `marks`.
    Q_INVOKABLE void toggleMark(int index);
    /// Side by side, stores included.
    Q_INVOKABLE void selectNext();
    /// To the neighbour on the screen; the stores are at the ends of both rows.
    Q_INVOKABLE void selectAcross(int columns);
    /// Up the screen, or down it.
    Q_INVOKABLE void selectRow(bool down);
    Q_INVOKABLE void clear();
    Q_INVOKABLE void reset();

signals:
    void edited();

private:
    void adopt(const Position& position);

    Rules m_rules;
    Cell m_selected;
    Cell m_lastPit; // whose row the selection goes to on leaving a store
    bool m_typing = false;
    QString m_problem;
};

} // namespace sowstone
