#include "app/ui/together/tournament_import.h"

#include "app/library/tournament_store.h"
#include "app/records/text_decoding.h"
#include "app/records/text_file.h"
#include "app/text/strings.h"
#include "app/tournament/tables.h"
#include "app/ui/common/encoding_choices.h"

namespace sowstone {

QString TournamentImport::open(const QUrl& file)
{
    m_path = file.toLocalFile();
    return readAs({});
}

QString TournamentImport::readAs(const QString& encoding)
{
    const auto take = [this](const TextFile& file) {
        return Trf::read(file.text, file.name, m_rules).map([&](const TrfReading& reading) {
            m_reading = reading;
            m_encoding = file.encoding;
            m_encodings.set(encodingChoices());
            emit changed();
        });
    };
    return errorOf(TextFile::read(m_path, Trf::mostBytes, encoding.toLatin1()).and_then(take));
}

void TournamentImport::chooseRules(const QString& rules)
{
    m_reading.tournament.rules = m_rules = rules;
    emit changed();
}

void TournamentImport::add(Library* library)
{
    using Added = tl::expected<std::pair<QUuid, bool>, QString>;
    library->write(
        this,
        [tournament = m_reading.tournament](Sql& sql) {
            return Added(TournamentStore(sql).import(tournament, 0));
        },
        [this](const Added& done) {
            done ? emit added(done->first.toString(), done->second) : emit failed(done.error());
        });
}

QString TournamentImport::account() const
{
    constexpr qsizetype mostRemarks = 8;
    const Tournament& tournament = m_reading.tournament;
    if (tournament.rounds.isEmpty()) {
        return {};
    }
    const QStringList facts{TournamentTables::summary(tournament), tr("Players: %1").arg(tournament.size())};
    return (facts + m_reading.remarks.mid(0, mostRemarks)).join('\n');
}

QString TournamentImport::encoding() const
{
    return m_encoding.isEmpty() ? QString() : titleOfEncoding(m_encoding);
}

} // namespace sowstone
