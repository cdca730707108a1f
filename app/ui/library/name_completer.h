#pragma once

#include "app/ui/common/library_reader.h"

namespace sowstone {

/// The names of a library's players that some typed text may be the beginning of.
class NameCompleter : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString typed MEMBER m_typed NOTIFY typedChanged)
    Q_PROPERTY(QStringList names READ names NOTIFY found)
    /// Whether `typed` is somebody's whole name. If it is part of no other, there are no `names`.
    Q_PROPERTY(bool whole READ isWhole NOTIFY found)

public:
    explicit NameCompleter(QObject* parent = nullptr);

    [[nodiscard]] QStringList names() const { return m_names; }
    [[nodiscard]] bool isWhole() const { return m_whole; }

signals:
    void typedChanged();
    void found();

private:
    void read() override;

    QString m_typed;
    QStringList m_names;
    std::pair<QString, QStringList> m_lastAnswer; // with what had been typed
    bool m_whole = false;
};

} // namespace sowstone
