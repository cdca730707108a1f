// A UCI engine that misbehaves as its argument says: silent, crash, quit, hang, illegal, flood, endless or
// slow. With `says:LINES` it says those lines, parted by `|`, before it plays the first pit of North.

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <string>

int main(int argc, char** argv)
{
    const std::string fault = argv[argc - 1];
    std::cout << std::unitbuf;
    for (std::string line; std::getline(std::cin, line) && line != "quit";) {
        const bool asked = line.starts_with("go");
        if (line == "uci" && fault != "silent") {
            std::cout << "uciok\n";
        } else if (line == "isready") {
            std::cout << "readyok\n";
        } else if (asked && fault == "crash") {
#ifdef _WIN32
            std::_Exit(static_cast<int>(0xC0000005)); // how an access violation ends
#else
            std::raise(SIGTERM);
#endif
        } else if (asked && fault == "quit") {
            return 3;
        } else if (asked && fault == "endless") {
            while (std::cout << std::string(4096, 'x')) {
            }
        } else if (asked && fault.starts_with("says:")) {
            std::string lines = fault.substr(fault.find(':') + 1);
            std::ranges::replace(lines, '|', '\n');
            std::cout << lines << "\nbestmove a\n";
        } else if (asked && fault == "illegal") {
            std::cout << "bestmove <b>Z\n";
        } else if ((asked && fault == "flood") || (line == "stop" && fault == "slow")) {
            std::cout << std::string(fault == "flood" ? 1'000'000 : 0, 'x')
                      << "\ninfo score cp 40\r\nbestmove a ponder B\r\n";
        }
    }
    return 0;
}
