#pragma once

#include "app/cli/command.h"
#include "app/records/game_file.h"
#include "app/tournament/tournament.h"

#include <functional>

namespace sowstone::cli {

/// `[--encoding NAME] FILE...`: game records. A bad file or game is reported, and does not stop the rest.
class RecordFiles {
public:
    void declare(Flags& flags, bool required = true);
    [[nodiscard]] bool isEmpty() const { return m_paths.empty(); }

    /// Stops only if `use` fails. With `useTournament` it also reads TRF, under `rules` where a file names
    /// none.
    [[nodiscard]] Completion forEach(const std::function<Completion(const GameFile&)>& use,
                                     const std::function<Completion(const Tournament&)>& useTournament = {},
                                     const QString& rules = {});
    /// Gives `use` each game that can be opened, with its number in its file, and returns `completion()`.
    [[nodiscard]] Completion forEachGame(const std::function<void(const RecordedGame&, int number)>& use);
    /// Says what is wrong or worth a remark, if anything, with a game of the file in use.
    void check(const RecordedGame& game);
    /// Bad input if anything has been reported.
    [[nodiscard]] Completion completion() const;

    [[nodiscard]] const QString& currentPath() const { return m_current; }
    /// Empty for Unicode.
    [[nodiscard]] const QByteArray& currentEncoding() const { return m_currentEncoding; }
    [[nodiscard]] int problems() const { return m_problems; }

private:
    [[nodiscard]] std::optional<Tournament> readTournament(const QByteArray& encoding, const QString& rules);

    std::vector<std::string> m_paths;
    std::optional<std::string> m_encoding;
    QString m_current;
    QByteArray m_currentEncoding;
    int m_problems = 0;
};

} // namespace sowstone::cli
