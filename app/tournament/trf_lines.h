#pragma once

#include "app/tournament/trf.h"

namespace sowstone {

/// What the lines of a TRF file say, before they are checked against each other.
struct TrfLines {
    struct Fault {
        int line; ///< from 1; 0 for the file as a whole
        QString cause;
    };
    /// A player's round.
    struct Cell {
        int opponent = 0; ///< by starting number
        QChar side = ' ';
        QChar result = ' '; ///< one of `10=+-UFHZ`, or none
    };
    struct Person {
        int line = 0;
        QString name{};
        QString rating{};
        QString group{};
        bool withdrawn = false;
        std::optional<double> points{};
        QList<Cell> cells{};
        QList<int> stones{};
    };

    Tournament header{};
    std::optional<Tournament::System> system{};
    std::optional<QList<TieBreak>> tieBreaks{};
    QMap<int, Person> people{}; ///< by starting number
    QList<int> draw{};          ///< a knock-out's starting numbers from the top, with 0 for a bye
    QStringList remarks{};

    [[nodiscard]] static tl::expected<TrfLines, Fault> read(const QString& text);
};

} // namespace sowstone
