#pragma once

#include <string>
#include <string_view>

namespace sowstone::ogn {

/// The moves and notes of a record, in lines of under 80 bytes where the words allow it.
class WrappedLines {
public:
    void addWord(std::string_view word);
    /// These take what `spelledComment` gives.
    void addInBraces(std::string_view comment);
    void addAfterSemicolons(std::string_view comment);

    /// Without a last line feed.
    [[nodiscard]] const std::string& text() const { return m_text; }

private:
    void addLines(std::string_view lines);
    void beginLine();

    std::string m_text;
    std::size_t m_lineStart = 0;
    std::string_view m_margin;  ///< what each line begins with
    bool m_lineIsTaken = false; ///< by a comment that runs to its end
};

} // namespace sowstone::ogn
