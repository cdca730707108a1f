#include "app/text/opponents.h"

#include <array>

namespace sowstone {
namespace {

struct Character {
    const char* picture;
    const char* name;
    const char* line;
};

constexpr std::array<Character, Cpu::maxLevel> charactersByLevel{{
    //: The name of a mouse. Keep these names, and spell them in your script
    {"pip", QT_TRANSLATE_NOOP("Opponent", "Pip"),
     QT_TRANSLATE_NOOP("Opponent", "Plop, plop, plop! I just love to sow.")},
    //: The name of a hedgehog
    {"kirpi", QT_TRANSLATE_NOOP("Opponent", "Kirpi"),
     QT_TRANSLATE_NOOP("Opponent", "I grab whatever is under my nose.")},
    //: The name of a monkey
    {"kiko", QT_TRANSLATE_NOOP("Opponent", "Kiko"),
     QT_TRANSLATE_NOOP("Opponent", "I see your tricks. Well, most of them.")},
    //: The name of a giraffe
    {"twiga", QT_TRANSLATE_NOOP("Opponent", "Twiga"),
     QT_TRANSLATE_NOOP("Opponent", "From up here I can see a few moves ahead.")},
    //: The name of a camel
    {"bota", QT_TRANSLATE_NOOP("Opponent", "Bota"),
     QT_TRANSLATE_NOOP("Opponent", "I am patient, and I seldom slip.")},
    //: The name of a tiger
    {"puli", QT_TRANSLATE_NOOP("Opponent", "Puli"),
     QT_TRANSLATE_NOOP("Opponent", "One careless move, and I pounce.")},
    //: The name of a spider
    {"anansi", QT_TRANSLATE_NOOP("Opponent", "Anansi"),
     QT_TRANSLATE_NOOP("Opponent", "Every move of mine is a thread in my web.")},
    //: The name of an old tortoise
    {"mzee", QT_TRANSLATE_NOOP("Opponent", "Mzee"),
     QT_TRANSLATE_NOOP("Opponent", "Take your time. I have seen how this ends.")},
}};

} // namespace

Opponent Opponent::of(const Cpu& cpu)
{
    if (cpu.kind == Cpu::Kind::Level) {
        const Character& character = charactersByLevel.at(cpu.strength - 1);
        return {character.picture, tr(character.name), tr(character.line)};
    }
    if (cpu.kind == Cpu::Kind::Rating) {
        //: The name of a parrot
        return {"echo", tr("Echo"), tr("I play as well as you do, and I grow with you.")};
    }
    return {"machine", QCoreApplication::translate("PlayerWords", "Computer"), {}};
}

QString Opponent::pictureOf(const Player& player)
{
    if (player.cpu) {
        return of(*player.cpu).picture;
    }
    return player.engine ? "machine" : player.remote || player.name.isEmpty() ? "guest" : QString();
}

} // namespace sowstone
