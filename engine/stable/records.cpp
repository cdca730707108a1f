#include "engine/records/any_record.h"
#include "engine/variants/options.h"

namespace sowstone {
namespace {

any::Record generalRecord(const Record& record)
{
    return {record.game, record.tags, record.notes, record.recordedEnd};
}

RecordError plainError(const any::RecordError& error)
{
    RecordError plain{.cause = {}, .line = error.line, .text = error.text, .landing = error.landing.cell()};
    if (const auto* rules = std::get_if<RulesError>(&error.cause)) {
        plain.cause = *rules;
    } else if (const auto* obstacle = std::get_if<Obstacle>(&error.cause)) {
        plain.cause = static_cast<Refusal>(std::min(*obstacle, Obstacle::GrandSlam));
    } else if (const auto* state = std::get_if<StateError>(&error.cause)) {
        const auto* fault = std::get_if<StateFault>(state);
        plain.cause = fault != nullptr
                          ? PositionError{.kind = PositionError::Kind::BadCount, .text = fault->text}
                          : std::get<PositionError>(*state);
    } else {
        plain.cause = std::get<RecordError::Kind>(error.cause);
    }
    return plain;
}

} // namespace

std::string_view Record::tag(std::string_view name) const
{
    return any::Record::valueOf(tags, name);
}

void Record::setTag(std::string_view name, std::string_view value)
{
    any::Record::setValue(tags, name, value);
}

std::optional<Outcome> Record::outcome() const
{
    return generalRecord(*this).outcome();
}

GameResult Record::result() const
{
    return generalRecord(*this).result();
}

void Record::setOutcome(const std::optional<Outcome>& ended)
{
    any::Record general{.tags = std::move(tags)};
    general.setOutcome(ended);
    tags = std::move(general.tags);
    recordedEnd = game.position();
}

bool Record::statesResult() const
{
    return generalRecord(*this).statesResult();
}

std::string toOgn(const Record& record)
{
    return toOgn(generalRecord(record));
}

std::string toPgn(const Record& record)
{
    return toPgn(generalRecord(record));
}

std::optional<RecordReading> readRecord(std::string_view text, RecordPlace from, const Rules& assumed)
{
    auto general = any::readRecord(text, {from.offset, from.line, from.rules}, assumed);
    if (!general) {
        return std::nullopt;
    }
    RecordReading reading{.error = general->error ? std::optional(plainError(*general->error)) : std::nullopt,
                          .rulesAssumed = general->rulesAssumed,
                          .next = {.offset = general->next.offset, .line = general->next.line}};
    if (!general->record) {
        return reading;
    }
    any::Record& record = *general->record;
    const Variant& variant = record.game.rules();
    if (const auto rules = parseRules(toString(variant)); !rules && variant != Variant(assumed)) {
        reading.error = RecordError{.cause = rules.error(), .line = from.line};
        return reading;
    }
    reading.next.rules = general->next.rules ? std::optional(variant.base) : std::nullopt;
    reading.record = Record{record.game.round(), std::move(record.tags), std::move(record.notes),
                            record.game.position().position()};
    return reading;
}

} // namespace sowstone
