#pragma once

#include <filesystem>
#include <fmt/format.h>
#include <random>

namespace sowstone::detail {

/// A name under which to write a file until it is whole. It is removed unless it has been renamed.
class Draft {
public:
    static constexpr std::string_view extension = ".sowdraft";

    explicit Draft(std::filesystem::path target) : m_path(std::move(target))
    {
        std::random_device random;
        m_path += fmt::format(".{:08x}{:08x}{}", random(), random(), extension);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft()
    {
        std::error_code ignored;
        std::filesystem::remove(m_path, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
};

} // namespace sowstone::detail
