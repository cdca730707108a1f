#include "app/painting/printed_tournament.h"

#include "app/painting/pdf_file.h"
#include "app/painting/sheet.h"
#include "app/support/language.h"
#include "app/text/player_words.h"
#include "app/tournament/ranking.h"
#include "app/tournament/tables.h"

#include <QPainter>

namespace sowstone {
namespace {

/// Pages that are laid out by hand, a thousand units wide.
class Paper {
public:
    static constexpr qreal width = 1000;

    explicit Paper(QPdfWriter& writer)
        : painter(&writer), height(width * writer.height() / writer.width()), m_writer(writer)
    {
        painter.scale(writer.width() / width, writer.width() / width);
        painter.setLayoutDirection(isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    }

    void beginPage()
    {
        if (std::exchange(m_hasPage, true)) {
            m_writer.newPage();
        }
    }

    [[nodiscard]] static QRectF mirrored(const QRectF& frame)
    {
        return isRightToLeft() ? frame.translated(width - frame.left() - frame.right(), 0) : frame;
    }

    /// As large as `frame` is high, or as small as it takes to fit.
    void write(const QRectF& frame, const QString& text, int alignment = Qt::AlignHCenter, bool bold = false)
    {
        // Metrics are coarse at small sizes, so the letters are large and the painter scales them.
        constexpr int pixels = 100;
        QFont font;
        font.setPixelSize(pixels);
        font.setBold(bold);
        const qreal natural = QFontMetricsF(font, &m_writer).horizontalAdvance(text) + pixels;
        const qreal scale = std::min(0.72 * frame.height() / pixels, frame.width() / natural);
        painter.save();
        painter.setFont(font);
        painter.translate(mirrored(frame).topLeft());
        painter.scale(scale, scale);
        painter.drawText(QRectF({}, frame.size() / scale), alignment | Qt::AlignVCenter | Qt::TextDontClip,
                         text);
        painter.restore();
    }

    QPainter painter;
    const qreal height;

private:
    QPdfWriter& m_writer;
    bool m_hasPage = false;
};

constexpr int slipsPerPage = 6;

void paintSlip(Paper& paper, qreal top, const Tournament& tournament, int round, const Pairing& game)
{
    constexpr qreal left = 60;
    constexpr qreal rowHeight = 54;
    constexpr std::array<qreal, 5> edges{left, 490, 610, 730, Paper::width - left};
    paper.painter.setPen(QPen(Qt::black, 1));
    paper.write({left, top + 10, 480, 30}, tournament.name, Qt::AlignLeading);
    paper.write({560, top + 4, 380, 42},
                TournamentTables::roundName(round) + " · " + PrintedTournament::tr("Board %1").arg(game.board),
                Qt::AlignTrailing, true);
    const QStringList headings{{},
                               PrintedTournament::tr("Points") + " (1, ½, 0)",
                               PrintedTournament::tr("Stones"),
                               PrintedTournament::tr("Signature")};
    for (int column = 0; column < headings.size(); ++column) {
        const qreal width = edges.at(column + 1) - edges.at(column);
        paper.write({edges.at(column), top + 46, width, 22}, headings[column]);
        for (const int row : {0, 1}) {
            paper.painter.drawRect(
                Paper::mirrored({edges.at(column), top + 70 + (row * rowHeight), width, rowHeight}));
        }
    }
    for (const int entrant : {game.south, game.north}) {
        const bool isSouth = entrant == game.south;
        const qreal y = top + 70 + (isSouth ? 0 : rowHeight);
        paper.write({left + 10, y + 3, 410, 19},
                    isSouth ? TournamentTables::startingSide() : PlayerWords::sideName(Side::North),
                    Qt::AlignLeading);
        paper.write({left + 10, y + 19, 410, 33}, tournament.entrants[entrant].name(), Qt::AlignLeading, true);
    }
    paper.painter.setPen(QPen(Qt::gray, 1, Qt::DashLine));
    const qreal cut = top + 70 + (2 * rowHeight) + 20;
    paper.painter.drawLine(QLineF(0, cut, Paper::width, cut));
}

/// A border of pits with their seeds.
void paintBorder(Paper& paper, const QColor& colour)
{
    const QRectF frame(50, 50, Paper::width - 100, paper.height - 100);
    const int across = 30;
    const int down = qRound(across * frame.height() / frame.width());
    paper.painter.setPen(QPen(colour, 1.5));
    paper.painter.drawRoundedRect(frame.adjusted(20, 20, -20, -20), 6, 6);
    for (int x = 0; x <= across; ++x) {
        for (int y = 0; y <= down; y += x == 0 || x == across ? 1 : down) {
            const QPointF centre =
                frame.topLeft() + QPointF(x * frame.width() / across, y * frame.height() / down);
            paper.painter.setBrush(Qt::NoBrush);
            paper.painter.drawEllipse(centre, 11, 11);
            paper.painter.setBrush(colour);
            for (const QPointF seed : {QPointF(0, -4.4), QPointF(-3.8, 2.4), QPointF(3.8, 2.4)}) {
                paper.painter.drawEllipse(centre + ((x + y) % 2 == 0 ? seed : -seed), 1.9, 1.9);
            }
        }
    }
    paper.painter.setBrush(Qt::NoBrush);
}

void paintCertificate(Paper& paper, const Tournament& tournament, const Placing& placing)
{
    constexpr std::array colours{qRgb(0xb8, 0x86, 0x0b), qRgb(0x70, 0x7c, 0x88), qRgb(0xa8, 0x62, 0x30),
                                 qRgb(0x2f, 0x6b, 0x4f)};
    const QColor colour(colours.at(static_cast<std::size_t>(std::clamp(placing.rank, 1, 4) - 1)));
    const Entrant& entrant = tournament.entrants[placing.entrant];
    const auto line = [&paper](qreal share, qreal height, const QString& text, bool bold = false) {
        paper.write({110, (share * paper.height) - (height / 2), Paper::width - 220, height}, text,
                    Qt::AlignHCenter, bold);
    };
    paintBorder(paper, colour);
    line(0.2, 72, PrintedTournament::tr("Certificate"), true);
    // A child is not handed a paper that says "last".
    const bool isPlaced = placing.rank <= std::max(3, tournament.size() / 2);
    line(0.61, 46,
         isPlaced ? PrintedTournament::tr("Place %1 of %2")
                        .arg(QString::number(placing.rank), QString::number(tournament.size()))
                  : PrintedTournament::tr("For taking part"),
         true);
    paper.painter.setPen(QPen(Qt::black, 1));
    line(0.3, 36, tournament.name);
    line(0.44, 76, entrant.nameBesideGroup(), true);
    line(0.525, 28, entrant.group);
    QStringList facts{TournamentTables::gameName(tournament)};
    if (tournament.system != Tournament::System::KnockOut && placing.merit.first() > 0) {
        facts << PrintedTournament::tr("Points: %1").arg(TournamentTables::withHalf(placing.merit.first()));
    }
    line(0.68, 26, facts.join(" · "));
    const qreal foot = 0.825 * paper.height;
    paper.write({160, foot - 26, 260, 24}, QLocale().toString(tournament.date, "d MMMM yyyy"));
    for (const auto& [x, label] : {std::pair(160.0, PrintedTournament::tr("Date")),
                                   std::pair(580.0, PrintedTournament::tr("Signature"))}) {
        const QRectF beneath(x, foot, 260, 22);
        paper.painter.drawLine(Paper::mirrored(beneath).topLeft(), Paper::mirrored(beneath).topRight());
        paper.write(beneath, label);
    }
}

void addWideTable(Sheet& sheet, const Table& table, bool onNewPage = false)
{
    constexpr qsizetype leadingColumns = 3;
    constexpr qsizetype columnsPerPage = 12;
    sheet.addHeading(table.title, onNewPage);
    // A table that is too wide for the page goes on beneath, with its names again.
    for (qsizetype first = leadingColumns; first == leadingColumns || first < table.headings.size();
         first += columnsPerPage) {
        QList<QStringList> rows;
        for (const QStringList& row : QList<QStringList>{table.headings} + table.rows) {
            rows << row.first(leadingColumns) + row.mid(first, columnsPerPage);
        }
        sheet.addTable(rows);
    }
}

} // namespace

PrintedTournament::Written PrintedTournament::report(const Tournament& tournament, const QString& path)
{
    // Longer tables each begin a page, so that no heading is left behind on the one before.
    const bool fitsOnPage = tournament.size() <= 10;
    Sheet sheet(tournament.name);
    sheet.addHeading(tournament.name);
    sheet.addParagraph(TournamentTables::datedSummary(tournament));
    addWideTable(sheet, TournamentTables::standings(tournament));
    sheet.addParagraph(TournamentTables::legend(tournament));
    if (tournament.hasGroups()) {
        addWideTable(sheet, TournamentTables::groups(tournament), !fitsOnPage);
    }
    addWideTable(sheet, TournamentTables::crossTable(tournament), !fitsOnPage || tournament.hasGroups());
    addWideTable(sheet, TournamentTables::pairings(tournament), !fitsOnPage);
    return sheet.write(path);
}

PrintedTournament::Written PrintedTournament::pairings(const Tournament& tournament, int round,
                                                       const QString& path)
{
    constexpr qreal wallPoints = 14;
    const Table table = TournamentTables::pairings(tournament, round);
    Sheet sheet(tournament.name);
    sheet.addHeading(tournament.name + " · " + table.title);
    sheet.addTable(QList<QStringList>{table.headings} + table.rows, wallPoints);
    return sheet.write(path);
}

PrintedTournament::Written PrintedTournament::slips(const Tournament& tournament, int round,
                                                    const QString& path)
{
    return writePdf(path, tournament.name, [&](QPdfWriter& writer) {
        Paper paper(writer);
        constexpr qreal margin = 40;
        int place = 0;
        for (const Pairing& game : gamesByBoard(tournament.rounds.value(round))) {
            if (place == 0) {
                paper.beginPage();
            }
            paintSlip(paper, margin + (place * (paper.height - (2 * margin)) / slipsPerPage), tournament, round,
                      game);
            place = (place + 1) % slipsPerPage;
        }
    });
}

PrintedTournament::Written PrintedTournament::certificates(const Tournament& tournament, const QString& path)
{
    return writePdf(path, tournament.name, [&](QPdfWriter& writer) {
        writer.setPageOrientation(QPageLayout::Landscape);
        Paper paper(writer);
        const QList<ScoreCard> cards = scoreCards(tournament);
        for (const Placing& placing : ranking(tournament)) {
            const bool wasThere = std::ranges::any_of(cards[placing.entrant], [](const CardLine& line) {
                return line.kind == CardLine::Kind::Played || line.halfPoints == 2;
            });
            if (wasThere && !tournament.entrants[placing.entrant].player.name.isEmpty()) {
                paper.beginPage();
                paintCertificate(paper, tournament, placing);
            }
        }
    });
}

} // namespace sowstone
