#pragma once

// FIDE's Tournament Report File, TRF-16 with some lines of TRF-25. White is South.

#include "app/tournament/tournament.h"

namespace sowstone {

struct TrfReading {
    Tournament tournament;
    QStringList remarks{}; ///< sentences on what could not be taken as it stood
    bool namesRules = false;
};

class Trf {
    Q_DECLARE_TR_FUNCTIONS(Trf)

public:
    static constexpr qsizetype mostBytes = 4 << 20;
    static constexpr qsizetype nameWidth = 33;
    static constexpr QLatin1StringView ownComment{"### Sowstone "};

    /// By its name or, since programs also save them as `.txt`, by its first lines.
    [[nodiscard]] static bool isReport(const QString& path);
    /// `rules` are for a file that names none. The error is a sentence with `fileName`, the line and the cause.
    [[nodiscard]] static tl::expected<TrfReading, QString> read(const QString& text, const QString& fileName,
                                                                const QString& rules);
    /// What the format has no place for, such as the game and the groups, is in comments that `read` knows.
    [[nodiscard]] static QString write(const Tournament& tournament);
};

} // namespace sowstone
