#include "app/ui/library/name_completer.h"

#include "app/library/people.h"

namespace sowstone {

NameCompleter::NameCompleter(QObject* parent) : LibraryReader(parent)
{
    connect(this, &NameCompleter::typedChanged, this, &NameCompleter::refresh);
}

void NameCompleter::read()
{
    const auto query = [typed = m_typed](Sql& sql) {
        const People people(sql);
        return std::pair(people.completions(typed), people.find(typed) != 0);
    };
    ask(query, [this](const std::pair<QStringList, bool>& answer) {
        // A change elsewhere in the library must not move the player's choice among the names.
        if (std::exchange(m_lastAnswer, {m_typed, answer.first}) == std::pair(m_typed, answer.first)) {
            return;
        }
        m_whole = answer.second;
        m_names = m_whole && answer.first.size() == 1 ? QStringList() : answer.first;
        emit found();
    });
}

} // namespace sowstone
