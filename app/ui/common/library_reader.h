#pragma once

#include "app/library/library.h"
#include "app/ui/common/choice_entry.h"

#include <QPointer>
#include <QQmlParserStatus>

namespace sowstone {

/// Something that shows part of a library, and reads it again when it or the language changes.
class LibraryReader : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    Q_PROPERTY(sowstone::Library* library READ library WRITE setLibrary NOTIFY libraryChanged)

public:
    explicit LibraryReader(QObject* parent);

    [[nodiscard]] Library* library() const { return m_library; }
    void setLibrary(Library* library);

    void classBegin() override { m_complete = false; }
    void componentComplete() override;

signals:
    void libraryChanged();

protected:
    /// Calls `read`, unless QML is still setting properties or there is no library.
    void refresh();
    virtual void read(Library& library) = 0;

private:
    QPointer<Library> m_library;
    bool m_complete = true;
};

/// A reader that shows one rules string at a time.
class RulesReader : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ANONYMOUS
    /// Until it is set, the most played.
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY rulesChanged)
    Q_PROPERTY(QString rulesTitle READ rulesTitle NOTIFY rulesChanged)
    /// The rules that have standings. Of `ChoiceEntry`.
    Q_PROPERTY(sowstone::TypedList* rulesChoices READ rulesChoices CONSTANT)

public:
    using LibraryReader::LibraryReader;

    [[nodiscard]] QString rules() const { return m_shown; }
    void setRules(const QString& rules);
    [[nodiscard]] QString rulesTitle() const;
    [[nodiscard]] ListOf<ChoiceEntry>* rulesChoices() { return &m_choices; }

signals:
    void rulesChanged();

protected:
    /// `read` calls this first, with the most played first.
    void offerRules(QStringList played);

private:
    QString m_wanted;
    QString m_shown;
    ListOf<ChoiceEntry> m_choices{this};
};

/// A rules string in the player's words.
[[nodiscard]] QString titleOfRules(const QString& rules);
/// The known names, but for one.
[[nodiscard]] QList<ChoiceEntry> nameChoices(const Library& library, const QString& except = {});

} // namespace sowstone
