#pragma once

#include "app/library/library.h"
#include "app/tournament/trf.h"
#include "app/ui/common/choice_entry.h"

#include <QUrl>

namespace sowstone {

/// A TRF file on its way into the library. It is shown before it is added.
class TournamentImport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// For a file that names none.
    Q_PROPERTY(QString rules MEMBER m_rules NOTIFY changed)
    Q_PROPERTY(bool namesRules READ namesRules NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// What it is, and what could not be taken as it stood.
    Q_PROPERTY(QString account READ account NOTIFY changed)
    /// The title of the file's, if it is not Unicode; otherwise empty.
    Q_PROPERTY(QString encoding READ encoding NOTIFY changed)
    Q_PROPERTY(QString namesAsRead READ namesAsRead NOTIFY changed)
    /// Of `ChoiceEntry`.
    Q_PROPERTY(sowstone::TypedList* encodings READ encodings CONSTANT)

public:
    using QObject::QObject;

    /// These return why not, or nothing.
    Q_INVOKABLE QString open(const QUrl& file);
    Q_INVOKABLE QString readAs(const QString& encoding);
    Q_INVOKABLE void chooseRules(const QString& rules);
    /// Ends in `added` or `failed`.
    Q_INVOKABLE void add(sowstone::Library* library);

    [[nodiscard]] QString name() const { return m_reading.tournament.name; }
    [[nodiscard]] bool namesRules() const { return m_reading.namesRules; }
    [[nodiscard]] QString account() const;
    [[nodiscard]] QString encoding() const;
    [[nodiscard]] QString namesAsRead() const { return namesBeyondAscii(m_reading.tournament.entrants); }
    [[nodiscard]] ListOf<ChoiceEntry>* encodings() { return &m_encodings; }

signals:
    void changed();
    void added(const QString& uid, bool isNew);
    void failed(const QString& sentence);

private:
    QString m_rules;
    QString m_path;
    QByteArray m_encoding;
    TrfReading m_reading;
    ListOf<ChoiceEntry> m_encodings{this};
};

} // namespace sowstone
