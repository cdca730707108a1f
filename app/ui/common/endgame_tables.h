#pragma once

#include "app/settings/settings.h"
#include "app/support/background_task.h"
#include "engine/coach/review.h"

#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// Builds the solver's endgame tables in the background when they are first needed. Nothing waits for them.
class EndgameTables : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Read App.tables")
    Q_PROPERTY(bool building READ isBuilding NOTIFY changed)
    Q_PROPERTY(int percent READ percent NOTIFY changed)
    /// What the player is being asked, in plain words, before any are built for the first time; otherwise
    /// empty.
    Q_PROPERTY(QString question READ question NOTIFY changed)
    /// What they take on disk, such as "225 MB"; empty if there are none.
    Q_PROPERTY(QString size READ size NOTIFY changed)

public:
    EndgameTables(Settings& settings, QObject* parent);

    [[nodiscard]] bool isBuilding() const { return !m_building.isEmpty(); }
    [[nodiscard]] int percent() const { return m_percent; }
    [[nodiscard]] static QString size();

    [[nodiscard]] QString question() const;
    /// `Effort::persistence`, but without its long try for a proof unless the tables are there to reward it.
    [[nodiscard]] static Effort persistence(const Rules& rules);

    /// Starts on the tables for these rules, as far as the budget goes, if the player has agreed. One who has
    /// never answered is asked.
    Q_INVOKABLE void need(const QString& rules);
    /// The same without asking, for a hint or a review, which a child may want and which do well enough
    /// without.
    Q_INVOKABLE void buildIfAgreed(const QString& rules);
    /// It stands for good, and Settings can change it.
    Q_INVOKABLE void answer(bool builds);
    Q_INVOKABLE void remove() { trimTo(0); }
    /// Such as "300 MB".
    [[nodiscard]] Q_INVOKABLE static QString megabytesText(int megabytes);

signals:
    void changed();
    void failed(const QString& sentence);

private:
    [[nodiscard]] std::uint64_t budget() const;
    [[nodiscard]] int stonesFor(const Rules& rules) const;
    void trimTo(std::uint64_t bytes);
    void finish(const QString& trouble);

    Settings& m_settings;
    std::optional<Rules> m_askedFor;
    QString m_building; // the rules
    int m_percent = 0;
    bool m_troubled = false; // a build has failed, and would only fail again
    BackgroundTask m_task;
};

} // namespace sowstone
