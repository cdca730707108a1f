#include "engine/records/game_names.h"

#include "engine/records/characters.h"
#include "engine/rules/text.h"

#include <algorithm>
#include <array>

namespace sowstone::ogn {
namespace {

struct OtherNames {
    std::string_view game;
    std::string_view names; ///< in small letters, each without its spaces and hyphens
};

// Not "Mancala", which may be any of them.
constexpr std::array otherNames{
    OtherNames{"kalah", "kalaha kalahari bantumi калах"},
    OtherNames{"oware",
               "owareabapa abapa awale awalé awele awélé awelé awari owari wari warri aualé auale овари"},
    OtherNames{"congkak", "sungka sunka congklak conkak chongka dakon"},
    OtherNames{"avalanche", "avalanchemancala mancalaavalanche"},
    OtherNames{"mangala", "turkishmangala türkmangalası"},
    OtherNames{"toguz", "togyz toguzkumalak togyzkumalak togizkumalak toguzqumalaq togyzqumalaq togizqumalaq "
                        "toğyzqūmalaq toǵyzqumalaq toğızqumalaq toguzkorgool toguzkorgol togyzkorgool "
                        "toguzxorgol dokuzkumalak тоғызқұмалақ тогызкумалак тогузкумалак тогузкоргоол"},
    OtherNames{"bao", "baolakiswahili baokiswahili"},
    OtherNames{"bao-kujifunza", "baokujifunza baolakujifunza"},
    OtherNames{"omweso", "mweso"},
    OtherNames{"ayoayo", ""},
    OtherNames{"namnam", ""},
    OtherNames{"ouril", "ouri uril"},
    OtherNames{"songo", "songoewondo"},
    OtherNames{"oanquan", "ôănquan Ôănquan"},
    OtherNames{"pallanguzhi", "pallankuzhi pallankuli pallanguli பல்லாங்குழி"},
    OtherNames{"bestemshe", "бестемше"},
};

} // namespace

tl::expected<Variant, RulesError> rulesOfVariant(std::string_view variant)
{
    std::string text = lowered(withPlainSpaces(variant));
    const std::size_t nameEnd = std::min(text.find(':'), text.size());
    std::string name = text.substr(0, nameEnd);
    std::erase_if(name, [](char c) { return std::string_view(" -_()").find(c) != std::string_view::npos; });
    for (const auto& [game, names] : otherNames) {
        if (name == game || std::ranges::count(splitWords(names), name) != 0) {
            return parseVariant(text.replace(0, nameEnd, game));
        }
    }
    return parseVariant(text);
}

} // namespace sowstone::ogn
