#pragma once

#include "engine/knowledge/large_memory.h"
#include "engine/knowledge/mapped_file.h"

#include <algorithm>
#include <vector>

namespace sowstone::detail {

/// The layers of an endgame table, one for each number of stones, and the memory or the files that hold them.
class LayerStack {
public:
    /// These take the layer for one stone more: one to fill, or one that is part of `file`.
    void push(const LargeMemory& layer)
    {
        m_layers.push_back({.values = layer.as<std::uint8_t>(), .memory = layer});
    }
    void push(std::span<const std::uint8_t> values, std::shared_ptr<const MappedFile> file)
    {
        m_layers.push_back({.values = values, .file = std::move(file)});
    }
    void pop() { m_layers.pop_back(); }
    [[nodiscard]] std::span<const std::uint8_t> top() const { return m_layers.back().values; }

    /// False once a layer's file has changed. Whatever was worked out from the layers is then worthless.
    [[nodiscard]] bool areIntact() const
    {
        return std::ranges::all_of(m_layers,
                                   [](const Layer& layer) { return !layer.file || layer.file->isIntact(); });
    }

protected:
    [[nodiscard]] int count() const { return static_cast<int>(m_layers.size()); }
    [[nodiscard]] std::span<const std::uint8_t> layer(int index) const { return m_layers[index].values; }

private:
    struct Layer {
        std::span<const std::uint8_t> values;
        LargeMemory memory{};
        std::shared_ptr<const MappedFile> file{};
    };

    std::vector<Layer> m_layers;
};

} // namespace sowstone::detail
