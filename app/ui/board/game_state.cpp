#include "app/ui/board/game_state.h"

namespace sowstone {

void GameState::setValues(const Values& values)
{
    const Values before = std::exchange(m_values, values);
    const auto notify = [&](auto member, void (GameState::*changed)()) {
        if (before.*member != values.*member) {
            emit(this->*changed)();
        }
    };
    notify(&Values::started, &GameState::startedChanged);
    notify(&Values::gameId, &GameState::gameIdChanged);
    notify(&Values::rules, &GameState::rulesChanged);
    notify(&Values::south, &GameState::southChanged);
    notify(&Values::north, &GameState::northChanged);
    notify(&Values::hotSeat, &GameState::hotSeatChanged);
    notify(&Values::againstCpu, &GameState::againstCpuChanged);
    notify(&Values::watching, &GameState::watchingChanged);
    notify(&Values::position, &GameState::positionChanged);
    notify(&Values::ply, &GameState::plyChanged);
    notify(&Values::southToMove, &GameState::southToMoveChanged);
    notify(&Values::personToMove, &GameState::personToMoveChanged);
    notify(&Values::thinking, &GameState::thinkingChanged);
    notify(&Values::over, &GameState::overChanged);
    notify(&Values::underWay, &GameState::underWayChanged);
    notify(&Values::browsing, &GameState::browsingChanged);
    notify(&Values::fromRecord, &GameState::fromRecordChanged);
    notify(&Values::replay, &GameState::replayChanged);
    notify(&Values::canConcede, &GameState::canConcedeChanged);
    notify(&Values::canPlayOn, &GameState::canPlayOnChanged);
    notify(&Values::ratingAtStake, &GameState::ratingAtStakeChanged);
    notify(&Values::afterCpuMove, &GameState::afterCpuMoveChanged);
    notify(&Values::canUndo, &GameState::canUndoChanged);
    notify(&Values::canRedo, &GameState::canRedoChanged);
    notify(&Values::saving, &GameState::savingChanged);
    notify(&Values::failure, &GameState::failureChanged);
    notify(&Values::remote, &GameState::remoteChanged);
    notify(&Values::remoteSouth, &GameState::remoteSouthChanged);
    notify(&Values::linked, &GameState::linkedChanged);
}

} // namespace sowstone
