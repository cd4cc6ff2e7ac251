<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Itomaki</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>el archivo no existe.</translation>
    </message>
    <message>
        <source>it is a folder, not a file.</source>
        <translation>es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation>no es un archivo normal.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB.</source>
        <translation>supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>The game needs an event here, and would show an empty one.</source>
        <translation>El juego necesita un evento aquí y mostraría uno vacío.</translation>
    </message>
    <message>
        <source>The game needs an enemy here, and would show an empty one.</source>
        <translation>El juego necesita un enemigo aquí y mostraría uno vacío.</translation>
    </message>
    <message>
        <source>%1 is a binary file, not the text of a mod.</source>
        <translation>%1 es un archivo binario, no el texto de un mod.</translation>
    </message>
    <message>
        <source>%1 is a mystery.</source>
        <translation>%1 es un misterio.</translation>
    </message>
    <message>
        <source>%1 is an event.</source>
        <translation>%1 es un evento.</translation>
    </message>
    <message>
        <source>%1 is an enemy.</source>
        <translation>%1 es un enemigo.</translation>
    </message>
    <message>
        <source>%1 is a character.</source>
        <translation>%1 es un personaje.</translation>
    </message>
    <message>
        <source>Start a fight instead</source>
        <translation>Cambiar a iniciar combate</translation>
    </message>
    <message>
        <source>Go on to the event instead</source>
        <translation>Cambiar a ir al evento</translation>
    </message>
    <message>
        <source>Syntax</source>
        <translation>Sintaxis</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>The file is in UTF-16, or in an old code page and holds text outside ASCII.</source>
        <translation>El archivo está en UTF-16, o en una página de códigos antigua y tiene texto no ASCII.</translation>
    </message>
    <message>
        <source>Convert to UTF-8: safe from UTF-16; otherwise you choose the code page.</source>
        <translation>Convertir a UTF-8: seguro desde UTF-16; si no, eliges tú la página de códigos.</translation>
    </message>
    <message>
        <source>A value has no closing quotation mark.</source>
        <translation>A un valor le faltan las comillas de cierre.</translation>
    </message>
    <message>
        <source>A value has a quotation mark inside, at which the game stops. A warning where words merely follow a closed value.</source>
        <translation>Un valor tiene comillas dentro, y el juego se detiene en ellas. Es un aviso si solo hay palabras tras un valor cerrado.</translation>
    </message>
    <message>
        <source>A value stands in a word processor&apos;s curly quotation marks.</source>
        <translation>Un valor está entre las comillas curvas de un procesador de textos.</translation>
    </message>
    <message>
        <source>A value goes on in the next line.</source>
        <translation>Un valor sigue en la línea siguiente.</translation>
    </message>
    <message>
        <source>A line without `=`, or an invisible character, spoils a key or header. A title above the first header is harmless.</source>
        <translation>Una línea sin `=`, o un carácter invisible, estropea una clave o un encabezado. Un título sobre el primer encabezado no hace daño.</translation>
    </message>
    <message>
        <source>A header has words around it, spaces inside, or no closing bracket.</source>
        <translation>Un encabezado tiene palabras alrededor o espacios dentro, o le falta el corchete de cierre.</translation>
    </message>
    <message>
        <source>Tidy it, or remove a block that is still as the guide&apos;s template has it (safe).</source>
        <translation>Limpiarlo, o quitar un bloque que sigue como en la plantilla de la guía (seguro).</translation>
    </message>
    <message>
        <source>A comment stands right above a line, in a file without Windows line ends.</source>
        <translation>Hay un comentario justo encima de una línea, en un archivo sin fines de línea de Windows.</translation>
    </message>
    <message>
        <source>Convert to CRLF (safe).</source>
        <translation>Convertir a CRLF (seguro).</translation>
    </message>
    <message>
        <source>Text stands without quotation marks. An error if `#`, `;` or a leading `&apos;` cuts it.</source>
        <translation>Hay texto sin comillas. Es un error si lo corta un `#`, un `;` o un `&apos;` inicial.</translation>
    </message>
    <message>
        <source>A card&apos;s amount or a place&apos;s flag stands in quotation marks.</source>
        <translation>La cantidad de una carta o el indicador de un lugar está entre comillas.</translation>
    </message>
    <message>
        <source>Unquote it (safe).</source>
        <translation>Quitar las comillas (seguro).</translation>
    </message>
    <message>
        <source>A section, key or value differs from the game&apos;s spelling in letter case.</source>
        <translation>Una sección, clave o valor no usa las mismas mayúsculas y minúsculas que el juego.</translation>
    </message>
    <message>
        <source>A section has a key twice.</source>
        <translation>Una sección tiene una clave repetida.</translation>
    </message>
    <message>
        <source>Keep either.</source>
        <translation>Conservar una de las dos.</translation>
    </message>
    <message>
        <source>A file has a section twice.</source>
        <translation>Un archivo tiene una sección repetida.</translation>
    </message>
    <message>
        <source>The format has no such key. It is kept as it is.</source>
        <translation>El formato no tiene esa clave. Se conserva tal cual.</translation>
    </message>
    <message>
        <source>Nearest spelling; safe for the known misspellings of other tools.</source>
        <translation>La grafía más parecida; seguro con las erratas conocidas de otras herramientas.</translation>
    </message>
    <message>
        <source>The format has no such section. It is kept as it is.</source>
        <translation>El formato no tiene esa sección. Se conserva tal cual.</translation>
    </message>
    <message>
        <source>Nearest spelling.</source>
        <translation>La grafía más parecida.</translation>
    </message>
    <message>
        <source>The file has no section of a mod at all.</source>
        <translation>El archivo no tiene ninguna sección de mod.</translation>
    </message>
    <message>
        <source>A number is needed, and the value is not one.</source>
        <translation>Hace falta un número, y el valor no lo es.</translation>
    </message>
    <message>
        <source>Use the number that it resembles.</source>
        <translation>Usar el número al que se parece.</translation>
    </message>
    <message>
        <source>A number is too small or too large.</source>
        <translation>Un número es demasiado pequeño o grande.</translation>
    </message>
    <message>
        <source>There is nothing at that path.</source>
        <translation>No hay nada en esa ruta.</translation>
    </message>
    <message>
        <source>Point to a file of that name elsewhere in the mod.</source>
        <translation>Apuntar a un archivo con ese nombre en otra parte del mod.</translation>
    </message>
    <message>
        <source>A file is there but cannot be read, or is past the size limit.</source>
        <translation>Un archivo existe, pero no se puede leer o supera el límite de tamaño.</translation>
    </message>
    <message>
        <source>The file is found only by ignoring letter case.</source>
        <translation>El archivo solo se encuentra si no se distinguen mayúsculas.</translation>
    </message>
    <message>
        <source>Respell the path (safe).</source>
        <translation>Corregir la grafía de la ruta (seguro).</translation>
    </message>
    <message>
        <source>A path is absolute, or leaves the mod.</source>
        <translation>Una ruta es absoluta o sale del mod.</translation>
    </message>
    <message>
        <source>The path of an event or enemy, or one inside it, holds `\n` or `\r`.</source>
        <translation>La ruta de un evento o enemigo, o una de su interior, contiene `\n` o `\r`.</translation>
    </message>
    <message>
        <source>Rename the file.</source>
        <translation>Renombrar el archivo.</translation>
    </message>
    <message>
        <source>An enemy stands where an event belongs, and so on.</source>
        <translation>Hay un enemigo donde va un evento, o algo similar.</translation>
    </message>
    <message>
        <source>A picture is not a PNG, whatever its name, or is damaged.</source>
        <translation>Una imagen no es PNG, se llame como se llame, o está dañada.</translation>
    </message>
    <message>
        <source>A picture has pixels outside the four colours.</source>
        <translation>Una imagen tiene píxeles ajenos a los cuatro colores.</translation>
    </message>
    <message>
        <source>The custom interface has no green, and so hides the background.</source>
        <translation>La interfaz propia no tiene verde, así que tapa el fondo.</translation>
    </message>
    <message>
        <source>A step is empty, and a later one is written.</source>
        <translation>Un paso está vacío y otro posterior está escrito.</translation>
    </message>
    <message>
        <source>Close the gap.</source>
        <translation>Cerrar el hueco.</translation>
    </message>
    <message>
        <source>A page is empty, and a later one is written.</source>
        <translation>Una página está vacía y otra posterior está escrita.</translation>
    </message>
    <message>
        <source>A step&apos;s place is closed.</source>
        <translation>El lugar de un paso está cerrado.</translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation>Abrirlo.</translation>
    </message>
    <message>
        <source>A step comes after the final one, or every route has ended before it.</source>
        <translation>Un paso va después del último, o todos los caminos terminan antes.</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>Añadir lo que falta.</translation>
    </message>
    <message>
        <source>A card is granted, but not written.</source>
        <translation>Se otorga una carta que no está escrita.</translation>
    </message>
    <message>
        <source>An ending is written, but no route gets there.</source>
        <translation>Un final está escrito, pero ningún camino lleva a él.</translation>
    </message>
    <message>
        <source>A card is written, but no route grants it.</source>
        <translation>Una carta está escrita, pero ningún camino la otorga.</translation>
    </message>
    <message>
        <source>Give it from the start.</source>
        <translation>Darla desde el inicio.</translation>
    </message>
    <message>
        <source>Events chain in a circle with no way out.</source>
        <translation>Varios eventos se encadenan en un círculo sin salida.</translation>
    </message>
    <message>
        <source>`options` differs from the options written.</source>
        <translation>`options` no coincide con las opciones escritas.</translation>
    </message>
    <message>
        <source>Set it.</source>
        <translation>Ajustar el valor.</translation>
    </message>
    <message>
        <source>Every option of an event needs a card.</source>
        <translation>Todas las opciones de un evento requieren una carta.</translation>
    </message>
    <message>
        <source>An event or fight is triggered elsewhere than by the success of option A.</source>
        <translation>Un evento o combate se activa por algo distinto del éxito de la opción A.</translation>
    </message>
    <message>
        <source>An enemy that ends the mystery can be fled.</source>
        <translation>Se puede huir de un enemigo que termina el misterio.</translation>
    </message>
    <message>
        <source>Forbid fleeing.</source>
        <translation>Prohibir la huida.</translation>
    </message>
    <message>
        <source>An ending that can be reached has no summary.</source>
        <translation>Un final alcanzable no tiene resumen.</translation>
    </message>
    <message>
        <source>The game&apos;s font lacks a character, such as the en dash or an emoji.</source>
        <translation>A la fuente del juego le falta un carácter, como la semirraya o un emoji.</translation>
    </message>
    <message>
        <source>Convert the rest to UTF-8</source>
        <translation>Convertir el resto a UTF-8</translation>
    </message>
    <message>
        <source>Convert from %1 to UTF-8</source>
        <translation>Convertir de %1 a UTF-8</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, which Notepad calls Unicode. The game reads only UTF-8, and finds nothing in it.</source>
        <translation>El archivo está guardado en UTF-16, que el Bloc de notas llama Unicode. El juego solo lee UTF-8 y no encuentra nada en él.</translation>
    </message>
    <message>
        <source>Parts of the file are not UTF-8, so the player sees garbage there. Taken for Windows-1252, this line reads: %1</source>
        <translation>Partes del archivo no son UTF-8, así que el jugador ve ahí caracteres ilegibles. Leída como Windows-1252, esta línea dice: %1</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so the player sees garbage for every character outside ASCII. It looks like %1, in which this line reads: %2</source>
        <translation>El archivo no es UTF-8, así que el jugador ve ilegible todo carácter no ASCII. Parece %1, y en ese caso esta línea dice: %2</translation>
    </message>
    <message numerus="yes">
        <source>The event shows %n option(s), but more are written. The player never sees the rest.</source>
        <translation>
            <numerusform>El evento muestra %n opción, pero hay más escritas. El jugador nunca ve las demás.</numerusform>
            <numerusform>El evento muestra %n opciones, pero hay más escritas. El jugador nunca ve las demás.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The event shows %n option(s), but not all of those are written. The player would see an empty button.</source>
        <translation>
            <numerusform>El evento muestra %n opción, pero no está escrita. El jugador vería un botón vacío.</numerusform>
            <numerusform>El evento muestra %n opciones, pero no todas están escritas. El jugador vería un botón vacío.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show the %n written option(s)</source>
        <translation>
            <numerusform>Mostrar %n opción escrita</numerusform>
            <numerusform>Mostrar las %n opciones escritas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every option needs a card. A player who has none of them cannot leave this event.</source>
        <translation>Todas las opciones requieren una carta. Quien no tenga ninguna no podrá salir de este evento.</translation>
    </message>
    <message>
        <source>ENDING %1</source>
        <translation>FINAL %1</translation>
    </message>
    <message>
        <source>This leads to ending %1, which is not written. The player would finish on an empty screen.</source>
        <translation>Esto lleva al final %1, que no está escrito. El jugador terminaría en una pantalla vacía.</translation>
    </message>
    <message>
        <source>Add ending %1</source>
        <translation>Añadir final %1</translation>
    </message>
    <message>
        <source>This grants card %1, which is not written. The player would get an empty card.</source>
        <translation>Esto otorga la carta %1, que no está escrita. El jugador recibiría una carta vacía.</translation>
    </message>
    <message>
        <source>Add card %1</source>
        <translation>Añadir carta %1</translation>
    </message>
    <message>
        <source>In game 0.9.84, only the success of option A could lead on to an event or a fight. Whether that still holds is disputed.</source>
        <translation>En el juego 0.9.84, solo el éxito de la opción A podía llevar a un evento o combate. Se discute si sigue siendo así.</translation>
    </message>
    <message>
        <source>Beating this enemy ends the mystery, but the player can flee. The story is then assumed to go on without the fight.</source>
        <translation>Vencer a este enemigo termina el misterio, pero el jugador puede huir. Se supone que la historia sigue entonces sin el combate.</translation>
    </message>
    <message>
        <source>Forbid fleeing</source>
        <translation>Prohibir la huida</translation>
    </message>
    <message numerus="yes">
        <source>From here on, the file has %n more problem(s) of this kind, which are not listed one by one.</source>
        <translation>
            <numerusform>A partir de aquí, el archivo tiene %n problema más de este tipo, que no se detalla.</numerusform>
            <numerusform>A partir de aquí, el archivo tiene %n problemas más de este tipo, que no se detallan uno a uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the rest</source>
        <translation>Corregir el resto</translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>The game misreads this header, and the block below it is still as the guide&apos;s template has it.</source>
        <translation>El juego lee mal este encabezado, y el bloque de debajo sigue como en la plantilla de la guía.</translation>
    </message>
    <message>
        <source>Remove the unused block</source>
        <translation>Quitar el bloque sin usar</translation>
    </message>
    <message>
        <source>The game needs [%1] alone on its line, written just so. Otherwise it can miss the section or its first key.</source>
        <translation>El juego necesita [%1] solo en su línea y escrito justo así. Si no, puede saltarse la sección o su primera clave.</translation>
    </message>
    <message>
        <source>Tidy the header</source>
        <translation>Limpiar el encabezado</translation>
    </message>
    <message>
        <source>Keep the one on line %1</source>
        <translation>Conservar la de la línea %1</translation>
    </message>
    <message>
        <source>[%1] is also on line %2. The game uses only the last, and nothing from the earlier one.</source>
        <translation>[%1] también está en la línea %2. El juego usa solo la última, y nada de la anterior.</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>Convertir en comentario</translation>
    </message>
    <message>
        <source>The game takes the square bracket in this title for the start of a section, and misses the real one below.</source>
        <translation>El juego toma el corchete de este título por el inicio de una sección y se salta la verdadera, más abajo.</translation>
    </message>
    <message>
        <source>The game takes the square bracket for the start of a section, and loses the keys below.</source>
        <translation>El juego toma el corchete por el inicio de una sección y pierde las claves de debajo.</translation>
    </message>
    <message>
        <source>This line has no =, so the game joins it to the next one and loses that: %1</source>
        <translation>Esta línea no tiene =, así que el juego la une a la siguiente y pierde esa: %1</translation>
    </message>
    <message>
        <source>There is no = after %1, so the game loses this value and the next.</source>
        <translation>Falta el = tras %1, así que el juego pierde este valor y el siguiente.</translation>
    </message>
    <message>
        <source>Put in the =</source>
        <translation>Poner el =</translation>
    </message>
    <message>
        <source>This line has an invisible character, such as a no-break space. The game takes it for a letter, and misreads what stands next to it.</source>
        <translation>Esta línea tiene un carácter invisible, como un espacio de no separación. El juego lo toma por una letra y lee mal lo que hay al lado.</translation>
    </message>
    <message>
        <source>Remove the character</source>
        <translation>Quitar el carácter</translation>
    </message>
    <message>
        <source>Without Windows line ends, a comment swallows the first character of the next line. The game reads: %1</source>
        <translation>Sin fines de línea de Windows, un comentario se traga el primer carácter de la línea siguiente. El juego lee: %1</translation>
    </message>
    <message>
        <source>Convert to Windows line ends</source>
        <translation>Usar fines de línea de Windows</translation>
    </message>
    <message>
        <source>%1 is %2 pixels, but the game needs %3 here, and would show it cut off or out of place.</source>
        <translation>%1 mide %2 píxeles, pero aquí el juego necesita %3 y mostraría la imagen cortada o fuera de sitio.</translation>
    </message>
    <message>
        <source>It is also past the limit of %1 megapixels.</source>
        <translation>Además, supera el límite de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>Show it as big art</source>
        <translation>Mostrar como imagen grande</translation>
    </message>
    <message>
        <source>Show it as small art</source>
        <translation>Mostrar como imagen pequeña</translation>
    </message>
    <message>
        <source>%1 is not a PNG picture, so the game cannot show it.</source>
        <translation>%1 no es una imagen PNG, así que el juego no puede mostrarla.</translation>
    </message>
    <message>
        <source>%1 is really a %2 picture, and the game needs a PNG.</source>
        <translation>%1 es en realidad una imagen %2, y el juego necesita un PNG.</translation>
    </message>
    <message>
        <source>%1 is damaged, so the game cannot show it.</source>
        <translation>%1 está dañado, así que el juego no puede mostrarlo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n pixel(s) outside the game&apos;s four colours, which will not follow the player&apos;s palette.</source>
        <translation>
            <numerusform>%1 tiene %n píxel ajeno a los cuatro colores del juego, que no seguirá la paleta del jugador.</numerusform>
            <numerusform>%1 tiene %n píxeles ajenos a los cuatro colores del juego, que no seguirán la paleta del jugador.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no green window, so it hides the background. The exact green is assumed to be #40FF40.</source>
        <translation>%1 no tiene ventana verde, así que tapa el fondo. Se supone que el verde exacto es #40FF40.</translation>
    </message>
    <message>
        <source>%1 is damaged, or no sound that the game knows.</source>
        <translation>%1 está dañado o no es un sonido que el juego conozca.</translation>
    </message>
    <message>
        <source>%1 is really an Ogg Vorbis file.</source>
        <translation>%1 es en realidad un archivo Ogg Vorbis.</translation>
    </message>
    <message>
        <source>%1 is an Ogg file, but is damaged or holds something other than Vorbis, such as Opus.</source>
        <translation>%1 es un archivo Ogg, pero está dañado o contiene algo que no es Vorbis, como Opus.</translation>
    </message>
    <message>
        <source>%1 is really a WAV file.</source>
        <translation>%1 es en realidad un archivo WAV.</translation>
    </message>
    <message>
        <source>%1 is really an MP3 file.</source>
        <translation>%1 es en realidad un archivo MP3.</translation>
    </message>
    <message>
        <source>Music has to be Ogg Vorbis, or the player will probably hear nothing.</source>
        <translation>La música debe ser Ogg Vorbis; si no, es probable que el jugador no oiga nada.</translation>
    </message>
    <message>
        <source>The game minds letter case: it looks for %1, and ignores %2.</source>
        <translation>El juego distingue mayúsculas: busca %1 e ignora %2.</translation>
    </message>
    <message>
        <source>The game knows no section [%1] in this kind of file, and ignores all that is in it.</source>
        <translation>El juego no conoce la sección [%1] en este tipo de archivo e ignora todo su contenido.</translation>
    </message>
    <message>
        <source>The header [%1] is missing above this line, so the game does not find the keys from here on.</source>
        <translation>Falta el encabezado [%1] sobre esta línea, así que el juego no encuentra las claves que siguen.</translation>
    </message>
    <message>
        <source>Put in the header</source>
        <translation>Poner el encabezado</translation>
    </message>
    <message>
        <source>%1 is also on line %2. The game uses the one on line %3, and ignores the other.</source>
        <translation>%1 también está en la línea %2. El juego usa la de la línea %3 e ignora la otra.</translation>
    </message>
    <message>
        <source>The game knows no key %1 in [%2], and ignores its value.</source>
        <translation>El juego no conoce la clave %1 en [%2] e ignora su valor.</translation>
    </message>
    <message>
        <source>The file has no [mystery], [event], [enemy] or [character] section, so the game finds nothing in it.</source>
        <translation>El archivo no tiene sección [mystery], [event], [enemy] ni [character], así que el juego no encuentra nada en él.</translation>
    </message>
    <message>
        <source>Point to %1</source>
        <translation>Apuntar a %1</translation>
    </message>
    <message>
        <source>There is no file at %1, so the game has nothing to load.</source>
        <translation>No hay ningún archivo en %1, así que el juego no tiene nada que cargar.</translation>
    </message>
    <message>
        <source>Copy %1 into the mod</source>
        <translation>Copiar %1 al mod</translation>
    </message>
    <message>
        <source>%1 lies outside the mod&apos;s folder, so other players will not have it.</source>
        <translation>%1 está fuera de la carpeta del mod, así que otros jugadores no lo tendrán.</translation>
    </message>
    <message>
        <source>The game starts this path from another folder, and will not find the file. It has to read %1.</source>
        <translation>El juego busca esta ruta desde otra carpeta y no encontrará el archivo. Debe decir %1.</translation>
    </message>
    <message>
        <source>The path starts with a space, so the game will not find %1.</source>
        <translation>La ruta empieza con un espacio, así que el juego no encontrará %1.</translation>
    </message>
    <message>
        <source>The file is really spelt %1. Windows finds it anyway, but other systems may not.</source>
        <translation>El archivo se llama en realidad %1. Windows lo encuentra igualmente, pero otros sistemas quizá no.</translation>
    </message>
    <message>
        <source>The game takes \n or \r in a file&apos;s name for a line break, and is assumed to do so all along the path. It would not find %1.</source>
        <translation>El juego toma \n o \r en un nombre de archivo por un salto de línea, y se supone que lo hace en toda la ruta. No encontraría %1.</translation>
    </message>
    <message>
        <source>Rename the file</source>
        <translation>Renombrar el archivo</translation>
    </message>
    <message>
        <source>The game does not take curly quotation marks for quotes. The player sees them, and the text can break off at the first line break.</source>
        <translation>El juego no reconoce las comillas curvas como comillas. El jugador las ve, y el texto puede cortarse en el primer salto de línea.</translation>
    </message>
    <message>
        <source>Straighten the quotation marks</source>
        <translation>Usar comillas rectas</translation>
    </message>
    <message>
        <source>The closing quotation mark is missing, so the game takes all the rest of the line for the value.</source>
        <translation>Faltan las comillas de cierre, así que el juego toma todo el resto de la línea como valor.</translation>
    </message>
    <message>
        <source>Close the quotation</source>
        <translation>Cerrar las comillas</translation>
    </message>
    <message>
        <source>The game stops reading at the end of the line, and can lose the next key too. The player sees only: %1</source>
        <translation>El juego deja de leer al final de la línea y puede perder también la clave siguiente. El jugador solo ve: %1</translation>
    </message>
    <message>
        <source>Join the lines</source>
        <translation>Unir las líneas</translation>
    </message>
    <message>
        <source>The game stops reading at the second quotation mark, so the player sees nothing of this.</source>
        <translation>El juego deja de leer en las segundas comillas, así que el jugador no ve nada de esto.</translation>
    </message>
    <message>
        <source>The game stops reading at the second quotation mark, so the player sees only: %1</source>
        <translation>El juego deja de leer en las segundas comillas, así que el jugador solo ve: %1</translation>
    </message>
    <message>
        <source>Make the inner marks apostrophes</source>
        <translation>Cambiar las interiores por apóstrofos</translation>
    </message>
    <message>
        <source>The guide writes this number without quotation marks. With them, it is assumed that the game may not take it for a number.</source>
        <translation>La guía escribe este número sin comillas. Con ellas, se supone que el juego podría no tomarlo por un número.</translation>
    </message>
    <message>
        <source>Remove the quotation marks</source>
        <translation>Quitar las comillas</translation>
    </message>
    <message>
        <source>The game stops reading at the closing quotation mark, so the player never sees: %1</source>
        <translation>El juego deja de leer en las comillas de cierre, así que el jugador nunca ve: %1</translation>
    </message>
    <message>
        <source>Take the words into the value</source>
        <translation>Incluir las palabras en el valor</translation>
    </message>
    <message>
        <source>Make the words a comment</source>
        <translation>Convertir las palabras en comentario</translation>
    </message>
    <message>
        <source>Without quotation marks around it, the game cuts this text. The player sees only: %1</source>
        <translation>Sin comillas alrededor, el juego corta este texto. El jugador solo ve: %1</translation>
    </message>
    <message>
        <source>Put it in quotation marks</source>
        <translation>Poner entre comillas</translation>
    </message>
    <message>
        <source>This text has no quotation marks around it. A line break or a semicolon would cut it short.</source>
        <translation>Este texto no está entre comillas. Un salto de línea o un punto y coma lo cortaría.</translation>
    </message>
    <message>
        <source>With this file&apos;s old Mac line ends, the game takes the next line for the missing value.</source>
        <translation>Con los fines de línea de Mac antiguo de este archivo, el juego toma la línea siguiente por el valor que falta.</translation>
    </message>
    <message>
        <source>The opening quotation mark is missing, so the game takes the closing one for a part of the value.</source>
        <translation>Faltan las comillas de apertura, así que el juego toma las de cierre como parte del valor.</translation>
    </message>
    <message>
        <source>%1 is empty, and the game needs it: the player would meet a blank.</source>
        <translation>El campo %1 está vacío y el juego lo necesita: el jugador vería un hueco.</translation>
    </message>
    <message>
        <source>%1 is not set, so the player gets nothing of yours there.</source>
        <translation>El campo %1 está sin definir, así que ahí el jugador no recibe nada tuyo.</translation>
    </message>
    <message>
        <source>The whole section [%1] is missing, and the game needs it: %2.</source>
        <translation>Falta toda la sección [%1], y el juego la necesita: %2.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>¿Querías decir %1?</translation>
    </message>
    <message>
        <source>Step %1 is written, but step %2 is empty. The game is assumed to stop at the gap.</source>
        <translation>El paso %1 está escrito, pero el %2 está vacío. Se supone que el juego se detiene en el hueco.</translation>
    </message>
    <message>
        <source>Page %1 is written, but page %2 is empty. The game is assumed to stop at the gap.</source>
        <translation>La página %1 está escrita, pero la %2 está vacía. Se supone que el juego se detiene en el hueco.</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation>Cerrar el hueco</translation>
    </message>
    <message>
        <source>Step %1 sends the player to a closed place, %2, so it can never be finished.</source>
        <translation>El paso %1 envía al jugador a un lugar cerrado, %2, así que nunca podrá completarse.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>This leads back to %1, and no choice leaves the circle. The player is trapped for ever.</source>
        <translation>Esto vuelve a %1, y ninguna opción sale del círculo. El jugador queda atrapado para siempre.</translation>
    </message>
    <message>
        <source>The mystery ends at the final location, so the player never sees step %1 or any later one.</source>
        <translation>El misterio termina en el lugar final, así que el jugador nunca ve el paso %1 ni los siguientes.</translation>
    </message>
    <message>
        <source>Every route has ended before step %1, so the player never sees it or any later one.</source>
        <translation>Todos los caminos terminan antes del paso %1, así que el jugador nunca ve ese paso ni los siguientes.</translation>
    </message>
    <message>
        <source>Every route sets another ending, so the player never sees ending A.</source>
        <translation>Todos los caminos fijan otro final, así que el jugador nunca ve el final A.</translation>
    </message>
    <message>
        <source>No route grants card %1, so the player never gets it.</source>
        <translation>Ningún camino otorga la carta %1, así que el jugador nunca la recibe.</translation>
    </message>
    <message>
        <source>Give it from the start</source>
        <translation>Darla desde el inicio</translation>
    </message>
    <message>
        <source>Ending %1 has no summary, so the player sees an empty box beside the rewards.</source>
        <translation>El final %1 no tiene resumen, así que el jugador ve un cuadro vacío junto a las recompensas.</translation>
    </message>
    <message numerus="yes">
        <source>The text is %n line(s) too long for its box, which holds %1. The player sees it spill out.</source>
        <translation>
            <numerusform>Al texto le sobra %n línea para su cuadro, que admite %1. El jugador lo ve desbordarse.</numerusform>
            <numerusform>Al texto le sobran %n líneas para su cuadro, que admite %1. El jugador lo ve desbordarse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A line is %n pixel(s) too wide for its box, and runs over the edge.</source>
        <translation>
            <numerusform>A una línea le sobra %n píxel de ancho y se sale de su cuadro.</numerusform>
            <numerusform>A una línea le sobran %n píxeles de ancho y se sale de su cuadro.</numerusform>
        </translation>
    </message>
    <message>
        <source>The size of this box is estimated.</source>
        <translation>El tamaño de este cuadro es estimado.</translation>
    </message>
    <message>
        <source>Move the rest to the next page</source>
        <translation>Pasar el resto a la página siguiente</translation>
    </message>
    <message>
        <source>Use look-alikes</source>
        <translation>Usar caracteres parecidos</translation>
    </message>
    <message>
        <source>The game&apos;s font lacks %1, so the player sees a gap there.</source>
        <translation>La fuente del juego no tiene %1, así que el jugador ve ahí un hueco.</translation>
    </message>
    <message>
        <source>With spaces inside the quotation marks, the game does not recognise %1.</source>
        <translation>Con espacios dentro de las comillas, el juego no reconoce %1.</translation>
    </message>
    <message>
        <source>The game minds letter case: it knows %1, but not %2.</source>
        <translation>El juego distingue mayúsculas: conoce %1, pero no %2.</translation>
    </message>
    <message>
        <source>The game needs a number here, and %1 is not one.</source>
        <translation>El juego necesita aquí un número, y %1 no lo es.</translation>
    </message>
    <message>
        <source>The game needs a whole number here, and %1 is not one.</source>
        <translation>El juego necesita aquí un número entero, y %1 no lo es.</translation>
    </message>
    <message>
        <source>The game has no ending %1: it counts endings A to C from %2 to %3.</source>
        <translation>El juego no tiene final %1: numera los finales A a C del %2 al %3.</translation>
    </message>
    <message>
        <source>The game cannot use %1 here: the number has to be from %2 to %3.</source>
        <translation>El juego no puede usar %1 aquí: el número debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>Game 1.01 does not know %1 here, though a newer one may. It knows: %2.</source>
        <translation>El juego 1.01 no conoce %1 aquí, aunque uno más reciente quizá sí. Conoce: %2.</translation>
    </message>
    <message>
        <source>The game does not know %1 here, so it has no effect.</source>
        <translation>El juego no conoce %1 aquí, así que no tiene efecto.</translation>
    </message>
    <message>
        <source>The game grants a card only as %1 or %2, so the player gets nothing for %3.</source>
        <translation>El juego solo otorga cartas como %1 o %2, así que el jugador no recibe nada por %3.</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>Ceniza</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Óxido</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>Marea</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>Raw colours</source>
        <translation>Colores puros</translation>
    </message>
    <message>
        <source>%1, 2-bit</source>
        <translation>%1, 2 bits</translation>
    </message>
    <message>
        <source>%1, 1-bit</source>
        <translation>%1, 1 bit</translation>
    </message>
    <message>
        <source>The picture is %1x%2 pixels, which is past the limit of %3 megapixels.</source>
        <translation>La imagen mide %1x%2 píxeles y supera el límite de %3 megapíxeles.</translation>
    </message>
    <message>
        <source>The %1 file is damaged.</source>
        <translation>El archivo %1 está dañado.</translation>
    </message>
    <message>
        <source>%1 lies outside the mod&apos;s folder.</source>
        <translation>%1 está fuera de la carpeta del mod.</translation>
    </message>
    <message>
        <source>Windows or the game would not accept the name %1.</source>
        <translation>Windows o el juego no aceptarían el nombre %1.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 es un archivo, no una carpeta.</translation>
    </message>
    <message>
        <source>%1 can be renamed, but has to stay in its folder.</source>
        <translation>%1 se puede renombrar, pero debe quedarse en su carpeta.</translation>
    </message>
    <message>
        <source>%1 is not a file of this mod.</source>
        <translation>%1 no es un archivo de este mod.</translation>
    </message>
    <message>
        <source>Tell how it ends this time.</source>
        <translation>Cuenta cómo acaba esta vez.</translation>
    </message>
    <message>
        <source>Sum up this ending in a sentence or two.</source>
        <translation>Resume este final en una o dos frases.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Éxito</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>The event of step %1 already ends the mystery, so a boss after it would never be met.</source>
        <translation>El evento del paso %1 ya termina el misterio, así que nunca se llegaría a un jefe posterior.</translation>
    </message>
    <message>
        <source>Bring the player to the last door.</source>
        <translation>Lleva al jugador a la última puerta.</translation>
    </message>
    <message>
        <source>Lead the player to the choice.</source>
        <translation>Lleva al jugador a la elección.</translation>
    </message>
    <message>
        <source>Something steps out of the dark.</source>
        <translation>Algo sale de la oscuridad.</translation>
    </message>
    <message>
        <source>It strikes you!</source>
        <translation>¡Te golpea!</translation>
    </message>
    <message>
        <source>It lunges at you!</source>
        <translation>¡Te embiste!</translation>
    </message>
    <message>
        <source>It drags you down!</source>
        <translation>¡Te derriba!</translation>
    </message>
    <message>
        <source>Describe what the player finds.</source>
        <translation>Describe qué halla el jugador.</translation>
    </message>
    <message>
        <source>Tell what happens next.</source>
        <translation>Cuenta qué pasa luego.</translation>
    </message>
    <message>
        <source>%1 is not an enemy.</source>
        <translation>%1 no es un enemigo.</translation>
    </message>
    <message>
        <source>%1 is not an event.</source>
        <translation>%1 no es un evento.</translation>
    </message>
    <message>
        <source>The mod would have more than the limit of %1 files.</source>
        <translation>El mod superaría el límite de %1 archivos.</translation>
    </message>
    <message>
        <source>THE LAIR</source>
        <translation>LA GUARIDA</translation>
    </message>
    <message>
        <source>FACE TO FACE</source>
        <translation>CARA A CARA</translation>
    </message>
    <message>
        <source>Describe what is waiting for the player.</source>
        <translation>Describe qué le espera al jugador.</translation>
    </message>
    <message>
        <source>There is no way back.</source>
        <translation>No hay vuelta atrás.</translation>
    </message>
    <message>
        <source>Put the choice before the player.</source>
        <translation>Plantea la elección al jugador.</translation>
    </message>
    <message>
        <source>towards ending %1</source>
        <translation>hacia el final %1</translation>
    </message>
    <message>
        <source>Cannot open %1: it has more than the limit of %2 files.</source>
        <translation>No se puede abrir %1: supera el límite de %2 archivos.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a binary file, not the text of a mod.</source>
        <translation>No se puede leer %1: es un archivo binario, no el texto de un mod.</translation>
    </message>
    <message>
        <source>The mod is past the limit of %1 files, so it would not open again.</source>
        <translation>El mod supera el límite de %1 archivos y no se podría volver a abrir.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 MiB, so it would not open again.</source>
        <translation>%1 supera el límite de %2 MiB y no se podría volver a abrir.</translation>
    </message>
    <message>
        <source>%1 leads out of the mod&apos;s folder, so it is left alone.</source>
        <translation>%1 lleva fuera de la carpeta del mod, así que no se toca.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and saving would overwrite that.</source>
        <translation>Otro programa cambió %1, y al guardar se sobrescribiría ese cambio.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 es de solo lectura.</translation>
    </message>
    <message>
        <source>The mod has no folder yet.</source>
        <translation>El mod aún no tiene carpeta.</translation>
    </message>
    <message>
        <source>%1 is no longer there: it was moved or deleted, or its drive is gone.</source>
        <translation>%1 ya no está: se movió o se eliminó, o falta su unidad.</translation>
    </message>
    <message>
        <source>Short mystery</source>
        <translation>Misterio corto</translation>
    </message>
    <message>
        <source>An intro, three steps and one ending, ready to be written over.</source>
        <translation>Una intro, tres pasos y un final, listos para escribir encima.</translation>
    </message>
    <message>
        <source>Mystery with a boss</source>
        <translation>Misterio con jefe</translation>
    </message>
    <message>
        <source>The same, with a fight at the last step.</source>
        <translation>Lo mismo, con un combate en el último paso.</translation>
    </message>
    <message>
        <source>Copy of the example</source>
        <translation>Copia del ejemplo</translation>
    </message>
    <message>
        <source>A finished story with events, cards, a boss and three endings.</source>
        <translation>Una historia terminada con eventos, cartas, un jefe y tres finales.</translation>
    </message>
    <message>
        <source>There is no template called %1.</source>
        <translation>No hay ninguna plantilla llamada %1.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another title or folder.</source>
        <translation>%1 ya existe. Elige otro título u otra carpeta.</translation>
    </message>
    <message>
        <source>Cannot replace %1, which may be open in another program: %2</source>
        <translation>No se puede reemplazar %1, que quizá esté abierto en otro programa: %2</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>No se puede eliminar %1: %2</translation>
    </message>
    <message>
        <source>The recovery copy in %1 needs a newer version of Itomaki.</source>
        <translation>La copia de recuperación de %1 necesita una versión más reciente de Itomaki.</translation>
    </message>
    <message>
        <source>The recovery copy in %1 is damaged.</source>
        <translation>La copia de recuperación de %1 está dañada.</translation>
    </message>
    <message>
        <source>Recover Unsaved Changes</source>
        <translation>Recuperar cambios sin guardar</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icono</translation>
    </message>
    <message>
        <source>Intro art</source>
        <translation>Imagen de intro</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Custom interface</source>
        <translation>Interfaz propia</translation>
    </message>
    <message>
        <source>Card art</source>
        <translation>Imagen de carta</translation>
    </message>
    <message>
        <source>Ending art</source>
        <translation>Imagen de final</translation>
    </message>
    <message>
        <source>Event art</source>
        <translation>Imagen de evento</translation>
    </message>
    <message>
        <source>Big event art</source>
        <translation>Imagen grande de evento</translation>
    </message>
    <message>
        <source>Enemy art</source>
        <translation>Imagen de enemigo</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Apartments</source>
        <translation>Apartamentos</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hospital</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escuela</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Costa</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Mansion</source>
        <translation>Mansión</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Aldea</translation>
    </message>
    <message>
        <source>Final location</source>
        <translation>Lugar final</translation>
    </message>
    <message>
        <source>Old God: %1</source>
        <translation>Dios antiguo: %1</translation>
    </message>
    <message>
        <source>%1 (does not work in 1.01)</source>
        <translation>%1 (no funciona en 1.01)</translation>
    </message>
    <message>
        <source>School or hospital</source>
        <translation>Escuela u hospital</translation>
    </message>
    <message>
        <source>Seaside or forest</source>
        <translation>Costa o bosque</translation>
    </message>
    <message>
        <source>Linked (never at random)</source>
        <translation>Vinculado (nunca al azar)</translation>
    </message>
    <message>
        <source>Apartments (other spelling)</source>
        <translation>Apartamentos (otra grafía)</translation>
    </message>
    <message>
        <source>When an event grants it</source>
        <translation>Cuando la otorga un evento</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>%1 at each investigation</source>
        <translation>%1 en cada investigación</translation>
    </message>
    <message>
        <source>%1 at the start of each fight</source>
        <translation>%1 al iniciar cada combate</translation>
    </message>
    <message>
        <source>%1 while the card is held</source>
        <translation>%1 mientras se tenga la carta</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Perdición</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Experiencia</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Razón</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Daño causado</translation>
    </message>
    <message>
        <source>Damage received</source>
        <translation>Daño recibido</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Percepción</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Conocimiento</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Carisma</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>None (always passes)</source>
        <translation>Ninguna (siempre se supera)</translation>
    </message>
    <message>
        <source>Pay 1 in funds</source>
        <translation>Pagar 1 de fondos</translation>
    </message>
    <message>
        <source>Pay 2 in funds</source>
        <translation>Pagar 2 de fondos</translation>
    </message>
    <message>
        <source>Reason (always passes)</source>
        <translation>Razón (siempre se supera)</translation>
    </message>
    <message>
        <source>Stamina (always passes)</source>
        <translation>Aguante (siempre se supera)</translation>
    </message>
    <message>
        <source>Blood splat</source>
        <translation>Mancha de sangre</translation>
    </message>
    <message>
        <source>White flash</source>
        <translation>Destello blanco</translation>
    </message>
    <message>
        <source>Glitch</source>
        <translation>Interferencia</translation>
    </message>
    <message>
        <source>Play the event&apos;s sound</source>
        <translation>Sonido del evento</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeña</translation>
    </message>
    <message>
        <source>Big</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Big, with a choice of text box</source>
        <translation>Grande, con cuadro a elegir</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Humano</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Eldritch</source>
        <translation>Primigenio</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>No muerto</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>Vampiro</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Blunt</source>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocida</translation>
    </message>
    <message>
        <source>Stamina and reason</source>
        <translation>Aguante y razón</translation>
    </message>
    <message>
        <source>Log line %1</source>
        <translation>Mensaje %1</translation>
    </message>
    <message>
        <source>One of three lines that the log shows when the enemy attacks.</source>
        <translation>Uno de los tres mensajes que muestra el registro cuando el enemigo ataca.</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
    </message>
    <message>
        <source>One of two pictures that take turns. It may be partly transparent.</source>
        <translation>Una de las dos imágenes que se alternan. Puede tener partes transparentes.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Shown above the fight; about 15 characters.</source>
        <translation>Aparece sobre el combate; unos 15 caracteres.</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Shown below the name; about 15 characters.</source>
        <translation>Aparece bajo el nombre; unos 15 caracteres.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>What kind of creature it is.</source>
        <translation>Qué clase de criatura es.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Where the enemy belongs.</source>
        <translation>El lugar al que pertenece el enemigo.</translation>
    </message>
    <message>
        <source>Beating it ends the mystery</source>
        <translation>Vencerlo termina el misterio</translation>
    </message>
    <message>
        <source>After the victory the player goes straight to the ending, as with a boss.</source>
        <translation>Tras la victoria, el jugador va directo al final, como con un jefe.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Who made this enemy; shown during the fight.</source>
        <translation>Quién creó este enemigo; aparece durante el combate.</translation>
    </message>
    <message>
        <source>Intro</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Shown on a black screen before the fight.</source>
        <translation>Aparece en una pantalla negra antes del combate.</translation>
    </message>
    <message>
        <source>The player can flee</source>
        <translation>El jugador puede huir</translation>
    </message>
    <message>
        <source>Turn this off for a boss. Fleeing is assumed to lead on to the next step.</source>
        <translation>Desactívalo para un jefe. Se supone que huir lleva al paso siguiente.</translation>
    </message>
    <message>
        <source>Weakness</source>
        <translation>Debilidad</translation>
    </message>
    <message>
        <source>The kind of attack that hurts it most.</source>
        <translation>El tipo de ataque que más daño le hace.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>How much damage it takes to beat.</source>
        <translation>Cuánto daño hace falta para vencerlo.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>What each of its attacks costs the player. It may be negative.</source>
        <translation>Lo que cada ataque suyo le cuesta al jugador. Puede ser negativo.</translation>
    </message>
    <message>
        <source>Damage to</source>
        <translation>Daño a</translation>
    </message>
    <message>
        <source>What its attacks hurt.</source>
        <translation>Lo que dañan sus ataques.</translation>
    </message>
    <message>
        <source>What the player earns by beating it.</source>
        <translation>Lo que gana el jugador al vencerlo.</translation>
    </message>
    <message>
        <source>Whether it leaves an item behind.</source>
        <translation>Si deja un objeto o no.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>The item that it leaves behind.</source>
        <translation>El objeto que deja.</translation>
    </message>
    <message>
        <source>An edge of your own text box, in pixels from the top left of the screen.</source>
        <translation>Un borde de tu cuadro de texto, en píxeles desde la esquina superior izquierda de la pantalla.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Shown in the bar above the event.</source>
        <translation>Aparece en la barra sobre el evento.</translation>
    </message>
    <message>
        <source>After this event the player goes straight to the ending.</source>
        <translation>Tras este evento, el jugador va directo al final.</translation>
    </message>
    <message>
        <source>Keeps the event for one player character. Leave it empty for everyone.</source>
        <translation>Reserva el evento a un personaje. Déjalo vacío para que valga para todos.</translation>
    </message>
    <message>
        <source>Who made this event.</source>
        <translation>Quién creó este evento.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>How players can reach the author.</source>
        <translation>Cómo pueden los jugadores contactar con el autor.</translation>
    </message>
    <message>
        <source>What the player reads before choosing. It is centred in its box.</source>
        <translation>Lo que lee el jugador antes de elegir. Va centrado en su cuadro.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>How many buttons the player can choose from, one to three.</source>
        <translation>Entre cuántos botones puede elegir el jugador, de uno a tres.</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>The event&apos;s picture. Without one, the game shows stock art.</source>
        <translation>La imagen del evento. Si no hay, el juego muestra una genérica.</translation>
    </message>
    <message>
        <source>Art size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Small art stands beside the text. Big art fills the screen behind it.</source>
        <translation>La imagen pequeña va junto al texto. La grande llena la pantalla tras él.</translation>
    </message>
    <message>
        <source>Standard text box</source>
        <translation>Cuadro de texto estándar</translation>
    </message>
    <message>
        <source>Turn this off to place the text box yourself.</source>
        <translation>Desactívalo para colocar tú el cuadro de texto.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Wavy art</source>
        <translation>Imagen ondulante</translation>
    </message>
    <message>
        <source>Makes the picture ripple.</source>
        <translation>Hace ondular la imagen.</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>What the player reads after failing the test.</source>
        <translation>Lo que lee el jugador tras fallar la prueba.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>A flash or a sound that goes with the outcome.</source>
        <translation>Un destello o sonido que acompaña al resultado.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Requiere</translation>
    </message>
    <message>
        <source>While locked</source>
        <translation>Si se bloquea</translation>
    </message>
    <message>
        <source>What the button reads when the player lacks the card.</source>
        <translation>Lo que dice el botón cuando al jugador le falta la carta.</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>What the button reads: two lines at most, which the game never wraps.</source>
        <translation>Lo que dice el botón: dos líneas como máximo, que el juego nunca parte.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Obsolete: the game ignores it.</source>
        <translation>Obsoleto: el juego lo ignora.</translation>
    </message>
    <message>
        <source>Mystery</source>
        <translation>Misterio</translation>
    </message>
    <message>
        <source>Your name, shown in the list of mysteries.</source>
        <translation>Tu nombre, que aparece en la lista de misterios.</translation>
    </message>
    <message>
        <source>The small picture beside the title in the list of mysteries.</source>
        <translation>La imagen pequeña junto al título en la lista de misterios.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Shown when the player points at the mystery in the list.</source>
        <translation>Aparece cuando el jugador señala el misterio en la lista.</translation>
    </message>
    <message>
        <source>Replaces the town screen. The background shows through whatever you paint green. Leave it empty for the standard town.</source>
        <translation>Sustituye la pantalla del pueblo. El fondo se ve a través de lo que pintes de verde. Déjala vacía para usar el pueblo estándar.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Fight music</source>
        <translation>Música de combate</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>A closed place cannot be visited during this mystery, so no step may lead there. Home is always open.</source>
        <translation>Un lugar cerrado no se puede visitar en este misterio, así que ningún paso debe llevar allí. La casa siempre está abierta.</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Carta %1</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Se recibe</translation>
    </message>
    <message>
        <source>The picture on the card.</source>
        <translation>La imagen de la carta.</translation>
    </message>
    <message>
        <source>Two parts with two empty lines between them: a line of story, then what the card does. The tags are drawn in the gap.</source>
        <translation>Dos partes separadas por dos líneas vacías: una frase de historia y lo que hace la carta. Las etiquetas se dibujan en el hueco.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Drawn in the gap of the card&apos;s text, by custom in square brackets: [STATUS].</source>
        <translation>Se dibujan en el hueco del texto de la carta, por costumbre entre corchetes: [ESTADO].</translation>
    </message>
    <message>
        <source>Effect %1</source>
        <translation>Efecto %1</translation>
    </message>
    <message>
        <source>What the card changes. Changes to stats, and those made while the card is held, are undone when the mystery ends.</source>
        <translation>Lo que cambia la carta. Los cambios de atributos, y los que duran mientras se tiene la carta, se deshacen al terminar el misterio.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>A whole number; a negative one takes away.</source>
        <translation>Un número entero; si es negativo, resta.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>One of up to four pages, which the player reads in turn. The game wraps lines at spaces; Enter starts a new one.</source>
        <translation>Una de hasta cuatro páginas, que el jugador lee en orden. El juego parte las líneas en los espacios; Enter empieza una nueva.</translation>
    </message>
    <message>
        <source>Stands beside every page of the intro.</source>
        <translation>Acompaña a cada página de la intro.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Where the mystery ends. The last button reads INVESTIGATE and this name.</source>
        <translation>Dónde termina el misterio. El último botón dice INVESTIGATE y este nombre.</translation>
    </message>
    <message>
        <source>The view at the top of the screen during every step. The text covers its right third.</source>
        <translation>La vista de la parte superior de la pantalla en todos los pasos. El texto tapa su tercio derecho.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Where the player has to investigate. The mystery ends after the step at the final location.</source>
        <translation>Dónde debe investigar el jugador. El misterio termina tras el paso del lugar final.</translation>
    </message>
    <message>
        <source>Shown before this investigation. It should tell the player where to go.</source>
        <translation>Aparece antes de esta investigación. Debería decirle al jugador adónde ir.</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>Final %1</translation>
    </message>
    <message>
        <source>Stands beside every page of this ending.</source>
        <translation>Acompaña a cada página de este final.</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>Resúmenes</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>Fondos</translation>
    </message>
    <message>
        <source>Go on to an event</source>
        <translation>Ir a un evento</translation>
    </message>
    <message>
        <source>Start a fight</source>
        <translation>Iniciar combate</translation>
    </message>
    <message>
        <source>Grant card</source>
        <translation>Otorgar carta</translation>
    </message>
    <message>
        <source>Set the ending</source>
        <translation>Fijar el final</translation>
    </message>
    <message>
        <source>Item from a pool</source>
        <translation>Objeto de un grupo</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>Maldición</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Hechizo</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>Herida</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Aliado</translation>
    </message>
    <message>
        <source>Random curse</source>
        <translation>Maldición al azar</translation>
    </message>
    <message>
        <source>Random spell</source>
        <translation>Hechizo al azar</translation>
    </message>
    <message>
        <source>Random injury</source>
        <translation>Herida al azar</translation>
    </message>
    <message>
        <source>Random ally</source>
        <translation>Aliado al azar</translation>
    </message>
    <message>
        <source>Remove card (undocumented)</source>
        <translation>Quitar carta (sin documentar)</translation>
    </message>
    <message>
        <source>Mystery fight (undocumented)</source>
        <translation>Combate de misterio (sin documentar)</translation>
    </message>
    <message>
        <source>RANDOM ENCOUNTER</source>
        <translation>ENCUENTRO AL AZAR</translation>
    </message>
    <message>
        <source>%1##Here the game picks one of its own events or enemies.</source>
        <translation>%1##Aquí el juego elige uno de sus eventos o enemigos.</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>CONTINUAR</translation>
    </message>
    <message>
        <source>Damage to: %1</source>
        <translation>Daño a: %1</translation>
    </message>
    <message>
        <source>Weakness: %1</source>
        <translation>Debilidad: %1</translation>
    </message>
    <message>
        <source>CHOOSE A MYSTERY</source>
        <translation>ELIGE UN MISTERIO</translation>
    </message>
    <message>
        <source>%1#(closed)</source>
        <translation>%1#(cerrado)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>STEP %1</source>
        <translation>PASO %1</translation>
    </message>
    <message>
        <source>experience</source>
        <translation>experiencia</translation>
    </message>
    <message>
        <source>a reward</source>
        <translation>un premio</translation>
    </message>
    <message>
        <source>The layouts in %1 are ignored: %2</source>
        <translation>Se ignoran los diseños de %1: %2</translation>
    </message>
    <message>
        <source>%1 needs a rect of four numbers.</source>
        <translation>%1 necesita un rect de cuatro números.</translation>
    </message>
    <message>
        <source>List entry</source>
        <translation>Entrada de la lista</translation>
    </message>
    <message>
        <source>Intro, page %1 of %2</source>
        <translation>Intro, página %1 de %2</translation>
    </message>
    <message>
        <source>Random encounter</source>
        <translation>Encuentro aleatorio</translation>
    </message>
    <message>
        <source>Ending %1, page %2 of %3</source>
        <translation>Final %1, página %2 de %3</translation>
    </message>
    <message>
        <source>Summary %1</source>
        <translation>Resumen %1</translation>
    </message>
    <message>
        <source>Option %1, success</source>
        <translation>Opción %1, éxito</translation>
    </message>
    <message>
        <source>Option %1, failure</source>
        <translation>Opción %1, fallo</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>Antes del combate</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Cannot write %1: a link there leads to another place.</source>
        <translation>No se puede escribir %1: hay un enlace que lleva a otro sitio.</translation>
    </message>
    <message>
        <source>%1 did not arrive whole. A virus scanner or a failing disk may be the cause.</source>
        <translation>%1 no llegó entero. Puede deberse a un antivirus o a un disco defectuoso.</translation>
    </message>
    <message>
        <source>“%1” is kept in the game&apos;s folder itself, so uninstalling would delete what may be the only copy. Save it in another folder first, then uninstall from that copy.</source>
        <translation>“%1” se guarda en la propia carpeta del juego, así que desinstalarlo borraría la que quizá sea la única copia. Guárdalo antes en otra carpeta y desinstálalo desde esa copia.</translation>
    </message>
    <message>
        <source>“%1” is not installed in %2.</source>
        <translation>“%1” no está instalado en %2.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>Cannot write in %1: the folder is protected, or its disk is read-only or full. Give your account permission to change that folder, or use another one.</source>
        <translation>No se puede escribir en %1: la carpeta está protegida, o su disco está lleno o es de solo lectura. Da a tu cuenta permiso para modificarla o usa otra.</translation>
    </message>
    <message>
        <source>its folder cannot be created.</source>
        <translation>no se puede crear su carpeta.</translation>
    </message>
    <message>
        <source>a folder of that name is in the way.</source>
        <translation>ya hay una carpeta con ese nombre.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>La carpeta %1 no existe.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>No se puede abrir %1: %2</translation>
    </message>
    <message>
        <source>%1 is a link, which could lead to any file on this computer.</source>
        <translation>%1 es un enlace, que podría llevar a cualquier archivo de este equipo.</translation>
    </message>
    <message>
        <source>%1 would land outside the folder that it is unpacked into.</source>
        <translation>%1 quedaría fuera de la carpeta en la que se extrae.</translation>
    </message>
    <message>
        <source>%1 is not a name that a file can have.</source>
        <translation>%1 no es un nombre de archivo válido.</translation>
    </message>
    <message>
        <source>unpacked, it would be larger than the limit of %1 MiB.</source>
        <translation>una vez extraído, superaría el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>%2 is larger than the limit of %1 MiB.</source>
        <translation>%2 supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>it has two files called %1.</source>
        <translation>tiene dos archivos llamados %1.</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 files.</source>
        <translation>supera el límite de %1 archivos.</translation>
    </message>
    <message>
        <source>it is not a zip file, or it is damaged. Try downloading it again.</source>
        <translation>no es un zip o está dañado. Intenta descargarlo de nuevo.</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2).</source>
        <translation>no se puede extraer %1 (%2).</translation>
    </message>
    <message>
        <source>%1 does not have the size that the zip claims.</source>
        <translation>%1 no tiene el tamaño que indica el zip.</translation>
    </message>
    <message>
        <source>%1 changed while it was being packed.</source>
        <translation>%1 cambió mientras se comprimía.</translation>
    </message>
    <message>
        <source>it is protected, or open in another program.</source>
        <translation>está protegido o abierto en otro programa.</translation>
    </message>
    <message>
        <source>paid for the option</source>
        <translation>pago de la opción</translation>
    </message>
    <message>
        <source>for the victory</source>
        <translation>por la victoria</translation>
    </message>
    <message>
        <source>the enemy&apos;s attacks</source>
        <translation>ataques del enemigo</translation>
    </message>
    <message>
        <source>while %1 is held</source>
        <translation>mientras se tenga %1</translation>
    </message>
    <message>
        <source>%1, at each investigation</source>
        <translation>%1, en cada investigación</translation>
    </message>
    <message>
        <source>%1, at the start of each fight</source>
        <translation>%1, al iniciar cada combate</translation>
    </message>
    <message>
        <source>%1 goes with the mystery</source>
        <translation>%1 se va con el misterio</translation>
    </message>
    <message>
        <source>%1: option %2, %3</source>
        <translation>%1: opción %2, %3</translation>
    </message>
    <message>
        <source>%1 (%2 test passed)</source>
        <translation>%1 (prueba de %2 superada)</translation>
    </message>
    <message>
        <source>%1 (%2 test failed)</source>
        <translation>%1 (prueba de %2 fallida)</translation>
    </message>
    <message>
        <source>%1 (paid)</source>
        <translation>%1 (pagado)</translation>
    </message>
    <message>
        <source>%1 (could not pay)</source>
        <translation>%1 (no se pudo pagar)</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>Option %1: %2</source>
        <translation>Opción %1: %2</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>Vencer a %1</translation>
    </message>
    <message>
        <source>Flee from %1</source>
        <translation>Huir de %1</translation>
    </message>
    <message>
        <source>%1 %2, now %3 (%4)</source>
        <extracomment>As in &quot;Doom +1, now 3 (the enemy&apos;s attacks)&quot;</extracomment>
        <translation>%1 %2, ahora %3 (%4)</translation>
    </message>
    <message>
        <source>The story now goes another way from here, so the rest of the run no longer applies.</source>
        <translation>La historia sigue ahora otro camino desde aquí, así que el resto de la partida ya no vale.</translation>
    </message>
    <message>
        <source>The run fled from this enemy, which is no longer allowed.</source>
        <translation>En la partida se huyó de este enemigo, y eso ya no se permite.</translation>
    </message>
    <message>
        <source>The run chose option %1 here, which is now locked.</source>
        <translation>En la partida se eligió aquí la opción %1, que ahora está bloqueada.</translation>
    </message>
    <message>
        <source>The run chose option %1 here, which no longer exists.</source>
        <translation>En la partida se eligió aquí la opción %1, que ya no existe.</translation>
    </message>
    <message>
        <source>Bring %1 along</source>
        <translation>Llevar %1</translation>
    </message>
    <message>
        <source>A link is broken. The routes go on as if it were not there.</source>
        <translation>Hay un enlace roto. Los caminos siguen como si no existiera.</translation>
    </message>
    <message>
        <source>The story branches too much to follow every route, so the figures are too low.</source>
        <translation>La historia se ramifica demasiado para seguir todos los caminos, así que las cifras se quedan cortas.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>This run starts at step %1, which no longer exists.</source>
        <translation>Esta partida empieza en el paso %1, que ya no existe.</translation>
    </message>
    <message>
        <source>Only a mystery, an event or an enemy can be played.</source>
        <translation>Solo se puede jugar un misterio, un evento o un enemigo.</translation>
    </message>
    <message>
        <source>The game goes on from here.</source>
        <translation>El juego continúa desde aquí.</translation>
    </message>
    <message>
        <source>This ending is not written yet.</source>
        <translation>Este final aún no está escrito.</translation>
    </message>
    <message>
        <source>The link from here is broken, so the playtest skips it.</source>
        <translation>El enlace que sale de aquí está roto, así que la partida lo omite.</translation>
    </message>
    <message>
        <source>Every option needs a card that this player lacks, so the game could not go on.</source>
        <translation>Todas las opciones requieren una carta que este jugador no tiene, así que el juego no podría seguir.</translation>
    </message>
    <message>
        <source>The story now heads for ending %1.</source>
        <translation>La historia se dirige ahora al final %1.</translation>
    </message>
    <message>
        <source>%1: the game picks one, and the playtest leaves it out.</source>
        <translation>%1: lo elige el juego, y la partida lo omite.</translation>
    </message>
    <message>
        <source>The funds are too low to pay %1.</source>
        <translation>No hay fondos para pagar %1.</translation>
    </message>
    <message numerus="yes">
        <source>Lost after %n round(s). The game is over.</source>
        <translation>
            <numerusform>Derrota tras %n ronda. Fin del juego.</numerusform>
            <numerusform>Derrota tras %n rondas. Fin del juego.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won after %n round(s).</source>
        <translation>
            <numerusform>Victoria tras %n ronda.</numerusform>
            <numerusform>Victoria tras %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fled after %n round(s).</source>
        <translation>
            <numerusform>Huida tras %n ronda.</numerusform>
            <numerusform>Huida tras %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the game this could be the player&apos;s end. The playtest goes on.</source>
        <translation>En el juego, esto podría ser el fin del jugador. La partida continúa.</translation>
    </message>
    <message>
        <source>Gained %1.</source>
        <translation>Se obtiene %1.</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>requiere %1</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>No file chosen</source>
        <translation>Sin archivo</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Vencido</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>Huida</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>Inalcanzable</translation>
    </message>
    <message>
        <source>Endless loop</source>
        <translation>Bucle sin fin</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>Sin escribir</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Roto</translation>
    </message>
    <message>
        <source>Reading the picture...</source>
        <translation>Leyendo la imagen...</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 cannot be used as art.</source>
        <translation>%1 no se puede usar como imagen.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Definir %1</translation>
    </message>
    <message>
        <source>There is no picture to fit yet. Choose one first.</source>
        <translation>Aún no hay imagen que ajustar. Elige una primero.</translation>
    </message>
    <message>
        <source>Save Blank Picture</source>
        <translation>Guardar imagen en blanco</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>The blank picture could not be saved.</source>
        <translation>No se pudo guardar la imagen en blanco.</translation>
    </message>
    <message>
        <source>There is no slot called %1. The slots are: %2.</source>
        <translation>No hay ninguna casilla llamada %1. Las casillas son: %2.</translation>
    </message>
    <message>
        <source>The original picture is never changed. Give --out another name.</source>
        <translation>La imagen original nunca se modifica. Dale otro nombre a --out.</translation>
    </message>
    <message>
        <source>Makes any picture into valid art.</source>
        <translation>Convierte cualquier imagen en una válida para el juego.</translation>
    </message>
    <message>
        <source>Where the game will show it: %1.</source>
        <translation>Dónde la mostrará el juego: %1.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribirá.</translation>
    </message>
    <message>
        <source>There is no .ito file to check.</source>
        <translation>No hay ningún archivo .ito que revisar.</translation>
    </message>
    <message>
        <source>would fix: %1</source>
        <translation>se corregiría: %1</translation>
    </message>
    <message>
        <source>fixed: %1</source>
        <translation>corregido: %1</translation>
    </message>
    <message>
        <source>Lists the problems of files, or of all the mods in folders.</source>
        <translation>Lista los problemas de archivos, o de todos los mods de unas carpetas.</translation>
    </message>
    <message>
        <source>Print them as JSON.</source>
        <translation>Los muestra como JSON.</translation>
    </message>
    <message>
        <source>Exit with 1 for warnings too.</source>
        <translation>Sale con 1 también si hay avisos.</translation>
    </message>
    <message>
        <source>Applies the safe fixes, and lists them.</source>
        <translation>Aplica las correcciones seguras y las lista.</translation>
    </message>
    <message>
        <source>Only list them, and change nothing.</source>
        <translation>Solo las lista, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Usage: itomaki-cli COMMAND [ARGUMENTS]</source>
        <translation>Uso: itomaki-cli COMANDO [ARGUMENTOS]</translation>
    </message>
    <message>
        <source>itomaki-cli COMMAND --help explains a command&apos;s options, and --version prints the version.</source>
        <translation>itomaki-cli COMANDO --help explica las opciones de un comando, y --version muestra la versión.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 the mod has errors, 2 the command could not be carried out.</source>
        <translation>Código de salida: 0 hecho, 1 el mod tiene errores, 2 no se pudo ejecutar el comando.</translation>
    </message>
    <message>
        <source>Usage: itomaki-cli %1</source>
        <translation>Uso: itomaki-cli %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>Unexpected argument: %1</source>
        <translation>Argumento inesperado: %1</translation>
    </message>
    <message>
        <source>There is no command %1. itomaki-cli --help lists them.</source>
        <translation>El comando %1 no existe. itomaki-cli --help los lista.</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>No se indicó ningún comando.</translation>
    </message>
    <message>
        <source>Cannot write to the standard output.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>%1 was converted to UTF-8, since %2 cannot hold the new text.</source>
        <translation>%1 se convirtió a UTF-8, porque %2 no admite el texto nuevo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a section or a key.</source>
        <translation>&quot;%1&quot; no puede ser el nombre de una sección ni de una clave.</translation>
    </message>
    <message>
        <source>The file would grow past the limit of %1 MiB.</source>
        <translation>El archivo superaría el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>What to start from; the example unless told.</source>
        <translation>El punto de partida; si no se indica, el ejemplo.</translation>
    </message>
    <message>
        <source>Prints one file&apos;s values as JSON.</source>
        <translation>Muestra los valores de un archivo como JSON.</translation>
    </message>
    <message>
        <source>What the game reads, rather than what the author meant.</source>
        <translation>Lo que lee el juego, en vez de lo que quiso decir el autor.</translation>
    </message>
    <message>
        <source>Changes or adds one value, and no other byte.</source>
        <translation>Cambia o añade un valor, sin tocar ningún otro byte.</translation>
    </message>
    <message>
        <source>There is no palette %1. There are: %2.</source>
        <translation>La paleta %1 no existe. Hay estas: %2.</translation>
    </message>
    <message>
        <source>There is no screen %1. There are: %2.</source>
        <translation>La pantalla %1 no existe. Hay estas: %2.</translation>
    </message>
    <message>
        <source>Saves each of the game&apos;s screens as a PNG.</source>
        <translation>Guarda cada pantalla del juego como PNG.</translation>
    </message>
    <message>
        <source>The folder for the pictures.</source>
        <translation>La carpeta para las imágenes.</translation>
    </message>
    <message>
        <source>Only this screen, such as intro-1 or event-door-a-success.</source>
        <translation>Solo esta pantalla, como intro-1 o event-door-a-success.</translation>
    </message>
    <message>
        <source>Pixels of the picture to one of the game, from 1 to %1.</source>
        <translation>Píxeles de la imagen por cada uno del juego, de 1 a %1.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Valores posibles: %1.</translation>
    </message>
    <message>
        <source>World of Horror was not found through Steam. Name its folder with --game DIR.</source>
        <translation>No se encontró World of Horror mediante Steam. Indica su carpeta con --game DIR.</translation>
    </message>
    <message>
        <source>Kept %1, which may be the only copy.</source>
        <translation>Se conservó %1, que quizá sea la única copia.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation>
            <numerusform>Se exportó %n archivo a %1</numerusform>
            <numerusform>Se exportaron %n archivos a %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced %1</source>
        <translation>Se reemplazó %1</translation>
    </message>
    <message>
        <source>Different files are in the way in the game&apos;s folder: %1. --replace overwrites them.</source>
        <translation>En la carpeta del juego ya hay archivos distintos con esos nombres: %1. --replace los sobrescribe.</translation>
    </message>
    <message>
        <source>Removed %1, which is no longer used.</source>
        <translation>Se quitó %1, que ya no se usa.</translation>
    </message>
    <message numerus="yes">
        <source>Installed %n file(s) in %1</source>
        <translation>
            <numerusform>Se instaló %n archivo en %1</numerusform>
            <numerusform>Se instalaron %n archivos en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s) from %1</source>
        <translation>
            <numerusform>Se quitó %n archivo de %1</numerusform>
            <numerusform>Se quitaron %n archivos de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The game&apos;s own folder; found through Steam when left out.</source>
        <translation>La carpeta del juego; si se omite, se busca mediante Steam.</translation>
    </message>
    <message>
        <source>%1 (not written)</source>
        <translation>%1 (sin escribir)</translation>
    </message>
    <message>
        <source>%1: reachable, chance %2</source>
        <translation>%1: alcanzable, probabilidad %2</translation>
    </message>
    <message>
        <source>%1: cannot be reached</source>
        <translation>%1: inalcanzable</translation>
    </message>
    <message>
        <source>Stuck before any ending: chance %1</source>
        <translation>Atasco antes de un final: probabilidad %1</translation>
    </message>
    <message>
        <source>%1: at best %2, at worst %3</source>
        <translation>%1: en el mejor caso %2, en el peor %3</translation>
    </message>
    <message>
        <source>%1 is not a mystery, so it has no endings.</source>
        <translation>%1 no es un misterio, así que no tiene finales.</translation>
    </message>
    <message>
        <source>Tells for each ending whether it can be reached, a route to it and its chance.</source>
        <translation>Indica si cada final es alcanzable, un camino hasta él y su probabilidad.</translation>
    </message>
    <message>
        <source>The answer as JSON.</source>
        <translation>La respuesta como JSON.</translation>
    </message>
    <message>
        <source>Rename or Move</source>
        <translation>Renombrar o mover</translation>
    </message>
    <message>
        <source>The new name, or a new place in the mod&apos;s folder. Everything that refers to the file follows.</source>
        <translation>El nuevo nombre, o un nuevo sitio en la carpeta del mod. Todas las referencias al archivo se actualizan.</translation>
    </message>
    <message>
        <source>These fields point to it, and will be emptied:</source>
        <translation>Estos campos apuntan a él y se vaciarán:</translation>
    </message>
    <message>
        <source>The file leaves the disk when you save. Undo brings it back.</source>
        <translation>El archivo se borra del disco al guardar. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulario</translation>
    </message>
    <message>
        <source>Add a &amp;Step</source>
        <translation>Añadir &amp;paso</translation>
    </message>
    <message>
        <source>Re&amp;name or Move This File...</source>
        <translation>Re&amp;nombrar o mover este archivo...</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Buscar y reemplazar</translation>
    </message>
    <message>
        <source>&amp;Find and Replace</source>
        <translation>&amp;Buscar y reemplazar</translation>
    </message>
    <message>
        <source>&amp;Insert a Step Before This One</source>
        <translation>&amp;Insertar un paso antes de este</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>No se abrió %1.</translation>
    </message>
    <message>
        <source>Its name is not that of a picture or a sound.</source>
        <translation>Su nombre no es el de una imagen ni un sonido.</translation>
    </message>
    <message>
        <source>The system has no program for this kind of file.</source>
        <translation>El sistema no tiene ningún programa para este tipo de archivo.</translation>
    </message>
    <message>
        <source>A mystery can have ten steps at most.</source>
        <translation>Un misterio puede tener diez pasos como máximo.</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Añadir paso</translation>
    </message>
    <message>
        <source>THE THING BELOW</source>
        <translation>LO QUE ACECHA</translation>
    </message>
    <message>
        <source>THE CHOICE</source>
        <translation>LA ELECCIÓN</translation>
    </message>
    <message>
        <source>• %1 is also in “%2”</source>
        <translation>• %1 también está en “%2”</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Caminos</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Play from &amp;This Step</source>
        <translation>Jugar desde &amp;este paso</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>Re&amp;troceder</translation>
    </message>
    <message>
        <source>&amp;Stop Playing</source>
        <translation>&amp;Dejar de jugar</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Corregir todo</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) can be fixed without changing a word that you meant. Undo takes it all back.</source>
        <translation>
            <numerusform>Se puede corregir %n problema sin cambiar ni una palabra de lo que quisiste decir. Deshacer lo revierte todo.</numerusform>
            <numerusform>Se pueden corregir %n problemas sin cambiar ni una palabra de lo que quisiste decir. Deshacer lo revierte todo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Changes in %n file(s):</source>
        <translation>
            <numerusform>&amp;Cambios en %n archivo:</numerusform>
            <numerusform>&amp;Cambios en %n archivos:</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Apply Fixes</source>
        <translation>&amp;Aplicar correcciones</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>Correcciones</translation>
    </message>
    <message>
        <source>No problem has a fix that is safe to apply without your choosing it.</source>
        <translation>Ningún problema tiene una corrección segura que se pueda aplicar sin que la elijas tú.</translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n problem(s).</source>
        <translation>
            <numerusform>Se corrigió %n problema.</numerusform>
            <numerusform>Se corrigieron %n problemas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n nota</numerusform>
            <numerusform>%n notas</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Choose the encoding...</source>
        <translation>Elegir codificación...</translation>
    </message>
    <message>
        <source>Fit the picture...</source>
        <translation>Ajustar la imagen...</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>Problema &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>Problema &amp;anterior</translation>
    </message>
    <message>
        <source>Fix &amp;All...</source>
        <translation>Corregir &amp;todo...</translation>
    </message>
    <message>
        <source>That problem has changed in the meantime, so its fix was not applied.</source>
        <translation>Ese problema cambió entretanto, así que no se aplicó su corrección.</translation>
    </message>
    <message>
        <source>The file is deleted.</source>
        <translation>El archivo está eliminado.</translation>
    </message>
    <message>
        <source>Lines marked - are from: %1. Lines marked + are from: %2.</source>
        <translation>Las líneas con - son de: %1. Las líneas con + son de: %2.</translation>
    </message>
    <message>
        <source>Changed in Two Places</source>
        <translation>Cambiado en dos sitios</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and you have changed it here too.</source>
        <translation>Otro programa cambió %1, y tú también lo cambiaste aquí.</translation>
    </message>
    <message>
        <source>%1 was deleted by another program, but you have changed it here.</source>
        <translation>Otro programa eliminó %1, pero tú lo cambiaste aquí.</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Conservar el mío</translation>
    </message>
    <message>
        <source>&amp;Use the One on Disk</source>
        <translation>&amp;Usar el del disco</translation>
    </message>
    <message>
        <source>&amp;Delete It Here Too</source>
        <translation>&amp;Eliminar aquí también</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>Decidir &amp;luego</translation>
    </message>
    <message>
        <source>Mine, in the editor</source>
        <translation>El mío, en el editor</translation>
    </message>
    <message>
        <source>The one on disk</source>
        <translation>El del disco</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>Guardar c&amp;omo...</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions...</source>
        <translation>&amp;Versiones anteriores...</translation>
    </message>
    <message>
        <source>Your changes are still in the editor. Save As takes the whole mod to another folder.</source>
        <translation>Tus cambios siguen en el editor. Guardar como lleva todo el mod a otra carpeta.</translation>
    </message>
    <message>
        <source>The mod could not be saved.</source>
        <translation>No se pudo guardar el mod.</translation>
    </message>
    <message>
        <source>Choose a Folder for %1 and Its Files</source>
        <translation>Elige una carpeta para %1 y sus archivos</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) can no longer be read, and cannot be taken along.</source>
        <translation>
            <numerusform>%n archivo ya no se puede leer ni incluir.</numerusform>
            <numerusform>%n archivos ya no se pueden leer ni incluir.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save the Rest</source>
        <translation>&amp;Guardar el resto</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>¿Reemplazar %n archivo en %1?</numerusform>
            <numerusform>¿Reemplazar %n archivos en %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Guardado en %1.</translation>
    </message>
    <message>
        <source>Earlier Versions</source>
        <translation>Versiones anteriores</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Saved on</source>
        <translation>&amp;Guardado el</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1 (eliminado)</translation>
    </message>
    <message>
        <source>%1 (as it is now)</source>
        <translation>%1 (como está ahora)</translation>
    </message>
    <message>
        <source>Now, in the editor</source>
        <translation>Ahora, en el editor</translation>
    </message>
    <message>
        <source>There is no earlier version yet. One is kept whenever you save a change.</source>
        <translation>Aún no hay versiones anteriores. Se conserva una cada vez que guardas un cambio.</translation>
    </message>
    <message>
        <source>That version could not be restored.</source>
        <translation>No se pudo restaurar esa versión.</translation>
    </message>
    <message>
        <source>The File &amp;Format</source>
        <translation>&amp;Formato de archivo</translation>
    </message>
    <message>
        <source>&amp;Problem Codes</source>
        <translation>Códigos de &amp;problemas</translation>
    </message>
    <message>
        <source>The &amp;Command Line</source>
        <translation>Línea de &amp;comandos</translation>
    </message>
    <message>
        <source>About Itomaki</source>
        <translation>Acerca de Itomaki</translation>
    </message>
    <message>
        <source>&amp;About Itomaki</source>
        <translation>&amp;Acerca de Itomaki</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>&amp;New...</source>
        <translation>&amp;Nuevo...</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>&amp;Abrir...</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open the Exa&amp;mple</source>
        <translation>Abrir el eje&amp;mplo</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>Archivos zip (*.zip)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>World of Horror was not found through Steam.</source>
        <translation>No se encontró World of Horror mediante Steam.</translation>
    </message>
    <message>
        <source>If it is on this computer, point to its folder; you only have to do that once. In Steam, right-click the game and choose Manage, then Browse local files, to see it.</source>
        <translation>Si está en este equipo, indica su carpeta; solo hace falta una vez. Para verla en Steam, haz clic derecho en el juego y elige Administrar y luego Explorar archivos locales.</translation>
    </message>
    <message>
        <source>Point to the Game...</source>
        <translation>Localizar el juego...</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in the game&apos;s folder?</source>
        <translation>
            <numerusform>¿Reemplazar %n archivo en la carpeta del juego?</numerusform>
            <numerusform>¿Reemplazar %n archivos en la carpeta del juego?</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept, because they may be the only copies:</source>
        <translation>Se conservan porque quizá sean las únicas copias:</translation>
    </message>
    <message>
        <source>“%1” is kept in the game&apos;s own folder, so there is nothing to install. The game reads whatever you save.</source>
        <translation>“%1” se guarda en la propia carpeta del juego, así que no hay nada que instalar. El juego lee lo que guardes.</translation>
    </message>
    <message>
        <source>“%1” is up to date in the game.</source>
        <translation>“%1” está al día en el juego.</translation>
    </message>
    <message>
        <source>“%1” is installed.</source>
        <translation>“%1” está instalado.</translation>
    </message>
    <message>
        <source>Install Anyway</source>
        <translation>Instalar igualmente</translation>
    </message>
    <message>
        <source>Installing...</source>
        <translation>Instalando...</translation>
    </message>
    <message>
        <source>Uninstalling...</source>
        <translation>Desinstalando...</translation>
    </message>
    <message>
        <source>Nothing was uninstalled.</source>
        <translation>No se desinstaló nada.</translation>
    </message>
    <message>
        <source>Take “%1” out of the game?</source>
        <translation>¿Quitar “%1” del juego?</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>Desinstalar</translation>
    </message>
    <message>
        <source>“%1” is uninstalled.</source>
        <translation>Se desinstaló “%1”.</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>Ver la carpeta</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more</source>
        <translation>
            <numerusform>…y %n más</numerusform>
            <numerusform>…y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Point to World of Horror&apos;s Folder</source>
        <translation>Indica la carpeta de World of Horror</translation>
    </message>
    <message>
        <source>This does not look like the game&apos;s folder.</source>
        <translation>Esta no parece la carpeta del juego.</translation>
    </message>
    <message>
        <source>Use It Anyway</source>
        <translation>Usarla igualmente</translation>
    </message>
    <message>
        <source>The zip held several, and all are unpacked. Which one do you want to open?</source>
        <translation>El zip contenía varios y se extrajeron todos. ¿Cuál quieres abrir?</translation>
    </message>
    <message>
        <source>&amp;Uninstall...</source>
        <translation>&amp;Desinstalar...</translation>
    </message>
    <message>
        <source>Unpacking...</source>
        <translation>Extrayendo...</translation>
    </message>
    <message>
        <source>The zip was not unpacked.</source>
        <translation>No se extrajo el zip.</translation>
    </message>
    <message>
        <source>Choose Where to Unpack the Zip</source>
        <translation>Elige dónde extraer el zip</translation>
    </message>
    <message>
        <source>The encoding changes from %1 to %2.</source>
        <translation>La codificación cambia de %1 a %2.</translation>
    </message>
    <message>
        <source>The line ends change from %1 to %2.</source>
        <translation>Los fines de línea cambian de %1 a %2.</translation>
    </message>
    <message>
        <source>No line differs.</source>
        <translation>Ninguna línea difiere.</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) are not shown.</source>
        <translation>
            <numerusform>Hay %n línea más que no se muestra.</numerusform>
            <numerusform>Hay %n líneas más que no se muestran.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed lines</source>
        <translation>Líneas cambiadas</translation>
    </message>
    <message>
        <source>Encoding of %1</source>
        <translation>Codificación de %1</translation>
    </message>
    <message>
        <source>The game reads only UTF-8, and this file does not say what it is in. Pick the encoding in which the text below looks right.</source>
        <translation>El juego solo lee UTF-8, y este archivo no indica su codificación. Elige aquella con la que el texto de abajo se vea bien.</translation>
    </message>
    <message>
        <source>%1 with a few &amp;damaged characters</source>
        <translation>%1 con algunos caracteres &amp;dañados</translation>
    </message>
    <message>
        <source>The text in this encoding</source>
        <translation>El texto en esta codificación</translation>
    </message>
    <message>
        <source>Convert to &amp;UTF-8</source>
        <translation>Convertir a &amp;UTF-8</translation>
    </message>
    <message>
        <source>Only &amp;Read It This Way</source>
        <translation>Solo &amp;leerlo así</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Convertir a UTF-8</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Leer como %1</translation>
    </message>
    <message>
        <source>The game drops this.</source>
        <translation>El juego descarta esto.</translation>
    </message>
    <message>
        <source>The game reads this as: %1</source>
        <translation>El juego lee esto como: %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Copy the file in, or point to the mod&apos;s own copy.</source>
        <translation>Copia el archivo dentro del mod, o apunta a la copia que ya tiene.</translation>
    </message>
    <message>
        <source>Close it: safe unless the text seems to go on below, where the lines can be joined instead.</source>
        <translation>Cerrarlas: seguro salvo que el texto parezca seguir debajo; entonces se pueden unir las líneas.</translation>
    </message>
    <message>
        <source>Quote it: safe unless a comment may follow.</source>
        <translation>Ponerlo entre comillas: seguro salvo que pueda seguir un comentario.</translation>
    </message>
    <message>
        <source>Move it: safe where the slot is free and the rule is not disputed.</source>
        <translation>Moverlo: seguro si el hueco está libre y la regla no se discute.</translation>
    </message>
    <message>
        <source>This line has no closing quotation mark, and the text seems to go on down to line %1. The game stops at the end of the line, so the player sees only: %2</source>
        <translation>A esta línea le faltan las comillas de cierre, y el texto parece seguir hasta la línea %1. El juego se detiene al final de la línea, así que el jugador solo ve: %2</translation>
    </message>
    <message>
        <source>Give the next key a line of its own</source>
        <translation>Pasar la clave siguiente a su propia línea</translation>
    </message>
    <message>
        <source>%1 is empty, so what it belongs to is assumed to do nothing.</source>
        <translation>%1 está vacío, así que se supone que aquello a lo que pertenece no hace nada.</translation>
    </message>
    <message>
        <source>%1 cannot be read and may refer to it, which would break. Mend or delete that first.</source>
        <translation>No se puede leer %1, que quizá lo use y dejaría de funcionar. Repáralo o elimínalo primero.</translation>
    </message>
    <message>
        <source>It is also used by %1, which would break. Give this mod a copy of its own instead.</source>
        <translation>También lo usa %1, que dejaría de funcionar. Dale a este mod su propia copia.</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recargar %1</translation>
    </message>
    <message numerus="yes">
        <source>Reload %n File(s)</source>
        <translation>
            <numerusform>Recargar %n archivo</numerusform>
            <numerusform>Recargar %n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>No earlier version of %1 can be kept. %2</source>
        <translation>No se puede conservar una versión anterior de %1. %2</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>Aspecto y sonido</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>The fight</source>
        <translation>El combate</translation>
    </message>
    <message>
        <source>After the victory</source>
        <translation>Tras la victoria</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>%1: the playtest does not count this.</source>
        <translation>%1: la partida de prueba no lleva esta cuenta.</translation>
    </message>
    <message>
        <source>%1 is not a picture, so it is left alone. Give --out another name.</source>
        <translation>%1 no es una imagen, así que no se toca. Indica otro nombre en --out.</translation>
    </message>
    <message>
        <source>These files were changed in the game&apos;s folder after they were installed: %1. %2 goes ahead, and keeps them as earlier versions.</source>
        <translation>Estos archivos se cambiaron en la carpeta del juego después de instalarlos: %1. %2 continúa y los conserva como versiones anteriores.</translation>
    </message>
    <message>
        <source>Also remove files that were changed after they were installed.</source>
        <translation>Quita también los archivos que se cambiaron después de instalarlos.</translation>
    </message>
    <message>
        <source>%1 was not deleted.</source>
        <translation>No se eliminó %1.</translation>
    </message>
    <message>
        <source>Save without keeping what this replaces?</source>
        <translation>¿Guardar sin conservar lo que se reemplaza?</translation>
    </message>
    <message>
        <source>Save a &amp;Copy...</source>
        <translation>Guardar una &amp;copia...</translation>
    </message>
    <message>
        <source>This mod: %1</source>
        <translation>Este mod: %1</translation>
    </message>
    <message>
        <source>Sh&amp;ow</source>
        <translation>M&amp;ostrar</translation>
    </message>
    <message>
        <source>Versions are kept for %1 days, and the last %2 of each file for good.</source>
        <translation>Las versiones se conservan %1 días, y las últimas %2 de cada archivo, para siempre.</translation>
    </message>
    <message>
        <source>Restoring one can be undone.</source>
        <translation>Restaurar una se puede deshacer.</translation>
    </message>
    <message>
        <source>Restoring one writes it into this folder, and keeps what it replaces.</source>
        <translation>Al restaurar una se escribe en esta carpeta, y se conserva lo que reemplaza.</translation>
    </message>
    <message>
        <source>Now, on disk</source>
        <translation>Ahora, en el disco</translation>
    </message>
    <message>
        <source>Choose Where to Keep Your Copy</source>
        <translation>Elige dónde guardar tu copia</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n file(s).</source>
        <translation>
            <numerusform>Se restauró %n archivo.</numerusform>
            <numerusform>Se restauraron %n archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore an Earlier Version</source>
        <translation>Restaurar una versión anterior</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>No se abrió el archivo.</translation>
    </message>
    <message>
        <source>Itomaki has kept earlier versions of it, and can put one back.</source>
        <translation>Itomaki ha conservado versiones anteriores y puede restaurar una.</translation>
    </message>
    <message>
        <source>Put older content over what another program has saved?</source>
        <translation>¿Poner contenido anterior sobre lo que ha guardado otro programa?</translation>
    </message>
    <message>
        <source>&amp;Keep the Newer</source>
        <translation>&amp;Conservar los recientes</translation>
    </message>
    <message>
        <source>&amp;Undo Anyway</source>
        <translation>&amp;Deshacer igualmente</translation>
    </message>
    <message>
        <source>&amp;Redo Anyway</source>
        <translation>&amp;Rehacer igualmente</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2</source>
        <translation>No se puede cambiar el nombre de %1: %2</translation>
    </message>
    <message>
        <source>Taken off a weapon&apos;s chance to hit, in percent. It may be negative.</source>
        <translation>Se resta de la probabilidad de acertar de un arma, en porcentaje. Puede ser negativo.</translation>
    </message>
    <message>
        <source>Easier than the game&apos;s usual enemies.</source>
        <translation>Más fácil que los enemigos habituales del juego.</translation>
    </message>
    <message>
        <source>As hard as the game&apos;s usual enemies.</source>
        <translation>Tan difícil como los enemigos habituales del juego.</translation>
    </message>
    <message>
        <source>Harder than the game&apos;s usual enemies, but short of a boss.</source>
        <translation>Más difícil que los enemigos habituales del juego, sin llegar a un jefe.</translation>
    </message>
    <message>
        <source>As hard as a boss.</source>
        <translation>Tan difícil como un jefe.</translation>
    </message>
    <message>
        <source>Over twice as costly as a boss need be.</source>
        <translation>Cuesta más del doble de lo que basta para un jefe.</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Sin armas</translation>
    </message>
    <message>
        <source>Ordinary weapon</source>
        <translation>Arma corriente</translation>
    </message>
    <message>
        <source>Good weapon</source>
        <translation>Arma buena</translation>
    </message>
    <message>
        <source>Ordinary attacks cannot hurt a ghost, so these figures do not hold for it.</source>
        <translation>Los ataques normales no dañan a un fantasma, así que estas cifras no valen para él.</translation>
    </message>
    <message>
        <source>Its power is so high that a new player&apos;s weapon never hits it. Only kicks do.</source>
        <translation>Su poder es tan alto que el arma de un jugador nuevo nunca le acierta. Solo las patadas.</translation>
    </message>
    <message>
        <source>It gives %1 experience, where 5 to 15 is usual.</source>
        <translation>Da %1 de experiencia, cuando lo habitual es de 5 a 15.</translation>
    </message>
    <message>
        <source>This is an estimate, for a player who only attacks and never falls. Ghosts are not covered.</source>
        <translation>Es una estimación, para un jugador que solo ataca y nunca cae. No cubre a los fantasmas.</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1 rondas</translation>
    </message>
    <message>
        <source>A fight with a ghost, or with an enemy that this weapon never hits, is not counted.</source>
        <translation>No se cuenta un combate con un fantasma, ni con un enemigo al que esta arma nunca acierta.</translation>
    </message>
    <message>
        <source>Rolled %1, plus %2 for the threat, against %3 %4: passed.</source>
        <translation>Sacó %1, más %2 por la amenaza, contra %3 %4: superada.</translation>
    </message>
    <message>
        <source>Rolled %1, plus %2 for the threat, against %3 %4: failed.</source>
        <translation>Sacó %1, más %2 por la amenaza, contra %3 %4: fallada.</translation>
    </message>
    <message>
        <source>This weapon would not beat this enemy, so the fight is not rolled out.</source>
        <translation>Esta arma no vencería a este enemigo, así que el combate no se resuelve con dados.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 admite un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>This weapon never hits an enemy of that power.</source>
        <translation>Esta arma nunca acierta a un enemigo con ese poder.</translation>
    </message>
    <message>
        <source>Each of the player&apos;s stats; 7 unless told.</source>
        <translation>Cada atributo del jugador; 7 si no se indica.</translation>
    </message>
    <message>
        <source>What the place adds to each roll: 0 (safe) unless told, 1 or 2.</source>
        <translation>Lo que el lugar suma a cada tirada: 0 (seguro) si no se indica, 1 o 2.</translation>
    </message>
    <message>
        <source>Estimates how many rounds it takes to beat an enemy, and what that costs.</source>
        <translation>Estima cuántas rondas hacen falta para vencer a un enemigo, y lo que cuesta.</translation>
    </message>
    <message>
        <source>The weapon&apos;s damage; %1 unless told.</source>
        <translation>El daño del arma; %1 si no se indica.</translation>
    </message>
    <message>
        <source>Its chance to hit, before level and power; %1 unless told.</source>
        <translation>Su probabilidad de acertar, antes del nivel y el poder; %1 si no se indica.</translation>
    </message>
    <message>
        <source>Attacks in a round; %1 unless told.</source>
        <translation>Ataques por ronda; %1 si no se indica.</translation>
    </message>
    <message>
        <source>The player&apos;s level; 1 unless told.</source>
        <translation>El nivel del jugador; 1 si no se indica.</translation>
    </message>
    <message>
        <source>Make the inner ones apostrophes: safe if they pair up, and no comment or second key may follow the first.</source>
        <translation>Cambiar las interiores por apóstrofos: seguro si van por pares y tras la primera no puede venir un comentario ni otra clave.</translation>
    </message>
    <message>
        <source>Straighten them: safe unless they may be a part of the text, as in dialogue.</source>
        <translation>Enderezarlas: seguro salvo que puedan ser parte del texto, como en un diálogo.</translation>
    </message>
    <message>
        <source>Join the lines with `#`: safe unless one may be a comment.</source>
        <translation>Unir las líneas con `#`: seguro salvo que alguna pueda ser un comentario.</translation>
    </message>
    <message>
        <source>Make it a comment, put in a forgotten `=`, or remove the character: safe unless it may be more of the text above, or a value.</source>
        <translation>Convertirla en comentario, poner un `=` olvidado o quitar el carácter: seguro salvo que pueda ser más texto del de arriba, o un valor.</translation>
    </message>
    <message>
        <source>A file or folder has a name that Windows does not allow, such as `aux.png`, `what?.png` or `art.`.</source>
        <translation>Un archivo o carpeta tiene un nombre que Windows no admite, como `aux.png`, `what?.png` o `art.`.</translation>
    </message>
    <message>
        <source>An event places its own text box, but an edge is missing or lies beyond the opposite one.</source>
        <translation>Un evento coloca su propio cuadro de texto, pero falta un borde o queda más allá del opuesto.</translation>
    </message>
    <message>
        <source>Use the standard text box.</source>
        <translation>Usar el cuadro de texto estándar.</translation>
    </message>
    <message>
        <source>Use a look-alike: safe where it only joins an accent to its letter.</source>
        <translation>Usar un carácter parecido: seguro si solo une un acento a su letra.</translation>
    </message>
    <message>
        <source>The event&apos;s own text box needs both %1 and a larger %2, or the text has no room.</source>
        <translation>El cuadro de texto propio del evento necesita %1 y un %2 mayor; si no, el texto no tiene sitio.</translation>
    </message>
    <message>
        <source>Use the standard text box</source>
        <translation>Usar el cuadro de texto estándar</translation>
    </message>
    <message>
        <source>%1 starts with an ID3 tag, which belongs in an MP3. Save it again without one.</source>
        <translation>%1 empieza con una etiqueta ID3, propia de un MP3. Guárdalo de nuevo sin ella.</translation>
    </message>
    <message>
        <source>Windows does not allow the name %1, so most players would not get this file.</source>
        <translation>Windows no admite el nombre %1, así que la mayoría de los jugadores no recibiría este archivo.</translation>
    </message>
    <message>
        <source>Join the accents to their letters</source>
        <translation>Unir los acentos a sus letras</translation>
    </message>
    <message>
        <source>The game does not know %1 here. An empty value stands for nothing.</source>
        <translation>El juego no conoce %1 aquí. Un valor vacío significa nada.</translation>
    </message>
    <message>
        <source>Leave it empty</source>
        <translation>Dejarlo vacío</translation>
    </message>
    <message>
        <source>%1 is an archive. Unpack it first, then open the .ito inside.</source>
        <translation>%1 es un archivo comprimido. Descomprímelo primero y abre el .ito que contiene.</translation>
    </message>
    <message>
        <source>How fast the picture ripples, usually from 0.01 to 2.</source>
        <translation>La rapidez con que ondula la imagen, normalmente de 0.01 a 2.</translation>
    </message>
    <message>
        <source>There is no worldofhorror.exe in %1, so the game would not load a mystery from there. Its folder is usually called WOH.</source>
        <translation>No hay ningún worldofhorror.exe en %1, así que el juego no cargaría un misterio desde ahí. Su carpeta suele llamarse WOH.</translation>
    </message>
    <message>
        <source>it is compressed in a way that Itomaki cannot read, such as Deflate64. Unpack it with another program, then open the .ito inside.</source>
        <translation>está comprimido de una forma que Itomaki no puede leer, como Deflate64. Descomprímelo con otro programa y abre el .ito que contiene.</translation>
    </message>
    <message>
        <source>it is a RAR or 7z archive. Unpack it with another program, then open the .ito inside.</source>
        <translation>es un archivo RAR o 7z. Descomprímelo con otro programa y abre el .ito que contiene.</translation>
    </message>
    <message>
        <source>Unpacks a zip into a new folder, and prints the mods that it holds.</source>
        <translation>Descomprime un zip en una carpeta nueva y muestra los mods que contiene.</translation>
    </message>
    <message>
        <source>Where to make that folder.</source>
        <translation>Dónde crear esa carpeta.</translation>
    </message>
    <message>
        <source>A stand-alone event has no location that works, or an enemy stands outside the eight places.</source>
        <translation>Un evento independiente no tiene un lugar que funcione, o un enemigo está fuera de los ocho lugares.</translation>
    </message>
    <message>
        <source>A stand-alone event or enemy ends the mystery, sets its ending or grants its card.</source>
        <translation>Un evento o enemigo independiente termina el misterio, fija su final o da su carta.</translation>
    </message>
    <message>
        <source>The game crashes when the player looks at %1 outside the mystery that it comes from.</source>
        <translation>El juego se cierra si el jugador mira %1 fuera del misterio del que procede.</translation>
    </message>
    <message>
        <source>%1 shows a picture that the player cannot close.</source>
        <translation>%1 muestra una imagen que el jugador no puede cerrar.</translation>
    </message>
    <message>
        <source>The player cannot equip %1.</source>
        <translation>El jugador no puede equiparse %1.</translation>
    </message>
    <message>
        <source>%1 crashes the game for anyone but Yashiro.</source>
        <translation>%1 cierra el juego con cualquiera que no sea Yashiro.</translation>
    </message>
    <message>
        <source>%1 vanishes for anyone but Yashiro.</source>
        <translation>%1 desaparece con cualquiera que no sea Yashiro.</translation>
    </message>
    <message>
        <source>The game allows an enemy only in one of the eight places.</source>
        <translation>El juego solo admite un enemigo en uno de los ocho lugares.</translation>
    </message>
    <message>
        <source>A stand-alone event needs a location that works, or the player never meets it.</source>
        <translation>Un evento independiente necesita un lugar que funcione; si no, el jugador nunca lo encuentra.</translation>
    </message>
    <message>
        <source>Outside a mystery, this does nothing.</source>
        <translation>Fuera de un misterio, esto no hace nada.</translation>
    </message>
    <message>
        <source>%1 is a WAV file, but not 8 or 16-bit PCM at 8 to 48 kHz, which the game is assumed to need.</source>
        <translation>%1 es un archivo WAV, pero no PCM de 8 o 16 bits entre 8 y 48 kHz, que se supone que el juego necesita.</translation>
    </message>
    <message>
        <source>An event&apos;s sound has to be a plain WAV, or the player will probably hear nothing.</source>
        <translation>El sonido de un evento tiene que ser un WAV sencillo, o el jugador probablemente no oirá nada.</translation>
    </message>
    <message>
        <source>Itomaki knows no item called %1. If the game does not either, the player gets one that cannot be used.</source>
        <translation>Itomaki no conoce ningún objeto llamado %1. Si el juego tampoco, el jugador recibe uno que no se puede usar.</translation>
    </message>
    <message>
        <source>Itomaki knows no card called %1. If the game does not either, the option stays locked.</source>
        <translation>Itomaki no conoce ninguna carta llamada %1. Si el juego tampoco, la opción queda bloqueada.</translation>
    </message>
    <message>
        <source>Put in line breaks</source>
        <translation>Poner saltos de línea</translation>
    </message>
    <message>
        <source>%1 cannot be put aside: %2</source>
        <translation>No se puede apartar %1: %2</translation>
    </message>
    <message>
        <source>It is no list of named boxes.</source>
        <translation>No es una lista de recuadros con nombre.</translation>
    </message>
    <message>
        <source>TAKE THE MYSTERY</source>
        <translation>ACEPTAR EL MISTERIO</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Botones</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Recompensas</translation>
    </message>
    <message>
        <source>Neither our lists, of game 1.2 in English, nor the installed game&apos;s language files have an item, spell, ally or other card of that name.</source>
        <translation>Ni nuestras listas, del juego 1.2 en inglés, ni los archivos de idioma del juego instalado tienen un objeto, hechizo, aliado u otra carta con ese nombre.</translation>
    </message>
    <message>
        <source>Itomaki knows nothing of this kind called %1. It knows the English names of game 1.2, and those of a game that is installed.</source>
        <translation>Itomaki no conoce nada de este tipo llamado %1. Conoce los nombres en inglés del juego 1.2 y los de un juego instalado.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text.</source>
        <translation>%1 no es texto UTF-8.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %L2 lines.</source>
        <translation>%1 supera el límite de %L2 líneas.</translation>
    </message>
    <message>
        <source>There are no language files in %1.</source>
        <translation>No hay archivos de idioma en %1.</translation>
    </message>
    <message>
        <source>From %1 on, the language files are past the limit of %2 MiB for all of them.</source>
        <translation>A partir de %1, los archivos de idioma superan el límite de %2 MiB para todos ellos.</translation>
    </message>
    <message>
        <source>%1 lacks %2.</source>
        <translation>A %1 le falta %2.</translation>
    </message>
    <message>
        <source>Also know the names in this game&apos;s language files.</source>
        <translation>Conocer también los nombres de los archivos de idioma de este juego.</translation>
    </message>
    <message numerus="yes">
        <source>Event with %n option(s)</source>
        <translation>
            <numerusform>Evento con %n opción</numerusform>
            <numerusform>Evento con %n opciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Outcome after %n option(s)</source>
        <translation>
            <numerusform>Resultado tras %n opción</numerusform>
            <numerusform>Resultado tras %n opciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This deletes %n file(s) from %1.</source>
        <translation>
            <numerusform>Esto elimina %n archivo de %1.</numerusform>
            <numerusform>Esto elimina %n archivos de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The copy that you are editing stays.</source>
        <translation>La copia que estás editando se conserva.</translation>
    </message>
    <message>
        <source>&amp;Compare with a Screenshot...</source>
        <translation>&amp;Comparar con una captura...</translation>
    </message>
    <message>
        <source>Hold the preview against the game, and drag its boxes into place.</source>
        <translation>Contrasta la vista previa con el juego y arrastra sus recuadros a su sitio.</translation>
    </message>
    <message>
        <source>A mystery lacks its icon, intro art, background or ending art, a card its text or art, or an enemy its intro, experience or art.</source>
        <translation>A un misterio le falta su icono, la imagen de la intro, el fondo o la imagen del final; a una carta, su texto o su imagen; o a un enemigo, su intro, su experiencia o su imagen.</translation>
    </message>
    <message>
        <source>Text or art from a template, or from a command that adds something, has not been replaced yet.</source>
        <translation>Aún no se ha sustituido un texto o una imagen de una plantilla, o de una orden que añade algo.</translation>
    </message>
    <message>
        <source>%1 is still a stand-in, which players would read as your story.</source>
        <translation>%1 sigue siendo provisional, y los jugadores lo leerían como parte de tu historia.</translation>
    </message>
    <message>
        <source>%1 is still the template&apos;s picture.</source>
        <translation>%1 sigue siendo la imagen de la plantilla.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ascua</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Give a clue, and a reason to go there.</source>
        <translation>Da una pista y un motivo para ir allí.</translation>
    </message>
    <message>
        <source>Write the next page.</source>
        <translation>Escribe la página siguiente.</translation>
    </message>
    <message>
        <source>name the choice</source>
        <translation>nombra la opción</translation>
    </message>
    <message>
        <source>CARD %1</source>
        <translation>CARTA %1</translation>
    </message>
    <message>
        <source>A line of story.###What the card does.</source>
        <translation>Una línea de historia.###Lo que hace la carta.</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>Sin prueba</translation>
    </message>
    <message>
        <source>Go to it &gt;</source>
        <translation>Ir allí &gt;</translation>
    </message>
    <message>
        <source>+ Page</source>
        <translation>+ Página</translation>
    </message>
    <message>
        <source>+ Card</source>
        <translation>+ Carta</translation>
    </message>
    <message>
        <source>+ Ending</source>
        <translation>+ Final</translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation>Evento: %1</translation>
    </message>
    <message>
        <source>+ Event</source>
        <translation>+ Evento</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Acabar aquí</translation>
    </message>
    <message>
        <source>+ Step</source>
        <translation>+ Paso</translation>
    </message>
    <message>
        <source>Pass &gt;</source>
        <translation>Éxito &gt;</translation>
    </message>
    <message>
        <source>Outcome &gt;</source>
        <translation>Resultado &gt;</translation>
    </message>
    <message>
        <source>Fail &gt;</source>
        <translation>Fallo &gt;</translation>
    </message>
    <message>
        <source>+ Option</source>
        <translation>+ Opción</translation>
    </message>
    <message>
        <source>Place the text box yourself</source>
        <translation>Coloca tú el recuadro de texto</translation>
    </message>
    <message>
        <source>by</source>
        <translation>por</translation>
    </message>
    <message>
        <source>Intro %1</source>
        <translation>Intro %1</translation>
    </message>
    <message>
        <source>Ending %1, %2</source>
        <translation>Final %1, %2</translation>
    </message>
    <message>
        <source>&amp;Crop and Adjust...</source>
        <translation>&amp;Recortar y ajustar...</translation>
    </message>
    <message>
        <source>&amp;Use Art from This Mod</source>
        <translation>&amp;Usar una imagen de este mod</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Add Page</source>
        <translation>Añadir página</translation>
    </message>
    <message>
        <source>Add Option</source>
        <translation>Añadir opción</translation>
    </message>
    <message>
        <source>Add Card</source>
        <translation>Añadir carta</translation>
    </message>
    <message>
        <source>Add Ending</source>
        <translation>Añadir final</translation>
    </message>
    <message>
        <source>Even four pages cannot hold all of this text. Shorten it first.</source>
        <translation>Ni cuatro páginas bastan para todo este texto. Acórtalo primero.</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>New Enemy</source>
        <translation>Nuevo enemigo</translation>
    </message>
    <message>
        <source>New Event</source>
        <translation>Nuevo evento</translation>
    </message>
    <message>
        <source>What is the enemy called?</source>
        <translation>¿Cómo se llama el enemigo?</translation>
    </message>
    <message>
        <source>THE STRANGER</source>
        <translation>EL DESCONOCIDO</translation>
    </message>
    <message>
        <source>What is the event&apos;s title?</source>
        <translation>¿Cuál es el título del evento?</translation>
    </message>
    <message>
        <source>A STRANGE FIND</source>
        <translation>UN HALLAZGO EXTRAÑO</translation>
    </message>
    <message>
        <source>Add a C&amp;ard</source>
        <translation>Añadir una c&amp;arta</translation>
    </message>
    <message>
        <source>Add an End&amp;ing</source>
        <translation>Añadir un f&amp;inal</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>&amp;Problemas</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>A&amp;trás</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>A&amp;delante</translation>
    </message>
    <message>
        <source>&amp;Go To...</source>
        <translation>&amp;Ir a...</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>A part, a field, a phrase or a command</source>
        <translation>Una parte, un campo, una frase o una orden</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>No se encontró nada</translation>
    </message>
    <message>
        <source>Go to the First</source>
        <translation>Ir al primero</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>&amp;Other...</source>
        <translation>&amp;Otro...</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>%1...</source>
        <translation>%1...</translation>
    </message>
    <message>
        <source>None: a random encounter</source>
        <translation>Ninguno: un encuentro al azar</translation>
    </message>
    <message>
        <source>Enter: choose a picture</source>
        <translation>Intro: elegir una imagen</translation>
    </message>
    <message>
        <source>Click, or drop a picture (%1)</source>
        <translation>Haz clic o suelta una imagen (%1)</translation>
    </message>
    <message>
        <source>C&amp;hoose a Picture...</source>
        <translation>&amp;Elegir una imagen...</translation>
    </message>
    <message>
        <source>Next &amp;To-Do</source>
        <translation>Siguiente p&amp;endiente</translation>
    </message>
    <message>
        <source>Nothing is left to do: all text and art is your own.</source>
        <translation>No queda nada pendiente: todos los textos e imágenes son tuyos.</translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n pendiente</numerusform>
            <numerusform>%n pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>P&amp;revious Screen</source>
        <translation>Pantalla &amp;anterior</translation>
    </message>
    <message>
        <source>Next &amp;Screen</source>
        <translation>Pantalla &amp;siguiente</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>«%1» no está en el diccionario.</translation>
    </message>
    <message>
        <source>Move the rest to the next page, where there are pages. Split an event in two. Put line breaks into Japanese.</source>
        <translation>Pasa el resto a la página siguiente, donde haya páginas. Divide un evento en dos. Pon saltos de línea en el japonés.</translation>
    </message>
    <message>
        <source>With `check --spelling`: a word is not in the dictionary, and is none of the game&apos;s names or the mod&apos;s own words.</source>
        <translation>Con `check --spelling`: una palabra no está en el diccionario, ni es un nombre del juego ni una palabra propia del mod.</translation>
    </message>
    <message>
        <source>Split the event in two</source>
        <translation>Dividir el evento en dos</translation>
    </message>
    <message>
        <source>With its art and sounds, this is larger than the clipboard&apos;s limit of %1 MiB.</source>
        <translation>Con sus imágenes y sonidos, esto supera el límite del portapapeles, de %1 MiB.</translation>
    </message>
    <message>
        <source>An option belongs in an event. Go to one first.</source>
        <translation>Una opción va en un evento. Ve primero a uno.</translation>
    </message>
    <message>
        <source>An event can have three options at most.</source>
        <translation>Un evento puede tener tres opciones como máximo.</translation>
    </message>
    <message>
        <source>This event&apos;s hidden option C is in the way. Remove it first.</source>
        <translation>La opción C oculta de este evento estorba. Quítala primero.</translation>
    </message>
    <message>
        <source>A step belongs in a mystery.</source>
        <translation>Un paso va en un misterio.</translation>
    </message>
    <message>
        <source>An event needs at least one option.</source>
        <translation>Un evento necesita al menos una opción.</translation>
    </message>
    <message>
        <source>This is the file that you have opened, so it has to stay.</source>
        <translation>Este es el archivo que has abierto, así que debe quedarse.</translation>
    </message>
    <message>
        <source>What is on the clipboard is damaged, or comes from a later Itomaki.</source>
        <translation>Lo que hay en el portapapeles está dañado o viene de un Itomaki posterior.</translation>
    </message>
    <message>
        <source>%1 lies in Itomaki&apos;s own folder, which never reaches the game.</source>
        <translation>%1 está en la carpeta propia de Itomaki, que nunca llega al juego.</translation>
    </message>
    <message>
        <source>My note</source>
        <translation>Mi nota</translation>
    </message>
    <message>
        <source>it holds something other than texts</source>
        <translation>contiene algo que no son textos</translation>
    </message>
    <message>
        <source>%1 was written by a later Itomaki. This one leaves it as it is.</source>
        <translation>%1 fue escrito por un Itomaki posterior. Este lo deja como está.</translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of %2 MiB.</source>
        <translation>%1 superaría el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>A step cannot start a fight by itself. Link it to an event, and one of that event&apos;s outcomes to the enemy.</source>
        <translation>Un paso no puede iniciar un combate por sí solo. Enlázalo a un evento, y uno de los resultados de ese evento al enemigo.</translation>
    </message>
    <message>
        <source>A step cannot choose the ending. Only the outcome of an event can.</source>
        <translation>Un paso no puede elegir el final. Solo puede hacerlo el resultado de un evento.</translation>
    </message>
    <message>
        <source>Nothing can lead to a step: the game plays them in order, each once the events of the one before are over.</source>
        <translation>Nada puede llevar a un paso: el juego los recorre en orden, cada uno cuando terminan los eventos del anterior.</translation>
    </message>
    <message>
        <source>A link can lead only to an event, an enemy or an ending.</source>
        <translation>Un enlace solo puede llevar a un evento, un enemigo o un final.</translation>
    </message>
    <message>
        <source>This event&apos;s text is too short to be split.</source>
        <translation>El texto de este evento es demasiado corto para dividirlo.</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>seguir</translation>
    </message>
    <message>
        <source>Intro, with %1</source>
        <translation>Intro, con %1</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>Último evento</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 superada</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 fallida</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln carácter</numerusform>
            <numerusform>%Ln caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>The row has more cells than the header. A text with a comma or a semicolon needs quotes around it.</source>
        <translation>La fila tiene más celdas que la cabecera. Un texto con coma o punto y coma debe ir entre comillas.</translation>
    </message>
    <message>
        <source>The spreadsheet took the text for a formula, and saved %1. Type an apostrophe before it.</source>
        <translation>La hoja de cálculo tomó el texto por una fórmula y guardó %1. Escribe un apóstrofo delante.</translation>
    </message>
    <message>
        <source>Some letters were saved as question marks. Save the sheet again as “CSV UTF-8”.</source>
        <translation>Algunas letras se guardaron como signos de interrogación. Guarda otra vez la hoja como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>No row names the columns id, source and target. Put that header back.</source>
        <translation>Ninguna fila nombra las columnas id, source y target. Vuelve a poner esa cabecera.</translation>
    </message>
    <message>
        <source>The header in row %1 needs exactly one column named %2.</source>
        <translation>La cabecera de la fila %1 necesita exactamente una columna llamada %2.</translation>
    </message>
    <message>
        <source>In row %1, a quote is opened and never closed.</source>
        <translation>En la fila %1 se abren unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 rows.</source>
        <translation>Supera el límite de %L1 filas.</translation>
    </message>
    <message>
        <source>%1 needs its other half, %2, in the same folder.</source>
        <translation>%1 necesita su otra mitad, %2, en la misma carpeta.</translation>
    </message>
    <message>
        <source>%1 is not a Hunspell dictionary, which would begin with its number of words.</source>
        <translation>%1 no es un diccionario Hunspell, que empezaría por su número de palabras.</translation>
    </message>
    <message>
        <source>%1 is in the encoding %2, which Itomaki cannot read. Get one in UTF-8.</source>
        <translation>%1 está en la codificación %2, que Itomaki no puede leer. Consigue uno en UTF-8.</translation>
    </message>
    <message>
        <source>The mod has no text with this id.</source>
        <translation>El mod no tiene ningún texto con este id.</translation>
    </message>
    <message>
        <source>The source no longer matches the mod&apos;s text.</source>
        <translation>El original ya no coincide con el texto del mod.</translation>
    </message>
    <message>
        <source>It is marked as needing work.</source>
        <translation>Está marcado como pendiente de revisión.</translation>
    </message>
    <message>
        <source>It is a workbook. In the spreadsheet, save or download it as CSV.</source>
        <translation>Es un libro de hoja de cálculo. Guárdalo o descárgalo como CSV.</translation>
    </message>
    <message>
        <source>It is a compiled .mo file. Choose the .po beside it.</source>
        <translation>Es un archivo .mo compilado. Elige el .po que hay a su lado.</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>No contiene texto.</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>No se puede leer %1. %2</translation>
    </message>
    <message>
        <source>Another row has the same id and a different target.</source>
        <translation>Otra fila tiene el mismo id y un target distinto.</translation>
    </message>
    <message>
        <source>it is no part of an entry of a PO file</source>
        <translation>no forma parte de una entrada de un archivo PO</translation>
    </message>
    <message>
        <source>its quotes do not match. Inside a text, &quot; and \ need a \ before them</source>
        <translation>sus comillas no casan. Dentro de un texto, &quot; y \ necesitan una \ delante</translation>
    </message>
    <message>
        <source>Line %1 cannot be read: %2.</source>
        <translation>No se puede leer la línea %1: %2.</translation>
    </message>
    <message>
        <source>the file ends in the middle of an entry</source>
        <translation>el archivo termina en mitad de una entrada</translation>
    </message>
    <message>
        <source>No route leads to ending %1.</source>
        <translation>Ningún camino lleva al final %1.</translation>
    </message>
    <message>
        <source>The game&apos;s language files do not tell how these names are spelt in that language, so they stay as they are:</source>
        <translation>Los archivos de idioma del juego no dicen cómo se escriben estos nombres en ese idioma, así que quedan como están:</translation>
    </message>
    <message>
        <source>No game with that language was found, so these names stay as they are, and may not work in it:</source>
        <translation>No se encontró ningún juego con ese idioma, así que estos nombres quedan como están y puede que no funcionen en él:</translation>
    </message>
    <message>
        <source>Also note misspelt words.</source>
        <translation>Señalar también las faltas de ortografía.</translation>
    </message>
    <message>
        <source>The Hunspell dictionary to do that with; en_US unless told.</source>
        <translation>El diccionario Hunspell con que hacerlo; en_US si no se indica.</translation>
    </message>
    <message numerus="yes">
        <source>%n screen(s)</source>
        <translation>
            <numerusform>%n pantalla</numerusform>
            <numerusform>%n pantallas</numerusform>
        </translation>
    </message>
    <message>
        <source>--language takes one of %1.</source>
        <translation>--language admite uno de estos: %1.</translation>
    </message>
    <message>
        <source>Skipped %1. %2</source>
        <translation>Se omitió %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n text(s).</source>
        <translation>
            <numerusform>Se incorporó %n texto.</numerusform>
            <numerusform>Se incorporaron %n textos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counts screens, words and reading time.</source>
        <translation>Cuenta pantallas, palabras y tiempo de lectura.</translation>
    </message>
    <message>
        <source>Export the result there, and leave the mod as it is.</source>
        <translation>Exportar ahí el resultado y dejar el mod como está.</translation>
    </message>
    <message>
        <source>Also respell the game&apos;s names as in this language of the game.</source>
        <translation>Escribir además los nombres del juego como en este idioma del juego.</translation>
    </message>
    <message>
        <source>As it is written</source>
        <translation>Tal como está escrito</translation>
    </message>
    <message>
        <source>The translation cannot be used.</source>
        <translation>No se puede usar la traducción.</translation>
    </message>
    <message>
        <source>These two cannot be linked.</source>
        <translation>Estos dos no se pueden enlazar.</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>¿Sustituir «%1»?</translation>
    </message>
    <message>
        <source>A step has one event. The other stays in the mod.</source>
        <translation>Un paso tiene un solo evento. El otro se queda en el mod.</translation>
    </message>
    <message>
        <source>The game keeps that in the very place that this link needs.</source>
        <translation>El juego guarda eso justo en el lugar que necesita este enlace.</translation>
    </message>
    <message>
        <source>New &amp;Event...</source>
        <translation>Nuevo &amp;evento...</translation>
    </message>
    <message>
        <source>New E&amp;nemy...</source>
        <translation>Nuevo e&amp;nemigo...</translation>
    </message>
    <message>
        <source>New En&amp;ding</source>
        <translation>Nuevo &amp;final</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desenlazar</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>No se copió nada.</translation>
    </message>
    <message>
        <source>%1 is on the clipboard, for this mod or another.</source>
        <translation>%1 está en el portapapeles, para este mod u otro.</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>Cortar %1</translation>
    </message>
    <message>
        <source>Nothing leads to %1 yet. Drag it onto a step in the outline, or link it on the map.</source>
        <translation>Aún no lleva nada a %1. Arrástralo a un paso en el esquema o enlázalo en el mapa.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Duplicate with All That Fo&amp;llows</source>
        <translation>Duplicar con todo &amp;lo que sigue</translation>
    </message>
    <message>
        <source>&amp;Split the Event in Two</source>
        <translation>Di&amp;vidir el evento en dos</translation>
    </message>
    <message>
        <source>No suggestions</source>
        <translation>Sin sugerencias</translation>
    </message>
    <message>
        <source>Add to This Mod&apos;s &amp;Words</source>
        <translation>Añadir a las &amp;palabras de este mod</translation>
    </message>
    <message>
        <source>Add “%1” to the Words</source>
        <translation>Añadir «%1» a las palabras</translation>
    </message>
    <message>
        <source>Split Event</source>
        <translation>Dividir evento</translation>
    </message>
    <message>
        <source>The text now runs over the event, its outcome and a second event, which has the options.</source>
        <translation>El texto se reparte ahora entre el evento, su resultado y un segundo evento, que tiene las opciones.</translation>
    </message>
    <message>
        <source>Which text do you want to hand out?</source>
        <translation>¿Qué texto quieres entregar?</translation>
    </message>
    <message>
        <source>Hand the Text Out</source>
        <translation>Entregar el texto</translation>
    </message>
    <message>
        <source>Writing...</source>
        <translation>Escribiendo...</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>No se escribió el archivo.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>PO and CSV files (*.po *.csv *.tsv *.txt)</source>
        <translation>Archivos PO y CSV (*.po *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>Leyendo...</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Write a &amp;Note on This Part</source>
        <translation>Escribir una &amp;nota sobre esta parte</translation>
    </message>
    <message>
        <source>Add an &amp;Unlinked Event...</source>
        <translation>Añadir un evento s&amp;uelto...</translation>
    </message>
    <message>
        <source>&amp;Lead To</source>
        <translation>&amp;Llevar a</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>Lu&amp;gar</translation>
    </message>
    <message>
        <source>&amp;Add an Option</source>
        <translation>&amp;Añadir una opción</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>P&amp;rueba</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>De&amp;senlazar</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Delete the translation into %1?</source>
        <translation>¿Borrar la traducción al idioma %1?</translation>
    </message>
    <message>
        <source>Delete Translation</source>
        <translation>Borrar traducción</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>&amp;Delete This Translation...</source>
        <translation>&amp;Borrar esta traducción...</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) are not translated, or have changed since:</source>
        <translation>
            <numerusform>%n texto no está traducido, o ha cambiado desde entonces:</numerusform>
            <numerusform>%n textos no están traducidos, o han cambiado desde entonces:</numerusform>
        </translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Ortografía</translation>
    </message>
    <message>
        <source>Check the &amp;Spelling</source>
        <translation>Revisar la &amp;ortografía</translation>
    </message>
    <message>
        <source>Convert it.</source>
        <translation>Conviértela.</translation>
    </message>
    <message>
        <source>Fit it.</source>
        <translation>Ajústala.</translation>
    </message>
    <message>
        <source>Snap or dither it.</source>
        <translation>Ajústala a la paleta o trámala.</translation>
    </message>
    <message>
        <source>Fit it to %1</source>
        <translation>Ajustarla a %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n partly transparent pixel(s), which will not follow the player&apos;s palette.</source>
        <translation>
            <numerusform>%1 tiene %n píxel semitransparente, que no seguirá la paleta del jugador.</numerusform>
            <numerusform>%1 tiene %n píxeles semitransparentes, que no seguirán la paleta del jugador.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n transparent pixel(s), but the game expects this picture to be opaque.</source>
        <translation>
            <numerusform>%1 tiene %n píxel transparente, pero el juego espera que esta imagen sea opaca.</numerusform>
            <numerusform>%1 tiene %n píxeles transparentes, pero el juego espera que esta imagen sea opaca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Convert it to PNG</source>
        <translation>Convertirla a PNG</translation>
    </message>
    <message>
        <source>Redraw it in the four colours</source>
        <translation>Redibujarla con los cuatro colores</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Three quarters</source>
        <translation>Tres cuartos</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Mitad</translation>
    </message>
    <message>
        <source>A quarter</source>
        <translation>Un cuarto</translation>
    </message>
    <message>
        <source>An eighth</source>
        <translation>Un octavo</translation>
    </message>
    <message>
        <source>A sixteenth</source>
        <translation>Un dieciseisavo</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>File &gt; Export &gt; Quick Export as PNG</source>
        <translation>Archivo &gt; Exportar &gt; Exportación rápida como PNG</translation>
    </message>
    <message>
        <source>File &gt; Export</source>
        <translation>Archivo &gt; Exportar</translation>
    </message>
    <message>
        <source>File &gt; Export &gt; Export As</source>
        <translation>Archivo &gt; Exportar &gt; Exportar como</translation>
    </message>
    <message>
        <source>File &gt; Export As</source>
        <translation>Archivo &gt; Exportar como</translation>
    </message>
    <message>
        <source>File &gt; Save As</source>
        <translation>Archivo &gt; Guardar como</translation>
    </message>
    <message>
        <source>File &gt; Export (Single Layer)</source>
        <translation>Archivo &gt; Exportar (una sola capa)</translation>
    </message>
    <message>
        <source>This is a layered %1 file. In the program that made it, use %2 to save a PNG, and bring that here.</source>
        <translation>Es un archivo de %1 con capas. En el programa que lo creó, usa %2 para guardar un PNG y tráelo aquí.</translation>
    </message>
    <message>
        <source>This is an AVIF or HEIC picture, which Itomaki cannot read. Copy it in a browser or a viewer and paste it here, or save it as a PNG.</source>
        <translation>Es una imagen AVIF o HEIC, que Itomaki no puede leer. Cópiala en un navegador o un visor y pégala aquí, o guárdala como PNG.</translation>
    </message>
    <message>
        <source>The file is not a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>El archivo no es una imagen PNG, JPEG, WebP, BMP ni GIF.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Mend or delete that file.</source>
        <translation>No se puede leer %1: %2. Arregla o borra ese archivo.</translation>
    </message>
    <message>
        <source>There is no picture here. Go to a screen that has one.</source>
        <translation>Aquí no hay ninguna imagen. Ve a una pantalla que tenga una.</translation>
    </message>
    <message>
        <source>%1 is a %2 picture. Fit it first, which makes it a PNG.</source>
        <translation>%1 es una imagen %2. Ajústala primero, y pasará a ser un PNG.</translation>
    </message>
    <message>
        <source>%1 is more than %2 pixels wide or high. Fit it first.</source>
        <translation>%1 mide más de %2 píxeles de ancho o de alto. Ajústala primero.</translation>
    </message>
    <message>
        <source>it holds a list</source>
        <translation>contiene una lista</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>From a zip: unpack it into the game&apos;s folder, so that its %1 folder joins the one that is there. In Steam, Manage &gt; Browse local files opens the game&apos;s folder.</source>
        <translation>Desde un zip: descomprímelo en la carpeta del juego, de modo que su carpeta %1 se una a la que ya hay. En Steam, Administrar &gt; Ver archivos locales abre la carpeta del juego.</translation>
    </message>
    <message>
        <source>How to install</source>
        <translation>Cómo instalarlo</translation>
    </message>
    <message>
        <source>From the Workshop: subscribe, then start World of Horror.</source>
        <translation>Desde el Workshop: suscríbete e inicia World of Horror.</translation>
    </message>
    <message>
        <source>A kit can have at most %1 screens.</source>
        <translation>Un kit puede tener como máximo %1 pantallas.</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>Imagen pegada</translation>
    </message>
    <message>
        <source>Fitting the picture...</source>
        <translation>Ajustando la imagen...</translation>
    </message>
    <message>
        <source>The picture is in place, but its original was not kept.</source>
        <translation>La imagen está puesta, pero no se ha guardado su original.</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>No hay ninguna imagen en el portapapeles.</translation>
    </message>
    <message>
        <source>%1 has been painted on since it was fitted.</source>
        <translation>Se ha pintado sobre %1 desde que se ajustó.</translation>
    </message>
    <message>
        <source>Starting from the original leaves out that painting.</source>
        <translation>Si partes del original, lo pintado queda fuera.</translation>
    </message>
    <message>
        <source>From the &amp;Original</source>
        <translation>Desde el &amp;original</translation>
    </message>
    <message>
        <source>From the &amp;Painted Picture</source>
        <translation>Desde la imagen &amp;pintada</translation>
    </message>
    <message>
        <source>Nothing uses %1 any more, so it is taken out. Undo brings it back.</source>
        <translation>Ya nada usa %1, así que se ha quitado. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>%1 could not be started. If it has moved, choose it again.</source>
        <translation>No se pudo iniciar %1. Si ha cambiado de sitio, vuelve a elegirlo.</translation>
    </message>
    <message>
        <source>Programs (*.exe)</source>
        <translation>Programas (*.exe)</translation>
    </message>
    <message>
        <source>Choose the Program That You Paint In</source>
        <translation>Elige el programa con el que pintas</translation>
    </message>
    <message>
        <source>New Picture</source>
        <translation>Imagen nueva</translation>
    </message>
    <message>
        <source>Each time that you save it in %1, the picture changes here.</source>
        <translation>Cada vez que la guardes en %1, la imagen cambiará aquí.</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Pintar</translation>
    </message>
    <message>
        <source>Paint &amp;in %1</source>
        <translation>Pintar e&amp;n %1</translation>
    </message>
    <message>
        <source>Paint in An&amp;other Program...</source>
        <translation>Pintar en &amp;otro programa...</translation>
    </message>
    <message>
        <source>Pa&amp;ste a Picture</source>
        <translation>Pe&amp;gar una imagen</translation>
    </message>
    <message>
        <source>%1 is used elsewhere too. Paint on a copy?</source>
        <translation>%1 también se usa en otro sitio. ¿Pintar sobre una copia?</translation>
    </message>
    <message>
        <source>Make a &amp;Copy</source>
        <translation>Hacer una &amp;copia</translation>
    </message>
    <message>
        <source>Change It &amp;Everywhere</source>
        <translation>Cambiarla en &amp;todas partes</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 admite uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>How tones become colours: %1.</source>
        <translation>Cómo se convierten los tonos en colores: %1.</translation>
    </message>
    <message>
        <source>What lies behind transparency: %1.</source>
        <translation>Qué hay detrás de la transparencia: %1.</translation>
    </message>
    <message>
        <source>Make a plain background transparent.</source>
        <translation>Vuelve transparente un fondo liso.</translation>
    </message>
    <message>
        <source>Fit the whole figure instead of cropping.</source>
        <translation>Encaja la figura entera en vez de recortarla.</translation>
    </message>
    <message>
        <source>Writes a cover, screens and a description for the mod&apos;s page, as last set up in the editor.</source>
        <translation>Escribe una portada, pantallas y una descripción para la página del mod, según lo último elegido en el editor.</translation>
    </message>
    <message>
        <source>The folder for the kit.</source>
        <translation>La carpeta para el kit.</translation>
    </message>
    <message>
        <source>This screen instead of the chosen ones, even if it is a spoiler. May be repeated.</source>
        <translation>Esta pantalla en vez de las elegidas, aunque destripe la historia. Se puede repetir.</translation>
    </message>
    <message>
        <source>Pixels of a screen&apos;s picture to one of the game: 2 or 3.</source>
        <translation>Píxeles de la imagen de una pantalla por cada uno del juego: 2 o 3.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Choose Where to Put the Kit&apos;s Folder</source>
        <translation>Elige dónde poner la carpeta del kit</translation>
    </message>
    <message>
        <source>Making the kit...</source>
        <translation>Creando el kit...</translation>
    </message>
    <message>
        <source>The kit was not written.</source>
        <translation>No se ha escrito el kit.</translation>
    </message>
    <message>
        <source>The kit is in %1</source>
        <translation>El kit está en %1</translation>
    </message>
    <message>
        <source>Next, install the mod and open the Workshop uploader in the game&apos;s mods menu. Give it cover.png as the preview, and paste in description.txt. The screens are added on the mod&apos;s page in Steam.</source>
        <translation>Ahora instala el mod y abre la herramienta de subida al Workshop en el menú de mods del juego. Dale cover.png como vista previa y pega description.txt. Las pantallas se añaden en la página del mod en Steam.</translation>
    </message>
    <message>
        <source>In which language is the page?</source>
        <translation>¿En qué idioma está la página?</translation>
    </message>
    <message>
        <source>Adjust the Kit</source>
        <translation>Ajustar el kit</translation>
    </message>
    <message>
        <source>Respell it (safe).</source>
        <translation>Corregir su escritura (seguro).</translation>
    </message>
    <message>
        <source>A required key or section is absent or blank. A warning for a card&apos;s effect without an amount, and for a character&apos;s stats and sprites.</source>
        <translation>Falta una clave o sección obligatoria, o está en blanco. Es un aviso si se trata del efecto de una carta sin cantidad, o de los atributos y sprites de un personaje.</translation>
    </message>
    <message>
        <source>Put in a forgotten header. Use a character&apos;s first portrait for the second.</source>
        <translation>Poner el encabezado olvidado. Usar el primer retrato de un personaje como segundo.</translation>
    </message>
    <message>
        <source>Nearest spelling; safe for the known misspellings of other tools, and for a perk pack without its brackets.</source>
        <translation>La grafía más parecida; seguro con las erratas conocidas de otras herramientas y con un lote de ventajas sin corchetes.</translation>
    </message>
    <message>
        <source>A character&apos;s picture lacks the key colour, #40FF40, along its left, top or right edge, or a chibi along its bottom. The game may then make the figure see-through.</source>
        <translation>A una imagen de un personaje le falta el color clave, #40FF40, en el borde izquierdo, superior o derecho, o a un chibi en el inferior. El juego podría volver transparente la figura.</translation>
    </message>
    <message>
        <source>Put the key colour around the figure.</source>
        <translation>Poner el color clave alrededor de la figura.</translation>
    </message>
    <message>
        <source>A file is in the mod&apos;s folder, but nothing refers to it.</source>
        <translation>Hay un archivo en la carpeta del mod, pero nada lo usa.</translation>
    </message>
    <message>
        <source>A file of a pack lies in a folder where the game does not look for its kind.</source>
        <translation>Un archivo de un paquete está en una carpeta donde el juego no busca los de su tipo.</translation>
    </message>
    <message>
        <source>Move it.</source>
        <translation>Moverlo.</translation>
    </message>
    <message>
        <source>A character&apos;s event does not have the location `linked`.</source>
        <translation>El evento de un personaje no tiene la ubicación `linked`.</translation>
    </message>
    <message>
        <source>The figure in %1 touches the edge, where the game takes its key colour from, and may turn see-through.</source>
        <translation>La figura de %1 toca el borde, de donde el juego toma su color clave, y podría volverse transparente.</translation>
    </message>
    <message>
        <source>%1 is transparent around the figure, but the game needs the key colour there, #40FF40.</source>
        <translation>%1 es transparente alrededor de la figura, pero el juego necesita ahí el color clave, #40FF40.</translation>
    </message>
    <message>
        <source>%1 lacks the key colour, #40FF40, around the figure. The game makes whatever colour is there see-through.</source>
        <translation>A %1 le falta el color clave, #40FF40, alrededor de la figura. El juego vuelve transparente el color que haya ahí.</translation>
    </message>
    <message>
        <source>Put the key colour around the figure</source>
        <translation>Poner el color clave alrededor de la figura</translation>
    </message>
    <message>
        <source>A character&apos;s event has to have the location Linked. With another, other characters may meet it too.</source>
        <translation>El evento de un personaje debe tener la ubicación Vinculado. Con otra, podrían encontrarlo también otros personajes.</translation>
    </message>
    <message>
        <source>Make it Linked</source>
        <translation>Ponerlo como Vinculado</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <translation>Moverlo a %1</translation>
    </message>
    <message>
        <source>This event is only met through a link, and nothing in the pack leads to it.</source>
        <translation>A este evento solo se llega por un vínculo, y nada del paquete lleva a él.</translation>
    </message>
    <message>
        <source>Use the first portrait</source>
        <translation>Usar el primer retrato</translation>
    </message>
    <message>
        <source>There is no second portrait, so the game crashes when the player looks at the second outfit.</source>
        <translation>No hay segundo retrato, así que el juego se cierra cuando el jugador mira el segundo atuendo.</translation>
    </message>
    <message>
        <source>%1 is empty, and it is not known what the game does without it.</source>
        <translation>%1 está vacío, y no se sabe qué hace el juego sin ello.</translation>
    </message>
    <message>
        <source>The game knows a perk pack only with its square brackets, as %1.</source>
        <translation>El juego solo reconoce un lote de ventajas con sus corchetes, como %1.</translation>
    </message>
    <message>
        <source>%1 is not a mystery, an event, an enemy or a character.</source>
        <translation>%1 no es un misterio, un evento, un enemigo ni un personaje.</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>En ningún sitio</translation>
    </message>
    <message>
        <source>Total %1, as usual</source>
        <translation>Total %1, lo habitual</translation>
    </message>
    <message>
        <source>Total %1: %2 more than the usual %3</source>
        <translation>Total %1: %2 más que los %3 habituales</translation>
    </message>
    <message>
        <source>Total %1: %2 less than the usual %3</source>
        <translation>Total %1: %2 menos que los %3 habituales</translation>
    </message>
    <message>
        <source>Go to the event or the mystery that it belongs in first.</source>
        <translation>Ve primero al evento o al misterio donde debe ir.</translation>
    </message>
    <message>
        <source>%1 has to stay in the %2 folder, where the game looks for it.</source>
        <translation>%1 debe quedarse en la carpeta %2, donde lo busca el juego.</translation>
    </message>
    <message numerus="yes">
        <source>%n mystery(s)</source>
        <translation>
            <numerusform>%n misterio</numerusform>
            <numerusform>%n misterios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n evento</numerusform>
            <numerusform>%n eventos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy(s)</source>
        <translation>
            <numerusform>%n enemigo</numerusform>
            <numerusform>%n enemigos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playable character(s)</source>
        <translation>
            <numerusform>%n personaje</numerusform>
            <numerusform>%n personajes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n archivo</numerusform>
            <numerusform>%n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>A character can have five personal events at most.</source>
        <translation>Un personaje puede tener cinco eventos personales como máximo.</translation>
    </message>
    <message>
        <source>%1 is a folder, but not a pack: it has no mystery, custom or character folder.</source>
        <translation>%1 es una carpeta, pero no un paquete: no tiene una carpeta mystery, custom ni character.</translation>
    </message>
    <message>
        <source>A mod needs a title.</source>
        <translation>Un mod necesita un título.</translation>
    </message>
    <message>
        <source>Random event</source>
        <translation>Evento aleatorio</translation>
    </message>
    <message>
        <source>One scene with two choices, which the player can meet in any mystery.</source>
        <translation>Una escena con dos opciones, que el jugador puede encontrar en cualquier misterio.</translation>
    </message>
    <message>
        <source>A fight that the player can run into in any mystery.</source>
        <translation>Un combate con el que el jugador puede toparse en cualquier misterio.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>Someone to play as, with stats, perks, two outfits and sprites.</source>
        <translation>Alguien con quien jugar, con atributos, ventajas, dos atuendos y sprites.</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Any number of all these as one mod. It starts with an event, an enemy and a character.</source>
        <translation>Cuantos quieras de todos ellos en un solo mod. Empieza con un evento, un enemigo y un personaje.</translation>
    </message>
    <message>
        <source>The game keeps mysteries apart from random events, and no link leads from the one to the other. Move the event first.</source>
        <translation>El juego guarda los misterios aparte de los eventos aleatorios, y ningún vínculo va de unos a otros. Mueve primero el evento.</translation>
    </message>
    <message>
        <source>Character&apos;s icon</source>
        <translation>Icono del personaje</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Status layer</source>
        <translation>Capa de estado</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>De espaldas</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>De frente</translation>
    </message>
    <message>
        <source>Chibi</source>
        <translation>Chibi</translation>
    </message>
    <message>
        <source>A test passes if the stat is at least one twelve-sided die. No range is documented.</source>
        <translation>Una prueba se supera si el atributo iguala o supera un dado de doce caras. No hay un intervalo documentado.</translation>
    </message>
    <message>
        <source>Portrait %1</source>
        <translation>Retrato %1</translation>
    </message>
    <message>
        <source>The player picks one of two outfits, and the game needs a portrait for each.</source>
        <translation>El jugador elige uno de dos atuendos, y el juego necesita un retrato para cada uno.</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>Atuendo %1</translation>
    </message>
    <message>
        <source>What the outfit is called.</source>
        <translation>Cómo se llama el atuendo.</translation>
    </message>
    <message>
        <source>Perks %1</source>
        <translation>Ventajas %1</translation>
    </message>
    <message>
        <source>A pack of two perks that belong to this character.</source>
        <translation>Un lote de dos ventajas propias de este personaje.</translation>
    </message>
    <message>
        <source>What the character is called.</source>
        <translation>Cómo se llama el personaje.</translation>
    </message>
    <message>
        <source>Who made this character.</source>
        <translation>Quién hizo este personaje.</translation>
    </message>
    <message>
        <source>Stands for the character on the selection screen. It is never see-through.</source>
        <translation>Representa al personaje en la pantalla de selección. Nunca es transparente.</translation>
    </message>
    <message>
        <source>The character seen from behind. The green around the figure is see-through.</source>
        <translation>El personaje visto de espaldas. El verde que rodea la figura es transparente.</translation>
    </message>
    <message>
        <source>The character seen from the front. The green around the figure is see-through.</source>
        <translation>El personaje visto de frente. El verde que rodea la figura es transparente.</translation>
    </message>
    <message>
        <source>A small figure for the start of an investigation, with green all around it.</source>
        <translation>Una figura pequeña para el comienzo de una investigación, rodeada de verde por todos lados.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Two lines of about 25 characters: an occupation, and by custom the same in Japanese.</source>
        <translation>Dos líneas de unos 25 caracteres: una ocupación y, por costumbre, lo mismo en japonés.</translation>
    </message>
    <message>
        <source>By custom the name, then age and sex, an empty line, and who they are.</source>
        <translation>Por costumbre el nombre, luego edad y sexo, una línea vacía y quién es.</translation>
    </message>
    <message>
        <source>Low stamina</source>
        <translation>Poco aguante</translation>
    </message>
    <message>
        <source>Low reason</source>
        <translation>Poca razón</translation>
    </message>
    <message>
        <source>Ritual mask</source>
        <translation>Máscara ritual</translation>
    </message>
    <message>
        <source>Karukosa mask</source>
        <translation>Máscara Karukosa</translation>
    </message>
    <message>
        <source>Crestfallen mask</source>
        <translation>Máscara abatida</translation>
    </message>
    <message>
        <source>Cursed signs</source>
        <translation>Marcas malditas</translation>
    </message>
    <message>
        <source>Broken nose</source>
        <translation>Nariz rota</translation>
    </message>
    <message>
        <source>Insmasu look</source>
        <translation>Aspecto Insmasu</translation>
    </message>
    <message>
        <source>Slit mouth</source>
        <translation>Boca rajada</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hambre</translation>
    </message>
    <message>
        <source>Status layers</source>
        <translation>Capas de estado</translation>
    </message>
    <message>
        <source>Starting bonus</source>
        <translation>Bonificación inicial</translation>
    </message>
    <message>
        <source>Bonus %1</source>
        <translation>Bonificación %1</translation>
    </message>
    <message>
        <source>Something that the character has from the start, for better or worse.</source>
        <translation>Algo que el personaje tiene desde el principio, para bien o para mal.</translation>
    </message>
    <message>
        <source>Which one, or how much.</source>
        <translation>Cuál, o cuánto.</translation>
    </message>
    <message>
        <source>Personal events</source>
        <translation>Eventos personales</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Evento %1</translation>
    </message>
    <message>
        <source>An event that only this character meets. It is installed with the random events, in a folder of its own.</source>
        <translation>Un evento que solo encuentra este personaje. Se instala con los eventos aleatorios, en una carpeta propia.</translation>
    </message>
    <message>
        <source>The place whose icon goes with the event.</source>
        <translation>El lugar cuyo icono acompaña al evento.</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Ventajas</translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>Atuendos</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Perk or status</source>
        <translation>Ventaja o estado</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Balas</translation>
    </message>
    <message>
        <source>Cigarettes</source>
        <translation>Cigarrillos</translation>
    </message>
    <message>
        <source>Character selection</source>
        <translation>Selección de personaje</translation>
    </message>
    <message>
        <source>Cannot write %1: the mod itself is kept there. Choose another folder.</source>
        <translation>No se puede escribir %1: ahí se guarda el propio mod. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>In this pack</source>
        <translation>En este paquete</translation>
    </message>
    <message>
        <source>From a zip: put its %1 folder into %2, where it joins the one that is there.</source>
        <translation>Desde un zip: pon su carpeta %1 en %2, donde se une a la que ya hay.</translation>
    </message>
    <message>
        <source>%1 is a part of another mod. Open the one that uses it, and it will go along with that.</source>
        <translation>%1 forma parte de otro mod. Abre el que lo usa, e irá con él.</translation>
    </message>
    <message>
        <source>There is nothing in %1.</source>
        <translation>No hay nada en %1.</translation>
    </message>
    <message>
        <source>The mod uses more than the limit of %1 files.</source>
        <translation>El mod usa más del límite de %1 archivos.</translation>
    </message>
    <message>
        <source>The installed mod “%1” uses a different file called %2. Rename yours, or uninstall that mod first.</source>
        <translation>El mod instalado «%1» usa otro archivo llamado %2. Renombra el tuyo o desinstala antes ese mod.</translation>
    </message>
    <message>
        <source>The mod of that file name in %1 was installed from %2. Uninstall it from there.</source>
        <translation>El mod con ese nombre de archivo en %1 se instaló desde %2. Desinstálalo desde allí.</translation>
    </message>
    <message>
        <source>“%1” is not installed in %2. The file of that name there is another mod, “%3”.</source>
        <translation>«%1» no está instalado en %2. El archivo con ese nombre es otro mod, «%3».</translation>
    </message>
    <message>
        <source>It is not known where the game&apos;s %1 folder is.</source>
        <translation>No se sabe dónde está la carpeta %1 del juego.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: it is a link, or another installed mod uses it.</source>
        <translation>No se puede quitar %1: es un enlace, o lo usa otro mod instalado.</translation>
    </message>
    <message>
        <source>The game loads only the first %1 characters by file name, so it leaves out: %2</source>
        <translation>El juego solo carga los primeros %1 personajes por nombre de archivo, así que omite: %2</translation>
    </message>
    <message>
        <source>%1 has no screens: it is not a mystery, an event, an enemy or a character.</source>
        <translation>%1 no tiene pantallas: no es un misterio, un evento, un enemigo ni un personaje.</translation>
    </message>
    <message>
        <source>it needs a password. Unpack it with another program, then open the .ito inside.</source>
        <translation>necesita una contraseña. Descomprímelo con otro programa y abre el .ito que contiene.</translation>
    </message>
    <message>
        <source>there is no mystery, event, enemy or character in it.</source>
        <translation>no contiene ningún misterio, evento, enemigo ni personaje.</translation>
    </message>
    <message>
        <source>The green is see-through, and has to stay along the edges.</source>
        <translation>El verde es transparente, y debe quedarse en los bordes.</translation>
    </message>
    <message>
        <source>Creates a mod in DIR and prints its path. Overwrites nothing.</source>
        <translation>Crea un mod en DIR y muestra su ruta. No sobrescribe nada.</translation>
    </message>
    <message>
        <source>The mod&apos;s title, from which its file name is made.</source>
        <translation>El título del mod, del que sale su nombre de archivo.</translation>
    </message>
    <message>
        <source>Moves a file of the mod and rewrites every reference to it.</source>
        <translation>Mueve un archivo del mod y reescribe todas las referencias a él.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was written: the mod has %n error(s). --force goes ahead anyway.</source>
        <translation>
            <numerusform>No se escribió nada: el mod tiene %n error. --force continúa de todos modos.</numerusform>
            <numerusform>No se escribió nada: el mod tiene %n errores. --force continúa de todos modos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game&apos;s data folder was not found. Start the game once, or name the folder with --data DIR.</source>
        <translation>No se encontró la carpeta de datos del juego. Inicia el juego una vez, o indícala con --data DIR.</translation>
    </message>
    <message>
        <source>Kept %1, which another mod uses.</source>
        <translation>Se conservó %1, que usa otro mod.</translation>
    </message>
    <message>
        <source>Another mod, “%1”, is installed under the same file name. Rename yours, or overwrite that one with --replace.</source>
        <translation>Otro mod, «%1», está instalado con el mismo nombre de archivo. Renombra el tuyo, o sobrescribe ese con --replace.</translation>
    </message>
    <message>
        <source>Nothing to copy: the mod is kept in %1</source>
        <translation>Nada que copiar: el mod se guarda en %1</translation>
    </message>
    <message>
        <source>The folder to put mystery, custom and character in, or the zip to write.</source>
        <translation>La carpeta donde poner mystery, custom y character, o el zip que escribir.</translation>
    </message>
    <message>
        <source>Go ahead even if the mod has errors.</source>
        <translation>Continuar aunque el mod tenga errores.</translation>
    </message>
    <message>
        <source>Overwrite another mod of the same file name, files that belong to no mod, and files that were changed after they were installed.</source>
        <translation>Sobrescribir otro mod con el mismo nombre de archivo, archivos que no son de ningún mod y archivos cambiados tras instalarlos.</translation>
    </message>
    <message>
        <source>The folder that holds custom and character; found by itself when left out.</source>
        <translation>La carpeta que contiene custom y character; si se omite, se busca sola.</translation>
    </message>
    <message>
        <source>Writes the mod and exactly the files that it refers to, to a folder or a zip.</source>
        <translation>Escribe el mod y justo los archivos que usa, en una carpeta o un zip.</translation>
    </message>
    <message>
        <source>Puts the mod into the game, or updates it there.</source>
        <translation>Pone el mod en el juego, o lo actualiza allí.</translation>
    </message>
    <message>
        <source>Takes the mod out of the game.</source>
        <translation>Quita el mod del juego.</translation>
    </message>
    <message>
        <source>%1 has %2, and this command takes one. Name its .ito.</source>
        <translation>%1 tiene %2, y esta orden acepta uno. Indica su .ito.</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) go with it, since nothing else uses them.</source>
        <translation>
            <numerusform>Con él se va %n archivo más, ya que nada más lo usa.</numerusform>
            <numerusform>Con él se van %n archivos más, ya que nada más los usa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game&apos;s data folder was not found.</source>
        <translation>No se encontró la carpeta de datos del juego.</translation>
    </message>
    <message>
        <source>Events, enemies and characters go there, and the game makes it when it first starts. It is called wohgame, and on Windows it lies in %1.</source>
        <translation>Ahí van los eventos, enemigos y personajes, y el juego la crea al iniciarse por primera vez. Se llama wohgame, y en Windows está en %1.</translation>
    </message>
    <message>
        <source>Point to the Data Folder...</source>
        <translation>Localizar la carpeta de datos...</translation>
    </message>
    <message>
        <source>The game has more characters than it can load.</source>
        <translation>El juego tiene más personajes de los que puede cargar.</translation>
    </message>
    <message>
        <source>Replace the installed mod “%1”?</source>
        <translation>¿Reemplazar el mod instalado «%1»?</translation>
    </message>
    <message>
        <source>No installed mod uses them, but they differ from yours:</source>
        <translation>Ningún mod instalado los usa, pero difieren de los tuyos:</translation>
    </message>
    <message>
        <source>Kept, because another mod uses them:</source>
        <translation>Se conservan porque los usa otro mod:</translation>
    </message>
    <message>
        <source>Start the game anew, and then a new playthrough, to try it.</source>
        <translation>Reinicia el juego y empieza una partida nueva para probarlo.</translation>
    </message>
    <message>
        <source>The mod was not installed.</source>
        <translation>El mod no se instaló.</translation>
    </message>
    <message>
        <source>You edit it in the game&apos;s own folder, so the translation would take the place of your text. Use Save As to keep the mod somewhere else.</source>
        <translation>Lo editas en la propia carpeta del juego, así que la traducción ocuparía el lugar de tu texto. Usa Guardar como para tener el mod en otro sitio.</translation>
    </message>
    <message>
        <source>Move %1?</source>
        <translation>¿Mover %1?</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Import into the Pack</source>
        <translation>Importar al paquete</translation>
    </message>
    <message>
        <source>Mods (*.ito)</source>
        <translation>Mods (*.ito)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>The Pack&apos;s Own Enemies</source>
        <translation>Los enemigos del paquete</translation>
    </message>
    <message>
        <source>The Pack&apos;s Random Events</source>
        <translation>Los eventos aleatorios del paquete</translation>
    </message>
    <message>
        <source>Point to the Game&apos;s Data Folder</source>
        <translation>Localizar la carpeta de datos del juego</translation>
    </message>
    <message>
        <source>This does not look like the game&apos;s data folder.</source>
        <translation>Esta no parece la carpeta de datos del juego.</translation>
    </message>
    <message>
        <source>That one is called wohgame, and the game would not load anything from %1.</source>
        <translation>Esa se llama wohgame, y el juego no cargaría nada de %1.</translation>
    </message>
    <message>
        <source>THE TALE OF THE LAST TRAIN</source>
        <translation>LA HISTORIA DEL ÚLTIMO TREN</translation>
    </message>
    <message>
        <source>THE NEWCOMER</source>
        <translation>LA RECIÉN LLEGADA</translation>
    </message>
    <message>
        <source>SMALL HOURS</source>
        <translation>DE MADRUGADA</translation>
    </message>
    <message>
        <source>New Mystery</source>
        <translation>Nuevo misterio</translation>
    </message>
    <message>
        <source>What is the mystery&apos;s title?</source>
        <translation>¿Cuál es el título del misterio?</translation>
    </message>
    <message>
        <source>New Character</source>
        <translation>Nuevo personaje</translation>
    </message>
    <message>
        <source>What is the character called?</source>
        <translation>¿Cómo se llama el personaje?</translation>
    </message>
    <message>
        <source>Add a Pe&amp;rsonal Event...</source>
        <translation>Añadir un evento perso&amp;nal...</translation>
    </message>
    <message>
        <source>&amp;Library of Installed Mods...</source>
        <translation>&amp;Biblioteca de mods instalados...</translation>
    </message>
    <message>
        <source>Mods share their folders in the game, so files of the same name overwrite each other:</source>
        <translation>Los mods comparten sus carpetas en el juego, así que los archivos con el mismo nombre se sobrescriben:</translation>
    </message>
    <message>
        <source>Make It a Pack</source>
        <translation>Convertir en paquete</translation>
    </message>
    <message>
        <source>A pack is a new folder, which gets this mod as it is now. The original stays as it was last saved. What is the pack called?</source>
        <translation>Un paquete es una carpeta nueva, que recibe este mod tal como está ahora. El original queda como se guardó por última vez. ¿Cómo se llama el paquete?</translation>
    </message>
    <message>
        <source>%1 PACK</source>
        <translation>PAQUETE %1</translation>
    </message>
    <message>
        <source>Choose Where to Put the Pack&apos;s Folder</source>
        <translation>Elige dónde poner la carpeta del paquete</translation>
    </message>
    <message>
        <source>The pack was not created.</source>
        <translation>El paquete no se creó.</translation>
    </message>
    <message>
        <source>Add a Random &amp;Event...</source>
        <translation>Añadir un &amp;evento aleatorio...</translation>
    </message>
    <message>
        <source>Add an E&amp;nemy...</source>
        <translation>Añadir un e&amp;nemigo...</translation>
    </message>
    <message>
        <source>Add a &amp;Character...</source>
        <translation>Añadir un &amp;personaje...</translation>
    </message>
    <message>
        <source>Add a &amp;Mystery...</source>
        <translation>Añadir un &amp;misterio...</translation>
    </message>
    <message>
        <source>&amp;Import...</source>
        <translation>&amp;Importar...</translation>
    </message>
    <message>
        <source>Move This Event or Enemy &amp;To</source>
        <translation>Mo&amp;ver este evento o enemigo a</translation>
    </message>
    <message>
        <source>The pack has no mystery yet</source>
        <translation>El paquete aún no tiene misterios</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation>Misterios</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personajes</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>Random events</source>
        <translation>Eventos aleatorios</translation>
    </message>
    <message>
        <source>Of no known kind</source>
        <translation>De tipo desconocido</translation>
    </message>
    <message>
        <source>Art and other files</source>
        <translation>Imágenes y otros archivos</translation>
    </message>
    <message>
        <source>The folder “%1” goes into the game&apos;s folder.</source>
        <translation>La carpeta «%1» va en la carpeta del juego.</translation>
    </message>
    <message>
        <source>The folder “%1” goes into %2.</source>
        <translation>La carpeta «%1» va en %2.</translation>
    </message>
    <message>
        <source>Checking the mod...</source>
        <translation>Comprobando el mod...</translation>
    </message>
    <message>
        <source>This zip is all that players need.</source>
        <translation>Este zip es todo lo que necesitan los jugadores.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of this catalogue&apos;s language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>No other picture has this size</source>
        <translation>Ninguna otra imagen tiene este tamaño</translation>
    </message>
    <message>
        <source>An editor for mods of World of Horror.</source>
        <translation>Un editor de mods de World of Horror.</translation>
    </message>
    <message>
        <source>An .ito file, a pack&apos;s folder or a zip to open.</source>
        <translation>El archivo .ito, la carpeta de un paquete o el zip que se abre.</translation>
    </message>
    <message>
        <source>Saving...</source>
        <translation>Guardando...</translation>
    </message>
    <message>
        <source>the zlib licence</source>
        <translation>la licencia de zlib</translation>
    </message>
    <message>
        <source>The font Galmuri</source>
        <translation>La fuente Galmuri</translation>
    </message>
    <message>
        <source>The M+ bitmap fonts</source>
        <translation>Las fuentes de mapa de bits M+</translation>
    </message>
    <message>
        <source>the M+ licence</source>
        <translation>la licencia de M+</translation>
    </message>
    <message>
        <source>The English dictionary</source>
        <translation>El diccionario de inglés</translation>
    </message>
    <message>
        <source>the SCOWL licence</source>
        <translation>la licencia de SCOWL</translation>
    </message>
    <message>
        <source>The GCC runtime</source>
        <translation>Las bibliotecas de GCC</translation>
    </message>
    <message>
        <source>The MinGW-w64 runtime</source>
        <translation>Las bibliotecas de MinGW-w64</translation>
    </message>
    <message>
        <source>Itomaki %1
An editor for mods of World of Horror, under the MIT licence.

It is not affiliated with the game&apos;s makers, and nothing that it shows has been tried in the game itself. The Japanese and Spanish interfaces are model-translated.

It uses these works of others, whose licences come with the program:</source>
        <translation>Itomaki %1
Un editor de mods de World of Horror, con licencia MIT.

No tiene relación con los creadores del juego, y nada de lo que muestra se ha probado en el propio juego. Las interfaces en japonés y en español las ha traducido un modelo.

Usa estas obras de otros, cuyas licencias acompañan al programa:</translation>
    </message>
    <message>
        <source>The mod was not saved.</source>
        <translation>El mod no se ha guardado.</translation>
    </message>
    <message>
        <source>Shown in the list of mysteries, where the game&apos;s own are in capitals. The intro does not show it, so you may want to begin its first page with it.</source>
        <translation>Aparece en la lista de misterios, donde los del juego van en mayúsculas. La intro no lo muestra, así que puedes empezar con él su primera página.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are in place in %1</source>
        <translation>
            <numerusform>Hay %n archivo en su sitio en %1</numerusform>
            <numerusform>Hay %n archivos en su sitio en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Itomaki could not read all names of items and spells from the game, and may call some unknown. %1</source>
        <translation>Itomaki no pudo leer del juego todos los nombres de objetos y hechizos, y puede dar algunos por desconocidos. %1</translation>
    </message>
    <message>
        <source>There is no spelling dictionary for %1. Get one for Hunspell, which is a .dic and an .aff file as LibreOffice uses them, and choose Add a Dictionary.</source>
        <translation>No hay diccionario ortográfico para %1. Consigue uno de Hunspell, es decir, un archivo .dic y otro .aff como los de LibreOffice, y elige Añadir un diccionario.</translation>
    </message>
    <message>
        <source>%1 (a stand-in, still to be written)</source>
        <translation>%1 (texto provisional, aún por escribir)</translation>
    </message>
    <message>
        <source>The game cannot show &quot; or #, so they become &apos; and a line break.</source>
        <translation>El juego no puede mostrar &quot; ni #, así que pasan a ser &apos; y un salto de línea.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar t&amp;odo</translation>
    </message>
    <message>
        <source>It begins as Unicode, but some of its characters are damaged.</source>
        <translation>Empieza como Unicode, pero algunos de sus caracteres están dañados.</translation>
    </message>
    <message>
        <source>It is not Unicode, and nothing tells which code page it is in. Name its encoding, or save it again as UTF-8.</source>
        <translation>No es Unicode, y nada indica en qué página de códigos está. Indica su codificación, o guárdalo de nuevo como UTF-8.</translation>
    </message>
    <message>
        <source>It is neither Unicode nor %1. Name its encoding, or save it again as UTF-8.</source>
        <translation>No es Unicode ni %1. Indica su codificación, o guárdalo de nuevo como UTF-8.</translation>
    </message>
    <message>
        <source>%1 may hold somebody&apos;s work, but cannot be read. %2</source>
        <translation>%1 puede contener el trabajo de alguien, pero no se puede leer. %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n filled-in target(s), which would be lost.</source>
        <translation>
            <numerusform>%1 tiene %n destino rellenado, que se perdería.</numerusform>
            <numerusform>%1 tiene %n destinos rellenados, que se perderían.</numerusform>
        </translation>
    </message>
    <message>
        <source>--force replaces it anyway.</source>
        <translation>--force lo reemplaza de todos modos.</translation>
    </message>
    <message>
        <source>--encoding takes a name such as windows-1250, ISO-8859-2, Shift_JIS, GBK, Big5 or EUC-KR.</source>
        <translation>--encoding admite un nombre como windows-1250, ISO-8859-2, Shift_JIS, GBK, Big5 o EUC-KR.</translation>
    </message>
    <message>
        <source>--into takes own, or a language&apos;s code such as es, pt_BR or zh_CN.</source>
        <translation>--into admite own, o el código de un idioma, como es, pt_BR o zh_CN.</translation>
    </message>
    <message>
        <source>Nothing was merged: the targets do not read as corrections, and the file names no language. Use --into own to replace the mod&apos;s own text, or a language&apos;s code, as in --into es.</source>
        <translation>No se ha incorporado nada: los destinos no parecen correcciones, y el archivo no indica ningún idioma. Usa --into own para reemplazar el texto del propio mod, o el código de un idioma, como en --into es.</translation>
    </message>
    <message>
        <source>Nothing was merged: --language would respell the names in the mod&apos;s own text. Add --out or --into own, or leave it out.</source>
        <translation>No se ha incorporado nada: --language cambiaría los nombres en el texto del propio mod. Añade --out o --into own, o quítalo.</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n text(s) into the translation into %1.</source>
        <translation>
            <numerusform>Se ha incorporado %n texto a la traducción al %1.</numerusform>
            <numerusform>Se han incorporado %n textos a la traducción al %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mod&apos;s own text, or a translation; by the file when left out.</source>
        <translation>El texto del propio mod, o una traducción; si se omite, según el archivo.</translation>
    </message>
    <message>
        <source>The code page of a file that is not Unicode.</source>
        <translation>La página de códigos de un archivo que no es Unicode.</translation>
    </message>
    <message>
        <source>Replace it all the same?</source>
        <translation>¿Reemplazarlo de todos modos?</translation>
    </message>
    <message>
        <source>Looking for what uses it...</source>
        <translation>Buscando qué lo usa...</translation>
    </message>
    <message>
        <source>Copying...</source>
        <translation>Copiando...</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>A file of the sidecar is damaged, too large or not read, such as a conflicted copy that a sync has left.</source>
        <translation>Un archivo de la carpeta .itomaki está dañado, es demasiado grande o no se lee, como una copia en conflicto que ha dejado una sincronización.</translation>
    </message>
    <message>
        <source>%1 is not read. If a sync has left it as a conflicted copy, it may hold work that the mod lacks.</source>
        <translation>%1 no se lee. Si una sincronización lo ha dejado como copia en conflicto, puede contener trabajo que le falta al mod.</translation>
    </message>
    <message>
        <source>Its numbered escapes are not UTF-8. Save the file again as UTF-8.</source>
        <translation>Sus secuencias de escape numéricas no son UTF-8. Vuelve a guardar el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>It has no id, and the mod has no text that reads like its source.</source>
        <translation>No tiene id, y el mod no tiene ningún texto igual a su original.</translation>
    </message>
    <message>
        <source>Its text has moved, and more than one reads like it.</source>
        <translation>Su texto se ha movido, y hay más de uno que dice lo mismo.</translation>
    </message>
    <message>
        <source>%1 (needs another look)</source>
        <translation>%1 (hay que revisarlo)</translation>
    </message>
    <message>
        <source>It needs work, or its source has changed. It is kept as a draft, which players do not get.</source>
        <translation>Necesita revisión, o su original ha cambiado. Se guarda como borrador, que los jugadores no reciben.</translation>
    </message>
    <message>
        <source>Use this translation of the mod, such as es.</source>
        <translation>Usar esta traducción del mod, por ejemplo es.</translation>
    </message>
    <message>
        <source>The mod has no translation.</source>
        <translation>El mod no tiene ninguna traducción.</translation>
    </message>
    <message>
        <source>Lists what has been added, removed, moved and changed between two versions of a mod.</source>
        <translation>Enumera lo que se ha añadido, quitado, movido y cambiado entre dos versiones de un mod.</translation>
    </message>
    <message>
        <source>Translations Left Over</source>
        <translation>Traducciones sobrantes</translation>
    </message>
    <message>
        <source>The mod no longer has these texts. Their translations are kept for you to copy.</source>
        <translation>El mod ya no tiene estos textos. Sus traducciones se guardan para que puedas copiarlas.</translation>
    </message>
    <message>
        <source>This is not translated yet.</source>
        <translation>Esto aún no está traducido.</translation>
    </message>
    <message>
        <source>This translation is held back until you have looked at it.</source>
        <translation>Esta traducción queda retenida hasta que la revises.</translation>
    </message>
    <message>
        <source>There is nothing to translate here.</source>
        <translation>Aquí no hay nada que traducir.</translation>
    </message>
    <message>
        <source>Nothing is left to do: all is translated.</source>
        <translation>No queda nada por hacer: todo está traducido.</translation>
    </message>
    <message>
        <source>In which language do you want to work?</source>
        <translation>¿En qué idioma quieres trabajar?</translation>
    </message>
    <message>
        <source>&amp;Translate Into...</source>
        <translation>&amp;Traducir a...</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traducir</translation>
    </message>
    <message>
        <source>The mod itself stays as it is while you translate.</source>
        <translation>El mod en sí no cambia mientras traduces.</translation>
    </message>
    <message>
        <source>Nothing was changed. To change it for every language, go back to the mod as it is written, and try again.</source>
        <translation>No se cambió nada. Para cambiarlo en todos los idiomas, vuelve al mod tal como está escrito e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>&amp;Leave the Translation</source>
        <translation>&amp;Salir de la traducción</translation>
    </message>
    <message>
        <source>%1 is not read, since a pack keeps notes and translations at its top.</source>
        <translation>%1 no se lee, porque un paquete guarda las notas y traducciones en su raíz.</translation>
    </message>
    <message>
        <source>Move them there</source>
        <translation>Moverlas allí</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>%1 holds nothing that looks like a version of “%2”.</source>
        <translation>%1 no contiene nada que parezca una versión de «%2».</translation>
    </message>
    <message>
        <source>Both %1 and %2 could be the new version. Choose its own file.</source>
        <translation>Tanto %1 como %2 podrían ser la nueva versión. Elige su propio archivo.</translation>
    </message>
    <message numerus="yes">
        <source>room for %n line(s) of about %1 letters</source>
        <translation>
            <numerusform>cabe %n línea de unas %1 letras</numerusform>
            <numerusform>caben %n líneas de unas %1 letras</numerusform>
        </translation>
    </message>
    <message>
        <source>Its source differs from the mod&apos;s text, and its target is empty. A correction belongs in the target.</source>
        <translation>Su original difiere del texto del mod y su destino está vacío. Una corrección va en el destino.</translation>
    </message>
    <message>
        <source>It reads like a remark on the text, not like a correction.</source>
        <translation>Parece un comentario sobre el texto, no una corrección.</translation>
    </message>
    <message>
        <source>The translation has been changed here since the file was handed out.</source>
        <translation>La traducción se ha cambiado aquí desde que se entregó el archivo.</translation>
    </message>
    <message>
        <source>It had replaced “%1”. To get that back, install %2</source>
        <translation>Había sustituido a «%1». Para recuperarlo, instala %2</translation>
    </message>
    <message>
        <source>Whom the translation credits; by its file when left out.</source>
        <translation>A quién acredita la traducción; si se omite, según su archivo.</translation>
    </message>
    <message>
        <source>Give the translation file names of its own, so that the original can stay.</source>
        <translation>Da a la traducción nombres de archivo propios, para que el original pueda quedarse.</translation>
    </message>
    <message>
        <source>--force takes it anyway.</source>
        <translation>--force la acepta de todos modos.</translation>
    </message>
    <message>
        <source>Remark: %1</source>
        <translation>Comentario: %1</translation>
    </message>
    <message>
        <source>--translator and --beside need --language.</source>
        <translation>--translator y --beside necesitan --language.</translation>
    </message>
    <message>
        <source>Takes in the author&apos;s new version, keeps translations and notes, and lists what has changed.</source>
        <translation>Incorpora la nueva versión del autor, conserva traducciones y notas, y enumera los cambios.</translation>
    </message>
    <message>
        <source>Take rows that are in doubt, and export even if the mod has errors.</source>
        <translation>Acepta las filas dudosas y exporta aunque el mod tenga errores.</translation>
    </message>
    <message>
        <source>Its file is called %1 too, and nothing shows that it is a version of yours. Uninstalling yours offers it back. To have both in the game, cancel and rename your file.</source>
        <translation>Su archivo también se llama %1, y nada indica que sea una versión del tuyo. Al desinstalar el tuyo se ofrece reponerlo. Para tener ambos en el juego, cancela y cambia el nombre de tu archivo.</translation>
    </message>
    <message>
        <source>Put “%1” back into the game?</source>
        <translation>¿Volver a poner «%1» en el juego?</translation>
    </message>
    <message>
        <source>It was there before, under the same file name.</source>
        <translation>Estaba allí antes, con el mismo nombre de archivo.</translation>
    </message>
    <message>
        <source>&amp;Put It Back</source>
        <translation>&amp;Reponerlo</translation>
    </message>
    <message>
        <source>%1 was in %2 and is now in UTF-8, which holds every character.</source>
        <translation>%1 estaba en %2 y ahora está en UTF-8, que admite todos los caracteres.</translation>
    </message>
    <message>
        <source>Credit the Translator</source>
        <translation>Acreditar la traducción</translation>
    </message>
    <message>
        <source>The encoding of %1 cannot hold that text. Convert the file, and then try again.</source>
        <translation>La codificación de %1 no admite ese texto. Convierte el archivo e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Save the mod?</source>
        <translation>¿Guardar el mod?</translation>
    </message>
    <message>
        <source>Poedit works on the saved translation.</source>
        <translation>Poedit trabaja con la traducción guardada.</translation>
    </message>
    <message>
        <source>Open in Poedit</source>
        <translation>Abrir en Poedit</translation>
    </message>
    <message>
        <source>Each time that you save it there, the translation changes here.</source>
        <translation>Cada vez que la guardes allí, la traducción cambia aquí.</translation>
    </message>
    <message>
        <source>Install Poedit, or open this file in another translation tool: %1</source>
        <translation>Instala Poedit o abre este archivo en otra herramienta de traducción: %1</translation>
    </message>
    <message>
        <source>&amp;Update from a New Version...</source>
        <translation>Actualizar desde una nueva &amp;versión...</translation>
    </message>
    <message>
        <source>Open in Po&amp;edit</source>
        <translation>Abrir en Poedi&amp;t</translation>
    </message>
    <message>
        <source>Update from a New Version</source>
        <translation>Actualizar desde una nueva versión</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>In the new version</source>
        <translation>En la nueva versión</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>&amp;Actualizar</translation>
    </message>
    <message numerus="yes">
        <source>The new version has %n change(s). Your translations and notes stay with their texts, and Undo takes it all back.</source>
        <translation>
            <numerusform>La nueva versión tiene %n cambio. Tus traducciones y notas siguen con sus textos, y Deshacer lo revierte todo.</numerusform>
            <numerusform>La nueva versión tiene %n cambios. Tus traducciones y notas siguen con sus textos, y Deshacer lo revierte todo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the New Version&apos;s Zip or Its Main File</source>
        <translation>Elige el zip de la nueva versión o su archivo principal</translation>
    </message>
    <message>
        <source>Mods (*.zip *.ito)</source>
        <translation>Mods (*.zip *.ito)</translation>
    </message>
    <message>
        <source>That version is the same as this one.</source>
        <translation>Esa versión es igual que esta.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Moved from %1</source>
        <translation>Movido desde %1</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>A path starts from the wrong folder. A warning for one into `custom`, where the rule is disputed.</source>
        <translation>Una ruta parte de la carpeta equivocada. Una advertencia si lleva a `custom`, donde la regla se discute.</translation>
    </message>
    <message>
        <source>Rewrite it (safe), or move the files out of `custom` into the mystery.</source>
        <translation>Reescribirla (seguro), o mover los archivos de `custom` al misterio.</translation>
    </message>
    <message>
        <source>With `big=&quot;1&quot;` the game draws no text box, and the art has none. A note if only the title bar is missing.</source>
        <translation>Con `big=&quot;1&quot;` el juego no dibuja cuadro de texto, y el arte no tiene. Una nota si solo falta la barra de título.</translation>
    </message>
    <message>
        <source>Paint the bar and the box into the picture.</source>
        <translation>Pintar la barra y el cuadro en la imagen.</translation>
    </message>
    <message>
        <source>Music is not Ogg Vorbis, or a sound is not WAV, whatever its name. Or it is cut off, empty, or neither mono, stereo nor 5.1.</source>
        <translation>La música no es Ogg Vorbis o un sonido no es WAV, se llame como se llame. O está cortado, vacío, o no es mono, estéreo ni 5.1.</translation>
    </message>
    <message>
        <source>An outcome&apos;s text has a line such as (+INJURY), which the game adds by itself.</source>
        <translation>El texto de un resultado tiene una línea como (+INJURY), que el juego añade por sí solo.</translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation>Quitarlo.</translation>
    </message>
    <message>
        <source>With this art size the game draws no text box, and %1 has none, so the text would lie on bare art.</source>
        <translation>Con este tamaño de arte el juego no dibuja cuadro de texto, y %1 no tiene, así que el texto quedaría sobre el arte.</translation>
    </message>
    <message>
        <source>With this art size the game draws no title bar, and %1 has none, so the title would lie on bare art.</source>
        <translation>Con este tamaño de arte el juego no dibuja barra de título, y %1 no tiene, así que el título quedaría sobre el arte.</translation>
    </message>
    <message>
        <source>Paint the bar and the box in</source>
        <translation>Pintar la barra y el cuadro</translation>
    </message>
    <message>
        <source>%1 has a wrong checksum, so the game may refuse it.</source>
        <translation>%1 tiene una suma de comprobación errónea, así que el juego puede rechazarla.</translation>
    </message>
    <message>
        <source>Save it anew</source>
        <translation>Guardarla de nuevo</translation>
    </message>
    <message>
        <source>%1 breaks off before its end.</source>
        <translation>%1 se corta antes de su final.</translation>
    </message>
    <message>
        <source>%1 holds no sound at all.</source>
        <translation>%1 no contiene ningún sonido.</translation>
    </message>
    <message>
        <source>%1 is neither mono, stereo nor 5.1.</source>
        <translation>%1 no es mono, estéreo ni 5.1.</translation>
    </message>
    <message>
        <source>Move those files into the mystery</source>
        <translation>Mover esos archivos al misterio</translation>
    </message>
    <message>
        <source>Whether the game finds %1 is disputed. It may, if players unpack that folder into the game&apos;s own.</source>
        <translation>Se discute si el juego encuentra %1. Puede que sí, si los jugadores descomprimen esa carpeta en la del juego.</translation>
    </message>
    <message numerus="yes">
        <source>%n Japanese text(s) in this file are wider than their boxes. The preview breaks them between characters, but it is not known whether the game does so in a mod.</source>
        <translation>
            <numerusform>%n texto japonés de este archivo es más ancho que su cuadro. La vista previa lo corta entre caracteres, pero no se sabe si el juego lo hace en un mod.</numerusform>
            <numerusform>%n textos japoneses de este archivo son más anchos que sus cuadros. La vista previa los corta entre caracteres, pero no se sabe si el juego lo hace en un mod.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game adds %1 by itself, so the player would see it twice.</source>
        <translation>El juego añade %1 por sí solo, así que el jugador lo vería dos veces.</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>Quitarlo</translation>
    </message>
    <message>
        <source>Retro (Dark)</source>
        <translation>Retro (oscura)</translation>
    </message>
    <message>
        <source>Gothic</source>
        <translation>Gótica</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>La tuya</translation>
    </message>
    <message>
        <source>Drawn over the portrait while the character has this.</source>
        <translation>Se dibuja sobre el retrato mientras el personaje tenga esto.</translation>
    </message>
    <message>
        <source>Drawn over the portrait while this is below 10.</source>
        <translation>Se dibuja sobre el retrato mientras esto esté por debajo de 10.</translation>
    </message>
    <message>
        <source>Most stamina</source>
        <translation>Aguante máximo</translation>
    </message>
    <message>
        <source>Most reason</source>
        <translation>Razón máxima</translation>
    </message>
    <message>
        <source>All stats</source>
        <translation>Todas las características</translation>
    </message>
    <message>
        <source>A random stat</source>
        <translation>Una característica al azar</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Daño recibido</translation>
    </message>
    <message>
        <source>Enemy&apos;s health</source>
        <translation>Salud del enemigo</translation>
    </message>
    <message>
        <source>Chance to hit</source>
        <translation>Probabilidad de acertar</translation>
    </message>
    <message>
        <source>Time in a round</source>
        <translation>Tiempo por ronda</translation>
    </message>
    <message>
        <source>Gain from resting</source>
        <translation>Efecto del descanso</translation>
    </message>
    <message>
        <source>Room for items</source>
        <translation>Espacio para objetos</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Hechizos</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Aliados</translation>
    </message>
    <message>
        <source>Injuries</source>
        <translation>Heridas</translation>
    </message>
    <message>
        <source>%1 when a mystery ends</source>
        <translation>%1 al terminar un misterio</translation>
    </message>
    <message>
        <source>%1 for this mystery</source>
        <translation>%1 durante este misterio</translation>
    </message>
    <message>
        <source>%1 at some investigations</source>
        <translation>%1 en algunas investigaciones</translation>
    </message>
    <message>
        <source>%1 when a fight begins</source>
        <translation>%1 al empezar un combate</translation>
    </message>
    <message>
        <source>%1 with each attack</source>
        <translation>%1 con cada ataque</translation>
    </message>
    <message>
        <source>%1 after a victory</source>
        <translation>%1 tras una victoria</translation>
    </message>
    <message>
        <source>%1 for sizing up an enemy</source>
        <translation>%1 al evaluar a un enemigo</translation>
    </message>
    <message>
        <source>%1 when sent away</source>
        <translation>%1 al despedirlo</translation>
    </message>
    <message>
        <source>%1 when an ally is killed</source>
        <translation>%1 al matar a un aliado</translation>
    </message>
    <message>
        <source>%1 in the otherworld</source>
        <translation>%1 en el otro mundo</translation>
    </message>
    <message>
        <source>%1 with kicks</source>
        <translation>%1 con patadas</translation>
    </message>
    <message>
        <source>%1 with weapons</source>
        <translation>%1 con armas</translation>
    </message>
    <message>
        <source>%1 against ghosts</source>
        <translation>%1 contra fantasmas</translation>
    </message>
    <message>
        <source>%1 from humans</source>
        <translation>%1 de humanos</translation>
    </message>
    <message>
        <source>%1 from eldritch enemies</source>
        <translation>%1 de enemigos arcanos</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>arma</translation>
    </message>
    <message>
        <source>gun</source>
        <translation>arma de fuego</translation>
    </message>
    <message>
        <source>very strong</source>
        <translation>muy potente</translation>
    </message>
    <message>
        <source>worn in slot B</source>
        <translation>se lleva en la ranura B</translation>
    </message>
    <message>
        <source>worn in slot C</source>
        <translation>se lleva en la ranura C</translation>
    </message>
    <message>
        <source>for using</source>
        <translation>se puede usar</translation>
    </message>
    <message>
        <source>more than once</source>
        <translation>más de una vez</translation>
    </message>
    <message>
        <source>treats an injury</source>
        <translation>cura una herida</translation>
    </message>
    <message>
        <source>gives light</source>
        <translation>da luz</translation>
    </message>
    <message>
        <source>combines with another item</source>
        <translation>se combina con otro objeto</translation>
    </message>
    <message>
        <source>belongs to one of the game&apos;s stories</source>
        <translation>pertenece a una historia del juego</translation>
    </message>
    <message>
        <source>one character&apos;s own</source>
        <translation>propio de un personaje</translation>
    </message>
    <message>
        <source>has crashed the game elsewhere</source>
        <translation>ha colgado el juego fuera de su sitio</translation>
    </message>
    <message>
        <source>does nothing</source>
        <translation>no hace nada</translation>
    </message>
    <message>
        <source>differs from game to game</source>
        <translation>cambia en cada partida</translation>
    </message>
    <message>
        <source>some enemies drop other items</source>
        <translation>algunos enemigos sueltan otros objetos</translation>
    </message>
    <message>
        <source>the doctor costs less</source>
        <translation>el médico cuesta menos</translation>
    </message>
    <message>
        <source>faster in fights</source>
        <translation>más rápido en combate</translation>
    </message>
    <message>
        <source>slower in fights</source>
        <translation>más lento en combate</translation>
    </message>
    <message>
        <source>lowers doom</source>
        <translation>reduce la perdición</translation>
    </message>
    <message>
        <source>spells raise doom</source>
        <translation>los hechizos suben la perdición</translation>
    </message>
    <message>
        <source>the seaside costs stamina, reason or doom</source>
        <translation>la costa cuesta aguante, razón o perdición</translation>
    </message>
    <message>
        <source>losing stamina in a fight costs reason too</source>
        <translation>perder aguante en combate también cuesta razón</translation>
    </message>
    <message>
        <source>losing reason in a fight costs stamina too</source>
        <translation>perder razón en combate también cuesta aguante</translation>
    </message>
    <message>
        <source>may get infected</source>
        <translation>puede infectarse</translation>
    </message>
    <message>
        <source>no spells can be cast</source>
        <translation>no se pueden lanzar hechizos</translation>
    </message>
    <message>
        <source>no fleeing</source>
        <translation>no se puede huir</translation>
    </message>
    <message>
        <source>fleeing costs no doom</source>
        <translation>huir no cuesta perdición</translation>
    </message>
    <message>
        <source>severe</source>
        <translation>grave</translation>
    </message>
    <message>
        <source>a ritual</source>
        <translation>un ritual</translation>
    </message>
    <message>
        <source>works once</source>
        <translation>de un solo uso</translation>
    </message>
    <message>
        <source>kills any enemy but an eldritch one</source>
        <translation>mata a cualquier enemigo no arcano</translation>
    </message>
    <message>
        <source>kills a human enemy</source>
        <translation>mata a un enemigo humano</translation>
    </message>
    <message>
        <source>lets the player bite</source>
        <translation>permite morder</translation>
    </message>
    <message>
        <source>harms the enemy by the player&apos;s own wounds</source>
        <translation>daña al enemigo según las heridas propias</translation>
    </message>
    <message>
        <source>a place&apos;s threat does not count</source>
        <translation>la amenaza del lugar no cuenta</translation>
    </message>
    <message>
        <source>swaps the event for one of the otherworld</source>
        <translation>cambia el evento por uno del otro mundo</translation>
    </message>
    <message>
        <source>blows raise doom and spare stamina</source>
        <translation>los golpes suben la perdición y no quitan aguante</translation>
    </message>
    <message>
        <source>Any item that gives light</source>
        <translation>Cualquier objeto que dé luz</translation>
    </message>
    <message>
        <source>The fight begins.</source>
        <translation>Empieza el combate.</translation>
    </message>
    <message>
        <source>The game has %1 custom mysteries, and picks only %2 of them for a playthrough, so yours may not appear. Take some out while you test.</source>
        <translation>El juego tiene %1 misterios personalizados y solo elige %2 por partida, así que el tuyo puede no salir. Quita algunos mientras pruebas.</translation>
    </message>
    <message>
        <source>No word could be read from %1.</source>
        <translation>No se pudo leer ninguna palabra de %1.</translation>
    </message>
    <message>
        <source>Paint a title bar and a text box into the picture?</source>
        <translation>¿Pintar una barra de título y un cuadro de texto en la imagen?</translation>
    </message>
    <message>
        <source>Over big art the game may draw neither, and the words would then lie on the bare picture.</source>
        <translation>Sobre el arte grande puede que el juego no dibuje ninguno, y el texto quedaría sobre la imagen desnuda.</translation>
    </message>
    <message>
        <source>&amp;Paint Them In</source>
        <translation>&amp;Pintarlos</translation>
    </message>
    <message>
        <source>&amp;Leave It Bare</source>
        <translation>&amp;Dejarla así</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>otro programa</translation>
    </message>
    <message>
        <source>Which program do you paint in?</source>
        <translation>¿En qué programa pintas?</translation>
    </message>
    <message>
        <source>Windows&apos; &amp;Paint</source>
        <translation>&amp;Paint de Windows</translation>
    </message>
    <message>
        <source>Let &amp;Windows Ask</source>
        <translation>Que pregunte &amp;Windows</translation>
    </message>
    <message>
        <source>&amp;Another Program...</source>
        <translation>&amp;Otro programa...</translation>
    </message>
    <message>
        <source>Start a new playthrough to try it.</source>
        <translation>Empieza una partida nueva para probarlo.</translation>
    </message>
    <message>
        <source>Bitstream&apos;s licence</source>
        <translation>la licencia de Bitstream</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Your Own Palette</source>
        <translation>Tu propia paleta</translation>
    </message>
    <message>
        <source>&amp;Black:</source>
        <translation>&amp;Negro:</translation>
    </message>
    <message>
        <source>&amp;White:</source>
        <translation>&amp;Blanco:</translation>
    </message>
    <message>
        <source>&amp;Light accent:</source>
        <translation>Acento &amp;claro:</translation>
    </message>
    <message>
        <source>&amp;Dark accent:</source>
        <translation>Acento &amp;oscuro:</translation>
    </message>
    <message>
        <source>Your own...</source>
        <translation>La tuya...</translation>
    </message>
    <message>
        <source>&amp;Try It in the Game</source>
        <translation>&amp;Probar en el juego</translation>
    </message>
    <message>
        <source>A picture has the wrong size. One past the limit is judged by its header alone.</source>
        <translation>Una imagen tiene un tamaño incorrecto. Una que supera el límite se juzga solo por su cabecera.</translation>
    </message>
    <message>
        <source>A short text shown when the player points at the event. There is room for about 20 letters.</source>
        <translation>Un texto breve que aparece cuando el jugador señala el evento. Caben unas 20 letras.</translation>
    </message>
    <message>
        <source>A place, test, result, effect, type or trigger is not in its list. A warning if it is near none of them, since a newer game may know it.</source>
        <translation>Un lugar, una prueba, una consecuencia, un efecto, un tipo o un disparador no está en su lista. Es un aviso si no se parece a ninguno, pues un juego más reciente podría conocerlo.</translation>
    </message>
    <message>
        <source>Change the result to match.</source>
        <translation>Cambia la consecuencia para que coincida.</translation>
    </message>
    <message>
        <source>An ending is set by an outcome, but not written.</source>
        <translation>Un resultado fija un final que no está escrito.</translation>
    </message>
    <message>
        <source>The main result sets an ending, or the extra result is one that works only as the main one.</source>
        <translation>La consecuencia principal fija un final, o la consecuencia extra es una que solo funciona como principal.</translation>
    </message>
    <message>
        <source>A result is an item that crashes the game or does not work when a mod gives it.</source>
        <translation>Una consecuencia es un objeto que cuelga el juego o no funciona cuando lo da un mod.</translation>
    </message>
    <message>
        <source>A text has too many lines for its box, or a line is too wide. A note for a name, for Japanese that the game may not wrap, and for an outcome that leaves no line for its test and result.</source>
        <translation>Un texto tiene demasiadas líneas para su recuadro, o una línea es demasiado ancha. Es una nota para un nombre, para japonés que quizá el juego no ajuste y para un resultado que no deja línea para su prueba y su consecuencia.</translation>
    </message>
    <message>
        <source>Since game 1.01, only the extra result can set the ending. As the main result, this does nothing.</source>
        <translation>Desde la versión 1.01 del juego, solo la consecuencia extra puede fijar el final. Como consecuencia principal, esto no hace nada.</translation>
    </message>
    <message>
        <source>Whether the extra result can grant a card is disputed. As the main result it is sure to work.</source>
        <translation>Se discute si la consecuencia extra puede conceder una carta. Como consecuencia principal funciona seguro.</translation>
    </message>
    <message>
        <source>%1 works only as the main result, so the player does not get it here.</source>
        <translation>%1 solo funciona como consecuencia principal, así que el jugador no lo recibe aquí.</translation>
    </message>
    <message>
        <source>Swap the two results</source>
        <translation>Intercambiar las dos consecuencias</translation>
    </message>
    <message>
        <source>Make it the main result</source>
        <translation>Convertirlo en la consecuencia principal</translation>
    </message>
    <message>
        <source>Make it the extra result</source>
        <translation>Convertirlo en la consecuencia extra</translation>
    </message>
    <message>
        <source>Nothing refers to %1, so the player never meets it and it is not shared.</source>
        <translation>Nada hace referencia a %1, así que el jugador nunca lo encuentra y no se comparte.</translation>
    </message>
    <message>
        <source>The game looks for this kind of mod in %1, so it never loads %2, and players do not get it.</source>
        <translation>El juego busca este tipo de mod en %1, así que nunca carga %2, y los jugadores no lo reciben.</translation>
    </message>
    <message>
        <source>No route leads to ending %1, so the player never sees it. The outcome of an option can set it.</source>
        <translation>Ningún camino lleva al final %1, así que el jugador nunca lo ve. El resultado de una opción puede fijarlo.</translation>
    </message>
    <message numerus="yes">
        <source>The game probably adds a line to this box for the test and one for the result, which here leaves %n line(s) for the text.</source>
        <translation>
            <numerusform>Probablemente el juego añade a este recuadro una línea para la prueba y otra para la consecuencia, lo que aquí deja %n línea para el texto.</numerusform>
            <numerusform>Probablemente el juego añade a este recuadro una línea para la prueba y otra para la consecuencia, lo que aquí deja %n líneas para el texto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game sets an ending only with an outcome&apos;s extra result, and this one has %1 there. Remove that first.</source>
        <translation>El juego solo fija un final con la consecuencia extra de un resultado, y este tiene ahí %1. Quítalo primero.</translation>
    </message>
    <message>
        <source>Only a mystery can keep what nothing leads to. Paste it on an outcome that has no result.</source>
        <translation>Solo un misterio puede guardar algo a lo que nada lleva. Pégalo en un resultado sin consecuencia.</translation>
    </message>
    <message>
        <source>This needs a step of its own, and the mystery has all ten. Remove a step, or its event.</source>
        <translation>Esto necesita un paso propio, y el misterio ya tiene los diez. Quita un paso, o su evento.</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Recompensa</translation>
    </message>
    <message>
        <source>How much of the result, or which one.</source>
        <translation>Cuánto de la consecuencia, o cuál.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Consecuencia</translation>
    </message>
    <message>
        <source>Extra result</source>
        <translation>Consecuencia extra</translation>
    </message>
    <message>
        <source>Sets the ending, or changes stamina, reason, doom or experience as well. The game takes no other result here.</source>
        <translation>Fija el final, o cambia además el aguante, la razón, la perdición o la experiencia. El juego no admite otra consecuencia aquí.</translation>
    </message>
    <message>
        <source>Your own town screen</source>
        <translation>Tu propia pantalla de ciudad</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>The player holds the card from the start, or wins it as the result of an option.</source>
        <translation>El jugador tiene la carta desde el principio, o la gana como consecuencia de una opción.</translation>
    </message>
    <message>
        <source>What happens when the player investigates here. Without an event of your own, the game picks a random one.</source>
        <translation>Lo que ocurre cuando el jugador investiga aquí. Sin un evento tuyo, el juego elige uno al azar.</translation>
    </message>
    <message>
        <source>The player gets ending A, unless the outcome of an option sets another.</source>
        <translation>El jugador obtiene el final A, salvo que el resultado de una opción fije otro.</translation>
    </message>
    <message>
        <source>Then the game goes on.</source>
        <translation>Después el juego continúa.</translation>
    </message>
    <message>
        <source>Then the mystery ends.</source>
        <translation>Después termina el misterio.</translation>
    </message>
    <message>
        <source>Then comes the next step.</source>
        <translation>Después viene el paso siguiente.</translation>
    </message>
    <message>
        <source>Then comes %1.</source>
        <translation>Después viene %1.</translation>
    </message>
    <message>
        <source>Not translated, or changed since.</source>
        <translation>Sin traducir, o cambiado desde entonces.</translation>
    </message>
    <message>
        <source>Still a stand-in, and not your own.</source>
        <translation>Aún es provisional, y no es tuyo.</translation>
    </message>
    <message>
        <source>the outcome&apos;s result</source>
        <translation>la consecuencia del resultado</translation>
    </message>
    <message>
        <source>The result &apos;%1&apos; does nothing here.</source>
        <translation>La consecuencia &apos;%1&apos; no hace nada aquí.</translation>
    </message>
    <message>
        <source>&amp;Keep It as the Extra Result</source>
        <translation>&amp;Conservarlo como consecuencia extra</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings it back.</source>
        <translation>Se eliminó: %1. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Mover &amp;antes</translation>
    </message>
    <message>
        <source>Move L&amp;ater</source>
        <translation>Mover &amp;después</translation>
    </message>
    <message>
        <source>The event goes on a new step %1 (%2).</source>
        <translation>El evento va en un nuevo paso %1 (%2).</translation>
    </message>
    <message>
        <source>The event goes on step %1 (%2).</source>
        <translation>El evento va en el paso %1 (%2).</translation>
    </message>
    <message>
        <source>What is its title?</source>
        <translation>¿Cuál es su título?</translation>
    </message>
    <message>
        <source>In which language shall they read it?</source>
        <translation>¿En qué idioma lo leerán?</translation>
    </message>
    <message>
        <source>For a spreadsheet (*.csv)</source>
        <translation>Para una hoja de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>For Poedit (*.po)</source>
        <translation>Para Poedit (*.po)</translation>
    </message>
    <message>
        <source>When it comes back, use Share &gt; Take Text Back In.</source>
        <translation>Cuando vuelva, usa Compartir &gt; Incorporar texto devuelto.</translation>
    </message>
    <message>
        <source>Corrections or translations go into the column “target”.</source>
        <translation>Las correcciones o traducciones van en la columna «target».</translation>
    </message>
    <message>
        <source>Take Text Back In</source>
        <translation>Incorporar texto devuelto</translation>
    </message>
    <message>
        <source>Nothing was taken in.</source>
        <translation>No se incorporó nada.</translation>
    </message>
    <message>
        <source>&amp;Hand the Text Out...</source>
        <translation>&amp;Entregar el texto...</translation>
    </message>
    <message>
        <source>Take Text &amp;Back In...</source>
        <translation>&amp;Incorporar texto devuelto...</translation>
    </message>
    <message>
        <source>Add an &amp;Event...</source>
        <translation>Añadir un e&amp;vento...</translation>
    </message>
    <message>
        <source>&amp;Tutorial and Manual</source>
        <translation>&amp;Tutorial y manual</translation>
    </message>
    <message>
        <source>Installed from %1</source>
        <translation>Instalado desde %1</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>&amp;Consecuencia</translation>
    </message>
    <message>
        <source>Add an E&amp;vent Here...</source>
        <translation>Añadir un e&amp;vento aquí...</translation>
    </message>
    <message>
        <source>Make It a Pac&amp;k, to Add More...</source>
        <translation>Convertir en pa&amp;quete, para añadir más...</translation>
    </message>
    <message>
        <source>Save the Zip</source>
        <translation>Guardar el zip</translation>
    </message>
    <message numerus="yes">
        <source>The mod still has %n stand-in(s).</source>
        <translation>
            <numerusform>El mod aún tiene %n elemento provisional.</numerusform>
            <numerusform>El mod aún tiene %n elementos provisionales.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cover and the screens would show them in place of your own text and art.</source>
        <translation>La portada y las pantallas los mostrarían en lugar de tu propio texto y tus imágenes.</translation>
    </message>
    <message>
        <source>Make the Kit Anyway</source>
        <translation>Crear el kit igualmente</translation>
    </message>
    <message>
        <source>&amp;Share with Players...</source>
        <translation>&amp;Compartir con jugadores...</translation>
    </message>
    <message>
        <source>Make a &amp;Kit for the Workshop...</source>
        <translation>Crear un &amp;kit para el Workshop...</translation>
    </message>
    <message>
        <source>&amp;Install...</source>
        <translation>&amp;Instalar...</translation>
    </message>
    <message>
        <source>Rearran&amp;ge or Delete</source>
        <translation>Reor&amp;ganizar o eliminar</translation>
    </message>
    <message>
        <source>Open all of “%1”?</source>
        <translation>¿Abrir todo «%1»?</translation>
    </message>
    <message>
        <source>%1 lies in a pack, with other mysteries, events or characters.</source>
        <translation>%1 está en un paquete, con otros misterios, eventos o personajes.</translation>
    </message>
    <message>
        <source>The Whole &amp;Pack</source>
        <translation>Todo el &amp;paquete</translation>
    </message>
    <message>
        <source>&amp;Only This File</source>
        <translation>&amp;Solo este archivo</translation>
    </message>
    <message>
        <source>Trans&amp;late</source>
        <translation>Tra&amp;ducir</translation>
    </message>
    <message>
        <source>The original has changed since this was translated.</source>
        <translation>El original ha cambiado desde que se tradujo esto.</translation>
    </message>
    <message>
        <source>Time for each frame</source>
        <translation>Duración de cada fotograma</translation>
    </message>
    <message>
        <source>How long each picture stays, which the preview takes to be in sixtieths of a second.</source>
        <translation>Cuánto dura cada imagen; la vista previa lo toma en sesentavos de segundo.</translation>
    </message>
    <message>
        <source>Where the player can meet a random event. An event on a step happens at that step&apos;s place.</source>
        <translation>Dónde puede encontrarse el jugador un evento aleatorio. El evento de un paso ocurre en el lugar de ese paso.</translation>
    </message>
    <message>
        <source>Only for this character</source>
        <translation>Solo para este personaje</translation>
    </message>
    <message>
        <source>A card is something that the player holds until the mystery ends, such as a key or a wound. It can change their stats, and unlock an option.</source>
        <translation>Una carta es algo que el jugador lleva hasta que acaba el misterio, como una llave o una herida. Puede cambiar sus atributos y desbloquear una opción.</translation>
    </message>
    <message>
        <source>A sentence or two on how it ended, shown beside the player&apos;s rewards.</source>
        <translation>Una o dos frases sobre cómo acabó, que se muestran junto a las recompensas.</translation>
    </message>
    <message>
        <source>A sentence or two on how it ended, shown beside the player&apos;s rewards after this ending.</source>
        <translation>Una o dos frases sobre cómo acabó, que se muestran junto a las recompensas tras este final.</translation>
    </message>
    <message>
        <source>Delete Option</source>
        <translation>Eliminar opción</translation>
    </message>
    <message>
        <source>Move Text to the Next Page</source>
        <translation>Pasar texto a la página siguiente</translation>
    </message>
    <message>
        <source>Delete Step</source>
        <translation>Eliminar paso</translation>
    </message>
    <message>
        <source>Delete Page</source>
        <translation>Eliminar página</translation>
    </message>
    <message>
        <source>Not in the story yet</source>
        <translation>Aún fuera de la historia</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>No se escribió nada.</translation>
    </message>
    <message>
        <source>Choose the Folder for the Players&apos; Files</source>
        <translation>Elige la carpeta para los archivos de los jugadores</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n file(s) in %1</source>
        <translation>
            <numerusform>Se guardó %n archivo en %1</numerusform>
            <numerusform>Se guardaron %n archivos en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>What the player reads after choosing this option, and passing its test if it has one.</source>
        <translation>Lo que lee el jugador tras elegir esta opción, y superar su prueba si la tiene.</translation>
    </message>
    <message>
        <source>Locks the option until the player has this: one of your mystery&apos;s cards, or an item, perk or ally of the game&apos;s. We assume that your own cards count, but could not try it in the game.</source>
        <translation>Bloquea la opción hasta que el jugador tenga esto: una carta de tu misterio, o un objeto, una ventaja o un aliado del juego. Suponemos que tus cartas cuentan, pero no hemos podido probarlo en el juego.</translation>
    </message>
    <message>
        <source>Decides between success and failure. The game rolls a twelve-sided die and adds the place&apos;s threat, from 0 to 2. The player passes if their stat is at least that. We assume that mods roll as the game&apos;s own events do.</source>
        <translation>Decide entre éxito y fracaso. El juego tira un dado de doce caras y suma la amenaza del lugar, de 0 a 2. El jugador la supera si su atributo llega a esa cifra. Suponemos que los mods tiran como los eventos del juego.</translation>
    </message>
    <message>
        <source>the game&apos;s key</source>
        <translation>la llave del juego</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>End the mystery early</source>
        <translation>Terminar antes el misterio</translation>
    </message>
    <message>
        <source>An outcome sets ending A, yet another route gets it only because nothing was set.</source>
        <translation>Un resultado fija el final A, pero otra ruta lo obtiene solo porque no se fijó ninguno.</translation>
    </message>
    <message>
        <source>Let that route set an ending, or make another the default.</source>
        <translation>Haz que esa ruta fije un final, o convierte otro en el final por defecto.</translation>
    </message>
    <message>
        <source>An outcome sets an ending that every route replaces later.</source>
        <translation>Un resultado fija un final que todas las rutas reemplazan después.</translation>
    </message>
    <message>
        <source>An option needs one of the mystery&apos;s own cards, which no route can hold by then.</source>
        <translation>Una opción requiere una carta propia del misterio que ninguna ruta puede tener a esas alturas.</translation>
    </message>
    <message>
        <source>Move the step on which it is won, or give it from the start.</source>
        <translation>Mueve el paso en el que se gana, o dala desde el principio.</translation>
    </message>
    <message>
        <source>Set %1 here</source>
        <translation>Fijar aquí %1</translation>
    </message>
    <message>
        <source>Make %1 the default</source>
        <translation>Hacer de %1 el final por defecto</translation>
    </message>
    <message>
        <source>Move step %1 before step %2</source>
        <translation>Mover el paso %1 antes del paso %2</translation>
    </message>
    <message>
        <source>Nothing leads to %1 yet.</source>
        <translation>Todavía nada lleva a %1.</translation>
    </message>
    <message>
        <source>The draft has another text for this.</source>
        <translation>El borrador tiene otro texto para esto.</translation>
    </message>
    <message>
        <source>The draft has another title.</source>
        <translation>El borrador tiene otro título.</translation>
    </message>
    <message>
        <source>A mystery can have two cards at most.</source>
        <translation>Un misterio puede tener dos cartas como máximo.</translation>
    </message>
    <message>
        <source>A mystery can have three endings at most.</source>
        <translation>Un misterio puede tener tres finales como máximo.</translation>
    </message>
    <message>
        <source>An option&apos;s outcome has to set this ending.</source>
        <translation>El resultado de una opción tiene que fijar este final.</translation>
    </message>
    <message>
        <source>“%1” becomes a note</source>
        <translation>«%1» pasa a ser una nota</translation>
    </message>
    <message>
        <source>A draft can bring %1 events and as many enemies.</source>
        <translation>Un borrador puede traer %1 eventos y otros tantos enemigos.</translation>
    </message>
    <message>
        <source>its text is larger than the limit of %1 MiB.</source>
        <translation>su texto supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>it is damaged, has a password, or is no Word document. Save it anew in your word processor.</source>
        <translation>está dañado, tiene contraseña o no es un documento de Word. Guárdalo de nuevo en tu procesador de textos.</translation>
    </message>
    <message>
        <source>The four pages are full.</source>
        <translation>Las cuatro páginas están llenas.</translation>
    </message>
    <message>
        <source>This is no part of the story.</source>
        <translation>Esto no forma parte de la historia.</translation>
    </message>
    <message>
        <source>Kept as a note: %1</source>
        <translation>Guardado como nota: %1</translation>
    </message>
    <message>
        <source>An option can have one test and one lock.</source>
        <translation>Una opción puede tener una prueba y un bloqueo.</translation>
    </message>
    <message>
        <source>Option %1 can fail, but names no test. It tests Luck for now.</source>
        <translation>La opción %1 puede fracasar, pero no indica ninguna prueba. De momento prueba la suerte.</translation>
    </message>
    <message>
        <source>An option without a test cannot fail.</source>
        <translation>Una opción sin prueba no puede fracasar.</translation>
    </message>
    <message>
        <source>An outcome cannot change a stat. A card can.</source>
        <translation>Un resultado no puede cambiar un atributo. Una carta sí.</translation>
    </message>
    <message>
        <source>The game has no place for another result of this outcome.</source>
        <translation>El juego no admite otra consecuencia en este resultado.</translation>
    </message>
    <message>
        <source>What it leads to is a note too.</source>
        <translation>Aquello a lo que lleva también es una nota.</translation>
    </message>
    <message>
        <source>Only a mystery can be written as a draft.</source>
        <translation>Solo un misterio puede escribirse como borrador.</translation>
    </message>
    <message>
        <source>A draft cannot hold %1 as it is. Mend the mod&apos;s errors first.</source>
        <translation>Un borrador no puede contener %1 tal como está. Corrige primero los errores del mod.</translation>
    </message>
    <message>
        <source>The draft is longer than the limit of %L1 characters or %L2 paragraphs.</source>
        <translation>El borrador supera el límite de %L1 caracteres o %L2 párrafos.</translation>
    </message>
    <message>
        <source>The draft has no text.</source>
        <translation>El borrador no tiene texto.</translation>
    </message>
    <message>
        <source>Itomaki cannot read %1. Save it as a .docx, or copy its text and paste that.</source>
        <translation>Itomaki no puede leer %1. Guárdalo como .docx, o copia su texto y pégalo.</translation>
    </message>
    <message>
        <source>%1 is not text. A draft is Markdown, plain text, a web page or a .docx.</source>
        <translation>%1 no es texto. Un borrador es Markdown, texto plano, una página web o un .docx.</translation>
    </message>
    <message>
        <source>This needs a card of its own, and the mystery has both of its two.</source>
        <translation>Esto necesita una carta propia, y el misterio ya tiene las dos.</translation>
    </message>
    <message>
        <source>This needs an ending of its own, and the mystery has all three.</source>
        <translation>Esto necesita un final propio, y el misterio ya tiene los tres.</translation>
    </message>
    <message>
        <source>Hide the clue here.</source>
        <translation>Esconde aquí la pista.</translation>
    </message>
    <message>
        <source>Show what the clue opens.</source>
        <translation>Muestra lo que abre la pista.</translation>
    </message>
    <message>
        <source>Describe what is in the way.</source>
        <translation>Describe lo que se interpone.</translation>
    </message>
    <message>
        <source>One event, with an option for each ending.</source>
        <translation>Un evento, con una opción para cada final.</translation>
    </message>
    <message>
        <source>The event&apos;s title</source>
        <translation>Título del evento</translation>
    </message>
    <message>
        <source>The choice</source>
        <translation>La elección</translation>
    </message>
    <message>
        <source>We assume that a mystery&apos;s own card can unlock an option.</source>
        <translation>Suponemos que una carta propia del misterio puede desbloquear una opción.</translation>
    </message>
    <message>
        <source>A clue and its lock</source>
        <translation>Una pista y su cerradura</translation>
    </message>
    <message>
        <source>A sharp-eyed player finds a card early on. Later, only that card opens an option.</source>
        <translation>Un jugador observador encuentra pronto una carta. Más tarde, solo esa carta abre una opción.</translation>
    </message>
    <message>
        <source>The clue</source>
        <translation>La pista</translation>
    </message>
    <message>
        <source>BRASS KEY</source>
        <translation>LLAVE DE LATÓN</translation>
    </message>
    <message>
        <source>A search</source>
        <translation>Un registro</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>La carta</translation>
    </message>
    <message>
        <source>A later event</source>
        <translation>Un evento posterior</translation>
    </message>
    <message>
        <source>The locked option</source>
        <translation>La opción bloqueada</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>supera</translation>
    </message>
    <message>
        <source>with the card</source>
        <translation>con la carta</translation>
    </message>
    <message>
        <source>A secret ending that takes two choices</source>
        <translation>Un final secreto que exige dos elecciones</translation>
    </message>
    <message>
        <source>The game remembers no choice but by a card. So the first choice gives one, and only with that can a second choice set the ending.</source>
        <translation>El juego solo recuerda una elección mediante una carta. Así que la primera elección da una, y solo con ella puede la segunda fijar el final.</translation>
    </message>
    <message>
        <source>The card that remembers</source>
        <translation>La carta que lo recuerda</translation>
    </message>
    <message>
        <source>A PROMISE</source>
        <translation>UNA PROMESA</translation>
    </message>
    <message>
        <source>The first choice</source>
        <translation>La primera elección</translation>
    </message>
    <message>
        <source>The second choice</source>
        <translation>La segunda elección</translation>
    </message>
    <message>
        <source>The secret ending</source>
        <translation>El final secreto</translation>
    </message>
    <message>
        <source>The default ending</source>
        <translation>El final por defecto</translation>
    </message>
    <message>
        <source>gives the card, or not</source>
        <translation>da la carta, o no</translation>
    </message>
    <message>
        <source>A choice of two endings</source>
        <translation>Una elección entre dos finales</translation>
    </message>
    <message>
        <source>A choice of three endings</source>
        <translation>Una elección entre tres finales</translation>
    </message>
    <message>
        <source>A retry</source>
        <translation>Un reintento</translation>
    </message>
    <message>
        <source>A failed test costs stamina and brings the same event back. The player can try again, or give up.</source>
        <translation>Fallar la prueba cuesta aguante y repite el mismo evento. El jugador puede intentarlo otra vez o desistir.</translation>
    </message>
    <message>
        <source>In an older game, only the success of option A could lead on to an event. Whether that still holds is disputed.</source>
        <translation>En una versión anterior del juego, solo el éxito de la opción A podía llevar a otro evento. No está claro si sigue siendo así.</translation>
    </message>
    <message>
        <source>THE JAMMED DOOR</source>
        <translation>LA PUERTA ATASCADA</translation>
    </message>
    <message>
        <source>The obstacle</source>
        <translation>El obstáculo</translation>
    </message>
    <message>
        <source>Stamina -1</source>
        <translation>Aguante -1</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>El paso siguiente</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>fracasa</translation>
    </message>
    <message>
        <source>passes, or gives up</source>
        <translation>supera o desiste</translation>
    </message>
    <message>
        <source>A ticking clock</source>
        <translation>Una cuenta atrás</translation>
    </message>
    <message>
        <source>The player holds a card from the start that adds doom with every investigation, so each detour hurts.</source>
        <translation>El jugador tiene desde el principio una carta que suma perdición con cada investigación, así que cada rodeo duele.</translation>
    </message>
    <message>
        <source>The card&apos;s name</source>
        <translation>Nombre de la carta</translation>
    </message>
    <message>
        <source>RISING WATER</source>
        <translation>EL AGUA SUBE</translation>
    </message>
    <message>
        <source>Doom +2</source>
        <translation>Perdición +2</translation>
    </message>
    <message>
        <source>A fight in mid-story</source>
        <translation>Un combate a media historia</translation>
    </message>
    <message>
        <source>An event lets the player fight, or try to slip past. Either way, the story goes on.</source>
        <translation>Un evento deja al jugador luchar o intentar escabullirse. En ambos casos, la historia sigue.</translation>
    </message>
    <message>
        <source>We assume that the next step follows a victory or a flight.</source>
        <translation>Suponemos que tras una victoria o una huida viene el paso siguiente.</translation>
    </message>
    <message>
        <source>The enemy&apos;s name</source>
        <translation>Nombre del enemigo</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>slips past</source>
        <translation>se escabulle</translation>
    </message>
    <message>
        <source>A boss fight</source>
        <translation>Un combate con un jefe</translation>
    </message>
    <message>
        <source>The last step gets an event that starts a fight with no escape, and the victory ends the mystery.</source>
        <translation>El último paso recibe un evento que inicia un combate sin huida, y la victoria termina el misterio.</translation>
    </message>
    <message>
        <source>The boss&apos;s name</source>
        <translation>Nombre del jefe</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>It uses one of the mystery&apos;s two cards, which leaves %1.</source>
        <translation>Usa una de las dos cartas del misterio; cartas libres: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It adds %n ending(s), which makes %1 of three.</source>
        <translation>
            <numerusform>Añade %n final, y van %1 de tres.</numerusform>
            <numerusform>Añade %n finales, y van %1 de tres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It adds %n step(s), which makes %1 of ten.</source>
        <translation>
            <numerusform>Añade %n paso, y van %1 de diez.</numerusform>
            <numerusform>Añade %n pasos, y van %1 de diez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1 (%2) gets an event.</source>
        <translation>El paso %1 (%2) recibe un evento.</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (por defecto)</translation>
    </message>
    <message>
        <source>What the player gains or loses, or another event or a fight that comes before the next step. The game allows only one of these here.</source>
        <translation>Lo que el jugador gana o pierde, u otro evento o un combate antes del paso siguiente. El juego solo admite aquí una de estas cosas.</translation>
    </message>
    <message>
        <source>How much the player gains. A negative number takes away.</source>
        <translation>Cuánto gana el jugador. Un número negativo resta.</translation>
    </message>
    <message>
        <source>Which one. Type a part of its name, or of what it does.</source>
        <translation>Cuál. Escribe parte de su nombre, o de lo que hace.</translation>
    </message>
    <message>
        <source>The event that comes straight after this text.</source>
        <translation>El evento que viene justo después de este texto.</translation>
    </message>
    <message>
        <source>The enemy that attacks straight after this text.</source>
        <translation>El enemigo que ataca justo después de este texto.</translation>
    </message>
    <message>
        <source>Which of the mystery&apos;s cards the player wins. A later option can need it.</source>
        <translation>Cuál de las cartas del misterio gana el jugador. Una opción posterior puede necesitarla.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>The ending that the player gets when the mystery is over, unless a later outcome sets another.</source>
        <translation>El final que obtiene el jugador al acabar el misterio, salvo que un resultado posterior fije otro.</translation>
    </message>
    <message>
        <source>+ Endings, a boss, a clue...</source>
        <translation>+ Finales, un jefe, una pista...</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>Añadir página</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Añadir opción</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir paso</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Añadir un evento</translation>
    </message>
    <message>
        <source>Add an ending</source>
        <translation>Añadir un final</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sin consecuencia</translation>
    </message>
    <message>
        <source>Go on to a new event</source>
        <translation>Seguir a un evento nuevo</translation>
    </message>
    <message>
        <source>Fight a new enemy</source>
        <translation>Luchar con un enemigo nuevo</translation>
    </message>
    <message>
        <source>Grant a new card</source>
        <translation>Conceder una carta nueva</translation>
    </message>
    <message>
        <source>Both have changed %1.</source>
        <translation>Ambos han cambiado %1.</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Débil</translation>
    </message>
    <message>
        <source>Stats at 5, 13 stamina and reason, a carpenter&apos;s hammer</source>
        <translation>Atributos a 5, 13 de aguante y de razón, un martillo de carpintero</translation>
    </message>
    <message>
        <source>Middling</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Stats at 7, 17 stamina and reason, an ordinary weapon</source>
        <translation>Atributos a 7, 17 de aguante y de razón, un arma corriente</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Stats at 9, 21 stamina and reason, a fire axe</source>
        <translation>Atributos a 9, 21 de aguante y de razón, un hacha de bombero</translation>
    </message>
    <message>
        <source>Merciless: even a strong player falls more often than not.</source>
        <translation>Despiadado: hasta un jugador fuerte cae más veces de las que sobrevive.</translation>
    </message>
    <message>
        <source>Deadly: a middling player falls in one run of four or more.</source>
        <translation>Mortal: un jugador medio cae en una de cada cuatro partidas o más.</translation>
    </message>
    <message>
        <source>Dangerous: a middling player falls now and then.</source>
        <translation>Peligroso: un jugador medio cae de vez en cuando.</translation>
    </message>
    <message>
        <source>Fair: only a weak player is in real danger.</source>
        <translation>Justo: solo un jugador débil corre verdadero peligro.</translation>
    </message>
    <message>
        <source>Gentle: hardly anyone falls here.</source>
        <translation>Suave: casi nadie cae aquí.</translation>
    </message>
    <message>
        <source>The worst place for a weak one is %1.</source>
        <translation>El peor sitio para uno débil es %1.</translation>
    </message>
    <message>
        <source>the game&apos;s own price</source>
        <translation>el precio del propio juego</translation>
    </message>
    <message>
        <source>Another outcome has to earn %1, but this route gets it for nothing, since it sets no ending: %2.</source>
        <translation>Otro resultado tiene que ganarse %1, pero esta ruta lo obtiene gratis, porque no fija ningún final: %2.</translation>
    </message>
    <message>
        <source>This sets %1, but it never counts, since every route sets an ending again later. One does so at %2.</source>
        <translation>Esto fija %1, pero nunca cuenta, porque todas las rutas vuelven a fijar un final después. Una lo hace en %2.</translation>
    </message>
    <message>
        <source>The option is met at step %1, and the card is first won at step %2.</source>
        <translation>La opción aparece en el paso %1, y la carta se gana por primera vez en el paso %2.</translation>
    </message>
    <message>
        <source>No route comes to an outcome that grants it.</source>
        <translation>Ninguna ruta llega a un resultado que la conceda.</translation>
    </message>
    <message>
        <source>No player can have %1 by now, so this option is always locked.</source>
        <translation>Ningún jugador puede tener %1 a estas alturas, así que esta opción siempre está bloqueada.</translation>
    </message>
    <message>
        <source>No route leads to %1.</source>
        <translation>Ninguna ruta lleva a %1.</translation>
    </message>
    <message>
        <source>A route leads to %1, which is not written.</source>
        <translation>Una ruta lleva a %1, que no está escrito.</translation>
    </message>
    <message>
        <source>An outcome grants %1, which is not written.</source>
        <translation>Un resultado concede %1, que no está escrita.</translation>
    </message>
    <message>
        <source>No route grants %1.</source>
        <translation>Ninguna ruta concede %1.</translation>
    </message>
    <message>
        <source>No outcome sets another ending.</source>
        <translation>Ningún resultado fija otro final.</translation>
    </message>
    <message>
        <source>The test passes, as you have chosen.</source>
        <translation>La prueba se supera, como has elegido.</translation>
    </message>
    <message>
        <source>The test fails, as you have chosen.</source>
        <translation>La prueba fracasa, como has elegido.</translation>
    </message>
    <message>
        <source>A draft takes the place of a template. Give only one of them.</source>
        <translation>Un borrador sustituye a una plantilla. Indica solo uno de los dos.</translation>
    </message>
    <message>
        <source>Make a mystery of a .md, .txt, .html or .docx, which may bring its own title.</source>
        <translation>Crea un misterio a partir de un .md, .txt, .html o .docx, que puede traer su propio título.</translation>
    </message>
    <message>
        <source>Falls before the ending, as an estimate: %1</source>
        <translation>Cae antes del final, según una estimación: %1</translation>
    </message>
    <message>
        <source>The player&apos;s stamina at the start; 17 unless told.</source>
        <translation>El aguante del jugador al empezar; 17 si no se indica.</translation>
    </message>
    <message>
        <source>Their reason; 17 unless told.</source>
        <translation>Su razón; 17 si no se indica.</translation>
    </message>
    <message>
        <source>Their doom; 0 unless told.</source>
        <translation>Su perdición; 0 si no se indica.</translation>
    </message>
    <message>
        <source>--to takes a name that ends in .po, .csv, .html or .md.</source>
        <translation>--to requiere un nombre que acabe en .po, .csv, .html o .md.</translation>
    </message>
    <message>
        <source>Writes all text that a player reads, for Poedit, for a spreadsheet, as a proof copy or as a draft.</source>
        <translation>Escribe todo el texto que lee un jugador, para Poedit, para una hoja de cálculo, como copia de lectura o como borrador.</translation>
    </message>
    <message>
        <source>Replace a file that has filled-in targets, or another draft.</source>
        <translation>Reemplaza un archivo con traducciones ya escritas, u otro borrador.</translation>
    </message>
    <message>
        <source>Play a route that shows it</source>
        <translation>Jugar una ruta que lo muestra</translation>
    </message>
    <message>
        <source>Both steps lead to the one event %1.</source>
        <translation>Los dos pasos llevan al mismo evento, %1.</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>This would change how your story works. Afterwards:</source>
        <translation>Esto cambiaría cómo funciona tu historia. Después:</translation>
    </message>
    <message>
        <source>&amp;Add It Anyway</source>
        <translation>&amp;Añadir de todos modos</translation>
    </message>
    <message>
        <source>&amp;Do It Anyway</source>
        <translation>&amp;Hacerlo de todos modos</translation>
    </message>
    <message>
        <source>Swap Endings</source>
        <translation>Intercambiar finales</translation>
    </message>
    <message>
        <source>Save the Story as a Draft</source>
        <translation>Guardar la historia como borrador</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Opening it makes a new mystery with the same story, and without the art.</source>
        <translation>Al abrirlo se crea un misterio nuevo con la misma historia, sin el arte.</translation>
    </message>
    <message>
        <source>Save the Story as a &amp;Draft...</source>
        <translation>Guardar la historia como &amp;borrador...</translation>
    </message>
    <message>
        <source>Add from a &amp;Recipe: Endings, a Boss, a Clue...</source>
        <translation>Añadir con una &amp;receta: finales, un jefe, una pista...</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>&amp;Choose...</source>
        <translation>&amp;Elegir...</translation>
    </message>
    <message>
        <source>Folder for the Mod</source>
        <translation>Carpeta para el mod</translation>
    </message>
    <message>
        <source>New from a &amp;Draft...</source>
        <translation>Nuevo desde un &amp;borrador...</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Dejarlo como está</translation>
    </message>
    <message>
        <source>Shopping street</source>
        <translation>Calle comercial</translation>
    </message>
    <message>
        <source>Level crossing</source>
        <translation>Paso a nivel</translation>
    </message>
    <message>
        <source>Bathhouse</source>
        <translation>Baño público</translation>
    </message>
    <message>
        <source>Walkway</source>
        <translation>Corredor</translation>
    </message>
    <message>
        <source>Tatami room</source>
        <translation>Cuarto de tatami</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Lockers</source>
        <translation>Taquillas</translation>
    </message>
    <message>
        <source>Stairwell</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>Sala de hospital</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Pasillo</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Outflow pipe</source>
        <translation>Desagüe</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>Santuario</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>Estatuas</translation>
    </message>
    <message>
        <source>Mansion gate</source>
        <translation>Verja</translation>
    </message>
    <message>
        <source>Grand staircase</source>
        <translation>Escalinata</translation>
    </message>
    <message>
        <source>Rice fields</source>
        <translation>Arrozales</translation>
    </message>
    <message>
        <source>Old well</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Schoolgirl</source>
        <translation>Colegiala</translation>
    </message>
    <message>
        <source>Old man</source>
        <translation>Anciano</translation>
    </message>
    <message>
        <source>Nurse</source>
        <translation>Enfermera</translation>
    </message>
    <message>
        <source>Office worker</source>
        <translation>Oficinista</translation>
    </message>
    <message>
        <source>Drowned woman</source>
        <translation>Ahogada</translation>
    </message>
    <message>
        <source>Masked one</source>
        <translation>Enmascarado</translation>
    </message>
    <message>
        <source>Many eyes</source>
        <translation>Mil ojos</translation>
    </message>
    <message>
        <source>Fisherman</source>
        <translation>Pescador</translation>
    </message>
    <message>
        <source>Iron key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Wooden tag</source>
        <translation>Tablilla</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>Zapatos</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Fotografía</translation>
    </message>
    <message>
        <source>Doll</source>
        <translation>Muñeca</translation>
    </message>
    <message>
        <source>Knife</source>
        <translation>Cuchillo</translation>
    </message>
    <message>
        <source>Diary</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Calavera</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Ola</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Vela</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Telephone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Droplet</source>
        <translation>Gota</translation>
    </message>
    <message>
        <source>From the game&apos;s example %1, by %2</source>
        <translation>Del ejemplo del juego %1, de %2</translation>
    </message>
    <message>
        <source>From the game&apos;s examples</source>
        <translation>De los ejemplos del juego</translation>
    </message>
    <message>
        <source>Fill the Missing Pictures</source>
        <translation>Rellenar las imágenes que faltan</translation>
    </message>
    <message>
        <source>See-through (the key colour)</source>
        <translation>Transparente (el color clave)</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Light accent</source>
        <translation>Acento claro</translation>
    </message>
    <message>
        <source>Dark accent</source>
        <translation>Acento oscuro</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>The green window</source>
        <translation>La ventana verde</translation>
    </message>
    <message>
        <source>Saved %1. Beside it are the palette, and a layer with what the game lays over it.</source>
        <translation>Se guardó %1. A su lado están la paleta y una capa con lo que el juego pone encima.</translation>
    </message>
    <message>
        <source>From the &amp;Gallery...</source>
        <translation>De la &amp;galería...</translation>
    </message>
    <message>
        <source>&amp;Keep This Stand-In</source>
        <translation>&amp;Quedarme con esta imagen provisional</translation>
    </message>
    <message>
        <source>Save a &amp;Blank, with Guides and Palette...</source>
        <translation>Guardar un lienzo en &amp;blanco, con guías y paleta...</translation>
    </message>
    <message>
        <source>Convert it</source>
        <translation>Convertirlo</translation>
    </message>
    <message>
        <source>Computer: sad, and swelling into noise</source>
        <translation>Ordenador: triste, y acaba en ruido</translation>
    </message>
    <message>
        <source>Demon: a deep drone</source>
        <translation>Demonio: un zumbido grave</translation>
    </message>
    <message>
        <source>Forest: grows slowly</source>
        <translation>Bosque: crece despacio</translation>
    </message>
    <message>
        <source>Investigation: a steady throb</source>
        <translation>Investigación: un latido constante</translation>
    </message>
    <message>
        <source>Pale room: a brief loop of beeps</source>
        <translation>Sala pálida: un bucle breve de pitidos</translation>
    </message>
    <message>
        <source>School: eerie broken chords</source>
        <translation>Escuela: arpegios inquietantes</translation>
    </message>
    <message>
        <source>Seaside: quick, with surf</source>
        <translation>Costa: rápido, con oleaje</translation>
    </message>
    <message>
        <source>Main theme: held notes over beeps</source>
        <translation>Tema principal: notas largas sobre pitidos</translation>
    </message>
    <message>
        <source>Any sound of your own, played by each outcome whose effect is the event&apos;s sound.</source>
        <translation>Cualquier sonido tuyo. Lo reproduce cada resultado cuyo efecto sea el sonido del evento.</translation>
    </message>
    <message>
        <source>Plays while the player investigates: one of the game&apos;s themes, or any song of your own.</source>
        <translation>Suena mientras el jugador investiga: uno de los temas del juego, o cualquier canción tuya.</translation>
    </message>
    <message>
        <source>Plays during fights: one of the game&apos;s themes, or any song of your own.</source>
        <translation>Suena en los combates: uno de los temas del juego, o cualquier canción tuya.</translation>
    </message>
    <message>
        <source>1 WIN</source>
        <translation>1 GANAR</translation>
    </message>
    <message>
        <source>2 FLEE</source>
        <translation>2 HUIR</translation>
    </message>
    <message>
        <source>3 LOSE</source>
        <translation>3 PERDER</translation>
    </message>
    <message>
        <source>It is damaged, or no WAV, MP3, FLAC, Ogg Vorbis or Opus file.</source>
        <translation>Está dañado, o no es un archivo WAV, MP3, FLAC, Ogg Vorbis ni Opus.</translation>
    </message>
    <message>
        <source>It is %1, which Itomaki cannot read. Open it in VLC, choose Media &gt; Convert / Save, and pick the profile Audio - FLAC.</source>
        <translation>Es %1, que Itomaki no puede leer. Ábrelo en VLC, elige Medio &gt; Convertir y usa el perfil Audio - FLAC.</translation>
    </message>
    <message>
        <source>It is longer than the limit of %1 minutes.</source>
        <translation>Supera el límite de %1 minutos.</translation>
    </message>
    <message>
        <source>It breaks off before its end. Perhaps it was not copied or downloaded whole.</source>
        <translation>Se corta antes del final. Quizá no se copió o descargó entero.</translation>
    </message>
    <message>
        <source>It holds no sound at all.</source>
        <translation>No contiene ningún sonido.</translation>
    </message>
    <message>
        <source>The original sound is never changed. Give --out another name.</source>
        <translation>El sonido original nunca se modifica. Da otro nombre a --out.</translation>
    </message>
    <message>
        <source>%1 is not a sound, so it is left alone. Give --out another name.</source>
        <translation>%1 no es un sonido, así que no se toca. Da otro nombre a --out.</translation>
    </message>
    <message>
        <source>Makes any sound into one that the game plays.</source>
        <translation>Convierte cualquier sonido en uno que el juego reproduce.</translation>
    </message>
    <message>
        <source>Ogg Vorbis for music, and WAV for an effect.</source>
        <translation>Ogg Vorbis para música y WAV para un efecto.</translation>
    </message>
    <message>
        <source>Leave it as loud as it is.</source>
        <translation>Deja el volumen como está.</translation>
    </message>
    <message>
        <source>Convert the sound...</source>
        <translation>Convertir el sonido...</translation>
    </message>
    <message>
        <source>Reading the sound...</source>
        <translation>Leyendo el sonido...</translation>
    </message>
    <message>
        <source>%1 cannot be used as a sound.</source>
        <translation>%1 no se puede usar como sonido.</translation>
    </message>
    <message>
        <source>Convert the Sound</source>
        <translation>Convertir el sonido</translation>
    </message>
    <message>
        <source>Sounds (%1);;All files (*)</source>
        <translation>Sonidos (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Elige un sonido</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>Parar %1</translation>
    </message>
    <message>
        <source>Listen to %1</source>
        <translation>Escuchar %1</translation>
    </message>
    <message>
        <source>%1 is gone. Restore that first.</source>
        <translation>%1 ya no está. Restaura eso primero.</translation>
    </message>
    <message>
        <source>%1 has taken its place.</source>
        <translation>%1 ha ocupado su lugar.</translation>
    </message>
    <message>
        <source>It leads to too many parts that are gone.</source>
        <translation>Lleva a demasiadas partes que ya no están.</translation>
    </message>
    <message>
        <source>These are no comments from a playable page.</source>
        <translation>Esto no son comentarios de una página jugable.</translation>
    </message>
    <message>
        <source>The comments are larger than the limit of %1 MiB.</source>
        <translation>Los comentarios superan el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>These are the comments of several readers. Take them in one at a time.</source>
        <translation>Son los comentarios de varios lectores. Incorpóralos de uno en uno.</translation>
    </message>
    <message>
        <source>The comments are cut off, or were changed on their way. Ask the reader for them as a file.</source>
        <translation>Los comentarios están cortados, o se han alterado por el camino. Pídeselos al lector como archivo.</translation>
    </message>
    <message>
        <source>The comments come from the page of a later Itomaki.</source>
        <translation>Los comentarios vienen de la página de un Itomaki posterior.</translation>
    </message>
    <message>
        <source>A reader can leave %1 comments, of %2 characters each.</source>
        <translation>Un lector puede dejar %1 comentarios, de %2 caracteres cada uno.</translation>
    </message>
    <message>
        <source>The story is too tangled for a page: with its cards, locks and endings, a player can be in more than %L1 different situations.</source>
        <translation>La historia es demasiado enrevesada para una página: con sus cartas, bloqueos y finales, un jugador puede hallarse en más de %L1 situaciones distintas.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>What to play</source>
        <translation>A qué jugar</translation>
    </message>
    <message>
        <source>Your character</source>
        <translation>Tu personaje</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Endings found: %1 of %2</source>
        <translation>Finales encontrados: %1 de %2</translation>
    </message>
    <message>
        <source>You roll %1 against %2 %3: passed.</source>
        <translation>Sacas %1 contra %2 %3: lo superas.</translation>
    </message>
    <message>
        <source>You roll %1 against %2 %3: failed.</source>
        <translation>Sacas %1 contra %2 %3: fallas.</translation>
    </message>
    <message>
        <source>You cannot pay that.</source>
        <translation>No puedes pagarlo.</translation>
    </message>
    <message>
        <source>You win in round %1.</source>
        <translation>Ganas en la ronda %1.</translation>
    </message>
    <message>
        <source>In the game, this would be your end. Here you may read on.</source>
        <translation>En el juego, este sería tu final. Aquí puedes seguir leyendo.</translation>
    </message>
    <message>
        <source>That is the end of it.</source>
        <translation>Aquí termina.</translation>
    </message>
    <message>
        <source>Comment on this screen</source>
        <translation>Comentar esta pantalla</translation>
    </message>
    <message>
        <source>Your comments: %1</source>
        <translation>Tus comentarios: %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Save Them as a File</source>
        <translation>Guardarlos en un archivo</translation>
    </message>
    <message>
        <source>Copy Them for a Chat</source>
        <translation>Copiarlos para un chat</translation>
    </message>
    <message>
        <source>Paste this into a message to the author.</source>
        <translation>Pega esto en un mensaje para el autor.</translation>
    </message>
    <message>
        <source>Your comments stay in this browser until you send them to the author.</source>
        <translation>Tus comentarios se quedan en este navegador hasta que se los envíes al autor.</translation>
    </message>
    <message>
        <source>This browser does not keep your comments. Save them before you leave the page.</source>
        <translation>Este navegador no conserva tus comentarios. Guárdalos antes de salir de la página.</translation>
    </message>
    <message>
        <source>There is no room for more comments.</source>
        <translation>No caben más comentarios.</translation>
    </message>
    <message>
        <source>Playing needs JavaScript. You can still read it all below.</source>
        <translation>Para jugar hace falta JavaScript. Aun así puedes leerlo todo más abajo.</translation>
    </message>
    <message>
        <source>Read it all. Beware: this spoils every ending.</source>
        <translation>Leerlo todo. Ojo: esto destripa todos los finales.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>FIGHT</source>
        <translation>LUCHAR</translation>
    </message>
    <message>
        <source>FLEE</source>
        <translation>HUIR</translation>
    </message>
    <message>
        <source>Investigate: %1</source>
        <translation>Investigar: %1</translation>
    </message>
    <message>
        <source>Some files could not be put back. Their old contents are under File &gt; History &gt; Earlier Versions of Files.</source>
        <translation>No se han podido reponer algunos archivos. Su contenido anterior está en Archivo &gt; Historial &gt; Versiones anteriores de archivos.</translation>
    </message>
    <message numerus="yes">
        <source>%n new part(s) of the story</source>
        <translation>
            <numerusform>%n parte nueva de la historia</numerusform>
            <numerusform>%n partes nuevas de la historia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) taken out</source>
        <translation>
            <numerusform>%n parte retirada</numerusform>
            <numerusform>%n partes retiradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Revised text in %n part(s)</source>
        <translation>
            <numerusform>Texto revisado en %n parte</numerusform>
            <numerusform>Texto revisado en %n partes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed rules in %n part(s)</source>
        <translation>
            <numerusform>Reglas cambiadas en %n parte</numerusform>
            <numerusform>Reglas cambiadas en %n partes</numerusform>
        </translation>
    </message>
    <message>
        <source>The steps come in a new order</source>
        <translation>Los pasos van en otro orden</translation>
    </message>
    <message>
        <source>New music or sounds</source>
        <translation>Música o sonidos nuevos</translation>
    </message>
    <message>
        <source>Content warnings</source>
        <translation>Avisos de contenido</translation>
    </message>
    <message>
        <source>New in version %1</source>
        <translation>Novedades de la versión %1</translation>
    </message>
    <message>
        <source>The first release</source>
        <translation>La primera versión</translation>
    </message>
    <message>
        <source>A version has up to 20 digits, letters, dots and hyphens, such as 1.1.</source>
        <translation>Una versión tiene hasta 20 cifras, letras, puntos y guiones, como 1.1.</translation>
    </message>
    <message>
        <source>The changes, the description and the warnings have up to %L1 characters each.</source>
        <translation>Los cambios, la descripción y los avisos tienen hasta %L1 caracteres cada uno.</translation>
    </message>
    <message>
        <source>Version %1 has been released already, and the mod has changed since. Give it another.</source>
        <translation>La versión %1 ya se ha publicado, y el mod ha cambiado desde entonces. Dale otro número.</translation>
    </message>
    <message>
        <source>With its history, the mod would have more than the limit of %1 files. Delete an old snapshot or release under History.</source>
        <translation>Con su historial, el mod superaría el límite de %1 archivos. Elimina una instantánea o una versión antigua en Historial.</translation>
    </message>
    <message>
        <source>A snapshot&apos;s name has up to %1 characters.</source>
        <translation>El nombre de una instantánea tiene hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>There is a snapshot of that name already.</source>
        <translation>Ya hay una instantánea con ese nombre.</translation>
    </message>
    <message>
        <source>The mod&apos;s history has lost %1 as it was in %2.</source>
        <translation>El historial del mod ha perdido %1 tal como estaba en %2.</translation>
    </message>
    <message>
        <source>--to takes a name that ends in .html.</source>
        <translation>--to necesita un nombre que acabe en .html.</translation>
    </message>
    <message>
        <source>Writes one web page on which anyone can play the mod, and comment on it.</source>
        <translation>Escribe una página web en la que cualquiera puede jugar al mod y comentarlo.</translation>
    </message>
    <message>
        <source>With the mod&apos;s own music and sounds.</source>
        <translation>Con la música y los sonidos propios del mod.</translation>
    </message>
    <message>
        <source>Writes the zip, a readme, the list of changes and the kit, and keeps the release with the mod.</source>
        <translation>Escribe el zip, un léeme, la lista de cambios y el kit, y conserva la versión con el mod.</translation>
    </message>
    <message>
        <source>The release&apos;s version, such as 1.1.</source>
        <translation>El número de la versión, como 1.1.</translation>
    </message>
    <message>
        <source>The folder for them.</source>
        <translation>La carpeta donde van.</translation>
    </message>
    <message>
        <source>Name the parts that have changed.</source>
        <translation>Nombra las partes que han cambiado.</translation>
    </message>
    <message>
        <source>What was there before is under File &gt; History &gt; Earlier Versions of Files in the editor.</source>
        <translation>Lo que había antes está en el editor, en Archivo &gt; Historial &gt; Versiones anteriores de archivos.</translation>
    </message>
    <message>
        <source>They were written on “%1”.</source>
        <translation>Se escribieron sobre «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Took in %n new comment(s) as notes.</source>
        <translation>
            <numerusform>Se ha incorporado %n comentario nuevo como nota.</numerusform>
            <numerusform>Se han incorporado %n comentarios nuevos como notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes the filled-in targets of a .po or .csv, or a reader&apos;s comments. Exits with 1 if it had to skip a row.</source>
        <translation>Toma los destinos rellenados de un .po o .csv, o los comentarios de un lector. Sale con 1 si ha tenido que omitir una fila.</translation>
    </message>
    <message>
        <source>Open the mod that these comments are about first.</source>
        <translation>Abre primero el mod del que tratan estos comentarios.</translation>
    </message>
    <message>
        <source>Are these comments about this mod?</source>
        <translation>¿Son estos comentarios sobre este mod?</translation>
    </message>
    <message>
        <source>&amp;Take Them In</source>
        <translation>&amp;Incorporarlos</translation>
    </message>
    <message>
        <source>Take In Comments</source>
        <translation>Incorporar comentarios</translation>
    </message>
    <message>
        <source>Your notes have all of these comments already.</source>
        <translation>Tus notas ya tienen todos estos comentarios.</translation>
    </message>
    <message>
        <source>How has the reader sent their comments?</source>
        <translation>¿Cómo ha enviado el lector sus comentarios?</translation>
    </message>
    <message>
        <source>The playable page gives them a file, or a text for a chat. Copy all of that text before you paste it here.</source>
        <translation>La página jugable le da un archivo, o un texto para un chat. Copia todo ese texto antes de pegarlo aquí.</translation>
    </message>
    <message>
        <source>Open a &amp;File...</source>
        <translation>Abrir un &amp;archivo...</translation>
    </message>
    <message>
        <source>&amp;Paste the Text</source>
        <translation>&amp;Pegar el texto</translation>
    </message>
    <message>
        <source>Comments (*.json *.txt)</source>
        <translation>Comentarios (*.json *.txt)</translation>
    </message>
    <message>
        <source>Shall the page have your music and sounds?</source>
        <translation>¿Quieres que la página lleve tu música y tus sonidos?</translation>
    </message>
    <message>
        <source>They make it larger by %1.</source>
        <translation>Añaden %1 a su tamaño.</translation>
    </message>
    <message>
        <source>&amp;With Sound</source>
        <translation>C&amp;on sonido</translation>
    </message>
    <message>
        <source>With&amp;out</source>
        <translation>&amp;Sin sonido</translation>
    </message>
    <message>
        <source>Save a Playable Page</source>
        <translation>Guardar una página jugable</translation>
    </message>
    <message>
        <source>Anyone can play it in a browser, without the game, and comment on each screen.</source>
        <translation>Cualquiera puede jugarla en un navegador, sin el juego, y comentar cada pantalla.</translation>
    </message>
    <message>
        <source>Save a &amp;Playable Page...</source>
        <translation>Guardar una &amp;página jugable...</translation>
    </message>
    <message>
        <source>Take In &amp;Readers&apos; Comments...</source>
        <translation>Incorporar comentarios de &amp;lectores...</translation>
    </message>
    <message>
        <source>Neither is lost. Undo brings yours back, and a file that you save over is kept under History in the File menu.</source>
        <translation>No se pierde ninguno. Deshacer recupera el tuyo, y el archivo que sobrescribas se conserva en Historial, en el menú Archivo.</translation>
    </message>
    <message>
        <source>Choose Where to Put the Release&apos;s Folder</source>
        <translation>Elige dónde poner la carpeta de la versión</translation>
    </message>
    <message>
        <source>Version %1 is in %2</source>
        <translation>La versión %1 está en %2</translation>
    </message>
    <message>
        <source>These differ from what is written now, or are no longer a part of it:</source>
        <translation>Estos difieren de lo que se escribe ahora, o ya no forman parte de ello:</translation>
    </message>
    <message>
        <source>&amp;Publish a Release...</source>
        <translation>&amp;Publicar una versión...</translation>
    </message>
    <message>
        <source>Your comment on a screen that has changed since: %1</source>
        <translation>Tu comentario sobre una pantalla que ha cambiado desde entonces: %1</translation>
    </message>
    <message numerus="yes">
        <source>New art in %n part(s)</source>
        <translation>
            <numerusform>Arte nuevo en %n parte</numerusform>
            <numerusform>Arte nuevo en %n partes</numerusform>
        </translation>
    </message>
    <message>
        <source>Comments become notes of the mod itself, so --out does not go with them.</source>
        <translation>Los comentarios pasan a ser notas del propio mod, así que no admiten --out.</translation>
    </message>
    <message>
        <source>These were changed in the game&apos;s folder after you installed them. File &gt; History will have them, under Earlier Versions of Files:</source>
        <translation>Estos se cambiaron en la carpeta del juego después de instalarlos. Quedarán en Archivo &gt; Historial, en Versiones anteriores de archivos:</translation>
    </message>
    <message>
        <source>Save the mod, or its history will not have this release.</source>
        <translation>Guarda el mod, o esta versión no quedará en su historial.</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was converted.</source>
        <translation>Otro programa ha cambiado %1 desde que se convirtió.</translation>
    </message>
    <message>
        <source>The one that you start from is kept as the original, in the place of the other.</source>
        <translation>Aquel del que partas se conserva como original, en lugar del otro.</translation>
    </message>
    <message>
        <source>From the &amp;Changed Sound</source>
        <translation>Desde el sonido &amp;cambiado</translation>
    </message>
    <message>
        <source>Mods, drafts and comments (*.ito *.zip *.docx *.md *.txt *.html *.json);;All files (*)</source>
        <translation>Mods, borradores y comentarios (*.ito *.zip *.docx *.md *.txt *.html *.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>It has a new file name. Delete the old %1, or the game will have both.</source>
        <translation>Tiene otro nombre de archivo. Elimina el antiguo %1, o el juego tendrá los dos.</translation>
    </message>
    <message>
        <source>Give players %1 and readme.txt. The cover, the screens and the other texts are for the mod&apos;s page.</source>
        <translation>Da a los jugadores %1 y readme.txt. La portada, las pantallas y los demás textos son para la página del mod.</translation>
    </message>
    <message>
        <source>Nothing was merged: %1 is part of %2, which keeps its translations and notes. Merge into that.</source>
        <translation>No se ha incorporado nada: %1 forma parte de %2, que guarda sus traducciones y notas. Incorpóralo ahí.</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) or picture(s) are still stand-ins. The command check lists them.</source>
        <translation>
            <numerusform>%n texto o imagen sigue siendo provisional. La orden check indica cuál.</numerusform>
            <numerusform>%n textos o imágenes siguen siendo provisionales. La orden check los enumera.</numerusform>
        </translation>
    </message>
    <message>
        <source>--out takes a name that ends in .%1.</source>
        <translation>--out necesita un nombre que termine en .%1.</translation>
    </message>
    <message>
        <source>If you keep the newer files, they stay exactly as they are, and the command goes on to your own work. If you replace them, you can take that back.</source>
        <translation>Si conservas los archivos más nuevos, quedan exactamente como están y la orden sigue con tu propio trabajo. Si los reemplazas, puedes deshacerlo.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>&amp;Aumentar</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>&amp;Disminuir</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>[options]</source>
        <translation>[opciones]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>Argumentos:</translation>
    </message>
    <message>
        <source>Displays help on commandline options.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Displays help including Qt specific options.</source>
        <translation>La muestra con las opciones de Qt.</translation>
    </message>
    <message>
        <source>Displays version information.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>No existe la opción «%1».</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>No existen estas opciones: %1.</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>A «%1» le falta su valor.</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>«%1» no lleva ningún valor.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Carpeta:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Tipo:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Carpeta elegida:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Elegir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Subir una carpeta</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Crear una carpeta</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Carpeta nueva</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Carpeta &amp;nueva</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Cambiar el nombre</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Ver los archivos &amp;ocultos</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Carpetas recientes</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>Ya hay un archivo llamado %1.
¿Lo reemplazas?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Ese archivo no existe. Revisa el nombre.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Esa carpeta no existe. Revisa el nombre.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>All other platforms</comment>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Equipo</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;Aceptar</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>No such file or directory</source>
        <translation>No existe ese archivo o carpeta</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>No hay permiso</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>El disco está lleno</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Hay demasiados archivos abiertos</translation>
    </message>
    <message>
        <source>Unknown error</source>
        <translation>Causa desconocida</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Sí</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;No</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Valores iniciales</translation>
    </message>
</context>
<context>
    <name>QSaveFile</name>
    <message>
        <source>Existing file %1 is not writable</source>
        <translation>%1 es de solo lectura</translation>
    </message>
    <message>
        <source>Filename refers to a directory</source>
        <translation>Ese nombre es el de una carpeta</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Ir aquí</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Al borde izquierdo</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Al borde derecho</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Una página arriba</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Una página abajo</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Una página a la izquierda</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Una página a la derecha</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Un poco arriba</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Un poco abajo</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Un poco a la izquierda</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Un poco a la derecha</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>RePág</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>AvPág</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Copiar el &amp;enlace</translation>
    </message>
</context>
<context>
    <name>itomaki::BarChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>itomaki::BoxView</name>
    <message>
        <source>The arrow keys move the box. With Shift they resize it.</source>
        <translation>Las flechas mueven el recuadro. Con Mayús cambian su tamaño.</translation>
    </message>
    <message>
        <source>Drop a screenshot of the game here</source>
        <translation>Suelta aquí una captura del juego</translation>
    </message>
</context>
<context>
    <name>itomaki::BoxesPage</name>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Text wraps at</source>
        <translation>Ancho del texto</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>&amp;Matches the game</source>
        <translation>Coincide con el &amp;juego</translation>
    </message>
    <message>
        <source>Reset This &amp;Box</source>
        <translation>Restablecer &amp;este recuadro</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>Pantalla del juego</translation>
    </message>
    <message>
        <source>Ruler: %1</source>
        <translation>Regla: %1</translation>
    </message>
    <message>
        <source>&amp;Screen</source>
        <translation>&amp;Pantalla</translation>
    </message>
    <message>
        <source>From the pre&amp;view to the screenshot</source>
        <translation>De la &amp;vista previa a la captura</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>Recua&amp;dro</translation>
    </message>
    <message>
        <source>Drag a box or its edges, or use the arrow keys, with Shift to resize. Each change is saved at once.</source>
        <translation>Arrastra un recuadro o sus bordes, o usa las flechas, con Mayús para cambiar el tamaño. Cada cambio se guarda al momento.</translation>
    </message>
</context>
<context>
    <name>itomaki::CanvasEditor</name>
    <message>
        <source>The picture that is being painted</source>
        <translation>La imagen que se está pintando</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Snap to the Palette</source>
        <translation>Ajustar a la paleta</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>%1x%2 selected</source>
        <translation>Selección de %1x%2</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
</context>
<context>
    <name>itomaki::ChoiceEditor</name>
    <message>
        <source>Choose...</source>
        <translation>Elegir...</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (desconocido)</translation>
    </message>
</context>
<context>
    <name>itomaki::CompareWindow</name>
    <message>
        <source>Compare with a Screenshot</source>
        <translation>Comparar con una captura</translation>
    </message>
    <message>
        <source>&amp;1. Frame the Panel</source>
        <translation>&amp;1. Encuadrar el panel</translation>
    </message>
    <message>
        <source>&amp;2. Move the Boxes</source>
        <translation>&amp;2. Mover los recuadros</translation>
    </message>
    <message>
        <source>Your corrections apply, but were not saved.</source>
        <translation>Tus correcciones se aplican, pero no se han guardado.</translation>
    </message>
    <message>
        <source>&amp;Ruler Mystery</source>
        <translation>Misterio &amp;regla</translation>
    </message>
    <message>
        <source>A short mystery that numbers its lines and columns, so that a screenshot shows each box&apos;s true size.</source>
        <translation>Un misterio breve que numera sus líneas y columnas, para que una captura muestre el tamaño real de cada recuadro.</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Instalar</translation>
    </message>
    <message>
        <source>&amp;Uninstall...</source>
        <translation>&amp;Desinstalar...</translation>
    </message>
    <message>
        <source>My &amp;Corrections</source>
        <translation>Mis &amp;correcciones</translation>
    </message>
    <message>
        <source>&amp;Save a Copy to Pass On...</source>
        <translation>&amp;Guardar una copia para compartir...</translation>
    </message>
    <message>
        <source>&amp;Take Over Someone Else&apos;s...</source>
        <translation>&amp;Adoptar las de otra persona...</translation>
    </message>
    <message>
        <source>&amp;Reset All...</source>
        <translation>&amp;Restablecer todo...</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Your first correction will put that file aside.</source>
        <translation>Tu primera corrección apartará ese archivo.</translation>
    </message>
    <message numerus="yes">
        <source>You have corrected %n box(es).</source>
        <translation>
            <numerusform>Has corregido %n recuadro.</numerusform>
            <numerusform>Has corregido %n recuadros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save a Copy of Your Corrections</source>
        <translation>Guardar una copia de tus correcciones</translation>
    </message>
    <message>
        <source>Layouts (*.json)</source>
        <translation>Diseños (*.json)</translation>
    </message>
    <message>
        <source>The copy was not saved.</source>
        <translation>La copia no se ha guardado.</translation>
    </message>
    <message>
        <source>Saved the copy as %1.</source>
        <translation>Copia guardada como %1.</translation>
    </message>
    <message>
        <source>Take Over Corrections</source>
        <translation>Adoptar correcciones</translation>
    </message>
    <message>
        <source>Nothing was taken over.</source>
        <translation>No se ha adoptado nada.</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n of your own correction(s)?</source>
        <translation>
            <numerusform>¿Reemplazar %n de tus correcciones?</numerusform>
            <numerusform>¿Reemplazar %n de tus correcciones?</numerusform>
        </translation>
    </message>
    <message>
        <source>This file has other figures for the same boxes.</source>
        <translation>Este archivo tiene otras cifras para los mismos recuadros.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Drop all your corrections?</source>
        <translation>¿Descartar todas tus correcciones?</translation>
    </message>
    <message>
        <source>Every box goes back to Itomaki&apos;s own figures.</source>
        <translation>Todos los recuadros vuelven a las cifras de Itomaki.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
</context>
<context>
    <name>itomaki::CoverView</name>
    <message>
        <source>Cover</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>The arrow keys move the art.</source>
        <translation>Las flechas mueven la imagen.</translation>
    </message>
</context>
<context>
    <name>itomaki::CropView</name>
    <message>
        <source>Part of the picture to keep</source>
        <translation>Parte de la imagen que se conserva</translation>
    </message>
    <message>
        <source>The arrow keys move the frame. Plus and minus zoom.</source>
        <translation>Las flechas mueven el marco. Más y menos cambian el zoom.</translation>
    </message>
</context>
<context>
    <name>itomaki::DictionaryBox</name>
    <message>
        <source>Dictionary</source>
        <translation>Diccionario</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
    <message>
        <source>No spelling check</source>
        <translation>Sin revisión ortográfica</translation>
    </message>
    <message>
        <source>Add a Dictionary...</source>
        <translation>Añadir un diccionario...</translation>
    </message>
    <message>
        <source>Add a Dictionary</source>
        <translation>Añadir un diccionario</translation>
    </message>
    <message>
        <source>Hunspell dictionaries (*.dic *.aff)</source>
        <translation>Diccionarios Hunspell (*.dic *.aff)</translation>
    </message>
    <message>
        <source>The dictionary was not added.</source>
        <translation>No se añadió el diccionario.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>itomaki::DiskWatcher</name>
    <message>
        <source>The mod was moved or deleted. Use Save As to keep it.</source>
        <translation>El mod se movió o se eliminó. Usa Guardar como para conservarlo.</translation>
    </message>
    <message>
        <source>This mod is also open in another window.</source>
        <translation>Este mod también está abierto en otra ventana.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed in another program. Undo brings back what was there.</source>
        <translation>
            <numerusform>%n archivo cambió en otro programa. Deshacer recupera lo que había.</numerusform>
            <numerusform>%n archivos cambiaron en otro programa. Deshacer recupera lo que había.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was changed by another program, and is reloaded.</source>
        <translation>Otro programa cambió %1, y se ha recargado.</translation>
    </message>
    <message>
        <source>%1 was removed by another program. Undo brings it back.</source>
        <translation>Otro programa eliminó %1. Deshacer lo recupera.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were emptied or deleted by another program. The editor still has them, and Save puts them back.</source>
        <translation>
            <numerusform>Otro programa vació o eliminó %n archivo. El editor aún lo tiene, y Guardar lo repone.</numerusform>
            <numerusform>Otro programa vació o eliminó %n archivos. El editor aún los tiene, y Guardar los repone.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>Leyendo...</translation>
    </message>
</context>
<context>
    <name>itomaki::DraftDialog</name>
    <message>
        <source>New Mystery from a Draft</source>
        <translation>Nuevo misterio a partir de un borrador</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>It can be a .docx, Markdown or plain text, written in any way. Headings and lists help, and so do phrases such as “(Perception test)” and “-2 Reason”.
You see what each passage becomes before anything is made.</source>
        <translation>Puede ser un .docx, Markdown o texto plano, escrito de cualquier manera. Ayudan los encabezados y las listas, y frases como «(prueba de percepción)» y «-2 razón».
Verás en qué se convierte cada pasaje antes de crear nada.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Open a File...</source>
        <translation>&amp;Abrir un archivo...</translation>
    </message>
    <message>
        <source>Open a Draft</source>
        <translation>Abrir un borrador</translation>
    </message>
    <message>
        <source>Drafts (*.docx *.md *.txt *.html)</source>
        <translation>Borradores (*.docx *.md *.txt *.html)</translation>
    </message>
    <message>
        <source>Your draft</source>
        <translation>Tu borrador</translation>
    </message>
    <message>
        <source>Split into S&amp;entences</source>
        <translation>Dividir en &amp;frases</translation>
    </message>
    <message>
        <source>This passage &amp;is</source>
        <translation>Este pasaje &amp;es</translation>
    </message>
    <message>
        <source>It &amp;happens on</source>
        <translation>&amp;Ocurre en</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>Leyendo...</translation>
    </message>
    <message>
        <source>The draft was not read.</source>
        <translation>No se leyó el borrador.</translation>
    </message>
    <message>
        <source>THE TALE OF THE LAST TRAIN</source>
        <translation>LA HISTORIA DEL ÚLTIMO TREN</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ending(s)</source>
        <translation>
            <numerusform>%n final</numerusform>
            <numerusform>%n finales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) that the game has no place for will be notes, among your to-dos.</source>
        <translation>
            <numerusform>%n cosa que no cabe en el juego será una nota, entre tus tareas.</numerusform>
            <numerusform>%n cosas que no caben en el juego serán notas, entre tus tareas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No step</source>
        <translation>Ningún paso</translation>
    </message>
    <message>
        <source>Saving...</source>
        <translation>Guardando...</translation>
    </message>
    <message>
        <source>The mod was not created.</source>
        <translation>El mod no se creó.</translation>
    </message>
    <message>
        <source>Paste your story here, or drop or open its file.</source>
        <translation>Pega aquí tu historia, o suelta o abre su archivo.</translation>
    </message>
</context>
<context>
    <name>itomaki::DraftModel</name>
    <message>
        <source>More of what is above</source>
        <translation>Continuación de lo anterior</translation>
    </message>
    <message>
        <source>The intro</source>
        <translation>La introducción</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>An event</source>
        <translation>Un evento</translation>
    </message>
    <message>
        <source>A card</source>
        <translation>Una carta</translation>
    </message>
    <message>
        <source>An enemy</source>
        <translation>Un enemigo</translation>
    </message>
    <message>
        <source>An ending</source>
        <translation>Un final</translation>
    </message>
    <message>
        <source>An option</source>
        <translation>Una opción</translation>
    </message>
    <message>
        <source>Its success</source>
        <translation>Su éxito</translation>
    </message>
    <message>
        <source>Its failure</source>
        <translation>Su fracaso</translation>
    </message>
    <message>
        <source>An ending&apos;s summary</source>
        <translation>El resumen de un final</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>El título</translation>
    </message>
    <message>
        <source>The description</source>
        <translation>La descripción</translation>
    </message>
    <message>
        <source>The author</source>
        <translation>El autor</translation>
    </message>
    <message>
        <source>A note for myself</source>
        <translation>Una nota para mí</translation>
    </message>
    <message>
        <source>Only a heading</source>
        <translation>Solo un encabezado</translation>
    </message>
    <message>
        <source>Your draft</source>
        <translation>Tu borrador</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Se convierte en</translation>
    </message>
    <message>
        <source>on step %1</source>
        <translation>en el paso %1</translation>
    </message>
</context>
<context>
    <name>itomaki::EditTarget</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Cu&amp;t %1</source>
        <translation>Cor&amp;tar %1</translation>
    </message>
    <message>
        <source>&amp;Copy %1</source>
        <translation>&amp;Copiar %1</translation>
    </message>
    <message>
        <source>&amp;Paste %1</source>
        <translation>&amp;Pegar %1</translation>
    </message>
    <message>
        <source>Dup&amp;licate %1</source>
        <translation>Dup&amp;licar %1</translation>
    </message>
    <message>
        <source>&amp;Delete %1</source>
        <translation>&amp;Eliminar %1</translation>
    </message>
</context>
<context>
    <name>itomaki::ExternalEditsKeeper</name>
    <message>
        <source>%1 was changed by another program, and is reloaded.</source>
        <translation>Otro programa cambió %1, y se ha recargado.</translation>
    </message>
</context>
<context>
    <name>itomaki::FallsPanel</name>
    <message>
        <source>How deadly it is</source>
        <translation>Lo mortal que es</translation>
    </message>
    <message>
        <source>How often a player falls</source>
        <translation>Con qué frecuencia cae un jugador</translation>
    </message>
    <message>
        <source>Where they fall</source>
        <translation>Dónde caen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Each bar begins where those above have left off. This is an estimate, for players who come to the mystery unhurt, choose at random, never flee and never heal. Random encounters are left out.</source>
        <translation>Cada barra empieza donde acaban las de arriba. Es una estimación, para jugadores que llegan ilesos al misterio, eligen al azar, nunca huyen y nunca se curan. No cuenta los encuentros aleatorios.</translation>
    </message>
</context>
<context>
    <name>itomaki::FieldRow</name>
    <message>
        <source>What happens</source>
        <translation>Lo que ocurre</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>Si hay éxito</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>Si falla</translation>
    </message>
</context>
<context>
    <name>itomaki::FightPanel</name>
    <message>
        <source>What the fight costs</source>
        <translation>Lo que cuesta el combate</translation>
    </message>
    <message>
        <source>Weapons...</source>
        <translation>Armas...</translation>
    </message>
    <message>
        <source>Early is the first case at level 1, and late the fifth at level 5.</source>
        <translation>El inicio es el primer caso, a nivel 1, y el final el quinto, a nivel 5.</translation>
    </message>
    <message>
        <source>Late: %1</source>
        <translation>Final: %1</translation>
    </message>
    <message>
        <source>Early: %1</source>
        <translation>Inicio: %1</translation>
    </message>
    <message>
        <source>never hits</source>
        <translation>nunca acierta</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Chance to hit (%)</source>
        <translation>Probabilidad de acertar (%)</translation>
    </message>
    <message>
        <source>Attacks in a round</source>
        <translation>Ataques por ronda</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Only a kick&apos;s damage and chance are the game&apos;s; the other figures are our own. A weapon gains 10% for each level, and loses the enemy&apos;s power. Add 1 to its damage if it matches the enemy&apos;s weakness.</source>
        <translation>Solo el daño y la probabilidad de la patada son del juego; las demás cifras son nuestras. Un arma gana un 10% por nivel y pierde el poder del enemigo. Suma 1 a su daño si coincide con la debilidad del enemigo.</translation>
    </message>
</context>
<context>
    <name>itomaki::FindPage</name>
    <message>
        <source>Find in all text</source>
        <translation>Buscar en todo el texto</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabra entera</translation>
    </message>
    <message>
        <source>Replace here</source>
        <translation>Reemplazar aquí</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Replaces every match in the selected field</source>
        <translation>Reemplaza todas las coincidencias del campo seleccionado</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>Se reemplazó %n coincidencia.</numerusform>
            <numerusform>Se reemplazaron %n coincidencias.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, comment in line %2</source>
        <translation>%1, comentario en la línea %2</translation>
    </message>
</context>
<context>
    <name>itomaki::FitControls</name>
    <message>
        <source>Mark the &amp;stray pixels</source>
        <translation>Marcar los píxeles &amp;sueltos</translation>
    </message>
    <message>
        <source>The green window</source>
        <translation>La ventana verde</translation>
    </message>
    <message>
        <source>Nothing: it stays transparent</source>
        <translation>Nada: sigue transparente</translation>
    </message>
    <message>
        <source>Whatever keeps the ink visible</source>
        <translation>Lo que deje la tinta a la vista</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>&amp;Brightness:</source>
        <translation>&amp;Brillo:</translation>
    </message>
    <message>
        <source>C&amp;ontrast:</source>
        <translation>C&amp;ontraste:</translation>
    </message>
    <message>
        <source>Be&amp;hind the figure:</source>
        <translation>&amp;Detrás de la figura:</translation>
    </message>
    <message>
        <source>&amp;Lines:</source>
        <translation>&amp;Líneas:</translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation>Umb&amp;ral:</translation>
    </message>
    <message>
        <source>The key colour: it turns see-through</source>
        <translation>El color clave: se vuelve transparente</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>Stretch the to&amp;nes</source>
        <translation>Ampliar los to&amp;nos</translation>
    </message>
    <message>
        <source>None: black and white</source>
        <translation>Ninguno: blanco y negro</translation>
    </message>
    <message>
        <source>For the middle tones</source>
        <translation>Para los tonos medios</translation>
    </message>
    <message>
        <source>For one colour of the picture</source>
        <translation>Para un color de la imagen</translation>
    </message>
    <message>
        <source>A player with a 1-bit palette sees no accents.</source>
        <translation>Con una paleta de 1 bit no se ven los acentos.</translation>
    </message>
    <message>
        <source>&amp;Accent:</source>
        <translation>&amp;Acento:</translation>
    </message>
    <message>
        <source>Which colou&amp;r:</source>
        <translation>Qué colo&amp;r:</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>Knock it out around the figure</source>
        <translation>Quitarlo alrededor de la figura</translation>
    </message>
    <message>
        <source>Knock it out in enclosed areas too</source>
        <translation>Quitarlo también en zonas cerradas</translation>
    </message>
    <message>
        <source>Plain bac&amp;kground:</source>
        <translation>Fon&amp;do liso:</translation>
    </message>
    <message>
        <source>Tol&amp;erance:</source>
        <translation>Tol&amp;erancia:</translation>
    </message>
    <message>
        <source>What %1 becomes</source>
        <translation>En qué se convierte %1</translation>
    </message>
</context>
<context>
    <name>itomaki::FitDialog</name>
    <message>
        <source>Fit Picture: %1</source>
        <translation>Ajustar imagen: %1</translation>
    </message>
    <message>
        <source>&amp;Use Picture</source>
        <translation>&amp;Usar imagen</translation>
    </message>
    <message>
        <source>The result on the game&apos;s screen</source>
        <translation>El resultado en la pantalla del juego</translation>
    </message>
    <message>
        <source>Drag the frame or use the arrow keys. The wheel, + and - zoom.</source>
        <translation>Arrastra el marco o usa las flechas. Zoom: rueda, + y -.</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>&amp;Zoom:</translation>
    </message>
    <message numerus="yes">
        <source>%n stray pixel(s) will take the nearest of the game&apos;s colours.</source>
        <translation>
            <numerusform>%n píxel ajeno tomará el color más cercano del juego.</numerusform>
            <numerusform>%n píxeles ajenos tomarán el color más cercano del juego.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>Ll&amp;enar</translation>
    </message>
    <message>
        <source>&amp;Whole Figure</source>
        <translation>&amp;Figura entera</translation>
    </message>
    <message>
        <source>The original and these settings are kept, for Crop and Adjust to start from.</source>
        <translation>El original y estos ajustes se conservan, para partir de ellos al volver a recortar.</translation>
    </message>
    <message>
        <source>Fitting the picture...</source>
        <translation>Ajustando la imagen...</translation>
    </message>
    <message>
        <source>%1, %2x%3 pixels, at %4%.</source>
        <translation>%1, %2x%3 píxeles, al %4%.</translation>
    </message>
</context>
<context>
    <name>itomaki::FlagEditor</name>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
</context>
<context>
    <name>itomaki::Form</name>
    <message>
        <source>Remove the Key</source>
        <translation>Quitar la clave</translation>
    </message>
    <message>
        <source>Remove this key</source>
        <translation>Quitar esta clave</translation>
    </message>
    <message numerus="yes">
        <source>%n more key(s) can be edited under Source.</source>
        <translation>
            <numerusform>Puedes editar %n clave más en Código.</numerusform>
            <numerusform>Puedes editar %n claves más en Código.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename or move the file</source>
        <translation>Renombrar o mover el archivo</translation>
    </message>
    <message>
        <source>Delete the file</source>
        <translation>Eliminar el archivo</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Usado por</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Open in another program</source>
        <translation>Abrir en otro programa</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Añadir opción</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>Añadir página</translation>
    </message>
    <message>
        <source>This card is not in use. Give it a name to add it to the mystery.</source>
        <translation>Esta carta no está en uso. Dale un nombre para añadirla al misterio.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir paso</translation>
    </message>
    <message>
        <source>Tick the places that are closed during this mystery.</source>
        <translation>Marca los lugares cerrados durante este misterio.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Paint in another program</source>
        <translation>Pintar en otro programa</translation>
    </message>
    <message>
        <source>The game draws these over the portrait. All are optional, and each is painted with the portrait below it.</source>
        <translation>El juego las dibuja sobre el retrato. Todas son opcionales, y cada una se pinta con el retrato debajo.</translation>
    </message>
    <message>
        <source>Show it on the portraits</source>
        <translation>Mostrarla en los retratos</translation>
    </message>
    <message>
        <source>Up to five events that only this character meets.</source>
        <translation>Hasta cinco eventos que solo encuentra este personaje.</translation>
    </message>
    <message>
        <source>Add a personal event...</source>
        <translation>Añadir un evento personal...</translation>
    </message>
    <message>
        <source>This file is not a mystery, an event, an enemy or a character, so its keys are shown as they are.</source>
        <translation>Este archivo no es un misterio, un evento, un enemigo ni un personaje, así que sus claves se muestran tal cual.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Add an event...</source>
        <translation>Añadir un evento...</translation>
    </message>
    <message>
        <source>Add an enemy...</source>
        <translation>Añadir un enemigo...</translation>
    </message>
    <message>
        <source>Add a character...</source>
        <translation>Añadir un personaje...</translation>
    </message>
    <message>
        <source>Add a mystery...</source>
        <translation>Añadir un misterio...</translation>
    </message>
    <message>
        <source>Import from elsewhere...</source>
        <translation>Importar de otro sitio...</translation>
    </message>
    <message>
        <source>Nothing refers to this file, so players do not get it.</source>
        <translation>Nada hace referencia a este archivo, así que los jugadores no lo reciben.</translation>
    </message>
    <message>
        <source>Show or hide the flash or sound of each outcome</source>
        <translation>Mostrar u ocultar el destello o el sonido de cada resultado</translation>
    </message>
    <message>
        <source>This ending is not in use. Give it a title to add it.</source>
        <translation>Este final no está en uso. Dale un título para añadirlo.</translation>
    </message>
    <message>
        <source>The player gets this ending if an option of an event has “Set the ending” as a result. To make it a secret, let that option need a card.</source>
        <translation>El jugador obtiene este final si una opción de un evento tiene «Fijar el final» como consecuencia. Para que sea secreto, haz que esa opción necesite una carta.</translation>
    </message>
    <message>
        <source>The player investigates up to ten steps in order. Each has a row of its own in the outline.</source>
        <translation>El jugador investiga hasta diez pasos en orden. Cada uno tiene su propia fila en el esquema.</translation>
    </message>
    <message>
        <source>My title</source>
        <translation>Mi título</translation>
    </message>
    <message>
        <source>Only you see it</source>
        <translation>Solo lo ves tú</translation>
    </message>
    <message>
        <source>Closed places</source>
        <translation>Lugares cerrados</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>For the pack&apos;s page. The game shows none of these three.</source>
        <translation>Para la página del paquete. El juego no muestra ninguno de estos tres datos.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Unknown to Itomaki</source>
        <translation>Desconocido para Itomaki</translation>
    </message>
    <message>
        <source>Delete this option</source>
        <translation>Eliminar esta opción</translation>
    </message>
    <message>
        <source>Delete this page</source>
        <translation>Eliminar esta página</translation>
    </message>
    <message>
        <source>Delete this card</source>
        <translation>Eliminar esta carta</translation>
    </message>
    <message>
        <source>Delete this ending</source>
        <translation>Eliminar este final</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Eliminar este paso</translation>
    </message>
    <message>
        <source>Won at</source>
        <translation>Se gana en</translation>
    </message>
    <message>
        <source>No outcome grants it.</source>
        <translation>Ningún resultado la concede.</translation>
    </message>
    <message>
        <source>Needed at</source>
        <translation>Se requiere en</translation>
    </message>
    <message>
        <source>No option needs it.</source>
        <translation>Ninguna opción la requiere.</translation>
    </message>
    <message>
        <source>Make it the default ending</source>
        <translation>Hacerlo el final por defecto</translation>
    </message>
    <message>
        <source>This is the default: the player gets it whenever no outcome has set another. So it should not be the one that is hardest to earn.</source>
        <translation>Es el final por defecto: el jugador lo obtiene siempre que ningún resultado fije otro. Por eso no debería ser el más difícil de conseguir.</translation>
    </message>
    <message>
        <source>Add from a recipe...</source>
        <translation>Añadir con una receta...</translation>
    </message>
    <message>
        <source>Listen, or stop</source>
        <translation>Escuchar o parar</translation>
    </message>
</context>
<context>
    <name>itomaki::FormPage</name>
    <message>
        <source>Form</source>
        <translation>Formulario</translation>
    </message>
</context>
<context>
    <name>itomaki::FramePage</name>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>&amp;Open a Screenshot...</source>
        <translation>&amp;Abrir una captura...</translation>
    </message>
    <message>
        <source>&amp;Paste a Screenshot</source>
        <translation>&amp;Pegar una captura</translation>
    </message>
    <message>
        <source>&amp;Lay It over the Preview</source>
        <translation>&amp;Superponerla a la vista previa</translation>
    </message>
    <message>
        <source>Drag the frame and its corners until it holds just the panel in which the game shows its events, without the character or the log.</source>
        <translation>Arrastra el marco y sus esquinas hasta que contenga solo el panel en el que el juego muestra sus eventos, sin el personaje ni el registro.</translation>
    </message>
    <message>
        <source>Take a screenshot of the game, at any size: F12 in Steam, or Print Screen. Open it, paste it or drop it here.</source>
        <translation>Haz una captura del juego, a cualquier tamaño: F12 en Steam, o Impr Pant. Ábrela, pégala o suéltala aquí.</translation>
    </message>
    <message>
        <source>Open a Screenshot</source>
        <translation>Abrir una captura</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.bmp *.gif)</translation>
    </message>
    <message>
        <source>The screenshot cannot be used.</source>
        <translation>No se puede usar la captura.</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>El portapapeles no contiene ninguna imagen.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 megapixels.</source>
        <translation>Supera el límite de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>Reading the picture...</source>
        <translation>Leyendo la imagen...</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>This is the game&apos;s whole window, and the panel has been found in it.</source>
        <translation>Esta es la ventana entera del juego, y se ha encontrado el panel en ella.</translation>
    </message>
    <message>
        <source>This frame may be off, so a box that you move stays estimated until you tick it as measured.</source>
        <translation>Este marco puede no ser exacto, así que un cuadro que muevas sigue siendo estimado hasta que lo marques como medido.</translation>
    </message>
</context>
<context>
    <name>itomaki::GalleryDialog</name>
    <message>
        <source>Gallery: %1</source>
        <translation>Galería: %1</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>A figure or a thing in front</source>
        <translation>Una figura o un objeto delante</translation>
    </message>
    <message>
        <source>&amp;Use Picture</source>
        <translation>&amp;Usar imagen</translation>
    </message>
    <message>
        <source>Choose a &amp;File...</source>
        <translation>Elegir un &amp;archivo...</translation>
    </message>
    <message numerus="yes">
        <source>Fill &amp;All %n Missing Picture(s)</source>
        <translation>
            <numerusform>&amp;Rellenar la imagen que falta (%n)</numerusform>
            <numerusform>&amp;Rellenar las %n imágenes que faltan</numerusform>
        </translation>
    </message>
    <message>
        <source>The result on the game&apos;s screen</source>
        <translation>El resultado en la pantalla del juego</translation>
    </message>
    <message>
        <source>&amp;Part of the scene</source>
        <translation>&amp;Parte de la escena</translation>
    </message>
    <message>
        <source>Where the fi&amp;gure is</source>
        <translation>Posición de la fi&amp;gura</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Our standard town. The places of its buttons are estimated.</source>
        <translation>Nuestro pueblo estándar. La posición de sus botones es estimada.</translation>
    </message>
    <message>
        <source>Itomaki&apos;s own art, model-drawn and free for any mod. Paint can change it.</source>
        <translation>Arte propio de Itomaki, dibujado por un modelo y libre para cualquier mod. Puedes retocarlo en Pintar.</translation>
    </message>
</context>
<context>
    <name>itomaki::GameTrial</name>
    <message>
        <source>Start a new playthrough, and pick it among the custom mysteries.</source>
        <translation>Empieza una partida nueva y elígelo entre los misterios personalizados.</translation>
    </message>
    <message>
        <source>Under MODS, a right click on an event opens it at once. The game can also switch its own events off.</source>
        <translation>En MODS, un clic derecho en un evento lo abre al instante. El juego también puede desactivar sus propios eventos.</translation>
    </message>
    <message>
        <source>A character is in the selection of a new playthrough.</source>
        <translation>Un personaje aparece en la selección de una partida nueva.</translation>
    </message>
    <message>
        <source>Ctrl+N on the title screen is said to turn on debugging for mods. If the game is running, restart it.</source>
        <translation>Se dice que Ctrl+N en la pantalla de título activa la depuración de mods. Si el juego está abierto, reinícialo.</translation>
    </message>
    <message>
        <source>“%1” is installed, and Steam has been asked to start the game.</source>
        <translation>«%1» está instalado, y se ha pedido a Steam que inicie el juego.</translation>
    </message>
    <message>
        <source>“%1” is installed. Steam did not answer, so start the game yourself.</source>
        <translation>«%1» está instalado. Steam no respondió, así que inicia el juego tú.</translation>
    </message>
    <message>
        <source>Try It Anyway</source>
        <translation>Probarlo de todos modos</translation>
    </message>
    <message>
        <source>Checking the mod...</source>
        <translation>Comprobando el mod...</translation>
    </message>
    <message>
        <source>This cannot be sent to the game.</source>
        <translation>Esto no se puede enviar al juego.</translation>
    </message>
    <message numerus="yes">
        <source>The mod has %n error(s) that players would run into.</source>
        <translation>
            <numerusform>El mod tiene %n error con el que se toparían los jugadores.</numerusform>
            <numerusform>El mod tiene %n errores con los que se toparían los jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Error</source>
        <translation>Ver el error</translation>
    </message>
</context>
<context>
    <name>itomaki::HelpPane</name>
    <message>
        <source>Itomaki does not know this key, and keeps it exactly as it is.</source>
        <translation>Itomaki no conoce esta clave y la conserva tal cual.</translation>
    </message>
    <message>
        <source>The game needs a PNG of %1x%2 pixels in its four colours. Choose or drop any picture, and Itomaki converts it.</source>
        <translation>El juego necesita un PNG de %1x%2 píxeles en sus cuatro colores. Elige o suelta cualquier imagen e Itomaki la convertirá.</translation>
    </message>
    <message>
        <source>This is assumed, not documented.</source>
        <translation>Es una suposición; no está documentado.</translation>
    </message>
    <message>
        <source>Sources disagree on this.</source>
        <translation>Las fuentes discrepan en esto.</translation>
    </message>
    <message>
        <source>Click any text on the screen and type, or drop a picture on its place. Point at the screen to see what else it offers. F5 plays the story.</source>
        <translation>Haz clic en cualquier texto de la pantalla y escribe, o suelta una imagen en su sitio. Señala la pantalla para ver qué más ofrece. F5 ensaya la historia.</translation>
    </message>
    <message>
        <source>A pack is a folder laid out as the game&apos;s. All that is in it is searched, checked, translated and shared as one mod.</source>
        <translation>Un paquete es una carpeta organizada como la del juego. Todo lo que contiene se busca, se comprueba, se traduce y se comparte como un solo mod.</translation>
    </message>
</context>
<context>
    <name>itomaki::HistoryDialog</name>
    <message>
        <source>Release %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>&amp;Only those that have changed</source>
        <translation>S&amp;olo las que han cambiado</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>&amp;Versión</translation>
    </message>
    <message>
        <source>Its &amp;scenes</source>
        <translation>Sus e&amp;scenas</translation>
    </message>
    <message>
        <source>Take a S&amp;napshot...</source>
        <translation>Crear una i&amp;nstantánea...</translation>
    </message>
    <message>
        <source>&amp;Delete...</source>
        <translation>&amp;Eliminar...</translation>
    </message>
    <message>
        <source>Earlier Versions of &amp;Files...</source>
        <translation>Versiones anteriores de &amp;archivos...</translation>
    </message>
    <message>
        <source>&amp;Restore This Scene</source>
        <translation>&amp;Restaurar esta escena</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Guardado el %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>There is no history yet. It has your releases, your snapshots, and what you have saved.</source>
        <translation>Aún no hay historial. En él están tus versiones publicadas, tus instantáneas y lo que has guardado.</translation>
    </message>
    <message>
        <source>Comparing...</source>
        <translation>Comparando...</translation>
    </message>
    <message>
        <source>%1 (gone)</source>
        <translation>%1 (ya no está)</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (cambiada)</translation>
    </message>
    <message>
        <source>None of its scenes has changed since.</source>
        <translation>Ninguna de sus escenas ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>The mod no longer has this scene.</source>
        <translation>El mod ya no tiene esta escena.</translation>
    </message>
    <message>
        <source>Changed since: %1</source>
        <translation>Ha cambiado desde entonces: %1</translation>
    </message>
    <message>
        <source>This scene is as it was then.</source>
        <translation>Esta escena está igual que entonces.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>Restaurar %1</translation>
    </message>
    <message>
        <source>Take a Snapshot</source>
        <translation>Crear una instantánea</translation>
    </message>
    <message>
        <source>It keeps the mod as it is now, for good. What is it called?</source>
        <translation>Conserva para siempre el mod tal como está ahora. ¿Cómo se llama?</translation>
    </message>
    <message>
        <source>Delete “%1” from the history?</source>
        <translation>¿Eliminar «%1» del historial?</translation>
    </message>
    <message>
        <source>The mod itself stays as it is.</source>
        <translation>El mod en sí se queda como está.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Scenes are restored only in the language in which the mod is written.</source>
        <translation>Las escenas solo se restauran en el idioma en que está escrito el mod.</translation>
    </message>
</context>
<context>
    <name>itomaki::KitDialog</name>
    <message>
        <source>&amp;Cover</source>
        <translation>P&amp;ortada</translation>
    </message>
    <message>
        <source>&amp;Screens</source>
        <translation>Pantalla&amp;s</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Descripción</translation>
    </message>
    <message>
        <source>&amp;Write the Kit...</source>
        <translation>&amp;Escribir el kit...</translation>
    </message>
    <message>
        <source>&amp;Palette:</source>
        <translation>&amp;Paleta:</translation>
    </message>
    <message>
        <source>A # breaks the line.</source>
        <translation>Un # corta la línea.</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Not on the cover</source>
        <translation>Fuera de la portada</translation>
    </message>
    <message>
        <source>&amp;Name the author</source>
        <translation>&amp;Nombrar al autor</translation>
    </message>
    <message>
        <source>&amp;Art:</source>
        <translation>&amp;Imagen:</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>&amp;Zoom:</translation>
    </message>
    <message>
        <source>Drag the art to move it.</source>
        <translation>Arrastra la imagen para moverla.</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>P&amp;lace:</source>
        <translation>&amp;Lugar:</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>%1 (spoiler)</source>
        <translation>%1 (spoiler)</translation>
    </message>
    <message>
        <source>S&amp;ize:</source>
        <translation>Ta&amp;maño:</translation>
    </message>
    <message>
        <source>These are Itomaki&apos;s drawings of the screens, with frames of its own in place of the game&apos;s.</source>
        <translation>Son las pantallas tal como las dibuja Itomaki, con marcos propios en lugar de los del juego.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>Copia&amp;r</translation>
    </message>
    <message>
        <source>It is made from the mod&apos;s description and its authors, in Steam&apos;s markup.</source>
        <translation>Se hace con la descripción del mod y sus autores, en el formato de Steam.</translation>
    </message>
    <message>
        <source>Kit for the Workshop</source>
        <translation>Kit para el Workshop</translation>
    </message>
</context>
<context>
    <name>itomaki::LibraryModel</name>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Workshop</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalado</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n archivo</numerusform>
            <numerusform>%n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>Game&apos;s example</source>
        <translation>Ejemplo del juego</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
</context>
<context>
    <name>itomaki::LibraryWindow</name>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Point to the &amp;Game...</source>
        <translation>Localizar el &amp;juego...</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>A&amp;ctualizar</translation>
    </message>
    <message>
        <source>The search finds %1 of %2.</source>
        <translation>La búsqueda encuentra %1 de %2.</translation>
    </message>
    <message>
        <source>&amp;Open a Copy...</source>
        <translation>&amp;Abrir una copia...</translation>
    </message>
    <message>
        <source>Choose Where to Keep Your Copy</source>
        <translation>Elige dónde guardar tu copia</translation>
    </message>
    <message>
        <source>Copying...</source>
        <translation>Copiando...</translation>
    </message>
    <message>
        <source>Search by title, kind, author or description</source>
        <translation>Buscar por título, tipo, autor o descripción</translation>
    </message>
    <message>
        <source>About the selected mod</source>
        <translation>Sobre el mod seleccionado</translation>
    </message>
    <message>
        <source>Reading the mods</source>
        <translation>Leyendo los mods</translation>
    </message>
    <message>
        <source>Mods</source>
        <translation>Mods</translation>
    </message>
    <message>
        <source>Mods found: %1</source>
        <translation>Mods encontrados: %1</translation>
    </message>
    <message>
        <source>World of Horror was not found through Steam. Point to the game to see its mods.</source>
        <translation>No se encontró World of Horror a través de Steam. Localiza el juego para ver sus mods.</translation>
    </message>
    <message>
        <source>No mod is installed in %1 yet.</source>
        <translation>Aún no hay ningún mod instalado en %1.</translation>
    </message>
    <message>
        <source>The mod was not copied.</source>
        <translation>El mod no se copió.</translation>
    </message>
    <message>
        <source>Up&amp;date...</source>
        <translation>Actuali&amp;zar...</translation>
    </message>
    <message>
        <source>&amp;Uninstall...</source>
        <translation>&amp;Desinstalar...</translation>
    </message>
    <message>
        <source>As it is written</source>
        <translation>Tal como está escrito</translation>
    </message>
    <message>
        <source>Install “%1” again, as you last saved it?</source>
        <translation>¿Instalar «%1» de nuevo, tal como lo guardaste por última vez?</translation>
    </message>
    <message>
        <source>Language: %1</source>
        <translation>Idioma: %1</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>&amp;Actualizar</translation>
    </message>
    <message>
        <source>Keep a copy of “%1” first?</source>
        <translation>¿Guardar antes una copia de «%1»?</translation>
    </message>
    <message>
        <source>Itomaki knows of no other, so it takes the mod out of the game only once you have one.</source>
        <translation>Itomaki no conoce ninguna otra, así que solo saca el mod del juego cuando tengas una.</translation>
    </message>
    <message>
        <source>&amp;Keep a Copy...</source>
        <translation>&amp;Guardar una copia...</translation>
    </message>
    <message>
        <source>Opening...</source>
        <translation>Abriendo...</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
</context>
<context>
    <name>itomaki::LinkEditor</name>
    <message>
        <source>New...</source>
        <translation>Nuevo...</translation>
    </message>
    <message>
        <source>Bring one in from elsewhere, with its art...</source>
        <translation>Importar uno, con sus imágenes...</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>Elegir...</translation>
    </message>
    <message>
        <source>None: a random encounter</source>
        <translation>Ninguno: encuentro aleatorio</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
    <message>
        <source>Bring In an Enemy</source>
        <translation>Importar un enemigo</translation>
    </message>
    <message>
        <source>Bring In an Event</source>
        <translation>Importar un evento</translation>
    </message>
    <message>
        <source>Events and enemies (*.ito)</source>
        <translation>Eventos y enemigos (*.ito)</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>itomaki::MainWindow</name>
    <message>
        <source>Save the Screen as a &amp;Picture...</source>
        <translation>Guardar la &amp;pantalla como imagen...</translation>
    </message>
    <message>
        <source>not saved yet</source>
        <translation>aún sin guardar</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>Panel si&amp;guiente</translation>
    </message>
    <message>
        <source>Previous P&amp;ane</source>
        <translation>Panel ante&amp;rior</translation>
    </message>
    <message>
        <source>Opening...</source>
        <translation>Abriendo...</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>&amp;Preferences...</source>
        <translation>&amp;Preferencias...</translation>
    </message>
</context>
<context>
    <name>itomaki::ManualWindow</name>
    <message>
        <source>Itomaki Manual</source>
        <translation>Manual de Itomaki</translation>
    </message>
</context>
<context>
    <name>itomaki::MapEditor</name>
    <message>
        <source>Let go on an event, an enemy or an ending, or in the empty to make one. Esc cancels.</source>
        <translation>Suelta sobre un evento, un enemigo o un final, o en el vacío para crear uno. Esc cancela.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
</context>
<context>
    <name>itomaki::MapPage</name>
    <message>
        <source>Zoom in (+, or Ctrl and the wheel)</source>
        <translation>Acercar (+, o Ctrl y la rueda)</translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation>Alejar (-)</translation>
    </message>
    <message>
        <source>Save the map as a picture</source>
        <translation>Guardar el mapa como imagen</translation>
    </message>
    <message>
        <source>Go to the next fault</source>
        <translation>Ir al siguiente defecto</translation>
    </message>
    <message>
        <source>Forget what earlier runs have played</source>
        <translation>Olvidar lo jugado en partidas anteriores</translation>
    </message>
    <message numerus="yes">
        <source>%n broken link(s)</source>
        <translation>
            <numerusform>%n enlace roto</numerusform>
            <numerusform>%n enlaces rotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) unreachable</source>
        <translation>
            <numerusform>%n parte inalcanzable</numerusform>
            <numerusform>%n partes inalcanzables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ending(s) not written</source>
        <translation>
            <numerusform>%n final sin escribir</numerusform>
            <numerusform>%n finales sin escribir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) in an endless loop</source>
        <translation>
            <numerusform>%n evento en un bucle sin fin</numerusform>
            <numerusform>%n eventos en un bucle sin fin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) not played yet</source>
        <translation>
            <numerusform>%n parte sin jugar</numerusform>
            <numerusform>%n partes sin jugar</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Map</source>
        <translation>Guardar el mapa</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>The map was not saved.</source>
        <translation>No se guardó el mapa.</translation>
    </message>
    <message>
        <source>Saved the map as %1.</source>
        <translation>Mapa guardado como %1.</translation>
    </message>
    <message>
        <source>Drag from a step or an outcome to link it. Right-click anything.</source>
        <translation>Arrastra desde un paso o un resultado para enlazarlo. Todo tiene menú con el botón derecho.</translation>
    </message>
    <message>
        <source>Go to a mystery or an event to see its map.</source>
        <translation>Ve a un misterio o a un evento para ver su mapa.</translation>
    </message>
    <message>
        <source>Drawing the map...</source>
        <translation>Dibujando el mapa...</translation>
    </message>
    <message>
        <source>Fit the width (0)</source>
        <translation>Ajustar al ancho (0)</translation>
    </message>
    <message>
        <source>Show the whole map (9)</source>
        <translation>Mostrar todo el mapa (9)</translation>
    </message>
</context>
<context>
    <name>itomaki::MapView</name>
    <message>
        <source>Story map</source>
        <translation>Mapa de la historia</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The story goes this way by itself.</source>
        <translation>La historia sigue por aquí por sí sola.</translation>
    </message>
    <message>
        <source>Drag the arrow&apos;s head to lead elsewhere. Delete unlinks.</source>
        <translation>Arrastra la punta de la flecha para llevarla a otro sitio. Supr desenlaza.</translation>
    </message>
    <message>
        <source>On success: %1</source>
        <translation>Si se supera: %1</translation>
    </message>
    <message>
        <source>On failure: %1</source>
        <translation>Si se falla: %1</translation>
    </message>
</context>
<context>
    <name>itomaki::Menus</name>
    <message>
        <source>Tool Bar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>Sh&amp;are</source>
        <translation>&amp;Compartir</translation>
    </message>
</context>
<context>
    <name>itomaki::MergeDialog</name>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Del archivo</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>&amp;En:</translation>
    </message>
    <message>
        <source>The mod&apos;s own text</source>
        <translation>El texto del propio mod</translation>
    </message>
    <message>
        <source>The translation into %1</source>
        <translation>La traducción: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n cambio</numerusform>
            <numerusform>%n cambios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) skipped</source>
        <translation>
            <numerusform>%n fila omitida</numerusform>
            <numerusform>%n filas omitidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No target is filled in with anything new.</source>
        <translation>Ningún target contiene nada nuevo.</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Omitida. %1</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>Elige...</translation>
    </message>
    <message numerus="yes">
        <source>%n with signs replaced</source>
        <translation>
            <numerusform>%n con signos sustituidos</numerusform>
            <numerusform>%n con signos sustituidos</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificación:</translation>
    </message>
    <message>
        <source>By the file or its language</source>
        <translation>Según el archivo o su idioma</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>These do not read as corrections. Choose where they go.</source>
        <translation>No parecen correcciones. Elige adónde van.</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s)</source>
        <translation>
            <numerusform>%n borrador</numerusform>
            <numerusform>%n borradores</numerusform>
        </translation>
    </message>
    <message>
        <source>As a note</source>
        <translation>Como nota</translation>
    </message>
    <message>
        <source>A remark on the text.</source>
        <translation>Un comentario sobre el texto.</translation>
    </message>
    <message numerus="yes">
        <source>%n left for you to tick</source>
        <translation>
            <numerusform>%n que debes marcar tú</numerusform>
            <numerusform>%n que debes marcar tú</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remark(s)</source>
        <translation>
            <numerusform>%n comentario</numerusform>
            <numerusform>%n comentarios</numerusform>
        </translation>
    </message>
    <message>
        <source>Take In %1</source>
        <translation>Incorporar %1</translation>
    </message>
    <message>
        <source>&amp;Take It In</source>
        <translation>&amp;Incorporar</translation>
    </message>
    <message>
        <source>Nothing was taken in.</source>
        <translation>No se incorporó nada.</translation>
    </message>
    <message numerus="yes">
        <source>Took in %n text(s).</source>
        <translation>
            <numerusform>Se incorporó %n texto.</numerusform>
            <numerusform>Se incorporaron %n textos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take Text Back In</source>
        <translation>Incorporar texto devuelto</translation>
    </message>
</context>
<context>
    <name>itomaki::MethodStrip</name>
    <message>
        <source>Ink lines, as in manga</source>
        <translation>Líneas de tinta, como en el manga</translation>
    </message>
    <message>
        <source>Crisp dots (Atkinson)</source>
        <translation>Puntos nítidos (Atkinson)</translation>
    </message>
    <message>
        <source>A regular pattern</source>
        <translation>Una trama regular</translation>
    </message>
    <message>
        <source>Fine dots (error diffusion)</source>
        <translation>Puntos finos (difusión de error)</translation>
    </message>
    <message>
        <source>Flat areas</source>
        <translation>Zonas planas</translation>
    </message>
    <message>
        <source>Pixel for pixel</source>
        <translation>Píxel a píxel</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
</context>
<context>
    <name>itomaki::NameEditor</name>
    <message>
        <source>Type to search</source>
        <translation>Escribe para buscar</translation>
    </message>
    <message>
        <source>None; type to search</source>
        <translation>Nada; escribe para buscar</translation>
    </message>
    <message>
        <source>Your own card</source>
        <translation>Tu propia carta</translation>
    </message>
</context>
<context>
    <name>itomaki::NewDialog</name>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>Creates %1.ito there, and the folder %1 for its art and events.</source>
        <translation>Crea ahí %1.ito, y la carpeta %1 para sus imágenes y eventos.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>The mod was not created.</source>
        <translation>El mod no se creó.</translation>
    </message>
    <message>
        <source>Creates the folder %1 there, laid out as the game&apos;s.</source>
        <translation>Crea ahí la carpeta %1, organizada como la del juego.</translation>
    </message>
    <message>
        <source>Saving...</source>
        <translation>Guardando...</translation>
    </message>
    <message>
        <source>Type one, such as %1</source>
        <translation>Escribe uno, como %1</translation>
    </message>
</context>
<context>
    <name>itomaki::NotePane</name>
    <message>
        <source>My note</source>
        <translation>Mi nota</translation>
    </message>
    <message>
        <source>A private note on this part</source>
        <translation>Una nota privada sobre esta parte</translation>
    </message>
    <message>
        <source>Notes are listed with the to-dos. Players never get them.</source>
        <translation>Las notas aparecen con las tareas pendientes. Nunca llegan a los jugadores.</translation>
    </message>
    <message>
        <source>Edit My Note</source>
        <translation>Editar mi nota</translation>
    </message>
</context>
<context>
    <name>itomaki::OptionHeader</name>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On success: %1</source>
        <translation>Con éxito: %1</translation>
    </message>
    <message>
        <source>On failure: %1</source>
        <translation>Con fallo: %1</translation>
    </message>
</context>
<context>
    <name>itomaki::Outline</name>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>%1 (unused)</source>
        <translation>%1 (sin usar)</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Tiene errores</translation>
    </message>
    <message>
        <source>Has warnings</source>
        <translation>Tiene avisos</translation>
    </message>
    <message>
        <source>Has notes</source>
        <translation>Tiene notas</translation>
    </message>
    <message>
        <source>Has a note of yours</source>
        <translation>Tiene una nota tuya</translation>
    </message>
</context>
<context>
    <name>itomaki::OverviewPage</name>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The pack has no random events yet.</source>
        <translation>El paquete aún no tiene eventos aleatorios.</translation>
    </message>
    <message numerus="yes">
        <source>%n random event(s). On average: stamina %1, reason %2, doom %3, experience %4.</source>
        <translation>
            <numerusform>%n evento aleatorio. De media: aguante %1, razón %2, perdición %3, experiencia %4.</numerusform>
            <numerusform>%n eventos aleatorios. De media: aguante %1, razón %2, perdición %3, experiencia %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cruel event(s).</source>
        <translation>
            <numerusform>%n evento cruel.</numerusform>
            <numerusform>%n eventos crueles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Events by place</source>
        <translation>Eventos por lugar</translation>
    </message>
    <message>
        <source>Events by tested stat</source>
        <translation>Eventos por atributo probado</translation>
    </message>
    <message>
        <source>In brackets, what such an event gives or costs in all. The figures are estimates for a player with every stat at 7 who chooses at random.</source>
        <translation>Entre paréntesis, lo que un evento así da o cuesta en total. Las cifras son estimaciones para un jugador con todos los atributos a 7 que elige al azar.</translation>
    </message>
    <message>
        <source>Random events</source>
        <translation>Eventos aleatorios</translation>
    </message>
</context>
<context>
    <name>itomaki::PaintPage</name>
    <message>
        <source>Which of the screen&apos;s pictures</source>
        <translation>Cuál de las imágenes de la pantalla</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Import, crop, or paint elsewhere</source>
        <translation>Importar, recortar o pintar en otro programa</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip upside down</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Grid, from 6×</source>
        <translation>Cuadrícula, a partir de 6×</translation>
    </message>
    <message>
        <source>The other frame as an onion skin</source>
        <translation>El otro fotograma como papel cebolla</translation>
    </message>
    <message>
        <source>Fit the picture...</source>
        <translation>Ajustar la imagen...</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>Mostrar la imagen entera</translation>
    </message>
    <message numerus="yes">
        <source>Snap %n off-palette pixel(s)</source>
        <translation>
            <numerusform>Ajustar %n píxel ajeno a la paleta</numerusform>
            <numerusform>Ajustar %n píxeles ajenos a la paleta</numerusform>
        </translation>
    </message>
    <message>
        <source>The edge of this picture keeps the key colour, or the figure would turn see-through in the game.</source>
        <translation>El borde de esta imagen conserva el color clave; si no, la figura se volvería transparente en el juego.</translation>
    </message>
    <message>
        <source>Turn clockwise, or with Shift back</source>
        <translation>Girar a la derecha; con Mayús, a la izquierda</translation>
    </message>
    <message>
        <source>Guides: what the game lays over the picture</source>
        <translation>Guías: lo que el juego pone sobre la imagen</translation>
    </message>
    <message>
        <source>Stamp a figure or a thing from the gallery</source>
        <translation>Estampar una figura o un objeto de la galería</translation>
    </message>
    <message>
        <source>The places of the buttons are estimated.</source>
        <translation>La posición de los botones es estimada.</translation>
    </message>
</context>
<context>
    <name>itomaki::PaintTools</name>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Trama</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Más pequeño</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Más grande</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Fill rectangles and ellipses</source>
        <translation>Rellenar rectángulos y elipses</translation>
    </message>
    <message>
        <source>Shift joins to the last point. Alt picks a colour.</source>
        <translation>Mayús une con el último punto. Alt toma un color.</translation>
    </message>
    <message>
        <source>Shift keeps it even. Esc cancels.</source>
        <translation>Mayús lo mantiene regular. Esc cancela.</translation>
    </message>
    <message>
        <source>Click the colour to paint over, wherever it is.</source>
        <translation>Haz clic en el color que quieres cubrir, esté donde esté.</translation>
    </message>
    <message>
        <source>The right button has the second colour.</source>
        <translation>El botón derecho tiene el segundo color.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Pick a Colour</source>
        <translation>Tomar un color</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Seleccionar y mover</translation>
    </message>
    <message>
        <source>Replace a Colour</source>
        <translation>Reemplazar un color</translation>
    </message>
    <message>
        <source>Swap the colours of the left and right button</source>
        <translation>Intercambiar los colores de los botones izquierdo y derecho</translation>
    </message>
    <message>
        <source>%1 (%2). A right click gives it to the right button.</source>
        <translation>%1 (%2). Un clic derecho se lo da al botón derecho.</translation>
    </message>
    <message>
        <source>Mirror all strokes left and right</source>
        <translation>Reflejar los trazos a izquierda y derecha</translation>
    </message>
    <message>
        <source>Mirror all strokes up and down</source>
        <translation>Reflejar los trazos arriba y abajo</translation>
    </message>
    <message>
        <source>Pixel-perfect: the pencil leaves no doubled corners</source>
        <translation>Píxel perfecto: el lápiz no deja esquinas dobles</translation>
    </message>
    <message>
        <source>Shift adds, and the right button takes away. Drag it to move it, with Ctrl to copy. Esc lets go.</source>
        <translation>Mayús añade, y el botón derecho quita. Arrástrala para moverla; con Ctrl, para copiarla. Esc la suelta.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Varita mágica</translation>
    </message>
</context>
<context>
    <name>itomaki::PictureEditor</name>
    <message>
        <source>Choose...</source>
        <translation>Elegir...</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Choose a picture for %1</source>
        <translation>Elige una imagen para %1</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Requiere %1</translation>
    </message>
    <message>
        <source>%1, the right size</source>
        <translation>%1, tamaño correcto</translation>
    </message>
    <message>
        <source>%1, but needs %2</source>
        <translation>%1, pero requiere %2</translation>
    </message>
    <message>
        <source>A stand-in; yours needs %1</source>
        <translation>Provisional; la tuya debe medir %1</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Choose, paint, paste or drop a picture</source>
        <translation>Elige, pinta, pega o suelta una imagen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>itomaki::PlayPanel</name>
    <message>
        <source>What has happened, and why</source>
        <translation>Qué ha pasado y por qué</translation>
    </message>
    <message>
        <source>Double-click a line to edit its cause.</source>
        <translation>Haz doble clic en una línea para editar su causa.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Step back (Alt+Left)</source>
        <translation>Retroceder (Alt+Left)</translation>
    </message>
    <message>
        <source>Edit what is shown</source>
        <translation>Editar lo que se ve</translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation>Dónde empezar</translation>
    </message>
    <message>
        <source>How the next tests go</source>
        <translation>Cómo salen las próximas pruebas</translation>
    </message>
    <message>
        <source>Roll dice</source>
        <translation>Tirar dados</translation>
    </message>
    <message>
        <source>Pass tests</source>
        <translation>Siempre éxito</translation>
    </message>
    <message>
        <source>Fail tests</source>
        <translation>Siempre fallo</translation>
    </message>
    <message>
        <source>The same seed rolls the same dice</source>
        <translation>La misma semilla da las mismas tiradas</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>How many rounds the enemy strikes before the fight ends</source>
        <translation>Cuántas rondas ataca el enemigo antes de que acabe el combate</translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation>Rondas:</translation>
    </message>
    <message>
        <source>What the playtest assumes</source>
        <translation>Qué supone la partida</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>From step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Press Play to try the story in the preview.</source>
        <translation>Pulsa Jugar para probar la historia en la vista previa.</translation>
    </message>
    <message>
        <source>The run is over. Step back to try another way.</source>
        <translation>La partida terminó. Retrocede para probar otro camino.</translation>
    </message>
    <message>
        <source>Click an option, or press its number.</source>
        <translation>Haz clic en una opción o pulsa su número.</translation>
    </message>
    <message>
        <source>Click the button on the screen, or press Space.</source>
        <translation>Haz clic en el botón de la pantalla o pulsa Espacio.</translation>
    </message>
    <message>
        <source>In a fight the enemy deals its damage once in each round, changed by the cards. Fleeing goes on to the next step.</source>
        <translation>En un combate, el enemigo causa su daño una vez por ronda, modificado por las cartas. Huir lleva al paso siguiente.</translation>
    </message>
    <message>
        <source>What the Playtest Assumes</source>
        <translation>Qué supone la partida</translation>
    </message>
    <message>
        <source>None of this has been tried in the game itself.</source>
        <translation>Nada de esto se ha probado en el propio juego.</translation>
    </message>
    <message>
        <source>Roll it out</source>
        <translation>Resolver con dados</translation>
    </message>
    <message>
        <source>You say how the fight ends. What a victory costs is an estimate.</source>
        <translation>Tú decides cómo acaba el combate. Lo que cuesta una victoria es una estimación.</translation>
    </message>
    <message>
        <source>A stat test passes when one twelve-sided die plus the place&apos;s threat is at most the stat.</source>
        <translation>Una prueba de atributo se supera cuando un dado de doce caras más la amenaza del lugar no pasa del atributo.</translation>
    </message>
    <message>
        <source>A fight that is rolled out has only plain attacks, as in the first case of a playthrough. Ghosts are not covered.</source>
        <translation>Un combate resuelto con dados solo tiene ataques simples, como en el primer caso de una partida. No cubre a los fantasmas.</translation>
    </message>
    <message>
        <source>The ending is A until an outcome sets another, and the last one set counts.</source>
        <translation>El final es el A hasta que un resultado fija otro, y cuenta el último fijado.</translation>
    </message>
    <message>
        <source>An event on the final step is played. An event that ends the mystery first plays out whatever it leads to.</source>
        <translation>Un evento en el último paso se juega. Un evento que termina el misterio juega antes todo aquello a lo que lleva.</translation>
    </message>
    <message>
        <source>Random encounters and random results change nothing, and the run goes on when stamina or reason run out.</source>
        <translation>Los encuentros y las consecuencias aleatorias no cambian nada, y la partida sigue aunque se agoten el aguante o la razón.</translation>
    </message>
    <message>
        <source>Music and sounds</source>
        <translation>Música y sonidos</translation>
    </message>
    <message>
        <source>Motion and effects</source>
        <translation>Movimiento y efectos</translation>
    </message>
</context>
<context>
    <name>itomaki::PlayerEditor</name>
    <message>
        <source>STR,DEX,PER,KNW,CHA,LCK,STA,REA,DOOM,EXP,FUNDS</source>
        <extracomment>Column heads of a few letters, between commas: strength, dexterity, perception, knowledge, charisma, luck, stamina, reason, doom, experience, funds</extracomment>
        <translation>FUE,DES,PER,CON,CAR,SUE,AGU,RAZ,PERD,EXP,FOND</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>%1 at the start</source>
        <translation>%1 al inicio</translation>
    </message>
    <message>
        <source>Bring cards</source>
        <translation>Llevar cartas</translation>
    </message>
    <message>
        <source>The cards that the player holds at the start</source>
        <translation>Las cartas que tiene el jugador al inicio</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 ahora es %2</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Sin cartas</translation>
    </message>
    <message>
        <source>No card would make a difference to this story</source>
        <translation>Ninguna carta influiría en esta historia</translation>
    </message>
    <message>
        <source>A source of light</source>
        <translation>Una fuente de luz</translation>
    </message>
    <message>
        <source>The threat of the place, which is added to every roll</source>
        <translation>La amenaza del lugar, que se suma a cada tirada</translation>
    </message>
    <message>
        <source>What the player fights with</source>
        <translation>Con qué lucha el jugador</translation>
    </message>
    <message>
        <source>The player&apos;s level, which makes a weapon hit more often</source>
        <translation>El nivel del jugador, que hace que un arma acierte más</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Threat +0: safe</source>
        <translation>Amenaza +0: segura</translation>
    </message>
    <message>
        <source>Threat +1: low or dangerous</source>
        <translation>Amenaza +1: baja o peligrosa</translation>
    </message>
    <message>
        <source>Threat +2: doomed</source>
        <translation>Amenaza +2: condenada</translation>
    </message>
</context>
<context>
    <name>itomaki::Playtest</name>
    <message>
        <source>No step leads to what you are editing, so the playtest starts at the intro.</source>
        <translation>Ningún paso lleva a lo que estás editando, así que la partida empieza en la intro.</translation>
    </message>
    <message>
        <source>Go to a mystery, an event or an enemy to play it.</source>
        <translation>Ve a un misterio, un evento o un enemigo para ensayarlo.</translation>
    </message>
    <message>
        <source>Looking for the step...</source>
        <translation>Buscando el paso...</translation>
    </message>
</context>
<context>
    <name>itomaki::PoolModel</name>
    <message>
        <source>Cruel</source>
        <translation>Cruel</translation>
    </message>
    <message>
        <source>Cruel: even the best choice costs %1 or more on average.</source>
        <translation>Cruel: hasta la mejor opción cuesta %1 o más de media.</translation>
    </message>
    <message>
        <source>All of it in stamina, for a player who chooses at random. One stamina or reason counts as 2 doom, as 5 experience, or as half an item or a curse.</source>
        <translation>Todo ello en aguante, para un jugador que elige al azar. Un punto de aguante o razón equivale a 2 de perdición, a 5 de experiencia o a medio objeto o maldición.</translation>
    </message>
    <message>
        <source>The same for a player who always makes the best choice.</source>
        <translation>Lo mismo para un jugador que siempre elige lo mejor.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Razón</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>Perdición</translation>
    </message>
    <message>
        <source>Exp.</source>
        <translation>Exp.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>At best</source>
        <translation>Óptimo</translation>
    </message>
</context>
<context>
    <name>itomaki::PreferencesDialog</name>
    <message>
        <source>Not found</source>
        <translation>No encontrada</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>&amp;Dictionary</source>
        <translation>&amp;Diccionario</translation>
    </message>
    <message>
        <source>Paint program</source>
        <translation>Programa de dibujo</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>Ninguno elegido</translation>
    </message>
    <message>
        <source>Reset the Window&apos;s La&amp;yout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>Itomaki&apos;s &amp;language</source>
        <translation>&amp;Idioma de Itomaki</translation>
    </message>
    <message>
        <source>Restart Itomaki in the new language?</source>
        <translation>¿Reiniciar Itomaki en el nuevo idioma?</translation>
    </message>
    <message>
        <source>Your mod opens again. Otherwise the language changes the next time that you start.</source>
        <translation>Tu mod se abrirá de nuevo. Si no, el idioma cambiará la próxima vez que lo inicies.</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Game&apos;s folder</source>
        <translation>Carpeta del juego</translation>
    </message>
    <message>
        <source>Mysteries are installed there.</source>
        <translation>Allí se instalan los misterios.</translation>
    </message>
    <message>
        <source>Game&apos;s data folder</source>
        <translation>Carpeta de datos del juego</translation>
    </message>
    <message>
        <source>Events, enemies and characters are installed there.</source>
        <translation>Allí se instalan los eventos, los enemigos y los personajes.</translation>
    </message>
    <message>
        <source>&amp;Names of the game&apos;s cards</source>
        <translation>&amp;Nombres de las cartas del juego</translation>
    </message>
    <message>
        <source>The names stay English until a game that has this language is found.</source>
        <translation>Los nombres siguen en inglés hasta que se encuentre un juego que tenga este idioma.</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>Elegir...</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Let Itomaki Find It</source>
        <translation>Que la busque Itomaki</translation>
    </message>
</context>
<context>
    <name>itomaki::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Save the Screen</source>
        <translation>Guardar la pantalla</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>The screen was not saved.</source>
        <translation>No se guardó la pantalla.</translation>
    </message>
    <message>
        <source>Saved the screen as %1.</source>
        <translation>Pantalla guardada como %1.</translation>
    </message>
    <message>
        <source>Save the screen as a picture</source>
        <translation>Guardar la pantalla como imagen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>This file has no screen</source>
        <translation>Este archivo no tiene pantalla</translation>
    </message>
    <message>
        <source>Previous screen (Page Up)</source>
        <translation>Pantalla anterior (Re Pág)</translation>
    </message>
    <message>
        <source>Next screen (Page Down)</source>
        <translation>Pantalla siguiente (Av Pág)</translation>
    </message>
    <message>
        <source>Stop playing (Shift+F5)</source>
        <translation>Dejar de jugar (Mayús+F5)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Writing...</source>
        <translation>Escribiendo...</translation>
    </message>
    <message>
        <source>The game may place some boxes of this screen a little differently: they are estimated, not measured. To correct them, use View &gt; Compare with a Screenshot.</source>
        <translation>Puede que el juego coloque algunos recuadros de esta pantalla de otro modo: son estimados, no medidos. Para corregirlos, usa Ver &gt; Comparar con una captura.</translation>
    </message>
    <message>
        <source>estimated layout</source>
        <translation>diseño estimado</translation>
    </message>
</context>
<context>
    <name>itomaki::PrizeEditor</name>
    <message>
        <source>The game sets an ending only as the extra result, so it went there.</source>
        <translation>El juego solo fija un final como consecuencia extra, así que se ha puesto ahí.</translation>
    </message>
</context>
<context>
    <name>itomaki::ProblemModel</name>
    <message>
        <source>Error at %1: %2</source>
        <translation>Error en %1: %2</translation>
    </message>
    <message>
        <source>Warning at %1: %2</source>
        <translation>Aviso en %1: %2</translation>
    </message>
    <message>
        <source>Note at %1: %2</source>
        <translation>Nota en %1: %2</translation>
    </message>
    <message>
        <source>%1: notes</source>
        <translation>%1: notas</translation>
    </message>
</context>
<context>
    <name>itomaki::ProblemView</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Enter goes to the problem, and Ctrl+Enter applies its first fix.</source>
        <translation>Enter va al problema, y Ctrl+Enter aplica su primera corrección.</translation>
    </message>
    <message>
        <source>&amp;Go to the Problem</source>
        <translation>&amp;Ir al problema</translation>
    </message>
</context>
<context>
    <name>itomaki::ProblemsPage</name>
    <message>
        <source>Show errors: the game loses or breaks something</source>
        <translation>Mostrar errores: el juego pierde o rompe algo</translation>
    </message>
    <message>
        <source>Show warnings: something is probably wrong</source>
        <translation>Mostrar avisos: es probable que algo esté mal</translation>
    </message>
    <message>
        <source>Show notes: advice</source>
        <translation>Mostrar notas: consejos</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Filter the problems</source>
        <translation>Filtrar los problemas</translation>
    </message>
    <message>
        <source>Fix All...</source>
        <translation>Corregir todo...</translation>
    </message>
    <message>
        <source>Shows the fixes that keep every word you meant, and applies them at once.</source>
        <translation>Muestra las correcciones que respetan cada palabra tuya y las aplica de una vez.</translation>
    </message>
    <message>
        <source>No problem matches the filter.</source>
        <translation>Ningún problema coincide con el filtro.</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>No se encontraron problemas.</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>Revisando...</translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n pendiente</numerusform>
            <numerusform>%n pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Show what is still to be written or translated, and your notes</source>
        <translation>Mostrar lo que falta por escribir o traducir, y tus notas</translation>
    </message>
</context>
<context>
    <name>itomaki::Project</name>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
</context>
<context>
    <name>itomaki::ProposalBox</name>
    <message>
        <source>A few letters, such as “per”, “rea -2” or “event the door”</source>
        <translation>Unas letras, como «per», «raz -2» o «evento la puerta»</translation>
    </message>
    <message>
        <source>What to add or set</source>
        <translation>Qué añadir o fijar</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
</context>
<context>
    <name>itomaki::RecoveryKeeper</name>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>No se puede mantener una copia de recuperación, así que guarda a menudo. %1</translation>
    </message>
    <message>
        <source>Unsaved work was found, but cannot be opened.</source>
        <translation>Se encontró trabajo sin guardar, pero no se puede abrir.</translation>
    </message>
    <message>
        <source>&amp;Keep It</source>
        <translation>&amp;Conservarlo</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Itomaki was stopped before they were saved. The last change was on %1.</source>
        <translation>Itomaki se cerró antes de que se guardaran. El último cambio fue el %1.</translation>
    </message>
    <message>
        <source>The mod is in %1.</source>
        <translation>El mod está en %1.</translation>
    </message>
    <message>
        <source>%1
What is left of the mod can be recovered, and then saved in a folder of your choice.</source>
        <translation>%1
Puedes recuperar lo que queda del mod y guardarlo en la carpeta que elijas.</translation>
    </message>
    <message>
        <source>If you cancel, they are offered again at the next start.</source>
        <translation>Si cancelas, se ofrecerán de nuevo en el próximo inicio.</translation>
    </message>
    <message>
        <source>Recover the unsaved changes to %1?</source>
        <translation>¿Recuperar los cambios sin guardar de %1?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>Leyendo...</translation>
    </message>
</context>
<context>
    <name>itomaki::ReleaseForm</name>
    <message>
        <source>&amp;Name the scenes, which may spoil them</source>
        <translation>&amp;Nombrar las escenas, aunque las destripe</translation>
    </message>
    <message>
        <source>Such as: blood, drowning, a child in danger</source>
        <translation>Por ejemplo: sangre, ahogamiento, un niño en peligro</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>&amp;Versión</translation>
    </message>
    <message>
        <source>&amp;What has changed</source>
        <translation>&amp;Qué ha cambiado</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Descripción</translation>
    </message>
    <message>
        <source>C&amp;ontent warnings</source>
        <translation>Avisos de c&amp;ontenido</translation>
    </message>
    <message>
        <source>The last one was %1, on %2.</source>
        <translation>La última fue la %1, el %2.</translation>
    </message>
    <message>
        <source>This is the first release.</source>
        <translation>Es la primera versión que se publica.</translation>
    </message>
    <message>
        <source>Nothing that a player would notice.</source>
        <translation>Nada que un jugador pueda notar.</translation>
    </message>
</context>
<context>
    <name>itomaki::RoutesPage</name>
    <message numerus="yes">
        <source>...and %n more move(s)</source>
        <translation>
            <numerusform>...y %n jugada más</numerusform>
            <numerusform>...y %n jugadas más</numerusform>
        </translation>
    </message>
    <message>
        <source>The chance of each ending</source>
        <translation>Probabilidad de cada final</translation>
    </message>
    <message>
        <source>The best and worst that the mystery can do</source>
        <translation>Lo mejor y lo peor que puede causar el misterio</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Caminos</translation>
    </message>
    <message>
        <source>Play this route up to the ending. You can then step back through it.</source>
        <translation>Juega este camino hasta el final. Después puedes retroceder por él.</translation>
    </message>
    <message>
        <source>Only a mystery has endings, and so routes to them.</source>
        <translation>Solo un misterio tiene finales y, por tanto, caminos hacia ellos.</translation>
    </message>
    <message>
        <source>%1 (not written)</source>
        <translation>%1 (sin escribir)</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>inalcanzable</translation>
    </message>
    <message>
        <source>Stuck before any ending</source>
        <translation>Atasco antes de un final</translation>
    </message>
    <message>
        <source>best %1, worst %2</source>
        <translation>mejor %1, peor %2</translation>
    </message>
    <message>
        <source>Count what each victory costs on average (an estimate)</source>
        <translation>Contar lo que cuesta de media cada victoria (estimación)</translation>
    </message>
    <message>
        <source>No route leads here. The outcome of an option has to set this ending.</source>
        <translation>Ningún camino lleva aquí. El resultado de una opción tiene que fijar este final.</translation>
    </message>
    <message>
        <source>Exact for the playtest&apos;s player, if they have funds to spare, pick evenly among the open options, beat every enemy and never run out of stamina or reason.</source>
        <translation>Exacta para el jugador de la partida, si le sobran fondos, elige por igual entre las opciones abiertas, vence a todos los enemigos y nunca se queda sin aguante ni razón.</translation>
    </message>
    <message>
        <source>Change the Player&apos;s Stats and Cards</source>
        <translation>Cambiar los atributos y las cartas del jugador</translation>
    </message>
    <message>
        <source>The change by the end, from its own outcomes and cards, on any route.</source>
        <translation>El cambio al llegar al final, por sus propios resultados y cartas, en cualquier camino.</translation>
    </message>
    <message>
        <source>Play This Route</source>
        <translation>Jugar este camino</translation>
    </message>
    <message>
        <source>Play the route to %1</source>
        <translation>Jugar el camino hasta %1</translation>
    </message>
</context>
<context>
    <name>itomaki::Safety</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>Guardar c&amp;omo...</translation>
    </message>
    <message>
        <source>Save %1 in another folder?</source>
        <translation>¿Guardar %1 en otra carpeta?</translation>
    </message>
    <message>
        <source>It was moved or deleted, so the editor may have the only copy.</source>
        <translation>Se movió o se eliminó, así que el editor podría tener la única copia.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>If you do not save them, they are lost.</source>
        <translation>Si no los guardas, se perderán.</translation>
    </message>
    <message>
        <source>&amp;History...</source>
        <translation>&amp;Historial...</translation>
    </message>
    <message>
        <source>Earlier Versions of &amp;Files...</source>
        <translation>Versiones anteriores de &amp;archivos...</translation>
    </message>
</context>
<context>
    <name>itomaki::ScreenEditor</name>
    <message>
        <source>Game screen</source>
        <translation>Pantalla del juego</translation>
    </message>
    <message>
        <source>Place the Text Box</source>
        <translation>Colocar el recuadro de texto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>itomaki::ScreenView</name>
    <message>
        <source>Game screen</source>
        <translation>Pantalla del juego</translation>
    </message>
</context>
<context>
    <name>itomaki::ScriptEdit</name>
    <message>
        <source>Script</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>The selection runs over several texts. You can copy it, but change only one text at a time.</source>
        <translation>La selección abarca varios textos. Puedes copiarla, pero solo cambiar un texto cada vez.</translation>
    </message>
    <message>
        <source>This heading only names the part. Players do not see it.</source>
        <translation>Este título solo nombra la parte. Los jugadores no lo ven.</translation>
    </message>
    <message>
        <source>The Translation Still &amp;Fits</source>
        <translation>La traducción &amp;sigue valiendo</translation>
    </message>
    <message>
        <source>Start from the &amp;Original Text</source>
        <translation>Partir del texto &amp;original</translation>
    </message>
    <message>
        <source>Rearran&amp;ge or Delete</source>
        <translation>Reor&amp;ganizar o eliminar</translation>
    </message>
</context>
<context>
    <name>itomaki::ScriptPage</name>
    <message>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>Go to the next text that needs work (Ctrl+Enter)</source>
        <translation>Ir al siguiente texto pendiente (Ctrl+Intro)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation>Toda la historia</translation>
    </message>
    <message>
        <source>A way to %1</source>
        <translation>Un camino a %1</translation>
    </message>
    <message>
        <source>The last playtest</source>
        <translation>La última partida</translation>
    </message>
    <message>
        <source>This part: %1</source>
        <translation>Esta parte: %1</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>Todo: %1</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Selección: %1</translation>
    </message>
    <message>
        <source>%1 of %2 translated</source>
        <translation>%1 de %2 traducidos</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>All is translated, and all of it fits.</source>
        <translation>Todo está traducido, y todo cabe.</translation>
    </message>
    <message>
        <source>Show the translations of texts that the mod no longer has</source>
        <translation>Mostrar las traducciones de textos que el mod ya no tiene</translation>
    </message>
    <message numerus="yes">
        <source>%n held back</source>
        <translation>
            <numerusform>%n retenida</numerusform>
            <numerusform>%n retenidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left over...</source>
        <translation>
            <numerusform>%n sobrante...</numerusform>
            <numerusform>%n sobrantes...</numerusform>
        </translation>
    </message>
    <message>
        <source>What needs work</source>
        <translation>Lo que falta por hacer</translation>
    </message>
    <message>
        <source>Shown: %1</source>
        <translation>Lo mostrado: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n changed in the original</source>
        <translation>
            <numerusform>%n cambiado en el original</numerusform>
            <numerusform>%n cambiados en el original</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a page, step, event, option or ending here, or set a test or a result</source>
        <translation>Añadir aquí una página, un paso, un evento, una opción o un final, o fijar una prueba o una consecuencia</translation>
    </message>
    <message>
        <source>Add or Set (Ctrl+Enter)</source>
        <translation>Añadir o fijar (Ctrl+Intro)</translation>
    </message>
</context>
<context>
    <name>itomaki::ScriptSheet</name>
    <message numerus="yes">
        <source>%1 of %n line(s)</source>
        <translation>
            <numerusform>%1 de %n línea</numerusform>
            <numerusform>%1 de %n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>The translation needs another look. It was made from this:</source>
        <translation>Hay que revisar la traducción. Se hizo a partir de esto:</translation>
    </message>
    <message>
        <source>This is a draft, or may belong to another text. Players do not get it until you edit it, or say that it still fits.</source>
        <translation>Es un borrador, o quizá sea de otro texto. Los jugadores no lo recibirán hasta que lo edites o indiques que sigue valiendo.</translation>
    </message>
    <message>
        <source>Not in the story yet</source>
        <translation>Aún fuera de la historia</translation>
    </message>
</context>
<context>
    <name>itomaki::Session</name>
    <message>
        <source>The game takes &quot; for the end of a text, so it is written as &apos; instead.</source>
        <translation>El juego toma &quot; por el fin de un texto, así que se escribe &apos; en su lugar.</translation>
    </message>
    <message>
        <source>The game takes # for a line break, and cannot show the sign itself.</source>
        <translation>El juego toma # por un salto de línea y no puede mostrar el signo.</translation>
    </message>
</context>
<context>
    <name>itomaki::ShareDialog</name>
    <message>
        <source>Let it stand &amp;beside the original, under a file name of its own</source>
        <translation>&amp;Ponerla junto al original, con su propio nombre de archivo</translation>
    </message>
    <message>
        <source>Share “%1”</source>
        <translation>Compartir «%1»</translation>
    </message>
    <message>
        <source>What players would find</source>
        <translation>Lo que encontrarían los jugadores</translation>
    </message>
    <message>
        <source>Take &amp;Me There</source>
        <translation>Ir &amp;allí</translation>
    </message>
    <message>
        <source>A &amp;zip for players</source>
        <translation>Un &amp;zip para los jugadores</translation>
    </message>
    <message>
        <source>One file to send or upload, with all that they need.</source>
        <translation>Un solo archivo para enviar o subir, con todo lo necesario.</translation>
    </message>
    <message>
        <source>Into the &amp;game on this computer</source>
        <translation>Al &amp;juego de este equipo</translation>
    </message>
    <message>
        <source>Installs it, or brings it up to date there.</source>
        <translation>Lo instala, o lo actualiza allí.</translation>
    </message>
    <message>
        <source>A &amp;folder</source>
        <translation>Una &amp;carpeta</translation>
    </message>
    <message>
        <source>The same files as in the zip, unpacked.</source>
        <translation>Los mismos archivos que en el zip, sin comprimir.</translation>
    </message>
    <message>
        <source>Shown beside the author&apos;s name</source>
        <translation>Se muestra junto al nombre del autor</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Translated by</source>
        <translation>&amp;Traducido por</translation>
    </message>
    <message>
        <source>Checking the mod...</source>
        <translation>Comprobando el mod...</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n pendiente</numerusform>
            <numerusform>%n pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save the Zip...</source>
        <translation>Guardar &amp;el zip...</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Instalar</translation>
    </message>
    <message>
        <source>Choo&amp;se the Folder...</source>
        <translation>&amp;Elegir la carpeta...</translation>
    </message>
    <message>
        <source>&amp;Save the Zip Anyway...</source>
        <translation>Guardar &amp;el zip igualmente...</translation>
    </message>
    <message>
        <source>&amp;Install Anyway</source>
        <translation>&amp;Instalar igualmente</translation>
    </message>
    <message>
        <source>Choo&amp;se the Folder Anyway...</source>
        <translation>&amp;Elegir la carpeta igualmente...</translation>
    </message>
    <message>
        <source>Before players get it: %1</source>
        <translation>Antes de que lo reciban los jugadores: %1</translation>
    </message>
    <message>
        <source>A &amp;release</source>
        <translation>Una ve&amp;rsión publicada</translation>
    </message>
    <message>
        <source>&amp;Publish...</source>
        <translation>&amp;Publicar...</translation>
    </message>
    <message>
        <source>&amp;Publish Anyway...</source>
        <translation>&amp;Publicar de todos modos...</translation>
    </message>
    <message>
        <source>It is ready: players will find nothing wrong or unfinished.</source>
        <translation>Está listo: los jugadores no encontrarán nada mal ni a medias.</translation>
    </message>
    <message>
        <source>A numbered zip and, beside it, a readme and all for a Workshop page.</source>
        <translation>Un zip numerado y, aparte, un léeme y todo para una página del Workshop.</translation>
    </message>
</context>
<context>
    <name>itomaki::SoundDialog</name>
    <message>
        <source>Bring it to the usual &amp;loudness</source>
        <translation>Llevarlo al vo&amp;lumen habitual</translation>
    </message>
    <message>
        <source>Trim and Adjust: %1</source>
        <translation>Recortar y ajustar: %1</translation>
    </message>
    <message>
        <source>The level is our choice, since the game&apos;s is not known.</source>
        <translation>El nivel lo hemos elegido nosotros, porque no se conoce el del juego.</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>&amp;Fin</translation>
    </message>
    <message>
        <source>Fade &amp;in</source>
        <translation>Fundido de &amp;entrada</translation>
    </message>
    <message>
        <source>Fade &amp;out</source>
        <translation>Fundido de &amp;salida</translation>
    </message>
    <message>
        <source>&amp;Cross-fade the loop</source>
        <translation>Fundido &amp;cruzado del bucle</translation>
    </message>
    <message>
        <source>&amp;Use Sound</source>
        <translation>&amp;Usar el sonido</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Play the Sea&amp;m</source>
        <translation>Oír el e&amp;mpalme</translation>
    </message>
    <message>
        <source>The last seconds and the first, as they meet when the music loops</source>
        <translation>Los últimos segundos y los primeros, tal como se unen cuando la música se repite</translation>
    </message>
    <message>
        <source>It becomes a loop of %1, at %2 dB.</source>
        <translation>Será un bucle de %1, a %2 dB.</translation>
    </message>
    <message>
        <source>It becomes a sound of %1, at %2 dB.</source>
        <translation>Será un sonido de %1, a %2 dB.</translation>
    </message>
    <message>
        <source>The original is kept, so you can come back to this.</source>
        <translation>Se conserva el original, así que puedes volver aquí.</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>&amp;Parar</translation>
    </message>
</context>
<context>
    <name>itomaki::SoundEditor</name>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>The game&apos;s usual music</source>
        <translation>La música habitual del juego</translation>
    </message>
    <message>
        <source>Choose a file of your own...</source>
        <translation>Elegir un archivo propio...</translation>
    </message>
    <message>
        <source>Trim and adjust...</source>
        <translation>Recortar y ajustar...</translation>
    </message>
</context>
<context>
    <name>itomaki::SourceEdit</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>El texto del archivo</translation>
    </message>
</context>
<context>
    <name>itomaki::SourceLabel</name>
    <message>
        <source>The Translation Still Fits</source>
        <translation>La traducción sigue valiendo</translation>
    </message>
    <message>
        <source>Players do not get this translation until you have looked at it.</source>
        <translation>Los jugadores no reciben esta traducción hasta que la revises.</translation>
    </message>
    <message>
        <source>It was translated from: %1</source>
        <translation>Se tradujo de: %1</translation>
    </message>
</context>
<context>
    <name>itomaki::SourcePage</name>
    <message>
        <source>Choose Encoding...</source>
        <translation>Elegir codificación...</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Convertir a UTF-8</translation>
    </message>
    <message>
        <source>%1 with BOM</source>
        <translation>%1 con BOM</translation>
    </message>
    <message>
        <source>Mixed line ends: %1</source>
        <translation>Fines de línea mixtos: %1</translation>
    </message>
    <message>
        <source>Line ends: %1</source>
        <translation>Fines de línea: %1</translation>
    </message>
    <message>
        <source>Only .ito files can be shown as text.</source>
        <translation>Solo los archivos .ito se pueden mostrar como texto.</translation>
    </message>
    <message>
        <source>This file could not be read, so it cannot be edited. %1</source>
        <translation>Este archivo no se pudo leer, así que no se puede editar. %1</translation>
    </message>
    <message>
        <source>Line %1 is too long to show in full, so the file cannot be edited here. The form still works.</source>
        <translation>La línea %1 es demasiado larga para mostrarla entera, así que el archivo no se puede editar aquí. El formulario sigue funcionando.</translation>
    </message>
    <message>
        <source>The game drops this</source>
        <translation>El juego lo descarta</translation>
    </message>
    <message>
        <source>The game misreads this</source>
        <translation>El juego lo lee mal</translation>
    </message>
    <message>
        <source>Right-click an underline for its fix</source>
        <translation>Clic derecho en un subrayado para corregir</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>This is the mod itself, which stays as it is while you translate.</source>
        <translation>Este es el mod en sí, que no cambia mientras traduces.</translation>
    </message>
</context>
<context>
    <name>itomaki::Speaker</name>
    <message>
        <source>%1 cannot be played.</source>
        <translation>No se puede reproducir %1.</translation>
    </message>
    <message>
        <source>There is no sound device, so you will hear nothing. All else works as usual.</source>
        <translation>No hay dispositivo de sonido, así que no oirás nada. Todo lo demás funciona como siempre.</translation>
    </message>
</context>
<context>
    <name>itomaki::SpellingPage</name>
    <message>
        <source>Misspelt words</source>
        <translation>Palabras mal escritas</translation>
    </message>
    <message>
        <source>Change to</source>
        <translation>Cambiar por</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Cambiar</translation>
    </message>
    <message>
        <source>Change &amp;All</source>
        <translation>Cambiar &amp;todas</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>&amp;Omitir</translation>
    </message>
    <message>
        <source>Loading the dictionary...</source>
        <translation>Cargando el diccionario...</translation>
    </message>
    <message>
        <source>Spelling is not checked.</source>
        <translation>No se revisa la ortografía.</translation>
    </message>
    <message>
        <source>No word is misspelt.</source>
        <translation>No hay faltas de ortografía.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) not in the dictionary</source>
        <translation>
            <numerusform>%n palabra fuera del diccionario</numerusform>
            <numerusform>%n palabras fuera del diccionario</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct “%1”</source>
        <translation>Corregir «%1»</translation>
    </message>
    <message>
        <source>Add &amp;Word</source>
        <translation>Añadir &amp;palabra</translation>
    </message>
    <message>
        <source>Accept it everywhere in this mod</source>
        <translation>Aceptarla en todo este mod</translation>
    </message>
</context>
<context>
    <name>itomaki::StoryboardModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>itomaki::StoryboardView</name>
    <message>
        <source>Storyboard</source>
        <translation>Guion gráfico</translation>
    </message>
</context>
<context>
    <name>itomaki::TestEditor</name>
    <message>
        <source>%1% for a weak player, %2% for a strong one</source>
        <translation>%1% si es débil, %2% si es fuerte</translation>
    </message>
    <message>
        <source>The chance to pass with the stat at 4 and at 10. Each point of the place&apos;s threat takes 8% off.</source>
        <translation>La probabilidad de superarla con el atributo a 4 y a 10. Cada punto de amenaza del lugar resta un 8 %.</translation>
    </message>
</context>
<context>
    <name>itomaki::TextEditor</name>
    <message numerus="yes">
        <source>%1 of %n line(s)</source>
        <translation>
            <numerusform>%1 de %n línea</numerusform>
            <numerusform>%1 de %n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and too wide</source>
        <translation>%1, y demasiado ancho</translation>
    </message>
    <message>
        <source>%1, and %2 from the game</source>
        <translation>%1, y %2 del juego</translation>
    </message>
    <message>
        <source>Move the rest to the next page</source>
        <translation>Pasar el resto a la página siguiente</translation>
    </message>
</context>
<context>
    <name>itomaki::Translator</name>
    <message>
        <source>Translate %1</source>
        <translation>Traducir %1</translation>
    </message>
</context>
<context>
    <name>itomaki::Waveform</name>
    <message>
        <source>The sound&apos;s waveform</source>
        <translation>La forma de onda del sonido</translation>
    </message>
    <message>
        <source>Drag the handles to trim it. Click to listen from there.</source>
        <translation>Arrastra los tiradores para recortarlo. Haz clic para escuchar desde ahí.</translation>
    </message>
</context>
<context>
    <name>itomaki::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Write, check and play your own mysteries for World of Horror.</source>
        <translation>Escribe, revisa y juega tus propios misterios para World of Horror.</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>Abrir el ejemplo</translation>
    </message>
    <message>
        <source>A finished mystery to play and take apart.</source>
        <translation>Un misterio terminado para jugar y desarmar.</translation>
    </message>
    <message>
        <source>New mystery</source>
        <translation>Nuevo misterio</translation>
    </message>
    <message>
        <source>Start your own from a template.</source>
        <translation>Empieza el tuyo con una plantilla.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>An .ito file or a zip. You can also drop it here.</source>
        <translation>Un archivo .ito o un zip. También puedes soltarlo aquí.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>%1 (cannot be read)</source>
        <translation>%1 (no se puede leer)</translation>
    </message>
    <message>
        <source>New event, enemy, character or pack</source>
        <translation>Nuevo evento, enemigo, personaje o paquete</translation>
    </message>
    <message>
        <source>All else that the game can load.</source>
        <translation>Todo lo demás que el juego puede cargar.</translation>
    </message>
    <message>
        <source>A screen of the example</source>
        <translation>Una pantalla del ejemplo</translation>
    </message>
    <message>
        <source>More from the example</source>
        <translation>Más del ejemplo</translation>
    </message>
    <message>
        <source>New mystery from a draft</source>
        <translation>Nuevo misterio a partir de un borrador</translation>
    </message>
    <message>
        <source>Paste or open a story that you have written.</source>
        <translation>Pega o abre una historia que hayas escrito.</translation>
    </message>
</context>
<context>
    <name>itomaki::Workspace</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Show the game&apos;s screen above the form</source>
        <translation>Mostrar la pantalla del juego sobre el formulario</translation>
    </message>
</context>
</TS>
