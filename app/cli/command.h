#pragma once

#include <QString>
#include <tl/expected.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sowstone::cli {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, BadInput = 2 };

struct Failure {
    ExitStatus status;
    QString message; ///< for stderr; empty if the command has said it already
};

template<class T>
using Result = tl::expected<T, Failure>;
using Completion = Result<void>;

[[nodiscard]] inline tl::unexpected<Failure> badInput(QString message)
{
    return tl::unexpected(Failure{.status = ExitStatus::BadInput, .message = std::move(message)});
}

[[nodiscard]] inline tl::unexpected<Failure> failed(QString message)
{
    return tl::unexpected(Failure{.status = ExitStatus::Failed, .message = std::move(message)});
}

/// Where a command declares what it takes. A name without dashes is positional. It keeps CLI11, which is
/// slow to compile, in one source file.
class Flags {
public:
    struct Range {
        std::int64_t least;
        std::int64_t most;
    };

    virtual ~Flags() = default;

    virtual void flag(const char* name, bool& value, const char* help) = 0;
    /// What `value` holds now is the default.
    virtual void text(const char* name, std::optional<std::string>& value, const char* help) = 0;
    virtual void list(const char* name, std::vector<std::string>& values, const char* help) = 0;
    virtual void number(const char* name, std::optional<std::int64_t>& value, Range range,
                        const char* help) = 0;

    /// These refer to options declared before.
    virtual void require(const char* name) = 0;
    virtual void exclude(const char* name, const char* other) = 0;
};

class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Flags& flags) = 0;
    [[nodiscard]] virtual Completion run() = 0;
};

struct CommandEntry {
    const char* name;
    const char* help;
    std::unique_ptr<Command> command;
};

} // namespace sowstone::cli
