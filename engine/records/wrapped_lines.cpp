#include "engine/records/wrapped_lines.h"

#include "engine/rules/text.h"

#include <utility>

namespace sowstone::ogn {

void WrappedLines::addWord(std::string_view word)
{
    constexpr std::size_t widest = 79;
    // At the start of a line, these would begin a tag, a comment or a quotation.
    const bool mayStartLine = word.find_first_of("[%#>") != 0;
    const std::size_t width = m_text.size() - m_lineStart;
    if (m_lineIsTaken || (mayStartLine && width > m_margin.size() && width + 1 + word.size() > widest)) {
        beginLine();
    }
    if (m_text.size() > m_lineStart || word.starts_with('%')) {
        m_text += ' ';
    }
    m_text += word;
}

void WrappedLines::addInBraces(std::string_view comment)
{
    addWord("{");
    addLines(comment);
    addWord("}");
}

void WrappedLines::addAfterSemicolons(std::string_view comment)
{
    m_margin = ";";
    if (m_text.empty()) {
        m_text = m_margin;
    } else {
        beginLine();
    }
    addLines(comment);
    m_margin = {};
    m_lineIsTaken = true;
}

void WrappedLines::addLines(std::string_view lines)
{
    bool first = true;
    for (const std::string_view line : split(lines, '\n')) {
        if (!std::exchange(first, false)) {
            beginLine();
        }
        // A line is wrapped only at a single space, which is what the reader makes of the break.
        const auto isBlank = [line](std::size_t at) { return trimmed(line.substr(at, 1)).empty(); };
        std::size_t start = 0;
        for (std::size_t at = 1; at <= line.size(); ++at) {
            if (at == line.size() || (line[at] == ' ' && !isBlank(at - 1) && !isBlank(at + 1))) {
                addWord(line.substr(start, at - start));
                start = at + 1;
            }
        }
    }
}

void WrappedLines::beginLine()
{
    m_text += '\n';
    m_lineStart = m_text.size();
    m_text += m_margin;
    m_lineIsTaken = false;
}

} // namespace sowstone::ogn
