// A UCI engine that misbehaves as its argument says: silent, crash, quit, hang, illegal, flood, endless or
// slow. With `says:LINES` it says those lines, parted by `|`, before it plays the first pit of North.

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <string>

namespace {

constexpr const char* soundAnswer = "\ninfo score cp 40\r\nbestmove a ponder B\r\n";

void answerGo(const std::string& fault)
{
    if (fault == "crash") {
#ifdef _WIN32
        std::_Exit(static_cast<int>(0xC0000005)); // how an access violation ends
#else
        std::raise(SIGTERM);
#endif
    } else if (fault == "quit") {
        std::_Exit(3);
    } else if (fault == "endless") {
        while (std::cout << std::string(4096, 'x')) {
        }
    } else if (fault.starts_with("says:")) {
        std::string lines = fault.substr(fault.find(':') + 1);
        std::ranges::replace(lines, '|', '\n');
        std::cout << lines << "\nbestmove a\n";
    } else if (fault == "illegal") {
        std::cout << "bestmove <b>Z\n";
    } else if (fault == "flood") {
        std::cout << std::string(1'000'000, 'x') << soundAnswer;
    }
}

} // namespace

int main(int argc, char** argv)
{
    const std::string fault = argv[argc - 1];
    std::cout << std::unitbuf;
    for (std::string line; std::getline(std::cin, line) && line != "quit";) {
        if (line == "uci" && fault != "silent") {
            std::cout << "uciok\n";
        } else if (line == "isready") {
            std::cout << "readyok\n";
        } else if (line.starts_with("go")) {
            answerGo(fault);
        } else if (line == "stop" && fault == "slow") {
            std::cout << soundAnswer;
        }
    }
    return 0;
}
