#include "engine/language/definition.h"
#include "engine/rules/notation.h"
#include "engine/rules/rounds.h"
#include "engine/rules/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <limits>

namespace sowstone {
namespace {

using enum PositionError::Kind;
using Fields = std::span<const std::string_view>;
using Reading = tl::expected<void, PositionError>;

/// In the order in which they follow a count. A tuzdyk or a closed pit has no count.
constexpr auto markLetters = std::to_array<std::pair<Mark, char>>({
    {Mark::Tuzdyk, 'X'},
    {Mark::Closed, 'C'},
    {Mark::Mandarin, 'Q'},
    {Mark::House, 'H'},
    {Mark::ClaimedBySouth, 'S'},
    {Mark::ClaimedByNorth, 'N'},
    {Mark::Untouched, 'U'},
    {Mark::Takasia, 'T'},
    {Mark::Taboo, 'T'},
});

constexpr auto resultFields = std::to_array<std::pair<GameResult, std::string_view>>({
    {GameResult::SouthWon, "wS"},
    {GameResult::NorthWon, "wN"},
    {GameResult::Draw, "wD"},
});

char letterOf(Side side)
{
    return side == Side::South ? 'S' : 'N';
}

std::optional<Side> sideOf(std::string_view field)
{
    if (field != "S" && field != "N") {
        return std::nullopt;
    }
    return field == "S" ? Side::South : Side::North;
}

tl::unexpected<PositionError> fault(PositionError::Kind kind, std::string_view text = {})
{
    return tl::unexpected(PositionError{kind, std::string(text)});
}

std::vector<Cell> cellsAsWritten(const Shape& shape)
{
    std::vector<Cell> cells = shape.cells();
    std::erase_if(cells, [](Cell cell) { return cell.isStore(); });
    cells.push_back(Cell::store(Side::South));
    cells.push_back(Cell::store(Side::North));
    return cells;
}

/// The fields after the side to move that every position of an unfinished game has.
std::vector<std::string> fieldsOfRounds(const Position& position)
{
    std::vector<std::string> fields;
    if (position.carry != Carry::Nothing) {
        fields.push_back(fmt::format("r{}{}", position.round, letterOf(position.opener)));
    }
    if (position.carry == Carry::Sets) {
        fields.push_back(fmt::format("m{}:{}", position.sets[0], position.sets[1]));
    } else if (position.carry == Carry::Pits) {
        const auto isSouths = [&position](Cell cell) {
            return !cell.isStore() && position.owner(cell) == Side::South;
        };
        fields.push_back(fmt::format("o{}", std::ranges::count_if(position.shape.cells(), isSouths)));
    }
    return fields;
}

class PositionReader {
public:
    explicit PositionReader(const Rules& rules) : m_rules(rules), m_position(rules.start())
    {
        m_position.cells = {};
        m_position.marks = {};
        m_position.swapOpen = false;
        m_position.together = false;
        m_position.openingMove = 0;
    }

    tl::expected<Position, PositionError> read(std::string_view text)
    {
        const std::vector<std::string_view> all = split(trimmed(text), '-');
        const auto isTag = [](std::string_view field) { return field.find_first_of("rmotapbw") == 0; };
        const auto side = std::ranges::find_if(all, [](auto field) { return sideOf(field).has_value(); });
        const auto tags = side == all.end() ? side : std::find_if(side, all.end(), isTag);
        return readBoard({all.begin(), tags})
            .and_then([&] { return readTags({tags, all.end()}); })
            .and_then([this] { return checkMarks(); })
            .map([this] { return m_position; });
    }

private:
    [[nodiscard]] bool hasShortNotation() const { return m_rules.definition().hasShortNotation(); }
    [[nodiscard]] bool lends() const { return m_rules.mechanisms().mandarins.reseed; }

    Reading readBoard(Fields fields)
    {
        const std::vector<Cell> cells = cellsAsWritten(m_position.shape);
        if (fields.size() != cells.size() + 1) {
            return tl::unexpected(PositionError{.kind = WrongLength,
                                                .found = static_cast<int>(fields.size()),
                                                .expected = static_cast<int>(cells.size()) + 1});
        }
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (Reading done = readCell(fields[index], cells[index]); !done) {
                return done;
            }
        }
        if (!sideOf(fields.back())) {
            return fault(BadSide, fields.back());
        }
        m_position.mover = *sideOf(fields.back());
        return {};
    }

    Reading readCell(std::string_view field, Cell cell)
    {
        if (cell.isStore()) {
            const bool owes = field.starts_with('d') && field.size() > 1;
            return owes && !lends() ? fault(NotInGame, field)
                                    : readCount(field, field.substr(owes ? 1 : 0), cell, owes);
        }
        if (field == "X" || field == "C") {
            return readMark(field, field.front(), cell);
        }
        const std::size_t end = field.find_last_not_of("QHSNUT") + 1;
        Reading done = readCount(field, field.substr(0, end), cell, false);
        for (std::size_t index = end; done && index < field.size(); ++index) {
            done = readMark(field, field[index], cell);
        }
        return done;
    }

    Reading readMark(std::string_view field, char letter, Cell pit)
    {
        const auto* found = std::ranges::find_if(markLetters, [&](const auto& entry) {
            return entry.second == letter && std::ranges::count(m_rules.traits().marks, entry.first) > 0;
        });
        if (found == markLetters.end()) {
            return letter == 'X' ? fault(NoTuzdyksInGame) : fault(NotInGame, field);
        }
        const Mark mark = found->first;
        if (pit.isBack() && mark != Mark::Untouched) {
            return fault(mark == Mark::House ? MisplacedHouse : MisplacedTakasia);
        }
        if (mark == Mark::Mandarin && m_position.shape.hasPit(pit)) {
            return fault(MisplacedMandarin);
        }
        m_position.setMark(pit, mark);
        const Position::Marks& marks = m_position.marks;
        if ((marks.claimed[0] & marks.claimed[1]) != 0) {
            return fault(NotInGame, field);
        }
        return mark == Mark::Tuzdyk ? checkTuzdyk(pit) : Reading();
    }

    [[nodiscard]] Reading checkTuzdyk(Cell pit) const
    {
        const ClaimRules& claim = m_rules.mechanisms().claim;
        if (claim.most == 1 && !std::has_single_bit(m_position.marks.claimed[indexOf(opponent(pit.side()))])) {
            return fault(SecondTuzdyk);
        }
        if (pit.index() == m_position.shape.pits - 1) {
            return fault(TuzdykInLastPit);
        }
        const bool mirrors = m_position.has(Cell::pit(opponent(pit.side()), pit.index()), Mark::Tuzdyk);
        return mirrors && claim.apart == ClaimRules::Apart::SameNumber ? fault(TuzdyksOfSameNumber) : Reading();
    }

    Reading readCount(std::string_view field, std::string_view digits, Cell cell, bool owes)
    {
        if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
            return fault(BadCount, field);
        }
        const int stones = parseCount(digits).value_or(std::numeric_limits<int>::max());
        const int most = m_position.shape.hasSquares ? maxPointsWithDebts : maxStones;
        // A debt, which may be still to come, makes room for as much in the other store.
        const int room =
            most - m_position.totalStones() + (cell == Cell::store(Side::South) && lends() ? maxDebt : 0);
        if (stones > (owes ? maxDebt : room)) {
            return tl::unexpected(PositionError{.kind = owes ? DebtTooLarge : TooManyStones, .expected = most});
        }
        if (cell.isStore() && stones > 0 && !m_position.shape.contains(cell)) {
            return fault(NoHands);
        }
        if (cell.isStore()) {
            m_position.setStore(cell.side(), owes ? -stones : stones);
        } else {
            m_position.set(cell, stones);
        }
        return {};
    }

    Reading readTags(Fields fields)
    {
        const auto has = [fields](char letter) {
            return std::ranges::any_of(fields,
                                       [letter](std::string_view field) { return field.starts_with(letter); });
        };
        if (has('w') && !hasShortNotation() && m_position.carry != Carry::Sets) {
            m_position.carry = Carry::Nothing;
        }
        for (const std::string& needed : fieldsOfRounds(m_position)) {
            if (!has(needed.front())) {
                return fault(MissingField, needed);
            }
        }
        for (const std::string_view field : fields) {
            if (Reading done = readTag(field); !done) {
                return done;
            }
        }
        const bool isCounted = m_position.stonesInPlay() == 0;
        if (m_position.sets[0] + m_position.sets[1] > m_position.round - (isCounted ? 0 : 1)) {
            return fault(BadSets);
        }
        if (isCounted && hasShortNotation() && m_rules.countsStones()) {
            m_position.result = detail::resultOfRounds(m_rules, m_position);
        }
        return {};
    }

    Reading readTag(std::string_view field)
    {
        const std::string_view value = field.substr(std::min<std::size_t>(field.size(), 1));
        if (field.starts_with('r') && m_position.carry != Carry::Nothing) {
            return readRound(value) ? Reading() : fault(BadRound, field);
        }
        if (field.starts_with('m') && m_position.carry == Carry::Sets) {
            return readSets(value) ? Reading() : fault(BadSets, field);
        }
        if (field.starts_with('o') && m_position.carry == Carry::Pits) {
            const int pits = parseCount(value).value_or(0);
            m_position.sharePits(pits);
            return pits >= 1 && pits < 2 * m_position.shape.pits ? Reading() : fault(BadOwnership, field);
        }
        return readOpening(field, value) || readResult(field) ? Reading() : fault(NotInGame, field);
    }

    bool readOpening(std::string_view field, std::string_view value)
    {
        const int played = parseCount(value).value_or(maxStones);
        if (field.starts_with('t') && played < m_rules.traits().openingMoves) {
            m_position.openingMove = static_cast<std::uint8_t>(played + 1);
        } else if (field == "a" && m_rules.turn().afterCapture == AfterCapture::AgainOnce) {
            m_position.earned = true;
        } else if (field == "p" && m_rules.opening().pie) {
            m_position.swapOpen = true;
        } else {
            return field.starts_with('b') && m_rules.traits().opensTogether && readSecret(value);
        }
        return true;
    }

    bool readSecret(std::string_view letter)
    {
        m_position.together = true;
        const auto pit = letter.size() == 1 ? pitFromLetter(letter.front()) : std::nullopt;
        const bool fits =
            pit && m_position.shape.hasPit(*pit) && pit->side() != m_position.mover && m_position[*pit] > 0;
        m_position.secret = static_cast<std::uint8_t>(fits ? pit->index() + 1 : 0);
        return fits || letter.empty();
    }

    bool readResult(std::string_view field)
    {
        const auto* found =
            std::ranges::find(resultFields, field, [](const auto& entry) { return entry.second; });
        if (found == resultFields.end() || (hasShortNotation() && m_rules.countsStones())) {
            return false;
        }
        m_position.result = found->first;
        m_position.resultIsWritten = true;
        return true;
    }

    bool readRound(std::string_view value)
    {
        const std::size_t digits = std::max<std::size_t>(value.size(), 1) - 1;
        const int round = parseCount(value.substr(0, digits)).value_or(0);
        const auto opener = sideOf(value.substr(digits));
        m_position.round = static_cast<std::uint8_t>(round);
        m_position.opener = opener.value_or(Side::South);
        return opener && round >= 1 && round <= m_rules.rounds().count;
    }

    bool readSets(std::string_view value)
    {
        const std::vector<std::string_view> parts = split(value, ':');
        const auto south = parseCount(parts.front());
        const auto north = parseCount(parts.back());
        m_position.sets = {static_cast<std::uint8_t>(south.value_or(0)),
                           static_cast<std::uint8_t>(north.value_or(0))};
        return parts.size() == 2 && south && north && std::max(*south, *north) <= m_rules.rounds().count;
    }

    [[nodiscard]] Reading checkMarks() const
    {
        for (const Side side : {Side::South, Side::North}) {
            const std::vector<Cell> pits =
                m_position.marks.any() ? m_position.shape.pitsOf(side) : std::vector<Cell>();
            if (!pits.empty() &&
                std::ranges::all_of(pits, [this](Cell pit) { return m_position.has(pit, Mark::Closed); })) {
                return fault(NoOpenPit);
            }
            for (const Cell pit : pits) {
                if (const auto misplaced = misplacement(pit)) {
                    return fault(*misplaced);
                }
            }
        }
        return {};
    }

    [[nodiscard]] std::optional<PositionError::Kind> misplacement(Cell pit) const
    {
        const bool occupied = m_position[pit] > 0;
        const bool isHouse = m_position.has(pit, Mark::House);
        if (isHouse && (pit.index() != Shape::houseIndex || !occupied)) {
            return MisplacedHouse;
        }
        const bool isMtaji = m_position.store(Side::South) == 0 && m_position.store(Side::North) == 0;
        const bool fits = pit.side() == m_position.mover && occupied && isMtaji && !isHouse &&
                          std::has_single_bit(m_position.marks.barred);
        return m_position.has(pit, Mark::Takasia) && !fits ? std::optional(MisplacedTakasia) : std::nullopt;
    }

    const Rules& m_rules;
    Position m_position;
};

} // namespace

std::string fieldOf(const Position& position, Cell cell)
{
    if (cell.isStore() && position.store(cell.side()) < 0) {
        return fmt::format("d{}", -position.store(cell.side()));
    }
    std::string field = std::to_string(position[cell]);
    if (!position.marks.any()) {
        return field;
    }
    for (const auto& [mark, letter] : markLetters) {
        if (position.has(cell, mark) && (mark == Mark::Tuzdyk || mark == Mark::Closed)) {
            return {letter};
        }
        field.append(position.has(cell, mark) ? 1 : 0, letter);
    }
    return field;
}

std::string toString(const Position& position)
{
    std::string text;
    for (const Cell cell : cellsAsWritten(position.shape)) {
        text += fieldOf(position, cell) + '-';
    }
    text += letterOf(position.mover);
    for (const std::string& field : fieldsOfRounds(position)) {
        text += '-' + field;
    }
    text += position.openingMove > 0 ? fmt::format("-t{}", position.openingMove - 1) : "";
    text += position.earned ? "-a" : "";
    text += position.swapOpen ? "-p" : "";
    text += position.together ? "-b" : "";
    if (const auto secret = position.secretPit()) {
        text += toString(Move(*secret));
    }
    for (const auto& [result, field] : resultFields) {
        text += position.resultIsWritten && position.result == result ? fmt::format("-{}", field) : "";
    }
    return text;
}

tl::expected<Position, PositionError> parsePosition(std::string_view text, const Rules& rules)
{
    return PositionReader(rules).read(text);
}

} // namespace sowstone
