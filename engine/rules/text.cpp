#include "engine/rules/text.h"

#include <charconv>
#include <memory>

namespace sowstone {

std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(whitespace);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(whitespace) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> splitWords(std::string_view text)
{
    std::vector<std::string_view> words;
    for (std::size_t first = text.find_first_not_of(whitespace); first != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(whitespace, first);
        words.push_back(text.substr(first, end - first));
        first = text.find_first_not_of(whitespace, end);
    }
    return words;
}

std::optional<int> parseCount(std::string_view text)
{
    int value = 0;
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    if (error != std::errc() || end != last || text.front() == '-') {
        return std::nullopt;
    }
    return value;
}

} // namespace sowstone
