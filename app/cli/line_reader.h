#pragma once

#include <QObject>

#include <memory>
#include <optional>

namespace sowstone::cli {

/// Reads standard input on another thread, so that clocks run while a person thinks.
class LineReader {
public:
    /// Gets the line without spaces around it, or nothing at the end of the input.
    using Listener = std::function<void(const std::optional<QString>&)>;

    LineReader();
    Q_DISABLE_COPY_MOVE(LineReader)
    ~LineReader();

    /// Has the next line given to `listener`, from the event loop, and not to any earlier one.
    void read(Listener listener);
    [[nodiscard]] bool isAwaited() const { return static_cast<bool>(m_listener); }
    /// Nobody waits for the next line any more. Returns whether anyone did.
    bool abandon() { return static_cast<bool>(std::exchange(m_listener, nullptr)); }

private:
    struct Mailbox;

    QObject m_receiver;
    std::shared_ptr<Mailbox> m_mailbox;
    Listener m_listener;
    bool m_reading = false;
};

} // namespace sowstone::cli
