#include "tests/support/suite.h"

#include <iostream>
#include <map>

namespace sowstone::test {
namespace {

std::map<std::string_view, Suite::Main>& suites()
{
    static std::map<std::string_view, Suite::Main> byName;
    return byName;
}

} // namespace

Suite::Suite(const char* name, Main main)
{
    suites().emplace(name, main);
}

} // namespace sowstone::test

int main(int argc, char** argv)
{
    const auto& suites = sowstone::test::suites();
    if (const auto suite = suites.find(argc > 1 ? argv[1] : ""); suite != suites.end()) {
        argv[1] = argv[0];
        return suite->second(argc - 1, argv + 1);
    }
    std::cerr << "Give a suite, and then its arguments. The suites are:\n";
    for (const auto& [name, run] : suites) {
        std::cerr << "  " << name << '\n';
    }
    return 2;
}
