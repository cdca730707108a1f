#include "app/support/player.h"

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
    switch (computer.error()) {
    case CpuError::LevelOutOfRange:
        return tl::unexpected(tr("\"%2\": the level must be from 1 to %1.").arg(Cpu::maxLevel).arg(text));
    case CpuError::DepthOutOfRange:
        return tl::unexpected(tr("\"%2\": the depth must be from 1 to %1.").arg(Cpu::maxDepth).arg(text));
    case CpuError::UnknownKind:
        break;
    }
    return tl::unexpected(
        tr("\"%1\" is not a computer player. Use cpu:1 to cpu:8, cpu:depth=N or cpu:random.").arg(text));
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

QString Player::toString() const
{
    return cpu ? QString::fromStdString(sowstone::toString(*cpu)) : name;
}

QString Player::key() const
{
    return toString().toCaseFolded();
}

} // namespace sowstone
