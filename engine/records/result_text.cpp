#include "engine/records/result_text.h"

#include "engine/records/characters.h"
#include "engine/rules/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace sowstone::ogn {
namespace {

constexpr std::string_view drawText = "1/2-1/2";

struct Figure {
    std::optional<int> whole; ///< nothing for a half
    std::size_t end;
};

std::optional<Figure> figureAt(std::string_view text, std::size_t from)
{
    if (const std::size_t half = prefixLength(text.substr(from), {"1/2", "½", "0.5", "0,5"}); half != 0) {
        return Figure{.whole = std::nullopt, .end = from + half};
    }
    constexpr std::size_t mostDigits = 3;
    const std::size_t end = endOfRun(text.substr(0, from + mostDigits + 1), digits, from);
    const auto whole = end - from > mostDigits ? std::nullopt : parseCount(text.substr(from, end - from));
    return whole ? std::optional(Figure{.whole = whole, .end = end}) : std::nullopt;
}

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

/// Takes the side that `phrase` begins with off it.
std::optional<Side> takeSubject(std::string_view& phrase, const Record& record)
{
    const auto take = [&phrase](const std::string& name) {
        const bool begins = !name.empty() && phrase.starts_with(name + ' ');
        phrase.remove_prefix(begins ? name.size() : 0);
        return begins;
    };
    const auto takeSide = [&](std::string_view tag, std::initializer_list<const char*> names) {
        const std::string player = lowered(withPlainSpaces(record.tag(tag).substr(0, phrase.size())));
        return take(lowered(tag)) || std::ranges::any_of(names, take) || take(player) ||
               take(player.substr(0, player.find_first_of(" ,")));
    };
    if (takeSide("South", {"white", "p1", "белые"})) {
        return Side::South;
    }
    return takeSide("North", {"black", "p2", "черные", "чёрные"}) ? std::optional(Side::North) : std::nullopt;
}

} // namespace

std::optional<StatedResult> readResult(std::string_view text)
{
    const auto south = figureAt(text, 0);
    if (!south) {
        return std::nullopt;
    }
    const std::size_t middle = endOfSpaces(text, south->end);
    const bool colon = text.substr(middle).starts_with(':');
    const std::size_t between = colon ? 1 : dashLength(text.substr(middle));
    const std::size_t second = endOfSpaces(text, middle + between);
    const auto north = between == 0 ? std::nullopt : figureAt(text, second);
    if (!north || south->whole.has_value() != north->whole.has_value()) {
        return std::nullopt;
    }
    Outcome outcome{.reason = Outcome::Reason::Recorded};
    if (!south->whole) {
        return StatedResult{.outcome = outcome, .plain = std::string(drawText), .length = north->end};
    }
    if (colon && text[second] == '0' && north->end > second + 1) {
        return std::nullopt; // 4:05 is a time
    }
    const Outcome::Score score{*south->whole, *north->whole};
    if (score.south != score.north) {
        outcome.winner = score.south > score.north ? Side::South : Side::North;
    }
    constexpr int mostPoints = 2; // tournaments score a win 1-0 or 2-0
    if (score.south + score.north > mostPoints) {
        outcome.score = score;
    }
    return StatedResult{
        .outcome = outcome, .plain = fmt::format("{}-{}", score.south, score.north), .length = north->end};
}

std::string resultText(const Outcome& outcome)
{
    // A debt cannot be written, and a lead that only draws would be read as a win.
    const auto& score = outcome.score;
    if (score && std::min(score->south, score->north) >= 0 &&
        (outcome.winner || score->south == score->north)) {
        return fmt::format("{}-{}", outcome.score->south, outcome.score->north);
    }
    if (!outcome.winner) {
        return std::string(drawText);
    }
    return outcome.winner == Side::South ? "1-0" : "0-1";
}

std::optional<ClosingWords> readClosingWords(std::string_view text, const Record& record)
{
    using enum Outcome::Reason;
    constexpr std::size_t longest = 200;
    std::string plain = text.size() > longest ? "" : lowered(withPlainSpaces(text));
    std::erase_if(plain, [](char c) { return std::string_view("(){}.,!").find(c) != std::string_view::npos; });
    std::string_view phrase = trimmed(plain);
    std::optional<Side> subject = takeSubject(phrase, record);

    ClosingWords said;
    int subjectsSign = -1;
    bool drawn = false;
    bool decided = false;
    for (const std::string_view word : splitWords(phrase)) {
        if (isAmong(word, {"resigns", "resigned", "resign", "resignation", "сдались", "сдался", "сдалась"})) {
            said.reason = Resignation;
            // Alone, the verb stands in place of the mover's move.
            subject = subject || word == "resignation" ? subject : record.game.position().toMove();
            decided = true;
        } else if (isAmong(word, {"time", "timeout", "flag", "flagged", "время"})) {
            said.reason = Time;
            decided = true;
        } else if (word == "abandoned") {
            said.reason = Abandoned;
            decided = true;
        } else if (isAmong(word, {"wins", "won", "loses", "lost", "forfeits", "forfeit"})) {
            subjectsSign = word.starts_with('w') ? 1 : -1;
            decided = true;
        } else if (isAmong(word, {"agreed", "agreement", "draw", "drawn", "ничья"})) {
            said.reason = word.starts_with('a') ? Agreement : said.reason;
            drawn = true;
        } else if (!isAmong(word, {"on", "by", "of", "out", "ran", "fell", "the", "game", "mutual", "and"})) {
            return std::nullopt;
        }
    }
    if (drawn == decided) {
        return std::nullopt;
    }
    if (drawn) {
        said.outcome = Outcome{.reason = said.reason};
    } else if (subject) {
        said.outcome =
            Outcome{.winner = subjectsSign > 0 ? *subject : opponent(*subject), .reason = said.reason};
    }
    return said;
}

std::string_view terminationOf(Outcome::Reason reason)
{
    switch (reason) {
    case Outcome::Reason::Resignation:
        return "resignation";
    case Outcome::Reason::Agreement:
        return "agreement";
    case Outcome::Reason::Time:
        return "time forfeit";
    case Outcome::Reason::Abandoned:
        return "abandoned";
    default:
        return {};
    }
}

} // namespace sowstone::ogn
