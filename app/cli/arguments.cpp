#include "app/cli/arguments.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <charconv>

namespace sowstone::cli {
namespace {

class Cli11Flags final : public Flags {
public:
    explicit Cli11Flags(CLI::App& app) : m_app(app) {}

    void flag(const char* name, bool& value, const char* help) override
    {
        m_app.add_flag_callback(name, [&value] { value = true; }, help);
    }

    void text(const char* name, std::optional<std::string>& value, const char* help) override
    {
        add(name, help, [&value](const CLI::results_t& given) { value = given.back(); })
            ->type_name("TEXT")
            ->default_str(value.value_or(""));
    }

    void list(const char* name, std::vector<std::string>& values, const char* help) override
    {
        add(name, help, [&values](const CLI::results_t& given) { values = given; })
            ->expected(1, -1)
            ->allow_extra_args();
    }

    void number(const char* name, std::optional<std::int64_t>& value, Range range, const char* help) override
    {
        add(name, help,
            [=, &value](const CLI::results_t& given) { value = inRange(name, given.back(), range); })
            ->type_name("N")
            ->default_str(value ? std::to_string(*value) : "");
    }

    void require(const char* name) override { m_app.get_option(name)->required(); }
    void exclude(const char* name, const char* other) override
    {
        m_app.get_option(name)->excludes(m_app.get_option(other));
    }

private:
    CLI::Option* add(const char* name, const char* help, std::function<void(const CLI::results_t&)> store)
    {
        return m_app.add_option(name, CLI::callback_t([store = std::move(store)](const CLI::results_t& given) {
                                    store(given);
                                    return true;
                                }),
                                help);
    }

    // CLI11's own conversion would read "010" as octal.
    static std::int64_t inRange(const char* name, const std::string& text, Range range)
    {
        std::int64_t number = 0;
        const char* last = text.data() + text.size();
        const auto [end, error] = std::from_chars(text.data(), last, number);
        if (error != std::errc() || end != last || number < range.least || number > range.most) {
            throw CLI::ValidationError(name, "\"" + text + "\" is not a whole number from " +
                                                 std::to_string(range.least) + " to " +
                                                 std::to_string(range.most));
        }
        return number;
    }

    CLI::App& m_app;
};

} // namespace

Result<Invocation> parseArguments(int argc, const char* const* argv, std::span<const CommandEntry> commands)
{
    Invocation invocation{.command = commands.front().command.get()};
    CLI::App app("Mancala in the terminal. With no command it starts a game.", "sowstone-cli");
    app.set_version_flag("--version", "sowstone-cli " + QCoreApplication::applicationVersion().toStdString());
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // or a path that begins with a slash would be a flag

    const auto declare = [&invocation](CLI::App& target, Command& command) {
        Cli11Flags flags(target);
        command.declare(flags);
        flags.flag("--verbose", invocation.verbose, "Log to stderr too");
    };
    declare(app, *invocation.command);
    for (const CommandEntry& entry : commands) {
        CLI::App* subcommand = app.add_subcommand(entry.name, entry.help);
        declare(*subcommand, *entry.command);
        subcommand->callback([&] { invocation.command = entry.command.get(); });
    }

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Invocation{};
    } catch (const CLI::ParseError& error) {
        return badInput(QString::fromUtf8(error.what()) +
                        "\nRun with --help for the commands and their flags.");
    }
    if (invocation.command != commands.front().command.get()) {
        // The flags before a command belong to the default one, and would be dropped in silence.
        for (const CLI::Option* option : app.parse_order()) {
            if (option->get_name() != "--verbose") {
                return badInput(QString("%1 must come after the command.").arg(option->get_name().c_str()));
            }
        }
    }
    return invocation;
}

} // namespace sowstone::cli
