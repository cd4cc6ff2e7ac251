<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id is a domain name in reverse. The project has none, so it uses one that is reserved. -->
  <id>invalid.itomaki.Itomaki</id>
  <name>Itomaki</name>
  <summary>Write custom mysteries for World of Horror</summary>
  <summary xml:lang="es">Escribe misterios personalizados para World of Horror</summary>
  <summary xml:lang="ja">World of Horror のカスタムミステリーを作成します</summary>
  <developer_name>The Itomaki contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Itomaki makes mysteries, events, enemies and characters on the game's own screens.
      It is not made or endorsed by the makers of the game.
    </p>
    <ul>
      <li>Finds mistakes as you type, and offers fixes</li>
      <li>Fits your art to the game's sizes and palette</li>
      <li>Maps the story and plays it through</li>
      <li>Exports a mystery for players, or installs it into the game</li>
    </ul>
  </description>
  <launchable type="desktop-id">itomaki.desktop</launchable>
  <provides>
    <binary>itomaki</binary>
    <binary>itomaki-cli</binary>
    <mediatype>text/x-woh-ito</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
