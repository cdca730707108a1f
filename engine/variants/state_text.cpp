#include "engine/variants/state_text.h"

#include "engine/rules/text.h"
#include "engine/variants/rounds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sowstone {
namespace {

using enum StateFault::Kind;
using Fields = std::span<const std::string_view>;
using Reading = tl::expected<void, StateError>;

/// By `Mark`. A won pit has none.
constexpr std::string_view markLetters = " XCQHT ";
/// By `GameResult`.
constexpr std::string_view resultLetters = " SND";
constexpr int largestDebt = 25;
/// With that debt, the largest margin of Ô ăn quan is still one that a search can hold.
constexpr int mostPoints = 200;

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

tl::unexpected<StateError> fault(StateFault::Kind kind, std::string_view text = {})
{
    return tl::unexpected<StateError>(StateFault{kind, std::string(text)});
}

std::vector<Place> placesAsWritten(const Shape& shape)
{
    std::vector<Place> places = shape.places();
    std::erase_if(places, [](Place place) { return place.isStore(); });
    places.push_back(Place::store(Side::South));
    places.push_back(Place::store(Side::North));
    return places;
}

int southsPitsOf(const State& state)
{
    int pits = 0;
    for (const Place place : state.shape.places()) {
        pits += state.shape.hasPit(place) && state.owner(place) == Side::South ? 1 : 0;
    }
    return pits;
}

/// The fields after the side to move.
std::vector<std::string> lastFieldsOf(const State& state)
{
    std::vector<std::string> fields;
    if (state.carry != Carry::Nothing) {
        fields.push_back(fmt::format("r{}{}", state.round, letterOf(state.opener)));
    }
    if (state.carry == Carry::Sets) {
        fields.push_back(fmt::format("m{}:{}", state.sets[0], state.sets[1]));
    } else if (state.carry == Carry::Pits) {
        fields.push_back(fmt::format("o{}", southsPitsOf(state)));
    }
    if (state.swapOpen) {
        fields.emplace_back("p");
    }
    if (state.resultIsWritten) {
        fields.push_back(fmt::format("w{}", resultLetters[static_cast<std::size_t>(state.result)]));
    }
    return fields;
}

/// Reads the text of a variant's position into a state that has all but its stones.
class StateReader {
public:
    explicit StateReader(const Variant& variant) : m_variant(variant), m_state(variant.start())
    {
        m_state.cells = {};
        m_state.marks = {};
        m_state.swapOpen = false;
    }

    tl::expected<State, StateError> read(std::string_view text)
    {
        const std::vector<std::string_view> all = split(trimmed(text), '-');
        const auto isLastField = [](std::string_view field) {
            return !field.empty() && std::string_view("rmopw").find(field.front()) != std::string_view::npos;
        };
        const auto side = std::ranges::find_if(all, [](auto field) { return sideOf(field).has_value(); });
        const auto last = side == all.end() ? side : std::find_if(side, all.end(), isLastField);
        const Fields board(all.begin(), last);
        return (m_variant.isOfFirstFamily() ? readPlainBoard(board) : readBoard(board))
            .and_then([&] { return readLastFields({last, all.end()}); })
            .and_then([this] { return checkMarks(); })
            .map([this] { return m_state; });
    }

private:
    Reading readPlainBoard(Fields fields)
    {
        const auto position = parsePosition(fmt::format("{}", fmt::join(fields, "-")), m_variant.base);
        if (!position) {
            return tl::unexpected<StateError>(position.error());
        }
        m_state.setPosition(*position);
        m_state.result = resultOf(*position);
        return {};
    }

    Reading readBoard(Fields fields)
    {
        const std::vector<Place> places = placesAsWritten(m_state.shape);
        if (fields.size() != places.size() + 1) {
            return tl::unexpected<StateError>(PositionError{.kind = PositionError::Kind::WrongLength,
                                                            .found = static_cast<int>(fields.size()),
                                                            .expected = static_cast<int>(places.size()) + 1});
        }
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (Reading done = readPlace(fields[index], places[index]); !done) {
                return done;
            }
        }
        if (!sideOf(fields.back())) {
            return tl::unexpected<StateError>(
                PositionError{.kind = PositionError::Kind::BadSide, .text = std::string(fields.back())});
        }
        m_state.mover = *sideOf(fields.back());
        return {};
    }

    Reading readPlace(std::string_view field, Place place)
    {
        const bool owes = place.isStore() && field.starts_with('d');
        const std::size_t letter = place.isStore() || field.empty() ? 0 : markLetters.find(field.back(), 1);
        const auto mark = letter < markLetters.size() - 1 ? static_cast<Mark>(letter) : Mark::None;
        if ((owes && m_variant.plan != Shape::Plan::Mandarins) ||
            (mark != Mark::None && std::ranges::count(m_variant.marks(), mark) == 0)) {
            return fault(NotInGame, field);
        }
        if (mark != Mark::None && place.isBack()) {
            return fault(mark == Mark::House ? MisplacedHouse : MisplacedTakasia);
        }
        if (mark != Mark::None) {
            m_state.setMark(place, mark);
        }
        if (field == "C") {
            return {};
        }
        const bool lettered = mark != Mark::None && mark != Mark::Closed;
        return readCount(field, field.substr(owes ? 1 : 0, field.size() - (lettered ? 1 : 0)), place, owes);
    }

    Reading readCount(std::string_view field, std::string_view digits, Place place, bool owes)
    {
        if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
            return tl::unexpected<StateError>(
                PositionError{.kind = PositionError::Kind::BadCount, .text = std::string(field)});
        }
        const int stones = parseCount(digits).value_or(std::numeric_limits<int>::max());
        const int most = m_variant.plan == Shape::Plan::Mandarins ? mostPoints : maxStones;
        // A debt, which may be still to come, makes room for as much in the other store.
        const int room = most - m_state.totalStones() + (place == Place::store(Side::South) ? debtRoom() : 0);
        if (owes ? stones > largestDebt : stones > room) {
            return owes ? fault(DebtTooLarge)
                        : tl::unexpected<StateError>(
                              PositionError{.kind = PositionError::Kind::TooManyStones, .expected = most});
        }
        if (place.isStore() && stones > 0 && !m_state.shape.contains(place)) {
            return fault(NoHands);
        }
        if (place.isStore()) {
            m_state.setStore(place.side(), owes ? -stones : stones);
        } else {
            m_state.set(place, stones);
        }
        return {};
    }

    [[nodiscard]] int debtRoom() const { return m_variant.plan == Shape::Plan::Mandarins ? largestDebt : 0; }

    Reading readLastFields(Fields fields)
    {
        for (const std::string& needed : lastFieldsOf(m_state)) {
            const auto isIt = [&needed](std::string_view field) { return field.starts_with(needed.front()); };
            if (std::ranges::none_of(fields, isIt)) {
                return fault(MissingField, needed);
            }
        }
        Reading done;
        for (auto field = fields.begin(); done && field != fields.end(); ++field) {
            done = readLastField(*field);
        }
        const int finishedSets = m_state.round - (m_state.stonesInPlay() == 0 ? 0 : 1);
        return done && m_state.sets[0] + m_state.sets[1] > finishedSets ? fault(BadSets) : done;
    }

    Reading readLastField(std::string_view field)
    {
        const std::string_view value = field.substr(std::min<std::size_t>(field.size(), 1));
        if (field.starts_with('r') && m_state.carry != Carry::Nothing) {
            return readRound(value) ? Reading() : fault(BadRound, field);
        }
        if (field.starts_with('m') && m_state.carry == Carry::Sets) {
            return readSets(value) ? Reading() : fault(BadSets, field);
        }
        if (field.starts_with('o') && m_state.carry == Carry::Pits) {
            return readOwnership(value) ? Reading() : fault(BadOwnership, field);
        }
        if (field == "p" && m_variant.pie) {
            m_state.swapOpen = true;
        } else if (m_state.shape.hasFourRows() && (field == "wS" || field == "wN" || field == "wD")) {
            m_state.result = static_cast<GameResult>(resultLetters.find(value));
            m_state.resultIsWritten = true;
        } else {
            return fault(NotInGame, field);
        }
        return {};
    }

    bool readRound(std::string_view value)
    {
        const std::size_t digits = std::max<std::size_t>(value.size(), 1) - 1;
        const int round = parseCount(value.substr(0, digits)).value_or(0);
        const auto opener = sideOf(value.substr(digits));
        m_state.round = static_cast<std::uint8_t>(round);
        m_state.opener = opener.value_or(Side::South);
        return opener && round >= 1 && round <= m_variant.rounds;
    }

    bool readSets(std::string_view value)
    {
        const std::vector<std::string_view> parts = split(value, ':');
        const auto south = parseCount(parts.front());
        const auto north = parseCount(parts.back());
        m_state.sets = {static_cast<std::uint8_t>(south.value_or(0)),
                        static_cast<std::uint8_t>(north.value_or(0))};
        return parts.size() == 2 && south && north && std::max(*south, *north) <= m_variant.rounds;
    }

    bool readOwnership(std::string_view value)
    {
        const int pits = parseCount(value).value_or(0);
        detail::sharePits(m_state, pits);
        return pits >= 1 && pits < 2 * m_state.shape.pits;
    }

    [[nodiscard]] Reading checkMarks() const
    {
        for (const Side side : {Side::South, Side::North}) {
            const std::vector<Place> pits = m_state.shape.pitsOf(side);
            if (std::ranges::all_of(pits, [this](Place pit) { return m_state.mark(pit) == Mark::Closed; })) {
                return fault(NoOpenPit);
            }
            for (const Place pit : pits) {
                if (const auto misplaced = misplacement(pit)) {
                    return fault(*misplaced);
                }
            }
        }
        return {};
    }

    [[nodiscard]] std::optional<StateFault::Kind> misplacement(Place pit) const
    {
        const Mark mark = m_state.mark(pit);
        const bool occupied = m_state[pit] > 0;
        if (mark == Mark::House && (pit.index() != Shape::houseIndex || !occupied)) {
            return MisplacedHouse;
        }
        const bool isMtaji = m_state.store(Side::South) == 0 && m_state.store(Side::North) == 0;
        if (mark == Mark::Takasia && (pit.side() != m_state.mover || !occupied || !isMtaji ||
                                      std::ranges::count(m_state.marks, Mark::Takasia) > 1)) {
            return MisplacedTakasia;
        }
        return mark == Mark::Mandarin ? std::optional(MisplacedMandarin) : std::nullopt;
    }

    const Variant& m_variant;
    State m_state;
};

} // namespace

std::string fieldOf(const State& state, Place place)
{
    if (place.isStore() && state.store(place.side()) < 0) {
        return fmt::format("d{}", -state.store(place.side()));
    }
    const Mark mark = state.mark(place);
    const std::string letter(trimmed(markLetters.substr(static_cast<std::size_t>(mark), 1)));
    return mark == Mark::Tuzdyk || mark == Mark::Closed ? letter : std::to_string(state[place]) + letter;
}

std::string toString(const State& state)
{
    std::string text;
    for (const Place place : placesAsWritten(state.shape)) {
        text += fieldOf(state, place) + '-';
    }
    text += letterOf(state.mover);
    for (const std::string& field : lastFieldsOf(state)) {
        text += '-' + field;
    }
    return text;
}

tl::expected<State, StateError> parseState(std::string_view text, const Variant& variant)
{
    return StateReader(variant).read(text);
}

} // namespace sowstone
