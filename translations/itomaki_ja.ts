<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Itomaki</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game needs an event here, and would show an empty one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game needs an enemy here, and would show an empty one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a binary file, not the text of a mod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a mystery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a fight instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on to the event instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Syntax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is in UTF-16, or in an old code page and holds text outside ASCII.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8: safe from UTF-16; otherwise you choose the code page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value has no closing quotation mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value has a quotation mark inside, at which the game stops. A warning where words merely follow a closed value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the inner ones apostrophes (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value stands in a word processor&apos;s curly quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straighten them (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value goes on in the next line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the lines with `#` (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line without `=`, or an invisible character, spoils a key or header. A title above the first header is harmless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a comment, put in a forgotten `=`, or remove the character (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A header has words around it, spaces inside, or no closing bracket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy it, or remove a block that is still as the guide&apos;s template has it (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment stands right above a line, in a file without Windows line ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to CRLF (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text stands without quotation marks. An error if `#`, `;` or a leading `&apos;` cuts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote it (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card&apos;s amount or a place&apos;s flag stands in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unquote it (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A section, key or value differs from the game&apos;s spelling in letter case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Respell it (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A section has a key twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file has a section twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format has no such key. It is kept as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest spelling; safe for the known misspellings of other tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format has no such section. It is kept as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mystery lacks its icon, intro art, background or ending art, or an enemy its intro, experience or art.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no section of a mod at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A required key or section is absent or blank. A warning for a card&apos;s effect without an amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in a forgotten header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place, test, prize, effect, type or trigger is not in its list. A warning if it is near none of them, since a newer game may know it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game 1.01 has no item, spell, ally or other card of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is needed, and the value is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the number that it resembles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is too small or too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing at that path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point to a file of that name elsewhere in the mod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file is there but cannot be read, or is past the size limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path starts from the wrong folder. A warning inside events and enemies, where the rule is disputed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite it (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is found only by ignoring letter case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Respell the path (safe).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path is absolute, or leaves the mod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of an event or enemy, or one inside it, holds `\n` or `\r`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy stands where an event belongs, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the prize to match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture is not a PNG, whatever its name, or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture has the wrong size. One past the limit is judged by its header alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture has pixels outside the four colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap or dither a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The custom interface has no green, and so hides the background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music is not Ogg Vorbis, or a sound is not WAV, whatever its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file is in the mystery&apos;s folder, but nothing refers to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step is empty, and a later one is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page is empty, and a later one is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step&apos;s place is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step comes after the final one, or every route has ended before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ending is set by a prize, but not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card is granted, but not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ending is written, but no route gets there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card is written, but no route grants it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events chain in a circle with no way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`options` differs from the options written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every option of an event needs a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`ending_trigger` is a main prize, or a prize that works only as the main one is an extra.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it; safe where the slot is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event or fight is triggered elsewhere than by the success of option A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy that ends the mystery can be fled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forbid fleeing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ending that can be reached has no summary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text has too many lines for its box, or a line is too wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the rest to the next page, where there are pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s font lacks a character, such as the en dash or an emoji.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a look-alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the rest to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert from %1 to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, which Notepad calls Unicode. The game reads only UTF-8, and finds nothing in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the file are not UTF-8, so the player sees garbage there. Taken for Windows-1252, this line reads: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8, so the player sees garbage for every character outside ASCII. It looks like %1, in which this line reads: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The event shows %n option(s), but more are written. The player never sees the rest.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The event shows %n option(s), but not all of those are written. The player would see an empty button.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show the %n written option(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every option needs a card. A player who has none of them cannot leave this event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since game 1.01, only an extra prize can set the ending. As the main prize, this does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether an extra prize can grant a card is disputed. As the main prize it is sure to work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works only as the main prize, so the player does not get it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the two prizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it the main prize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it the extra prize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ENDING %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum up this ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This leads to ending %1, which is not written. The player would finish on an empty screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add ending %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This grants card %1, which is not written. The player would get an empty card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add card %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEW CARD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In game 0.9.84, only the success of option A could lead on to an event or a fight. Whether that still holds is disputed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beating this enemy ends the mystery, but the player can flee. The story is then assumed to go on without the fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forbid fleeing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From here on, the file has %n more problem(s) of this kind, which are not listed one by one.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game misreads this header, and the block below it is still as the guide&apos;s template has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the unused block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game needs [%1] alone on its line, written just so. Otherwise it can miss the section or its first key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the one on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1] is also on line %2. The game uses only the last, and nothing from the earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes the square bracket in this title for the start of a section, and misses the real one below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes the square bracket for the start of a section, and loses the keys below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line has no =, so the game joins it to the next one and loses that: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no = after %1, so the game loses this value and the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in the =</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line has an invisible character, such as a no-break space. The game takes it for a letter, and misreads what stands next to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without Windows line ends, a comment swallows the first character of the next line. The game reads: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to Windows line ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 pixels, but the game needs %3 here, and would show it cut off or out of place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is also past the limit of %1 megapixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit a copy to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it as big art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it as small art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a PNG picture, so the game cannot show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is really a %2 picture, and the game needs a PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert a copy to PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, so the game cannot show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n pixel(s) outside the game&apos;s four colours, which will not follow the player&apos;s palette.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Redraw a copy in the four colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no green window, so it hides the background. The exact green is assumed to be #40FF40.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or no sound that the game knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is really an Ogg Vorbis file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an Ogg file, but is damaged or holds something other than Vorbis, such as Opus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is really a WAV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is really an MP3 file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music has to be Ogg Vorbis, or the player will probably hear nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event&apos;s sound has to be WAV, or the player will probably hear nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game minds letter case: it looks for %1, and ignores %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game knows no section [%1] in this kind of file, and ignores all that is in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header [%1] is missing above this line, so the game does not find the keys from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is also on line %2. The game uses the one on line %3, and ignores the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game knows no key %1 in [%2], and ignores its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no [mystery], [event], [enemy] or [character] section, so the game finds nothing in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file at %1, so the game has nothing to load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy %1 into the mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lies outside the mod&apos;s folder, so other players will not have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game starts this path from another folder, and will not find the file. It has to read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the game starts the paths inside events and enemies is disputed, so it may not find the file. The usual form is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path starts with a space, so the game will not find %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is really spelt %1. Windows finds it anyway, but other systems may not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game takes \n or \r in a file&apos;s name for a line break, and is assumed to do so all along the path. It would not find %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing refers to %1, so the player never meets it and an export leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not take curly quotation marks for quotes. The player sees them, and the text can break off at the first line break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straighten the quotation marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The closing quotation mark is missing, so the game takes all the rest of the line for the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the quotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops reading at the end of the line, and can lose the next key too. The player sees only: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops reading at the second quotation mark, so the player sees nothing of this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops reading at the second quotation mark, so the player sees only: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the inner marks apostrophes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guide writes this number without quotation marks. With them, it is assumed that the game may not take it for a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the quotation marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops reading at the closing quotation mark, so the player never sees: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the words into the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the words a comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without quotation marks around it, the game cuts this text. The player sees only: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in quotation marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text has no quotation marks around it. A line break or a semicolon would cut it short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this file&apos;s old Mac line ends, the game takes the next line for the missing value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opening quotation mark is missing, so the game takes the closing one for a part of the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty, and the game needs it: the player would meet a blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not set, so the player gets nothing of yours there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole section [%1] is missing, and the game needs it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This effect has no amount, so it is assumed to do nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 is written, but step %2 is empty. The game is assumed to stop at the gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 is written, but page %2 is empty. The game is assumed to stop at the gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 sends the player to a closed place, %2, so it can never be finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This leads back to %1, and no choice leaves the circle. The player is trapped for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mystery ends at the final location, so the player never sees step %1 or any later one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every route has ended before step %1, so the player never sees it or any later one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every route sets another ending, so the player never sees ending A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route leads to ending %1, so the player never sees it. The extra prize of an event can set it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route grants card %1, so the player never gets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending %1 has no summary, so the player sees an empty box above the rewards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The text is %n line(s) too long for its box, which holds %1. The player sees it spill out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A line is %n pixel(s) too wide for its box, and runs over the edge.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The size of this box is estimated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the rest to the next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use look-alikes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s font lacks %1, so the player sees a gap there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With spaces inside the quotation marks, the game does not recognise %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game minds letter case: it knows %1, but not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game needs a number here, and %1 is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game needs a whole number here, and %1 is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no ending %1: it counts endings A to C from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot use %1 here: the number has to be from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game 1.01 does not know %1 here, though a newer one may. It knows: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not know %1 here, so it has no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game grants a card only as %1 or %2, so the player gets nothing for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game 1.01 in English has no item called %1, so the player would get one that cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game 1.01 in English has no card called %1, so the option would stay locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game 1.01 in English has nothing of this kind called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, 2-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, 1-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a PNG, JPEG, BMP or GIF picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is %1x%2 pixels, which is past the limit of %3 megapixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lies outside the mod&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows or the game would not accept the name %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be renamed, but has to stay in its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a file of this mod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell how it ends this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum up this ending in a sentence or two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a step of its own, and the mystery has all ten. Remove a step, or its forced event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event of step %1 already ends the mystery, so a boss after it would never be met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the player to the last door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead the player to the choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something steps out of the dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It strikes you!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lunges at you!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It drags you down!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe what the player finds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell what happens next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mod would have more than the limit of %1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE LAIR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FACE TO FACE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe what is waiting for the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>face it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the choice before the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>towards ending %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1: it has more than the limit of %2 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: it is a binary file, not the text of a mod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mod is past the limit of %1 files, so it would not open again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 MiB, so it would not open again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads out of the mod&apos;s folder, so it is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed by another program, and saving would overwrite that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mod has no folder yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer there: it was moved or deleted, or its drive is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An intro, three steps and one ending, ready to be written over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mystery with a boss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, with a fight at the last step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy of the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A finished story with events, cards, a boss and three endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no template called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mystery needs a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Choose another title or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot replace %1, which may be open in another program: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot rename %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recovery copy in %1 needs a newer version of Itomaki.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recovery copy in %1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Icon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intro art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom interface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big event art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apartments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>School</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mansion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Village</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old God: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (does not work in 1.01)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>School or hospital</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seaside or forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked (never at random)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apartments (other spelling)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pale room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When an event grants it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at each investigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at the start of each fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 while the card is held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None (always passes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay 1 in funds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay 2 in funds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason (always passes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamina (always passes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blood splat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White flash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the event&apos;s sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big, with a choice of text box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Human</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eldritch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamina and reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of three lines that the log shows when the enemy attacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of two pictures that take turns. It may be partly transparent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown above the fight; about 15 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown below the name; about 15 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What kind of creature it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the enemy belongs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beating it ends the mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the victory the player goes straight to the ending, as with a boss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who made this enemy; shown during the fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown on a black screen before the fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player can flee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn this off for a boss. Fleeing is assumed to lead on to the next step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weakness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of attack that hurts it most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much damage it takes to beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy&apos;s power, shown beside its health. It may be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each of its attacks costs the player. It may be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What its attacks hurt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the player earns by beating it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it leaves an item behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item that it leaves behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks per frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long each picture stays. The preview takes 60 ticks for a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge of your own text box, in pixels from the top left of the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown in the bar above the event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the event belongs. A forced event usually takes the place of its step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After this event the player goes straight to the ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the event for one player character. Leave it empty for everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who made this event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How players can reach the author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the player reads before choosing. It is centred in its box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many buttons the player can choose from, one to three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event&apos;s picture. Without one, the game shows stock art.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Art size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small art stands beside the text. Big art fills the screen behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard text box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn this off to place the text box yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wavy art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the picture ripple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the picture ripples, from 0.01 to 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short text shown when the player points at the event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A WAV file, played by any outcome whose effect is the event&apos;s sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the prize, or which one. A negative number takes away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the player reads after passing the test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the player reads after failing the test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the player gains or loses, or the event or fight that follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flash or a sound that goes with the outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra prize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second prize. This is the only place where the ending can be set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item, perk, ally or other card without which the option is locked. That the mystery&apos;s own cards count too is assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the button reads when the player lacks the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the button reads: two lines at most, which the game never wraps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides between success and failure. A stat is assumed to pass when two dice total the stat or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obsolete: the game ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown in the list of mysteries and above the intro. The game&apos;s own titles are in capitals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name, shown in the list of mysteries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The small picture beside the title in the list of mysteries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown when the player points at the mystery in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the town screen. The background shows through whatever you paint green. Leave it empty for the standard town.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays while the player investigates: one of the game&apos;s themes, or your own Ogg Vorbis file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays during fights: one of the game&apos;s themes, or your own Ogg Vorbis file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closed place cannot be visited during this mystery, so no step may lead there. Home is always open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card is a status that the player holds until the mystery ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player holds the card from the start, or wins it as the prize of an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture on the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two parts with two empty lines between them: a line of story, then what the card does. The tags are drawn in the gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn in the gap of the card&apos;s text, by custom in square brackets: [STATUS].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the card changes. Changes to stats, and those made while the card is held, are undone when the mystery ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number; a negative one takes away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of up to four pages, which the player reads in turn. The game wraps lines at spaces; Enter starts a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands beside every page of the intro.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the mystery ends. The last button reads INVESTIGATE and this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view at the top of the screen during every step. The text covers its right third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the player has to investigate. The mystery ends after the step at the final location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown before this investigation. It should tell the player where to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event of your own that takes the place of the random encounter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player gets ending A unless the extra prize of an event sets another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands beside every page of this ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown above the rewards, in a mystery that has only one ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After ending %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown above the rewards, in a mystery that has several endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on to an event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grant card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item from a pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Injury</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random curse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random spell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random injury</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random ally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove card (undocumented)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mystery fight (undocumented)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RANDOM ENCOUNTER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1##Here the game picks one of its own events or enemies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage to: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weakness: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CHOOSE A MYSTERY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BEGIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1#(closed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STEP %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MYSTERY SOLVED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>experience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a reward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layouts in %1 are ignored: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a rect of four numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intro, page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random encounter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending %1, page %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option %1, success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option %1, failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: a link there leads to another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: the mystery itself is kept there. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not arrive whole. A virus scanner or a failing disk may be the cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a mystery. Open the mystery that uses it, and it will go along with that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mystery uses more than the limit of %1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installed mystery “%1” uses a different file called %2. Rename yours, or uninstall that mystery first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is kept in the game&apos;s folder itself, so uninstalling would delete what may be the only copy. Save it in another folder first, then uninstall from that copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not installed in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not installed in %2. The file of that name there is another mystery, “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be removed: it is a link, or another installed mystery uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old files that could not be put back are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write in %1: the folder is protected, or its disk is read-only or full. Give your account permission to change that folder, or use another one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder cannot be created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is protected, or open in another program (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder of that name is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link, which could lead to any file on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would land outside the folder that it is unpacked into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a name that a file can have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a password. Unpack it with another program, then open the mystery inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unpacked, it would be larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no mystery, event or enemy in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has two files called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the limit of %1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a zip file, or it is damaged. Try downloading it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have the size that the zip claims.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed while it was being packed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is protected, or open in another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the outcome&apos;s prize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paid for the option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy&apos;s attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while %1 is held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at each investigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at the start of each fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes with the mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: option %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 test passed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 test failed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (paid)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (could not pay)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flee from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2, now %3 (%4)</source>
        <extracomment>As in &quot;Doom +1, now 3 (the enemy&apos;s attacks)&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story now goes another way from here, so the rest of the run no longer applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run fled from this enemy, which is no longer allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run chose option %1 here, which is now locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run chose option %1 here, which no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring %1 along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link is broken. The routes go on as if it were not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story branches too much to follow every route, so the figures are too low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run starts at step %1, which no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a mystery, an event or an enemy can be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ending is not written yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link from here is broken, so the playtest skips it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every option needs a card that this player lacks, so the game could not go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story now heads for ending %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the game picks one, and the playtest leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prize &apos;%1&apos; does nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test passes on command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test fails on command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The funds are too low to pay %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled %1 + %2 against %3 %4: passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled %1 + %2 against %3 %4: failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Lost after %n round(s). The game is over.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won after %n round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fled after %n round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>In the game this could be the player&apos;s end. The playtest goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gained %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sets ending %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passing sets ending %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failing sets ending %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the picture...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used as art.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture to fit yet. Choose one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Blank Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blank picture could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. Draw on it in black, white, #FF40FF and #C000C0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no slot called %1. The slots are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original picture is never changed. Give --out another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes any picture into valid art.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the game will show it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no .ito file to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fixed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the problems of files, or of all the mods in folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print them as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 for warnings too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies the safe fixes, and lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only list them, and change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: itomaki-cli COMMAND [ARGUMENTS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>itomaki-cli COMMAND --help explains a command&apos;s options, and --version prints the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 the mod has errors, 2 the command could not be carried out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: itomaki-cli %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command %1. itomaki-cli --help lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to the standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was converted to UTF-8, since %2 cannot hold the new text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a section or a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file would grow past the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is also used by %2, which would break. Nothing was moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creates a mystery in DIR and prints its path. Overwrites nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mystery&apos;s title, from which its file name is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to start from; the example unless told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints one file&apos;s values as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the game reads, rather than what the author meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes or adds one value, and no other byte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves a file of the mystery and rewrites every reference to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--scale takes a whole number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no palette %1. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no screens: it is not a mystery, an event or an enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no screen %1. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves each of the game&apos;s screens as a PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for the pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this screen, such as intro-1 or event-door-a-success.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels of the picture to one of the game, from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Nothing was written: the mystery has %n error(s). --force goes ahead anyway.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>World of Horror was not found through Steam. Name its folder with --game DIR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept %1, which another mystery uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept %1, which may be the only copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another mystery, “%1”, is installed under the same file name. Rename yours, or overwrite that one with --replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different files are in the way in the game&apos;s folder: %1. --replace overwrites them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1, which is no longer used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to copy: the mystery is kept in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Installed %n file(s) in %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s) from %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The folder to put a mystery folder in, or the zip to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go ahead even if the mystery has errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s own folder; found through Steam when left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite another mystery of the same file name, and files that belong to no mystery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the mystery and exactly the files that it refers to, to a folder or a zip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the mystery into the game, or updates it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the mystery out of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not written)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: reachable, chance %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck before any ending: chance %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: at best %2, at worst %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a mystery, so it has no endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells for each ending whether it can be reached, a route to it and its chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An editor for custom mysteries of World of Horror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .ito file or a zip to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Other mysteries in this folder use it too, and would break:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new name, or a new place in the mod&apos;s folder. Everything that refers to the file follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These fields point to it, and will be emptied:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file leaves the disk when you save. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Boss Fight...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Choice That Decides the Ending...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name or Move This File...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete This File...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find and Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Insert a Step Before This One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove This Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name is not that of a picture or a sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system has no program for this kind of file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mystery can have ten steps at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Boss Fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last step gets an event that starts a fight with no escape, and the victory ends the mystery. What is the boss called?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE THING BELOW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Choice That Decides the Ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A late step gets an event with one option for each ending. A second ending is added if there is none. What is the event&apos;s title?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE CHOICE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Library of Installed Mysteries...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mysteries share one folder in the game, so files of the same name overwrite each other:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>• %1 is also in “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from &amp;This Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) can be fixed without changing a word that you meant. Undo takes it all back.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Changes in %n file(s):</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Apply Fixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problem has a fix that is safe to apply without your choosing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n problem(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the encoding...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the picture...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix &amp;All...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That problem has changed in the meantime, so its fix was not applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines marked - are from: %1. Lines marked + are from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed in Two Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed by another program, and you have changed it here too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was deleted by another program, but you have changed it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use the One on Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete It Here Too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine, in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither is lost. Undo brings yours back, and a file that you save over is kept under Earlier Versions in the File menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier &amp;Versions...</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>(and %n more)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your changes are still in the editor. Save As takes the whole mod to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mod could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder for %1 and Its Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) can no longer be read, and cannot be taken along.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save the Rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Saved on</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The last %n version(s) of each file are kept. Restoring one can be undone.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (as it is now)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now, in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no earlier version yet. One is kept whenever you save a change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That version could not be restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is back as it was on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The File &amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Problem Codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Command Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Itomaki</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Itomaki %1
An editor for custom mysteries of World of Horror, under the MIT licence.

It is not affiliated with the game&apos;s makers, and nothing that it shows has been tried in the game itself. The Japanese and Spanish interfaces are model-translated.

Made with Qt %2, stb, libzip, and the fonts M+ and Galmuri.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Itomaki</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mods (*.ito *.zip);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Exa&amp;mple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes the next time you start Itomaki.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mystery was not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to a Zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Folder to Export Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is there now differs from your mystery:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play, copy this “mystery” folder into the game&apos;s folder, where it joins the one that is there. Install does that for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This zip is all that players need. They unpack it into the game&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World of Horror was not found through Steam.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is on this computer, point to its folder; you only have to do that once. In Steam, right-click the game and choose Manage, then Browse local files, to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point to the Game...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the installed mystery “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its file is called %1 too, but its title or author differs from yours. To keep both, cancel and rename your mystery&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in the game&apos;s folder?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No installed mystery uses them, but they differ from yours:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept, because another mystery uses them:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept, because they may be the only copies:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is kept in the game&apos;s own folder, so there is nothing to install. The game reads whatever you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is up to date in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Checked %n file(s) in %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Start a new playthrough to try it. The game offers eight custom mysteries at a time, picked at random if you have more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mystery was not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstalling...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was uninstalled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This deletes %n file(s) from %1. The copy that you are editing stays.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Take “%1” out of the game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is uninstalled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point to Another Folder...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Steam Find It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have pointed to this folder as the game&apos;s:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steam has the game in this folder:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the mystery...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be sent to the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The mystery has %n error(s) that players would run into.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>…and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Point to World of Horror&apos;s Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not look like the game&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no “mystery” folder in it. The game&apos;s folder is usually called WOH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use It Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip held several, and all are unpacked. Which one do you want to open?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the mystery and everything it uses to a folder, ready for the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to a &amp;Zip...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack the mystery into one file to send to players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the mystery into the game on this computer, or update it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Uninstall...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the mystery out of the game on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game&apos;s Folder...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See or change where mysteries are installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip was not unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Where to Unpack the Zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding changes from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line ends change from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) are not shown.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Changed lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads only UTF-8, and this file does not say what it is in. Pick the encoding in which the text below looks right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Western European (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;yrillic (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Japanese (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with a few &amp;damaged characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text in this encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to &amp;UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only &amp;Read It This Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game drops this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game reads this as: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the file in, or point to the mod&apos;s own copy.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::BarChart</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::ChoiceEditor</name>
    <message>
        <source>Choose...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::CropView</name>
    <message>
        <source>Part of the picture to keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move the frame. Plus and minus zoom.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::DiskWatcher</name>
    <message>
        <source>The mod was moved or deleted. Use Save As to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mod is also open in another window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Reload %n File(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed in another program. Undo brings back what was there.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was changed by another program, and is reloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was removed by another program. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::FieldEditor</name>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::FieldRow</name>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::FindPage</name>
    <message>
        <source>Find in all text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces every match in the selected field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::FitDialog</name>
    <message>
        <source>Fit Picture: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result on the game&apos;s screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As seen in the &amp;palette:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the game, at %1 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the frame or use the arrow keys. The wheel, + and - zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Brightness:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ontrast:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to the palette (pixel art)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold (flat areas, line art)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ordered dithering (a regular pattern)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error diffusion (photographs)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the two &amp;accent colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the green window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep transparency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the &amp;stray pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Method:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is pixel art at %1 times the size, so it scales down exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pixel is on the palette already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stray pixel(s) will take the nearest of the game&apos;s colours.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The mod gets a copy, and your original stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::FlagEditor</name>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::Form</name>
    <message>
        <source>Other keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this key</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more key(s) can be edited under Source.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rename or move the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing refers to this file, so it is not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in another program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card is not in use. Give it a name to add it to the mystery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ending is not in use. Give it a title to add it, then let an event set it with an extra prize. Mystery &gt; Add a Choice That Decides the Ending does all of that for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player investigates up to ten steps in order. These two settings hold for all of them; each step has a form of its own in the outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add boss fight...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a choice that decides the ending...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the places that are closed during this mystery.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::FormPage</name>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is not a mystery, an event or an enemy, so its keys are shown as they are.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::HelpPane</name>
    <message>
        <source>Pick a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screen above follows the field that you are editing, and this pane says what it does. Click anything on the screen to edit it, or press F5 to play the mystery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Itomaki does not know this key, and keeps it exactly as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game needs a PNG of %1x%2 pixels in its four colours. Choose or drop any picture, and Itomaki converts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is assumed, not documented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources disagree on this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1: [%2] %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::LibraryModel</name>
    <message>
        <source>Mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::LibraryWindow</name>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by title, author or description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the selected mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the mysteries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point to the &amp;Game...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search finds %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mysteries found: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World of Horror was not found through Steam. Point to the game to see its mysteries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mystery is installed in %1 yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Copy...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Where to Keep Your Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mystery was not copied.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::LinkEditor</name>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring one in from elsewhere, with its art...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: a random encounter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the enemy called?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE STRANGER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the event&apos;s title?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A STRANGE FIND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring In an Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring In an Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events and enemies (*.ito)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::MainWindow</name>
    <message>
        <source>This field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Screen as a &amp;Picture...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the La&amp;yout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you do not save them, they are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not saved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::ManualWindow</name>
    <message>
        <source>Itomaki Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::MapPage</name>
    <message>
        <source>Zoom in (+, or Ctrl and the wheel)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole map (0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the map as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget what earlier runs have played</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n broken link(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) unreachable</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ending(s) not written</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) in an endless loop</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) not played yet</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to move about. Double-click anything to edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the map as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::MapView</name>
    <message>
        <source>Story map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::Menus</name>
    <message>
        <source>Tool Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::NameEditor</name>
    <message>
        <source>Type to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None; type to search</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::NewDialog</name>
    <message>
        <source>New Mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE TALE OF THE LAST TRAIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Choose...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for the Mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mystery was not created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creates %1.ito there, and the folder %1 for its art and events.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::Outline</name>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Art and other files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (unused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::PictureEditor</name>
    <message>
        <source>Choose...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture, or drop one here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the right size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Crop and Adjust...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use Art from This Mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a &amp;Blank of This Size...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::PlayPanel</name>
    <message>
        <source>What has happened, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a line to edit its cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back (Alt+Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit what is shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop playing (Shift+F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the next tests go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed rolls the same dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rounds the enemy strikes before the fight ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the playtest assumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Play to try the story in the preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is over. Step back to try another way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat is not imitated: you say how it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an option, or press its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the button on the screen, or press Space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stat test passes when two dice total the stat or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ending is A until a prize sets another, and the last one set counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event forced on the final step is played. An event that ends the mystery first plays out whatever it triggers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a fight the enemy deals its damage once in each round, changed by the cards. Fleeing goes on to the next step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random encounters and random prizes change nothing, and the run goes on when stamina or reason run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the Playtest Assumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of this has been tried in the game itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::PlayerEditor</name>
    <message>
        <source>STR,DEX,PER,KNW,CHA,LCK,STA,REA,DOOM,EXP,FUNDS</source>
        <extracomment>Column heads of a few letters, between commas: strength, dexterity, perception, knowledge, charisma, luck, stamina, reason, doom, experience, funds</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards that the player holds at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card would make a difference to this story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source of light</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::Playtest</name>
    <message>
        <source>No step leads to what you are editing, so the playtest starts at the intro.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 WIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 FLEE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 LOSE</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screen was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the screen as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of this layout are estimated, not measured from the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the screen as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::ProblemModel</name>
    <message>
        <source>Error at %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning at %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note at %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::ProblemView</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter goes to the problem, and Ctrl+Enter applies its first fix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to the Problem</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::ProblemsPage</name>
    <message>
        <source>Show errors: the game loses or breaks something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show warnings: something is probably wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show notes: advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix All...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the fixes that keep every word you meant, and applies them at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problem matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::Project</name>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::RecoveryKeeper</name>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work was found, but cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Itomaki was stopped before they were saved. The last change was on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mod is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
What is left of the mod can be recovered, and then saved in a folder of your choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you cancel, they are offered again at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the unsaved changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::RoutesPage</name>
    <message>
        <source>No route leads here. An outcome has to set this ending, as its extra prize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>...and %n more move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The chance of each ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best and worst that the mystery can do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact for a player with these stats and cards, who has funds to spare, picks evenly among the open options, beats every enemy and never runs out of stamina or reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change by the end, from its own prizes and cards alone, on any route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this route up to the ending. You can then step back through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a mystery has endings, and so routes to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not written)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay a route to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck before any ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best %1, worst %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::ScreenView</name>
    <message>
        <source>Game screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::Session</name>
    <message>
        <source>%1 was in %2 and is now in UTF-8, which holds every character.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::SoundEditor</name>
    <message>
        <source>Listen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the file in your system&apos;s player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own file...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s usual music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ogg Vorbis music (*.ogg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WAV sounds (*.wav)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::SourceEdit</name>
    <message>
        <source>The file&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::SourcePage</name>
    <message>
        <source>Choose Encoding...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with BOM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed line ends: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line ends: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only .ito files can be shown as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file could not be read, so it cannot be edited. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is too long to show in full, so the file cannot be edited here. The form still works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game drops this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game misreads this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click an underline for its fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::TextEditor</name>
    <message>
        <source>Flow the rest onto the next pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and too wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even four pages cannot hold all of this text. Shorten it first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>itomaki::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write, check and play your own mysteries for World of Horror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A finished mystery to play and take apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New mystery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start your own from a template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .ito file or a zip. You can also drop it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mysteries that are installed in your game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From New to Install in a few steps.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
