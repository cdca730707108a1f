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
    Q_PROPERTY(bool hasTuzdyks READ hasTuzdyks NOTIFY edited)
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
    [[nodiscard]] bool hasTuzdyks() const
    {
        return m_rules.opponentPitCapture == OpponentPitCapture::EvenOrTuzdyk;
    }
    [[nodiscard]] int selected() const { return m_selected.id(); }
    void select(int cell);
    [[nodiscard]] int selectedStones() const { return position()[m_selected]; }

    Q_INVOKABLE void setStones(int stones);
    /// Digits typed in a row make one number.
    Q_INVOKABLE void typeDigit(int digit);
    Q_INVOKABLE void toggleTuzdyk();
    /// In sowing order, stores included.
    Q_INVOKABLE void selectNext();
    /// To the neighbour on the screen; the stores are at the ends of both rows.
    Q_INVOKABLE void selectAcross(int columns);
    Q_INVOKABLE void selectRow(bool south);
    Q_INVOKABLE void clear();
    Q_INVOKABLE void reset();

signals:
    void edited();

private:
    void writeSelected(const QString& field);
    void adopt(const Position& position);

    Rules m_rules = games().front();
    Cell m_selected;
    bool m_southRow = true; // where the selection goes on leaving a store
    bool m_typing = false;
    QString m_problem;
};

} // namespace sowstone
