<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-woh-ito">
    <comment>World of Horror mod file</comment>
    <comment xml:lang="es">Archivo de mod de World of Horror</comment>
    <comment xml:lang="ja">World of Horror の Mod ファイル</comment>
    <sub-class-of type="text/plain"/>
    <icon name="itomaki"/>
    <glob pattern="*.ito"/>
  </mime-type>
</mime-info>
