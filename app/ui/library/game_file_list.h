#pragma once

#include "app/records/game_file.h"
#include "app/support/background_task.h"
#include "app/ui/library/game_rows_model.h"

#include <QUrl>

namespace sowstone {

/// The games of the file that was opened, or the text that was pasted, last. Reading and importing
/// run off the GUI thread, since a large collection takes seconds.
class GameFileList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// The file's name, without its folder.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(sowstone::GameRowsModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool reading READ isReading NOTIFY progressed)
    Q_PROPERTY(bool importing READ isImporting NOTIFY progressed)
    /// What the import of these games has done so far; empty before it.
    Q_PROPERTY(QString imported READ imported NOTIFY progressed)

public:
    explicit GameFileList(QObject* parent = nullptr);

    [[nodiscard]] QString name() const;
    [[nodiscard]] int count() const { return m_file ? m_file->size() : 0; }
    [[nodiscard]] GameRowsModel* rows() { return &m_rows; }
    /// `index` must be below `count()`.
    [[nodiscard]] RecordedGame at(int index) const { return m_file->at(index); }
    [[nodiscard]] bool isReading() const { return m_reading; }
    [[nodiscard]] bool isImporting() const { return m_importing; }
    [[nodiscard]] QString imported() const { return m_imported.value_or(QString()); }

    /// These end in `opened`, or in `troubled` and no change. A later call overtakes an earlier one.
    Q_INVOKABLE void open(const QUrl& url);
    /// `rules` are for moves that come without tags.
    Q_INVOKABLE void paste(const QString& text, const QString& rules);

    /// Adds every game that opens to the library, and goes on if another file is opened meanwhile.
    Q_INVOKABLE void importInto(sowstone::Library* library);

signals:
    void changed();
    void progressed();
    void opened();
    void troubled(const QString& sentence);

private:
    using Reading = tl::expected<GameFile, QString>;

    void read(const QString& name, std::function<Reading(const std::stop_token&)> reader);
    void take(const Reading& file, const QString& name);
    void showImported(const QString& sentences);
    void list();

    std::optional<GameFile> m_file;
    QString m_name;
    GameRowsModel m_rows{this};
    bool m_reading = false;
    bool m_importing = false;
    std::optional<QString> m_imported; // nothing unless the latest import was of `m_file`
    BackgroundTask m_reader;
    BackgroundTask m_importer;
};

} // namespace sowstone
