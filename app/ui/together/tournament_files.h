#pragma once

#include "app/ui/together/tournament_controller.h"

#include <QUrl>

namespace sowstone {

/// Saves what a tournament's controller shows, for paper and for other programs.
class TournamentFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::TournamentController* controller MEMBER m_controller NOTIFY controllerChanged REQUIRED)

public:
    enum Kind { RoundAsPdf, Slips, Certificates, EverythingAsPdf, PageAsCsv, GamesAsRecords, Report };
    Q_ENUM(Kind)

    using QObject::QObject;

    /// Takes a `Kind`, and ends in `saved`.
    Q_INVOKABLE void save(const QUrl& file, int kind);

signals:
    void controllerChanged();
    /// `problem` is why not, or empty.
    void saved(const QUrl& file, const QString& problem);

private:
    [[nodiscard]] tl::expected<void, QString> write(const QString& path, int kind) const;

    TournamentController* m_controller = nullptr;
};

} // namespace sowstone
