#include "engine/search/learned.h"

#include "engine/eval/model.h"
#include "engine/knowledge/checksum.h"
#include "engine/knowledge/draft.h"
#include "engine/language/keys.h"

#include <fmt/format.h>
#include <fstream>
#include <map>
#include <mutex>
#include <numeric>
#include <sstream>

namespace sowstone {

namespace {

namespace fs = std::filesystem;

/// Raise it when a network's inputs or the profiles change, so that every game is learned anew.
constexpr int learnedVersion = 1;
/// Several times the largest network's text.
constexpr std::uintmax_t mostLearnedBytes = std::uintmax_t{16} << 20U;
/// A game's takes a few hundred kilobytes.
constexpr std::size_t mostGamesInMemory = 16;

std::string checksumOf(std::string_view text)
{
    return fmt::format("{:016x}", detail::Checksum::ofText(text));
}

std::string keyOf(const Rules& rules)
{
    Mechanisms mechanisms = rules.mechanisms();
    mechanisms.board.clockwise = false;
    mechanisms.starts = {};
    mechanisms.look = {};
    return detail::canonicalText("rules", "", mechanisms);
}

std::string headingOf(const std::string& key)
{
    return fmt::format("sowstone-learned {}\n{}\n", learnedVersion, key);
}

std::optional<Learned> readLearned(const fs::path& file, const Rules& rules, const std::string& key)
{
    std::error_code error;
    if (fs::file_size(file, error) > mostLearnedBytes) {
        return std::nullopt;
    }
    std::ifstream stream(file, std::ios::binary);
    std::string checksum;
    std::string rest;
    std::getline(std::getline(stream, checksum), rest, '\0');
    const std::string heading = headingOf(key);
    if (checksum != checksumOf(rest) || !rest.starts_with(heading)) {
        return std::nullopt;
    }
    std::istringstream lines(rest.substr(heading.size()));
    std::int64_t since = 0;
    std::string rungs;
    std::string weights;
    std::getline(std::getline(lines >> since, rungs), weights, '\0');
    const auto ladder = Ladder::parse(rungs);
    const std::vector<int> runs = detail::Model::inputRunsOf(rules);
    const auto network = detail::Network::parse(weights, std::reduce(runs.begin(), runs.end()));
    if (!ladder || (!network && !weights.empty())) {
        return std::nullopt;
    }
    return Learned{network ? Evaluation(std::make_shared<detail::Model>(rules, *network)) : Evaluation(),
                   *ladder, decltype(Learned::measuredSince)(std::chrono::milliseconds(since))};
}

class LearnedStore {
public:
    static LearnedStore& instance()
    {
        static LearnedStore store;
        return store;
    }

    void setFolder(fs::path folder)
    {
        const std::scoped_lock lock(m_mutex);
        m_folder = std::move(folder);
        m_known.clear();
    }

    std::optional<Learned> find(const Rules& rules)
    {
        const std::string key = keyOf(rules);
        const std::scoped_lock lock(m_mutex);
        const auto known = m_known.find(key);
        const fs::file_time_type written = writingTimeOf(key);
        if (known != m_known.end() && known->second.written == written) {
            return known->second.learned;
        }
        if (written == fs::file_time_type::min()) {
            return std::nullopt;
        }
        return remember(key, readLearned(fileOf(key), rules, key), written);
    }

    std::error_code keep(const Rules& rules, const Learned& learned)
    {
        const std::string key = keyOf(rules);
        const std::string text =
            fmt::format("{}{} {}\n", headingOf(key), learned.measuredSince.time_since_epoch().count(),
                        learned.ladder.text()) +
            (learned.evaluation.isBare() ? "" : learned.evaluation.model()->network().text());
        const std::scoped_lock lock(m_mutex);
        const std::error_code error =
            m_folder.empty() ? std::error_code() : write(fileOf(key), checksumOf(text) + '\n' + text);
        remember(key, learned, writingTimeOf(key));
        return error;
    }

private:
    struct Known {
        std::optional<Learned> learned;
        fs::file_time_type written; // another program may learn the game again
    };

    [[nodiscard]] fs::path fileOf(const std::string& key) const
    {
        return m_folder / fmt::format("{}.v{}.sowlearned", checksumOf(key), learnedVersion);
    }
    /// The least time there is, for no file.
    [[nodiscard]] fs::file_time_type writingTimeOf(const std::string& key) const
    {
        std::error_code error;
        return m_folder.empty() ? fs::file_time_type::min() : fs::last_write_time(fileOf(key), error);
    }

    const std::optional<Learned>& remember(const std::string& key, std::optional<Learned> learned,
                                           fs::file_time_type written)
    {
        if (m_known.size() >= mostGamesInMemory) {
            std::erase_if(m_known,
                          [](const auto& known) { return known.second.written != fs::file_time_type::min(); });
        }
        return (m_known[key] = {std::move(learned), written}).learned;
    }

    static std::error_code write(const fs::path& file, const std::string& text)
    {
        std::error_code error;
        if (fs::create_directories(file.parent_path(), error); error) {
            return error;
        }
        const detail::Draft draft(file);
        errno = 0;
        std::ofstream stream(draft.path(), std::ios::binary);
        stream << text;
        stream.close();
        if (!stream) {
            return {errno != 0 ? errno : EIO, std::generic_category()};
        }
        fs::rename(draft.path(), file, error);
        return error;
    }

    std::mutex m_mutex;
    fs::path m_folder;
    std::map<std::string, Known> m_known;
};

} // namespace

void setLearnedFolder(std::filesystem::path folder)
{
    LearnedStore::instance().setFolder(std::move(folder));
}

std::optional<Learned> findLearned(const Rules& rules)
{
    return LearnedStore::instance().find(rules);
}

std::error_code keepLearned(const Rules& rules, const Learned& learned)
{
    return LearnedStore::instance().keep(rules, learned);
}

} // namespace sowstone
