#include "app/ui/board/table_setting.h"

#include "app/painting/board_layout.h"
#include "engine/rules/house_rules.h"

namespace sowstone {

void TableSetting::setRules(const QString& rules)
{
    if (std::exchange(m_rules, rules) == rules) {
        return;
    }
    if (const auto parsed = parseRules(rules.toStdString())) {
        const Look::Board board = BoardLayout(parsed->shape(), parsed->mechanisms().look).board();
        if (std::exchange(m_board, board) != board) {
            emit changed();
        }
    }
    emit rulesChanged();
}

} // namespace sowstone
