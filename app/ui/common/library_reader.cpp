#include "app/ui/common/library_reader.h"

#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/game_words.h"
#include "app/text/strings.h"

#include <QQuickItem>
#include <algorithm>

namespace sowstone {

LibraryReader::LibraryReader(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &LibraryReader::readAgain);
}

void LibraryReader::setLibrary(Library* library)
{
    follow(m_library, library, this);
    if (library != nullptr) {
        connect(library, &Library::changed, this, &LibraryReader::followChange);
    }
    emit libraryChanged();
    refresh();
}

void LibraryReader::componentComplete()
{
    m_complete = true;
    m_view = qobject_cast<QQuickItem*>(parent());
    if (m_view) {
        connect(m_view, &QQuickItem::visibleChanged, this, [this] {
            if (std::exchange(m_missedChange, false)) {
                followChange();
            }
        });
    }
    refresh();
}

void LibraryReader::refresh()
{
    ++m_subject;
    readAgain();
}

void LibraryReader::followChange()
{
    m_missedChange = m_view && !m_view->isVisible();
    if (!m_missedChange) {
        readAgain();
    }
}

void LibraryReader::readAgain()
{
    m_outdated = m_asking;
    if (m_complete && m_library && !m_asking) {
        read();
    }
}

void RulesReader::setRules(const QString& rules)
{
    m_wanted = rules;
    refresh();
}

QString RulesReader::rulesTitle() const
{
    return titleOfRules(m_shown);
}

QString RulesReader::chosenRules(const QString& wanted, const QStringList& played)
{
    return wanted.isEmpty() ? played.value(0, toQString(Rules())) : wanted;
}

void RulesReader::offerRules(QStringList played)
{
    m_shown = chosenRules(m_wanted, played);
    if (!played.contains(m_shown)) {
        played << m_shown;
    }
    QList<ChoiceEntry> rows;
    for (const QString& rules : played) {
        rows.append({rules, titleOfRules(rules, played)});
    }
    m_choices.set(rows);
    emit rulesChanged();
}

QString titleOfRules(const QString& rules, const QStringList& among)
{
    const auto parsed = parseRules(rules.toStdString());
    if (!parsed) {
        return rules;
    }
    const QString distinction = GameWords::distinction(*parsed, among);
    return distinction.isEmpty() ? GameWords::title(*parsed)
                                 : GameWords::tr("%1 (%2)").arg(GameWords::title(*parsed), distinction);
}

} // namespace sowstone
