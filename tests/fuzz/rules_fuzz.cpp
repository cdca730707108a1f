// The input is tried as a rules string, as a rules file, as the name of a computer player and as a clock.

#include "engine/game/cpu.h"
#include "engine/game/time_control.h"
#include "engine/rules/house_rules.h"
#include "tests/fuzz/fuzz_target.h"

void sowstone::fuzz::tryInput(std::string_view input)
{
    if (const auto rules = parseRules(input)) {
        require(parseRules(toString(*rules)) == *rules, "rules are read back as they were written");
        require(!rules->isBuiltIn() || rules->start().margin(Side::South) == 0, "the start is even");
        requirePlayable(Game(*rules));
    } else if (!spellsOwnRules(input)) {
        // The sentence for an error lists the options of its game, or the values of its option.
        const RulesError& error = rules.error();
        require((findGame(error.game) == nullptr) == (error.kind == RulesError::Kind::UnknownGame),
                "an error names a real game unless that is the error");
        require(error.kind != RulesError::Kind::BadValue ||
                    std::ranges::count(houseRules(*findGame(error.game)), error.option, &HouseRule::name) == 1,
                "a bad value is that of a real option");
    }

    if (const auto rules = readRulesFile(input)) {
        require(parseRules(toString(*rules)) == *rules, "a file's rules are read back from their string");
        requirePlayable(Game(*rules));
    } else {
        require(rules.error().line > 0 || rules.error().kind == RulesError::Kind::TooLarge,
                "an error in a file has its line");
    }

    if (const auto cpu = parseCpu(input)) {
        require(parseCpu(toString(*cpu)) == *cpu, "a player is read back as it was written");
    }
    if (const auto clock = parseTimeControl(input)) {
        require(parseTimeControl(toString(*clock)) == clock, "a clock is read back as it was written");
    }
}
