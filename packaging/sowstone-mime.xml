<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-oware-ogn">
    <comment>Mancala game record</comment>
    <comment xml:lang="es">Registro de partida de mancala</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ogn"/>
  </mime-type>
</mime-info>
