#pragma once

class QQmlEngine;

namespace sowstone {

/// Lets an engine import the modules Sowstone and Sowstone.App, which are linked in.
void prepareInterface(QQmlEngine& engine);

} // namespace sowstone
