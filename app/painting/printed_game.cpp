#include "app/painting/printed_game.h"

#include "app/painting/sheet.h"
#include "app/records/stored_record.h"
#include "app/text/game_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "engine/records/annotation_text.h"

namespace sowstone {

QStringList labelsOf(const AnnotatedGame& game, const AnnotatedGame::Passage& passage)
{
    QStringList labels;
    for (const AnnotatedGame::Id id : passage.moves) {
        const AnnotatedGame::Node& node = game[id];
        const bool numbered = node.opensNumber || labels.isEmpty();
        const std::string signs = ogn::signsOf(node.notes);
        labels << (numbered ? QString::number(node.number) + (node.opensNumber ? u'.' : u'…') + u'\u00A0'
                            : QString()) +
                      toQString(node.label + node.notes.mark + (signs.empty() ? signs : "\u00A0" + signs));
    }
    return labels;
}

tl::expected<void, QString> printGame(const QString& path, const AnnotatedGame& game, const Players& players)
{
    const Record record = game.record();
    const Rules& rules = record.game.rules();
    const QString south = PlayerWords::name(players, Side::South);
    const QString north = PlayerWords::name(players, Side::North);
    const QString title = south + " – " + north;
    Sheet sheet(title);
    const auto show = [&](const Position& position) {
        sheet.addDiagram({rules, position, south, north}, 0.55);
    };

    sheet.addHeading(title);
    QStringList facts{GameWords::title(rules), oneLine(record.tag("Event")), oneLine(record.tag("Site")),
                      dateOf(record)};
    facts.removeAll(QString());
    sheet.addParagraph(facts.join(" · "));
    if (!record.game.hasUsualStart() && record.game.ply() > 0) {
        show(record.game.positionAt(0));
    }
    std::size_t ply = 0;
    for (const AnnotatedGame::Passage& passage : game.passages()) {
        sheet.addMoves(labelsOf(game, passage).join(' '), toQString(passage.comment),
                       std::min(passage.depth, 8));
        const bool isMain = passage.depth == 0 && !passage.moves.empty();
        ply += isMain ? passage.moves.size() : 0;
        if (isMain && ply < record.game.ply() && !game[passage.moves.back()].notes.mark.empty()) {
            show(record.game.positionAt(ply));
        }
    }
    show(record.game.position());
    if (const auto outcome = record.outcome()) {
        sheet.addParagraph(PlayerWords::gameOver(players, *outcome));
    }
    return sheet.write(path);
}

} // namespace sowstone
