#pragma once

namespace sowstone {

/// Sends spdlog's, Qt's and QML's messages to a rotating file in the state folder, and with `verbose` to
/// stderr too. A log that cannot be written never stops the program.
void startLogging(bool verbose);

} // namespace sowstone
