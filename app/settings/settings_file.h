#pragma once

#include <QCoreApplication>
#include <QVariantMap>

#include <functional>
#include <optional>
#include <vector>

namespace sowstone {

/// Reads and writes `settings.ini`, which people edit and several running copies share.
///
/// A file with anything that writing it again would lose is first copied to `NAME.damaged`, and if that fails
/// it is not written. Changes that cannot be written are kept and tried again.
class SettingsFile {
    Q_DECLARE_TR_FUNCTIONS(SettingsFile)

public:
    using Change = std::function<void(QVariantMap&)>;

    explicit SettingsFile(QString path);

    /// Forgets the changes that could not be written.
    void reload();
    /// Applies `change` to what the file holds now. It may be run again later, so it must own what it uses.
    /// Returns a sentence for the user, or nothing. A failure is said only the first time.
    [[nodiscard]] QString update(Change change);

    [[nodiscard]] const QVariantMap& values() const { return m_values; }
    /// Keys, and the words of `flag` and `choice`, are read in any letter case.
    [[nodiscard]] std::optional<QString> text(const QString& key) const;
    /// A value that is no free text, and so ends where a `#` begins a remark. Empty if there is none.
    [[nodiscard]] QString word(const QString& key) const;
    [[nodiscard]] bool flag(const QString& key, bool fallback) const;
    [[nodiscard]] int number(const QString& key, int least, int most, int fallback) const;
    [[nodiscard]] int choice(const QString& key, const QStringList& names, int fallback) const;

private:
    /// Sets `copy` to the name of the one that it has made.
    [[nodiscard]] bool write(QString& copy);

    QString m_path;
    QVariantMap m_values;
    std::vector<Change> m_unwritten;
    QByteArray m_written; // needs no check when it is found again
    bool m_failureSaid = false;
};

} // namespace sowstone
