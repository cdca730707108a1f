find_package(fmt REQUIRED GLOBAL)
find_package(tl-expected REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)

add_library(sowstone_engine STATIC)
add_library(sowstone::engine ALIAS sowstone_engine)
target_include_directories(sowstone_engine PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_compile_features(sowstone_engine PUBLIC cxx_std_20)
target_link_libraries(sowstone_engine PUBLIC tl::expected Threads::Threads PRIVATE fmt::fmt)

include("${PROJECT_SOURCE_DIR}/cmake/StopTokens.cmake")
sowstone_enable_stop_tokens(sowstone_engine)

add_subdirectory(rules)
add_subdirectory(language)
add_subdirectory(machine)
add_subdirectory(game)
add_subdirectory(records)
add_subdirectory(learn)
add_subdirectory(knowledge)
add_subdirectory(eval)
add_subdirectory(solver)
add_subdirectory(search)
add_subdirectory(training)
add_subdirectory(coach)

# The headers that are installed, which docs/development/engine.md describes.
target_sources(sowstone_engine PUBLIC FILE_SET HEADERS BASE_DIRS "${PROJECT_SOURCE_DIR}" FILES
    coach/analyst.h coach/explanation.h coach/hint.h coach/move_tree.h coach/review.h
    game/cpu.h game/game.h game/game_result.h game/move_summary.h game/outcome.h game/record.h game/record_reader.h
    game/starts.h game/time_control.h
    learn/example.h learn/skill.h
    rules/cell.h rules/editing.h rules/event.h rules/house_rules.h rules/mechanisms.h rules/move.h rules/notation.h rules/perft.h
    rules/play.h rules/position.h rules/rules.h rules/shape.h
    search/evaluation.h search/learned.h search/levels.h search/match.h search/search.h search/signature.h search/think.h
    search/time_budget.h
    solver/endgames.h solver/solver.h
    training/learn.h
)

include("${PROJECT_SOURCE_DIR}/cmake/InstallEngine.cmake")
