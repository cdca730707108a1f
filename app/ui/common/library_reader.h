#pragma once

#include "app/library/library.h"
#include "app/ui/common/choice_entry.h"

#include <QPointer>
#include <QQmlParserStatus>

class QQuickItem;

namespace sowstone {

/// Something that shows part of a library, and reads it again when it or the language changes. It goes on
/// showing what it has until the answer comes. In a view that is covered it waits, so that a search beneath the
/// board does not hold up each move.
class LibraryReader : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    Q_PROPERTY(sowstone::Library* library READ library WRITE setLibrary NOTIFY libraryChanged)
    /// Whether the first answer has come. Until then, that nothing is shown does not mean that there is
    /// nothing.
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY answered)

public:
    explicit LibraryReader(QObject* parent);

    [[nodiscard]] Library* library() const { return m_library; }
    void setLibrary(Library* library);
    [[nodiscard]] bool isLoaded() const { return m_loaded; }

    void classBegin() override { m_complete = false; }
    void componentComplete() override;

signals:
    void libraryChanged();
    void answered();

protected:
    /// Something else is to be shown, so an answer that is on its way is dropped.
    void refresh();
    /// Calls `ask`, if there is anything to ask. There is a library by then, and QML has set all properties.
    virtual void read() = 0;

    /// As `Library::read`.
    template<class Query, class Show>
    void ask(Query query, Show show)
    {
        m_asking = true;
        m_library->read(this, std::move(query),
                        [this, show = std::move(show), subject = m_subject](const auto& found) {
                            if (subject == m_subject) {
                                show(found);
                                m_loaded = true;
                                emit answered();
                            }
                            m_asking = false;
                            if (std::exchange(m_outdated, false)) {
                                readAgain();
                            }
                        });
    }

private:
    void followChange();
    void readAgain();

    QPointer<Library> m_library;
    QPointer<QQuickItem> m_view;
    quint64 m_subject = 0;
    bool m_complete = true;
    bool m_loaded = false;
    bool m_asking = false; // one question at a time, so that a burst of changes costs two
    bool m_outdated = false;
    bool m_missedChange = false;
};

/// A reader that shows one rules string at a time.
class RulesReader : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ANONYMOUS
    /// Until it is set, those played last.
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY rulesChanged)
    Q_PROPERTY(QString rulesTitle READ rulesTitle NOTIFY rulesChanged)
    /// The rules that have results. Of `ChoiceEntry`.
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
    /// Empty until `rules` has been set.
    [[nodiscard]] const QString& wantedRules() const { return m_wanted; }
    /// Which to show, of those `played`, the latest first.
    [[nodiscard]] static QString chosenRules(const QString& wanted, const QStringList& played);
    void offerRules(QStringList played);

private:
    QString m_wanted;
    QString m_shown;
    ListOf<ChoiceEntry> m_choices{this};
};

/// A rules string in the player's words.
[[nodiscard]] QString titleOfRules(const QString& rules, const QStringList& among = {});
} // namespace sowstone
