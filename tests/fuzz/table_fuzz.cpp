// The input says how to damage one file of the endgame tables, since no fuzzer would guess a sound one:
//
//   byte 0   the game (2 bits), the layer (2 bits), and whether to forge a checksum that fits the damage
//   byte 1   how much longer or shorter the file becomes
//   others   are added bit by bit to the file, from its start

#include "engine/knowledge/layer_file.h"
#include "engine/rules/house_rules.h"
#include "engine/solver/endgames.h"
#include "engine/solver/solver.h"
#include "tests/fuzz/fuzz_target.h"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <random>
#include <sstream>

namespace sowstone::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr int tableStones = 5;
constexpr std::size_t checksumOffset = 24;
constexpr std::size_t headerBytes = 32;

/// Sound tables of four games in a temporary folder.
class Tables {
public:
    Tables() : m_folder(fs::temp_directory_path() / ("sowstone-fuzz-" + std::to_string(std::random_device()())))
    {
        require(fs::create_directory(m_folder), "the temporary folder is new");
    }
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;
    ~Tables()
    {
        std::error_code ignored;
        fs::remove_all(m_folder, ignored);
    }

    [[nodiscard]] const fs::path& folder() const { return m_folder; }
    void build(const Rules& rules) const
    {
        require(buildEndgames(m_folder, rules, tableStones).has_value(), "the tables can be built");
    }

private:
    fs::path m_folder;
};

std::string contentsOf(const fs::path& file)
{
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string damaged(std::string bytes, std::string_view damage)
{
    bytes.resize(std::max<std::ptrdiff_t>(std::ssize(bytes) + static_cast<std::int8_t>(damage[0]), 0));
    damage.remove_prefix(1);
    std::ranges::transform(bytes, damage, bytes.begin(), std::bit_xor<char>());
    return bytes;
}

void forgeChecksum(std::string& bytes)
{
    const std::span all(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    const std::uint64_t checksum = detail::Checksum::of(all.subspan(headerBytes));
    std::memcpy(&bytes[checksumOffset], &checksum, sizeof checksum);
}

/// The margin of each move, in a position whose search passes through every layer.
std::vector<int> marginsWith(const Rules& rules, const fs::path& folder)
{
    Position position;
    for (const Side side : {Side::South, Side::North}) {
        for (const int pit : {0, 2, 3, 5}) {
            position.set(Cell::pit(side, pit), 1);
        }
    }
    const Game game(rules, position);
    Solver solver(rules, {.memory = SolverOptions::leastMemory, .tablesFolder = folder});
    const auto solutions = solver.solveEachMove(game, {.nodes = 1'000'000});
    require(solutions.has_value(), "a small endgame is solved");
    std::vector<int> margins;
    for (const Solution& solution : *solutions) {
        require(std::abs(solution.margin) <= position.totalStones(), "a margin is possible");
        margins.push_back(solution.margin);
    }
    return margins;
}

} // namespace

void tryInput(std::string_view input)
{
    if (input.size() < 2) {
        return;
    }
    constexpr std::array names{"kalah", "kalah:capture=empty", "avalanche", "ayo"};
    static const Tables tables;
    static std::array<std::vector<int>, names.size()> trueMargins;

    const auto choice = static_cast<unsigned char>(input[0]);
    const Rules rules = *parseRules(names.at(choice % 4));
    std::vector<int>& truth = trueMargins.at(choice % 4);
    if (truth.empty()) {
        truth = marginsWith(rules, {});
        tables.build(rules);
    }
    const fs::path file = detail::LayerFile{.folder = tables.folder(),
                                            .game = *detail::packedGameOf(rules),
                                            .stones = tableStones - (choice / 4 % 4)}
                              .path();
    const std::string sound = contentsOf(file);
    std::string bytes = damaged(sound, input.substr(1));
    const bool forged = choice / 16 % 2 == 1 && bytes.size() >= headerBytes;
    if (forged) {
        forgeChecksum(bytes);
    }
    std::ofstream(file, std::ios::binary) << bytes;

    const bool headerIsSound =
        bytes.size() == sound.size() && bytes.compare(0, checksumOffset, sound, 0, checksumOffset) == 0;
    require(endgamesReady(tables.folder(), rules, tableStones) == headerIsSound,
            "tables are ready exactly when their headers are sound");
    const std::vector<int> margins = marginsWith(rules, tables.folder());
    require(forged || fs::exists(file) == (bytes == sound),
            "the solver reads a file, and removes a damaged one");
    if (forged && headerIsSound) {
        std::ofstream(file, std::ios::binary) << sound; // a forgery may be believed, but must do no harm
        return;
    }
    require(margins == truth, "damage changes no value");
    tables.build(rules);
    require(contentsOf(file) == sound, "building mends the damage");
}

} // namespace sowstone::fuzz
