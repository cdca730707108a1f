#include "engine/eval/network.h"

#include "engine/eval/layers.h"
#include "engine/rules/text.h"

#include <charconv>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sowstone::detail {

namespace {

template<template<int> class Layers, int Units>
Forecast forecastAfresh(const std::int16_t* weights, std::span<const std::uint16_t> inputs)
{
    const std::int16_t* rows = weights + Network::firstInputOf(Units);
    Layers<Units> layers;
    layers.load(rows + (std::size_t{inputs.front()} * Units));
    for (const std::size_t input : inputs.subspan(1)) {
        layers.add(rows + (input * Units), 1);
    }
    return outputsOf(layers.heads(weights + Network::HeadWeights), weights);
}

template<int Units>
SOWSTONE_WIDE_INSTRUCTIONS SOWSTONE_FLAT Forecast forecastAfreshWidely(const std::int16_t* weights,
                                                                       std::span<const std::uint16_t> inputs)
{
    return forecastAfresh<WideLayers, Units>(weights, inputs);
}

bool keepsItsLimits(const Network& network)
{
    const auto within = [&network](std::size_t first, std::size_t end, int limit) {
        return std::ranges::all_of(network.weights.subspan(first, end - first),
                                   [limit](int weight) { return std::abs(weight) <= limit; });
    };
    const std::size_t firstInput = Network::firstInputOf(network.units());
    return network.selectivity().step > 0 && within(0, Network::HeadWeights, Network::maxOutputWeight) &&
           within(Network::HeadWeights, firstInput, Network::maxHeadWeight) &&
           within(firstInput, network.weights.size(), Network::maxInputWeight);
}

} // namespace

Forecast Network::forecast(std::span<const std::uint16_t> inputs, Instructions instructions) const
{
    return withWidth(units(), [&](auto width) {
        return instructions == Instructions::Wide
                   ? forecastAfreshWidely<width()>(weights.data(), inputs)
                   : forecastAfresh<PlainLayers, width()>(weights.data(), inputs);
    });
}

std::string Network::text() const
{
    std::string text;
    for (std::size_t first = 0; first < weights.size(); first += units()) {
        text += fmt::format("{},\n", fmt::join(weights.subspan(first, units()), ","));
    }
    return text;
}

std::optional<Network> Network::parse(std::string_view text, int inputs)
{
    std::vector<std::string_view> numbers = split(text, ',');
    numbers.pop_back();
    if (numbers.size() < HeadWeights) {
        return std::nullopt;
    }
    const LargeMemory memory(numbers.size() * sizeof(std::int16_t));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::string_view number = trimmed(numbers[index]);
        const char* end = std::to_address(number.end());
        if (const auto read =
                std::from_chars(std::to_address(number.begin()), end, memory.as<std::int16_t>()[index]);
            read.ec != std::errc() || read.ptr != end) {
            return std::nullopt;
        }
    }
    const Network network{memory.as<const std::int16_t>(), memory};
    const int units = network.units();
    const bool fits = units == withWidth(units, [](int width) { return width; }) &&
                      std::ssize(numbers) == firstInputOf(units) + (inputs * units);
    return fits && keepsItsLimits(network) ? std::optional(network) : std::nullopt;
}

} // namespace sowstone::detail
