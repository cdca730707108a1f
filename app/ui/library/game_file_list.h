#pragma once

#include "app/records/game_file.h"
#include "app/support/background_task.h"
#include "app/ui/board/game_snapshot.h"
#include "app/ui/common/choice_entry.h"
#include "app/ui/library/file_import.h"
#include "app/ui/library/game_rows_model.h"

#include <QUrl>

namespace sowstone {

/// The games of a file, or of pasted text. Reading
/// runs off the GUI thread, since a large collection takes seconds.
class GameFileList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// The file's name, without its folder.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(sowstone::GameRowsModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool reading READ isReading NOTIFY progressed)
    Q_PROPERTY(sowstone::FileImport* adding READ adding CONSTANT)
    /// Whether `rows` has only the games that the import has left out.
    Q_PROPERTY(bool onlyDoubtful READ isOnlyDoubtful WRITE setOnlyDoubtful NOTIFY changed)
    /// For a file that is not Unicode, the title of the encoding that it is read in; otherwise empty.
    Q_PROPERTY(QString encoding READ encoding NOTIFY changed)
    Q_PROPERTY(QString namesAsRead READ namesAsRead NOTIFY changed)
    /// Each with the names as it would read them. Of `ChoiceEntry`.
    Q_PROPERTY(sowstone::TypedList* encodings READ encodings CONSTANT)

public:
    explicit GameFileList(QObject* parent = nullptr);

    [[nodiscard]] QString name() const;
    [[nodiscard]] int count() const { return m_file ? m_file->size() : 0; }
    [[nodiscard]] GameRowsModel* rows() { return &m_rows; }

    [[nodiscard]] bool isReading() const { return m_reading; }
    [[nodiscard]] FileImport* adding() { return &m_adding; }
    [[nodiscard]] bool isOnlyDoubtful() const { return m_onlyDoubtful; }
    void setOnlyDoubtful(bool only);
    [[nodiscard]] QString encoding() const;
    [[nodiscard]] QString namesAsRead() const { return m_file ? m_file->namesAsRead() : QString(); }
    [[nodiscard]] ListOf<ChoiceEntry>* encodings() { return &m_encodings; }

    /// These end in `opened`, or in `failed` and no change. A later call overtakes an earlier one.
    Q_INVOKABLE void open(const QUrl& url);
    /// `rules` are for moves that come without tags.
    Q_INVOKABLE void paste(const QString& text, const QString& rules);
    /// Ends in `gameChosen` if any of that game can be read, and in `failed` if not all.
    Q_INVOKABLE void choose(int index);
    /// Reads the same file again in one of `encodings`.
    Q_INVOKABLE void readAs(const QString& encoding);

signals:
    void changed();
    void progressed();
    void opened();
    void gameChosen(const sowstone::GameSnapshot& record);
    void failed(const QString& sentence);

private:
    using Reading = tl::expected<GameFile, QString>;

    void read(const QString& name, bool isNew, std::function<Reading(const std::stop_token&)> reader);
    void take(const Reading& file, const QString& name, bool isNew);
    void list();

    std::optional<GameFile> m_file;
    QString m_name;
    GameRowsModel m_rows{this};
    ListOf<ChoiceEntry> m_encodings{this};
    FileImport m_adding{this};
    bool m_reading = false;
    bool m_onlyDoubtful = false;
    BackgroundTask m_reader;
};

} // namespace sowstone
