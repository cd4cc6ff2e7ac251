<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Itomaki</name>
    <message numerus="yes">
        <source>The event shows %n option(s), but more are written. The player never sees the rest.</source>
        <translation>
            <numerusform>The event shows %n option, but more are written. The player never sees the rest.</numerusform>
            <numerusform>The event shows %n options, but more are written. The player never sees the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The event shows %n option(s), but not all of those are written. The player would see an empty button.</source>
        <translation>
            <numerusform>The event shows %n option, but it is not written. The player would see an empty button.</numerusform>
            <numerusform>The event shows %n options, but not all of those are written. The player would see an empty button.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show the %n written option(s)</source>
        <translation>
            <numerusform>Show the %n written option</numerusform>
            <numerusform>Show the %n written options</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here on, the file has %n more problem(s) of this kind, which are not listed one by one.</source>
        <translation>
            <numerusform>From here on, the file has %n more problem of this kind, which is not listed.</numerusform>
            <numerusform>From here on, the file has %n more problems of this kind, which are not listed one by one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n pixel(s) outside the game&apos;s four colours, which will not follow the player&apos;s palette.</source>
        <translation>
            <numerusform>%1 has %n pixel outside the game&apos;s four colours, which will not follow the player&apos;s palette.</numerusform>
            <numerusform>%1 has %n pixels outside the game&apos;s four colours, which will not follow the player&apos;s palette.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text is %n line(s) too long for its box, which holds %1. The player sees it spill out.</source>
        <translation>
            <numerusform>The text is %n line too long for its box, which holds %1. The player sees it spill out.</numerusform>
            <numerusform>The text is %n lines too long for its box, which holds %1. The player sees it spill out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A line is %n pixel(s) too wide for its box, and runs over the edge.</source>
        <translation>
            <numerusform>A line is %n pixel too wide for its box, and runs over the edge.</numerusform>
            <numerusform>A line is %n pixels too wide for its box, and runs over the edge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost after %n round(s). The game is over.</source>
        <translation>
            <numerusform>Lost after %n round. The game is over.</numerusform>
            <numerusform>Lost after %n rounds. The game is over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won after %n round(s).</source>
        <translation>
            <numerusform>Won after %n round.</numerusform>
            <numerusform>Won after %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fled after %n round(s).</source>
        <translation>
            <numerusform>Fled after %n round.</numerusform>
            <numerusform>Fled after %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation>
            <numerusform>Exported %n file to %1</numerusform>
            <numerusform>Exported %n files to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Installed %n file(s) in %1</source>
        <translation>
            <numerusform>Installed %n file in %1</numerusform>
            <numerusform>Installed %n files in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s) from %1</source>
        <translation>
            <numerusform>Removed %n file from %1</numerusform>
            <numerusform>Removed %n files from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) can be fixed without changing a word that you meant. Undo takes it all back.</source>
        <translation>
            <numerusform>%n problem can be fixed without changing a word that you meant. Undo takes it all back.</numerusform>
            <numerusform>%n problems can be fixed without changing a word that you meant. Undo takes it all back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Changes in %n file(s):</source>
        <translation>
            <numerusform>&amp;Changes in %n file:</numerusform>
            <numerusform>&amp;Changes in %n files:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n problem(s).</source>
        <translation>
            <numerusform>Fixed %n problem.</numerusform>
            <numerusform>Fixed %n problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) can no longer be read, and cannot be taken along.</source>
        <translation>
            <numerusform>%n file can no longer be read, and cannot be taken along.</numerusform>
            <numerusform>%n files can no longer be read, and cannot be taken along.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>Replace %n file in %1?</numerusform>
            <numerusform>Replace %n files in %1?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in the game&apos;s folder?</source>
        <translation>
            <numerusform>Replace %n file in the game&apos;s folder?</numerusform>
            <numerusform>Replace %n files in the game&apos;s folder?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>…and %n more</source>
        <translation>
            <numerusform>…and %n more</numerusform>
            <numerusform>…and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) are not shown.</source>
        <translation>
            <numerusform>%n more line is not shown.</numerusform>
            <numerusform>%n more lines are not shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reload %n File(s)</source>
        <translation>
            <numerusform>Reload %n File</numerusform>
            <numerusform>Reload %n Files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n file(s).</source>
        <translation>
            <numerusform>Restored %n file.</numerusform>
            <numerusform>Restored %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Event with %n option(s)</source>
        <translation>
            <numerusform>Event with %n option</numerusform>
            <numerusform>Event with %n options</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Outcome after %n option(s)</source>
        <translation>
            <numerusform>Outcome after %n option</numerusform>
            <numerusform>Outcome after %n options</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This deletes %n file(s) from %1.</source>
        <translation>
            <numerusform>This deletes %n file from %1.</numerusform>
            <numerusform>This deletes %n files from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n to do</numerusform>
            <numerusform>%n to do</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln character</numerusform>
            <numerusform>%Ln characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n screen(s)</source>
        <translation>
            <numerusform>%n screen</numerusform>
            <numerusform>%n screens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merged %n text(s).</source>
        <translation>
            <numerusform>Merged %n text.</numerusform>
            <numerusform>Merged %n texts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) are not translated, or have changed since:</source>
        <translation>
            <numerusform>%n text is not translated, or has changed since:</numerusform>
            <numerusform>%n texts are not translated, or have changed since:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n partly transparent pixel(s), which will not follow the player&apos;s palette.</source>
        <translation>
            <numerusform>%1 has %n partly transparent pixel, which will not follow the player&apos;s palette.</numerusform>
            <numerusform>%1 has %n partly transparent pixels, which will not follow the player&apos;s palette.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n transparent pixel(s), but the game expects this picture to be opaque.</source>
        <translation>
            <numerusform>%1 has %n transparent pixel, but the game expects this picture to be opaque.</numerusform>
            <numerusform>%1 has %n transparent pixels, but the game expects this picture to be opaque.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mystery(s)</source>
        <translation>
            <numerusform>%n mystery</numerusform>
            <numerusform>%n mysteries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n event</numerusform>
            <numerusform>%n events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy(s)</source>
        <translation>
            <numerusform>%n enemy</numerusform>
            <numerusform>%n enemies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playable character(s)</source>
        <translation>
            <numerusform>%n character</numerusform>
            <numerusform>%n characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was written: the mod has %n error(s). --force goes ahead anyway.</source>
        <translation>
            <numerusform>Nothing was written: the mod has %n error. --force goes ahead anyway.</numerusform>
            <numerusform>Nothing was written: the mod has %n errors. --force goes ahead anyway.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) go with it, since nothing else uses them.</source>
        <translation>
            <numerusform>%n more file goes with it, since nothing else uses it.</numerusform>
            <numerusform>%n more files go with it, since nothing else uses them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are in place in %1</source>
        <translation>
            <numerusform>%n file is in place in %1</numerusform>
            <numerusform>%n files are in place in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n filled-in target(s), which would be lost.</source>
        <translation>
            <numerusform>%1 has %n filled-in target, which would be lost.</numerusform>
            <numerusform>%1 has %n filled-in targets, which would be lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merged %n text(s) into the translation into %1.</source>
        <translation>
            <numerusform>Merged %n text into the translation into %1.</numerusform>
            <numerusform>Merged %n texts into the translation into %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>room for %n line(s) of about %1 letters</source>
        <translation>
            <numerusform>room for %n line of about %1 letters</numerusform>
            <numerusform>room for %n lines of about %1 letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new version has %n change(s). Your translations and notes stay with their texts, and Undo takes it all back.</source>
        <translation>
            <numerusform>The new version has %n change. Your translations and notes stay with their texts, and Undo takes it all back.</numerusform>
            <numerusform>The new version has %n changes. Your translations and notes stay with their texts, and Undo takes it all back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Japanese text(s) in this file are wider than their boxes. The preview breaks them between characters, but it is not known whether the game does so in a mod.</source>
        <translation>
            <numerusform>%n Japanese text in this file is wider than its box. The preview breaks it between characters, but it is not known whether the game does so in a mod.</numerusform>
            <numerusform>%n Japanese texts in this file are wider than their boxes. The preview breaks them between characters, but it is not known whether the game does so in a mod.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game probably adds a line to this box for the test and one for the result, which here leaves %n line(s) for the text.</source>
        <translation>
            <numerusform>The game probably adds a line to this box for the test and one for the result, which here leaves %n line for the text.</numerusform>
            <numerusform>The game probably adds a line to this box for the test and one for the result, which here leaves %n lines for the text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mod still has %n stand-in(s).</source>
        <translation>
            <numerusform>The mod still has %n stand-in.</numerusform>
            <numerusform>The mod still has %n stand-ins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n file(s) in %1</source>
        <translation>
            <numerusform>Saved %n file in %1</numerusform>
            <numerusform>Saved %n files in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It adds %n ending(s), which makes %1 of three.</source>
        <translation>
            <numerusform>It adds %n ending, which makes %1 of three.</numerusform>
            <numerusform>It adds %n endings, which makes %1 of three.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It adds %n step(s), which makes %1 of ten.</source>
        <translation>
            <numerusform>It adds %n step, which makes %1 of ten.</numerusform>
            <numerusform>It adds %n steps, which makes %1 of ten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new part(s) of the story</source>
        <translation>
            <numerusform>%n new part of the story</numerusform>
            <numerusform>%n new parts of the story</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) taken out</source>
        <translation>
            <numerusform>%n part taken out</numerusform>
            <numerusform>%n parts taken out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Revised text in %n part(s)</source>
        <translation>
            <numerusform>Revised text in %n part</numerusform>
            <numerusform>Revised text in %n parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed rules in %n part(s)</source>
        <translation>
            <numerusform>Changed rules in %n part</numerusform>
            <numerusform>Changed rules in %n parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took in %n new comment(s) as notes.</source>
        <translation>
            <numerusform>Took in %n new comment as a note.</numerusform>
            <numerusform>Took in %n new comments as notes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New art in %n part(s)</source>
        <translation>
            <numerusform>New art in %n part</numerusform>
            <numerusform>New art in %n parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) or picture(s) are still stand-ins. The command check lists them.</source>
        <translation>
            <numerusform>%n text or picture is still a stand-in. The command check names it.</numerusform>
            <numerusform>%n texts or pictures are still stand-ins. The command check lists them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::CompareWindow</name>
    <message numerus="yes">
        <source>You have corrected %n box(es).</source>
        <translation>
            <numerusform>You have corrected %n box.</numerusform>
            <numerusform>You have corrected %n boxes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n of your own correction(s)?</source>
        <translation>
            <numerusform>Replace %n of your own corrections?</numerusform>
            <numerusform>Replace %n of your own corrections?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::DiskWatcher</name>
    <message numerus="yes">
        <source>%n file(s) changed in another program. Undo brings back what was there.</source>
        <translation>
            <numerusform>%n file changed in another program. Undo brings back what was there.</numerusform>
            <numerusform>%n files changed in another program. Undo brings back what was there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were emptied or deleted by another program. The editor still has them, and Save puts them back.</source>
        <translation>
            <numerusform>%n file was emptied or deleted by another program. The editor still has it, and Save puts it back.</numerusform>
            <numerusform>%n files were emptied or deleted by another program. The editor still has them, and Save puts them back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::DraftDialog</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ending(s)</source>
        <translation>
            <numerusform>%n ending</numerusform>
            <numerusform>%n endings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) that the game has no place for will be notes, among your to-dos.</source>
        <translation>
            <numerusform>%n thing that the game has no place for will be a note, among your to-dos.</numerusform>
            <numerusform>%n things that the game has no place for will be notes, among your to-dos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::FindPage</name>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>Replaced %n match.</numerusform>
            <numerusform>Replaced %n matches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::FitDialog</name>
    <message numerus="yes">
        <source>%n stray pixel(s) will take the nearest of the game&apos;s colours.</source>
        <translation>
            <numerusform>%n stray pixel will take the nearest of the game&apos;s colours.</numerusform>
            <numerusform>%n stray pixels will take the nearest of the game&apos;s colours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::Form</name>
    <message numerus="yes">
        <source>%n more key(s) can be edited under Source.</source>
        <translation>
            <numerusform>%n more key can be edited under Source.</numerusform>
            <numerusform>%n more keys can be edited under Source.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::GalleryDialog</name>
    <message numerus="yes">
        <source>Fill &amp;All %n Missing Picture(s)</source>
        <translation>
            <numerusform>Fill the %n Missing Picture</numerusform>
            <numerusform>Fill &amp;All %n Missing Pictures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::GameTrial</name>
    <message numerus="yes">
        <source>The mod has %n error(s) that players would run into.</source>
        <translation>
            <numerusform>The mod has %n error that players would run into.</numerusform>
            <numerusform>The mod has %n errors that players would run into.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::LibraryModel</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::MapPage</name>
    <message numerus="yes">
        <source>%n broken link(s)</source>
        <translation>
            <numerusform>%n broken link</numerusform>
            <numerusform>%n broken links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) unreachable</source>
        <translation>
            <numerusform>%n part unreachable</numerusform>
            <numerusform>%n parts unreachable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ending(s) not written</source>
        <translation>
            <numerusform>%n ending not written</numerusform>
            <numerusform>%n endings not written</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) in an endless loop</source>
        <translation>
            <numerusform>%n event in an endless loop</numerusform>
            <numerusform>%n events in an endless loop</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) not played yet</source>
        <translation>
            <numerusform>%n part not played yet</numerusform>
            <numerusform>%n parts not played yet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::MergeDialog</name>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n change</numerusform>
            <numerusform>%n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) skipped</source>
        <translation>
            <numerusform>%n row skipped</numerusform>
            <numerusform>%n rows skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with signs replaced</source>
        <translation>
            <numerusform>%n with signs replaced</numerusform>
            <numerusform>%n with signs replaced</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s)</source>
        <translation>
            <numerusform>%n draft</numerusform>
            <numerusform>%n drafts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left for you to tick</source>
        <translation>
            <numerusform>%n left for you to tick</numerusform>
            <numerusform>%n left for you to tick</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remark(s)</source>
        <translation>
            <numerusform>%n remark</numerusform>
            <numerusform>%n remarks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took in %n text(s).</source>
        <translation>
            <numerusform>Took in %n text.</numerusform>
            <numerusform>Took in %n texts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::OverviewPage</name>
    <message numerus="yes">
        <source>%n random event(s). On average: stamina %1, reason %2, doom %3, experience %4.</source>
        <translation>
            <numerusform>%n random event. On average: stamina %1, reason %2, doom %3, experience %4.</numerusform>
            <numerusform>%n random events. On average: stamina %1, reason %2, doom %3, experience %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cruel event(s).</source>
        <translation>
            <numerusform>%n cruel event.</numerusform>
            <numerusform>%n cruel events.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::PaintPage</name>
    <message numerus="yes">
        <source>Snap %n off-palette pixel(s)</source>
        <translation>
            <numerusform>Snap %n off-palette pixel</numerusform>
            <numerusform>Snap %n off-palette pixels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::ProblemsPage</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n to do</numerusform>
            <numerusform>%n to do</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::RoutesPage</name>
    <message numerus="yes">
        <source>...and %n more move(s)</source>
        <translation>
            <numerusform>...and %n more move</numerusform>
            <numerusform>...and %n more moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::ScriptPage</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n held back</source>
        <translation>
            <numerusform>%n held back</numerusform>
            <numerusform>%n held back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left over...</source>
        <translation>
            <numerusform>%n left over...</numerusform>
            <numerusform>%n left over...</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed in the original</source>
        <translation>
            <numerusform>%n changed in the original</numerusform>
            <numerusform>%n changed in the original</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::ScriptSheet</name>
    <message numerus="yes">
        <source>%1 of %n line(s)</source>
        <translation>
            <numerusform>%1 of %n line</numerusform>
            <numerusform>%1 of %n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::ShareDialog</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n to do</numerusform>
            <numerusform>%n to do</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::SpellingPage</name>
    <message numerus="yes">
        <source>%n word(s) not in the dictionary</source>
        <translation>
            <numerusform>%n word not in the dictionary</numerusform>
            <numerusform>%n words not in the dictionary</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>itomaki::TextEditor</name>
    <message numerus="yes">
        <source>%1 of %n line(s)</source>
        <translation>
            <numerusform>%1 of %n line</numerusform>
            <numerusform>%1 of %n lines</numerusform>
        </translation>
    </message>
</context>
</TS>
