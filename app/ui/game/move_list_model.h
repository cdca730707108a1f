#pragma once

#include "app/text/notation_words.h"
#include "app/ui/board/game_controller.h"

namespace sowstone {

/// The moves of a game, those that were undone too. Row `i` leads to ply `i + 1`.
class MoveListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::GameController* game READ game WRITE setGame NOTIFY gameChanged)

public:
    enum Role {
        LetterRole = Qt::UserRole, ///< the move as its players write it
        NumberRole,                ///< `3` or `3…`
        OpensNumberRole,
        SouthRole,
        GainRole, ///< what the mover's store gained
    };

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    [[nodiscard]] GameController* game() const { return m_controller; }
    void setGame(GameController* controller);

signals:
    void gameChanged();

private:
    struct Row {
        Move move;
        Position reached;
        MoveNumber number;
        QString text;
        int gain;

        friend bool operator==(const Row&, const Row&) = default;
    };

    void refresh();

    QPointer<GameController> m_controller;
    Rules m_rules; // those of the rows
    std::vector<Row> m_rows;
};

} // namespace sowstone
