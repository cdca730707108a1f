#pragma once

// Hot loops are compiled twice, and the processor at hand picks one. Not part of the stable interface.

#include <cstdint>

// On Windows, GCC does not align the stack for the registers of AVX.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define SOWSTONE_HAS_WIDE_INSTRUCTIONS
#define SOWSTONE_WIDE_INSTRUCTIONS [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#else
#define SOWSTONE_WIDE_INSTRUCTIONS
#endif

// Makes one function of a function and all that it calls, so that all of it has the same instructions.
#ifdef __GNUC__
#define SOWSTONE_FLAT [[gnu::flatten, gnu::noinline]]
#else
#define SOWSTONE_FLAT
#endif

namespace sowstone::detail {

enum class Instructions : std::uint8_t {
    Plain, ///< what every processor of the architecture has
    Wide,  ///< x86-64 with AVX2 and BMI2, whose shifts and bit counts suit the packed board
};

[[nodiscard]] inline Instructions bestInstructions()
{
#ifdef SOWSTONE_HAS_WIDE_INSTRUCTIONS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        return Instructions::Wide;
    }
#endif
    return Instructions::Plain;
}

} // namespace sowstone::detail
