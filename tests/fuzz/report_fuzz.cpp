// The input is a TRF file, and a list of players.

#include "app/tournament/entrant_list.h"
#include "app/tournament/ranking.h"
#include "app/tournament/trf.h"
#include "tests/fuzz/fuzz_target.h"

namespace sowstone::fuzz {

void tryInput(std::string_view input)
{
    const QString text = QString::fromUtf8(QByteArrayView(input));
    for (const EntrantList::Row& row : EntrantList::read(text).rows()) {
        require(!row.name.isEmpty(), "a listed player has a name");
    }
    const auto read = Trf::read(text, "cup.trf", "kalah");
    if (!read) {
        require(read.error().startsWith("cup.trf"), "an error names the file");
        return;
    }
    require(tournamentFrom(toJson(read->tournament)) == read->tournament, "the library can hold it");
    const auto again = Trf::read(Trf::write(read->tournament), "cup.trf", "kalah");
    require(again && ranking(again->tournament) == ranking(read->tournament),
            "it is written with its standings");
}

} // namespace sowstone::fuzz
