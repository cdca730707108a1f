#include "app/support/player.h"

#include <QFileInfo>
#include <QProcess>

namespace sowstone {
namespace {

QString tidied(QString name)
{
    for (QChar& character : name) {
        if (character.category() == QChar::Other_Control) {
            character = ' ';
        }
    }
    return name.simplified().normalized(QString::NormalizationForm_C);
}

} // namespace

tl::expected<Player, QString> Player::parse(const QString& text)
{
    const std::string spec = text.trimmed().toStdString();
    if (!namesCpu(spec)) {
        return person(text);
    }
    const auto computer = parseCpu(spec);
    if (computer) {
        return Player{.cpu = *computer};
    }
    const QString shown = text.left(maxNameLength);
    switch (computer.error()) {
    case CpuError::LevelOutOfRange:
        return tl::unexpected(
            tr("\"%2\": the level must be from 1 to %1.").arg(QString::number(Cpu::maxLevel), shown));
    case CpuError::DepthOutOfRange:
        return tl::unexpected(
            tr("\"%2\": the depth must be from 1 to %1.").arg(QString::number(Cpu::maxDepth), shown));
    case CpuError::RatingOutOfRange:
        return tl::unexpected(
            tr("\"%3\": the rating must be from %1 to %2.")
                .arg(QString::number(Cpu::minRating), QString::number(Cpu::maxRating), shown));
    case CpuError::UnknownKind:
        break;
    }
    return tl::unexpected(
        tr("\"%1\" is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.")
            .arg(shown));
}

tl::expected<Player, QString> Player::person(const QString& typed)
{
    const QString tidy = tidied(typed);
    if (tidy.toUcs4().size() > maxNameLength) {
        return tl::unexpected(tr("A name can have at most %1 characters.").arg(maxNameLength));
    }
    if (namesCpu(tidy.toStdString())) {
        return tl::unexpected(tr("A name cannot begin with \"cpu:\", which marks the computer."));
    }
    return Player{.name = tidy};
}

tl::expected<Player, QString> Player::outsideEngine(const QString& command, const QString& name)
{
    const QString program = QFileInfo(QProcess::splitCommand(command).value(0)).fileName();
    if (program.isEmpty()) {
        return tl::unexpected(tr("Give the command that starts the engine."));
    }
    return person(name.trimmed().isEmpty() ? program.left(maxNameLength) : name).map([&](Player player) {
        player.engine = command.trimmed();
        return player;
    });
}

QString Player::kindName() const
{
    if (isPerson()) {
        return "person";
    }
    if (remote) {
        return "remote";
    }
    return cpu ? "cpu" : "engine";
}

QString Player::toString() const
{
    return cpu ? QString::fromStdString(sowstone::toString(*cpu)) : name;
}

QString Player::key() const
{
    return toString().toCaseFolded();
}

QString Player::otherKey() const
{
    QString text = toString().replace(u'I', u'ı').replace(u'İ', u'i').toCaseFolded().replace(u'ß', "ss");
    return text.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
}

bool Player::isSameAs(const Player& other) const
{
    return engine.has_value() == other.engine.has_value() && remote == other.remote &&
           (key() == other.key() || otherKey() == other.otherKey());
}

std::optional<std::size_t> Players::turnBefore(const Game& game) const
{
    for (std::size_t ply = game.ply(); ply-- > 0;) {
        if (!hasPerson() || (*this)[game.line()[ply].side()].isPerson()) {
            return ply;
        }
    }
    return std::nullopt;
}

std::optional<Side> Players::remoteSide() const
{
    if (!south.remote && !north.remote) {
        return std::nullopt;
    }
    return south.remote ? Side::South : Side::North;
}

std::optional<Side> Players::onlyPerson() const
{
    if (south.isPerson() == north.isPerson()) {
        return std::nullopt;
    }
    return south.isPerson() ? Side::South : Side::North;
}

QStringList Players::names() const
{
    QStringList found;
    for (const Player& player : {south, north}) {
        if (player.isPerson() && !player.name.isEmpty()) {
            found << player.name;
        }
    }
    return found;
}

} // namespace sowstone
