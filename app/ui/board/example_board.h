#pragma once

#include "app/ui/board/board_model.h"

namespace sowstone {

/// A still board for a picture: a position, with a move previewed on it or already played.
class ExampleBoard : public sowstone::BoardModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString rules MEMBER m_rules NOTIFY exampleChanged)
    /// Empty for the start.
    Q_PROPERTY(QString start MEMBER m_start NOTIFY exampleChanged)
    /// In the notation, or empty.
    Q_PROPERTY(QString move MEMBER m_move NOTIFY exampleChanged)
    Q_PROPERTY(bool played MEMBER m_played NOTIFY exampleChanged)

public:
    explicit ExampleBoard(QObject* parent = nullptr);

signals:
    void exampleChanged();

private:
    void refresh();

    QString m_rules;
    QString m_start;
    QString m_move;
    bool m_played = false;
};

} // namespace sowstone
