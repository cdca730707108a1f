#pragma once

namespace sowstone {

/// Sends spdlog's, Qt's and QML's messages to a rotating file in the state folder, and with `verbose` to
/// stderr too. A log that cannot be written never stops the program.
void startLogging(bool verbose);

/// Fills any of the three standard streams that the program was started without, so that no file of ours gets
/// its number, and with it what was meant for the stream. Using such a stream still fails.
void reserveStandardStreams();

} // namespace sowstone
