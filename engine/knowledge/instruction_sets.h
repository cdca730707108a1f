#pragma once

// Hot loops are compiled twice, and the processor at hand picks one.

#include <cstdint>

#if defined(__GNUC__) && defined(__x86_64__)
#define SOWSTONE_HAS_AVX2
#define SOWSTONE_WIDE_INSTRUCTIONS [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#else
#define SOWSTONE_WIDE_INSTRUCTIONS
#endif

#ifdef __aarch64__
#define SOWSTONE_HAS_NEON
#endif

// Makes one function of a function and all that it calls, so that all of it has the same instructions.
#ifdef __GNUC__
#define SOWSTONE_FLAT [[gnu::flatten, gnu::noinline]]
#else
#define SOWSTONE_FLAT
#endif

namespace sowstone::detail {

enum class Instructions : std::uint8_t {
    Plain, ///< portable code, for any processor
    Wide,  ///< x86-64 with AVX2 and BMI2, whose shifts and bit counts suit the packed board; or NEON
};

[[nodiscard]] inline Instructions bestInstructions()
{
#if defined(SOWSTONE_HAS_AVX2)
    const bool hasWide = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    return hasWide ? Instructions::Wide : Instructions::Plain;
#elif defined(SOWSTONE_HAS_NEON)
    return Instructions::Wide;
#else
    return Instructions::Plain;
#endif
}

} // namespace sowstone::detail
