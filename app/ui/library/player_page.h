#pragma once

#include "app/storage/leaderboard.h"
#include "app/ui/library/game_rows_model.h"
#include "app/ui/library/library_reader.h"

namespace sowstone {

/// One person's record under one rules string.
class PlayerPage : public sowstone::RulesReader {
    Q_OBJECT
    QML_ELEMENT
    /// It follows a renaming or a merge.
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    /// The figures at the head of the page. Roles: `label`, `figure`.
    Q_PROPERTY(sowstone::RowsModel* figures READ figures CONSTANT)
    /// Roles: `name`, `wins`, `draws`, `losses`.
    Q_PROPERTY(sowstone::RowsModel* opponents READ opponents CONSTANT)
    /// Under any rules.
    Q_PROPERTY(sowstone::GameRowsModel* games READ games CONSTANT)
    /// Whom this player can be merged into. Roles: `value`, `title`.
    Q_PROPERTY(sowstone::RowsModel* others READ others CONSTANT)
    /// What the chart shows, as a sentence; empty before any rated game.
    Q_PROPERTY(QString trend READ trend NOTIFY changed)

public:
    explicit PlayerPage(QObject* parent = nullptr) : RulesReader(parent) {}

    [[nodiscard]] QString name() const { return m_name; }
    void setName(const QString& name);
    [[nodiscard]] RowsModel* figures() { return &m_figures; }
    [[nodiscard]] RowsModel* opponents() { return &m_opponents; }
    [[nodiscard]] GameRowsModel* games() { return &m_games; }
    [[nodiscard]] RowsModel* others() { return &m_others; }
    [[nodiscard]] QString trend() const;
    /// From the rating before the first game on; empty before any rated game.
    [[nodiscard]] const QList<RatingPoint>& history() const { return m_history; }

    /// These return why they were refused, or an empty string.
    Q_INVOKABLE QString rename(const QString& typed);
    Q_INVOKABLE QString mergeInto(const QString& other);
    Q_INVOKABLE QString remove();

signals:
    void changed();

private:
    void read(Library& library) override;
    void showFigures(const Standing& standing);
    QString follow(const Leaderboard::Edit& edit, const QString& name);

    QString m_name;
    QList<RatingPoint> m_history;
    RowsModel m_figures{{"label", "figure"}, this};
    RowsModel m_opponents{{"name", "wins", "draws", "losses"}, this};
    RowsModel m_others{{"value", "title"}, this};
    GameRowsModel m_games{this};
};

} // namespace sowstone
