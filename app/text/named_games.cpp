#include "app/text/named_games.h"

#include <array>

namespace sowstone {

std::span<const NamedGame> namedGames()
{
    using Region = AtlasWords::Region;
    using Ease = GameWords::Ease;
    // The terminal numbers the games in this order, so new ones go at the end.
    static constexpr std::array all{
        NamedGame{
            "kalah", Region::Americas, Ease::Easy, QT_TRANSLATE_NOOP("GameWords", "Kalah"),
            QT_TRANSLATE_NOOP("GameWords", "United States"),
            QT_TRANSLATE_NOOP("GameWords", "End in your store to go again, or in an empty pit to capture.")},
        NamedGame{
            "ayo", Region::WestAfrica, Ease::Easy, QT_TRANSLATE_NOOP("GameWords", "Ayo"),
            QT_TRANSLATE_NOOP("GameWords", "Nigeria"),
            QT_TRANSLATE_NOOP("GameWords", "Sow on in relays until you reach an empty pit. No extra turns.")},
        NamedGame{"oware", Region::WestAfrica, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Oware"),
                  QT_TRANSLATE_NOOP("GameWords", "Ghana"),
                  QT_TRANSLATE_NOOP("GameWords", "Capture twos and threes, and never starve your opponent.")},
        NamedGame{"avalanche", Region::Americas, Ease::Easy, QT_TRANSLATE_NOOP("GameWords", "Avalanche"),
                  QT_TRANSLATE_NOOP("GameWords", "Modern"),
                  QT_TRANSLATE_NOOP("GameWords", "Long relays and extra turns, with no captures at all.")},
        NamedGame{
            "congkak", Region::EastAsia, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Congkak"),
            QT_TRANSLATE_NOOP("GameWords", "Southeast Asia"),
            QT_TRANSLATE_NOOP("GameWords", "Clockwise on seven pits, with relays, captures and extra turns.")},
        NamedGame{
            "mangala", Region::WestAsia, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Mangala"),
            QT_TRANSLATE_NOOP("GameWords", "Türkiye"),
            QT_TRANSLATE_NOOP("GameWords", "Capture even pits, and empty your row first to take the rest.")},
        NamedGame{"toguz", Region::CentralAsia, Ease::Hard, QT_TRANSLATE_NOOP("GameWords", "Toguz Kumalak"),
                  QT_TRANSLATE_NOOP("GameWords", "Central Asia"),
                  QT_TRANSLATE_NOOP("GameWords", "Nine pits. Capture even pits and claim one for good.")},
        NamedGame{"kalah:capture=empty", Region::Americas, Ease::Easy,
                  QT_TRANSLATE_NOOP("GameWords", "Kalah, empty capture"),
                  QT_TRANSLATE_NOOP("GameWords", "United States"),
                  QT_TRANSLATE_NOOP("GameWords", "Your last stone is captured even with nothing opposite.")},
        NamedGame{"bao", Region::EastAfrica, Ease::Hard, QT_TRANSLATE_NOOP("GameWords", "Bao"),
                  QT_TRANSLATE_NOOP("GameWords", "East Africa"),
                  QT_TRANSLATE_NOOP(
                      "GameWords", "The masters' game: four rows, a house, and captures that are sown again.")},
        NamedGame{"bao-kujifunza", Region::EastAfrica, Ease::Medium,
                  QT_TRANSLATE_NOOP("GameWords", "Bao for beginners"),
                  QT_TRANSLATE_NOOP("GameWords", "East Africa"),
                  QT_TRANSLATE_NOOP("GameWords",
                                    "Bao with two stones in every pit, and no house or stones in hand.")},
        NamedGame{"omweso", Region::EastAfrica, Ease::Hard, QT_TRANSLATE_NOOP("GameWords", "Omweso"),
                  QT_TRANSLATE_NOOP("GameWords", "Uganda"),
                  QT_TRANSLATE_NOOP("GameWords", "Four rows. Capture whole columns, and turn back to strike.")},
        NamedGame{"ayoayo", Region::WestAfrica, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Ayoayo"),
                  QT_TRANSLATE_NOOP("GameWords", "Nigeria"),
                  QT_TRANSLATE_NOOP("GameWords",
                                    "Relays that capture from an empty pit. The stores are never sown.")},
        NamedGame{
            "namnam", Region::WestAfrica, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Nam-nam"),
            QT_TRANSLATE_NOOP("GameWords", "Ghana"),
            QT_TRANSLATE_NOOP("GameWords", "Make fours, and win your opponent's pits for the next round.")},
        NamedGame{
            "ouril", Region::WestAfrica, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Ouril"),
            QT_TRANSLATE_NOOP("GameWords", "Cape Verde"),
            QT_TRANSLATE_NOOP("GameWords", "Oware where single stones wait, and a grand slam does capture.")},
        NamedGame{"songo", Region::CentralAfrica, Ease::Hard, QT_TRANSLATE_NOOP("GameWords", "Songo"),
                  QT_TRANSLATE_NOOP("GameWords", "Cameroon"),
                  QT_TRANSLATE_NOOP("GameWords", "Capture twos, threes and fours. It takes 40 stones to win.")},
        NamedGame{"oanquan", Region::EastAsia, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Ô ăn quan"),
                  QT_TRANSLATE_NOOP("GameWords", "Vietnam"),
                  QT_TRANSLATE_NOOP("GameWords", "Sow either way, and jump a gap to capture the mandarins.")},
        NamedGame{"pallanguzhi", Region::SouthAsia, Ease::Medium, QT_TRANSLATE_NOOP("GameWords", "Pallanguzhi"),
                  QT_TRANSLATE_NOOP("GameWords", "South India"),
                  QT_TRANSLATE_NOOP("GameWords", "Sow on from the next pit, and capture beyond an empty one.")},
        NamedGame{"bestemshe", Region::CentralAsia, Ease::Easy, QT_TRANSLATE_NOOP("GameWords", "Bestemshe"),
                  QT_TRANSLATE_NOOP("GameWords", "Kazakhstan"),
                  QT_TRANSLATE_NOOP("GameWords", "Toguz Kumalak on five pits, with no tuzdyk.")},
        NamedGame{"congkak:rounds=3", Region::EastAsia, Ease::Medium,
                  QT_TRANSLATE_NOOP("GameWords", "Congkak in rounds"),
                  QT_TRANSLATE_NOOP("GameWords", "Southeast Asia"),
                  QT_TRANSLATE_NOOP("GameWords", "Pits that you cannot refill are burnt for the next round.")},
        NamedGame{"mangala:sets=5", Region::WestAsia, Ease::Medium,
                  QT_TRANSLATE_NOOP("GameWords", "Mangala match"), QT_TRANSLATE_NOOP("GameWords", "Türkiye"),
                  QT_TRANSLATE_NOOP("GameWords", "Five sets, as in tournaments.")},
        NamedGame{"kalah:pie=on", Region::Americas, Ease::Easy,
                  QT_TRANSLATE_NOOP("GameWords", "Kalah, pie rule"),
                  QT_TRANSLATE_NOOP("GameWords", "United States"),
                  QT_TRANSLATE_NOOP("GameWords", "The second player may take over the first one's opening.")},
        NamedGame{"congkak:lap=on,opening=together", Region::EastAsia, Ease::Medium,
                  QT_TRANSLATE_NOOP("GameWords", "Malaysian Congkak"),
                  QT_TRANSLATE_NOOP("GameWords", "Malaysia"),
                  QT_TRANSLATE_NOOP("GameWords", "Both begin at the same time. Capture only after a lap.")},
        NamedGame{
            "congkak:lap=on,opener=winner,opening=together,rounds=3", Region::EastAsia, Ease::Medium,
            QT_TRANSLATE_NOOP("GameWords", "Malaysian Congkak in rounds"),
            QT_TRANSLATE_NOOP("GameWords", "Malaysia"),
            QT_TRANSLATE_NOOP("GameWords", "Pits are burnt between rounds, and the winner opens the next.")},
        NamedGame{"congkak:opening=together", Region::EastAsia, Ease::Medium,
                  QT_TRANSLATE_NOOP("GameWords", "Sungka"), QT_TRANSLATE_NOOP("GameWords", "Philippines"),
                  QT_TRANSLATE_NOOP("GameWords", "Both begin at the same time, and any move can capture.")},
        NamedGame{"songo:feed=fullest,last-pit=capture", Region::CentralAfrica, Ease::Hard,
                  QT_TRANSLATE_NOOP("GameWords", "Songo, illustrated rules"),
                  QT_TRANSLATE_NOOP("GameWords", "Cameroon"),
                  QT_TRANSLATE_NOOP("GameWords",
                                    "Feed from your fullest pit. Two stones in your last pit may capture.")},
        NamedGame{"songo:feed=any,last-pit=keep,win=36", Region::CentralAfrica, Ease::Hard,
                  QT_TRANSLATE_NOOP("GameWords", "Songo of Gabon"), QT_TRANSLATE_NOOP("GameWords", "Gabon"),
                  QT_TRANSLATE_NOOP("GameWords", "36 stones win, and a lone stone in your last pit is yours.")},
        NamedGame{"pallanguzhi:stones=5", Region::SouthAsia, Ease::Medium,
                  QT_TRANSLATE_NOOP("GameWords", "Pallanguzhi with five stones"),
                  QT_TRANSLATE_NOOP("GameWords", "South India"),
                  QT_TRANSLATE_NOOP("GameWords", "Five stones to a pit, in place of six.")},
        NamedGame{"pallanguzhi:after-capture=sow-on", Region::SouthAsia, Ease::Medium,
                  QT_TRANSLATE_NOOP("GameWords", "Pallanguzhi, sowing on"),
                  QT_TRANSLATE_NOOP("GameWords", "South India"),
                  QT_TRANSLATE_NOOP("GameWords", "A capture does not end your move.")},
        NamedGame{"oanquan:empty-square=stop", Region::EastAsia, Ease::Medium,
                  QT_TRANSLATE_NOOP("GameWords", "Ô ăn quan, stopping at squares"),
                  QT_TRANSLATE_NOOP("GameWords", "Vietnam"),
                  QT_TRANSLATE_NOOP("GameWords", "No capture across an empty mandarin square.")},
    };
    return all;
}

const QList<QStringList>& gameFamilies()
{
    // Boards that look alike are kept apart.
    static const QList<QStringList> families{
        {"kalah", "kalah:capture=empty", "kalah:pie=on", "avalanche"},
        {"oware", "ayo", "ayoayo", "namnam", "ouril", "wari"},
        {"congkak:lap=on,opening=together", "congkak:lap=on,opener=winner,opening=together,rounds=3",
         "congkak:opening=together", "congkak", "congkak:rounds=3", "dakon", "ohvalhu"},
        {"bao", "bao-kujifunza"},
        {"toguz", "bestemshe", "toguz-xorgol"},
        {"oanquan", "oanquan:empty-square=stop"},
        {"mangala", "mangala:sets=5"},
        {"pallanguzhi", "pallanguzhi:stones=5", "pallanguzhi:after-capture=sow-on", "pallam-kuzhi", "pandi",
         "ali-guli-mane"},
        {"omweso", "hus", "ntxuva"},
        {"layli-goobalay"},
        {"songo", "songo:feed=fullest,last-pit=capture", "songo:feed=any,last-pit=keep,win=36", "songo-douala"},
        {"krur"},
    };
    return families;
}

} // namespace sowstone
