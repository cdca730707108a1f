#include "tests/support/random_rules.h"

#include "engine/language/keys.h"
#include "engine/rules/house_rules.h"

namespace sowstone::test {
namespace {

detail::KeyValue randomValue(const detail::Key& key, detail::Random& random)
{
    // The values that an error lists are the only account of a key's own.
    const std::string shown = random.oneOf(key.allowed);
    if (shown.starts_with('"')) {
        return shown.substr(1, shown.size() - 2);
    }
    if (shown.starts_with("[\"")) {
        return std::vector{shown.substr(2, shown.size() - 4)};
    }
    if (shown.starts_with('[')) {
        return std::vector{1 + random.below(4), 1 + random.below(8), 1 + random.below(6)};
    }
    if (shown == "true" || shown == "false") {
        return shown == "true";
    }
    return 1 + random.below(random.below(6) == 0 ? maxPits : 4);
}

} // namespace

Rules randomRules(detail::Random& random)
{
    Mechanisms drawn = random.below(3) == 0
                           ? games()[random.below(static_cast<int>(games().size()))].mechanisms()
                           : Mechanisms();
    drawn.board.pits = drawn.board.layout.empty() ? 2 + random.below(4) : drawn.board.pits;
    Rules rules;
    for (int left = 4 + random.below(50); left > 0; --left) {
        Mechanisms changed = drawn;
        const detail::Key& key = detail::keys()[random.below(static_cast<int>(detail::keys().size()))];
        if (key.group == detail::captureGroup && (changed.captures.empty() || random.below(5) == 0)) {
            changed.captures.emplace_back();
        }
        if (key.set(changed, randomValue(key, random))) {
            if (const auto read = parseRules(detail::canonicalText("drawn", "Drawn", changed))) {
                rules = *read;
                drawn = changed;
            }
        }
    }
    return rules;
}

} // namespace sowstone::test
