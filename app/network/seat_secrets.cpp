#include "app/network/seat_secrets.h"

#include "app/network/messages.h"
#include "app/support/application.h"
#include "app/support/atomic_file.h"

#include <QDir>
#include <QJsonDocument>
#include <spdlog/spdlog.h>

namespace sowstone::network {
namespace {

QString seatFile(const QString& id, bool hosts)
{
    return QDir(seatsFolder()).filePath(id + (hosts ? ".host" : ".guest"));
}

/// Those of games that were deleted, or never taken up again.
void removeForgottenSeats()
{
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-90);
    for (const QFileInfo& file : QDir(seatsFolder()).entryInfoList({"*.host", "*.guest"}, QDir::Files)) {
        if (file.lastModified() < oldest) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace

std::optional<SeatSecrets> SeatSecrets::load(const QString& id, bool hosts)
{
    constexpr qint64 longest = 1024;
    QFile file(seatFile(id, hosts));
    if (!isMatchId(id) || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QJsonObject object = QJsonDocument::fromJson(file.read(longest)).object();
    const SeatSecrets secrets{id, hosts, object["code"].toString(),
                              QByteArray::fromBase64(object["key"].toString().toLatin1()),
                              object["internet"].toBool()};
    return secrets.code.isEmpty() ? std::nullopt : std::optional(secrets);
}

std::optional<SeatSecrets> SeatSecrets::ofGuest(const QString& code)
{
    for (const QFileInfo& file : QDir(seatsFolder()).entryInfoList({"*.guest"}, QDir::Files)) {
        if (auto secrets = load(file.baseName(), false); secrets && secrets->code == code) {
            return secrets;
        }
    }
    return std::nullopt;
}

void SeatSecrets::save() const
{
    const QJsonObject object{
        {"code", code}, {"key", QString::fromLatin1(key.toBase64())}, {"internet", internet}};
    QDir(seatsFolder()).mkpath(".");
    if (const auto written = writePrivately(seatFile(id, hosts), QJsonDocument(object).toJson()); !written) {
        spdlog::warn("The seat of a network game could not be saved"); // the error would name the match
    }
    removeForgottenSeats();
}

void SeatSecrets::remove() const
{
    if (isMatchId(id)) {
        QFile::remove(seatFile(id, hosts));
    }
}

} // namespace sowstone::network
