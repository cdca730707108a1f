#include "app/cli/record_files.h"

#include "app/cli/console.h"
#include "app/records/text_file.h"
#include "app/tournament/trf.h"

#include <QFile>

namespace sowstone::cli {
namespace {

QString offeredNames()
{
    QStringList names;
    for (const Encoding& encoding : offeredEncodings()) {
        names << encoding.name;
    }
    return names.join(", ");
}

void tellOfGuess(const QString& path, const QByteArray& encoding, const QString& names)
{
    printError(
        QString(
            "%1 is not Unicode. Its encoding was guessed to be %2, which reads: %3. If that is wrong, name the right one with --encoding.")
            .arg(path, QString::fromUtf8(encoding), names));
}

} // namespace

void RecordFiles::declare(Flags& flags, bool required)
{
    flags.text("--encoding", m_encoding,
               "Of files that are not Unicode, such as windows-1251; else it is guessed");
    flags.list("FILE", m_paths, "Game records: OGN, PGN from PlayOK or PlayStrategy, or score sheets");
    if (required) {
        flags.require("FILE");
    }
}

Completion RecordFiles::forEach(const std::function<Completion(const GameFile&)>& use,
                                const std::function<Completion(const Tournament&)>& useTournament,
                                const QString& rules)
{
    const QByteArray encoding = QByteArray::fromStdString(m_encoding.value_or(""));
    if (m_encoding && !isKnownEncoding(encoding)) {
        return badInput(QString("\"%1\" is not a known encoding. Give --encoding one such as %2.")
                            .arg(QString::fromUtf8(encoding), offeredNames()));
    }
    for (const std::string& path : m_paths) {
        m_current = QFile::decodeName(path.c_str());
        if (useTournament && Trf::isReport(m_current)) {
            const auto tournament = readTournament(encoding, rules);
            if (Completion used = tournament ? useTournament(*tournament) : Completion(); !used) {
                return used;
            }
            continue;
        }
        const auto file = GameFile::open(m_current, GameFile::usualRules(), {}, encoding);
        if (!file) {
            printError(file.error());
            ++m_problems;
            continue;
        }
        m_currentEncoding = file->encoding();
        if (file->isGuessed()) {
            tellOfGuess(m_current, file->encoding(), file->namesAsRead());
        }
        if (Completion used = use(*file); !used) {
            return used;
        }
    }
    return {};
}

std::optional<Tournament> RecordFiles::readTournament(const QByteArray& encoding, const QString& rules)
{
    const auto file = TextFile::read(m_current, Trf::mostBytes, encoding);
    const auto read =
        file.and_then([&](const TextFile& text) { return Trf::read(text.text, text.name, rules); });
    if (!read) {
        printError(read.error());
        ++m_problems;
        return std::nullopt;
    }
    if (encoding.isEmpty() && !file->encoding.isEmpty()) {
        tellOfGuess(m_current, file->encoding, namesBeyondAscii(read->tournament.entrants));
    }
    for (const QString& remark : read->remarks) {
        printError(m_current + ": " + remark);
    }
    return read->tournament;
}

Completion RecordFiles::forEachGame(const std::function<void(const RecordedGame&, int number)>& use)
{
    const auto useFile = [&](const GameFile& file) {
        for (int index = 0; index < file.size(); ++index) {
            const RecordedGame recorded = file.at(index);
            check(recorded);
            if (recorded.stored) {
                use(recorded, index + 1);
            }
        }
        return Completion();
    };
    return forEach(useFile).and_then([this] { return completion(); });
}

void RecordFiles::check(const RecordedGame& game)
{
    if (!game.remark.isEmpty()) {
        showProgress({});
        printError(m_current + ": " + game.remark);
    }
    if (!game.problem.isEmpty()) {
        showProgress({});
        printError(m_current + ": " + game.problem);
        ++m_problems;
    }
}

Completion RecordFiles::completion() const
{
    return m_problems == 0 ? Completion() : badInput({});
}

} // namespace sowstone::cli
