#pragma once

#include "app/library/game_rows_model.h"
#include "app/storage/game_file.h"

#include <QUrl>

namespace sowstone {

/// The games of the file that was opened, or the text that was pasted, last.
class GameFileList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// The file's name, without its folder.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(sowstone::GameRowsModel* rows READ rows CONSTANT)

public:
    explicit GameFileList(QObject* parent = nullptr);

    [[nodiscard]] QString name() const;
    [[nodiscard]] int count() const { return m_file ? m_file->size() : 0; }
    [[nodiscard]] GameRowsModel* rows() { return &m_rows; }
    /// `index` must be below `count()`.
    [[nodiscard]] RecordedGame at(int index) const { return m_file->at(index); }

    /// These return why there is no game to show, and then change nothing; or else an empty string.
    Q_INVOKABLE QString open(const QUrl& url);
    /// `rules` are for moves that come without tags.
    Q_INVOKABLE QString paste(const QString& text, const QString& rules);

    /// Adds every game that opens to the library, and says how that went.
    Q_INVOKABLE QString importInto(sowstone::Library* library);

signals:
    void changed();

private:
    QString take(tl::expected<GameFile, QString> file, const QString& name);
    void list();

    std::optional<GameFile> m_file;
    QString m_name;
    GameRowsModel m_rows{this};
};

} // namespace sowstone
