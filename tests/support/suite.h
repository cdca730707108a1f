#pragma once

#include <QTest>

namespace sowstone::test {

/// Offers a suite of tests, or a benchmark, under a name, which its program takes as its first argument.
struct Suite {
    /// Makes the application object, and runs the suite with the arguments that follow its name.
    using Main = int (*)(int argc, char** argv);

    Suite(const char* name, Main main);

    template<class Application, class Tests>
    static int run(int argc, char** argv)
    {
        if constexpr (requires { Tests::initMain(); }) {
            Tests::initMain();
        }
        const Application application(argc, argv);
        Tests tests;
        return QTest::qExec(&tests, argc, argv);
    }
};

} // namespace sowstone::test

#ifdef QT_GUI_LIB
#include <QGuiApplication>
#define SOWSTONE_TEST_APPLICATION QGuiApplication
#else
#define SOWSTONE_TEST_APPLICATION QCoreApplication
#endif

/// Ends NAME_test.cpp, in place of QTEST_MAIN.
#define SOWSTONE_SUITE(name, Tests)                                                                            \
    const sowstone::test::Suite name##Suite(#name,                                                             \
                                            sowstone::test::Suite::run<SOWSTONE_TEST_APPLICATION, Tests>);
