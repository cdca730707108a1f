#pragma once

#include "app/ui/coach/study.h"

#include <QUrl>

namespace sowstone {

class Diagram;

/// A study's position as a picture, and its game on paper. Those that write return why not, or nothing.
class StudySharing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Study* study MEMBER m_study NOTIFY changed REQUIRED)
    /// The board on show.
    Q_PROPERTY(sowstone::BoardPresenter* game MEMBER m_game NOTIFY changed REQUIRED)

public:
    using QObject::QObject;

    [[nodiscard]] Q_INVOKABLE QString suggestedName(const QString& ending) const;
    Q_INVOKABLE void copyPicture() const;
    Q_INVOKABLE void copySvg() const;
    /// As `Diagram::write`.
    [[nodiscard]] Q_INVOKABLE QString savePicture(const QUrl& file) const;
    [[nodiscard]] Q_INVOKABLE QString print(const QUrl& file) const;

signals:
    void changed();

private:
    [[nodiscard]] Diagram diagram() const;

    QPointer<Study> m_study;
    QPointer<BoardPresenter> m_game;
};

} // namespace sowstone
