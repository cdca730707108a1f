#pragma once

// The parts of migrations that SQL cannot work out. Each runs once, after the statements of its version.

namespace sowstone {

class Sql;

void completeVersion2(Sql& sql);
void completeVersion4(Sql& sql);
void completeVersion5(Sql& sql);
void completeVersion7(Sql& sql);
void completeVersion9(Sql& sql);

} // namespace sowstone
