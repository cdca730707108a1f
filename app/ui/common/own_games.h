#pragma once

#include "app/settings/settings.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// The games that have been made in the workshop or opened from a file, by their rules strings.
class OwnGames : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Read App.ownGames")

public:
    OwnGames(Settings& settings, QObject* parent) : QObject(parent), m_settings(settings) {}

    /// A built-in game needs no keeping. `earlier` gives way if it has the same name.
    Q_INVOKABLE void keep(const QString& rules, const QString& earlier = {});
    [[nodiscard]] Q_INVOKABLE static bool isOwn(const QString& rules);
    Q_INVOKABLE void remove(const QString& rules);
    /// Reads and keeps a game, and returns its rules; or nothing, and `refusal` then says why.
    [[nodiscard]] Q_INVOKABLE QString open(const QUrl& file);
    [[nodiscard]] Q_INVOKABLE QString refusal() const { return m_refusal; }

private:
    QString m_refusal;
    Settings& m_settings;
};

} // namespace sowstone
