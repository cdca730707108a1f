#pragma once

#include "app/library/leaderboard.h"
#include "app/library/tallies.h"
#include "app/ui/common/figure_entry.h"
#include "app/ui/common/library_reader.h"
#include "app/ui/library/game_rows_model.h"
#include "app/ui/library/library_entries.h"

namespace sowstone {

/// One person's record under one rules string.
class PlayerPage : public sowstone::RulesReader {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    /// As the leaderboard has them; none for somebody who is not on it. Of `FigureEntry`.
    Q_PROPERTY(sowstone::TypedList* figures READ figures CONSTANT)
    /// The wins, draws and losses of all games, those that are tallied apart too. Of `FigureEntry`.
    Q_PROPERTY(sowstone::TypedList* totals READ totals CONSTANT)
    /// Of `TallyEntry`.
    Q_PROPERTY(sowstone::TypedList* opponents READ opponents CONSTANT)
    /// Under any rules.
    Q_PROPERTY(sowstone::GameRowsModel* games READ games CONSTANT)

    /// What the chart shows, as a sentence; empty while the rating is provisional.
    Q_PROPERTY(QString trend READ trend NOTIFY changed)

public:
    explicit PlayerPage(QObject* parent = nullptr) : RulesReader(parent) {}

    [[nodiscard]] QString name() const { return m_name; }
    void setName(const QString& name);
    [[nodiscard]] ListOf<FigureEntry>* figures() { return &m_figures; }
    [[nodiscard]] ListOf<FigureEntry>* totals() { return &m_totals; }
    [[nodiscard]] ListOf<TallyEntry>* opponents() { return &m_opponents; }
    [[nodiscard]] GameRowsModel* games() { return &m_games; }

    [[nodiscard]] QString trend() const;
    /// The rating after each rated game; empty while it is provisional.
    [[nodiscard]] const QList<RatingPoint>& history() const { return m_history; }

signals:
    void changed();

private:
    struct Facts {
        QStringList rulesPlayed;
        Standing standing;
        QList<RatingPoint> history;
        QList<HeadToHead> opponents;

        QList<qint64> games;
    };

    void read() override;
    void show(const Facts& facts);
    void showFigures(const Facts& facts);

    QString m_name;
    QList<RatingPoint> m_history;
    ListOf<FigureEntry> m_figures{this};
    ListOf<FigureEntry> m_totals{this};
    ListOf<TallyEntry> m_opponents{this};

    GameRowsModel m_games{this};
};

} // namespace sowstone
