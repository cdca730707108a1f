#pragma once

#include "app/ui/coach/game_review.h"
#include "app/ui/coach/study.h"

namespace sowstone {

/// The notes of the move that a study shows, and its tags.
class StudyEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Study* study READ study WRITE setStudy NOTIFY changed REQUIRED)
    Q_PROPERTY(QString comment READ comment NOTIFY changed)
    Q_PROPERTY(QString mark READ mark NOTIFY changed)
    /// Whether this position is to have a diagram in print.
    Q_PROPERTY(bool pictured READ isPictured NOTIFY changed)
    Q_PROPERTY(bool inVariation READ isInVariation NOTIFY changed)
    /// Whether a variation that breaks the rules follows this move.
    Q_PROPERTY(bool hasUnread READ hasUnread NOTIFY changed)
    /// Those that can be edited, once `listTags` has been called. Of `TagEntry`.
    Q_PROPERTY(sowstone::TypedList* tags READ tags CONSTANT)

public:
    using QObject::QObject;

    Q_INVOKABLE void setComment(const QString& text);
    /// The mark that the move has already is taken off.
    Q_INVOKABLE void toggleMark(const QString& mark);
    Q_INVOKABLE void togglePictured();
    Q_INVOKABLE void promote();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void removeUnread();
    Q_INVOKABLE void listTags();
    /// An empty value removes a tag. Returns why they cannot be set, or nothing.
    Q_INVOKABLE QString setTags(const QStringList& names, const QStringList& values);
    /// Marks and explains the mistakes of a complete review of the main line, and adds the better moves.
    Q_INVOKABLE void writeReview(sowstone::GameReview* review);

    [[nodiscard]] Study* study() const { return m_study; }
    void setStudy(Study* study);
    [[nodiscard]] QString comment() const;
    [[nodiscard]] QString mark() const;
    [[nodiscard]] bool isPictured() const { return wantsDiagram(notes()); }
    [[nodiscard]] bool isInVariation() const;
    [[nodiscard]] bool hasUnread() const { return !notes().unread.empty(); }
    [[nodiscard]] ListOf<TagEntry>* tags() { return &m_tags; }

signals:
    void changed();

private:
    [[nodiscard]] AnnotatedGame::Notes notes() const
    {
        return m_study ? m_study->notes() : AnnotatedGame::Notes();
    }
    [[nodiscard]] bool isEditable(const QString& tag) const;
    [[nodiscard]] QString faultOf(const QString& name, const QString& value) const;

    QPointer<Study> m_study;
    ListOf<TagEntry> m_tags{this};
};

} // namespace sowstone
