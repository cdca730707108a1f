#pragma once

#include "app/library/importer.h"
#include "app/library/library.h"

#include <QtQml/qqmlregistration.h>

namespace sowstone {

/// Adds the games of one file to a library, and can take them out again.
class FileImport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Read GameFileList.adding")
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    /// What has been done so far; empty before anything has.
    Q_PROPERTY(QString report READ report NOTIFY changed)
    /// Whether the clean games are in the library.
    Q_PROPERTY(bool done READ isDone NOTIFY changed)
    /// How many games were left out as doubtful.
    Q_PROPERTY(int doubtful READ doubtful NOTIFY changed)
    /// How many were left out as known games with other notes.
    Q_PROPERTY(int copies READ copies NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)

public:
    using QObject::QObject;

    /// An import of the file before it goes on, unseen.
    void setFile(GameFile file);
    /// The same games in another encoding. Those that have been added are mended at once.
    void setReading(GameFile file);

    /// For a file of one game, before anything is added: finds out whether that is one of the `copies`. `then`
    /// is called at once if it has no notes, and not at all once another file has been set.
    void lookForCopy(Library* library, std::function<void()> then);

    /// Adds the clean games; or the doubtful ones too.
    Q_INVOKABLE void add(sowstone::Library* library, bool withDoubtful = false);
    /// These two settle the `copies`.
    Q_INVOKABLE void takeNotes(sowstone::Library* library);
    Q_INVOKABLE void addSeparately(sowstone::Library* library);
    /// Removes all that `add` has added of this file.
    Q_INVOKABLE void undo(sowstone::Library* library);

    [[nodiscard]] bool isRunning() const { return m_running; }
    [[nodiscard]] bool isDone() const { return !m_addedTo.isNull(); }
    [[nodiscard]] QString report() const { return m_report; }
    [[nodiscard]] int doubtful() const { return static_cast<int>(m_leftOut.size()); }
    /// Those games' indices in the file.
    [[nodiscard]] const QList<int>& leftOut() const { return m_leftOut; }
    [[nodiscard]] int copies() const { return m_copies; }
    [[nodiscard]] bool canUndo() const { return !m_running && m_canUndo; }

signals:
    void changed();
    void failed(const QString& sentence);

private:
    struct Result {
        Importer::Totals totals{};
        qint64 run = 0;
        bool canUndo = false;
        QString error{};
    };

    void start(Library* library, bool withDoubtful, Importer::Copies choice);
    [[nodiscard]] QString describe(const Importer::Totals& totals) const;
    [[nodiscard]] static QString describeCopies(int count);
    void conclude(const Result& done, Library* library);
    void forget();

    std::optional<GameFile> m_file;
    int m_filesSet = 0;
    bool m_running = false;
    QString m_report;
    QList<int> m_leftOut;
    QPointer<Library> m_addedTo;
    qint64 m_run = 0;
    int m_copies = 0;
    bool m_canUndo = false;
    // These two are of the additions that have ended.
    int m_added = 0;
    int m_notesTaken = 0;
};

} // namespace sowstone
