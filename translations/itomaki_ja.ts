<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Itomaki</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>ファイルが存在しません。</translation>
    </message>
    <message>
        <source>it is a folder, not a file.</source>
        <translation>ファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB.</source>
        <translation>上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>フォルダー %1 を作成できません。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>The game needs an event here, and would show an empty one.</source>
        <translation>ここにはイベントが必要です。ゲームでは空のイベントが表示されます。</translation>
    </message>
    <message>
        <source>The game needs an enemy here, and would show an empty one.</source>
        <translation>ここには敵が必要です。ゲームでは空の敵が表示されます。</translation>
    </message>
    <message>
        <source>%1 is a binary file, not the text of a mod.</source>
        <translation>%1 はバイナリファイルで、MODのテキストではありません。</translation>
    </message>
    <message>
        <source>%1 is a mystery.</source>
        <translation>%1 はミステリーです。</translation>
    </message>
    <message>
        <source>%1 is an event.</source>
        <translation>%1 はイベントです。</translation>
    </message>
    <message>
        <source>%1 is an enemy.</source>
        <translation>%1 は敵です。</translation>
    </message>
    <message>
        <source>%1 is a character.</source>
        <translation>%1 はキャラクターです。</translation>
    </message>
    <message>
        <source>Start a fight instead</source>
        <translation>戦闘の開始に変更</translation>
    </message>
    <message>
        <source>Go on to the event instead</source>
        <translation>イベントへの移動に変更</translation>
    </message>
    <message>
        <source>Syntax</source>
        <translation>構文</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>ストーリー</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The file is in UTF-16, or in an old code page and holds text outside ASCII.</source>
        <translation>ファイルがUTF-16であるか、古いコードページでASCII以外の文字を含んでいます。</translation>
    </message>
    <message>
        <source>Convert to UTF-8: safe from UTF-16; otherwise you choose the code page.</source>
        <translation>UTF-8に変換します。UTF-16からは安全で、それ以外はコードページを選びます。</translation>
    </message>
    <message>
        <source>A value has no closing quotation mark.</source>
        <translation>値に閉じ引用符がありません。</translation>
    </message>
    <message>
        <source>A value has a quotation mark inside, at which the game stops. A warning where words merely follow a closed value.</source>
        <translation>値の中に引用符があり、ゲームはそこで読むのをやめます。閉じた値の後に語句が続くだけなら警告です。</translation>
    </message>
    <message>
        <source>A value stands in a word processor&apos;s curly quotation marks.</source>
        <translation>値がワープロの曲がった引用符で囲まれています。</translation>
    </message>
    <message>
        <source>A value goes on in the next line.</source>
        <translation>値が次の行に続いています。</translation>
    </message>
    <message>
        <source>A line without `=`, or an invisible character, spoils a key or header. A title above the first header is harmless.</source>
        <translation>`=` のない行や不可視文字が、キーやヘッダーを壊しています。最初のヘッダーより上のタイトルは無害です。</translation>
    </message>
    <message>
        <source>A header has words around it, spaces inside, or no closing bracket.</source>
        <translation>ヘッダーの前後に語句がある、中に空白がある、または閉じ括弧がありません。</translation>
    </message>
    <message>
        <source>Tidy it, or remove a block that is still as the guide&apos;s template has it (safe).</source>
        <translation>ヘッダーを整えるか、ガイドのテンプレートのままのブロックを削除します（安全）。</translation>
    </message>
    <message>
        <source>A comment stands right above a line, in a file without Windows line ends.</source>
        <translation>改行コードがWindows形式でないファイルで、行のすぐ上にコメントがあります。</translation>
    </message>
    <message>
        <source>Convert to CRLF (safe).</source>
        <translation>CRLFに変換します（安全）。</translation>
    </message>
    <message>
        <source>Text stands without quotation marks. An error if `#`, `;` or a leading `&apos;` cuts it.</source>
        <translation>テキストに引用符がありません。`#`、`;`、先頭の `&apos;` で途切れる場合はエラーです。</translation>
    </message>
    <message>
        <source>A card&apos;s amount or a place&apos;s flag stands in quotation marks.</source>
        <translation>カードの量や場所のフラグが引用符で囲まれています。</translation>
    </message>
    <message>
        <source>Unquote it (safe).</source>
        <translation>引用符を外します（安全）。</translation>
    </message>
    <message>
        <source>A section, key or value differs from the game&apos;s spelling in letter case.</source>
        <translation>セクション、キー、値の大文字・小文字がゲームの表記と異なります。</translation>
    </message>
    <message>
        <source>A section has a key twice.</source>
        <translation>セクション内に同じキーが2つあります。</translation>
    </message>
    <message>
        <source>Keep either.</source>
        <translation>どちらかを残します。</translation>
    </message>
    <message>
        <source>A file has a section twice.</source>
        <translation>ファイル内に同じセクションが2つあります。</translation>
    </message>
    <message>
        <source>The format has no such key. It is kept as it is.</source>
        <translation>この形式にないキーです。そのまま保持されます。</translation>
    </message>
    <message>
        <source>Nearest spelling; safe for the known misspellings of other tools.</source>
        <translation>最も近い表記にします。他のツールの既知の誤記なら安全です。</translation>
    </message>
    <message>
        <source>The format has no such section. It is kept as it is.</source>
        <translation>この形式にないセクションです。そのまま保持されます。</translation>
    </message>
    <message>
        <source>Nearest spelling.</source>
        <translation>最も近い表記にします。</translation>
    </message>
    <message>
        <source>The file has no section of a mod at all.</source>
        <translation>ファイルにMODのセクションが1つもありません。</translation>
    </message>
    <message>
        <source>A number is needed, and the value is not one.</source>
        <translation>数値が必要ですが、値が数値ではありません。</translation>
    </message>
    <message>
        <source>Use the number that it resembles.</source>
        <translation>その値に近い表記の数値にします。</translation>
    </message>
    <message>
        <source>A number is too small or too large.</source>
        <translation>数値が小さすぎるか、大きすぎます。</translation>
    </message>
    <message>
        <source>There is nothing at that path.</source>
        <translation>そのパスには何もありません。</translation>
    </message>
    <message>
        <source>Point to a file of that name elsewhere in the mod.</source>
        <translation>MOD内の別の場所にある同名のファイルを指定します。</translation>
    </message>
    <message>
        <source>A file is there but cannot be read, or is past the size limit.</source>
        <translation>ファイルはありますが、読み込めないか、サイズの上限を超えています。</translation>
    </message>
    <message>
        <source>The file is found only by ignoring letter case.</source>
        <translation>大文字・小文字を無視しないとファイルが見つかりません。</translation>
    </message>
    <message>
        <source>Respell the path (safe).</source>
        <translation>パスの表記を直します（安全）。</translation>
    </message>
    <message>
        <source>A path is absolute, or leaves the mod.</source>
        <translation>絶対パスであるか、MODの外を指しています。</translation>
    </message>
    <message>
        <source>The path of an event or enemy, or one inside it, holds `\n` or `\r`.</source>
        <translation>イベントや敵のパス、またはその中のパスに `\n` か `\r` が含まれています。</translation>
    </message>
    <message>
        <source>Rename the file.</source>
        <translation>ファイル名を変更します。</translation>
    </message>
    <message>
        <source>An enemy stands where an event belongs, and so on.</source>
        <translation>イベントの位置に敵があるなど、種類が合っていません。</translation>
    </message>
    <message>
        <source>A picture is not a PNG, whatever its name, or is damaged.</source>
        <translation>名前にかかわらず画像がPNGでないか、破損しています。</translation>
    </message>
    <message>
        <source>A picture has pixels outside the four colours.</source>
        <translation>画像に4色以外のピクセルがあります。</translation>
    </message>
    <message>
        <source>The custom interface has no green, and so hides the background.</source>
        <translation>カスタムUIに緑の部分がなく、背景が隠れます。</translation>
    </message>
    <message>
        <source>A step is empty, and a later one is written.</source>
        <translation>空のステップの後に、記入済みのステップがあります。</translation>
    </message>
    <message>
        <source>Close the gap.</source>
        <translation>空きを詰めます。</translation>
    </message>
    <message>
        <source>A page is empty, and a later one is written.</source>
        <translation>空のページの後に、記入済みのページがあります。</translation>
    </message>
    <message>
        <source>A step&apos;s place is closed.</source>
        <translation>ステップの場所が閉鎖されています。</translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation>場所を開放します。</translation>
    </message>
    <message>
        <source>A step comes after the final one, or every route has ended before it.</source>
        <translation>ステップが最終ステップの後にあるか、その前に全ルートが終わっています。</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>追加します。</translation>
    </message>
    <message>
        <source>A card is granted, but not written.</source>
        <translation>付与されるカードが未作成です。</translation>
    </message>
    <message>
        <source>An ending is written, but no route gets there.</source>
        <translation>エンディングはありますが、到達するルートがありません。</translation>
    </message>
    <message>
        <source>A card is written, but no route grants it.</source>
        <translation>カードはありますが、付与するルートがありません。</translation>
    </message>
    <message>
        <source>Give it from the start.</source>
        <translation>最初から持たせます。</translation>
    </message>
    <message>
        <source>Events chain in a circle with no way out.</source>
        <translation>イベントが循環していて、抜け出せません。</translation>
    </message>
    <message>
        <source>`options` differs from the options written.</source>
        <translation>`options` が記入済みの選択肢の数と異なります。</translation>
    </message>
    <message>
        <source>Set it.</source>
        <translation>数を合わせます。</translation>
    </message>
    <message>
        <source>Every option of an event needs a card.</source>
        <translation>イベントのすべての選択肢にカードが必要です。</translation>
    </message>
    <message>
        <source>An event or fight is triggered elsewhere than by the success of option A.</source>
        <translation>選択肢Aの成功以外から、イベントや戦闘が始まります。</translation>
    </message>
    <message>
        <source>An enemy that ends the mystery can be fled.</source>
        <translation>ミステリーを終わらせる敵から逃走できます。</translation>
    </message>
    <message>
        <source>Forbid fleeing.</source>
        <translation>逃走を禁止します。</translation>
    </message>
    <message>
        <source>An ending that can be reached has no summary.</source>
        <translation>到達できるエンディングに結果文がありません。</translation>
    </message>
    <message>
        <source>The game&apos;s font lacks a character, such as the en dash or an emoji.</source>
        <translation>enダッシュや絵文字など、ゲームのフォントにない文字があります。</translation>
    </message>
    <message>
        <source>Convert the rest to UTF-8</source>
        <translation>残りをUTF-8に変換</translation>
    </message>
    <message>
        <source>Convert from %1 to UTF-8</source>
        <translation>%1 からUTF-8に変換</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, which Notepad calls Unicode. The game reads only UTF-8, and finds nothing in it.</source>
        <translation>ファイルがUTF-16（メモ帳では「Unicode」）で保存されています。ゲームはUTF-8しか読めないため、何も読み取れません。</translation>
    </message>
    <message>
        <source>Parts of the file are not UTF-8, so the player sees garbage there. Taken for Windows-1252, this line reads: %1</source>
        <translation>ファイルの一部がUTF-8でないため、その部分が文字化けします。Windows-1252として読むと、この行はこうなります: %1</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so the player sees garbage for every character outside ASCII. It looks like %1, in which this line reads: %2</source>
        <translation>ファイルがUTF-8でないため、ASCII以外の文字がすべて文字化けします。%1 のようで、その場合この行はこうなります: %2</translation>
    </message>
    <message numerus="yes">
        <source>The event shows %n option(s), but more are written. The player never sees the rest.</source>
        <translation>
            <numerusform>表示される選択肢は%n個ですが、それより多く書かれています。残りは表示されません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The event shows %n option(s), but not all of those are written. The player would see an empty button.</source>
        <translation>
            <numerusform>表示される選択肢は%n個ですが、未記入のものがあります。空のボタンが表示されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show the %n written option(s)</source>
        <translation>
            <numerusform>記入済みの選択肢%n個を表示</numerusform>
        </translation>
    </message>
    <message>
        <source>Every option needs a card. A player who has none of them cannot leave this event.</source>
        <translation>すべての選択肢にカードが必要です。どれも持たないプレイヤーは、このイベントから出られません。</translation>
    </message>
    <message>
        <source>ENDING %1</source>
        <translation>エンディング%1</translation>
    </message>
    <message>
        <source>This leads to ending %1, which is not written. The player would finish on an empty screen.</source>
        <translation>未作成のエンディング%1に進みます。空の画面で終わってしまいます。</translation>
    </message>
    <message>
        <source>Add ending %1</source>
        <translation>エンディング%1を追加</translation>
    </message>
    <message>
        <source>This grants card %1, which is not written. The player would get an empty card.</source>
        <translation>未作成のカード%1を付与します。空のカードが渡されてしまいます。</translation>
    </message>
    <message>
        <source>Add card %1</source>
        <translation>カード%1を追加</translation>
    </message>
    <message>
        <source>In game 0.9.84, only the success of option A could lead on to an event or a fight. Whether that still holds is disputed.</source>
        <translation>ゲーム0.9.84では、イベントや戦闘に進めるのは選択肢Aの成功だけでした。現在も同じかは諸説あります。</translation>
    </message>
    <message>
        <source>Beating this enemy ends the mystery, but the player can flee. The story is then assumed to go on without the fight.</source>
        <translation>この敵を倒すとミステリーが終わりますが、逃走できます。その場合、戦闘なしで話が進むと推定されます。</translation>
    </message>
    <message>
        <source>Forbid fleeing</source>
        <translation>逃走を禁止</translation>
    </message>
    <message numerus="yes">
        <source>From here on, the file has %n more problem(s) of this kind, which are not listed one by one.</source>
        <translation>
            <numerusform>これ以降、同じ種類の問題があと%n件あります。個別には表示しません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix the rest</source>
        <translation>残りを修正</translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation>%1 に変更</translation>
    </message>
    <message>
        <source>The game misreads this header, and the block below it is still as the guide&apos;s template has it.</source>
        <translation>ゲームはこのヘッダーを正しく読めません。また、下のブロックはガイドのテンプレートのままです。</translation>
    </message>
    <message>
        <source>Remove the unused block</source>
        <translation>未使用のブロックを削除</translation>
    </message>
    <message>
        <source>The game needs [%1] alone on its line, written just so. Otherwise it can miss the section or its first key.</source>
        <translation>[%1] は、この通りの表記で1行に単独で書く必要があります。そうでないと、セクションや最初のキーが読まれないことがあります。</translation>
    </message>
    <message>
        <source>Tidy the header</source>
        <translation>ヘッダーを整える</translation>
    </message>
    <message>
        <source>Keep the one on line %1</source>
        <translation>%1行目のほうを残す</translation>
    </message>
    <message>
        <source>[%1] is also on line %2. The game uses only the last, and nothing from the earlier one.</source>
        <translation>[%1] は%2行目にもあります。ゲームは最後のものだけを使い、前のものはすべて無視します。</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>コメントにする</translation>
    </message>
    <message>
        <source>The game takes the square bracket in this title for the start of a section, and misses the real one below.</source>
        <translation>ゲームはこのタイトルの角括弧をセクションの始まりとみなし、下にある本来のセクションを見落とします。</translation>
    </message>
    <message>
        <source>The game takes the square bracket for the start of a section, and loses the keys below.</source>
        <translation>ゲームは角括弧をセクションの始まりとみなし、下のキーを読み落とします。</translation>
    </message>
    <message>
        <source>This line has no =, so the game joins it to the next one and loses that: %1</source>
        <translation>この行には = がないため、ゲームは次の行とつなげてしまい、その行が失われます: %1</translation>
    </message>
    <message>
        <source>There is no = after %1, so the game loses this value and the next.</source>
        <translation>%1 の後に = がないため、この値と次の値が失われます。</translation>
    </message>
    <message>
        <source>Put in the =</source>
        <translation>= を補う</translation>
    </message>
    <message>
        <source>This line has an invisible character, such as a no-break space. The game takes it for a letter, and misreads what stands next to it.</source>
        <translation>この行にはノーブレークスペースなどの不可視文字があります。ゲームは通常の文字とみなし、隣の内容を読み違えます。</translation>
    </message>
    <message>
        <source>Remove the character</source>
        <translation>その文字を削除</translation>
    </message>
    <message>
        <source>Without Windows line ends, a comment swallows the first character of the next line. The game reads: %1</source>
        <translation>改行コードがWindows形式でないと、コメントの次の行の先頭文字が失われます。ゲームはこう読みます: %1</translation>
    </message>
    <message>
        <source>Convert to Windows line ends</source>
        <translation>Windowsの改行コードに変換</translation>
    </message>
    <message>
        <source>%1 is %2 pixels, but the game needs %3 here, and would show it cut off or out of place.</source>
        <translation>%1 は %2 ピクセルですが、ここでは %3 が必要です。ゲームでは欠けたり、ずれたりします。</translation>
    </message>
    <message>
        <source>It is also past the limit of %1 megapixels.</source>
        <translation>上限の%1メガピクセルも超えています。</translation>
    </message>
    <message>
        <source>Show it as big art</source>
        <translation>大きい画像として表示</translation>
    </message>
    <message>
        <source>Show it as small art</source>
        <translation>小さい画像として表示</translation>
    </message>
    <message>
        <source>%1 is not a PNG picture, so the game cannot show it.</source>
        <translation>%1 はPNG画像でないため、ゲームで表示できません。</translation>
    </message>
    <message>
        <source>%1 is really a %2 picture, and the game needs a PNG.</source>
        <translation>%1 の実体は%2画像です。ゲームにはPNGが必要です。</translation>
    </message>
    <message>
        <source>%1 is damaged, so the game cannot show it.</source>
        <translation>%1 は破損しているため、ゲームで表示できません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n pixel(s) outside the game&apos;s four colours, which will not follow the player&apos;s palette.</source>
        <translation>
            <numerusform>%1 にはゲームの4色以外のピクセルが%n個あり、プレイヤーのパレットが反映されません。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no green window, so it hides the background. The exact green is assumed to be #40FF40.</source>
        <translation>%1 には緑の窓がないため、背景が隠れます。正確な緑は #40FF40 と推定されます。</translation>
    </message>
    <message>
        <source>%1 is damaged, or no sound that the game knows.</source>
        <translation>%1 は破損しているか、ゲームが扱えない音声です。</translation>
    </message>
    <message>
        <source>%1 is really an Ogg Vorbis file.</source>
        <translation>%1 の実体はOgg Vorbisファイルです。</translation>
    </message>
    <message>
        <source>%1 is an Ogg file, but is damaged or holds something other than Vorbis, such as Opus.</source>
        <translation>%1 はOggファイルですが、破損しているか、中身がOpusなどVorbis以外です。</translation>
    </message>
    <message>
        <source>%1 is really a WAV file.</source>
        <translation>%1 の実体はWAVファイルです。</translation>
    </message>
    <message>
        <source>%1 is really an MP3 file.</source>
        <translation>%1 の実体はMP3ファイルです。</translation>
    </message>
    <message>
        <source>Music has to be Ogg Vorbis, or the player will probably hear nothing.</source>
        <translation>音楽はOgg Vorbisでないと、おそらく再生されません。</translation>
    </message>
    <message>
        <source>The game minds letter case: it looks for %1, and ignores %2.</source>
        <translation>ゲームは大文字・小文字を区別します。%1 を探し、%2 は無視します。</translation>
    </message>
    <message>
        <source>The game knows no section [%1] in this kind of file, and ignores all that is in it.</source>
        <translation>この種類のファイルに [%1] というセクションはないため、ゲームは中身をすべて無視します。</translation>
    </message>
    <message>
        <source>The header [%1] is missing above this line, so the game does not find the keys from here on.</source>
        <translation>この行の上にヘッダー [%1] がないため、ゲームはこれ以降のキーを見つけられません。</translation>
    </message>
    <message>
        <source>Put in the header</source>
        <translation>ヘッダーを補う</translation>
    </message>
    <message>
        <source>%1 is also on line %2. The game uses the one on line %3, and ignores the other.</source>
        <translation>%1 は%2行目にもあります。ゲームは%3行目のものを使い、もう一方は無視します。</translation>
    </message>
    <message>
        <source>The game knows no key %1 in [%2], and ignores its value.</source>
        <translation>[%2] に %1 というキーはないため、ゲームはその値を無視します。</translation>
    </message>
    <message>
        <source>The file has no [mystery], [event], [enemy] or [character] section, so the game finds nothing in it.</source>
        <translation>ファイルに [mystery]、[event]、[enemy]、[character] のどのセクションもないため、ゲームは何も読み取れません。</translation>
    </message>
    <message>
        <source>Point to %1</source>
        <translation>%1 を指定</translation>
    </message>
    <message>
        <source>There is no file at %1, so the game has nothing to load.</source>
        <translation>%1 にファイルがないため、ゲームは読み込めません。</translation>
    </message>
    <message>
        <source>Copy %1 into the mod</source>
        <translation>%1 をMODにコピー</translation>
    </message>
    <message>
        <source>%1 lies outside the mod&apos;s folder, so other players will not have it.</source>
        <translation>%1 はMODのフォルダーの外にあるため、他のプレイヤーには届きません。</translation>
    </message>
    <message>
        <source>The game starts this path from another folder, and will not find the file. It has to read %1.</source>
        <translation>ゲームはこのパスを別のフォルダーからたどるため、ファイルが見つかりません。%1 と書く必要があります。</translation>
    </message>
    <message>
        <source>The path starts with a space, so the game will not find %1.</source>
        <translation>パスが空白で始まっているため、ゲームは %1 を見つけられません。</translation>
    </message>
    <message>
        <source>The file is really spelt %1. Windows finds it anyway, but other systems may not.</source>
        <translation>実際のファイル名の表記は %1 です。Windowsでは見つかりますが、他のシステムでは見つからないことがあります。</translation>
    </message>
    <message>
        <source>The game takes \n or \r in a file&apos;s name for a line break, and is assumed to do so all along the path. It would not find %1.</source>
        <translation>ゲームはファイル名の \n や \r を改行とみなし、パス全体でも同様と推定されます。そのため %1 を見つけられません。</translation>
    </message>
    <message>
        <source>Rename the file</source>
        <translation>ファイル名を変更</translation>
    </message>
    <message>
        <source>The game does not take curly quotation marks for quotes. The player sees them, and the text can break off at the first line break.</source>
        <translation>ゲームは曲がった引用符を引用符とみなしません。そのまま表示され、テキストが最初の改行で途切れることがあります。</translation>
    </message>
    <message>
        <source>Straighten the quotation marks</source>
        <translation>まっすぐな引用符にする</translation>
    </message>
    <message>
        <source>The closing quotation mark is missing, so the game takes all the rest of the line for the value.</source>
        <translation>閉じ引用符がないため、ゲームは行の残りすべてを値とみなします。</translation>
    </message>
    <message>
        <source>Close the quotation</source>
        <translation>引用符を閉じる</translation>
    </message>
    <message>
        <source>The game stops reading at the end of the line, and can lose the next key too. The player sees only: %1</source>
        <translation>ゲームは行末で読むのをやめ、次のキーも失うことがあります。表示されるのはここまでです: %1</translation>
    </message>
    <message>
        <source>Join the lines</source>
        <translation>行をつなぐ</translation>
    </message>
    <message>
        <source>The game stops reading at the second quotation mark, so the player sees nothing of this.</source>
        <translation>ゲームは2つ目の引用符で読むのをやめるため、この内容は何も表示されません。</translation>
    </message>
    <message>
        <source>The game stops reading at the second quotation mark, so the player sees only: %1</source>
        <translation>ゲームは2つ目の引用符で読むのをやめるため、表示されるのはここまでです: %1</translation>
    </message>
    <message>
        <source>Make the inner marks apostrophes</source>
        <translation>内側をアポストロフィにする</translation>
    </message>
    <message>
        <source>The guide writes this number without quotation marks. With them, it is assumed that the game may not take it for a number.</source>
        <translation>ガイドではこの数値に引用符を付けていません。付けると、数値とみなされない可能性があると推定されます。</translation>
    </message>
    <message>
        <source>Remove the quotation marks</source>
        <translation>引用符を外す</translation>
    </message>
    <message>
        <source>The game stops reading at the closing quotation mark, so the player never sees: %1</source>
        <translation>ゲームは閉じ引用符で読むのをやめるため、次の部分は表示されません: %1</translation>
    </message>
    <message>
        <source>Take the words into the value</source>
        <translation>語句を値に含める</translation>
    </message>
    <message>
        <source>Make the words a comment</source>
        <translation>語句をコメントにする</translation>
    </message>
    <message>
        <source>Without quotation marks around it, the game cuts this text. The player sees only: %1</source>
        <translation>引用符で囲まれていないため、テキストが途切れます。表示されるのはここまでです: %1</translation>
    </message>
    <message>
        <source>Put it in quotation marks</source>
        <translation>引用符で囲む</translation>
    </message>
    <message>
        <source>This text has no quotation marks around it. A line break or a semicolon would cut it short.</source>
        <translation>このテキストは引用符で囲まれていません。改行やセミコロンがあると途切れます。</translation>
    </message>
    <message>
        <source>With this file&apos;s old Mac line ends, the game takes the next line for the missing value.</source>
        <translation>このファイルは改行コードが旧Mac形式のため、ゲームは次の行を、欠けている値とみなします。</translation>
    </message>
    <message>
        <source>The opening quotation mark is missing, so the game takes the closing one for a part of the value.</source>
        <translation>開き引用符がないため、ゲームは閉じ引用符を値の一部とみなします。</translation>
    </message>
    <message>
        <source>%1 is empty, and the game needs it: the player would meet a blank.</source>
        <translation>必須の「%1」が空です。ゲームでは空白になります。</translation>
    </message>
    <message>
        <source>%1 is not set, so the player gets nothing of yours there.</source>
        <translation>「%1」が未設定のため、そこには独自の内容が使われません。</translation>
    </message>
    <message>
        <source>The whole section [%1] is missing, and the game needs it: %2.</source>
        <translation>必須のセクション [%1]（%2）が丸ごとありません。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>%1 の誤りではありませんか？</translation>
    </message>
    <message>
        <source>Step %1 is written, but step %2 is empty. The game is assumed to stop at the gap.</source>
        <translation>ステップ%1は記入済みですが、ステップ%2が空です。ゲームはそこで止まると推定されます。</translation>
    </message>
    <message>
        <source>Page %1 is written, but page %2 is empty. The game is assumed to stop at the gap.</source>
        <translation>ページ%1は記入済みですが、ページ%2が空です。ゲームはそこで止まると推定されます。</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation>空きを詰める</translation>
    </message>
    <message>
        <source>Step %1 sends the player to a closed place, %2, so it can never be finished.</source>
        <translation>ステップ%1の行き先「%2」は閉鎖されているため、完了できません。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1を開放</translation>
    </message>
    <message>
        <source>This leads back to %1, and no choice leaves the circle. The player is trapped for ever.</source>
        <translation>ここから %1 に戻り、どの選択肢でも循環を抜けられません。プレイヤーは永久に閉じ込められます。</translation>
    </message>
    <message>
        <source>The mystery ends at the final location, so the player never sees step %1 or any later one.</source>
        <translation>ミステリーは最終地点で終わるため、ステップ%1以降は表示されません。</translation>
    </message>
    <message>
        <source>Every route has ended before step %1, so the player never sees it or any later one.</source>
        <translation>全ルートがステップ%1より前に終わるため、それ以降は表示されません。</translation>
    </message>
    <message>
        <source>Every route sets another ending, so the player never sees ending A.</source>
        <translation>全ルートで別のエンディングが設定されるため、エンディングAは表示されません。</translation>
    </message>
    <message>
        <source>No route grants card %1, so the player never gets it.</source>
        <translation>カード%1を付与するルートがないため、入手できません。</translation>
    </message>
    <message>
        <source>Give it from the start</source>
        <translation>最初から持たせる</translation>
    </message>
    <message>
        <source>Ending %1 has no summary, so the player sees an empty box beside the rewards.</source>
        <translation>エンディング%1に結果文がないため、報酬の横に空の枠が表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>The text is %n line(s) too long for its box, which holds %1. The player sees it spill out.</source>
        <translation>
            <numerusform>テキストが枠（%1行）より%n行多く、はみ出して表示されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A line is %n pixel(s) too wide for its box, and runs over the edge.</source>
        <translation>
            <numerusform>行が枠より%nピクセル長く、端からはみ出します。</numerusform>
        </translation>
    </message>
    <message>
        <source>The size of this box is estimated.</source>
        <translation>この枠のサイズは推定です。</translation>
    </message>
    <message>
        <source>Move the rest to the next page</source>
        <translation>残りを次のページに送る</translation>
    </message>
    <message>
        <source>Use look-alikes</source>
        <translation>似た文字に置換</translation>
    </message>
    <message>
        <source>The game&apos;s font lacks %1, so the player sees a gap there.</source>
        <translation>ゲームのフォントに %1 がないため、空白になります。</translation>
    </message>
    <message>
        <source>With spaces inside the quotation marks, the game does not recognise %1.</source>
        <translation>引用符の内側に空白があるため、ゲームは %1 を認識できません。</translation>
    </message>
    <message>
        <source>The game minds letter case: it knows %1, but not %2.</source>
        <translation>ゲームは大文字・小文字を区別します。%1 は認識しますが、%2 は認識しません。</translation>
    </message>
    <message>
        <source>The game needs a number here, and %1 is not one.</source>
        <translation>ここには数値が必要ですが、%1 は数値ではありません。</translation>
    </message>
    <message>
        <source>The game needs a whole number here, and %1 is not one.</source>
        <translation>ここには整数が必要ですが、%1 は整数ではありません。</translation>
    </message>
    <message>
        <source>The game has no ending %1: it counts endings A to C from %2 to %3.</source>
        <translation>エンディング%1はありません。エンディングA～Cの番号は%2～%3です。</translation>
    </message>
    <message>
        <source>The game cannot use %1 here: the number has to be from %2 to %3.</source>
        <translation>ここでは %1 を使えません。%2～%3の数値にしてください。</translation>
    </message>
    <message>
        <source>Game 1.01 does not know %1 here, though a newer one may. It knows: %2.</source>
        <translation>ゲーム1.01はここで %1 を認識しません（新しい版では使える可能性があります）。使える値: %2。</translation>
    </message>
    <message>
        <source>The game does not know %1 here, so it has no effect.</source>
        <translation>ゲームはここで %1 を認識しないため、効果がありません。</translation>
    </message>
    <message>
        <source>The game grants a card only as %1 or %2, so the player gets nothing for %3.</source>
        <translation>付与できるカードは %1 か %2 だけなので、%3 では何も得られません。</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>灰</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>錆</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>潮</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>苔</translation>
    </message>
    <message>
        <source>Raw colours</source>
        <translation>元の色</translation>
    </message>
    <message>
        <source>%1, 2-bit</source>
        <translation>%1（2ビット）</translation>
    </message>
    <message>
        <source>%1, 1-bit</source>
        <translation>%1（1ビット）</translation>
    </message>
    <message>
        <source>The picture is %1x%2 pixels, which is past the limit of %3 megapixels.</source>
        <translation>画像は %1x%2 ピクセルで、上限の%3メガピクセルを超えています。</translation>
    </message>
    <message>
        <source>The %1 file is damaged.</source>
        <translation>%1ファイルが破損しています。</translation>
    </message>
    <message>
        <source>%1 lies outside the mod&apos;s folder.</source>
        <translation>%1 はMODのフォルダーの外にあります。</translation>
    </message>
    <message>
        <source>Windows or the game would not accept the name %1.</source>
        <translation>%1 という名前は、Windowsまたはゲームで使えません。</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 はすでに存在します。</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 はフォルダーではなくファイルです。</translation>
    </message>
    <message>
        <source>%1 can be renamed, but has to stay in its folder.</source>
        <translation>%1 は名前を変更できますが、別のフォルダーには移動できません。</translation>
    </message>
    <message>
        <source>%1 is not a file of this mod.</source>
        <translation>%1 はこのMODのファイルではありません。</translation>
    </message>
    <message>
        <source>Tell how it ends this time.</source>
        <translation>今回の結末を書きます。</translation>
    </message>
    <message>
        <source>Sum up this ending in a sentence or two.</source>
        <translation>結末を1、2文でまとめます。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ%1</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>選択肢%1</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>The event of step %1 already ends the mystery, so a boss after it would never be met.</source>
        <translation>ステップ%1のイベントでミステリーが終わるため、その後のボスには出会えません。</translation>
    </message>
    <message>
        <source>Bring the player to the last door.</source>
        <translation>最後の扉へ導きます。</translation>
    </message>
    <message>
        <source>Lead the player to the choice.</source>
        <translation>プレイヤーを選択の場へ導きます。</translation>
    </message>
    <message>
        <source>Something steps out of the dark.</source>
        <translation>闇の中から何かが現れます。</translation>
    </message>
    <message>
        <source>It strikes you!</source>
        <translation>一撃を受けました！</translation>
    </message>
    <message>
        <source>It lunges at you!</source>
        <translation>飛びかかってきました！</translation>
    </message>
    <message>
        <source>It drags you down!</source>
        <translation>引きずり倒されました！</translation>
    </message>
    <message>
        <source>Describe what the player finds.</source>
        <translation>見つけたものを描写します。</translation>
    </message>
    <message>
        <source>Tell what happens next.</source>
        <translation>次に起こることを書きます。</translation>
    </message>
    <message>
        <source>%1 is not an enemy.</source>
        <translation>%1 は敵ではありません。</translation>
    </message>
    <message>
        <source>%1 is not an event.</source>
        <translation>%1 はイベントではありません。</translation>
    </message>
    <message>
        <source>The mod would have more than the limit of %1 files.</source>
        <translation>MODのファイル数が上限の%1個を超えてしまいます。</translation>
    </message>
    <message>
        <source>THE LAIR</source>
        <translation>すみか</translation>
    </message>
    <message>
        <source>FACE TO FACE</source>
        <translation>対決</translation>
    </message>
    <message>
        <source>Describe what is waiting for the player.</source>
        <translation>待ち受けるものを描写します。</translation>
    </message>
    <message>
        <source>There is no way back.</source>
        <translation>もう後戻りはできません。</translation>
    </message>
    <message>
        <source>Put the choice before the player.</source>
        <translation>プレイヤーに選択を迫ります。</translation>
    </message>
    <message>
        <source>towards ending %1</source>
        <translation>エンディング%1へ</translation>
    </message>
    <message>
        <source>Cannot open %1: it has more than the limit of %2 files.</source>
        <translation>%1 を開けません: ファイル数が上限の%2個を超えています。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a binary file, not the text of a mod.</source>
        <translation>%1 を読み込めません: バイナリファイルで、MODのテキストではありません。</translation>
    </message>
    <message>
        <source>The mod is past the limit of %1 files, so it would not open again.</source>
        <translation>MODのファイル数が上限の%1個を超えており、再び開けなくなります。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 MiB, so it would not open again.</source>
        <translation>%1 は上限の %2 MiB を超えており、再び開けなくなります。</translation>
    </message>
    <message>
        <source>%1 leads out of the mod&apos;s folder, so it is left alone.</source>
        <translation>%1 はMODのフォルダーの外を指しているため、変更しません。</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and saving would overwrite that.</source>
        <translation>%1 は他のプログラムで変更されています。保存するとその変更が上書きされます。</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 は読み取り専用です。</translation>
    </message>
    <message>
        <source>The mod has no folder yet.</source>
        <translation>MODのフォルダーがまだありません。</translation>
    </message>
    <message>
        <source>%1 is no longer there: it was moved or deleted, or its drive is gone.</source>
        <translation>%1 が見つかりません。移動または削除されたか、ドライブが外されています。</translation>
    </message>
    <message>
        <source>Short mystery</source>
        <translation>短いミステリー</translation>
    </message>
    <message>
        <source>An intro, three steps and one ending, ready to be written over.</source>
        <translation>導入、3つのステップ、1つのエンディング。そのまま書き換えて使えます。</translation>
    </message>
    <message>
        <source>Mystery with a boss</source>
        <translation>ボス付きミステリー</translation>
    </message>
    <message>
        <source>The same, with a fight at the last step.</source>
        <translation>同じ構成で、最後のステップに戦闘があります。</translation>
    </message>
    <message>
        <source>Copy of the example</source>
        <translation>サンプルのコピー</translation>
    </message>
    <message>
        <source>A finished story with events, cards, a boss and three endings.</source>
        <translation>イベント、カード、ボス、3つのエンディングを備えた完成作です。</translation>
    </message>
    <message>
        <source>There is no template called %1.</source>
        <translation>%1 というテンプレートはありません。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another title or folder.</source>
        <translation>%1 はすでに存在します。別のタイトルかフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Cannot replace %1, which may be open in another program: %2</source>
        <translation>%1 を置き換えられません。他のプログラムで開かれている可能性があります: %2</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
    <message>
        <source>The recovery copy in %1 needs a newer version of Itomaki.</source>
        <translation>%1 の復元用コピーには、新しいバージョンのItomakiが必要です。</translation>
    </message>
    <message>
        <source>The recovery copy in %1 is damaged.</source>
        <translation>%1 の復元用コピーは破損しています。</translation>
    </message>
    <message>
        <source>Recover Unsaved Changes</source>
        <translation>未保存の変更を復元</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>Intro art</source>
        <translation>導入画像</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Custom interface</source>
        <translation>カスタムUI</translation>
    </message>
    <message>
        <source>Card art</source>
        <translation>カード画像</translation>
    </message>
    <message>
        <source>Ending art</source>
        <translation>エンディング画像</translation>
    </message>
    <message>
        <source>Event art</source>
        <translation>イベント画像</translation>
    </message>
    <message>
        <source>Big event art</source>
        <translation>イベント画像（大）</translation>
    </message>
    <message>
        <source>Enemy art</source>
        <translation>敵の画像</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>繁華街</translation>
    </message>
    <message>
        <source>Apartments</source>
        <translation>アパート</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>海辺</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森</translation>
    </message>
    <message>
        <source>Mansion</source>
        <translation>屋敷</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>村</translation>
    </message>
    <message>
        <source>Final location</source>
        <translation>最終地点</translation>
    </message>
    <message>
        <source>Old God: %1</source>
        <translation>旧き神: %1</translation>
    </message>
    <message>
        <source>%1 (does not work in 1.01)</source>
        <translation>%1（1.01では動作しません）</translation>
    </message>
    <message>
        <source>School or hospital</source>
        <translation>学校または病院</translation>
    </message>
    <message>
        <source>Seaside or forest</source>
        <translation>海辺または森</translation>
    </message>
    <message>
        <source>Linked (never at random)</source>
        <translation>リンク専用（ランダム出現なし）</translation>
    </message>
    <message>
        <source>Apartments (other spelling)</source>
        <translation>アパート（別表記）</translation>
    </message>
    <message>
        <source>When an event grants it</source>
        <translation>イベントで付与されたとき</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>%1 at each investigation</source>
        <translation>%1（調査ごと）</translation>
    </message>
    <message>
        <source>%1 at the start of each fight</source>
        <translation>%1（戦闘開始ごと）</translation>
    </message>
    <message>
        <source>%1 while the card is held</source>
        <translation>%1（カード所持中）</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>破滅</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>スタミナ</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理性</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>与ダメージ</translation>
    </message>
    <message>
        <source>Damage received</source>
        <translation>被ダメージ</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>筋力</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>敏捷</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>知覚</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>知識</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>魅力</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>None (always passes)</source>
        <translation>なし（必ず成功）</translation>
    </message>
    <message>
        <source>Pay 1 in funds</source>
        <translation>資金を1払う</translation>
    </message>
    <message>
        <source>Pay 2 in funds</source>
        <translation>資金を2払う</translation>
    </message>
    <message>
        <source>Reason (always passes)</source>
        <translation>理性（必ず成功）</translation>
    </message>
    <message>
        <source>Stamina (always passes)</source>
        <translation>スタミナ（必ず成功）</translation>
    </message>
    <message>
        <source>Blood splat</source>
        <translation>血しぶき</translation>
    </message>
    <message>
        <source>White flash</source>
        <translation>白いフラッシュ</translation>
    </message>
    <message>
        <source>Glitch</source>
        <translation>グリッチ</translation>
    </message>
    <message>
        <source>Play the event&apos;s sound</source>
        <translation>イベントの効果音を再生</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Big</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Big, with a choice of text box</source>
        <translation>大（テキスト枠を指定可）</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>人間</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽霊</translation>
    </message>
    <message>
        <source>Eldritch</source>
        <translation>異形</translation>
    </message>
    <message>
        <source>Undead</source>
        <translation>アンデッド</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>植物</translation>
    </message>
    <message>
        <source>Vampire</source>
        <translation>吸血鬼</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Blunt</source>
        <translation>打撃</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>斬撃</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>魔法</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Stamina and reason</source>
        <translation>スタミナと理性</translation>
    </message>
    <message>
        <source>Log line %1</source>
        <translation>ログ%1</translation>
    </message>
    <message>
        <source>One of three lines that the log shows when the enemy attacks.</source>
        <translation>敵の攻撃時にログに表示される3つの文のうちの1つです。</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>フレーム%1</translation>
    </message>
    <message>
        <source>One of two pictures that take turns. It may be partly transparent.</source>
        <translation>交互に表示される2枚の画像のうちの1枚です。一部を透明にできます。</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Shown above the fight; about 15 characters.</source>
        <translation>戦闘画面の上に表示されます。半角15文字程度です。</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>肩書き</translation>
    </message>
    <message>
        <source>Shown below the name; about 15 characters.</source>
        <translation>名前の下に表示されます。半角15文字程度です。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>What kind of creature it is.</source>
        <translation>どんな種類の存在かを表します。</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Where the enemy belongs.</source>
        <translation>この敵が属する場所です。</translation>
    </message>
    <message>
        <source>Beating it ends the mystery</source>
        <translation>倒すとミステリー終了</translation>
    </message>
    <message>
        <source>After the victory the player goes straight to the ending, as with a boss.</source>
        <translation>ボスのように、勝利後すぐエンディングに進みます。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Who made this enemy; shown during the fight.</source>
        <translation>この敵の作者です。戦闘中に表示されます。</translation>
    </message>
    <message>
        <source>Intro</source>
        <translation>導入</translation>
    </message>
    <message>
        <source>Shown on a black screen before the fight.</source>
        <translation>戦闘の前に黒い画面に表示されます。</translation>
    </message>
    <message>
        <source>The player can flee</source>
        <translation>逃走できる</translation>
    </message>
    <message>
        <source>Turn this off for a boss. Fleeing is assumed to lead on to the next step.</source>
        <translation>ボスではオフにします。逃走すると次のステップに進むと推定されます。</translation>
    </message>
    <message>
        <source>Weakness</source>
        <translation>弱点</translation>
    </message>
    <message>
        <source>The kind of attack that hurts it most.</source>
        <translation>最もよく効く攻撃の種類です。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>How much damage it takes to beat.</source>
        <translation>倒すのに必要なダメージ量です。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>パワー</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>What each of its attacks costs the player. It may be negative.</source>
        <translation>1回の攻撃でプレイヤーが失う量です。負の値も使えます。</translation>
    </message>
    <message>
        <source>Damage to</source>
        <translation>攻撃対象</translation>
    </message>
    <message>
        <source>What its attacks hurt.</source>
        <translation>攻撃で減るものです。</translation>
    </message>
    <message>
        <source>What the player earns by beating it.</source>
        <translation>倒したときにプレイヤーが得る量です。</translation>
    </message>
    <message>
        <source>Whether it leaves an item behind.</source>
        <translation>アイテムを落とすかどうかです。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The item that it leaves behind.</source>
        <translation>敵が落とすアイテムです。</translation>
    </message>
    <message>
        <source>An edge of your own text box, in pixels from the top left of the screen.</source>
        <translation>独自のテキスト枠の辺の位置です。画面左上からのピクセル数で指定します。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Shown in the bar above the event.</source>
        <translation>イベント上部のバーに表示されます。</translation>
    </message>
    <message>
        <source>After this event the player goes straight to the ending.</source>
        <translation>このイベントの後、すぐエンディングに進みます。</translation>
    </message>
    <message>
        <source>Keeps the event for one player character. Leave it empty for everyone.</source>
        <translation>特定のプレイヤーキャラクター専用にします。全員向けなら空にします。</translation>
    </message>
    <message>
        <source>Who made this event.</source>
        <translation>このイベントの作者です。</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>連絡先</translation>
    </message>
    <message>
        <source>How players can reach the author.</source>
        <translation>プレイヤーが作者に連絡する方法です。</translation>
    </message>
    <message>
        <source>What the player reads before choosing. It is centred in its box.</source>
        <translation>選択の前に読む文章です。枠の中央に表示されます。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>How many buttons the player can choose from, one to three.</source>
        <translation>選べるボタンの数です（1～3）。</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>The event&apos;s picture. Without one, the game shows stock art.</source>
        <translation>イベントの画像です。ない場合はゲームの標準画像が表示されます。</translation>
    </message>
    <message>
        <source>Art size</source>
        <translation>画像サイズ</translation>
    </message>
    <message>
        <source>Small art stands beside the text. Big art fills the screen behind it.</source>
        <translation>小さい画像はテキストの横に、大きい画像はテキストの背後の画面全体に表示されます。</translation>
    </message>
    <message>
        <source>Standard text box</source>
        <translation>標準のテキスト枠</translation>
    </message>
    <message>
        <source>Turn this off to place the text box yourself.</source>
        <translation>テキスト枠を自分で配置するにはオフにします。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Wavy art</source>
        <translation>画像を揺らす</translation>
    </message>
    <message>
        <source>Makes the picture ripple.</source>
        <translation>画像を波打たせます。</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>揺れの速さ</translation>
    </message>
    <message>
        <source>About</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>What the player reads after failing the test.</source>
        <translation>判定に失敗したときの文章です。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>演出</translation>
    </message>
    <message>
        <source>A flash or a sound that goes with the outcome.</source>
        <translation>結果に伴うフラッシュや効果音です。</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>必要カード</translation>
    </message>
    <message>
        <source>While locked</source>
        <translation>ロック中</translation>
    </message>
    <message>
        <source>What the button reads when the player lacks the card.</source>
        <translation>カードがないときのボタンの文言です。</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>ボタン</translation>
    </message>
    <message>
        <source>What the button reads: two lines at most, which the game never wraps.</source>
        <translation>ボタンの文言です。最大2行で、自動では折り返されません。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Obsolete: the game ignores it.</source>
        <translation>廃止済みです。ゲームは無視します。</translation>
    </message>
    <message>
        <source>Mystery</source>
        <translation>ミステリー</translation>
    </message>
    <message>
        <source>Your name, shown in the list of mysteries.</source>
        <translation>ミステリー一覧に表示されるあなたの名前です。</translation>
    </message>
    <message>
        <source>The small picture beside the title in the list of mysteries.</source>
        <translation>ミステリー一覧でタイトルの横に表示される小さな画像です。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Shown when the player points at the mystery in the list.</source>
        <translation>一覧でミステリーにカーソルを合わせると表示されます。</translation>
    </message>
    <message>
        <source>Replaces the town screen. The background shows through whatever you paint green. Leave it empty for the standard town.</source>
        <translation>町の画面を置き換えます。緑で塗った部分に背景が表示されます。標準の町を使うなら空にします。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Fight music</source>
        <translation>戦闘の音楽</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>A closed place cannot be visited during this mystery, so no step may lead there. Home is always open.</source>
        <translation>閉鎖した場所にはこのミステリーの間は行けないため、ステップの行き先にできません。自宅は閉鎖できません。</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>カード%1</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>入手</translation>
    </message>
    <message>
        <source>The picture on the card.</source>
        <translation>カードに表示される画像です。</translation>
    </message>
    <message>
        <source>Two parts with two empty lines between them: a line of story, then what the card does. The tags are drawn in the gap.</source>
        <translation>空行2つをはさんで、物語の一文とカードの効果を書きます。その間にタグが表示されます。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Drawn in the gap of the card&apos;s text, by custom in square brackets: [STATUS].</source>
        <translation>カードのテキストの間に表示されます。[STATUS] のように角括弧で囲むのが慣例です。</translation>
    </message>
    <message>
        <source>Effect %1</source>
        <translation>効果%1</translation>
    </message>
    <message>
        <source>What the card changes. Changes to stats, and those made while the card is held, are undone when the mystery ends.</source>
        <translation>カードが変化させるものです。能力値の変化と所持中の変化は、ミステリー終了時に元に戻ります。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>A whole number; a negative one takes away.</source>
        <translation>整数です。負の数なら減ります。</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>ページ%1</translation>
    </message>
    <message>
        <source>One of up to four pages, which the player reads in turn. The game wraps lines at spaces; Enter starts a new one.</source>
        <translation>順に読まれる最大4ページのうちの1つです。ゲームは半角スペースでしか折り返しません。Enterで改行します。</translation>
    </message>
    <message>
        <source>Stands beside every page of the intro.</source>
        <translation>導入の各ページの横に表示されます。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Where the mystery ends. The last button reads INVESTIGATE and this name.</source>
        <translation>ミステリーが終わる場所です。最後のボタンに INVESTIGATE とこの名前が表示されます。</translation>
    </message>
    <message>
        <source>The view at the top of the screen during every step. The text covers its right third.</source>
        <translation>各ステップで画面上部に表示される風景です。右3分の1はテキストで隠れます。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Where the player has to investigate. The mystery ends after the step at the final location.</source>
        <translation>プレイヤーが調査する場所です。最終地点のステップの後、ミステリーは終わります。</translation>
    </message>
    <message>
        <source>Shown before this investigation. It should tell the player where to go.</source>
        <translation>この調査の前に表示されます。行き先がわかるように書いてください。</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>エンディング%1</translation>
    </message>
    <message>
        <source>Stands beside every page of this ending.</source>
        <translation>このエンディングの各ページの横に表示されます。</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>結果文</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>結果文</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>資金</translation>
    </message>
    <message>
        <source>Go on to an event</source>
        <translation>イベントに進む</translation>
    </message>
    <message>
        <source>Start a fight</source>
        <translation>戦闘を開始</translation>
    </message>
    <message>
        <source>Grant card</source>
        <translation>カードを付与</translation>
    </message>
    <message>
        <source>Set the ending</source>
        <translation>エンディングを設定</translation>
    </message>
    <message>
        <source>Item from a pool</source>
        <translation>候補からアイテム</translation>
    </message>
    <message>
        <source>Curse</source>
        <translation>呪い</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>呪文</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>負傷</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>仲間</translation>
    </message>
    <message>
        <source>Random curse</source>
        <translation>ランダムな呪い</translation>
    </message>
    <message>
        <source>Random spell</source>
        <translation>ランダムな呪文</translation>
    </message>
    <message>
        <source>Random injury</source>
        <translation>ランダムな負傷</translation>
    </message>
    <message>
        <source>Random ally</source>
        <translation>ランダムな仲間</translation>
    </message>
    <message>
        <source>Remove card (undocumented)</source>
        <translation>カードを除去（資料なし）</translation>
    </message>
    <message>
        <source>Mystery fight (undocumented)</source>
        <translation>ミステリー戦闘（資料なし）</translation>
    </message>
    <message>
        <source>RANDOM ENCOUNTER</source>
        <translation>ランダム遭遇</translation>
    </message>
    <message>
        <source>%1##Here the game picks one of its own events or enemies.</source>
        <translation>%1##ここではゲーム本編の#イベントか敵が選ばれます。</translation>
    </message>
    <message>
        <source>CONTINUE</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Damage to: %1</source>
        <translation>攻撃対象: %1</translation>
    </message>
    <message>
        <source>Weakness: %1</source>
        <translation>弱点: %1</translation>
    </message>
    <message>
        <source>CHOOSE A MYSTERY</source>
        <translation>ミステリーを選択</translation>
    </message>
    <message>
        <source>%1#(closed)</source>
        <translation>%1#(閉鎖中)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>自宅</translation>
    </message>
    <message>
        <source>STEP %1</source>
        <translation>ステップ%1</translation>
    </message>
    <message>
        <source>experience</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>a reward</source>
        <translation>報酬</translation>
    </message>
    <message>
        <source>The layouts in %1 are ignored: %2</source>
        <translation>%1 のレイアウトは無視されます: %2</translation>
    </message>
    <message>
        <source>%1 needs a rect of four numbers.</source>
        <translation>%1 には4つの数値からなる rect が必要です。</translation>
    </message>
    <message>
        <source>List entry</source>
        <translation>一覧の表示</translation>
    </message>
    <message>
        <source>Intro, page %1 of %2</source>
        <translation>導入 %1/%2ページ</translation>
    </message>
    <message>
        <source>Random encounter</source>
        <translation>ランダム遭遇</translation>
    </message>
    <message>
        <source>Ending %1, page %2 of %3</source>
        <translation>エンディング%1 %2/%3ページ</translation>
    </message>
    <message>
        <source>Summary %1</source>
        <translation>結果文%1</translation>
    </message>
    <message>
        <source>Option %1, success</source>
        <translation>選択肢%1・成功</translation>
    </message>
    <message>
        <source>Option %1, failure</source>
        <translation>選択肢%1・失敗</translation>
    </message>
    <message>
        <source>Before the fight</source>
        <translation>戦闘前</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Cannot write %1: a link there leads to another place.</source>
        <translation>%1 に書き込めません: 別の場所へのリンクがあります。</translation>
    </message>
    <message>
        <source>%1 did not arrive whole. A virus scanner or a failing disk may be the cause.</source>
        <translation>%1 を完全に書き込めませんでした。ウイルス対策ソフトやディスクの不調が原因かもしれません。</translation>
    </message>
    <message>
        <source>“%1” is kept in the game&apos;s folder itself, so uninstalling would delete what may be the only copy. Save it in another folder first, then uninstall from that copy.</source>
        <translation>「%1」はゲームのフォルダー内に保存されているため、アンインストールすると唯一のデータが消えるおそれがあります。先に別のフォルダーに保存し、そのコピーからアンインストールしてください。</translation>
    </message>
    <message>
        <source>“%1” is not installed in %2.</source>
        <translation>「%1」は %2 にインストールされていません。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>キャンセルしました。何も変更されていません。</translation>
    </message>
    <message>
        <source>Cannot write in %1: the folder is protected, or its disk is read-only or full. Give your account permission to change that folder, or use another one.</source>
        <translation>%1 に書き込めません: フォルダーが保護されているか、ディスクが読み取り専用か満杯です。アカウントにそのフォルダーの変更権限を与えるか、別のフォルダーを使ってください。</translation>
    </message>
    <message>
        <source>its folder cannot be created.</source>
        <translation>フォルダーを作成できません。</translation>
    </message>
    <message>
        <source>a folder of that name is in the way.</source>
        <translation>同名のフォルダーがあります。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>%1 というフォルダーはありません。</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 を開けません: %2</translation>
    </message>
    <message>
        <source>%1 is a link, which could lead to any file on this computer.</source>
        <translation>%1 はリンクで、このコンピューター上の任意のファイルを指すおそれがあります。</translation>
    </message>
    <message>
        <source>%1 would land outside the folder that it is unpacked into.</source>
        <translation>%1 は展開先フォルダーの外に置かれてしまいます。</translation>
    </message>
    <message>
        <source>%1 is not a name that a file can have.</source>
        <translation>%1 はファイル名として使えません。</translation>
    </message>
    <message>
        <source>unpacked, it would be larger than the limit of %1 MiB.</source>
        <translation>展開すると上限の %1 MiB を超えます。</translation>
    </message>
    <message>
        <source>%2 is larger than the limit of %1 MiB.</source>
        <translation>%2 が上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>it has two files called %1.</source>
        <translation>%1 という名前のファイルが2つあります。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 files.</source>
        <translation>ファイル数が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>it is not a zip file, or it is damaged. Try downloading it again.</source>
        <translation>ZIPファイルでないか、破損しています。もう一度ダウンロードしてみてください。</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2).</source>
        <translation>%1 を展開できません（%2）。</translation>
    </message>
    <message>
        <source>%1 does not have the size that the zip claims.</source>
        <translation>%1 のサイズがZIPの記録と一致しません。</translation>
    </message>
    <message>
        <source>%1 changed while it was being packed.</source>
        <translation>%1 が圧縮中に変更されました。</translation>
    </message>
    <message>
        <source>it is protected, or open in another program.</source>
        <translation>保護されているか、他のプログラムで開かれています。</translation>
    </message>
    <message>
        <source>paid for the option</source>
        <translation>選択肢の支払い</translation>
    </message>
    <message>
        <source>for the victory</source>
        <translation>勝利の報酬</translation>
    </message>
    <message>
        <source>the enemy&apos;s attacks</source>
        <translation>敵の攻撃</translation>
    </message>
    <message>
        <source>while %1 is held</source>
        <translation>%1の所持中</translation>
    </message>
    <message>
        <source>%1, at each investigation</source>
        <translation>%1、調査ごと</translation>
    </message>
    <message>
        <source>%1, at the start of each fight</source>
        <translation>%1、戦闘開始ごと</translation>
    </message>
    <message>
        <source>%1 goes with the mystery</source>
        <translation>ミステリー終了で%1が消滅</translation>
    </message>
    <message>
        <source>%1: option %2, %3</source>
        <translation>%1: 選択肢%2「%3」</translation>
    </message>
    <message>
        <source>%1 (%2 test passed)</source>
        <translation>%1（%2判定に成功）</translation>
    </message>
    <message>
        <source>%1 (%2 test failed)</source>
        <translation>%1（%2判定に失敗）</translation>
    </message>
    <message>
        <source>%1 (paid)</source>
        <translation>%1（支払い済み）</translation>
    </message>
    <message>
        <source>%1 (could not pay)</source>
        <translation>%1（支払えず）</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>ステップ%1: %2</translation>
    </message>
    <message>
        <source>Option %1: %2</source>
        <translation>選択肢%1: %2</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>%1を倒す</translation>
    </message>
    <message>
        <source>Flee from %1</source>
        <translation>%1から逃げる</translation>
    </message>
    <message>
        <source>%1 %2, now %3 (%4)</source>
        <extracomment>As in &quot;Doom +1, now 3 (the enemy&apos;s attacks)&quot;</extracomment>
        <translation>%1 %2、現在 %3（%4）</translation>
    </message>
    <message>
        <source>The story now goes another way from here, so the rest of the run no longer applies.</source>
        <translation>ここから話の流れが変わったため、このプレイの続きは無効になりました。</translation>
    </message>
    <message>
        <source>The run fled from this enemy, which is no longer allowed.</source>
        <translation>このプレイではこの敵から逃走しましたが、現在は逃走できません。</translation>
    </message>
    <message>
        <source>The run chose option %1 here, which is now locked.</source>
        <translation>このプレイではここで選択肢%1を選びましたが、現在はロックされています。</translation>
    </message>
    <message>
        <source>The run chose option %1 here, which no longer exists.</source>
        <translation>このプレイではここで選択肢%1を選びましたが、現在は存在しません。</translation>
    </message>
    <message>
        <source>Bring %1 along</source>
        <translation>%1を持ち込む</translation>
    </message>
    <message>
        <source>A link is broken. The routes go on as if it were not there.</source>
        <translation>リンクが切れています。ルートはそのリンクがないものとして続きます。</translation>
    </message>
    <message>
        <source>The story branches too much to follow every route, so the figures are too low.</source>
        <translation>分岐が多すぎて全ルートをたどれないため、数値は実際より低くなっています。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>%1未満</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>%1超</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>This run starts at step %1, which no longer exists.</source>
        <translation>このプレイはステップ%1から始まりますが、そのステップはもうありません。</translation>
    </message>
    <message>
        <source>Only a mystery, an event or an enemy can be played.</source>
        <translation>プレイできるのはミステリー、イベント、敵だけです。</translation>
    </message>
    <message>
        <source>The game goes on from here.</source>
        <translation>ゲームはここから続きます。</translation>
    </message>
    <message>
        <source>This ending is not written yet.</source>
        <translation>このエンディングは未作成です。</translation>
    </message>
    <message>
        <source>The link from here is broken, so the playtest skips it.</source>
        <translation>ここからのリンクが切れているため、テストプレイでは飛ばします。</translation>
    </message>
    <message>
        <source>Every option needs a card that this player lacks, so the game could not go on.</source>
        <translation>どの選択肢にもこのプレイヤーが持っていないカードが必要なため、ゲームは先に進めません。</translation>
    </message>
    <message>
        <source>The story now heads for ending %1.</source>
        <translation>物語はエンディング%1に向かいます。</translation>
    </message>
    <message>
        <source>%1: the game picks one, and the playtest leaves it out.</source>
        <translation>%1: ゲームが選ぶため、テストプレイでは省略します。</translation>
    </message>
    <message>
        <source>The funds are too low to pay %1.</source>
        <translation>資金が足りず、%1を払えません。</translation>
    </message>
    <message numerus="yes">
        <source>Lost after %n round(s). The game is over.</source>
        <translation>
            <numerusform>%nラウンドで敗北しました。ゲームオーバーです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won after %n round(s).</source>
        <translation>
            <numerusform>%nラウンドで勝利しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fled after %n round(s).</source>
        <translation>
            <numerusform>%nラウンドで逃走しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>In the game this could be the player&apos;s end. The playtest goes on.</source>
        <translation>実際のゲームではここで力尽きるかもしれません。テストプレイは続きます。</translation>
    </message>
    <message>
        <source>Gained %1.</source>
        <translation>%1を獲得しました。</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>%1が必要</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>ボス</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>No file chosen</source>
        <translation>ファイル未選択</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>撃破</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>逃走</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>到達不能</translation>
    </message>
    <message>
        <source>Endless loop</source>
        <translation>無限ループ</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>未作成</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>リンク切れ</translation>
    </message>
    <message>
        <source>Reading the picture...</source>
        <translation>画像を読み込み中...</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1 cannot be used as art.</source>
        <translation>%1 は画像として使えません。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>There is no picture to fit yet. Choose one first.</source>
        <translation>調整する画像がありません。先に画像を選んでください。</translation>
    </message>
    <message>
        <source>Save Blank Picture</source>
        <translation>白紙の画像を保存</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG画像 (*.png)</translation>
    </message>
    <message>
        <source>The blank picture could not be saved.</source>
        <translation>白紙の画像を保存できませんでした。</translation>
    </message>
    <message>
        <source>There is no slot called %1. The slots are: %2.</source>
        <translation>%1 というスロットはありません。使えるスロット: %2。</translation>
    </message>
    <message>
        <source>The original picture is never changed. Give --out another name.</source>
        <translation>元の画像は変更しません。--out には別の名前を指定してください。</translation>
    </message>
    <message>
        <source>Makes any picture into valid art.</source>
        <translation>任意の画像をゲームで使える画像に変換します。</translation>
    </message>
    <message>
        <source>Where the game will show it: %1.</source>
        <translation>ゲームで表示する場所: %1。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>出力するファイル。</translation>
    </message>
    <message>
        <source>There is no .ito file to check.</source>
        <translation>チェックする .ito ファイルがありません。</translation>
    </message>
    <message>
        <source>would fix: %1</source>
        <translation>修正予定: %1</translation>
    </message>
    <message>
        <source>fixed: %1</source>
        <translation>修正済み: %1</translation>
    </message>
    <message>
        <source>Lists the problems of files, or of all the mods in folders.</source>
        <translation>ファイル、またはフォルダー内の全MODの問題を一覧表示します。</translation>
    </message>
    <message>
        <source>Print them as JSON.</source>
        <translation>JSONで出力します。</translation>
    </message>
    <message>
        <source>Exit with 1 for warnings too.</source>
        <translation>警告でも終了コードを1にします。</translation>
    </message>
    <message>
        <source>Applies the safe fixes, and lists them.</source>
        <translation>安全な修正を適用し、一覧表示します。</translation>
    </message>
    <message>
        <source>Only list them, and change nothing.</source>
        <translation>一覧表示のみで、何も変更しません。</translation>
    </message>
    <message>
        <source>Usage: itomaki-cli COMMAND [ARGUMENTS]</source>
        <translation>使い方: itomaki-cli COMMAND [ARGUMENTS]</translation>
    </message>
    <message>
        <source>itomaki-cli COMMAND --help explains a command&apos;s options, and --version prints the version.</source>
        <translation>itomaki-cli COMMAND --help でコマンドのオプションを、--version でバージョンを表示します。</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 the mod has errors, 2 the command could not be carried out.</source>
        <translation>終了コード: 0 完了、1 MODにエラーあり、2 コマンドを実行できず。</translation>
    </message>
    <message>
        <source>Usage: itomaki-cli %1</source>
        <translation>使い方: itomaki-cli %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 が指定されていません。</translation>
    </message>
    <message>
        <source>Unexpected argument: %1</source>
        <translation>予期しない引数: %1</translation>
    </message>
    <message>
        <source>There is no command %1. itomaki-cli --help lists them.</source>
        <translation>%1 というコマンドはありません。itomaki-cli --help で一覧を表示できます。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>コマンドが指定されていません。</translation>
    </message>
    <message>
        <source>Cannot write to the standard output.</source>
        <translation>標準出力に書き込めません。</translation>
    </message>
    <message>
        <source>%1 was converted to UTF-8, since %2 cannot hold the new text.</source>
        <translation>新しいテキストを %2 で表せないため、%1 をUTF-8に変換しました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a section or a key.</source>
        <translation>「%1」はセクション名やキー名に使えません。</translation>
    </message>
    <message>
        <source>The file would grow past the limit of %1 MiB.</source>
        <translation>ファイルが上限の %1 MiB を超えてしまいます。</translation>
    </message>
    <message>
        <source>What to start from; the example unless told.</source>
        <translation>元にするテンプレート。省略時はサンプルです。</translation>
    </message>
    <message>
        <source>Prints one file&apos;s values as JSON.</source>
        <translation>1つのファイルの値をJSONで出力します。</translation>
    </message>
    <message>
        <source>What the game reads, rather than what the author meant.</source>
        <translation>作者の意図ではなく、ゲームが読み取る内容を出力します。</translation>
    </message>
    <message>
        <source>Changes or adds one value, and no other byte.</source>
        <translation>値を1つ変更または追加します。他は1バイトも変えません。</translation>
    </message>
    <message>
        <source>There is no palette %1. There are: %2.</source>
        <translation>%1 というパレットはありません。使えるパレット: %2。</translation>
    </message>
    <message>
        <source>There is no screen %1. There are: %2.</source>
        <translation>%1 という画面はありません。使える画面: %2。</translation>
    </message>
    <message>
        <source>Saves each of the game&apos;s screens as a PNG.</source>
        <translation>ゲームの各画面をPNGで保存します。</translation>
    </message>
    <message>
        <source>The folder for the pictures.</source>
        <translation>画像の保存先フォルダー。</translation>
    </message>
    <message>
        <source>Only this screen, such as intro-1 or event-door-a-success.</source>
        <translation>この画面だけを保存します。例: intro-1、event-door-a-success。</translation>
    </message>
    <message>
        <source>Pixels of the picture to one of the game, from 1 to %1.</source>
        <translation>画像の拡大率（1～%1）。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>次のいずれか: %1。</translation>
    </message>
    <message>
        <source>World of Horror was not found through Steam. Name its folder with --game DIR.</source>
        <translation>SteamでWorld of Horrorが見つかりませんでした。--game DIR でフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Kept %1, which may be the only copy.</source>
        <translation>%1 は唯一のデータかもしれないため、残しました。</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s) to %1</source>
        <translation>
            <numerusform>%n個のファイルを %1 にエクスポートしました</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced %1</source>
        <translation>%1 を置き換えました</translation>
    </message>
    <message>
        <source>Different files are in the way in the game&apos;s folder: %1. --replace overwrites them.</source>
        <translation>ゲームのフォルダーに同名の別ファイルがあります: %1。--replace で上書きできます。</translation>
    </message>
    <message>
        <source>Removed %1, which is no longer used.</source>
        <translation>使われなくなった %1 を削除しました。</translation>
    </message>
    <message numerus="yes">
        <source>Installed %n file(s) in %1</source>
        <translation>
            <numerusform>%n個のファイルを %1 にインストールしました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s) from %1</source>
        <translation>
            <numerusform>%n個のファイルを %1 から削除しました</numerusform>
        </translation>
    </message>
    <message>
        <source>The game&apos;s own folder; found through Steam when left out.</source>
        <translation>ゲームのフォルダー。省略時はSteamから探します。</translation>
    </message>
    <message>
        <source>%1 (not written)</source>
        <translation>%1（未作成）</translation>
    </message>
    <message>
        <source>%1: reachable, chance %2</source>
        <translation>%1: 到達可能、確率 %2</translation>
    </message>
    <message>
        <source>%1: cannot be reached</source>
        <translation>%1: 到達不能</translation>
    </message>
    <message>
        <source>Stuck before any ending: chance %1</source>
        <translation>エンディング前に行き詰まる: 確率 %1</translation>
    </message>
    <message>
        <source>%1: at best %2, at worst %3</source>
        <translation>%1: 最良 %2、最悪 %3</translation>
    </message>
    <message>
        <source>%1 is not a mystery, so it has no endings.</source>
        <translation>%1 はミステリーではないため、エンディングがありません。</translation>
    </message>
    <message>
        <source>Tells for each ending whether it can be reached, a route to it and its chance.</source>
        <translation>エンディングごとに、到達の可否、ルート、確率を表示します。</translation>
    </message>
    <message>
        <source>The answer as JSON.</source>
        <translation>結果をJSONで出力します。</translation>
    </message>
    <message>
        <source>Rename or Move</source>
        <translation>名前の変更・移動</translation>
    </message>
    <message>
        <source>The new name, or a new place in the mod&apos;s folder. Everything that refers to the file follows.</source>
        <translation>新しい名前か、MODのフォルダー内の新しい場所を入力します。このファイルへの参照もすべて更新されます。</translation>
    </message>
    <message>
        <source>These fields point to it, and will be emptied:</source>
        <translation>次の項目がこのファイルを参照しており、空になります:</translation>
    </message>
    <message>
        <source>The file leaves the disk when you save. Undo brings it back.</source>
        <translation>ファイルは保存時にディスクから削除されます。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>フォーム</translation>
    </message>
    <message>
        <source>Add a &amp;Step</source>
        <translation>ステップを追加(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;name or Move This File...</source>
        <translation>このファイルの名前変更・移動(&amp;N)...</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>検索と置換</translation>
    </message>
    <message>
        <source>&amp;Find and Replace</source>
        <translation>検索と置換(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Insert a Step Before This One</source>
        <translation>この前にステップを挿入(&amp;I)</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更されていません。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>%1 を開けませんでした。</translation>
    </message>
    <message>
        <source>Its name is not that of a picture or a sound.</source>
        <translation>画像や音声のファイル名ではありません。</translation>
    </message>
    <message>
        <source>The system has no program for this kind of file.</source>
        <translation>この種類のファイルを開くプログラムがありません。</translation>
    </message>
    <message>
        <source>A mystery can have ten steps at most.</source>
        <translation>ステップは最大10個までです。</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>THE THING BELOW</source>
        <translation>地の底のもの</translation>
    </message>
    <message>
        <source>THE CHOICE</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>• %1 is also in “%2”</source>
        <translation>• %1 は「%2」にもあります</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Play from &amp;This Step</source>
        <translation>このステップからプレイ(&amp;T)</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>1つ戻る(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Stop Playing</source>
        <translation>プレイを停止(&amp;S)</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>すべて修正</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) can be fixed without changing a word that you meant. Undo takes it all back.</source>
        <translation>
            <numerusform>%n件の問題を、意図した文面を変えずに修正できます。「元に戻す」ですべて取り消せます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Changes in %n file(s):</source>
        <translation>
            <numerusform>%n個のファイルの変更(&amp;C):</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Apply Fixes</source>
        <translation>修正を適用(&amp;A)</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>No problem has a fix that is safe to apply without your choosing it.</source>
        <translation>自動で安全に修正できる問題はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n problem(s).</source>
        <translation>
            <numerusform>%n件の問題を修正しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>ヒント%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Choose the encoding...</source>
        <translation>文字コードを選択...</translation>
    </message>
    <message>
        <source>Fit the picture...</source>
        <translation>画像を調整...</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>次の問題(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>前の問題(&amp;P)</translation>
    </message>
    <message>
        <source>Fix &amp;All...</source>
        <translation>すべて修正(&amp;A)...</translation>
    </message>
    <message>
        <source>That problem has changed in the meantime, so its fix was not applied.</source>
        <translation>問題の状況が変わったため、修正は適用されませんでした。</translation>
    </message>
    <message>
        <source>The file is deleted.</source>
        <translation>ファイルは削除されています。</translation>
    </message>
    <message>
        <source>Lines marked - are from: %1. Lines marked + are from: %2.</source>
        <translation>- の行: %1。+ の行: %2。</translation>
    </message>
    <message>
        <source>Changed in Two Places</source>
        <translation>変更の競合</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and you have changed it here too.</source>
        <translation>%1 は他のプログラムで変更されましたが、ここでも変更されています。</translation>
    </message>
    <message>
        <source>%1 was deleted by another program, but you have changed it here.</source>
        <translation>%1 は他のプログラムで削除されましたが、ここでは変更されています。</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>自分の変更を残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Use the One on Disk</source>
        <translation>ディスクの内容を使う(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete It Here Too</source>
        <translation>ここでも削除(&amp;D)</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>後で決める(&amp;L)</translation>
    </message>
    <message>
        <source>Mine, in the editor</source>
        <translation>エディター上の内容</translation>
    </message>
    <message>
        <source>The one on disk</source>
        <translation>ディスク上の内容</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>名前を付けて保存(&amp;A)...</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions...</source>
        <translation>以前のバージョン(&amp;V)...</translation>
    </message>
    <message>
        <source>Your changes are still in the editor. Save As takes the whole mod to another folder.</source>
        <translation>変更はエディターに残っています。「名前を付けて保存」でMOD全体を別のフォルダーに保存できます。</translation>
    </message>
    <message>
        <source>The mod could not be saved.</source>
        <translation>MODを保存できませんでした。</translation>
    </message>
    <message>
        <source>Choose a Folder for %1 and Its Files</source>
        <translation>%1 と関連ファイルの保存先を選択</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) can no longer be read, and cannot be taken along.</source>
        <translation>
            <numerusform>%n個のファイルが読み込めなくなったため、一緒に保存できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save the Rest</source>
        <translation>残りを保存(&amp;S)</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>%1 の%n個のファイルを置き換えますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>保存しました。</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>Earlier Versions</source>
        <translation>以前のバージョン</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Saved on</source>
        <translation>保存日時(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1（削除済み）</translation>
    </message>
    <message>
        <source>%1 (as it is now)</source>
        <translation>%1（現在と同じ）</translation>
    </message>
    <message>
        <source>Now, in the editor</source>
        <translation>現在のエディターの内容</translation>
    </message>
    <message>
        <source>There is no earlier version yet. One is kept whenever you save a change.</source>
        <translation>以前のバージョンはまだありません。変更を保存するたびに保持されます。</translation>
    </message>
    <message>
        <source>That version could not be restored.</source>
        <translation>そのバージョンを復元できませんでした。</translation>
    </message>
    <message>
        <source>The File &amp;Format</source>
        <translation>ファイル形式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Problem Codes</source>
        <translation>問題コード(&amp;P)</translation>
    </message>
    <message>
        <source>The &amp;Command Line</source>
        <translation>コマンドライン(&amp;C)</translation>
    </message>
    <message>
        <source>About Itomaki</source>
        <translation>Itomakiについて</translation>
    </message>
    <message>
        <source>&amp;About Itomaki</source>
        <translation>Itomakiについて(&amp;A)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>履歴を消去</translation>
    </message>
    <message>
        <source>&amp;New...</source>
        <translation>新規(&amp;N)...</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>開く(&amp;O)...</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open the Exa&amp;mple</source>
        <translation>サンプルを開く(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>やり直す(&amp;R): %1</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>ZIPファイル (*.zip)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>World of Horror was not found through Steam.</source>
        <translation>SteamでWorld of Horrorが見つかりませんでした。</translation>
    </message>
    <message>
        <source>If it is on this computer, point to its folder; you only have to do that once. In Steam, right-click the game and choose Manage, then Browse local files, to see it.</source>
        <translation>このコンピューターにある場合は、フォルダーを指定してください（初回のみ）。場所は、Steamでゲームを右クリックし、「管理」→「ローカルファイルを閲覧」で確認できます。</translation>
    </message>
    <message>
        <source>Point to the Game...</source>
        <translation>ゲームの場所を指定...</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in the game&apos;s folder?</source>
        <translation>
            <numerusform>ゲームのフォルダーの%n個のファイルを置き換えますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept, because they may be the only copies:</source>
        <translation>唯一のデータかもしれないため残しました:</translation>
    </message>
    <message>
        <source>“%1” is kept in the game&apos;s own folder, so there is nothing to install. The game reads whatever you save.</source>
        <translation>「%1」はゲームのフォルダー内に保存されているため、インストールは不要です。保存した内容がそのままゲームに読み込まれます。</translation>
    </message>
    <message>
        <source>“%1” is up to date in the game.</source>
        <translation>ゲーム内の「%1」は最新です。</translation>
    </message>
    <message>
        <source>“%1” is installed.</source>
        <translation>「%1」をインストールしました。</translation>
    </message>
    <message>
        <source>Install Anyway</source>
        <translation>このままインストール</translation>
    </message>
    <message>
        <source>Installing...</source>
        <translation>インストール中...</translation>
    </message>
    <message>
        <source>Uninstalling...</source>
        <translation>アンインストール中...</translation>
    </message>
    <message>
        <source>Nothing was uninstalled.</source>
        <translation>何もアンインストールされていません。</translation>
    </message>
    <message>
        <source>Take “%1” out of the game?</source>
        <translation>「%1」をゲームから削除しますか？</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>アンインストール</translation>
    </message>
    <message>
        <source>“%1” is uninstalled.</source>
        <translation>「%1」をアンインストールしました。</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>フォルダーを表示</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more</source>
        <translation>
            <numerusform>…ほか%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Point to World of Horror&apos;s Folder</source>
        <translation>World of Horrorのフォルダーを指定</translation>
    </message>
    <message>
        <source>This does not look like the game&apos;s folder.</source>
        <translation>ゲームのフォルダーではないようです。</translation>
    </message>
    <message>
        <source>Use It Anyway</source>
        <translation>このまま使う</translation>
    </message>
    <message>
        <source>The zip held several, and all are unpacked. Which one do you want to open?</source>
        <translation>ZIPに複数含まれていたため、すべて展開しました。どれを開きますか？</translation>
    </message>
    <message>
        <source>&amp;Uninstall...</source>
        <translation>アンインストール(&amp;U)...</translation>
    </message>
    <message>
        <source>Unpacking...</source>
        <translation>展開中...</translation>
    </message>
    <message>
        <source>The zip was not unpacked.</source>
        <translation>ZIPを展開できませんでした。</translation>
    </message>
    <message>
        <source>Choose Where to Unpack the Zip</source>
        <translation>ZIPの展開先を選択</translation>
    </message>
    <message>
        <source>The encoding changes from %1 to %2.</source>
        <translation>文字コードが %1 から %2 に変わります。</translation>
    </message>
    <message>
        <source>The line ends change from %1 to %2.</source>
        <translation>改行コードが %1 から %2 に変わります。</translation>
    </message>
    <message>
        <source>No line differs.</source>
        <translation>異なる行はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) are not shown.</source>
        <translation>
            <numerusform>ほか%n行は省略されています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed lines</source>
        <translation>変更された行</translation>
    </message>
    <message>
        <source>Encoding of %1</source>
        <translation>%1 の文字コード</translation>
    </message>
    <message>
        <source>The game reads only UTF-8, and this file does not say what it is in. Pick the encoding in which the text below looks right.</source>
        <translation>ゲームはUTF-8しか読めませんが、このファイルの文字コードは不明です。下のテキストが正しく見える文字コードを選んでください。</translation>
    </message>
    <message>
        <source>%1 with a few &amp;damaged characters</source>
        <translation>一部の文字が破損した %1(&amp;D)</translation>
    </message>
    <message>
        <source>The text in this encoding</source>
        <translation>この文字コードでのテキスト</translation>
    </message>
    <message>
        <source>Convert to &amp;UTF-8</source>
        <translation>UTF-8に変換(&amp;U)</translation>
    </message>
    <message>
        <source>Only &amp;Read It This Way</source>
        <translation>変換せずに読む(&amp;R)</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>UTF-8に変換</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>%1 として読む</translation>
    </message>
    <message>
        <source>The game drops this.</source>
        <translation>ゲームはここを読み捨てます。</translation>
    </message>
    <message>
        <source>The game reads this as: %1</source>
        <translation>ゲームはこう読みます: %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Copy the file in, or point to the mod&apos;s own copy.</source>
        <translation>ファイルをMODにコピーするか、MOD内のコピーを指定します。</translation>
    </message>
    <message>
        <source>Close it: safe unless the text seems to go on below, where the lines can be joined instead.</source>
        <translation>引用符を閉じます。文が下の行に続いているように見える場合を除いて安全です。その場合は行をつなぐこともできます。</translation>
    </message>
    <message>
        <source>Quote it: safe unless a comment may follow.</source>
        <translation>引用符で囲みます。コメントが続いているかもしれない場合を除いて安全です。</translation>
    </message>
    <message>
        <source>Move it: safe where the slot is free and the rule is not disputed.</source>
        <translation>移動します。枠が空いていて、規則に異説がない場合は安全です。</translation>
    </message>
    <message>
        <source>This line has no closing quotation mark, and the text seems to go on down to line %1. The game stops at the end of the line, so the player sees only: %2</source>
        <translation>この行には閉じ引用符がなく、文は %1 行目まで続いているようです。ゲームは行末で読むのをやめるため、プレイヤーに見えるのは次の部分だけです: %2</translation>
    </message>
    <message>
        <source>Give the next key a line of its own</source>
        <translation>次のキーを別の行にする</translation>
    </message>
    <message>
        <source>%1 is empty, so what it belongs to is assumed to do nothing.</source>
        <translation>%1 が空のため、対応する設定は働かないと想定されます。</translation>
    </message>
    <message>
        <source>%1 cannot be read and may refer to it, which would break. Mend or delete that first.</source>
        <translation>%1 は読み取れず、このファイルを参照している場合は壊れてしまいます。先に修復するか削除してください。</translation>
    </message>
    <message>
        <source>It is also used by %1, which would break. Give this mod a copy of its own instead.</source>
        <translation>%1 でも使われているため、そちらが壊れてしまいます。このMOD用のコピーを用意してください。</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 を再読み込み</translation>
    </message>
    <message numerus="yes">
        <source>Reload %n File(s)</source>
        <translation>
            <numerusform>%n個のファイルを再読み込み</numerusform>
        </translation>
    </message>
    <message>
        <source>No earlier version of %1 can be kept. %2</source>
        <translation>%1 の以前のバージョンを保管できません。%2</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>画像と音</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>The fight</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>After the victory</source>
        <translation>勝利後</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>%1: the playtest does not count this.</source>
        <translation>%1: テストプレイでは数えません。</translation>
    </message>
    <message>
        <source>%1 is not a picture, so it is left alone. Give --out another name.</source>
        <translation>%1 は画像ではないため、変更しません。--out に別の名前を指定してください。</translation>
    </message>
    <message>
        <source>These files were changed in the game&apos;s folder after they were installed: %1. %2 goes ahead, and keeps them as earlier versions.</source>
        <translation>次のファイルはインストール後にゲームのフォルダー内で変更されています: %1。%2 を付けると続行し、以前のバージョンとして保管します。</translation>
    </message>
    <message>
        <source>Also remove files that were changed after they were installed.</source>
        <translation>インストール後に変更されたファイルも削除します。</translation>
    </message>
    <message>
        <source>%1 was not deleted.</source>
        <translation>%1 は削除されませんでした。</translation>
    </message>
    <message>
        <source>Save without keeping what this replaces?</source>
        <translation>置き換えられる内容を保管せずに保存しますか？</translation>
    </message>
    <message>
        <source>Save a &amp;Copy...</source>
        <translation>コピーを保存(&amp;C)...</translation>
    </message>
    <message>
        <source>This mod: %1</source>
        <translation>このMOD: %1</translation>
    </message>
    <message>
        <source>Sh&amp;ow</source>
        <translation>表示(&amp;O)</translation>
    </message>
    <message>
        <source>Versions are kept for %1 days, and the last %2 of each file for good.</source>
        <translation>バージョンは %1 日間、各ファイルの最新 %2 件は無期限で保管されます。</translation>
    </message>
    <message>
        <source>Restoring one can be undone.</source>
        <translation>復元は元に戻せます。</translation>
    </message>
    <message>
        <source>Restoring one writes it into this folder, and keeps what it replaces.</source>
        <translation>復元するとこのフォルダーに書き込まれ、置き換えられた内容は保管されます。</translation>
    </message>
    <message>
        <source>Now, on disk</source>
        <translation>現在（ディスク）</translation>
    </message>
    <message>
        <source>Choose Where to Keep Your Copy</source>
        <translation>コピーの保存先を選択</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n file(s).</source>
        <translation>
            <numerusform>%n 個のファイルを復元しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore an Earlier Version</source>
        <translation>以前のバージョンを復元</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Itomaki has kept earlier versions of it, and can put one back.</source>
        <translation>Itomaki が以前のバージョンを保管しており、復元できます。</translation>
    </message>
    <message>
        <source>Put older content over what another program has saved?</source>
        <translation>別のプログラムが保存した内容を、古い内容で置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Keep the Newer</source>
        <translation>新しい方を残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Undo Anyway</source>
        <translation>それでも元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo Anyway</source>
        <translation>それでもやり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2</source>
        <translation>%1 の名前を変更できません: %2</translation>
    </message>
    <message>
        <source>Taken off a weapon&apos;s chance to hit, in percent. It may be negative.</source>
        <translation>武器の命中率から引かれる値（%）です。負の値も使えます。</translation>
    </message>
    <message>
        <source>Easier than the game&apos;s usual enemies.</source>
        <translation>ゲームの通常の敵より弱めです。</translation>
    </message>
    <message>
        <source>As hard as the game&apos;s usual enemies.</source>
        <translation>ゲームの通常の敵と同じくらいです。</translation>
    </message>
    <message>
        <source>Harder than the game&apos;s usual enemies, but short of a boss.</source>
        <translation>ゲームの通常の敵より強く、ボスほどではありません。</translation>
    </message>
    <message>
        <source>As hard as a boss.</source>
        <translation>ボスと同じくらいの強さです。</translation>
    </message>
    <message>
        <source>Over twice as costly as a boss need be.</source>
        <translation>ボスに必要な消耗の2倍を超えています。</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>素手</translation>
    </message>
    <message>
        <source>Ordinary weapon</source>
        <translation>普通の武器</translation>
    </message>
    <message>
        <source>Good weapon</source>
        <translation>良い武器</translation>
    </message>
    <message>
        <source>Ordinary attacks cannot hurt a ghost, so these figures do not hold for it.</source>
        <translation>通常の攻撃は幽霊に効かないため、この数値は当てはまりません。</translation>
    </message>
    <message>
        <source>Its power is so high that a new player&apos;s weapon never hits it. Only kicks do.</source>
        <translation>パワーが高すぎて、序盤のプレイヤーの武器は当たりません。当たるのはキックだけです。</translation>
    </message>
    <message>
        <source>It gives %1 experience, where 5 to 15 is usual.</source>
        <translation>経験値が%1です。通常は5～15です。</translation>
    </message>
    <message>
        <source>This is an estimate, for a player who only attacks and never falls. Ghosts are not covered.</source>
        <translation>攻撃だけを続け、倒れないプレイヤーを想定した推定です。幽霊は対象外です。</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1ラウンド</translation>
    </message>
    <message>
        <source>A fight with a ghost, or with an enemy that this weapon never hits, is not counted.</source>
        <translation>幽霊や、この武器が当たらない敵との戦闘は数えません。</translation>
    </message>
    <message>
        <source>Rolled %1, plus %2 for the threat, against %3 %4: passed.</source>
        <translation>出目%1＋脅威%2、%3 %4に対して：成功。</translation>
    </message>
    <message>
        <source>Rolled %1, plus %2 for the threat, against %3 %4: failed.</source>
        <translation>出目%1＋脅威%2、%3 %4に対して：失敗。</translation>
    </message>
    <message>
        <source>This weapon would not beat this enemy, so the fight is not rolled out.</source>
        <translation>この武器ではこの敵を倒せないため、戦闘の判定は行いません。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 には%2から%3までの整数を指定してください。</translation>
    </message>
    <message>
        <source>This weapon never hits an enemy of that power.</source>
        <translation>この武器は、そのパワーの敵には当たりません。</translation>
    </message>
    <message>
        <source>Each of the player&apos;s stats; 7 unless told.</source>
        <translation>プレイヤーの各能力値。省略すると7。</translation>
    </message>
    <message>
        <source>What the place adds to each roll: 0 (safe) unless told, 1 or 2.</source>
        <translation>場所が各判定に加える値。省略すると0（安全）、ほかに1か2。</translation>
    </message>
    <message>
        <source>Estimates how many rounds it takes to beat an enemy, and what that costs.</source>
        <translation>敵を倒すのにかかるラウンド数と消耗を推定します。</translation>
    </message>
    <message>
        <source>The weapon&apos;s damage; %1 unless told.</source>
        <translation>武器のダメージ。省略すると%1。</translation>
    </message>
    <message>
        <source>Its chance to hit, before level and power; %1 unless told.</source>
        <translation>レベルとパワーを加味する前の命中率。省略すると%1。</translation>
    </message>
    <message>
        <source>Attacks in a round; %1 unless told.</source>
        <translation>1ラウンドの攻撃回数。省略すると%1。</translation>
    </message>
    <message>
        <source>The player&apos;s level; 1 unless told.</source>
        <translation>プレイヤーのレベル。省略すると1。</translation>
    </message>
    <message>
        <source>Make the inner ones apostrophes: safe if they pair up, and no comment or second key may follow the first.</source>
        <translation>内側の引用符をアポストロフィにします。対になっていて、最初の引用符の後がコメントや別のキーの可能性がなければ安全です。</translation>
    </message>
    <message>
        <source>Straighten them: safe unless they may be a part of the text, as in dialogue.</source>
        <translation>まっすぐな引用符にします。会話文などで本文の一部の可能性がなければ安全です。</translation>
    </message>
    <message>
        <source>Join the lines with `#`: safe unless one may be a comment.</source>
        <translation>行を `#` でつなぎます。コメントの可能性がある行がなければ安全です。</translation>
    </message>
    <message>
        <source>Make it a comment, put in a forgotten `=`, or remove the character: safe unless it may be more of the text above, or a value.</source>
        <translation>コメントにする、抜けた `=` を入れる、または文字を取り除きます。上の文章の続きや値の可能性がなければ安全です。</translation>
    </message>
    <message>
        <source>A file or folder has a name that Windows does not allow, such as `aux.png`, `what?.png` or `art.`.</source>
        <translation>ファイルやフォルダーの名前が、`aux.png`、`what?.png`、`art.` のようにWindowsで使えないものです。</translation>
    </message>
    <message>
        <source>An event places its own text box, but an edge is missing or lies beyond the opposite one.</source>
        <translation>イベントが独自のテキスト枠を使っていますが、辺の指定がないか、反対側の辺を越えています。</translation>
    </message>
    <message>
        <source>Use the standard text box.</source>
        <translation>標準のテキスト枠を使います。</translation>
    </message>
    <message>
        <source>Use a look-alike: safe where it only joins an accent to its letter.</source>
        <translation>似た文字に置き換えます。結合記号を文字と合成するだけなら安全です。</translation>
    </message>
    <message>
        <source>The event&apos;s own text box needs both %1 and a larger %2, or the text has no room.</source>
        <translation>イベント独自のテキスト枠には、%1と、それより大きい%2の両方が必要です。このままではテキストの場所がありません。</translation>
    </message>
    <message>
        <source>Use the standard text box</source>
        <translation>標準のテキスト枠を使う</translation>
    </message>
    <message>
        <source>%1 starts with an ID3 tag, which belongs in an MP3. Save it again without one.</source>
        <translation>%1 の先頭に、MP3用のID3タグがあります。タグなしで保存し直してください。</translation>
    </message>
    <message>
        <source>Windows does not allow the name %1, so most players would not get this file.</source>
        <translation>%1 という名前はWindowsで使えないため、ほとんどのプレイヤーにこのファイルが届きません。</translation>
    </message>
    <message>
        <source>Join the accents to their letters</source>
        <translation>結合記号を文字と合成する</translation>
    </message>
    <message>
        <source>The game does not know %1 here. An empty value stands for nothing.</source>
        <translation>ゲームはここで %1 を認識しません。「なし」は空の値で表します。</translation>
    </message>
    <message>
        <source>Leave it empty</source>
        <translation>空にする</translation>
    </message>
    <message>
        <source>%1 is an archive. Unpack it first, then open the .ito inside.</source>
        <translation>%1 は圧縮ファイルです。先に展開してから、中の .ito を開いてください。</translation>
    </message>
    <message>
        <source>How fast the picture ripples, usually from 0.01 to 2.</source>
        <translation>画像が揺れる速さです。通常は0.01～2です。</translation>
    </message>
    <message>
        <source>There is no worldofhorror.exe in %1, so the game would not load a mystery from there. Its folder is usually called WOH.</source>
        <translation>%1 に worldofhorror.exe がないため、ゲームはここからミステリーを読み込みません。ゲームのフォルダー名は通常 WOH です。</translation>
    </message>
    <message>
        <source>it is compressed in a way that Itomaki cannot read, such as Deflate64. Unpack it with another program, then open the .ito inside.</source>
        <translation>Deflate64など、Itomakiが読めない方式で圧縮されています。別のプログラムで展開してから、中の .ito を開いてください。</translation>
    </message>
    <message>
        <source>it is a RAR or 7z archive. Unpack it with another program, then open the .ito inside.</source>
        <translation>RARまたは7z形式です。別のプログラムで展開してから、中の .ito を開いてください。</translation>
    </message>
    <message>
        <source>Unpacks a zip into a new folder, and prints the mods that it holds.</source>
        <translation>zipを新しいフォルダーに展開し、含まれるMODを表示します。</translation>
    </message>
    <message>
        <source>Where to make that folder.</source>
        <translation>そのフォルダーを作る場所。</translation>
    </message>
    <message>
        <source>A stand-alone event has no location that works, or an enemy stands outside the eight places.</source>
        <translation>単独のイベントに有効な場所がないか、敵が8つの場所以外に置かれています。</translation>
    </message>
    <message>
        <source>A stand-alone event or enemy ends the mystery, sets its ending or grants its card.</source>
        <translation>単独のイベントや敵が、ミステリーの終了、エンディングの指定、カードの付与をしようとしています。</translation>
    </message>
    <message>
        <source>The game crashes when the player looks at %1 outside the mystery that it comes from.</source>
        <translation>%1 を本来のミステリー以外で調べると、ゲームがクラッシュします。</translation>
    </message>
    <message>
        <source>%1 shows a picture that the player cannot close.</source>
        <translation>%1 は、閉じられない画像を表示します。</translation>
    </message>
    <message>
        <source>The player cannot equip %1.</source>
        <translation>%1 は装備できません。</translation>
    </message>
    <message>
        <source>%1 crashes the game for anyone but Yashiro.</source>
        <translation>%1 は、Yashiro以外ではゲームがクラッシュします。</translation>
    </message>
    <message>
        <source>%1 vanishes for anyone but Yashiro.</source>
        <translation>%1 は、Yashiro以外では消えてしまいます。</translation>
    </message>
    <message>
        <source>The game allows an enemy only in one of the eight places.</source>
        <translation>敵を置けるのは、8つの場所のいずれかだけです。</translation>
    </message>
    <message>
        <source>A stand-alone event needs a location that works, or the player never meets it.</source>
        <translation>単独のイベントには有効な場所が必要です。ないとプレイヤーは遭遇しません。</translation>
    </message>
    <message>
        <source>Outside a mystery, this does nothing.</source>
        <translation>ミステリーの外では何も起こりません。</translation>
    </message>
    <message>
        <source>%1 is a WAV file, but not 8 or 16-bit PCM at 8 to 48 kHz, which the game is assumed to need.</source>
        <translation>%1 はWAVファイルですが、ゲームに必要と思われる形式（8または16ビットPCM、8～48 kHz）ではありません。</translation>
    </message>
    <message>
        <source>An event&apos;s sound has to be a plain WAV, or the player will probably hear nothing.</source>
        <translation>イベントの音は通常のWAVである必要があります。そうでないと、おそらく何も聞こえません。</translation>
    </message>
    <message>
        <source>Itomaki knows no item called %1. If the game does not either, the player gets one that cannot be used.</source>
        <translation>Itomakiは %1 というアイテムを知りません。ゲームにもなければ、使えないアイテムが渡されます。</translation>
    </message>
    <message>
        <source>Itomaki knows no card called %1. If the game does not either, the option stays locked.</source>
        <translation>Itomakiは %1 というカードを知りません。ゲームにもなければ、選択肢はロックされたままです。</translation>
    </message>
    <message>
        <source>Put in line breaks</source>
        <translation>改行を入れる</translation>
    </message>
    <message>
        <source>%1 cannot be put aside: %2</source>
        <translation>%1 を退避できません: %2</translation>
    </message>
    <message>
        <source>It is no list of named boxes.</source>
        <translation>名前付きの枠の一覧ではありません。</translation>
    </message>
    <message>
        <source>TAKE THE MYSTERY</source>
        <translation>このミステリーを調べる</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>ボタン</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>報酬</translation>
    </message>
    <message>
        <source>Neither our lists, of game 1.2 in English, nor the installed game&apos;s language files have an item, spell, ally or other card of that name.</source>
        <translation>その名前のアイテム、呪文、仲間などのカードは、Itomakiの一覧（ゲーム1.2の英語版）にも、インストール済みのゲームの言語ファイルにもありません。</translation>
    </message>
    <message>
        <source>Itomaki knows nothing of this kind called %1. It knows the English names of game 1.2, and those of a game that is installed.</source>
        <translation>この種類で %1 という名前のものをItomakiは知りません。知っているのは、ゲーム1.2の英語名と、インストール済みのゲームにある名前です。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text.</source>
        <translation>%1 はUTF-8のテキストではありません。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %L2 lines.</source>
        <translation>%1 は上限の%L2行を超えています。</translation>
    </message>
    <message>
        <source>There are no language files in %1.</source>
        <translation>%1 に言語ファイルがありません。</translation>
    </message>
    <message>
        <source>From %1 on, the language files are past the limit of %2 MiB for all of them.</source>
        <translation>%1 以降の言語ファイルは、合計の上限 %2 MiB を超えています。</translation>
    </message>
    <message>
        <source>%1 lacks %2.</source>
        <translation>%1 に %2 がありません。</translation>
    </message>
    <message>
        <source>Also know the names in this game&apos;s language files.</source>
        <translation>このゲームの言語ファイルにある名前も認識します。</translation>
    </message>
    <message numerus="yes">
        <source>Event with %n option(s)</source>
        <translation>
            <numerusform>選択肢が%n個のイベント</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Outcome after %n option(s)</source>
        <translation>
            <numerusform>選択肢が%n個のイベントの結果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This deletes %n file(s) from %1.</source>
        <translation>
            <numerusform>%1 から%n個のファイルを削除します。</numerusform>
        </translation>
    </message>
    <message>
        <source>The copy that you are editing stays.</source>
        <translation>編集中のコピーは残ります。</translation>
    </message>
    <message>
        <source>&amp;Compare with a Screenshot...</source>
        <translation>スクリーンショットと比較(&amp;C)...</translation>
    </message>
    <message>
        <source>Hold the preview against the game, and drag its boxes into place.</source>
        <translation>プレビューをゲームの画面と重ね、枠を正しい位置へドラッグします。</translation>
    </message>
    <message>
        <source>A mystery lacks its icon, intro art, background or ending art, a card its text or art, or an enemy its intro, experience or art.</source>
        <translation>ミステリーのアイコン・導入の画像・背景・エンディングの画像、カードのテキスト・画像、または敵の導入・経験値・画像がありません。</translation>
    </message>
    <message>
        <source>Text or art from a template, or from a command that adds something, has not been replaced yet.</source>
        <translation>テンプレートや追加コマンドが入れたテキストまたは画像が、まだ置き換えられていません。</translation>
    </message>
    <message>
        <source>%1 is still a stand-in, which players would read as your story.</source>
        <translation>%1は仮のままです。プレイヤーには物語の一部として表示されます。</translation>
    </message>
    <message>
        <source>%1 is still the template&apos;s picture.</source>
        <translation>%1はテンプレートの画像のままです。</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>残り火</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Give a clue, and a reason to go there.</source>
        <translation>手がかりと、そこへ行く理由を書きましょう。</translation>
    </message>
    <message>
        <source>Write the next page.</source>
        <translation>次のページを書きましょう。</translation>
    </message>
    <message>
        <source>name the choice</source>
        <translation>選択肢を書く</translation>
    </message>
    <message>
        <source>CARD %1</source>
        <translation>カード%1</translation>
    </message>
    <message>
        <source>A line of story.###What the card does.</source>
        <translation>物語を一行。###カードの効果。</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>判定なし</translation>
    </message>
    <message>
        <source>Go to it &gt;</source>
        <translation>そこへ移動 &gt;</translation>
    </message>
    <message>
        <source>+ Page</source>
        <translation>+ ページ</translation>
    </message>
    <message>
        <source>+ Card</source>
        <translation>+ カード</translation>
    </message>
    <message>
        <source>+ Ending</source>
        <translation>+ エンディング</translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation>イベント: %1</translation>
    </message>
    <message>
        <source>+ Event</source>
        <translation>+ イベント</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>ここで終える</translation>
    </message>
    <message>
        <source>+ Step</source>
        <translation>+ ステップ</translation>
    </message>
    <message>
        <source>Pass &gt;</source>
        <translation>成功 &gt;</translation>
    </message>
    <message>
        <source>Outcome &gt;</source>
        <translation>結果 &gt;</translation>
    </message>
    <message>
        <source>Fail &gt;</source>
        <translation>失敗 &gt;</translation>
    </message>
    <message>
        <source>+ Option</source>
        <translation>+ 選択肢</translation>
    </message>
    <message>
        <source>Place the text box yourself</source>
        <translation>テキスト枠を自分で配置</translation>
    </message>
    <message>
        <source>by</source>
        <translation>作</translation>
    </message>
    <message>
        <source>Intro %1</source>
        <translation>導入 %1</translation>
    </message>
    <message>
        <source>Ending %1, %2</source>
        <translation>エンディング%1・%2</translation>
    </message>
    <message>
        <source>&amp;Crop and Adjust...</source>
        <translation>切り抜きと調整(&amp;C)...</translation>
    </message>
    <message>
        <source>&amp;Use Art from This Mod</source>
        <translation>このMODの画像を使う(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>外す(&amp;R)</translation>
    </message>
    <message>
        <source>Add Page</source>
        <translation>ページを追加</translation>
    </message>
    <message>
        <source>Add Option</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Add Card</source>
        <translation>カードを追加</translation>
    </message>
    <message>
        <source>Add Ending</source>
        <translation>エンディングを追加</translation>
    </message>
    <message>
        <source>Even four pages cannot hold all of this text. Shorten it first.</source>
        <translation>4ページでもこのテキストは収まりません。先に短くしてください。</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>New Enemy</source>
        <translation>新しい敵</translation>
    </message>
    <message>
        <source>New Event</source>
        <translation>新しいイベント</translation>
    </message>
    <message>
        <source>What is the enemy called?</source>
        <translation>敵の名前は何ですか？</translation>
    </message>
    <message>
        <source>THE STRANGER</source>
        <translation>見知らぬ者</translation>
    </message>
    <message>
        <source>What is the event&apos;s title?</source>
        <translation>イベントのタイトルは何ですか？</translation>
    </message>
    <message>
        <source>A STRANGE FIND</source>
        <translation>奇妙な発見</translation>
    </message>
    <message>
        <source>Add a C&amp;ard</source>
        <translation>カードを追加(&amp;A)</translation>
    </message>
    <message>
        <source>Add an End&amp;ing</source>
        <translation>エンディングを追加(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>問題(&amp;P)</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>問題 %n件</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>進む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go To...</source>
        <translation>移動(&amp;G)...</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>A part, a field, a phrase or a command</source>
        <translation>パート、項目、語句、コマンド</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致する項目</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Go to the First</source>
        <translation>最初の項目へ</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
    <message>
        <source>&amp;Other...</source>
        <translation>その他(&amp;O)...</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1...</source>
        <translation>%1...</translation>
    </message>
    <message>
        <source>None: a random encounter</source>
        <translation>なし: ランダムな遭遇</translation>
    </message>
    <message>
        <source>Enter: choose a picture</source>
        <translation>Enter: 画像を選ぶ</translation>
    </message>
    <message>
        <source>Click, or drop a picture (%1)</source>
        <translation>クリック、または画像をドロップ（%1）</translation>
    </message>
    <message>
        <source>C&amp;hoose a Picture...</source>
        <translation>画像を選ぶ(&amp;H)...</translation>
    </message>
    <message>
        <source>Next &amp;To-Do</source>
        <translation>次のやること(&amp;T)</translation>
    </message>
    <message>
        <source>Nothing is left to do: all text and art is your own.</source>
        <translation>やることは残っていません。テキストも画像もすべて自作です。</translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>やること %n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>P&amp;revious Screen</source>
        <translation>前の画面(&amp;R)</translation>
    </message>
    <message>
        <source>Next &amp;Screen</source>
        <translation>次の画面(&amp;S)</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>「%1」は辞書にありません。</translation>
    </message>
    <message>
        <source>Move the rest to the next page, where there are pages. Split an event in two. Put line breaks into Japanese.</source>
        <translation>ページがある場合は残りを次のページへ移します。イベントは2つに分割します。日本語には改行を入れます。</translation>
    </message>
    <message>
        <source>With `check --spelling`: a word is not in the dictionary, and is none of the game&apos;s names or the mod&apos;s own words.</source>
        <translation>`check --spelling` 使用時: 単語が辞書になく、ゲーム内の名前でもMOD独自の単語でもありません。</translation>
    </message>
    <message>
        <source>Split the event in two</source>
        <translation>イベントを2つに分割</translation>
    </message>
    <message>
        <source>With its art and sounds, this is larger than the clipboard&apos;s limit of %1 MiB.</source>
        <translation>画像と音声を含めると、クリップボードの上限 %1 MiB を超えます。</translation>
    </message>
    <message>
        <source>An option belongs in an event. Go to one first.</source>
        <translation>選択肢はイベントの中に置きます。先にイベントへ移動してください。</translation>
    </message>
    <message>
        <source>An event can have three options at most.</source>
        <translation>イベントの選択肢は3つまでです。</translation>
    </message>
    <message>
        <source>This event&apos;s hidden option C is in the way. Remove it first.</source>
        <translation>このイベントには非表示の選択肢Cがあります。先に削除してください。</translation>
    </message>
    <message>
        <source>A step belongs in a mystery.</source>
        <translation>ステップはミステリーの中に置きます。</translation>
    </message>
    <message>
        <source>An event needs at least one option.</source>
        <translation>イベントには選択肢が1つ以上必要です。</translation>
    </message>
    <message>
        <source>This is the file that you have opened, so it has to stay.</source>
        <translation>これは開いているファイルなので、削除できません。</translation>
    </message>
    <message>
        <source>What is on the clipboard is damaged, or comes from a later Itomaki.</source>
        <translation>クリップボードの内容が壊れているか、新しいバージョンのItomakiのものです。</translation>
    </message>
    <message>
        <source>%1 lies in Itomaki&apos;s own folder, which never reaches the game.</source>
        <translation>%1 はItomaki専用のフォルダーにあり、ゲームには届きません。</translation>
    </message>
    <message>
        <source>My note</source>
        <translation>自分のメモ</translation>
    </message>
    <message>
        <source>it holds something other than texts</source>
        <translation>テキスト以外のものが含まれています</translation>
    </message>
    <message>
        <source>%1 was written by a later Itomaki. This one leaves it as it is.</source>
        <translation>%1 は新しいバージョンのItomakiで書かれています。このバージョンでは変更しません。</translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of %2 MiB.</source>
        <translation>%1 が上限の %2 MiB を超えてしまいます。</translation>
    </message>
    <message>
        <source>A step cannot start a fight by itself. Link it to an event, and one of that event&apos;s outcomes to the enemy.</source>
        <translation>ステップから直接戦闘は始められません。イベントにつなぎ、その結果の1つを敵につないでください。</translation>
    </message>
    <message>
        <source>A step cannot choose the ending. Only the outcome of an event can.</source>
        <translation>ステップではエンディングを選べません。選べるのはイベントの結果だけです。</translation>
    </message>
    <message>
        <source>Nothing can lead to a step: the game plays them in order, each once the events of the one before are over.</source>
        <translation>ステップへはつなげません。ゲームは前のステップのイベントが終わるたびに、順番に進めます。</translation>
    </message>
    <message>
        <source>A link can lead only to an event, an enemy or an ending.</source>
        <translation>リンク先にできるのは、イベント、敵、エンディングだけです。</translation>
    </message>
    <message>
        <source>This event&apos;s text is too short to be split.</source>
        <translation>このイベントのテキストは短すぎて分割できません。</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>先へ進む</translation>
    </message>
    <message>
        <source>Intro, with %1</source>
        <translation>導入（%1）</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>最後のイベント</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 成功</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 失敗</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 語</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln 文字</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>The row has more cells than the header. A text with a comma or a semicolon needs quotes around it.</source>
        <translation>この行は見出しよりセルが多くなっています。カンマやセミコロンを含むテキストは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The spreadsheet took the text for a formula, and saved %1. Type an apostrophe before it.</source>
        <translation>表計算ソフトがテキストを数式とみなし、%1 を保存しました。先頭にアポストロフィを付けてください。</translation>
    </message>
    <message>
        <source>Some letters were saved as question marks. Save the sheet again as “CSV UTF-8”.</source>
        <translation>一部の文字が疑問符として保存されています。「CSV UTF-8」で保存し直してください。</translation>
    </message>
    <message>
        <source>No row names the columns id, source and target. Put that header back.</source>
        <translation>id、source、target の列名を持つ行がありません。その見出し行を戻してください。</translation>
    </message>
    <message>
        <source>The header in row %1 needs exactly one column named %2.</source>
        <translation>%1 行目の見出しには、%2 という列がちょうど1つ必要です。</translation>
    </message>
    <message>
        <source>In row %1, a quote is opened and never closed.</source>
        <translation>%1 行目で引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 rows.</source>
        <translation>上限の %L1 行を超えています。</translation>
    </message>
    <message>
        <source>%1 needs its other half, %2, in the same folder.</source>
        <translation>%1 には、対になる %2 が同じフォルダーに必要です。</translation>
    </message>
    <message>
        <source>%1 is not a Hunspell dictionary, which would begin with its number of words.</source>
        <translation>%1 はHunspell辞書ではありません。辞書は単語数で始まります。</translation>
    </message>
    <message>
        <source>%1 is in the encoding %2, which Itomaki cannot read. Get one in UTF-8.</source>
        <translation>%1 の文字コード %2 はItomakiでは読めません。UTF-8のものを入手してください。</translation>
    </message>
    <message>
        <source>The mod has no text with this id.</source>
        <translation>このidのテキストはMODにありません。</translation>
    </message>
    <message>
        <source>The source no longer matches the mod&apos;s text.</source>
        <translation>原文がMODのテキストと一致しなくなっています。</translation>
    </message>
    <message>
        <source>It is marked as needing work.</source>
        <translation>要確認の印が付いています。</translation>
    </message>
    <message>
        <source>It is a workbook. In the spreadsheet, save or download it as CSV.</source>
        <translation>これはブック形式です。表計算ソフトでCSVとして保存またはダウンロードしてください。</translation>
    </message>
    <message>
        <source>It is a compiled .mo file. Choose the .po beside it.</source>
        <translation>これはコンパイル済みの .mo ファイルです。隣にある .po を選んでください。</translation>
    </message>
    <message>
        <source>It holds no text.</source>
        <translation>テキストが含まれていません。</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 を読めません。%2</translation>
    </message>
    <message>
        <source>Another row has the same id and a different target.</source>
        <translation>同じidで target が異なる行がほかにあります。</translation>
    </message>
    <message>
        <source>it is no part of an entry of a PO file</source>
        <translation>POファイルの項目の一部ではありません</translation>
    </message>
    <message>
        <source>its quotes do not match. Inside a text, &quot; and \ need a \ before them</source>
        <translation>引用符が対応していません。テキスト内の &quot; と \ の前には \ が必要です</translation>
    </message>
    <message>
        <source>Line %1 cannot be read: %2.</source>
        <translation>%1 行目を読めません: %2。</translation>
    </message>
    <message>
        <source>the file ends in the middle of an entry</source>
        <translation>ファイルが項目の途中で終わっています</translation>
    </message>
    <message>
        <source>No route leads to ending %1.</source>
        <translation>エンディング %1 に至るルートがありません。</translation>
    </message>
    <message>
        <source>The game&apos;s language files do not tell how these names are spelt in that language, so they stay as they are:</source>
        <translation>次の名前は、その言語での表記がゲームの言語ファイルから分からないため、そのままにします:</translation>
    </message>
    <message>
        <source>No game with that language was found, so these names stay as they are, and may not work in it:</source>
        <translation>その言語を持つゲームが見つからないため、次の名前はそのままにします。その言語では機能しない可能性があります:</translation>
    </message>
    <message>
        <source>Also note misspelt words.</source>
        <translation>スペルミスも報告します。</translation>
    </message>
    <message>
        <source>The Hunspell dictionary to do that with; en_US unless told.</source>
        <translation>使用するHunspell辞書。省略時は en_US です。</translation>
    </message>
    <message numerus="yes">
        <source>%n screen(s)</source>
        <translation>
            <numerusform>%n 画面</numerusform>
        </translation>
    </message>
    <message>
        <source>--language takes one of %1.</source>
        <translation>--language には次のいずれかを指定します: %1。</translation>
    </message>
    <message>
        <source>Skipped %1. %2</source>
        <translation>%1 をスキップしました。%2</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n text(s).</source>
        <translation>
            <numerusform>%n 件のテキストを取り込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Counts screens, words and reading time.</source>
        <translation>画面数、語数、読了時間を数えます。</translation>
    </message>
    <message>
        <source>Export the result there, and leave the mod as it is.</source>
        <translation>結果をそこへエクスポートし、MODは変更しません。</translation>
    </message>
    <message>
        <source>Also respell the game&apos;s names as in this language of the game.</source>
        <translation>ゲーム内の名前も、ゲームのこの言語の表記に直します。</translation>
    </message>
    <message>
        <source>As it is written</source>
        <translation>原文のまま</translation>
    </message>
    <message>
        <source>The translation cannot be used.</source>
        <translation>翻訳を使用できません。</translation>
    </message>
    <message>
        <source>These two cannot be linked.</source>
        <translation>この2つはつなげません。</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>「%1」を置き換えますか？</translation>
    </message>
    <message>
        <source>A step has one event. The other stays in the mod.</source>
        <translation>ステップに置けるイベントは1つです。もう一方はMODに残ります。</translation>
    </message>
    <message>
        <source>The game keeps that in the very place that this link needs.</source>
        <translation>ゲームはそれを、このリンクに必要な場所と同じところに持っています。</translation>
    </message>
    <message>
        <source>New &amp;Event...</source>
        <translation>新しいイベント(&amp;E)...</translation>
    </message>
    <message>
        <source>New E&amp;nemy...</source>
        <translation>新しい敵(&amp;N)...</translation>
    </message>
    <message>
        <source>New En&amp;ding</source>
        <translation>新しいエンディング(&amp;D)</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>リンク解除</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>何もコピーされませんでした。</translation>
    </message>
    <message>
        <source>%1 is on the clipboard, for this mod or another.</source>
        <translation>%1 をクリップボードに入れました。このMODにも別のMODにも貼り付けられます。</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>%1 を切り取り</translation>
    </message>
    <message>
        <source>Nothing leads to %1 yet. Drag it onto a step in the outline, or link it on the map.</source>
        <translation>%1 にはまだどこからもつながっていません。アウトラインでステップへドラッグするか、マップでつないでください。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Duplicate with All That Fo&amp;llows</source>
        <translation>後に続くものごと複製(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Split the Event in Two</source>
        <translation>イベントを2つに分割(&amp;S)</translation>
    </message>
    <message>
        <source>No suggestions</source>
        <translation>候補なし</translation>
    </message>
    <message>
        <source>Add to This Mod&apos;s &amp;Words</source>
        <translation>このMODの単語に追加(&amp;W)</translation>
    </message>
    <message>
        <source>Add “%1” to the Words</source>
        <translation>「%1」を単語に追加</translation>
    </message>
    <message>
        <source>Split Event</source>
        <translation>イベントを分割</translation>
    </message>
    <message>
        <source>The text now runs over the event, its outcome and a second event, which has the options.</source>
        <translation>テキストは、イベント、その結果、選択肢を持つ2つ目のイベントに分かれました。</translation>
    </message>
    <message>
        <source>Which text do you want to hand out?</source>
        <translation>どのテキストを渡しますか？</translation>
    </message>
    <message>
        <source>Hand the Text Out</source>
        <translation>テキストを渡す</translation>
    </message>
    <message>
        <source>Writing...</source>
        <translation>書き出し中...</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>ファイルは書き出されませんでした。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>PO and CSV files (*.po *.csv *.tsv *.txt)</source>
        <translation>POとCSVのファイル (*.po *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>読み込み中...</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>Write a &amp;Note on This Part</source>
        <translation>このパートにメモを書く(&amp;N)</translation>
    </message>
    <message>
        <source>Add an &amp;Unlinked Event...</source>
        <translation>リンクのないイベントを追加(&amp;U)...</translation>
    </message>
    <message>
        <source>&amp;Lead To</source>
        <translation>リンク先(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>場所(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add an Option</source>
        <translation>選択肢を追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>判定(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>リンク解除(&amp;U)</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Delete the translation into %1?</source>
        <translation>%1 への翻訳を削除しますか？</translation>
    </message>
    <message>
        <source>Delete Translation</source>
        <translation>翻訳を削除</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>台本</translation>
    </message>
    <message>
        <source>&amp;Delete This Translation...</source>
        <translation>この翻訳を削除(&amp;D)...</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) are not translated, or have changed since:</source>
        <translation>
            <numerusform>%n 件のテキストが未翻訳か、翻訳後に変更されています:</numerusform>
        </translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>スペル</translation>
    </message>
    <message>
        <source>Check the &amp;Spelling</source>
        <translation>スペルチェック(&amp;S)</translation>
    </message>
    <message>
        <source>Convert it.</source>
        <translation>変換します。</translation>
    </message>
    <message>
        <source>Fit it.</source>
        <translation>サイズを合わせます。</translation>
    </message>
    <message>
        <source>Snap or dither it.</source>
        <translation>パレットに合わせるか、ディザをかけます。</translation>
    </message>
    <message>
        <source>Fit it to %1</source>
        <translation>%1 に合わせる</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n partly transparent pixel(s), which will not follow the player&apos;s palette.</source>
        <translation>
            <numerusform>%1 には半透明のピクセルが %n 個あり、プレイヤーのパレットに従いません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n transparent pixel(s), but the game expects this picture to be opaque.</source>
        <translation>
            <numerusform>%1 には透明なピクセルが %n 個ありますが、この画像は不透明である必要があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Convert it to PNG</source>
        <translation>PNG に変換する</translation>
    </message>
    <message>
        <source>Redraw it in the four colours</source>
        <translation>4 色で描き直す</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>ベタ</translation>
    </message>
    <message>
        <source>Three quarters</source>
        <translation>4 分の 3</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>半分</translation>
    </message>
    <message>
        <source>A quarter</source>
        <translation>4 分の 1</translation>
    </message>
    <message>
        <source>An eighth</source>
        <translation>8 分の 1</translation>
    </message>
    <message>
        <source>A sixteenth</source>
        <translation>16 分の 1</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜線</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>横線</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>縦線</translation>
    </message>
    <message>
        <source>File &gt; Export &gt; Quick Export as PNG</source>
        <translation>ファイル &gt; 書き出し &gt; PNG としてクイック書き出し</translation>
    </message>
    <message>
        <source>File &gt; Export</source>
        <translation>ファイル &gt; エクスポート</translation>
    </message>
    <message>
        <source>File &gt; Export &gt; Export As</source>
        <translation>ファイル &gt; エクスポート &gt; 名前を付けてエクスポート</translation>
    </message>
    <message>
        <source>File &gt; Export As</source>
        <translation>ファイル &gt; 名前を付けてエクスポート</translation>
    </message>
    <message>
        <source>File &gt; Save As</source>
        <translation>ファイル &gt; 名前を付けて保存</translation>
    </message>
    <message>
        <source>File &gt; Export (Single Layer)</source>
        <translation>ファイル &gt; 画像を統合して書き出し</translation>
    </message>
    <message>
        <source>This is a layered %1 file. In the program that made it, use %2 to save a PNG, and bring that here.</source>
        <translation>これはレイヤー付きの %1 ファイルです。作成したソフトの「%2」で PNG を保存し、それを取り込んでください。</translation>
    </message>
    <message>
        <source>This is an AVIF or HEIC picture, which Itomaki cannot read. Copy it in a browser or a viewer and paste it here, or save it as a PNG.</source>
        <translation>これは AVIF または HEIC の画像で、Itomaki では読めません。ブラウザーやビューアーでコピーしてここに貼り付けるか、PNG で保存してください。</translation>
    </message>
    <message>
        <source>The file is not a PNG, JPEG, WebP, BMP or GIF picture.</source>
        <translation>このファイルは PNG、JPEG、WebP、BMP、GIF のいずれの画像でもありません。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Mend or delete that file.</source>
        <translation>%1 を読めません: %2。そのファイルを直すか削除してください。</translation>
    </message>
    <message>
        <source>There is no picture here. Go to a screen that has one.</source>
        <translation>ここには画像がありません。画像のある画面に移動してください。</translation>
    </message>
    <message>
        <source>%1 is a %2 picture. Fit it first, which makes it a PNG.</source>
        <translation>%1 は %2 の画像です。先に取り込み直して PNG にしてください。</translation>
    </message>
    <message>
        <source>%1 is more than %2 pixels wide or high. Fit it first.</source>
        <translation>%1 は幅か高さが %2 ピクセルを超えています。先にサイズを合わせてください。</translation>
    </message>
    <message>
        <source>it holds a list</source>
        <translation>中身がリストです</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>From a zip: unpack it into the game&apos;s folder, so that its %1 folder joins the one that is there. In Steam, Manage &gt; Browse local files opens the game&apos;s folder.</source>
        <translation>zip から: ゲームのフォルダーに展開し、中の %1 フォルダーを既存のものと統合します。ゲームのフォルダーは Steam の「管理 &gt; ローカルファイルを閲覧」で開けます。</translation>
    </message>
    <message>
        <source>How to install</source>
        <translation>導入方法</translation>
    </message>
    <message>
        <source>From the Workshop: subscribe, then start World of Horror.</source>
        <translation>ワークショップから: サブスクライブして World of Horror を起動します。</translation>
    </message>
    <message>
        <source>A kit can have at most %1 screens.</source>
        <translation>キットに入れられる画面は %1 枚までです。</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>貼り付けた画像</translation>
    </message>
    <message>
        <source>Fitting the picture...</source>
        <translation>画像を変換しています...</translation>
    </message>
    <message>
        <source>The picture is in place, but its original was not kept.</source>
        <translation>画像は設定しましたが、元画像は保存できませんでした。</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>クリップボードに画像がありません。</translation>
    </message>
    <message>
        <source>%1 has been painted on since it was fitted.</source>
        <translation>%1 は取り込んだ後に加筆されています。</translation>
    </message>
    <message>
        <source>Starting from the original leaves out that painting.</source>
        <translation>元画像からやり直すと、加筆した部分は含まれません。</translation>
    </message>
    <message>
        <source>From the &amp;Original</source>
        <translation>元画像から(&amp;O)</translation>
    </message>
    <message>
        <source>From the &amp;Painted Picture</source>
        <translation>加筆した画像から(&amp;P)</translation>
    </message>
    <message>
        <source>Nothing uses %1 any more, so it is taken out. Undo brings it back.</source>
        <translation>%1 はどこでも使われなくなったので取り除きました。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>%1 could not be started. If it has moved, choose it again.</source>
        <translation>%1 を起動できませんでした。移動した場合は選び直してください。</translation>
    </message>
    <message>
        <source>Programs (*.exe)</source>
        <translation>プログラム (*.exe)</translation>
    </message>
    <message>
        <source>Choose the Program That You Paint In</source>
        <translation>絵を描くソフトを選択</translation>
    </message>
    <message>
        <source>New Picture</source>
        <translation>新しい画像</translation>
    </message>
    <message>
        <source>Each time that you save it in %1, the picture changes here.</source>
        <translation>%1 で保存するたびに、ここの画像も変わります。</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>ペイント(&amp;P)</translation>
    </message>
    <message>
        <source>Paint &amp;in %1</source>
        <translation>%1 で描く(&amp;I)</translation>
    </message>
    <message>
        <source>Paint in An&amp;other Program...</source>
        <translation>ほかのソフトで描く(&amp;O)...</translation>
    </message>
    <message>
        <source>Pa&amp;ste a Picture</source>
        <translation>画像を貼り付け(&amp;S)</translation>
    </message>
    <message>
        <source>%1 is used elsewhere too. Paint on a copy?</source>
        <translation>%1 はほかの場所でも使われています。コピーに描きますか?</translation>
    </message>
    <message>
        <source>Make a &amp;Copy</source>
        <translation>コピーを作る(&amp;C)</translation>
    </message>
    <message>
        <source>Change It &amp;Everywhere</source>
        <translation>すべての場所で変更(&amp;E)</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 には次のいずれかを指定します: %2。</translation>
    </message>
    <message>
        <source>How tones become colours: %1.</source>
        <translation>濃淡を色に変える方法: %1。</translation>
    </message>
    <message>
        <source>What lies behind transparency: %1.</source>
        <translation>透明部分の背後に置くもの: %1。</translation>
    </message>
    <message>
        <source>Make a plain background transparent.</source>
        <translation>無地の背景を透明にします。</translation>
    </message>
    <message>
        <source>Fit the whole figure instead of cropping.</source>
        <translation>切り抜かずに全体を収めます。</translation>
    </message>
    <message>
        <source>Writes a cover, screens and a description for the mod&apos;s page, as last set up in the editor.</source>
        <translation>エディターでの最後の設定に従って、MOD のページ用のカバー、画面、説明文を書き出します。</translation>
    </message>
    <message>
        <source>The folder for the kit.</source>
        <translation>キットを入れるフォルダー。</translation>
    </message>
    <message>
        <source>This screen instead of the chosen ones, even if it is a spoiler. May be repeated.</source>
        <translation>選択済みの画面の代わりに、ネタバレであってもこの画面を使います。複数回指定できます。</translation>
    </message>
    <message>
        <source>Pixels of a screen&apos;s picture to one of the game: 2 or 3.</source>
        <translation>ゲームの 1 ピクセルに対する画面画像のピクセル数: 2 または 3。</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Choose Where to Put the Kit&apos;s Folder</source>
        <translation>キットのフォルダーを置く場所を選択</translation>
    </message>
    <message>
        <source>Making the kit...</source>
        <translation>キットを作成しています...</translation>
    </message>
    <message>
        <source>The kit was not written.</source>
        <translation>キットは書き出されませんでした。</translation>
    </message>
    <message>
        <source>The kit is in %1</source>
        <translation>キットは %1 にあります</translation>
    </message>
    <message>
        <source>Next, install the mod and open the Workshop uploader in the game&apos;s mods menu. Give it cover.png as the preview, and paste in description.txt. The screens are added on the mod&apos;s page in Steam.</source>
        <translation>次に MOD を導入し、ゲームの MOD メニューからワークショップのアップローダーを開きます。プレビューに cover.png を指定し、description.txt の内容を貼り付けてください。画面は Steam の MOD のページで追加します。</translation>
    </message>
    <message>
        <source>In which language is the page?</source>
        <translation>ページの言語はどれですか?</translation>
    </message>
    <message>
        <source>Adjust the Kit</source>
        <translation>キットの調整</translation>
    </message>
    <message>
        <source>Respell it (safe).</source>
        <translation>表記を直します（安全）。</translation>
    </message>
    <message>
        <source>A required key or section is absent or blank. A warning for a card&apos;s effect without an amount, and for a character&apos;s stats and sprites.</source>
        <translation>必須のキーまたはセクションがないか、空欄です。量のないカードの効果と、キャラクターの能力値やスプライトについては警告になります。</translation>
    </message>
    <message>
        <source>Put in a forgotten header. Use a character&apos;s first portrait for the second.</source>
        <translation>書き忘れた見出しを入れます。キャラクターの1枚目の立ち絵を2枚目にも使います。</translation>
    </message>
    <message>
        <source>Nearest spelling; safe for the known misspellings of other tools, and for a perk pack without its brackets.</source>
        <translation>最も近い表記にします。他のツールの既知の誤記と、角括弧のないパークパックについては安全です。</translation>
    </message>
    <message>
        <source>A character&apos;s picture lacks the key colour, #40FF40, along its left, top or right edge, or a chibi along its bottom. The game may then make the figure see-through.</source>
        <translation>キャラクターの画像の左・上・右の端（ちびキャラでは下の端も）に透過色 #40FF40 がありません。ゲームで人物が透けることがあります。</translation>
    </message>
    <message>
        <source>Put the key colour around the figure.</source>
        <translation>人物の周りを透過色にします。</translation>
    </message>
    <message>
        <source>A file is in the mod&apos;s folder, but nothing refers to it.</source>
        <translation>MODのフォルダーにありますが、どこからも参照されていないファイルです。</translation>
    </message>
    <message>
        <source>A file of a pack lies in a folder where the game does not look for its kind.</source>
        <translation>パックのファイルが、ゲームがその種類を探さないフォルダーにあります。</translation>
    </message>
    <message>
        <source>Move it.</source>
        <translation>移動します。</translation>
    </message>
    <message>
        <source>A character&apos;s event does not have the location `linked`.</source>
        <translation>キャラクターのイベントの場所が `linked` になっていません。</translation>
    </message>
    <message>
        <source>The figure in %1 touches the edge, where the game takes its key colour from, and may turn see-through.</source>
        <translation>%1 の人物が端に触れています。ゲームは端から透過色を取るため、人物が透けることがあります。</translation>
    </message>
    <message>
        <source>%1 is transparent around the figure, but the game needs the key colour there, #40FF40.</source>
        <translation>%1 は人物の周りが透明ですが、ゲームではそこに透過色 #40FF40 が必要です。</translation>
    </message>
    <message>
        <source>%1 lacks the key colour, #40FF40, around the figure. The game makes whatever colour is there see-through.</source>
        <translation>%1 は人物の周りに透過色 #40FF40 がありません。ゲームはそこにある色を透明にします。</translation>
    </message>
    <message>
        <source>Put the key colour around the figure</source>
        <translation>人物の周りを透過色にする</translation>
    </message>
    <message>
        <source>A character&apos;s event has to have the location Linked. With another, other characters may meet it too.</source>
        <translation>キャラクターのイベントは場所を「リンク専用」にする必要があります。ほかの場所では、別のキャラクターにも起こることがあります。</translation>
    </message>
    <message>
        <source>Make it Linked</source>
        <translation>「リンク専用」にする</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <translation>%1 に移動する</translation>
    </message>
    <message>
        <source>This event is only met through a link, and nothing in the pack leads to it.</source>
        <translation>このイベントはリンク専用ですが、パックのどこからもつながっていません。</translation>
    </message>
    <message>
        <source>Use the first portrait</source>
        <translation>1枚目の立ち絵を使う</translation>
    </message>
    <message>
        <source>There is no second portrait, so the game crashes when the player looks at the second outfit.</source>
        <translation>2枚目の立ち絵がないため、プレイヤーが2着目の衣装を見るとゲームがクラッシュします。</translation>
    </message>
    <message>
        <source>%1 is empty, and it is not known what the game does without it.</source>
        <translation>%1 が空です。これがないときのゲームの動作は分かっていません。</translation>
    </message>
    <message>
        <source>The game knows a perk pack only with its square brackets, as %1.</source>
        <translation>ゲームは角括弧の付いた %1 の形でしかパークパックを認識しません。</translation>
    </message>
    <message>
        <source>%1 is not a mystery, an event, an enemy or a character.</source>
        <translation>%1 はミステリー、イベント、敵、キャラクターのどれでもありません。</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>場所なし</translation>
    </message>
    <message>
        <source>Total %1, as usual</source>
        <translation>合計%1（標準どおり）</translation>
    </message>
    <message>
        <source>Total %1: %2 more than the usual %3</source>
        <translation>合計%1（標準の%3より%2多い）</translation>
    </message>
    <message>
        <source>Total %1: %2 less than the usual %3</source>
        <translation>合計%1（標準の%3より%2少ない）</translation>
    </message>
    <message>
        <source>Go to the event or the mystery that it belongs in first.</source>
        <translation>先に、入れたいイベントかミステリーに移動してください。</translation>
    </message>
    <message>
        <source>%1 has to stay in the %2 folder, where the game looks for it.</source>
        <translation>%1 は、ゲームが探す %2 フォルダーの中に置く必要があります。</translation>
    </message>
    <message numerus="yes">
        <source>%n mystery(s)</source>
        <translation>
            <numerusform>ミステリー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>イベント%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy(s)</source>
        <translation>
            <numerusform>敵%n体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playable character(s)</source>
        <translation>
            <numerusform>キャラクター%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>ファイル%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>A character can have five personal events at most.</source>
        <translation>キャラクターの固有イベントは5つまでです。</translation>
    </message>
    <message>
        <source>%1 is a folder, but not a pack: it has no mystery, custom or character folder.</source>
        <translation>%1 はフォルダーですが、パックではありません。mystery、custom、character のどのフォルダーもありません。</translation>
    </message>
    <message>
        <source>A mod needs a title.</source>
        <translation>MODにはタイトルが必要です。</translation>
    </message>
    <message>
        <source>Random event</source>
        <translation>ランダムイベント</translation>
    </message>
    <message>
        <source>One scene with two choices, which the player can meet in any mystery.</source>
        <translation>どのミステリーでも起こりうる、選択肢が2つの場面です。</translation>
    </message>
    <message>
        <source>A fight that the player can run into in any mystery.</source>
        <translation>どのミステリーでも起こりうる戦闘です。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Someone to play as, with stats, perks, two outfits and sprites.</source>
        <translation>能力値、パーク、2着の衣装、スプライトを持つ操作キャラクターです。</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Any number of all these as one mod. It starts with an event, an enemy and a character.</source>
        <translation>これらをいくつでも1つのMODにまとめます。イベント、敵、キャラクターが1つずつ入っています。</translation>
    </message>
    <message>
        <source>The game keeps mysteries apart from random events, and no link leads from the one to the other. Move the event first.</source>
        <translation>ゲームはミステリーとランダムイベントを別々に保管するため、その間にリンクは張れません。先にイベントを移動してください。</translation>
    </message>
    <message>
        <source>Character&apos;s icon</source>
        <translation>キャラクターのアイコン</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>立ち絵</translation>
    </message>
    <message>
        <source>Status layer</source>
        <translation>状態レイヤー</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>後ろ姿</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Chibi</source>
        <translation>ちびキャラ</translation>
    </message>
    <message>
        <source>A test passes if the stat is at least one twelve-sided die. No range is documented.</source>
        <translation>能力値が12面ダイスの出目以上なら判定は成功です。範囲は資料にありません。</translation>
    </message>
    <message>
        <source>Portrait %1</source>
        <translation>立ち絵%1</translation>
    </message>
    <message>
        <source>The player picks one of two outfits, and the game needs a portrait for each.</source>
        <translation>プレイヤーは2着の衣装から選びます。ゲームにはそれぞれの立ち絵が必要です。</translation>
    </message>
    <message>
        <source>Outfit %1</source>
        <translation>衣装%1</translation>
    </message>
    <message>
        <source>What the outfit is called.</source>
        <translation>衣装の名前です。</translation>
    </message>
    <message>
        <source>Perks %1</source>
        <translation>パーク%1</translation>
    </message>
    <message>
        <source>A pack of two perks that belong to this character.</source>
        <translation>このキャラクター専用の2つのパークの組です。</translation>
    </message>
    <message>
        <source>What the character is called.</source>
        <translation>キャラクターの名前です。</translation>
    </message>
    <message>
        <source>Who made this character.</source>
        <translation>このキャラクターの作者です。</translation>
    </message>
    <message>
        <source>Stands for the character on the selection screen. It is never see-through.</source>
        <translation>選択画面でこのキャラクターを表します。透明にはなりません。</translation>
    </message>
    <message>
        <source>The character seen from behind. The green around the figure is see-through.</source>
        <translation>キャラクターの後ろ姿です。人物の周りの緑は透明になります。</translation>
    </message>
    <message>
        <source>The character seen from the front. The green around the figure is see-through.</source>
        <translation>キャラクターの正面の姿です。人物の周りの緑は透明になります。</translation>
    </message>
    <message>
        <source>A small figure for the start of an investigation, with green all around it.</source>
        <translation>調査の開始時に出る小さな姿です。四方を緑で囲みます。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>肩書き</translation>
    </message>
    <message>
        <source>Two lines of about 25 characters: an occupation, and by custom the same in Japanese.</source>
        <translation>約25文字の2行です。職業と、慣例ではその日本語表記を書きます。</translation>
    </message>
    <message>
        <source>By custom the name, then age and sex, an empty line, and who they are.</source>
        <translation>慣例では、名前、年齢と性別、空行、人物紹介の順に書きます。</translation>
    </message>
    <message>
        <source>Low stamina</source>
        <translation>スタミナ低下</translation>
    </message>
    <message>
        <source>Low reason</source>
        <translation>理性低下</translation>
    </message>
    <message>
        <source>Ritual mask</source>
        <translation>儀式の仮面</translation>
    </message>
    <message>
        <source>Karukosa mask</source>
        <translation>カルコサの仮面</translation>
    </message>
    <message>
        <source>Crestfallen mask</source>
        <translation>悲嘆の仮面</translation>
    </message>
    <message>
        <source>Cursed signs</source>
        <translation>呪いの印</translation>
    </message>
    <message>
        <source>Broken nose</source>
        <translation>鼻の骨折</translation>
    </message>
    <message>
        <source>Insmasu look</source>
        <translation>インスマス面</translation>
    </message>
    <message>
        <source>Slit mouth</source>
        <translation>口裂け</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>飢え</translation>
    </message>
    <message>
        <source>Status layers</source>
        <translation>状態レイヤー</translation>
    </message>
    <message>
        <source>Starting bonus</source>
        <translation>初期ボーナス</translation>
    </message>
    <message>
        <source>Bonus %1</source>
        <translation>ボーナス%1</translation>
    </message>
    <message>
        <source>Something that the character has from the start, for better or worse.</source>
        <translation>良くも悪くも、キャラクターが最初から持っているものです。</translation>
    </message>
    <message>
        <source>Which one, or how much.</source>
        <translation>どれか、またはどれだけかです。</translation>
    </message>
    <message>
        <source>Personal events</source>
        <translation>固有イベント</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>イベント%1</translation>
    </message>
    <message>
        <source>An event that only this character meets. It is installed with the random events, in a folder of its own.</source>
        <translation>このキャラクターだけに起こるイベントです。ランダムイベントと同じ場所の専用フォルダーにインストールされます。</translation>
    </message>
    <message>
        <source>The place whose icon goes with the event.</source>
        <translation>イベントに付くアイコンの場所です。</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>能力値</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>パーク</translation>
    </message>
    <message>
        <source>Outfits</source>
        <translation>衣装</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Perk or status</source>
        <translation>パークまたは状態</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>弾薬</translation>
    </message>
    <message>
        <source>Cigarettes</source>
        <translation>タバコ</translation>
    </message>
    <message>
        <source>Character selection</source>
        <translation>キャラクター選択</translation>
    </message>
    <message>
        <source>Cannot write %1: the mod itself is kept there. Choose another folder.</source>
        <translation>%1 に書き込めません。そこにはMOD自体があります。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>In this pack</source>
        <translation>このパックの内容</translation>
    </message>
    <message>
        <source>From a zip: put its %1 folder into %2, where it joins the one that is there.</source>
        <translation>zipから入れる場合：中の %1 フォルダーを %2 に置き、既存のフォルダーと統合します。</translation>
    </message>
    <message>
        <source>%1 is a part of another mod. Open the one that uses it, and it will go along with that.</source>
        <translation>%1 は別のMODの一部です。これを使っているMODを開けば、一緒に含まれます。</translation>
    </message>
    <message>
        <source>There is nothing in %1.</source>
        <translation>%1 には何も入っていません。</translation>
    </message>
    <message>
        <source>The mod uses more than the limit of %1 files.</source>
        <translation>MODが使うファイルが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>The installed mod “%1” uses a different file called %2. Rename yours, or uninstall that mod first.</source>
        <translation>インストール済みのMOD「%1」が、%2 という別の内容のファイルを使っています。自分のファイルの名前を変えるか、先にそのMODをアンインストールしてください。</translation>
    </message>
    <message>
        <source>The mod of that file name in %1 was installed from %2. Uninstall it from there.</source>
        <translation>%1 にある同じファイル名のMODは %2 からインストールされました。そちらからアンインストールしてください。</translation>
    </message>
    <message>
        <source>“%1” is not installed in %2. The file of that name there is another mod, “%3”.</source>
        <translation>「%1」は %2 にインストールされていません。同じ名前のファイルは別のMOD「%3」です。</translation>
    </message>
    <message>
        <source>It is not known where the game&apos;s %1 folder is.</source>
        <translation>ゲームの %1 フォルダーの場所が分かりません。</translation>
    </message>
    <message>
        <source>%1 cannot be removed: it is a link, or another installed mod uses it.</source>
        <translation>%1 は削除できません。リンクであるか、インストール済みの別のMODが使っています。</translation>
    </message>
    <message>
        <source>The game loads only the first %1 characters by file name, so it leaves out: %2</source>
        <translation>ゲームはファイル名順で最初の%1人しか読み込まないため、次のものは外れます：%2</translation>
    </message>
    <message>
        <source>%1 has no screens: it is not a mystery, an event, an enemy or a character.</source>
        <translation>%1 には画面がありません。ミステリー、イベント、敵、キャラクターのどれでもありません。</translation>
    </message>
    <message>
        <source>it needs a password. Unpack it with another program, then open the .ito inside.</source>
        <translation>パスワードが必要です。別のプログラムで展開してから、中の .ito を開いてください。</translation>
    </message>
    <message>
        <source>there is no mystery, event, enemy or character in it.</source>
        <translation>ミステリー、イベント、敵、キャラクターのどれも入っていません。</translation>
    </message>
    <message>
        <source>The green is see-through, and has to stay along the edges.</source>
        <translation>緑は透明になります。端は緑のままにしてください。</translation>
    </message>
    <message>
        <source>Creates a mod in DIR and prints its path. Overwrites nothing.</source>
        <translation>DIR にMODを作り、そのパスを表示します。上書きはしません。</translation>
    </message>
    <message>
        <source>The mod&apos;s title, from which its file name is made.</source>
        <translation>MODのタイトルです。ファイル名はここから作られます。</translation>
    </message>
    <message>
        <source>Moves a file of the mod and rewrites every reference to it.</source>
        <translation>MODのファイルを移動し、すべての参照を書き換えます。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was written: the mod has %n error(s). --force goes ahead anyway.</source>
        <translation>
            <numerusform>何も書き込んでいません。MODにエラーが%n件あります。--force で続行できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game&apos;s data folder was not found. Start the game once, or name the folder with --data DIR.</source>
        <translation>ゲームのデータフォルダーが見つかりません。ゲームを一度起動するか、--data DIR で指定してください。</translation>
    </message>
    <message>
        <source>Kept %1, which another mod uses.</source>
        <translation>%1 は別のMODが使っているため残しました。</translation>
    </message>
    <message>
        <source>Another mod, “%1”, is installed under the same file name. Rename yours, or overwrite that one with --replace.</source>
        <translation>別のMOD「%1」が同じファイル名でインストールされています。自分のMODの名前を変えるか、--replace で上書きしてください。</translation>
    </message>
    <message>
        <source>Nothing to copy: the mod is kept in %1</source>
        <translation>コピーするものはありません。MODは %1 にあります</translation>
    </message>
    <message>
        <source>The folder to put mystery, custom and character in, or the zip to write.</source>
        <translation>mystery、custom、character を置くフォルダー、または書き出すzipです。</translation>
    </message>
    <message>
        <source>Go ahead even if the mod has errors.</source>
        <translation>MODにエラーがあっても続行します。</translation>
    </message>
    <message>
        <source>Overwrite another mod of the same file name, files that belong to no mod, and files that were changed after they were installed.</source>
        <translation>同じファイル名の別のMOD、どのMODのものでもないファイル、インストール後に変更されたファイルを上書きします。</translation>
    </message>
    <message>
        <source>The folder that holds custom and character; found by itself when left out.</source>
        <translation>custom と character があるフォルダーです。省略すると自動で探します。</translation>
    </message>
    <message>
        <source>Writes the mod and exactly the files that it refers to, to a folder or a zip.</source>
        <translation>MODと、それが参照するファイルだけをフォルダーかzipに書き出します。</translation>
    </message>
    <message>
        <source>Puts the mod into the game, or updates it there.</source>
        <translation>MODをゲームに入れるか、更新します。</translation>
    </message>
    <message>
        <source>Takes the mod out of the game.</source>
        <translation>MODをゲームから取り除きます。</translation>
    </message>
    <message>
        <source>%1 has %2, and this command takes one. Name its .ito.</source>
        <translation>%1 には%2がありますが、このコマンドが扱うのは1つです。その .ito を指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) go with it, since nothing else uses them.</source>
        <translation>
            <numerusform>ほかで使われていない%n個のファイルも一緒に削除されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game&apos;s data folder was not found.</source>
        <translation>ゲームのデータフォルダーが見つかりません。</translation>
    </message>
    <message>
        <source>Events, enemies and characters go there, and the game makes it when it first starts. It is called wohgame, and on Windows it lies in %1.</source>
        <translation>イベント、敵、キャラクターを入れる場所で、ゲームの初回起動時に作られます。名前は wohgame で、Windowsでは %1 にあります。</translation>
    </message>
    <message>
        <source>Point to the Data Folder...</source>
        <translation>データフォルダーを指定...</translation>
    </message>
    <message>
        <source>The game has more characters than it can load.</source>
        <translation>キャラクターの数が、ゲームの読み込める数を超えます。</translation>
    </message>
    <message>
        <source>Replace the installed mod “%1”?</source>
        <translation>インストール済みのMOD「%1」を置き換えますか？</translation>
    </message>
    <message>
        <source>No installed mod uses them, but they differ from yours:</source>
        <translation>インストール済みのどのMODも使っていませんが、あなたのファイルとは内容が違います：</translation>
    </message>
    <message>
        <source>Kept, because another mod uses them:</source>
        <translation>別のMODが使っているため残します：</translation>
    </message>
    <message>
        <source>Start the game anew, and then a new playthrough, to try it.</source>
        <translation>試すには、ゲームを起動し直して新しいプレイを始めてください。</translation>
    </message>
    <message>
        <source>The mod was not installed.</source>
        <translation>MODはインストールされませんでした。</translation>
    </message>
    <message>
        <source>You edit it in the game&apos;s own folder, so the translation would take the place of your text. Use Save As to keep the mod somewhere else.</source>
        <translation>ゲームのフォルダー内で編集しているため、翻訳が原文を置き換えてしまいます。「名前を付けて保存」でMODを別の場所に保存してください。</translation>
    </message>
    <message>
        <source>Move %1?</source>
        <translation>%1 を移動しますか？</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Import into the Pack</source>
        <translation>パックに取り込む</translation>
    </message>
    <message>
        <source>Mods (*.ito)</source>
        <translation>MOD (*.ito)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>The Pack&apos;s Own Enemies</source>
        <translation>パックの敵</translation>
    </message>
    <message>
        <source>The Pack&apos;s Random Events</source>
        <translation>パックのランダムイベント</translation>
    </message>
    <message>
        <source>Point to the Game&apos;s Data Folder</source>
        <translation>ゲームのデータフォルダーを指定</translation>
    </message>
    <message>
        <source>This does not look like the game&apos;s data folder.</source>
        <translation>ゲームのデータフォルダーではないようです。</translation>
    </message>
    <message>
        <source>That one is called wohgame, and the game would not load anything from %1.</source>
        <translation>データフォルダーの名前は wohgame です。ゲームは %1 からは何も読み込みません。</translation>
    </message>
    <message>
        <source>THE TALE OF THE LAST TRAIN</source>
        <translation>終電の怪</translation>
    </message>
    <message>
        <source>THE NEWCOMER</source>
        <translation>転校生</translation>
    </message>
    <message>
        <source>SMALL HOURS</source>
        <translation>丑三つ時</translation>
    </message>
    <message>
        <source>New Mystery</source>
        <translation>新しいミステリー</translation>
    </message>
    <message>
        <source>What is the mystery&apos;s title?</source>
        <translation>ミステリーのタイトルは何ですか？</translation>
    </message>
    <message>
        <source>New Character</source>
        <translation>新しいキャラクター</translation>
    </message>
    <message>
        <source>What is the character called?</source>
        <translation>キャラクターの名前は何ですか？</translation>
    </message>
    <message>
        <source>Add a Pe&amp;rsonal Event...</source>
        <translation>固有イベントを追加(&amp;R)...</translation>
    </message>
    <message>
        <source>&amp;Library of Installed Mods...</source>
        <translation>インストール済みMODのライブラリ(&amp;L)...</translation>
    </message>
    <message>
        <source>Mods share their folders in the game, so files of the same name overwrite each other:</source>
        <translation>ゲーム内ではMODがフォルダーを共有するため、同じ名前のファイルは互いに上書きされます：</translation>
    </message>
    <message>
        <source>Make It a Pack</source>
        <translation>パックにする</translation>
    </message>
    <message>
        <source>A pack is a new folder, which gets this mod as it is now. The original stays as it was last saved. What is the pack called?</source>
        <translation>パックは新しいフォルダーで、このMODが今の状態で入ります。元のMODは最後に保存した状態のまま残ります。パックの名前は何ですか？</translation>
    </message>
    <message>
        <source>%1 PACK</source>
        <translation>%1 パック</translation>
    </message>
    <message>
        <source>Choose Where to Put the Pack&apos;s Folder</source>
        <translation>パックのフォルダーを置く場所を選択</translation>
    </message>
    <message>
        <source>The pack was not created.</source>
        <translation>パックは作成されませんでした。</translation>
    </message>
    <message>
        <source>Add a Random &amp;Event...</source>
        <translation>ランダムイベントを追加(&amp;E)...</translation>
    </message>
    <message>
        <source>Add an E&amp;nemy...</source>
        <translation>敵を追加(&amp;N)...</translation>
    </message>
    <message>
        <source>Add a &amp;Character...</source>
        <translation>キャラクターを追加(&amp;C)...</translation>
    </message>
    <message>
        <source>Add a &amp;Mystery...</source>
        <translation>ミステリーを追加(&amp;M)...</translation>
    </message>
    <message>
        <source>&amp;Import...</source>
        <translation>取り込む(&amp;I)...</translation>
    </message>
    <message>
        <source>Move This Event or Enemy &amp;To</source>
        <translation>このイベントまたは敵の移動先(&amp;T)</translation>
    </message>
    <message>
        <source>The pack has no mystery yet</source>
        <translation>パックにはまだミステリーがありません</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation>ミステリー</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Random events</source>
        <translation>ランダムイベント</translation>
    </message>
    <message>
        <source>Of no known kind</source>
        <translation>種類不明</translation>
    </message>
    <message>
        <source>Art and other files</source>
        <translation>画像とその他のファイル</translation>
    </message>
    <message>
        <source>The folder “%1” goes into the game&apos;s folder.</source>
        <translation>「%1」フォルダーはゲームのフォルダーに入れます。</translation>
    </message>
    <message>
        <source>The folder “%1” goes into %2.</source>
        <translation>「%1」フォルダーは %2 に入れます。</translation>
    </message>
    <message>
        <source>Checking the mod...</source>
        <translation>MODを確認しています...</translation>
    </message>
    <message>
        <source>This zip is all that players need.</source>
        <translation>プレイヤーに必要なのはこのzipだけです。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of this catalogue&apos;s language</comment>
        <translation>ja</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>No other picture has this size</source>
        <translation>このサイズの画像はほかにありません</translation>
    </message>
    <message>
        <source>An editor for mods of World of Horror.</source>
        <translation>World of Horror のMODエディターです。</translation>
    </message>
    <message>
        <source>An .ito file, a pack&apos;s folder or a zip to open.</source>
        <translation>開く .ito ファイル、パックのフォルダー、またはZIP。</translation>
    </message>
    <message>
        <source>Saving...</source>
        <translation>保存しています...</translation>
    </message>
    <message>
        <source>the zlib licence</source>
        <translation>zlib ライセンス</translation>
    </message>
    <message>
        <source>The font Galmuri</source>
        <translation>Galmuri フォント</translation>
    </message>
    <message>
        <source>The M+ bitmap fonts</source>
        <translation>M+ ビットマップフォント</translation>
    </message>
    <message>
        <source>the M+ licence</source>
        <translation>M+ ライセンス</translation>
    </message>
    <message>
        <source>The English dictionary</source>
        <translation>英語の辞書</translation>
    </message>
    <message>
        <source>the SCOWL licence</source>
        <translation>SCOWL ライセンス</translation>
    </message>
    <message>
        <source>The GCC runtime</source>
        <translation>GCC ランタイム</translation>
    </message>
    <message>
        <source>The MinGW-w64 runtime</source>
        <translation>MinGW-w64 ランタイム</translation>
    </message>
    <message>
        <source>Itomaki %1
An editor for mods of World of Horror, under the MIT licence.

It is not affiliated with the game&apos;s makers, and nothing that it shows has been tried in the game itself. The Japanese and Spanish interfaces are model-translated.

It uses these works of others, whose licences come with the program:</source>
        <translation>Itomaki %1
World of Horror のMODエディターです（MIT ライセンス）。

ゲームの制作者とは無関係で、表示される内容はどれも実際のゲームでは試されていません。日本語とスペイン語の画面はモデルによる翻訳です。

次の著作物を利用しています。ライセンスはプログラムに同梱されています。</translation>
    </message>
    <message>
        <source>The mod was not saved.</source>
        <translation>MODは保存されていません。</translation>
    </message>
    <message>
        <source>Shown in the list of mysteries, where the game&apos;s own are in capitals. The intro does not show it, so you may want to begin its first page with it.</source>
        <translation>ミステリーの一覧に表示されます。ゲーム本来のものは大文字です。導入には表示されないので、最初のページをタイトルで始めるとよいでしょう。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are in place in %1</source>
        <translation>
            <numerusform>%1 に%n個のファイルがそろっています</numerusform>
        </translation>
    </message>
    <message>
        <source>Itomaki could not read all names of items and spells from the game, and may call some unknown. %1</source>
        <translation>ゲームからアイテムや呪文の名前をすべては読み込めなかったため、一部を不明と表示することがあります。%1</translation>
    </message>
    <message>
        <source>There is no spelling dictionary for %1. Get one for Hunspell, which is a .dic and an .aff file as LibreOffice uses them, and choose Add a Dictionary.</source>
        <translation>%1のスペル辞書がありません。Hunspell用の辞書（LibreOfficeと同じ .dic と .aff のファイル）を入手し、「辞書を追加」を選んでください。</translation>
    </message>
    <message>
        <source>%1 (a stand-in, still to be written)</source>
        <translation>%1（仮の文章、未執筆）</translation>
    </message>
    <message>
        <source>The game cannot show &quot; or #, so they become &apos; and a line break.</source>
        <translation>ゲームは &quot; と # を表示できないため、&apos; と改行に置き換えます。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>It begins as Unicode, but some of its characters are damaged.</source>
        <translation>Unicode として始まっていますが、一部の文字が壊れています。</translation>
    </message>
    <message>
        <source>It is not Unicode, and nothing tells which code page it is in. Name its encoding, or save it again as UTF-8.</source>
        <translation>Unicode ではなく、どのコードページかも分かりません。文字コードを指定するか、UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>It is neither Unicode nor %1. Name its encoding, or save it again as UTF-8.</source>
        <translation>Unicode でも %1 でもありません。文字コードを指定するか、UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>%1 may hold somebody&apos;s work, but cannot be read. %2</source>
        <translation>%1 には誰かの作業が入っている可能性がありますが、読み込めません。%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n filled-in target(s), which would be lost.</source>
        <translation>
            <numerusform>%1 には記入済みの訳文が %n 件あり、失われてしまいます。</numerusform>
        </translation>
    </message>
    <message>
        <source>--force replaces it anyway.</source>
        <translation>--force を付けると、それでも置き換えます。</translation>
    </message>
    <message>
        <source>--encoding takes a name such as windows-1250, ISO-8859-2, Shift_JIS, GBK, Big5 or EUC-KR.</source>
        <translation>--encoding には windows-1250、ISO-8859-2、Shift_JIS、GBK、Big5、EUC-KR などの名前を指定します。</translation>
    </message>
    <message>
        <source>--into takes own, or a language&apos;s code such as es, pt_BR or zh_CN.</source>
        <translation>--into には own か、es、pt_BR、zh_CN などの言語コードを指定します。</translation>
    </message>
    <message>
        <source>Nothing was merged: the targets do not read as corrections, and the file names no language. Use --into own to replace the mod&apos;s own text, or a language&apos;s code, as in --into es.</source>
        <translation>何も取り込んでいません。記入内容は校正には見えず、ファイルに言語の指定もありません。MOD本体のテキストを置き換えるには --into own を、翻訳なら --into es のように言語コードを指定してください。</translation>
    </message>
    <message>
        <source>Nothing was merged: --language would respell the names in the mod&apos;s own text. Add --out or --into own, or leave it out.</source>
        <translation>何も取り込んでいません。--language は MOD本体のテキスト内の名前を書き換えてしまいます。--out か --into own を付けるか、この指定を外してください。</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n text(s) into the translation into %1.</source>
        <translation>
            <numerusform>%n 件のテキストを%1の翻訳に取り込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The mod&apos;s own text, or a translation; by the file when left out.</source>
        <translation>MOD本体のテキストか翻訳か。省略時はファイルから判断します。</translation>
    </message>
    <message>
        <source>The code page of a file that is not Unicode.</source>
        <translation>Unicode ではないファイルのコードページ。</translation>
    </message>
    <message>
        <source>Replace it all the same?</source>
        <translation>それでも置き換えますか？</translation>
    </message>
    <message>
        <source>Looking for what uses it...</source>
        <translation>使用箇所を調べています...</translation>
    </message>
    <message>
        <source>Copying...</source>
        <translation>コピー中...</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>A file of the sidecar is damaged, too large or not read, such as a conflicted copy that a sync has left.</source>
        <translation>.itomaki フォルダーのファイルが壊れている、大きすぎる、または読み込まれません(同期で生じた競合コピーなど)。</translation>
    </message>
    <message>
        <source>%1 is not read. If a sync has left it as a conflicted copy, it may hold work that the mod lacks.</source>
        <translation>%1 は読み込まれません。同期で生じた競合コピーであれば、MODにない作業が含まれているかもしれません。</translation>
    </message>
    <message>
        <source>Its numbered escapes are not UTF-8. Save the file again as UTF-8.</source>
        <translation>数値エスケープがUTF-8ではありません。ファイルをUTF-8で保存し直してください。</translation>
    </message>
    <message>
        <source>It has no id, and the mod has no text that reads like its source.</source>
        <translation>IDがなく、原文と同じテキストもMODにありません。</translation>
    </message>
    <message>
        <source>Its text has moved, and more than one reads like it.</source>
        <translation>テキストが移動しており、同じ文面のものが複数あります。</translation>
    </message>
    <message>
        <source>%1 (needs another look)</source>
        <translation>%1(要確認)</translation>
    </message>
    <message>
        <source>It needs work, or its source has changed. It is kept as a draft, which players do not get.</source>
        <translation>要確認か、原文が変わっています。下書きとして残し、プレイヤーには届きません。</translation>
    </message>
    <message>
        <source>Use this translation of the mod, such as es.</source>
        <translation>MODのこの翻訳を使います(例: es)。</translation>
    </message>
    <message>
        <source>The mod has no translation.</source>
        <translation>このMODには翻訳がありません。</translation>
    </message>
    <message>
        <source>Lists what has been added, removed, moved and changed between two versions of a mod.</source>
        <translation>MODの2つのバージョンの間で追加、削除、移動、変更されたものを一覧にします。</translation>
    </message>
    <message>
        <source>Translations Left Over</source>
        <translation>余った訳</translation>
    </message>
    <message>
        <source>The mod no longer has these texts. Their translations are kept for you to copy.</source>
        <translation>これらのテキストはMODにもうありません。訳はコピーできるように残してあります。</translation>
    </message>
    <message>
        <source>This is not translated yet.</source>
        <translation>まだ翻訳されていません。</translation>
    </message>
    <message>
        <source>This translation is held back until you have looked at it.</source>
        <translation>この訳は確認するまで保留されます。</translation>
    </message>
    <message>
        <source>There is nothing to translate here.</source>
        <translation>ここに翻訳するものはありません。</translation>
    </message>
    <message>
        <source>Nothing is left to do: all is translated.</source>
        <translation>残りの作業はありません。すべて翻訳済みです。</translation>
    </message>
    <message>
        <source>In which language do you want to work?</source>
        <translation>どの言語で作業しますか？</translation>
    </message>
    <message>
        <source>&amp;Translate Into...</source>
        <translation>翻訳先の言語(&amp;T)...</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>The mod itself stays as it is while you translate.</source>
        <translation>翻訳中はMod本体を変更できません。</translation>
    </message>
    <message>
        <source>Nothing was changed. To change it for every language, go back to the mod as it is written, and try again.</source>
        <translation>何も変更されていません。すべての言語で変更するには、原文に戻ってからやり直してください。</translation>
    </message>
    <message>
        <source>&amp;Leave the Translation</source>
        <translation>翻訳を終える(&amp;L)</translation>
    </message>
    <message>
        <source>%1 is not read, since a pack keeps notes and translations at its top.</source>
        <translation>パックはメモと訳を最上位に置くため、%1は読み込まれません。</translation>
    </message>
    <message>
        <source>Move them there</source>
        <translation>そこへ移す</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>%1 holds nothing that looks like a version of “%2”.</source>
        <translation>%1には「%2」のバージョンらしいものがありません。</translation>
    </message>
    <message>
        <source>Both %1 and %2 could be the new version. Choose its own file.</source>
        <translation>%1と%2のどちらも新バージョンの可能性があります。ファイルを直接選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>room for %n line(s) of about %1 letters</source>
        <translation>
            <numerusform>半角約%1文字×%n行まで</numerusform>
        </translation>
    </message>
    <message>
        <source>Its source differs from the mod&apos;s text, and its target is empty. A correction belongs in the target.</source>
        <translation>sourceがModのテキストと異なり、targetが空です。修正はtargetに書いてください。</translation>
    </message>
    <message>
        <source>It reads like a remark on the text, not like a correction.</source>
        <translation>修正ではなく、テキストへのコメントのようです。</translation>
    </message>
    <message>
        <source>The translation has been changed here since the file was handed out.</source>
        <translation>ファイルを渡した後に、ここで訳が変更されています。</translation>
    </message>
    <message>
        <source>It had replaced “%1”. To get that back, install %2</source>
        <translation>「%1」を置き換えていました。戻すには次をインストールしてください: %2</translation>
    </message>
    <message>
        <source>Whom the translation credits; by its file when left out.</source>
        <translation>クレジットする翻訳者。省略時は翻訳ファイルに従います。</translation>
    </message>
    <message>
        <source>Give the translation file names of its own, so that the original can stay.</source>
        <translation>原作を残せるよう、翻訳版に別のファイル名を付けます。</translation>
    </message>
    <message>
        <source>--force takes it anyway.</source>
        <translation>--forceを付けると取り込みます。</translation>
    </message>
    <message>
        <source>Remark: %1</source>
        <translation>コメント: %1</translation>
    </message>
    <message>
        <source>--translator and --beside need --language.</source>
        <translation>--translatorと--besideには--languageが必要です。</translation>
    </message>
    <message>
        <source>Takes in the author&apos;s new version, keeps translations and notes, and lists what has changed.</source>
        <translation>作者の新バージョンを取り込み、訳とメモを保ったまま変更点を一覧にします。</translation>
    </message>
    <message>
        <source>Take rows that are in doubt, and export even if the mod has errors.</source>
        <translation>疑わしい行も取り込み、Modにエラーがあってもエクスポートします。</translation>
    </message>
    <message>
        <source>Its file is called %1 too, and nothing shows that it is a version of yours. Uninstalling yours offers it back. To have both in the game, cancel and rename your file.</source>
        <translation>そのファイル名も%1で、あなたのModの別バージョンとは確認できません。あなたのModをアンインストールすると元に戻せます。両方をゲームに入れるには、キャンセルしてファイル名を変更してください。</translation>
    </message>
    <message>
        <source>Put “%1” back into the game?</source>
        <translation>「%1」をゲームに戻しますか？</translation>
    </message>
    <message>
        <source>It was there before, under the same file name.</source>
        <translation>以前、同じファイル名でインストールされていました。</translation>
    </message>
    <message>
        <source>&amp;Put It Back</source>
        <translation>元に戻す(&amp;P)</translation>
    </message>
    <message>
        <source>%1 was in %2 and is now in UTF-8, which holds every character.</source>
        <translation>%1 を %2 から、すべての文字を扱えるUTF-8に変換しました。</translation>
    </message>
    <message>
        <source>Credit the Translator</source>
        <translation>翻訳者をクレジット</translation>
    </message>
    <message>
        <source>The encoding of %1 cannot hold that text. Convert the file, and then try again.</source>
        <translation>%1の文字コードではそのテキストを保存できません。ファイルを変換してからやり直してください。</translation>
    </message>
    <message>
        <source>Save the mod?</source>
        <translation>Modを保存しますか？</translation>
    </message>
    <message>
        <source>Poedit works on the saved translation.</source>
        <translation>Poeditは保存済みの訳を編集します。</translation>
    </message>
    <message>
        <source>Open in Poedit</source>
        <translation>Poeditで開く</translation>
    </message>
    <message>
        <source>Each time that you save it there, the translation changes here.</source>
        <translation>そちらで保存するたびに、ここの訳も変わります。</translation>
    </message>
    <message>
        <source>Install Poedit, or open this file in another translation tool: %1</source>
        <translation>Poeditをインストールするか、このファイルを別の翻訳ツールで開いてください: %1</translation>
    </message>
    <message>
        <source>&amp;Update from a New Version...</source>
        <translation>新バージョンから更新(&amp;U)...</translation>
    </message>
    <message>
        <source>Open in Po&amp;edit</source>
        <translation>Poeditで開く(&amp;E)</translation>
    </message>
    <message>
        <source>Update from a New Version</source>
        <translation>新バージョンから更新</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>In the new version</source>
        <translation>新バージョン</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>更新(&amp;U)</translation>
    </message>
    <message numerus="yes">
        <source>The new version has %n change(s). Your translations and notes stay with their texts, and Undo takes it all back.</source>
        <translation>
            <numerusform>新バージョンには%n件の変更があります。訳とメモは元のテキストに付いたままで、「元に戻す」ですべて戻せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the New Version&apos;s Zip or Its Main File</source>
        <translation>新バージョンのzipまたはメインファイルを選択</translation>
    </message>
    <message>
        <source>Mods (*.zip *.ito)</source>
        <translation>Mod (*.zip *.ito)</translation>
    </message>
    <message>
        <source>That version is the same as this one.</source>
        <translation>そのバージョンは現在のものと同じです。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規作成</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Moved from %1</source>
        <translation>%1から移動</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>A path starts from the wrong folder. A warning for one into `custom`, where the rule is disputed.</source>
        <translation>パスの起点フォルダーが違います。`custom`へのパスは諸説あるため警告です。</translation>
    </message>
    <message>
        <source>Rewrite it (safe), or move the files out of `custom` into the mystery.</source>
        <translation>書き直す（安全）か、ファイルを`custom`から謎の中へ移します。</translation>
    </message>
    <message>
        <source>With `big=&quot;1&quot;` the game draws no text box, and the art has none. A note if only the title bar is missing.</source>
        <translation>`big=&quot;1&quot;`ではゲームはテキストボックスを描かず、絵にもありません。タイトルバーだけがない場合は注記です。</translation>
    </message>
    <message>
        <source>Paint the bar and the box into the picture.</source>
        <translation>バーとボックスを絵に描き込みます。</translation>
    </message>
    <message>
        <source>Music is not Ogg Vorbis, or a sound is not WAV, whatever its name. Or it is cut off, empty, or neither mono, stereo nor 5.1.</source>
        <translation>名前にかかわらず、音楽がOgg Vorbisでないか、効果音がWAVではありません。または途中で切れている、空である、モノラル・ステレオ・5.1のいずれでもありません。</translation>
    </message>
    <message>
        <source>An outcome&apos;s text has a line such as (+INJURY), which the game adds by itself.</source>
        <translation>結果のテキストに(+INJURY)のような行がありますが、これはゲームが自動で付けます。</translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation>取り除きます。</translation>
    </message>
    <message>
        <source>With this art size the game draws no text box, and %1 has none, so the text would lie on bare art.</source>
        <translation>この絵のサイズではゲームはテキストボックスを描かず、%1にもないため、テキストが絵の上に直接載ります。</translation>
    </message>
    <message>
        <source>With this art size the game draws no title bar, and %1 has none, so the title would lie on bare art.</source>
        <translation>この絵のサイズではゲームはタイトルバーを描かず、%1にもないため、タイトルが絵の上に直接載ります。</translation>
    </message>
    <message>
        <source>Paint the bar and the box in</source>
        <translation>バーとボックスを描き込む</translation>
    </message>
    <message>
        <source>%1 has a wrong checksum, so the game may refuse it.</source>
        <translation>%1のチェックサムが正しくないため、ゲームが読み込まない可能性があります。</translation>
    </message>
    <message>
        <source>Save it anew</source>
        <translation>保存し直す</translation>
    </message>
    <message>
        <source>%1 breaks off before its end.</source>
        <translation>%1は途中で切れています。</translation>
    </message>
    <message>
        <source>%1 holds no sound at all.</source>
        <translation>%1には音が入っていません。</translation>
    </message>
    <message>
        <source>%1 is neither mono, stereo nor 5.1.</source>
        <translation>%1はモノラル・ステレオ・5.1のいずれでもありません。</translation>
    </message>
    <message>
        <source>Move those files into the mystery</source>
        <translation>それらのファイルを謎の中へ移す</translation>
    </message>
    <message>
        <source>Whether the game finds %1 is disputed. It may, if players unpack that folder into the game&apos;s own.</source>
        <translation>ゲームが%1を見つけられるかは諸説あります。プレイヤーがそのフォルダーをゲームのフォルダーに展開すれば動く可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>%n Japanese text(s) in this file are wider than their boxes. The preview breaks them between characters, but it is not known whether the game does so in a mod.</source>
        <translation>
            <numerusform>このファイルの日本語テキスト%n件がボックスより幅広です。プレビューは文字の間で改行しますが、Modでゲームが同じように改行するかは不明です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game adds %1 by itself, so the player would see it twice.</source>
        <translation>%1はゲームが自動で付けるため、プレイヤーには2回表示されます。</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>取り除く</translation>
    </message>
    <message>
        <source>Retro (Dark)</source>
        <translation>レトロ（暗）</translation>
    </message>
    <message>
        <source>Gothic</source>
        <translation>ゴシック</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自分の色</translation>
    </message>
    <message>
        <source>Drawn over the portrait while the character has this.</source>
        <translation>キャラクターがこれを持つ間、ポートレートに重ねて描かれます。</translation>
    </message>
    <message>
        <source>Drawn over the portrait while this is below 10.</source>
        <translation>これが10未満の間、ポートレートに重ねて描かれます。</translation>
    </message>
    <message>
        <source>Most stamina</source>
        <translation>最大スタミナ</translation>
    </message>
    <message>
        <source>Most reason</source>
        <translation>最大理性</translation>
    </message>
    <message>
        <source>All stats</source>
        <translation>全能力値</translation>
    </message>
    <message>
        <source>A random stat</source>
        <translation>ランダムな能力値</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>被ダメージ</translation>
    </message>
    <message>
        <source>Enemy&apos;s health</source>
        <translation>敵の体力</translation>
    </message>
    <message>
        <source>Chance to hit</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Time in a round</source>
        <translation>1ラウンドの時間</translation>
    </message>
    <message>
        <source>Gain from resting</source>
        <translation>休息の効果</translation>
    </message>
    <message>
        <source>Room for items</source>
        <translation>所持枠</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>呪文</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>仲間</translation>
    </message>
    <message>
        <source>Injuries</source>
        <translation>負傷</translation>
    </message>
    <message>
        <source>%1 when a mystery ends</source>
        <translation>%1（謎の解決時）</translation>
    </message>
    <message>
        <source>%1 for this mystery</source>
        <translation>%1（この謎の間）</translation>
    </message>
    <message>
        <source>%1 at some investigations</source>
        <translation>%1（調査時にときどき）</translation>
    </message>
    <message>
        <source>%1 when a fight begins</source>
        <translation>%1（戦闘開始時）</translation>
    </message>
    <message>
        <source>%1 with each attack</source>
        <translation>%1（攻撃ごと）</translation>
    </message>
    <message>
        <source>%1 after a victory</source>
        <translation>%1（勝利後）</translation>
    </message>
    <message>
        <source>%1 for sizing up an enemy</source>
        <translation>%1（敵を見極めたとき）</translation>
    </message>
    <message>
        <source>%1 when sent away</source>
        <translation>%1（別れたとき）</translation>
    </message>
    <message>
        <source>%1 when an ally is killed</source>
        <translation>%1（仲間を殺したとき）</translation>
    </message>
    <message>
        <source>%1 in the otherworld</source>
        <translation>%1（異界で）</translation>
    </message>
    <message>
        <source>%1 with kicks</source>
        <translation>%1（蹴りで）</translation>
    </message>
    <message>
        <source>%1 with weapons</source>
        <translation>%1（武器で）</translation>
    </message>
    <message>
        <source>%1 against ghosts</source>
        <translation>%1（幽霊に対して）</translation>
    </message>
    <message>
        <source>%1 from humans</source>
        <translation>%1（人間から）</translation>
    </message>
    <message>
        <source>%1 from eldritch enemies</source>
        <translation>%1（異形の敵から）</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>gun</source>
        <translation>銃</translation>
    </message>
    <message>
        <source>very strong</source>
        <translation>非常に強力</translation>
    </message>
    <message>
        <source>worn in slot B</source>
        <translation>スロットBに装備</translation>
    </message>
    <message>
        <source>worn in slot C</source>
        <translation>スロットCに装備</translation>
    </message>
    <message>
        <source>for using</source>
        <translation>使用できる</translation>
    </message>
    <message>
        <source>more than once</source>
        <translation>繰り返し使える</translation>
    </message>
    <message>
        <source>treats an injury</source>
        <translation>負傷を治す</translation>
    </message>
    <message>
        <source>gives light</source>
        <translation>明かりになる</translation>
    </message>
    <message>
        <source>combines with another item</source>
        <translation>他のアイテムと組み合わせる</translation>
    </message>
    <message>
        <source>belongs to one of the game&apos;s stories</source>
        <translation>本編の物語用</translation>
    </message>
    <message>
        <source>one character&apos;s own</source>
        <translation>特定キャラクター専用</translation>
    </message>
    <message>
        <source>has crashed the game elsewhere</source>
        <translation>本来の場面以外でクラッシュの報告あり</translation>
    </message>
    <message>
        <source>does nothing</source>
        <translation>効果なし</translation>
    </message>
    <message>
        <source>differs from game to game</source>
        <translation>プレイごとに異なる</translation>
    </message>
    <message>
        <source>some enemies drop other items</source>
        <translation>一部の敵の落とし物が変わる</translation>
    </message>
    <message>
        <source>the doctor costs less</source>
        <translation>診療費が安くなる</translation>
    </message>
    <message>
        <source>faster in fights</source>
        <translation>戦闘で速くなる</translation>
    </message>
    <message>
        <source>slower in fights</source>
        <translation>戦闘で遅くなる</translation>
    </message>
    <message>
        <source>lowers doom</source>
        <translation>破滅を下げる</translation>
    </message>
    <message>
        <source>spells raise doom</source>
        <translation>呪文で破滅が上がる</translation>
    </message>
    <message>
        <source>the seaside costs stamina, reason or doom</source>
        <translation>海辺でスタミナ・理性・破滅に影響</translation>
    </message>
    <message>
        <source>losing stamina in a fight costs reason too</source>
        <translation>戦闘でスタミナを失うと理性も減る</translation>
    </message>
    <message>
        <source>losing reason in a fight costs stamina too</source>
        <translation>戦闘で理性を失うとスタミナも減る</translation>
    </message>
    <message>
        <source>may get infected</source>
        <translation>感染することがある</translation>
    </message>
    <message>
        <source>no spells can be cast</source>
        <translation>呪文を使えない</translation>
    </message>
    <message>
        <source>no fleeing</source>
        <translation>逃走できない</translation>
    </message>
    <message>
        <source>fleeing costs no doom</source>
        <translation>逃走しても破滅が上がらない</translation>
    </message>
    <message>
        <source>severe</source>
        <translation>重傷</translation>
    </message>
    <message>
        <source>a ritual</source>
        <translation>儀式</translation>
    </message>
    <message>
        <source>works once</source>
        <translation>1回限り</translation>
    </message>
    <message>
        <source>kills any enemy but an eldritch one</source>
        <translation>異形以外の敵を即死させる</translation>
    </message>
    <message>
        <source>kills a human enemy</source>
        <translation>人間の敵を即死させる</translation>
    </message>
    <message>
        <source>lets the player bite</source>
        <translation>噛みつけるようになる</translation>
    </message>
    <message>
        <source>harms the enemy by the player&apos;s own wounds</source>
        <translation>自分の傷に応じて敵にダメージ</translation>
    </message>
    <message>
        <source>a place&apos;s threat does not count</source>
        <translation>場所の脅威を無視する</translation>
    </message>
    <message>
        <source>swaps the event for one of the otherworld</source>
        <translation>イベントを異界のものに替える</translation>
    </message>
    <message>
        <source>blows raise doom and spare stamina</source>
        <translation>攻撃を受けるとスタミナの代わりに破滅が上がる</translation>
    </message>
    <message>
        <source>Any item that gives light</source>
        <translation>明かりになるアイテムならどれでも</translation>
    </message>
    <message>
        <source>The fight begins.</source>
        <translation>戦闘が始まる。</translation>
    </message>
    <message>
        <source>The game has %1 custom mysteries, and picks only %2 of them for a playthrough, so yours may not appear. Take some out while you test.</source>
        <translation>カスタムの謎が%1個ありますが、1回のプレイで選ばれるのは%2個だけなので、あなたの謎が出ないことがあります。テスト中はいくつか外してください。</translation>
    </message>
    <message>
        <source>No word could be read from %1.</source>
        <translation>%1から単語を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Paint a title bar and a text box into the picture?</source>
        <translation>タイトルバーとテキストボックスを絵に描き込みますか？</translation>
    </message>
    <message>
        <source>Over big art the game may draw neither, and the words would then lie on the bare picture.</source>
        <translation>大きな絵ではゲームがどちらも描かないことがあり、文字が絵の上に直接載ってしまいます。</translation>
    </message>
    <message>
        <source>&amp;Paint Them In</source>
        <translation>描き込む(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Leave It Bare</source>
        <translation>そのままにする(&amp;L)</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>別のプログラム</translation>
    </message>
    <message>
        <source>Which program do you paint in?</source>
        <translation>どのプログラムで描きますか？</translation>
    </message>
    <message>
        <source>Windows&apos; &amp;Paint</source>
        <translation>Windowsのペイント(&amp;P)</translation>
    </message>
    <message>
        <source>Let &amp;Windows Ask</source>
        <translation>Windowsに選ばせる(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Another Program...</source>
        <translation>別のプログラム(&amp;A)...</translation>
    </message>
    <message>
        <source>Start a new playthrough to try it.</source>
        <translation>新しいプレイを始めて試してください。</translation>
    </message>
    <message>
        <source>Bitstream&apos;s licence</source>
        <translation>Bitstreamのライセンス</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>色を選ぶ</translation>
    </message>
    <message>
        <source>Your Own Palette</source>
        <translation>自分のパレット</translation>
    </message>
    <message>
        <source>&amp;Black:</source>
        <translation>黒(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;White:</source>
        <translation>白(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Light accent:</source>
        <translation>明るいアクセント(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Dark accent:</source>
        <translation>暗いアクセント(&amp;D):</translation>
    </message>
    <message>
        <source>Your own...</source>
        <translation>自分で指定...</translation>
    </message>
    <message>
        <source>&amp;Try It in the Game</source>
        <translation>ゲームで試す(&amp;T)</translation>
    </message>
    <message>
        <source>A picture has the wrong size. One past the limit is judged by its header alone.</source>
        <translation>絵のサイズが違います。上限を超える絵はヘッダーだけで判断します。</translation>
    </message>
    <message>
        <source>A short text shown when the player points at the event. There is room for about 20 letters.</source>
        <translation>イベントにカーソルを合わせると表示される短い文です。半角で20文字ほど入ります。</translation>
    </message>
    <message>
        <source>A place, test, result, effect, type or trigger is not in its list. A warning if it is near none of them, since a newer game may know it.</source>
        <translation>場所、判定、効果、演出、種類、発動条件が一覧にありません。どれにも似ていない場合は、新しいゲームなら知っている可能性があるため警告になります。</translation>
    </message>
    <message>
        <source>Change the result to match.</source>
        <translation>効果を合うものに変更します。</translation>
    </message>
    <message>
        <source>An ending is set by an outcome, but not written.</source>
        <translation>結果で指定されたエンディングが書かれていません。</translation>
    </message>
    <message>
        <source>The main result sets an ending, or the extra result is one that works only as the main one.</source>
        <translation>主な効果でエンディングを指定しているか、主な効果でしか働かないものが追加の効果になっています。</translation>
    </message>
    <message>
        <source>A result is an item that crashes the game or does not work when a mod gives it.</source>
        <translation>効果で渡すアイテムが、ゲームを落とすか、Modから渡しても働きません。</translation>
    </message>
    <message>
        <source>A text has too many lines for its box, or a line is too wide. A note for a name, for Japanese that the game may not wrap, and for an outcome that leaves no line for its test and result.</source>
        <translation>文の行数が枠より多いか、行が長すぎます。名前、ゲームが折り返さないかもしれない日本語、判定と効果の行が残らない結果の場合は助言になります。</translation>
    </message>
    <message>
        <source>Since game 1.01, only the extra result can set the ending. As the main result, this does nothing.</source>
        <translation>ゲーム1.01以降、エンディングを指定できるのは追加の効果だけです。主な効果では何も起きません。</translation>
    </message>
    <message>
        <source>Whether the extra result can grant a card is disputed. As the main result it is sure to work.</source>
        <translation>追加の効果でカードを渡せるかどうかは、情報が分かれています。主な効果なら確実です。</translation>
    </message>
    <message>
        <source>%1 works only as the main result, so the player does not get it here.</source>
        <translation>%1は主な効果としてしか働かないため、ここでは得られません。</translation>
    </message>
    <message>
        <source>Swap the two results</source>
        <translation>2つの効果を入れ替える</translation>
    </message>
    <message>
        <source>Make it the main result</source>
        <translation>主な効果にする</translation>
    </message>
    <message>
        <source>Make it the extra result</source>
        <translation>追加の効果にする</translation>
    </message>
    <message>
        <source>Nothing refers to %1, so the player never meets it and it is not shared.</source>
        <translation>%1はどこからも使われていないため、プレイヤーは出会わず、共有もされません。</translation>
    </message>
    <message>
        <source>The game looks for this kind of mod in %1, so it never loads %2, and players do not get it.</source>
        <translation>ゲームはこの種類のModを%1で探すため、%2は読み込まれず、プレイヤーにも届きません。</translation>
    </message>
    <message>
        <source>No route leads to ending %1, so the player never sees it. The outcome of an option can set it.</source>
        <translation>エンディング%1に至るルートがなく、プレイヤーは見られません。選択肢の結果で指定できます。</translation>
    </message>
    <message numerus="yes">
        <source>The game probably adds a line to this box for the test and one for the result, which here leaves %n line(s) for the text.</source>
        <translation>
            <numerusform>ゲームはおそらく判定と効果の行を1行ずつこの枠に加えるため、本文に使えるのは%n行です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game sets an ending only with an outcome&apos;s extra result, and this one has %1 there. Remove that first.</source>
        <translation>エンディングは追加の効果でしか指定できませんが、そこには%1があります。先に外してください。</translation>
    </message>
    <message>
        <source>Only a mystery can keep what nothing leads to. Paste it on an outcome that has no result.</source>
        <translation>どこからもつながらないものを置けるのはミステリーだけです。効果のない結果に貼り付けてください。</translation>
    </message>
    <message>
        <source>This needs a step of its own, and the mystery has all ten. Remove a step, or its event.</source>
        <translation>専用のステップが必要ですが、すでに10個あります。ステップか、そのイベントを削除してください。</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>報酬</translation>
    </message>
    <message>
        <source>How much of the result, or which one.</source>
        <translation>効果の量、または対象です。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Extra result</source>
        <translation>追加の効果</translation>
    </message>
    <message>
        <source>Sets the ending, or changes stamina, reason, doom or experience as well. The game takes no other result here.</source>
        <translation>エンディングを指定するか、スタミナ、理性、破滅、経験値も変化させます。ここではほかの効果は使えません。</translation>
    </message>
    <message>
        <source>Your own town screen</source>
        <translation>自作の町の画面</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>町</translation>
    </message>
    <message>
        <source>The player holds the card from the start, or wins it as the result of an option.</source>
        <translation>プレイヤーは最初からこのカードを持っているか、選択肢の効果として手に入れます。</translation>
    </message>
    <message>
        <source>What happens when the player investigates here. Without an event of your own, the game picks a random one.</source>
        <translation>プレイヤーがここを調査したときに起こることです。自作のイベントがなければ、ゲームがランダムに選びます。</translation>
    </message>
    <message>
        <source>The player gets ending A, unless the outcome of an option sets another.</source>
        <translation>選択肢の結果で別のものが指定されない限り、エンディングAになります。</translation>
    </message>
    <message>
        <source>Then the game goes on.</source>
        <translation>この後、ゲームが続きます。</translation>
    </message>
    <message>
        <source>Then the mystery ends.</source>
        <translation>この後、ミステリーは終わります。</translation>
    </message>
    <message>
        <source>Then comes the next step.</source>
        <translation>次のステップに進みます。</translation>
    </message>
    <message>
        <source>Then comes %1.</source>
        <translation>次は「%1」です。</translation>
    </message>
    <message>
        <source>Not translated, or changed since.</source>
        <translation>未翻訳か、翻訳後に変更されています。</translation>
    </message>
    <message>
        <source>Still a stand-in, and not your own.</source>
        <translation>まだ仮のままです。</translation>
    </message>
    <message>
        <source>the outcome&apos;s result</source>
        <translation>結果の効果</translation>
    </message>
    <message>
        <source>The result &apos;%1&apos; does nothing here.</source>
        <translation>効果「%1」はここでは働きません。</translation>
    </message>
    <message>
        <source>&amp;Keep It as the Extra Result</source>
        <translation>追加の効果として残す(&amp;K)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings it back.</source>
        <translation>%1を削除しました。元に戻すこともできます。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>前へ移動(&amp;E)</translation>
    </message>
    <message>
        <source>Move L&amp;ater</source>
        <translation>後ろへ移動(&amp;A)</translation>
    </message>
    <message>
        <source>The event goes on a new step %1 (%2).</source>
        <translation>イベントは新しいステップ%1（%2）に入ります。</translation>
    </message>
    <message>
        <source>The event goes on step %1 (%2).</source>
        <translation>イベントはステップ%1（%2）に入ります。</translation>
    </message>
    <message>
        <source>What is its title?</source>
        <translation>タイトルは何にしますか？</translation>
    </message>
    <message>
        <source>In which language shall they read it?</source>
        <translation>どの言語で読んでもらいますか？</translation>
    </message>
    <message>
        <source>For a spreadsheet (*.csv)</source>
        <translation>表計算ソフト用 (*.csv)</translation>
    </message>
    <message>
        <source>For Poedit (*.po)</source>
        <translation>Poedit用 (*.po)</translation>
    </message>
    <message>
        <source>When it comes back, use Share &gt; Take Text Back In.</source>
        <translation>戻ってきたら「共有 &gt; 戻ってきたテキストを取り込む」を使います。</translation>
    </message>
    <message>
        <source>Corrections or translations go into the column “target”.</source>
        <translation>修正や翻訳は「target」の列に入力します。</translation>
    </message>
    <message>
        <source>Take Text Back In</source>
        <translation>戻ってきたテキストを取り込む</translation>
    </message>
    <message>
        <source>Nothing was taken in.</source>
        <translation>何も取り込まれませんでした。</translation>
    </message>
    <message>
        <source>&amp;Hand the Text Out...</source>
        <translation>テキストを渡す(&amp;H)...</translation>
    </message>
    <message>
        <source>Take Text &amp;Back In...</source>
        <translation>戻ってきたテキストを取り込む(&amp;B)...</translation>
    </message>
    <message>
        <source>Add an &amp;Event...</source>
        <translation>イベントを追加(&amp;E)...</translation>
    </message>
    <message>
        <source>&amp;Tutorial and Manual</source>
        <translation>チュートリアルとマニュアル(&amp;T)</translation>
    </message>
    <message>
        <source>Installed from %1</source>
        <translation>インストール元：%1</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>効果(&amp;R)</translation>
    </message>
    <message>
        <source>Add an E&amp;vent Here...</source>
        <translation>ここにイベントを追加(&amp;V)...</translation>
    </message>
    <message>
        <source>Make It a Pac&amp;k, to Add More...</source>
        <translation>パックにして、ほかも追加する(&amp;K)...</translation>
    </message>
    <message>
        <source>Save the Zip</source>
        <translation>Zipを保存</translation>
    </message>
    <message numerus="yes">
        <source>The mod still has %n stand-in(s).</source>
        <translation>
            <numerusform>Modには仮の文や画像がまだ%n件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cover and the screens would show them in place of your own text and art.</source>
        <translation>表紙や画面に、自分の文や絵の代わりにそれらが表示されます。</translation>
    </message>
    <message>
        <source>Make the Kit Anyway</source>
        <translation>このままキットを作る</translation>
    </message>
    <message>
        <source>&amp;Share with Players...</source>
        <translation>プレイヤーと共有(&amp;S)...</translation>
    </message>
    <message>
        <source>Make a &amp;Kit for the Workshop...</source>
        <translation>ワークショップ用キットを作る(&amp;K)...</translation>
    </message>
    <message>
        <source>&amp;Install...</source>
        <translation>インストール(&amp;I)...</translation>
    </message>
    <message>
        <source>Rearran&amp;ge or Delete</source>
        <translation>並べ替え・削除(&amp;G)</translation>
    </message>
    <message>
        <source>Open all of “%1”?</source>
        <translation>「%1」全体を開きますか？</translation>
    </message>
    <message>
        <source>%1 lies in a pack, with other mysteries, events or characters.</source>
        <translation>%1は、ほかのミステリー、イベント、キャラクターと一緒にパックに入っています。</translation>
    </message>
    <message>
        <source>The Whole &amp;Pack</source>
        <translation>パック全体(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Only This File</source>
        <translation>このファイルだけ(&amp;O)</translation>
    </message>
    <message>
        <source>Trans&amp;late</source>
        <translation>翻訳(&amp;L)</translation>
    </message>
    <message>
        <source>The original has changed since this was translated.</source>
        <translation>翻訳した後に原文が変わっています。</translation>
    </message>
    <message>
        <source>Time for each frame</source>
        <translation>1コマの時間</translation>
    </message>
    <message>
        <source>How long each picture stays, which the preview takes to be in sixtieths of a second.</source>
        <translation>各画像の表示時間です。プレビューでは60分の1秒単位とみなします。</translation>
    </message>
    <message>
        <source>Where the player can meet a random event. An event on a step happens at that step&apos;s place.</source>
        <translation>ランダムイベントに出会う場所です。ステップのイベントは、そのステップの場所で起こります。</translation>
    </message>
    <message>
        <source>Only for this character</source>
        <translation>専用のキャラクター</translation>
    </message>
    <message>
        <source>A card is something that the player holds until the mystery ends, such as a key or a wound. It can change their stats, and unlock an option.</source>
        <translation>カードは、鍵や傷のように、ミステリーが終わるまでプレイヤーが持ち続けるものです。能力値を変えたり、選択肢を開放したりできます。</translation>
    </message>
    <message>
        <source>A sentence or two on how it ended, shown beside the player&apos;s rewards.</source>
        <translation>結末を一、二文でまとめます。報酬の横に表示されます。</translation>
    </message>
    <message>
        <source>A sentence or two on how it ended, shown beside the player&apos;s rewards after this ending.</source>
        <translation>結末を一、二文でまとめます。このエンディングの後、報酬の横に表示されます。</translation>
    </message>
    <message>
        <source>Delete Option</source>
        <translation>選択肢を削除</translation>
    </message>
    <message>
        <source>Move Text to the Next Page</source>
        <translation>文を次のページへ送る</translation>
    </message>
    <message>
        <source>Delete Step</source>
        <translation>ステップを削除</translation>
    </message>
    <message>
        <source>Delete Page</source>
        <translation>ページを削除</translation>
    </message>
    <message>
        <source>Not in the story yet</source>
        <translation>まだ物語につながっていない</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>何も書き出されませんでした。</translation>
    </message>
    <message>
        <source>Choose the Folder for the Players&apos; Files</source>
        <translation>プレイヤー向けファイルのフォルダーを選択</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n file(s) in %1</source>
        <translation>
            <numerusform>%n個のファイルを%1に保存しました</numerusform>
        </translation>
    </message>
    <message>
        <source>What the player reads after choosing this option, and passing its test if it has one.</source>
        <translation>この選択肢を選び、判定があれば成功したときにプレイヤーが読む文です。</translation>
    </message>
    <message>
        <source>Locks the option until the player has this: one of your mystery&apos;s cards, or an item, perk or ally of the game&apos;s. We assume that your own cards count, but could not try it in the game.</source>
        <translation>これを持つまで選択肢を選べなくします。このミステリーのカードか、ゲームのアイテム、パーク、仲間を指定します。自作のカードも使えると想定していますが、ゲームでは試せていません。</translation>
    </message>
    <message>
        <source>Decides between success and failure. The game rolls a twelve-sided die and adds the place&apos;s threat, from 0 to 2. The player passes if their stat is at least that. We assume that mods roll as the game&apos;s own events do.</source>
        <translation>成功か失敗かを決めます。12面ダイスに場所の脅威（0～2）を足し、能力値がそれ以上なら成功です。Modもゲーム本編のイベントと同じ判定だと想定しています。</translation>
    </message>
    <message>
        <source>the game&apos;s key</source>
        <translation>ゲームの鍵</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>元に戻す：%1</translation>
    </message>
    <message>
        <source>End the mystery early</source>
        <translation>ここでミステリーを打ち切る</translation>
    </message>
    <message>
        <source>An outcome sets ending A, yet another route gets it only because nothing was set.</source>
        <translation>エンディングAを設定する結果があるのに、別のルートは何も設定されなかったというだけでそこに至ります。</translation>
    </message>
    <message>
        <source>Let that route set an ending, or make another the default.</source>
        <translation>そのルートでエンディングを設定するか、別のエンディングを既定にしてください。</translation>
    </message>
    <message>
        <source>An outcome sets an ending that every route replaces later.</source>
        <translation>結果が設定するエンディングを、どのルートも後で置き換えます。</translation>
    </message>
    <message>
        <source>An option needs one of the mystery&apos;s own cards, which no route can hold by then.</source>
        <translation>選択肢がミステリー独自のカードを必要としますが、その時点で持てるルートがありません。</translation>
    </message>
    <message>
        <source>Move the step on which it is won, or give it from the start.</source>
        <translation>入手するステップを移動するか、最初から持たせてください。</translation>
    </message>
    <message>
        <source>Set %1 here</source>
        <translation>ここで %1 を設定</translation>
    </message>
    <message>
        <source>Make %1 the default</source>
        <translation>%1 を既定にする</translation>
    </message>
    <message>
        <source>Move step %1 before step %2</source>
        <translation>ステップ%1をステップ%2の前へ移動</translation>
    </message>
    <message>
        <source>Nothing leads to %1 yet.</source>
        <translation>%1 につながるものがまだありません。</translation>
    </message>
    <message>
        <source>The draft has another text for this.</source>
        <translation>下書きには、ここに入る別のテキストがあります。</translation>
    </message>
    <message>
        <source>The draft has another title.</source>
        <translation>下書きには別のタイトルがあります。</translation>
    </message>
    <message>
        <source>A mystery can have two cards at most.</source>
        <translation>ミステリーのカードは2枚までです。</translation>
    </message>
    <message>
        <source>A mystery can have three endings at most.</source>
        <translation>ミステリーのエンディングは3つまでです。</translation>
    </message>
    <message>
        <source>An option&apos;s outcome has to set this ending.</source>
        <translation>いずれかの選択肢の結果で、このエンディングを設定する必要があります。</translation>
    </message>
    <message>
        <source>“%1” becomes a note</source>
        <translation>「%1」はメモになります</translation>
    </message>
    <message>
        <source>A draft can bring %1 events and as many enemies.</source>
        <translation>下書きから作れるイベントと敵は、それぞれ%1個までです。</translation>
    </message>
    <message>
        <source>its text is larger than the limit of %1 MiB.</source>
        <translation>テキストが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>it is damaged, has a password, or is no Word document. Save it anew in your word processor.</source>
        <translation>破損しているか、パスワード付きか、Word文書ではありません。ワープロで保存し直してください。</translation>
    </message>
    <message>
        <source>The four pages are full.</source>
        <translation>4ページがすべて埋まっています。</translation>
    </message>
    <message>
        <source>This is no part of the story.</source>
        <translation>これは物語の一部ではありません。</translation>
    </message>
    <message>
        <source>Kept as a note: %1</source>
        <translation>メモとして保存：%1</translation>
    </message>
    <message>
        <source>An option can have one test and one lock.</source>
        <translation>選択肢に付けられるのは判定1つとロック1つです。</translation>
    </message>
    <message>
        <source>Option %1 can fail, but names no test. It tests Luck for now.</source>
        <translation>選択肢%1には失敗がありますが、判定の指定がありません。ひとまず運で判定します。</translation>
    </message>
    <message>
        <source>An option without a test cannot fail.</source>
        <translation>判定のない選択肢は失敗しません。</translation>
    </message>
    <message>
        <source>An outcome cannot change a stat. A card can.</source>
        <translation>結果では能力値を変えられません。カードなら変えられます。</translation>
    </message>
    <message>
        <source>The game has no place for another result of this outcome.</source>
        <translation>ゲームでは、この結果にこれ以上の効果を付けられません。</translation>
    </message>
    <message>
        <source>What it leads to is a note too.</source>
        <translation>その行き先もメモになります。</translation>
    </message>
    <message>
        <source>Only a mystery can be written as a draft.</source>
        <translation>下書きとして書き出せるのはミステリーだけです。</translation>
    </message>
    <message>
        <source>A draft cannot hold %1 as it is. Mend the mod&apos;s errors first.</source>
        <translation>%1 は今のままでは下書きにできません。先にMODのエラーを直してください。</translation>
    </message>
    <message>
        <source>The draft is longer than the limit of %L1 characters or %L2 paragraphs.</source>
        <translation>下書きが上限（%L1文字または%L2段落）を超えています。</translation>
    </message>
    <message>
        <source>The draft has no text.</source>
        <translation>下書きにテキストがありません。</translation>
    </message>
    <message>
        <source>Itomaki cannot read %1. Save it as a .docx, or copy its text and paste that.</source>
        <translation>Itomaki は %1 を読めません。.docx で保存するか、テキストをコピーして貼り付けてください。</translation>
    </message>
    <message>
        <source>%1 is not text. A draft is Markdown, plain text, a web page or a .docx.</source>
        <translation>%1 はテキストではありません。下書きに使えるのは Markdown、プレーンテキスト、ウェブページ、.docx です。</translation>
    </message>
    <message>
        <source>This needs a card of its own, and the mystery has both of its two.</source>
        <translation>専用のカードが必要ですが、このミステリーはすでに2枚とも使っています。</translation>
    </message>
    <message>
        <source>This needs an ending of its own, and the mystery has all three.</source>
        <translation>専用のエンディングが必要ですが、このミステリーはすでに3つとも使っています。</translation>
    </message>
    <message>
        <source>Hide the clue here.</source>
        <translation>ここに手がかりを隠します。</translation>
    </message>
    <message>
        <source>Show what the clue opens.</source>
        <translation>手がかりで開くものを見せます。</translation>
    </message>
    <message>
        <source>Describe what is in the way.</source>
        <translation>行く手を阻むものを書きます。</translation>
    </message>
    <message>
        <source>One event, with an option for each ending.</source>
        <translation>エンディングごとに選択肢がある1つのイベントです。</translation>
    </message>
    <message>
        <source>The event&apos;s title</source>
        <translation>イベントのタイトル</translation>
    </message>
    <message>
        <source>The choice</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>We assume that a mystery&apos;s own card can unlock an option.</source>
        <translation>ミステリー独自のカードで選択肢を解除できると想定しています。</translation>
    </message>
    <message>
        <source>A clue and its lock</source>
        <translation>手がかりとロック</translation>
    </message>
    <message>
        <source>A sharp-eyed player finds a card early on. Later, only that card opens an option.</source>
        <translation>目ざといプレイヤーは序盤にカードを見つけます。後で、そのカードだけが選択肢を開きます。</translation>
    </message>
    <message>
        <source>The clue</source>
        <translation>手がかり</translation>
    </message>
    <message>
        <source>BRASS KEY</source>
        <translation>真鍮の鍵</translation>
    </message>
    <message>
        <source>A search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>A later event</source>
        <translation>後のイベント</translation>
    </message>
    <message>
        <source>The locked option</source>
        <translation>ロックされた選択肢</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>with the card</source>
        <translation>カードあり</translation>
    </message>
    <message>
        <source>A secret ending that takes two choices</source>
        <translation>2つの選択が必要な隠しエンディング</translation>
    </message>
    <message>
        <source>The game remembers no choice but by a card. So the first choice gives one, and only with that can a second choice set the ending.</source>
        <translation>ゲームが選択を覚える手段はカードだけです。そこで1つ目の選択でカードを与え、それがある場合だけ2つ目の選択でエンディングを設定できるようにします。</translation>
    </message>
    <message>
        <source>The card that remembers</source>
        <translation>選択を記録するカード</translation>
    </message>
    <message>
        <source>A PROMISE</source>
        <translation>約束</translation>
    </message>
    <message>
        <source>The first choice</source>
        <translation>1つ目の選択</translation>
    </message>
    <message>
        <source>The second choice</source>
        <translation>2つ目の選択</translation>
    </message>
    <message>
        <source>The secret ending</source>
        <translation>隠しエンディング</translation>
    </message>
    <message>
        <source>The default ending</source>
        <translation>既定のエンディング</translation>
    </message>
    <message>
        <source>gives the card, or not</source>
        <translation>カードの有無</translation>
    </message>
    <message>
        <source>A choice of two endings</source>
        <translation>2つのエンディングの選択</translation>
    </message>
    <message>
        <source>A choice of three endings</source>
        <translation>3つのエンディングの選択</translation>
    </message>
    <message>
        <source>A retry</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>A failed test costs stamina and brings the same event back. The player can try again, or give up.</source>
        <translation>判定に失敗するとスタミナを失い、同じイベントに戻ります。再挑戦するか、あきらめるかを選べます。</translation>
    </message>
    <message>
        <source>In an older game, only the success of option A could lead on to an event. Whether that still holds is disputed.</source>
        <translation>以前のゲームでは、別のイベントに進めるのは選択肢Aの成功だけでした。今もそうかは意見が分かれています。</translation>
    </message>
    <message>
        <source>THE JAMMED DOOR</source>
        <translation>開かない扉</translation>
    </message>
    <message>
        <source>The obstacle</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>Stamina -1</source>
        <translation>スタミナ -1</translation>
    </message>
    <message>
        <source>The next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>passes, or gives up</source>
        <translation>成功か断念</translation>
    </message>
    <message>
        <source>A ticking clock</source>
        <translation>タイムリミット</translation>
    </message>
    <message>
        <source>The player holds a card from the start that adds doom with every investigation, so each detour hurts.</source>
        <translation>調査のたびに破滅が増えるカードを最初から持たせ、寄り道するほど不利にします。</translation>
    </message>
    <message>
        <source>The card&apos;s name</source>
        <translation>カードの名前</translation>
    </message>
    <message>
        <source>RISING WATER</source>
        <translation>迫る水位</translation>
    </message>
    <message>
        <source>Doom +2</source>
        <translation>破滅 +2</translation>
    </message>
    <message>
        <source>A fight in mid-story</source>
        <translation>物語途中の戦闘</translation>
    </message>
    <message>
        <source>An event lets the player fight, or try to slip past. Either way, the story goes on.</source>
        <translation>イベントで、戦うかすり抜けるかを選べます。どちらでも物語は続きます。</translation>
    </message>
    <message>
        <source>We assume that the next step follows a victory or a flight.</source>
        <translation>勝利や逃走の後は次のステップに進むと想定しています。</translation>
    </message>
    <message>
        <source>The enemy&apos;s name</source>
        <translation>敵の名前</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>対面</translation>
    </message>
    <message>
        <source>slips past</source>
        <translation>すり抜ける</translation>
    </message>
    <message>
        <source>A boss fight</source>
        <translation>ボス戦</translation>
    </message>
    <message>
        <source>The last step gets an event that starts a fight with no escape, and the victory ends the mystery.</source>
        <translation>最後のステップに逃げられない戦闘を始めるイベントが付き、勝利するとミステリーが終わります。</translation>
    </message>
    <message>
        <source>The boss&apos;s name</source>
        <translation>ボスの名前</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>エンディング</translation>
    </message>
    <message>
        <source>It uses one of the mystery&apos;s two cards, which leaves %1.</source>
        <translation>ミステリーの2枚のカードのうち1枚を使い、残りは%1枚です。</translation>
    </message>
    <message numerus="yes">
        <source>It adds %n ending(s), which makes %1 of three.</source>
        <translation>
            <numerusform>エンディングを%n個追加し、3個中%1個になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It adds %n step(s), which makes %1 of ten.</source>
        <translation>
            <numerusform>ステップを%n個追加し、10個中%1個になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1 (%2) gets an event.</source>
        <translation>ステップ%1（%2）にイベントが付きます。</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（既定）</translation>
    </message>
    <message>
        <source>What the player gains or loses, or another event or a fight that comes before the next step. The game allows only one of these here.</source>
        <translation>プレイヤーが得るもの・失うもの、または次のステップの前に起きるイベントや戦闘です。ゲームではここに1つしか置けません。</translation>
    </message>
    <message>
        <source>How much the player gains. A negative number takes away.</source>
        <translation>プレイヤーが得る量です。負の数なら失います。</translation>
    </message>
    <message>
        <source>Which one. Type a part of its name, or of what it does.</source>
        <translation>どれにするかを選びます。名前や効果の一部を入力してください。</translation>
    </message>
    <message>
        <source>The event that comes straight after this text.</source>
        <translation>この文の直後に続くイベントです。</translation>
    </message>
    <message>
        <source>The enemy that attacks straight after this text.</source>
        <translation>この文の直後に襲ってくる敵です。</translation>
    </message>
    <message>
        <source>Which of the mystery&apos;s cards the player wins. A later option can need it.</source>
        <translation>プレイヤーが手に入れる、このミステリーのカードです。後の選択肢の条件にできます。</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>エンディング</translation>
    </message>
    <message>
        <source>The ending that the player gets when the mystery is over, unless a later outcome sets another.</source>
        <translation>ミステリーが終わったときのエンディングです。後の結果で別のものが指定されれば、そちらになります。</translation>
    </message>
    <message>
        <source>+ Endings, a boss, a clue...</source>
        <translation>+ エンディング、ボス、手がかり...</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>ページを追加</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>イベントを追加</translation>
    </message>
    <message>
        <source>Add an ending</source>
        <translation>エンディングを追加</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>効果なし</translation>
    </message>
    <message>
        <source>Go on to a new event</source>
        <translation>新しいイベントへ進む</translation>
    </message>
    <message>
        <source>Fight a new enemy</source>
        <translation>新しい敵と戦う</translation>
    </message>
    <message>
        <source>Grant a new card</source>
        <translation>新しいカードを与える</translation>
    </message>
    <message>
        <source>Both have changed %1.</source>
        <translation>両方で%1が変更されています。</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>弱い</translation>
    </message>
    <message>
        <source>Stats at 5, 13 stamina and reason, a carpenter&apos;s hammer</source>
        <translation>能力値5、スタミナと理性13、金づち</translation>
    </message>
    <message>
        <source>Middling</source>
        <translation>並</translation>
    </message>
    <message>
        <source>Stats at 7, 17 stamina and reason, an ordinary weapon</source>
        <translation>能力値7、スタミナと理性17、普通の武器</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>強い</translation>
    </message>
    <message>
        <source>Stats at 9, 21 stamina and reason, a fire axe</source>
        <translation>能力値9、スタミナと理性21、消防斧</translation>
    </message>
    <message>
        <source>Merciless: even a strong player falls more often than not.</source>
        <translation>無慈悲：強いプレイヤーでも半分以上は倒れます。</translation>
    </message>
    <message>
        <source>Deadly: a middling player falls in one run of four or more.</source>
        <translation>致命的：並のプレイヤーが4回に1回以上倒れます。</translation>
    </message>
    <message>
        <source>Dangerous: a middling player falls now and then.</source>
        <translation>危険：並のプレイヤーもときどき倒れます。</translation>
    </message>
    <message>
        <source>Fair: only a weak player is in real danger.</source>
        <translation>適度：本当に危険なのは弱いプレイヤーだけです。</translation>
    </message>
    <message>
        <source>Gentle: hardly anyone falls here.</source>
        <translation>穏やか：ここで倒れる人はほとんどいません。</translation>
    </message>
    <message>
        <source>The worst place for a weak one is %1.</source>
        <translation>弱いプレイヤーにとって最も危険なのは %1 です。</translation>
    </message>
    <message>
        <source>the game&apos;s own price</source>
        <translation>ゲーム自体の代償</translation>
    </message>
    <message>
        <source>Another outcome has to earn %1, but this route gets it for nothing, since it sets no ending: %2.</source>
        <translation>別の結果では %1 を勝ち取る必要があるのに、このルートはエンディングを設定しないため、何もせずに到達します：%2。</translation>
    </message>
    <message>
        <source>This sets %1, but it never counts, since every route sets an ending again later. One does so at %2.</source>
        <translation>ここで %1 を設定していますが、どのルートも後でエンディングを設定し直すため無効です。例：%2。</translation>
    </message>
    <message>
        <source>The option is met at step %1, and the card is first won at step %2.</source>
        <translation>選択肢はステップ%1で現れますが、カードを最初に入手できるのはステップ%2です。</translation>
    </message>
    <message>
        <source>No route comes to an outcome that grants it.</source>
        <translation>それを与える結果に至るルートがありません。</translation>
    </message>
    <message>
        <source>No player can have %1 by now, so this option is always locked.</source>
        <translation>この時点で %1 を持てるプレイヤーはいないため、この選択肢は常にロックされます。</translation>
    </message>
    <message>
        <source>No route leads to %1.</source>
        <translation>%1 に至るルートがありません。</translation>
    </message>
    <message>
        <source>A route leads to %1, which is not written.</source>
        <translation>まだ書かれていない %1 に至るルートがあります。</translation>
    </message>
    <message>
        <source>An outcome grants %1, which is not written.</source>
        <translation>まだ書かれていない %1 を与える結果があります。</translation>
    </message>
    <message>
        <source>No route grants %1.</source>
        <translation>%1 を入手できるルートがありません。</translation>
    </message>
    <message>
        <source>No outcome sets another ending.</source>
        <translation>どの結果も別のエンディングを設定しません。</translation>
    </message>
    <message>
        <source>The test passes, as you have chosen.</source>
        <translation>選んだとおり、判定は成功します。</translation>
    </message>
    <message>
        <source>The test fails, as you have chosen.</source>
        <translation>選んだとおり、判定は失敗します。</translation>
    </message>
    <message>
        <source>A draft takes the place of a template. Give only one of them.</source>
        <translation>下書きはテンプレートの代わりです。どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>Make a mystery of a .md, .txt, .html or .docx, which may bring its own title.</source>
        <translation>.md、.txt、.html、.docx からミステリーを作ります。タイトルは下書きのものを使えます。</translation>
    </message>
    <message>
        <source>Falls before the ending, as an estimate: %1</source>
        <translation>エンディング前に倒れる割合（推定）：%1</translation>
    </message>
    <message>
        <source>The player&apos;s stamina at the start; 17 unless told.</source>
        <translation>開始時のプレイヤーのスタミナ。指定がなければ17です。</translation>
    </message>
    <message>
        <source>Their reason; 17 unless told.</source>
        <translation>理性。指定がなければ17です。</translation>
    </message>
    <message>
        <source>Their doom; 0 unless told.</source>
        <translation>破滅。指定がなければ0です。</translation>
    </message>
    <message>
        <source>--to takes a name that ends in .po, .csv, .html or .md.</source>
        <translation>--to には .po、.csv、.html、.md で終わる名前を指定してください。</translation>
    </message>
    <message>
        <source>Writes all text that a player reads, for Poedit, for a spreadsheet, as a proof copy or as a draft.</source>
        <translation>プレイヤーが読むすべてのテキストを、Poedit用、表計算用、校正用、または下書きとして書き出します。</translation>
    </message>
    <message>
        <source>Replace a file that has filled-in targets, or another draft.</source>
        <translation>訳が入力済みのファイルや、別の下書きを置き換えます。</translation>
    </message>
    <message>
        <source>Play a route that shows it</source>
        <translation>それがわかるルートをプレイ</translation>
    </message>
    <message>
        <source>Both steps lead to the one event %1.</source>
        <translation>どちらのステップも同じイベント %1 につながります。</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>This would change how your story works. Afterwards:</source>
        <translation>物語の仕組みが変わります。実行すると：</translation>
    </message>
    <message>
        <source>&amp;Add It Anyway</source>
        <translation>それでも追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Do It Anyway</source>
        <translation>それでも実行(&amp;D)</translation>
    </message>
    <message>
        <source>Swap Endings</source>
        <translation>エンディングの入れ替え</translation>
    </message>
    <message>
        <source>Save the Story as a Draft</source>
        <translation>物語を下書きとして保存</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Opening it makes a new mystery with the same story, and without the art.</source>
        <translation>開くと、同じ物語の新しいミステリーが作られます。絵は含まれません。</translation>
    </message>
    <message>
        <source>Save the Story as a &amp;Draft...</source>
        <translation>物語を下書きとして保存(&amp;D)...</translation>
    </message>
    <message>
        <source>Add from a &amp;Recipe: Endings, a Boss, a Clue...</source>
        <translation>レシピから追加(&amp;R)：エンディング、ボス、手がかり...</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>再スタート</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>&amp;Choose...</source>
        <translation>選択(&amp;C)...</translation>
    </message>
    <message>
        <source>Folder for the Mod</source>
        <translation>MODのフォルダー</translation>
    </message>
    <message>
        <source>New from a &amp;Draft...</source>
        <translation>下書きから新規作成(&amp;D)...</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>このまま使う</translation>
    </message>
    <message>
        <source>Shopping street</source>
        <translation>商店街</translation>
    </message>
    <message>
        <source>Level crossing</source>
        <translation>踏切</translation>
    </message>
    <message>
        <source>Bathhouse</source>
        <translation>銭湯</translation>
    </message>
    <message>
        <source>Walkway</source>
        <translation>外廊下</translation>
    </message>
    <message>
        <source>Tatami room</source>
        <translation>和室</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>Lockers</source>
        <translation>下駄箱</translation>
    </message>
    <message>
        <source>Stairwell</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>病室</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>廊下</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港</translation>
    </message>
    <message>
        <source>Outflow pipe</source>
        <translation>排水管</translation>
    </message>
    <message>
        <source>Shrine</source>
        <translation>神社</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>トンネル</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>地蔵</translation>
    </message>
    <message>
        <source>Mansion gate</source>
        <translation>屋敷の門</translation>
    </message>
    <message>
        <source>Grand staircase</source>
        <translation>大階段</translation>
    </message>
    <message>
        <source>Rice fields</source>
        <translation>田んぼ</translation>
    </message>
    <message>
        <source>Old well</source>
        <translation>古井戸</translation>
    </message>
    <message>
        <source>Schoolgirl</source>
        <translation>女生徒</translation>
    </message>
    <message>
        <source>Old man</source>
        <translation>老人</translation>
    </message>
    <message>
        <source>Nurse</source>
        <translation>看護師</translation>
    </message>
    <message>
        <source>Office worker</source>
        <translation>会社員</translation>
    </message>
    <message>
        <source>Drowned woman</source>
        <translation>濡れ女</translation>
    </message>
    <message>
        <source>Masked one</source>
        <translation>面の者</translation>
    </message>
    <message>
        <source>Many eyes</source>
        <translation>百目</translation>
    </message>
    <message>
        <source>Fisherman</source>
        <translation>漁師</translation>
    </message>
    <message>
        <source>Iron key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Wooden tag</source>
        <translation>絵馬</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>靴</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Doll</source>
        <translation>人形</translation>
    </message>
    <message>
        <source>Knife</source>
        <translation>包丁</translation>
    </message>
    <message>
        <source>Diary</source>
        <translation>日記</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>髑髏</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>ろうそく</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>渦</translation>
    </message>
    <message>
        <source>Telephone</source>
        <translation>電話</translation>
    </message>
    <message>
        <source>Droplet</source>
        <translation>しずく</translation>
    </message>
    <message>
        <source>From the game&apos;s example %1, by %2</source>
        <translation>ゲームのサンプル %1（作者：%2）より</translation>
    </message>
    <message>
        <source>From the game&apos;s examples</source>
        <translation>ゲームのサンプルより</translation>
    </message>
    <message>
        <source>Fill the Missing Pictures</source>
        <translation>足りない絵を埋める</translation>
    </message>
    <message>
        <source>See-through (the key colour)</source>
        <translation>透明（透過色）</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Light accent</source>
        <translation>明るいアクセント</translation>
    </message>
    <message>
        <source>Dark accent</source>
        <translation>暗いアクセント</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>The green window</source>
        <translation>緑の窓</translation>
    </message>
    <message>
        <source>Saved %1. Beside it are the palette, and a layer with what the game lays over it.</source>
        <translation>%1 を保存しました。同じ場所に、パレットと、ゲームが上に重ねるもののレイヤーがあります。</translation>
    </message>
    <message>
        <source>From the &amp;Gallery...</source>
        <translation>ギャラリーから(&amp;G)...</translation>
    </message>
    <message>
        <source>&amp;Keep This Stand-In</source>
        <translation>この仮の絵をそのまま使う(&amp;K)</translation>
    </message>
    <message>
        <source>Save a &amp;Blank, with Guides and Palette...</source>
        <translation>白紙をガイドとパレット付きで保存(&amp;B)...</translation>
    </message>
    <message>
        <source>Convert it</source>
        <translation>変換する</translation>
    </message>
    <message>
        <source>Computer: sad, and swelling into noise</source>
        <translation>コンピューター：物悲しく、最後はノイズに</translation>
    </message>
    <message>
        <source>Demon: a deep drone</source>
        <translation>悪魔：低いうなり</translation>
    </message>
    <message>
        <source>Forest: grows slowly</source>
        <translation>森：ゆっくり盛り上がる</translation>
    </message>
    <message>
        <source>Investigation: a steady throb</source>
        <translation>調査：一定の脈動</translation>
    </message>
    <message>
        <source>Pale room: a brief loop of beeps</source>
        <translation>青白い部屋：電子音の短いループ</translation>
    </message>
    <message>
        <source>School: eerie broken chords</source>
        <translation>学校：不気味な分散和音</translation>
    </message>
    <message>
        <source>Seaside: quick, with surf</source>
        <translation>海辺：速く、波の音入り</translation>
    </message>
    <message>
        <source>Main theme: held notes over beeps</source>
        <translation>メインテーマ：電子音に長い音が重なる</translation>
    </message>
    <message>
        <source>Any sound of your own, played by each outcome whose effect is the event&apos;s sound.</source>
        <translation>好きな音を選べます。演出が「イベントの音」の結果で再生されます。</translation>
    </message>
    <message>
        <source>Plays while the player investigates: one of the game&apos;s themes, or any song of your own.</source>
        <translation>調査中に流れます。ゲームの曲か、好きな曲を選べます。</translation>
    </message>
    <message>
        <source>Plays during fights: one of the game&apos;s themes, or any song of your own.</source>
        <translation>戦闘中に流れます。ゲームの曲か、好きな曲を選べます。</translation>
    </message>
    <message>
        <source>1 WIN</source>
        <translation>1 勝利</translation>
    </message>
    <message>
        <source>2 FLEE</source>
        <translation>2 逃走</translation>
    </message>
    <message>
        <source>3 LOSE</source>
        <translation>3 敗北</translation>
    </message>
    <message>
        <source>It is damaged, or no WAV, MP3, FLAC, Ogg Vorbis or Opus file.</source>
        <translation>破損しているか、WAV、MP3、FLAC、Ogg Vorbis、Opus のいずれでもありません。</translation>
    </message>
    <message>
        <source>It is %1, which Itomaki cannot read. Open it in VLC, choose Media &gt; Convert / Save, and pick the profile Audio - FLAC.</source>
        <translation>%1 形式で、Itomaki では読めません。VLC で開き、［メディア］&gt;［変換／保存］でプロファイル「Audio - FLAC」を選んでください。</translation>
    </message>
    <message>
        <source>It is longer than the limit of %1 minutes.</source>
        <translation>上限の%1分を超えています。</translation>
    </message>
    <message>
        <source>It breaks off before its end. Perhaps it was not copied or downloaded whole.</source>
        <translation>途中で切れています。コピーやダウンロードが完了していない可能性があります。</translation>
    </message>
    <message>
        <source>It holds no sound at all.</source>
        <translation>音がまったく入っていません。</translation>
    </message>
    <message>
        <source>The original sound is never changed. Give --out another name.</source>
        <translation>元の音は変更しません。--out に別の名前を指定してください。</translation>
    </message>
    <message>
        <source>%1 is not a sound, so it is left alone. Give --out another name.</source>
        <translation>%1 は音ではないため、変更しません。--out に別の名前を指定してください。</translation>
    </message>
    <message>
        <source>Makes any sound into one that the game plays.</source>
        <translation>どんな音もゲームで再生できる形式にします。</translation>
    </message>
    <message>
        <source>Ogg Vorbis for music, and WAV for an effect.</source>
        <translation>音楽は Ogg Vorbis、効果音は WAV になります。</translation>
    </message>
    <message>
        <source>Leave it as loud as it is.</source>
        <translation>音量を変えません。</translation>
    </message>
    <message>
        <source>Convert the sound...</source>
        <translation>音を変換...</translation>
    </message>
    <message>
        <source>Reading the sound...</source>
        <translation>音を読み込んでいます...</translation>
    </message>
    <message>
        <source>%1 cannot be used as a sound.</source>
        <translation>%1 は音として使えません。</translation>
    </message>
    <message>
        <source>Convert the Sound</source>
        <translation>音の変換</translation>
    </message>
    <message>
        <source>Sounds (%1);;All files (*)</source>
        <translation>音声 (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>音声を選択</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>%1 を停止</translation>
    </message>
    <message>
        <source>Listen to %1</source>
        <translation>%1 を再生</translation>
    </message>
    <message>
        <source>%1 is gone. Restore that first.</source>
        <translation>%1 は削除されています。先にそちらを復元してください。</translation>
    </message>
    <message>
        <source>%1 has taken its place.</source>
        <translation>その場所には今は %1 があります。</translation>
    </message>
    <message>
        <source>It leads to too many parts that are gone.</source>
        <translation>つながる先に、削除された部分が多すぎます。</translation>
    </message>
    <message>
        <source>These are no comments from a playable page.</source>
        <translation>これは遊べるページからのコメントではありません。</translation>
    </message>
    <message>
        <source>The comments are larger than the limit of %1 MiB.</source>
        <translation>コメントが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>These are the comments of several readers. Take them in one at a time.</source>
        <translation>複数の読者のコメントが含まれています。1 人分ずつ取り込んでください。</translation>
    </message>
    <message>
        <source>The comments are cut off, or were changed on their way. Ask the reader for them as a file.</source>
        <translation>コメントが途中で切れているか、送る途中で変わっています。読者にファイルで送ってもらってください。</translation>
    </message>
    <message>
        <source>The comments come from the page of a later Itomaki.</source>
        <translation>このコメントは、より新しい Itomaki のページのものです。</translation>
    </message>
    <message>
        <source>A reader can leave %1 comments, of %2 characters each.</source>
        <translation>読者 1 人が書けるコメントは %1 件、それぞれ %2 文字までです。</translation>
    </message>
    <message>
        <source>The story is too tangled for a page: with its cards, locks and endings, a player can be in more than %L1 different situations.</source>
        <translation>物語が複雑すぎてページにできません。カード、ロック、エンディングの組み合わせで、プレイヤーの状況が %L1 通りを超えます。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>What to play</source>
        <translation>遊ぶもの</translation>
    </message>
    <message>
        <source>Your character</source>
        <translation>あなたのキャラクター</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Endings found: %1 of %2</source>
        <translation>見つけたエンディング: %1 / %2</translation>
    </message>
    <message>
        <source>You roll %1 against %2 %3: passed.</source>
        <translation>%2 %3 に対して出目は %1: 成功。</translation>
    </message>
    <message>
        <source>You roll %1 against %2 %3: failed.</source>
        <translation>%2 %3 に対して出目は %1: 失敗。</translation>
    </message>
    <message>
        <source>You cannot pay that.</source>
        <translation>お金が足りません。</translation>
    </message>
    <message>
        <source>You win in round %1.</source>
        <translation>%1 ラウンド目で勝利。</translation>
    </message>
    <message>
        <source>In the game, this would be your end. Here you may read on.</source>
        <translation>ゲームならここで力尽きますが、このページでは先を読めます。</translation>
    </message>
    <message>
        <source>That is the end of it.</source>
        <translation>これで終わりです。</translation>
    </message>
    <message>
        <source>Comment on this screen</source>
        <translation>この画面にコメントする</translation>
    </message>
    <message>
        <source>Your comments: %1</source>
        <translation>あなたのコメント: %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Save Them as a File</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Copy Them for a Chat</source>
        <translation>チャット用にコピー</translation>
    </message>
    <message>
        <source>Paste this into a message to the author.</source>
        <translation>これを作者へのメッセージに貼り付けてください。</translation>
    </message>
    <message>
        <source>Your comments stay in this browser until you send them to the author.</source>
        <translation>作者に送るまで、コメントはこのブラウザーの中だけに残ります。</translation>
    </message>
    <message>
        <source>This browser does not keep your comments. Save them before you leave the page.</source>
        <translation>このブラウザーはコメントを保持しません。ページを離れる前に保存してください。</translation>
    </message>
    <message>
        <source>There is no room for more comments.</source>
        <translation>これ以上コメントは書けません。</translation>
    </message>
    <message>
        <source>Playing needs JavaScript. You can still read it all below.</source>
        <translation>遊ぶには JavaScript が必要です。なくても下で全文を読めます。</translation>
    </message>
    <message>
        <source>Read it all. Beware: this spoils every ending.</source>
        <translation>すべて読む（注意: すべてのエンディングのネタバレを含みます）</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作: %1</translation>
    </message>
    <message>
        <source>FIGHT</source>
        <translation>戦う</translation>
    </message>
    <message>
        <source>FLEE</source>
        <translation>逃げる</translation>
    </message>
    <message>
        <source>Investigate: %1</source>
        <translation>調査する: %1</translation>
    </message>
    <message>
        <source>Some files could not be put back. Their old contents are under File &gt; History &gt; Earlier Versions of Files.</source>
        <translation>元に戻せなかったファイルがあります。以前の内容は「ファイル &gt; 履歴 &gt; ファイルの以前のバージョン」にあります。</translation>
    </message>
    <message numerus="yes">
        <source>%n new part(s) of the story</source>
        <translation>
            <numerusform>物語に %n か所を追加</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) taken out</source>
        <translation>
            <numerusform>%n か所を削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Revised text in %n part(s)</source>
        <translation>
            <numerusform>%n か所の文章を改稿</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed rules in %n part(s)</source>
        <translation>
            <numerusform>%n か所のルールを変更</numerusform>
        </translation>
    </message>
    <message>
        <source>The steps come in a new order</source>
        <translation>ステップの順番を変更</translation>
    </message>
    <message>
        <source>New music or sounds</source>
        <translation>新しい音楽または効果音</translation>
    </message>
    <message>
        <source>Content warnings</source>
        <translation>内容についての注意</translation>
    </message>
    <message>
        <source>New in version %1</source>
        <translation>バージョン %1 の変更点</translation>
    </message>
    <message>
        <source>The first release</source>
        <translation>最初のリリース</translation>
    </message>
    <message>
        <source>A version has up to 20 digits, letters, dots and hyphens, such as 1.1.</source>
        <translation>バージョンは、1.1 のように、半角の数字、英字、ピリオド、ハイフンで 20 文字までです。</translation>
    </message>
    <message>
        <source>The changes, the description and the warnings have up to %L1 characters each.</source>
        <translation>変更点、説明、注意はそれぞれ %L1 文字までです。</translation>
    </message>
    <message>
        <source>Version %1 has been released already, and the mod has changed since. Give it another.</source>
        <translation>バージョン %1 は公開済みで、その後 MOD が変更されています。別のバージョンを付けてください。</translation>
    </message>
    <message>
        <source>With its history, the mod would have more than the limit of %1 files. Delete an old snapshot or release under History.</source>
        <translation>履歴を含めると、MOD のファイル数が上限の %1 を超えます。「履歴」で古いスナップショットかリリースを削除してください。</translation>
    </message>
    <message>
        <source>A snapshot&apos;s name has up to %1 characters.</source>
        <translation>スナップショットの名前は %1 文字までです。</translation>
    </message>
    <message>
        <source>There is a snapshot of that name already.</source>
        <translation>その名前のスナップショットはすでにあります。</translation>
    </message>
    <message>
        <source>The mod&apos;s history has lost %1 as it was in %2.</source>
        <translation>%2 の時点の %1 が、MOD の履歴から失われています。</translation>
    </message>
    <message>
        <source>--to takes a name that ends in .html.</source>
        <translation>--to には .html で終わる名前を指定します。</translation>
    </message>
    <message>
        <source>Writes one web page on which anyone can play the mod, and comment on it.</source>
        <translation>誰でも MOD を遊んでコメントできるウェブページを 1 つ書き出します。</translation>
    </message>
    <message>
        <source>With the mod&apos;s own music and sounds.</source>
        <translation>MOD 独自の音楽と効果音を入れます。</translation>
    </message>
    <message>
        <source>Writes the zip, a readme, the list of changes and the kit, and keeps the release with the mod.</source>
        <translation>zip、説明書、変更点、キットを書き出し、リリースを MOD と一緒に残します。</translation>
    </message>
    <message>
        <source>The release&apos;s version, such as 1.1.</source>
        <translation>リリースのバージョン（1.1 など）。</translation>
    </message>
    <message>
        <source>The folder for them.</source>
        <translation>書き出し先のフォルダー。</translation>
    </message>
    <message>
        <source>Name the parts that have changed.</source>
        <translation>変更された部分の名前を出します。</translation>
    </message>
    <message>
        <source>What was there before is under File &gt; History &gt; Earlier Versions of Files in the editor.</source>
        <translation>以前の内容は、エディターの「ファイル &gt; 履歴 &gt; ファイルの以前のバージョン」にあります。</translation>
    </message>
    <message>
        <source>They were written on “%1”.</source>
        <translation>「%1」について書かれたコメントです。</translation>
    </message>
    <message numerus="yes">
        <source>Took in %n new comment(s) as notes.</source>
        <translation>
            <numerusform>新しいコメント %n 件をメモとして取り込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes the filled-in targets of a .po or .csv, or a reader&apos;s comments. Exits with 1 if it had to skip a row.</source>
        <translation>.po や .csv の記入済みの訳文、または読者のコメントを取り込みます。飛ばした行があれば 1 で終了します。</translation>
    </message>
    <message>
        <source>Open the mod that these comments are about first.</source>
        <translation>先に、このコメントの対象の MOD を開いてください。</translation>
    </message>
    <message>
        <source>Are these comments about this mod?</source>
        <translation>これはこの MOD へのコメントですか？</translation>
    </message>
    <message>
        <source>&amp;Take Them In</source>
        <translation>取り込む(&amp;T)</translation>
    </message>
    <message>
        <source>Take In Comments</source>
        <translation>コメントを取り込む</translation>
    </message>
    <message>
        <source>Your notes have all of these comments already.</source>
        <translation>これらのコメントはすべてメモに入っています。</translation>
    </message>
    <message>
        <source>How has the reader sent their comments?</source>
        <translation>読者はコメントをどの形で送ってきましたか？</translation>
    </message>
    <message>
        <source>The playable page gives them a file, or a text for a chat. Copy all of that text before you paste it here.</source>
        <translation>遊べるページからは、ファイルか、チャット用のテキストが得られます。貼り付ける前に、そのテキスト全体をコピーしてください。</translation>
    </message>
    <message>
        <source>Open a &amp;File...</source>
        <translation>ファイルを開く(&amp;F)...</translation>
    </message>
    <message>
        <source>&amp;Paste the Text</source>
        <translation>テキストを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Comments (*.json *.txt)</source>
        <translation>コメント (*.json *.txt)</translation>
    </message>
    <message>
        <source>Shall the page have your music and sounds?</source>
        <translation>ページに音楽と効果音を入れますか？</translation>
    </message>
    <message>
        <source>They make it larger by %1.</source>
        <translation>ページが %1 大きくなります。</translation>
    </message>
    <message>
        <source>&amp;With Sound</source>
        <translation>音を入れる(&amp;W)</translation>
    </message>
    <message>
        <source>With&amp;out</source>
        <translation>入れない(&amp;O)</translation>
    </message>
    <message>
        <source>Save a Playable Page</source>
        <translation>遊べるページを保存</translation>
    </message>
    <message>
        <source>Anyone can play it in a browser, without the game, and comment on each screen.</source>
        <translation>ゲームがなくても、誰でもブラウザーで遊び、画面ごとにコメントできます。</translation>
    </message>
    <message>
        <source>Save a &amp;Playable Page...</source>
        <translation>遊べるページを保存(&amp;P)...</translation>
    </message>
    <message>
        <source>Take In &amp;Readers&apos; Comments...</source>
        <translation>読者のコメントを取り込む(&amp;R)...</translation>
    </message>
    <message>
        <source>Neither is lost. Undo brings yours back, and a file that you save over is kept under History in the File menu.</source>
        <translation>どちらも失われません。自分のものは「元に戻す」で戻り、上書きしたファイルは「ファイル」メニューの「履歴」に残ります。</translation>
    </message>
    <message>
        <source>Choose Where to Put the Release&apos;s Folder</source>
        <translation>リリースのフォルダーを置く場所を選択</translation>
    </message>
    <message>
        <source>Version %1 is in %2</source>
        <translation>バージョン %1 を %2 に書き出しました</translation>
    </message>
    <message>
        <source>These differ from what is written now, or are no longer a part of it:</source>
        <translation>次のファイルは今回書き出す内容と異なるか、もう含まれていません:</translation>
    </message>
    <message>
        <source>&amp;Publish a Release...</source>
        <translation>リリースを公開(&amp;P)...</translation>
    </message>
    <message>
        <source>Your comment on a screen that has changed since: %1</source>
        <translation>その後変更された画面へのコメント: %1</translation>
    </message>
    <message numerus="yes">
        <source>New art in %n part(s)</source>
        <translation>
            <numerusform>%n か所の画像を更新</numerusform>
        </translation>
    </message>
    <message>
        <source>Comments become notes of the mod itself, so --out does not go with them.</source>
        <translation>コメントは MOD 自体のメモになるため、--out は使えません。</translation>
    </message>
    <message>
        <source>These were changed in the game&apos;s folder after you installed them. File &gt; History will have them, under Earlier Versions of Files:</source>
        <translation>次のファイルは、インストール後にゲームのフォルダーで変更されています。「ファイル &gt; 履歴」の「ファイルの以前のバージョン」に残ります:</translation>
    </message>
    <message>
        <source>Save the mod, or its history will not have this release.</source>
        <translation>MOD を保存しないと、このリリースは履歴に残りません。</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was converted.</source>
        <translation>%1 は、変換後に別のプログラムで変更されています。</translation>
    </message>
    <message>
        <source>The one that you start from is kept as the original, in the place of the other.</source>
        <translation>選んだ方が、もう一方に代わってオリジナルとして残ります。</translation>
    </message>
    <message>
        <source>From the &amp;Changed Sound</source>
        <translation>変更後の音から(&amp;C)</translation>
    </message>
    <message>
        <source>Mods, drafts and comments (*.ito *.zip *.docx *.md *.txt *.html *.json);;All files (*)</source>
        <translation>MOD、下書き、コメント (*.ito *.zip *.docx *.md *.txt *.html *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>It has a new file name. Delete the old %1, or the game will have both.</source>
        <translation>ファイル名が変わりました。古い %1 を削除しないと、ゲームに両方が入ります。</translation>
    </message>
    <message>
        <source>Give players %1 and readme.txt. The cover, the screens and the other texts are for the mod&apos;s page.</source>
        <translation>プレイヤーには %1 と readme.txt を渡してください。カバー、画面、ほかのテキストは MOD のページ用です。</translation>
    </message>
    <message>
        <source>Nothing was merged: %1 is part of %2, which keeps its translations and notes. Merge into that.</source>
        <translation>何も取り込んでいません。%1 は %2 の一部で、翻訳とメモはそちらに保存されます。そちらに取り込んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%n text(s) or picture(s) are still stand-ins. The command check lists them.</source>
        <translation>
            <numerusform>テキストや画像のうち %n 件がまだ仮のままです。check コマンドで一覧できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>--out takes a name that ends in .%1.</source>
        <translation>--out には .%1 で終わる名前を指定してください。</translation>
    </message>
    <message>
        <source>If you keep the newer files, they stay exactly as they are, and the command goes on to your own work. If you replace them, you can take that back.</source>
        <translation>新しいファイルを残すと、その内容はそのまま変わらず、操作はあなた自身の編集に対して行われます。置き換えた場合も元に戻せます。</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>ドライブ</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>すべて選択(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>増やす(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>減らす(&amp;D)</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>[options]</source>
        <translation>[オプション]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>引数:</translation>
    </message>
    <message>
        <source>Displays help on commandline options.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Displays help including Qt specific options.</source>
        <translation>Qt のオプションも含めて表示します。</translation>
    </message>
    <message>
        <source>Displays version information.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>「%1」というオプションはありません。</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>次のオプションはありません: %1。</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>「%1」には値が必要です。</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>「%1」に値は付けられません。</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>場所:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>ファイル名(&amp;N):</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>種類:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>フォルダー:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>選択(&amp;C)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>上のフォルダーへ</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>フォルダーを作る</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新しいフォルダー</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>新しいフォルダー(&amp;N)</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>一覧</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変える(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>取り除く</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>隠しファイルも表示(&amp;H)</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>最近の場所</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 はすでにあります。
置き換えますか？</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
そのファイルはありません。名前を確かめてください。</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
そのフォルダーはありません。名前を確かめてください。</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>All other platforms</comment>
        <translation>種類</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>更新日時</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>OK(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>No such file or directory</source>
        <translation>そのファイルやフォルダーはありません</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>権限がありません</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>ディスクに空きがありません</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>開いているファイルが多すぎます</translation>
    </message>
    <message>
        <source>Unknown error</source>
        <translation>原因は不明です</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>はい(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>いいえ(&amp;N)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>初期値に戻す</translation>
    </message>
</context>
<context>
    <name>QSaveFile</name>
    <message>
        <source>Existing file %1 is not writable</source>
        <translation>%1 は読み取り専用です</translation>
    </message>
    <message>
        <source>Filename refers to a directory</source>
        <translation>その名前はフォルダーのものです</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>ここへ移動</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>先頭へ</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>末尾へ</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左端へ</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右端へ</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>1ページ上へ</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>1ページ下へ</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>1ページ左へ</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>1ページ右へ</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>少し上へ</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>少し下へ</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>少し左へ</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>少し右へ</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>PgDn</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>←</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>→</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>↑</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>↓</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>リンクをコピー(&amp;L)</translation>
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
        <translation>矢印キーで枠を動かします。Shiftを押しながらで大きさを変えます。</translation>
    </message>
    <message>
        <source>Drop a screenshot of the game here</source>
        <translation>ゲームのスクリーンショットをここにドロップ</translation>
    </message>
</context>
<context>
    <name>itomaki::BoxesPage</name>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Text wraps at</source>
        <translation>折り返す幅</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>&amp;Matches the game</source>
        <translation>ゲームと一致(&amp;M)</translation>
    </message>
    <message>
        <source>Reset This &amp;Box</source>
        <translation>この枠を元に戻す(&amp;B)</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>ゲーム画面</translation>
    </message>
    <message>
        <source>Ruler: %1</source>
        <translation>ものさし: %1</translation>
    </message>
    <message>
        <source>&amp;Screen</source>
        <translation>画面(&amp;S)</translation>
    </message>
    <message>
        <source>From the pre&amp;view to the screenshot</source>
        <translation>プレビュー ↔ スクリーンショット(&amp;V)</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>枠(&amp;X)</translation>
    </message>
    <message>
        <source>Drag a box or its edges, or use the arrow keys, with Shift to resize. Each change is saved at once.</source>
        <translation>枠やその辺をドラッグするか、矢印キーを使います（Shiftで大きさを変更）。変更はすぐに保存されます。</translation>
    </message>
</context>
<context>
    <name>itomaki::CanvasEditor</name>
    <message>
        <source>The picture that is being painted</source>
        <translation>描いている画像</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Snap to the Palette</source>
        <translation>パレットに合わせる</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>%1x%2 selected</source>
        <translation>%1x%2 を選択中</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
</context>
<context>
    <name>itomaki::ChoiceEditor</name>
    <message>
        <source>Choose...</source>
        <translation>選択...</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1（不明）</translation>
    </message>
</context>
<context>
    <name>itomaki::CompareWindow</name>
    <message>
        <source>Compare with a Screenshot</source>
        <translation>スクリーンショットと比較</translation>
    </message>
    <message>
        <source>&amp;1. Frame the Panel</source>
        <translation>&amp;1. パネルを囲む</translation>
    </message>
    <message>
        <source>&amp;2. Move the Boxes</source>
        <translation>&amp;2. 枠を動かす</translation>
    </message>
    <message>
        <source>Your corrections apply, but were not saved.</source>
        <translation>修正は適用されていますが、保存できませんでした。</translation>
    </message>
    <message>
        <source>&amp;Ruler Mystery</source>
        <translation>ものさしミステリー(&amp;R)</translation>
    </message>
    <message>
        <source>A short mystery that numbers its lines and columns, so that a screenshot shows each box&apos;s true size.</source>
        <translation>行と列に番号を振った短いミステリーです。スクリーンショットから各枠の実際の大きさがわかります。</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>インストール(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Uninstall...</source>
        <translation>アンインストール(&amp;U)...</translation>
    </message>
    <message>
        <source>My &amp;Corrections</source>
        <translation>自分の修正(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save a Copy to Pass On...</source>
        <translation>配布用のコピーを保存(&amp;S)...</translation>
    </message>
    <message>
        <source>&amp;Take Over Someone Else&apos;s...</source>
        <translation>ほかの人の修正を取り込む(&amp;T)...</translation>
    </message>
    <message>
        <source>&amp;Reset All...</source>
        <translation>すべて元に戻す(&amp;R)...</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Your first correction will put that file aside.</source>
        <translation>最初の修正のときに、このファイルは別名で退避されます。</translation>
    </message>
    <message numerus="yes">
        <source>You have corrected %n box(es).</source>
        <translation>
            <numerusform>%n個の枠を修正しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save a Copy of Your Corrections</source>
        <translation>修正のコピーを保存</translation>
    </message>
    <message>
        <source>Layouts (*.json)</source>
        <translation>レイアウト (*.json)</translation>
    </message>
    <message>
        <source>The copy was not saved.</source>
        <translation>コピーを保存できませんでした。</translation>
    </message>
    <message>
        <source>Saved the copy as %1.</source>
        <translation>コピーを %1 に保存しました。</translation>
    </message>
    <message>
        <source>Take Over Corrections</source>
        <translation>修正を取り込む</translation>
    </message>
    <message>
        <source>Nothing was taken over.</source>
        <translation>何も取り込みませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n of your own correction(s)?</source>
        <translation>
            <numerusform>自分の修正のうち%n個を置き換えますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>This file has other figures for the same boxes.</source>
        <translation>このファイルには、同じ枠について別の数値があります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Drop all your corrections?</source>
        <translation>修正をすべて破棄しますか？</translation>
    </message>
    <message>
        <source>Every box goes back to Itomaki&apos;s own figures.</source>
        <translation>すべての枠がItomakiの元の数値に戻ります。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>元に戻す</translation>
    </message>
</context>
<context>
    <name>itomaki::CoverView</name>
    <message>
        <source>Cover</source>
        <translation>カバー</translation>
    </message>
    <message>
        <source>The arrow keys move the art.</source>
        <translation>矢印キーで画像を動かします。</translation>
    </message>
</context>
<context>
    <name>itomaki::CropView</name>
    <message>
        <source>Part of the picture to keep</source>
        <translation>画像の残す範囲</translation>
    </message>
    <message>
        <source>The arrow keys move the frame. Plus and minus zoom.</source>
        <translation>矢印キーで枠を移動し、+ と - でズームします。</translation>
    </message>
</context>
<context>
    <name>itomaki::DictionaryBox</name>
    <message>
        <source>Dictionary</source>
        <translation>辞書</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（見つかりません）</translation>
    </message>
    <message>
        <source>No spelling check</source>
        <translation>スペルチェックなし</translation>
    </message>
    <message>
        <source>Add a Dictionary...</source>
        <translation>辞書を追加...</translation>
    </message>
    <message>
        <source>Add a Dictionary</source>
        <translation>辞書を追加</translation>
    </message>
    <message>
        <source>Hunspell dictionaries (*.dic *.aff)</source>
        <translation>Hunspell辞書 (*.dic *.aff)</translation>
    </message>
    <message>
        <source>The dictionary was not added.</source>
        <translation>辞書は追加されませんでした。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>itomaki::DiskWatcher</name>
    <message>
        <source>The mod was moved or deleted. Use Save As to keep it.</source>
        <translation>MODが移動または削除されました。残すには「名前を付けて保存」を使ってください。</translation>
    </message>
    <message>
        <source>This mod is also open in another window.</source>
        <translation>このMODは別のウィンドウでも開かれています。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed in another program. Undo brings back what was there.</source>
        <translation>
            <numerusform>%n個のファイルが他のプログラムで変更されました。「元に戻す」で以前の内容に戻せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was changed by another program, and is reloaded.</source>
        <translation>%1 が他のプログラムで変更されたため、再読み込みしました。</translation>
    </message>
    <message>
        <source>%1 was removed by another program. Undo brings it back.</source>
        <translation>%1 が他のプログラムで削除されました。「元に戻す」で復元できます。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were emptied or deleted by another program. The editor still has them, and Save puts them back.</source>
        <translation>
            <numerusform>別のプログラムが %n 個のファイルを空にするか削除しました。エディターには残っており、保存すると元に戻ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>読み込み中...</translation>
    </message>
</context>
<context>
    <name>itomaki::DraftDialog</name>
    <message>
        <source>New Mystery from a Draft</source>
        <translation>下書きから新しいミステリー</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>It can be a .docx, Markdown or plain text, written in any way. Headings and lists help, and so do phrases such as “(Perception test)” and “-2 Reason”.
You see what each passage becomes before anything is made.</source>
        <translation>.docx、Markdown、プレーンテキストに対応し、書き方は自由です。見出しや箇条書き、「（知覚判定）」「理性 -2」のような表記が手がかりになります。
作成する前に、各部分が何になるかを確認できます。</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open a File...</source>
        <translation>ファイルを開く(&amp;O)...</translation>
    </message>
    <message>
        <source>Open a Draft</source>
        <translation>下書きを開く</translation>
    </message>
    <message>
        <source>Drafts (*.docx *.md *.txt *.html)</source>
        <translation>下書き (*.docx *.md *.txt *.html)</translation>
    </message>
    <message>
        <source>Your draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>Split into S&amp;entences</source>
        <translation>文ごとに分割(&amp;E)</translation>
    </message>
    <message>
        <source>This passage &amp;is</source>
        <translation>この部分の種類(&amp;I)</translation>
    </message>
    <message>
        <source>It &amp;happens on</source>
        <translation>起きるステップ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>読み込み中...</translation>
    </message>
    <message>
        <source>The draft was not read.</source>
        <translation>下書きを読み込めませんでした。</translation>
    </message>
    <message>
        <source>THE TALE OF THE LAST TRAIN</source>
        <translation>終電の怪</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>ステップ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>カード%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ending(s)</source>
        <translation>
            <numerusform>エンディング%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) that the game has no place for will be notes, among your to-dos.</source>
        <translation>
            <numerusform>ゲームに入らない%n件はメモになり、やることに加わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>No step</source>
        <translation>ステップなし</translation>
    </message>
    <message>
        <source>Saving...</source>
        <translation>保存しています...</translation>
    </message>
    <message>
        <source>The mod was not created.</source>
        <translation>MODは作成されませんでした。</translation>
    </message>
    <message>
        <source>Paste your story here, or drop or open its file.</source>
        <translation>物語をここに貼り付けるか、ファイルをドロップするか開いてください。</translation>
    </message>
</context>
<context>
    <name>itomaki::DraftModel</name>
    <message>
        <source>More of what is above</source>
        <translation>上の続き</translation>
    </message>
    <message>
        <source>The intro</source>
        <translation>導入</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>An event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>A card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>An enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>An ending</source>
        <translation>エンディング</translation>
    </message>
    <message>
        <source>An option</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Its success</source>
        <translation>その成功</translation>
    </message>
    <message>
        <source>Its failure</source>
        <translation>その失敗</translation>
    </message>
    <message>
        <source>An ending&apos;s summary</source>
        <translation>エンディングのまとめ</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>The description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>The author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>A note for myself</source>
        <translation>自分用のメモ</translation>
    </message>
    <message>
        <source>Only a heading</source>
        <translation>見出しのみ</translation>
    </message>
    <message>
        <source>Your draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>変換後</translation>
    </message>
    <message>
        <source>on step %1</source>
        <translation>ステップ%1で</translation>
    </message>
</context>
<context>
    <name>itomaki::EditTarget</name>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Cu&amp;t %1</source>
        <translation>%1 を切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy %1</source>
        <translation>%1 をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste %1</source>
        <translation>貼り付け(&amp;P) %1</translation>
    </message>
    <message>
        <source>Dup&amp;licate %1</source>
        <translation>複製(&amp;L) %1</translation>
    </message>
    <message>
        <source>&amp;Delete %1</source>
        <translation>削除(&amp;D) %1</translation>
    </message>
</context>
<context>
    <name>itomaki::ExternalEditsKeeper</name>
    <message>
        <source>%1 was changed by another program, and is reloaded.</source>
        <translation>%1 が他のプログラムで変更されたため、再読み込みしました。</translation>
    </message>
</context>
<context>
    <name>itomaki::FallsPanel</name>
    <message>
        <source>How deadly it is</source>
        <translation>危険度</translation>
    </message>
    <message>
        <source>How often a player falls</source>
        <translation>プレイヤーが倒れる頻度</translation>
    </message>
    <message>
        <source>Where they fall</source>
        <translation>倒れる場所</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Each bar begins where those above have left off. This is an estimate, for players who come to the mystery unhurt, choose at random, never flee and never heal. Random encounters are left out.</source>
        <translation>各バーは上のバーの続きから始まります。無傷でミステリーに入り、無作為に選び、逃げも回復もしないプレイヤーについての推定です。ランダムな遭遇は含みません。</translation>
    </message>
</context>
<context>
    <name>itomaki::FieldRow</name>
    <message>
        <source>What happens</source>
        <translation>起こること</translation>
    </message>
    <message>
        <source>On success</source>
        <translation>成功時</translation>
    </message>
    <message>
        <source>On failure</source>
        <translation>失敗時</translation>
    </message>
</context>
<context>
    <name>itomaki::FightPanel</name>
    <message>
        <source>What the fight costs</source>
        <translation>戦闘での消耗</translation>
    </message>
    <message>
        <source>Weapons...</source>
        <translation>武器...</translation>
    </message>
    <message>
        <source>Early is the first case at level 1, and late the fifth at level 5.</source>
        <translation>序盤はレベル1での最初の事件、終盤はレベル5での5番目の事件です。</translation>
    </message>
    <message>
        <source>Late: %1</source>
        <translation>終盤：%1</translation>
    </message>
    <message>
        <source>Early: %1</source>
        <translation>序盤：%1</translation>
    </message>
    <message>
        <source>never hits</source>
        <translation>当たらない</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Chance to hit (%)</source>
        <translation>命中率（%）</translation>
    </message>
    <message>
        <source>Attacks in a round</source>
        <translation>1ラウンドの攻撃回数</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Only a kick&apos;s damage and chance are the game&apos;s; the other figures are our own. A weapon gains 10% for each level, and loses the enemy&apos;s power. Add 1 to its damage if it matches the enemy&apos;s weakness.</source>
        <translation>ゲームの数値はキックのダメージと命中率だけで、ほかは独自の値です。武器の命中率はレベルごとに10%上がり、敵のパワーの分だけ下がります。敵の弱点に合う場合はダメージに1を足してください。</translation>
    </message>
</context>
<context>
    <name>itomaki::FindPage</name>
    <message>
        <source>Find in all text</source>
        <translation>全テキストを検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大小文字を区別</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Replace here</source>
        <translation>ここを置換</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Replaces every match in the selected field</source>
        <translation>選択した項目内の一致をすべて置換します</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>%n件を置換しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, comment in line %2</source>
        <translation>%1、%2行目のコメント</translation>
    </message>
</context>
<context>
    <name>itomaki::FitControls</name>
    <message>
        <source>Mark the &amp;stray pixels</source>
        <translation>パレット外のピクセルに印を付ける(&amp;S)</translation>
    </message>
    <message>
        <source>The green window</source>
        <translation>緑の窓</translation>
    </message>
    <message>
        <source>Nothing: it stays transparent</source>
        <translation>なし (透明のまま)</translation>
    </message>
    <message>
        <source>Whatever keeps the ink visible</source>
        <translation>線が見える色を自動で選ぶ</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>&amp;Brightness:</source>
        <translation>明るさ(&amp;B):</translation>
    </message>
    <message>
        <source>C&amp;ontrast:</source>
        <translation>コントラスト(&amp;O):</translation>
    </message>
    <message>
        <source>Be&amp;hind the figure:</source>
        <translation>背後(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Lines:</source>
        <translation>線の量(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation>しきい値(&amp;T):</translation>
    </message>
    <message>
        <source>The key colour: it turns see-through</source>
        <translation>透過色（透明になります）</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>反転(&amp;I)</translation>
    </message>
    <message>
        <source>Stretch the to&amp;nes</source>
        <translation>階調を広げる(&amp;N)</translation>
    </message>
    <message>
        <source>None: black and white</source>
        <translation>なし（白黒）</translation>
    </message>
    <message>
        <source>For the middle tones</source>
        <translation>中間調に使う</translation>
    </message>
    <message>
        <source>For one colour of the picture</source>
        <translation>絵の中の1色に使う</translation>
    </message>
    <message>
        <source>A player with a 1-bit palette sees no accents.</source>
        <translation>1ビットのパレットではアクセントは見えません。</translation>
    </message>
    <message>
        <source>&amp;Accent:</source>
        <translation>アクセント(&amp;A)：</translation>
    </message>
    <message>
        <source>Which colou&amp;r:</source>
        <translation>対象の色(&amp;R)：</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Knock it out around the figure</source>
        <translation>人物の周りを抜く</translation>
    </message>
    <message>
        <source>Knock it out in enclosed areas too</source>
        <translation>囲まれた部分も抜く</translation>
    </message>
    <message>
        <source>Plain bac&amp;kground:</source>
        <translation>無地の背景(&amp;K)：</translation>
    </message>
    <message>
        <source>Tol&amp;erance:</source>
        <translation>許容範囲(&amp;E)：</translation>
    </message>
    <message>
        <source>What %1 becomes</source>
        <translation>%1 の変換先</translation>
    </message>
</context>
<context>
    <name>itomaki::FitDialog</name>
    <message>
        <source>Fit Picture: %1</source>
        <translation>画像の調整: %1</translation>
    </message>
    <message>
        <source>&amp;Use Picture</source>
        <translation>この画像を使う(&amp;U)</translation>
    </message>
    <message>
        <source>The result on the game&apos;s screen</source>
        <translation>ゲーム画面での仕上がり</translation>
    </message>
    <message>
        <source>Drag the frame or use the arrow keys. The wheel, + and - zoom.</source>
        <translation>枠はドラッグか矢印キーで移動します。ホイール、+、- でズームします。</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>ズーム(&amp;Z):</translation>
    </message>
    <message numerus="yes">
        <source>%n stray pixel(s) will take the nearest of the game&apos;s colours.</source>
        <translation>
            <numerusform>パレット外の%n個のピクセルは、最も近いゲームの色になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>枠いっぱい(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Whole Figure</source>
        <translation>全体を収める(&amp;W)</translation>
    </message>
    <message>
        <source>The original and these settings are kept, for Crop and Adjust to start from.</source>
        <translation>元画像とこの設定は保存され、後でここから調整し直せます。</translation>
    </message>
    <message>
        <source>Fitting the picture...</source>
        <translation>画像を変換しています...</translation>
    </message>
    <message>
        <source>%1, %2x%3 pixels, at %4%.</source>
        <translation>%1、%2x%3ピクセル、%4%。</translation>
    </message>
</context>
<context>
    <name>itomaki::FlagEditor</name>
    <message>
        <source>Open %1</source>
        <translation>%1を開放</translation>
    </message>
</context>
<context>
    <name>itomaki::Form</name>
    <message>
        <source>Remove the Key</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Remove this key</source>
        <translation>このキーを削除</translation>
    </message>
    <message numerus="yes">
        <source>%n more key(s) can be edited under Source.</source>
        <translation>
            <numerusform>ほか%n個のキーは「ソース」で編集できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename or move the file</source>
        <translation>ファイルの名前変更・移動</translation>
    </message>
    <message>
        <source>Delete the file</source>
        <translation>ファイルを削除</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>参照元</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Open in another program</source>
        <translation>他のプログラムで開く</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>ページを追加</translation>
    </message>
    <message>
        <source>This card is not in use. Give it a name to add it to the mystery.</source>
        <translation>このカードは未使用です。名前を付けるとミステリーに追加されます。</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>Tick the places that are closed during this mystery.</source>
        <translation>このミステリーの間、閉鎖する場所にチェックを入れます。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Paint in another program</source>
        <translation>ほかのソフトで描く</translation>
    </message>
    <message>
        <source>The game draws these over the portrait. All are optional, and each is painted with the portrait below it.</source>
        <translation>ゲームが立ち絵に重ねて描く画像です。どれも任意で、立ち絵を下に敷いて描けます。</translation>
    </message>
    <message>
        <source>Show it on the portraits</source>
        <translation>立ち絵に表示する</translation>
    </message>
    <message>
        <source>Up to five events that only this character meets.</source>
        <translation>このキャラクターだけに起こるイベントを5つまで設定できます。</translation>
    </message>
    <message>
        <source>Add a personal event...</source>
        <translation>固有イベントを追加...</translation>
    </message>
    <message>
        <source>This file is not a mystery, an event, an enemy or a character, so its keys are shown as they are.</source>
        <translation>このファイルはミステリー、イベント、敵、キャラクターのどれでもないため、キーをそのまま表示します。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明文</translation>
    </message>
    <message>
        <source>Add an event...</source>
        <translation>イベントを追加...</translation>
    </message>
    <message>
        <source>Add an enemy...</source>
        <translation>敵を追加...</translation>
    </message>
    <message>
        <source>Add a character...</source>
        <translation>キャラクターを追加...</translation>
    </message>
    <message>
        <source>Add a mystery...</source>
        <translation>ミステリーを追加...</translation>
    </message>
    <message>
        <source>Import from elsewhere...</source>
        <translation>ほかから取り込む...</translation>
    </message>
    <message>
        <source>Nothing refers to this file, so players do not get it.</source>
        <translation>どこからも使われていないため、このファイルはプレイヤーに届きません。</translation>
    </message>
    <message>
        <source>Show or hide the flash or sound of each outcome</source>
        <translation>結果ごとのフラッシュや効果音の欄を表示・非表示</translation>
    </message>
    <message>
        <source>This ending is not in use. Give it a title to add it.</source>
        <translation>このエンディングは未使用です。タイトルを付けると追加されます。</translation>
    </message>
    <message>
        <source>The player gets this ending if an option of an event has “Set the ending” as a result. To make it a secret, let that option need a card.</source>
        <translation>イベントの選択肢の効果に「エンディングを設定」を選ぶと、このエンディングになります。隠しエンディングにするには、その選択肢にカードが必要になるようにします。</translation>
    </message>
    <message>
        <source>The player investigates up to ten steps in order. Each has a row of its own in the outline.</source>
        <translation>プレイヤーは最大10のステップを順に調査します。各ステップはアウトラインに1行ずつ並びます。</translation>
    </message>
    <message>
        <source>My title</source>
        <translation>自分用の題</translation>
    </message>
    <message>
        <source>Only you see it</source>
        <translation>自分にだけ見えます</translation>
    </message>
    <message>
        <source>Closed places</source>
        <translation>閉鎖される場所</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>For the pack&apos;s page. The game shows none of these three.</source>
        <translation>パックの紹介ページ用です。この3つはゲームには表示されません。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
    <message>
        <source>Unknown to Itomaki</source>
        <translation>Itomakiが知らない項目</translation>
    </message>
    <message>
        <source>Delete this option</source>
        <translation>この選択肢を削除</translation>
    </message>
    <message>
        <source>Delete this page</source>
        <translation>このページを削除</translation>
    </message>
    <message>
        <source>Delete this card</source>
        <translation>このカードを削除</translation>
    </message>
    <message>
        <source>Delete this ending</source>
        <translation>このエンディングを削除</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>このステップを削除</translation>
    </message>
    <message>
        <source>Won at</source>
        <translation>入手する場所</translation>
    </message>
    <message>
        <source>No outcome grants it.</source>
        <translation>これを与える結果はありません。</translation>
    </message>
    <message>
        <source>Needed at</source>
        <translation>必要な場所</translation>
    </message>
    <message>
        <source>No option needs it.</source>
        <translation>これを必要とする選択肢はありません。</translation>
    </message>
    <message>
        <source>Make it the default ending</source>
        <translation>既定のエンディングにする</translation>
    </message>
    <message>
        <source>This is the default: the player gets it whenever no outcome has set another. So it should not be the one that is hardest to earn.</source>
        <translation>これが既定のエンディングです。どの結果も別のものを設定しなければこれになるため、最も到達しにくいものにはしないでください。</translation>
    </message>
    <message>
        <source>Add from a recipe...</source>
        <translation>レシピから追加...</translation>
    </message>
    <message>
        <source>Listen, or stop</source>
        <translation>再生／停止</translation>
    </message>
</context>
<context>
    <name>itomaki::FormPage</name>
    <message>
        <source>Form</source>
        <translation>フォーム</translation>
    </message>
</context>
<context>
    <name>itomaki::FramePage</name>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>スクリーンショット</translation>
    </message>
    <message>
        <source>&amp;Open a Screenshot...</source>
        <translation>スクリーンショットを開く(&amp;O)...</translation>
    </message>
    <message>
        <source>&amp;Paste a Screenshot</source>
        <translation>スクリーンショットを貼る(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lay It over the Preview</source>
        <translation>プレビューに重ねる(&amp;L)</translation>
    </message>
    <message>
        <source>Drag the frame and its corners until it holds just the panel in which the game shows its events, without the character or the log.</source>
        <translation>枠とその角をドラッグして、ゲームがイベントを表示するパネルだけを囲んでください。キャラクターやログは含めません。</translation>
    </message>
    <message>
        <source>Take a screenshot of the game, at any size: F12 in Steam, or Print Screen. Open it, paste it or drop it here.</source>
        <translation>ゲームのスクリーンショットを撮ります（SteamではF12、またはPrint Screen。大きさは自由）。それを開くか、貼り付けるか、ここにドロップしてください。</translation>
    </message>
    <message>
        <source>Open a Screenshot</source>
        <translation>スクリーンショットを開く</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif)</source>
        <translation>画像 (*.png *.jpg *.jpeg *.bmp *.gif)</translation>
    </message>
    <message>
        <source>The screenshot cannot be used.</source>
        <translation>このスクリーンショットは使えません。</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>クリップボードに画像がありません。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 megapixels.</source>
        <translation>上限の%1メガピクセルを超えています。</translation>
    </message>
    <message>
        <source>Reading the picture...</source>
        <translation>画像を読み込んでいます...</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>This is the game&apos;s whole window, and the panel has been found in it.</source>
        <translation>ゲームのウィンドウ全体です。パネルの位置が見つかりました。</translation>
    </message>
    <message>
        <source>This frame may be off, so a box that you move stays estimated until you tick it as measured.</source>
        <translation>この枠はずれている可能性があるため、動かしたボックスは実測としてチェックするまで推定のままです。</translation>
    </message>
</context>
<context>
    <name>itomaki::GalleryDialog</name>
    <message>
        <source>Gallery: %1</source>
        <translation>ギャラリー：%1</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>A figure or a thing in front</source>
        <translation>手前に置く人物や小物</translation>
    </message>
    <message>
        <source>&amp;Use Picture</source>
        <translation>この画像を使う(&amp;U)</translation>
    </message>
    <message>
        <source>Choose a &amp;File...</source>
        <translation>ファイルを選ぶ(&amp;F)...</translation>
    </message>
    <message numerus="yes">
        <source>Fill &amp;All %n Missing Picture(s)</source>
        <translation>
            <numerusform>足りない絵%n枚をすべて埋める(&amp;A)</numerusform>
        </translation>
    </message>
    <message>
        <source>The result on the game&apos;s screen</source>
        <translation>ゲーム画面での仕上がり</translation>
    </message>
    <message>
        <source>&amp;Part of the scene</source>
        <translation>背景の範囲(&amp;P)</translation>
    </message>
    <message>
        <source>Where the fi&amp;gure is</source>
        <translation>人物の位置(&amp;G)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Our standard town. The places of its buttons are estimated.</source>
        <translation>標準の町です。ボタンの位置は推定です。</translation>
    </message>
    <message>
        <source>Itomaki&apos;s own art, model-drawn and free for any mod. Paint can change it.</source>
        <translation>Itomaki独自の絵（AIモデルが描画）で、どのMODでも自由に使えます。ペイントで手を加えられます。</translation>
    </message>
</context>
<context>
    <name>itomaki::GameTrial</name>
    <message>
        <source>Start a new playthrough, and pick it among the custom mysteries.</source>
        <translation>新しいプレイを始めて、カスタムの謎から選んでください。</translation>
    </message>
    <message>
        <source>Under MODS, a right click on an event opens it at once. The game can also switch its own events off.</source>
        <translation>MODSでイベントを右クリックするとすぐに開けます。ゲーム本来のイベントをオフにすることもできます。</translation>
    </message>
    <message>
        <source>A character is in the selection of a new playthrough.</source>
        <translation>キャラクターは新しいプレイの選択画面に出ます。</translation>
    </message>
    <message>
        <source>Ctrl+N on the title screen is said to turn on debugging for mods. If the game is running, restart it.</source>
        <translation>タイトル画面でCtrl+Nを押すとModのデバッグが有効になるとされています。ゲームが起動中なら再起動してください。</translation>
    </message>
    <message>
        <source>“%1” is installed, and Steam has been asked to start the game.</source>
        <translation>「%1」をインストールし、Steamにゲームの起動を依頼しました。</translation>
    </message>
    <message>
        <source>“%1” is installed. Steam did not answer, so start the game yourself.</source>
        <translation>「%1」をインストールしました。Steamが応答しないため、ゲームは自分で起動してください。</translation>
    </message>
    <message>
        <source>Try It Anyway</source>
        <translation>それでも試す</translation>
    </message>
    <message>
        <source>Checking the mod...</source>
        <translation>MODを確認しています...</translation>
    </message>
    <message>
        <source>This cannot be sent to the game.</source>
        <translation>これはゲームに送れません。</translation>
    </message>
    <message numerus="yes">
        <source>The mod has %n error(s) that players would run into.</source>
        <translation>
            <numerusform>MODに、プレイヤーが遭遇するエラーが%n件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Error</source>
        <translation>エラーを表示</translation>
    </message>
</context>
<context>
    <name>itomaki::HelpPane</name>
    <message>
        <source>Itomaki does not know this key, and keeps it exactly as it is.</source>
        <translation>Itomakiが認識しないキーです。そのまま保持されます。</translation>
    </message>
    <message>
        <source>The game needs a PNG of %1x%2 pixels in its four colours. Choose or drop any picture, and Itomaki converts it.</source>
        <translation>ゲームには、4色で描かれた %1x%2 ピクセルのPNGが必要です。画像を選ぶかドロップすれば、Itomakiが変換します。</translation>
    </message>
    <message>
        <source>This is assumed, not documented.</source>
        <translation>これは推定で、資料には記載がありません。</translation>
    </message>
    <message>
        <source>Sources disagree on this.</source>
        <translation>資料によって説が異なります。</translation>
    </message>
    <message>
        <source>Click any text on the screen and type, or drop a picture on its place. Point at the screen to see what else it offers. F5 plays the story.</source>
        <translation>画面の文字をクリックして入力するか、画像をその場所にドロップします。画面にポインターを合わせると、ほかの操作が表示されます。F5でテストプレイします。</translation>
    </message>
    <message>
        <source>A pack is a folder laid out as the game&apos;s. All that is in it is searched, checked, translated and shared as one mod.</source>
        <translation>パックは、ゲームと同じ構成のフォルダーです。中身はすべて、ひとつのModとして検索、チェック、翻訳、共有されます。</translation>
    </message>
</context>
<context>
    <name>itomaki::HistoryDialog</name>
    <message>
        <source>Release %1</source>
        <translation>リリース %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Only those that have changed</source>
        <translation>変更されたものだけ(&amp;O)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>バージョン(&amp;V)</translation>
    </message>
    <message>
        <source>Its &amp;scenes</source>
        <translation>その場面(&amp;S)</translation>
    </message>
    <message>
        <source>Take a S&amp;napshot...</source>
        <translation>スナップショットを作る(&amp;N)...</translation>
    </message>
    <message>
        <source>&amp;Delete...</source>
        <translation>削除(&amp;D)...</translation>
    </message>
    <message>
        <source>Earlier Versions of &amp;Files...</source>
        <translation>ファイルの以前のバージョン(&amp;F)...</translation>
    </message>
    <message>
        <source>&amp;Restore This Scene</source>
        <translation>この場面を復元(&amp;R)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 に保存</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>There is no history yet. It has your releases, your snapshots, and what you have saved.</source>
        <translation>履歴はまだありません。リリース、スナップショット、保存した内容がここに並びます。</translation>
    </message>
    <message>
        <source>Comparing...</source>
        <translation>比較しています...</translation>
    </message>
    <message>
        <source>%1 (gone)</source>
        <translation>%1（削除済み）</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1（変更あり）</translation>
    </message>
    <message>
        <source>None of its scenes has changed since.</source>
        <translation>その後、変更された場面はありません。</translation>
    </message>
    <message>
        <source>The mod no longer has this scene.</source>
        <translation>この場面はもう MOD にありません。</translation>
    </message>
    <message>
        <source>Changed since: %1</source>
        <translation>その後の変更: %1</translation>
    </message>
    <message>
        <source>This scene is as it was then.</source>
        <translation>この場面は当時のままです。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 を復元</translation>
    </message>
    <message>
        <source>Take a Snapshot</source>
        <translation>スナップショットを作る</translation>
    </message>
    <message>
        <source>It keeps the mod as it is now, for good. What is it called?</source>
        <translation>今の MOD をそのままずっと残します。名前は何にしますか？</translation>
    </message>
    <message>
        <source>Delete “%1” from the history?</source>
        <translation>「%1」を履歴から削除しますか？</translation>
    </message>
    <message>
        <source>The mod itself stays as it is.</source>
        <translation>MOD そのものは変わりません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Scenes are restored only in the language in which the mod is written.</source>
        <translation>場面を復元できるのは、MOD の元の言語のときだけです。</translation>
    </message>
</context>
<context>
    <name>itomaki::KitDialog</name>
    <message>
        <source>&amp;Cover</source>
        <translation>カバー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Screens</source>
        <translation>画面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>説明文(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Write the Kit...</source>
        <translation>キットを書き出す(&amp;W)...</translation>
    </message>
    <message>
        <source>&amp;Palette:</source>
        <translation>パレット(&amp;P):</translation>
    </message>
    <message>
        <source>A # breaks the line.</source>
        <translation># で改行します。</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Not on the cover</source>
        <translation>カバーに入れない</translation>
    </message>
    <message>
        <source>&amp;Name the author</source>
        <translation>作者名を入れる(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Art:</source>
        <translation>画像(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Zoom:</source>
        <translation>ズーム(&amp;Z):</translation>
    </message>
    <message>
        <source>Drag the art to move it.</source>
        <translation>画像はドラッグで動かせます。</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>P&amp;lace:</source>
        <translation>位置(&amp;L):</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>%1 (spoiler)</source>
        <translation>%1 (ネタバレ)</translation>
    </message>
    <message>
        <source>S&amp;ize:</source>
        <translation>サイズ(&amp;I):</translation>
    </message>
    <message>
        <source>These are Itomaki&apos;s drawings of the screens, with frames of its own in place of the game&apos;s.</source>
        <translation>これは Itomaki が描いた画面で、枠はゲームのものではなく独自のものです。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明文</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>コピー(&amp;O)</translation>
    </message>
    <message>
        <source>It is made from the mod&apos;s description and its authors, in Steam&apos;s markup.</source>
        <translation>MOD の説明と作者から、Steam の書式で作られます。</translation>
    </message>
    <message>
        <source>Kit for the Workshop</source>
        <translation>ワークショップ用キット</translation>
    </message>
</context>
<context>
    <name>itomaki::LibraryModel</name>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>From</source>
        <translation>入手元</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>ワークショップ</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>インストール済み</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%nファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>読み込み不可</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Game&apos;s example</source>
        <translation>ゲーム付属の例</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
</context>
<context>
    <name>itomaki::LibraryWindow</name>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Point to the &amp;Game...</source>
        <translation>ゲームの場所を指定(&amp;G)...</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>更新(&amp;R)</translation>
    </message>
    <message>
        <source>The search finds %1 of %2.</source>
        <translation>%2件中%1件が一致しました。</translation>
    </message>
    <message>
        <source>&amp;Open a Copy...</source>
        <translation>コピーを開く(&amp;O)...</translation>
    </message>
    <message>
        <source>Choose Where to Keep Your Copy</source>
        <translation>コピーの保存先を選択</translation>
    </message>
    <message>
        <source>Copying...</source>
        <translation>コピー中...</translation>
    </message>
    <message>
        <source>Search by title, kind, author or description</source>
        <translation>タイトル、種類、作者、説明文で検索</translation>
    </message>
    <message>
        <source>About the selected mod</source>
        <translation>選択中のMODについて</translation>
    </message>
    <message>
        <source>Reading the mods</source>
        <translation>MODを読み込んでいます</translation>
    </message>
    <message>
        <source>Mods</source>
        <translation>MOD</translation>
    </message>
    <message>
        <source>Mods found: %1</source>
        <translation>見つかったMOD：%1</translation>
    </message>
    <message>
        <source>World of Horror was not found through Steam. Point to the game to see its mods.</source>
        <translation>SteamからWorld of Horrorが見つかりませんでした。MODを表示するには、ゲームの場所を指定してください。</translation>
    </message>
    <message>
        <source>No mod is installed in %1 yet.</source>
        <translation>%1 にはまだMODがインストールされていません。</translation>
    </message>
    <message>
        <source>The mod was not copied.</source>
        <translation>MODはコピーされませんでした。</translation>
    </message>
    <message>
        <source>Up&amp;date...</source>
        <translation>更新(&amp;D)...</translation>
    </message>
    <message>
        <source>&amp;Uninstall...</source>
        <translation>アンインストール(&amp;U)...</translation>
    </message>
    <message>
        <source>As it is written</source>
        <translation>原文のまま</translation>
    </message>
    <message>
        <source>Install “%1” again, as you last saved it?</source>
        <translation>最後に保存した状態で「%1」をインストールし直しますか？</translation>
    </message>
    <message>
        <source>Language: %1</source>
        <translation>言語：%1</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>更新(&amp;U)</translation>
    </message>
    <message>
        <source>Keep a copy of “%1” first?</source>
        <translation>先に「%1」のコピーを残しますか？</translation>
    </message>
    <message>
        <source>Itomaki knows of no other, so it takes the mod out of the game only once you have one.</source>
        <translation>ほかのコピーが見当たらないため、コピーを残してからゲームから取り除きます。</translation>
    </message>
    <message>
        <source>&amp;Keep a Copy...</source>
        <translation>コピーを残す(&amp;K)...</translation>
    </message>
    <message>
        <source>Opening...</source>
        <translation>開いています...</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更されていません。</translation>
    </message>
</context>
<context>
    <name>itomaki::LinkEditor</name>
    <message>
        <source>New...</source>
        <translation>新規...</translation>
    </message>
    <message>
        <source>Bring one in from elsewhere, with its art...</source>
        <translation>他の場所から画像ごと取り込む...</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>選択...</translation>
    </message>
    <message>
        <source>None: a random encounter</source>
        <translation>なし（ランダム遭遇）</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（見つかりません）</translation>
    </message>
    <message>
        <source>Bring In an Enemy</source>
        <translation>敵を取り込む</translation>
    </message>
    <message>
        <source>Bring In an Event</source>
        <translation>イベントを取り込む</translation>
    </message>
    <message>
        <source>Events and enemies (*.ito)</source>
        <translation>イベントと敵 (*.ito)</translation>
    </message>
    <message>
        <source>Go to it</source>
        <translation>そこへ移動</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>itomaki::MainWindow</name>
    <message>
        <source>Save the Screen as a &amp;Picture...</source>
        <translation>画面を画像として保存(&amp;P)...</translation>
    </message>
    <message>
        <source>not saved yet</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>次のペイン(&amp;N)</translation>
    </message>
    <message>
        <source>Previous P&amp;ane</source>
        <translation>前のペイン(&amp;A)</translation>
    </message>
    <message>
        <source>Opening...</source>
        <translation>開いています...</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Preferences...</source>
        <translation>設定(&amp;P)...</translation>
    </message>
</context>
<context>
    <name>itomaki::ManualWindow</name>
    <message>
        <source>Itomaki Manual</source>
        <translation>Itomakiマニュアル</translation>
    </message>
</context>
<context>
    <name>itomaki::MapEditor</name>
    <message>
        <source>Let go on an event, an enemy or an ending, or in the empty to make one. Esc cancels.</source>
        <translation>イベント、敵、エンディングの上で離します。空白で離すと新しく作ります。Escで中止します。</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
</context>
<context>
    <name>itomaki::MapPage</name>
    <message>
        <source>Zoom in (+, or Ctrl and the wheel)</source>
        <translation>拡大（+、またはCtrl+ホイール）</translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation>縮小（-）</translation>
    </message>
    <message>
        <source>Save the map as a picture</source>
        <translation>マップを画像として保存</translation>
    </message>
    <message>
        <source>Go to the next fault</source>
        <translation>次の不具合へ移動</translation>
    </message>
    <message>
        <source>Forget what earlier runs have played</source>
        <translation>プレイ済みの記録を消去</translation>
    </message>
    <message numerus="yes">
        <source>%n broken link(s)</source>
        <translation>
            <numerusform>リンク切れ%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) unreachable</source>
        <translation>
            <numerusform>到達不能%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ending(s) not written</source>
        <translation>
            <numerusform>未作成のエンディング%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) in an endless loop</source>
        <translation>
            <numerusform>無限ループのイベント%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) not played yet</source>
        <translation>
            <numerusform>未プレイ%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Map</source>
        <translation>マップを保存</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG画像 (*.png)</translation>
    </message>
    <message>
        <source>The map was not saved.</source>
        <translation>マップを保存できませんでした。</translation>
    </message>
    <message>
        <source>Saved the map as %1.</source>
        <translation>マップを %1 として保存しました。</translation>
    </message>
    <message>
        <source>Drag from a step or an outcome to link it. Right-click anything.</source>
        <translation>ステップや結果からドラッグしてつなぎます。どこでも右クリックできます。</translation>
    </message>
    <message>
        <source>Go to a mystery or an event to see its map.</source>
        <translation>マップを見るには、ミステリーかイベントに移動してください。</translation>
    </message>
    <message>
        <source>Drawing the map...</source>
        <translation>マップを描いています...</translation>
    </message>
    <message>
        <source>Fit the width (0)</source>
        <translation>幅に合わせる (0)</translation>
    </message>
    <message>
        <source>Show the whole map (9)</source>
        <translation>マップ全体を表示 (9)</translation>
    </message>
</context>
<context>
    <name>itomaki::MapView</name>
    <message>
        <source>Story map</source>
        <translation>ストーリーマップ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The story goes this way by itself.</source>
        <translation>物語は自動的にこちらへ進みます。</translation>
    </message>
    <message>
        <source>Drag the arrow&apos;s head to lead elsewhere. Delete unlinks.</source>
        <translation>矢印の先をドラッグするとつなぎ替えられます。Deleteで解除します。</translation>
    </message>
    <message>
        <source>On success: %1</source>
        <translation>成功時: %1</translation>
    </message>
    <message>
        <source>On failure: %1</source>
        <translation>失敗時: %1</translation>
    </message>
</context>
<context>
    <name>itomaki::Menus</name>
    <message>
        <source>Tool Bar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>物語(&amp;S)</translation>
    </message>
    <message>
        <source>Sh&amp;are</source>
        <translation>共有(&amp;A)</translation>
    </message>
</context>
<context>
    <name>itomaki::MergeDialog</name>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>ファイルの内容</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>取り込み先(&amp;I):</translation>
    </message>
    <message>
        <source>The mod&apos;s own text</source>
        <translation>MOD本体のテキスト</translation>
    </message>
    <message>
        <source>The translation into %1</source>
        <translation>%1 への翻訳</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>変更 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) skipped</source>
        <translation>
            <numerusform>スキップ %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>No target is filled in with anything new.</source>
        <translation>新しい内容が記入された target がありません。</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>スキップしました。%1</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>選択...</translation>
    </message>
    <message numerus="yes">
        <source>%n with signs replaced</source>
        <translation>
            <numerusform>記号の置き換え%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>文字コード(&amp;E):</translation>
    </message>
    <message>
        <source>By the file or its language</source>
        <translation>ファイルまたはその言語に従う</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>These do not read as corrections. Choose where they go.</source>
        <translation>校正には見えません。取り込み先を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s)</source>
        <translation>
            <numerusform>下書き %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>As a note</source>
        <translation>メモにする</translation>
    </message>
    <message>
        <source>A remark on the text.</source>
        <translation>テキストへのコメントです。</translation>
    </message>
    <message numerus="yes">
        <source>%n left for you to tick</source>
        <translation>
            <numerusform>要確認%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remark(s)</source>
        <translation>
            <numerusform>コメント%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Take In %1</source>
        <translation>%1を取り込む</translation>
    </message>
    <message>
        <source>&amp;Take It In</source>
        <translation>取り込む(&amp;T)</translation>
    </message>
    <message>
        <source>Nothing was taken in.</source>
        <translation>何も取り込まれませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Took in %n text(s).</source>
        <translation>
            <numerusform>%n件のテキストを取り込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take Text Back In</source>
        <translation>戻ってきたテキストを取り込む</translation>
    </message>
</context>
<context>
    <name>itomaki::MethodStrip</name>
    <message>
        <source>Ink lines, as in manga</source>
        <translation>漫画風の線画</translation>
    </message>
    <message>
        <source>Crisp dots (Atkinson)</source>
        <translation>くっきりした点（Atkinson）</translation>
    </message>
    <message>
        <source>A regular pattern</source>
        <translation>規則的なパターン</translation>
    </message>
    <message>
        <source>Fine dots (error diffusion)</source>
        <translation>細かい点（誤差拡散）</translation>
    </message>
    <message>
        <source>Flat areas</source>
        <translation>ベタ塗り</translation>
    </message>
    <message>
        <source>Pixel for pixel</source>
        <translation>ピクセルのまま</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
</context>
<context>
    <name>itomaki::NameEditor</name>
    <message>
        <source>Type to search</source>
        <translation>入力して検索</translation>
    </message>
    <message>
        <source>None; type to search</source>
        <translation>なし（入力して検索）</translation>
    </message>
    <message>
        <source>Your own card</source>
        <translation>自作のカード</translation>
    </message>
</context>
<context>
    <name>itomaki::NewDialog</name>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Creates %1.ito there, and the folder %1 for its art and events.</source>
        <translation>%1.ito と、画像やイベント用のフォルダー %1 をそこに作成します。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規作成</translation>
    </message>
    <message>
        <source>The mod was not created.</source>
        <translation>MODは作成されませんでした。</translation>
    </message>
    <message>
        <source>Creates the folder %1 there, laid out as the game&apos;s.</source>
        <translation>そこに、ゲームと同じ構成のフォルダー %1 を作ります。</translation>
    </message>
    <message>
        <source>Saving...</source>
        <translation>保存しています...</translation>
    </message>
    <message>
        <source>Type one, such as %1</source>
        <translation>入力してください（例：%1）</translation>
    </message>
</context>
<context>
    <name>itomaki::NotePane</name>
    <message>
        <source>My note</source>
        <translation>自分のメモ</translation>
    </message>
    <message>
        <source>A private note on this part</source>
        <translation>このパートについての自分用メモ</translation>
    </message>
    <message>
        <source>Notes are listed with the to-dos. Players never get them.</source>
        <translation>メモは残りの作業と一緒に表示されます。プレイヤーには届きません。</translation>
    </message>
    <message>
        <source>Edit My Note</source>
        <translation>メモを編集</translation>
    </message>
</context>
<context>
    <name>itomaki::OptionHeader</name>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On success: %1</source>
        <translation>成功時: %1</translation>
    </message>
    <message>
        <source>On failure: %1</source>
        <translation>失敗時: %1</translation>
    </message>
</context>
<context>
    <name>itomaki::Outline</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>%1 (unused)</source>
        <translation>%1（未使用）</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>エラーあり</translation>
    </message>
    <message>
        <source>Has warnings</source>
        <translation>警告あり</translation>
    </message>
    <message>
        <source>Has notes</source>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>Has a note of yours</source>
        <translation>メモがあります</translation>
    </message>
</context>
<context>
    <name>itomaki::OverviewPage</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The pack has no random events yet.</source>
        <translation>パックにはまだランダムイベントがありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n random event(s). On average: stamina %1, reason %2, doom %3, experience %4.</source>
        <translation>
            <numerusform>ランダムイベント%n件。平均：スタミナ %1、理性 %2、破滅 %3、経験値 %4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cruel event(s).</source>
        <translation>
            <numerusform>過酷なイベントが%n件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Events by place</source>
        <translation>場所別のイベント</translation>
    </message>
    <message>
        <source>Events by tested stat</source>
        <translation>判定する能力値別のイベント</translation>
    </message>
    <message>
        <source>In brackets, what such an event gives or costs in all. The figures are estimates for a player with every stat at 7 who chooses at random.</source>
        <translation>括弧内は、そのイベント1回の損得の合計です。数値は、能力値がすべて7で、ランダムに選ぶプレイヤーの場合の推定です。</translation>
    </message>
    <message>
        <source>Random events</source>
        <translation>ランダムイベント</translation>
    </message>
</context>
<context>
    <name>itomaki::PaintPage</name>
    <message>
        <source>Which of the screen&apos;s pictures</source>
        <translation>この画面のどの画像か</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Import, crop, or paint elsewhere</source>
        <translation>取り込み、切り抜き、ほかのソフトで描く</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip upside down</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Grid, from 6×</source>
        <translation>グリッド (6× 以上)</translation>
    </message>
    <message>
        <source>The other frame as an onion skin</source>
        <translation>もう一方のフレームをオニオンスキンで表示</translation>
    </message>
    <message>
        <source>Fit the picture...</source>
        <translation>画像を合わせる...</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>画像全体を表示</translation>
    </message>
    <message numerus="yes">
        <source>Snap %n off-palette pixel(s)</source>
        <translation>
            <numerusform>パレット外の %n ピクセルを直す</numerusform>
        </translation>
    </message>
    <message>
        <source>The edge of this picture keeps the key colour, or the figure would turn see-through in the game.</source>
        <translation>この画像の端は透過色のままになります。そうしないと、ゲームで人物が透けてしまいます。</translation>
    </message>
    <message>
        <source>Turn clockwise, or with Shift back</source>
        <translation>右に回転（Shiftで左）</translation>
    </message>
    <message>
        <source>Guides: what the game lays over the picture</source>
        <translation>ガイド：ゲームが絵の上に重ねるもの</translation>
    </message>
    <message>
        <source>Stamp a figure or a thing from the gallery</source>
        <translation>ギャラリーの人物や小物をスタンプ</translation>
    </message>
    <message>
        <source>The places of the buttons are estimated.</source>
        <translation>ボタンの位置は推定です。</translation>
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
        <translation>太さ</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模様</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>細く</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>太く</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>ベタ</translation>
    </message>
    <message>
        <source>Fill rectangles and ellipses</source>
        <translation>四角形と楕円を塗りつぶす</translation>
    </message>
    <message>
        <source>Shift joins to the last point. Alt picks a colour.</source>
        <translation>Shift で前の点とつなぎ、Alt で色を拾います。</translation>
    </message>
    <message>
        <source>Shift keeps it even. Esc cancels.</source>
        <translation>Shift で形を整え、Esc で取り消します。</translation>
    </message>
    <message>
        <source>Click the colour to paint over, wherever it is.</source>
        <translation>置き換えたい色をクリックすると、全体で置き換わります。</translation>
    </message>
    <message>
        <source>The right button has the second colour.</source>
        <translation>右ボタンは 2 つ目の色です。</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>四角形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Pick a Colour</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>選択と移動</translation>
    </message>
    <message>
        <source>Replace a Colour</source>
        <translation>色の置き換え</translation>
    </message>
    <message>
        <source>Swap the colours of the left and right button</source>
        <translation>左右のボタンの色を入れ替える</translation>
    </message>
    <message>
        <source>%1 (%2). A right click gives it to the right button.</source>
        <translation>%1 (%2)。右クリックで右ボタンの色にします。</translation>
    </message>
    <message>
        <source>Mirror all strokes left and right</source>
        <translation>左右対称に描く</translation>
    </message>
    <message>
        <source>Mirror all strokes up and down</source>
        <translation>上下対称に描く</translation>
    </message>
    <message>
        <source>Pixel-perfect: the pencil leaves no doubled corners</source>
        <translation>ピクセルパーフェクト：鉛筆の角が二重になりません</translation>
    </message>
    <message>
        <source>Shift adds, and the right button takes away. Drag it to move it, with Ctrl to copy. Esc lets go.</source>
        <translation>Shiftで追加、右ボタンで除外。ドラッグで移動、Ctrlでコピー、Escで解除します。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>投げ縄</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>自動選択</translation>
    </message>
</context>
<context>
    <name>itomaki::PictureEditor</name>
    <message>
        <source>Choose...</source>
        <translation>選択...</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Choose a picture for %1</source>
        <translation>%1の画像を選択</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（見つかりません）</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>%1 が必要</translation>
    </message>
    <message>
        <source>%1, the right size</source>
        <translation>%1（適正サイズ）</translation>
    </message>
    <message>
        <source>%1, but needs %2</source>
        <translation>%1（%2 が必要）</translation>
    </message>
    <message>
        <source>A stand-in; yours needs %1</source>
        <translation>仮の画像です。必要なサイズは%1</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Choose, paint, paste or drop a picture</source>
        <translation>画像を選ぶ、描く、貼り付ける、ドロップする</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
</context>
<context>
    <name>itomaki::PlayPanel</name>
    <message>
        <source>What has happened, and why</source>
        <translation>起きたこととその理由</translation>
    </message>
    <message>
        <source>Double-click a line to edit its cause.</source>
        <translation>行をダブルクリックすると、その原因を編集できます。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Step back (Alt+Left)</source>
        <translation>1つ戻る（Alt+Left）</translation>
    </message>
    <message>
        <source>Edit what is shown</source>
        <translation>表示中の内容を編集</translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>How the next tests go</source>
        <translation>以降の判定の扱い</translation>
    </message>
    <message>
        <source>Roll dice</source>
        <translation>ダイスを振る</translation>
    </message>
    <message>
        <source>Pass tests</source>
        <translation>常に成功</translation>
    </message>
    <message>
        <source>Fail tests</source>
        <translation>常に失敗</translation>
    </message>
    <message>
        <source>The same seed rolls the same dice</source>
        <translation>シードが同じなら出目も同じになります</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>How many rounds the enemy strikes before the fight ends</source>
        <translation>戦闘が終わるまでに敵が攻撃するラウンド数</translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation>ラウンド:</translation>
    </message>
    <message>
        <source>What the playtest assumes</source>
        <translation>テストプレイの前提</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>From step %1</source>
        <translation>ステップ%1から</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>再スタート</translation>
    </message>
    <message>
        <source>Press Play to try the story in the preview.</source>
        <translation>「プレイ」を押すと、プレビューで物語を試せます。</translation>
    </message>
    <message>
        <source>The run is over. Step back to try another way.</source>
        <translation>プレイは終了しました。戻れば別の道を試せます。</translation>
    </message>
    <message>
        <source>Click an option, or press its number.</source>
        <translation>選択肢をクリックするか、番号キーを押してください。</translation>
    </message>
    <message>
        <source>Click the button on the screen, or press Space.</source>
        <translation>画面のボタンをクリックするか、Spaceを押してください。</translation>
    </message>
    <message>
        <source>In a fight the enemy deals its damage once in each round, changed by the cards. Fleeing goes on to the next step.</source>
        <translation>戦闘では、敵がラウンドごとに1回、カードで補正されたダメージを与えます。逃走すると次のステップに進みます。</translation>
    </message>
    <message>
        <source>What the Playtest Assumes</source>
        <translation>テストプレイの前提</translation>
    </message>
    <message>
        <source>None of this has been tried in the game itself.</source>
        <translation>いずれも実際のゲームでは検証されていません。</translation>
    </message>
    <message>
        <source>Roll it out</source>
        <translation>ダイスで決める</translation>
    </message>
    <message>
        <source>You say how the fight ends. What a victory costs is an estimate.</source>
        <translation>戦闘の結果はあなたが決めます。勝利での消耗は推定です。</translation>
    </message>
    <message>
        <source>A stat test passes when one twelve-sided die plus the place&apos;s threat is at most the stat.</source>
        <translation>12面ダイス1個と場所の脅威の合計が能力値以下なら、判定は成功です。</translation>
    </message>
    <message>
        <source>A fight that is rolled out has only plain attacks, as in the first case of a playthrough. Ghosts are not covered.</source>
        <translation>ダイスで決める戦闘は、最初の事件での通常攻撃だけを扱います。幽霊は対象外です。</translation>
    </message>
    <message>
        <source>The ending is A until an outcome sets another, and the last one set counts.</source>
        <translation>結果で別のものが指定されるまでエンディングはAで、最後に指定されたものが有効です。</translation>
    </message>
    <message>
        <source>An event on the final step is played. An event that ends the mystery first plays out whatever it leads to.</source>
        <translation>最後のステップのイベントはプレイされます。ミステリーを終わらせるイベントは、その続きをすべて終えてから終了します。</translation>
    </message>
    <message>
        <source>Random encounters and random results change nothing, and the run goes on when stamina or reason run out.</source>
        <translation>ランダムな遭遇や効果は何も変えず、スタミナや理性が尽きてもプレイは続きます。</translation>
    </message>
    <message>
        <source>Music and sounds</source>
        <translation>音楽と効果音</translation>
    </message>
    <message>
        <source>Motion and effects</source>
        <translation>動きと演出</translation>
    </message>
</context>
<context>
    <name>itomaki::PlayerEditor</name>
    <message>
        <source>STR,DEX,PER,KNW,CHA,LCK,STA,REA,DOOM,EXP,FUNDS</source>
        <extracomment>Column heads of a few letters, between commas: strength, dexterity, perception, knowledge, charisma, luck, stamina, reason, doom, experience, funds</extracomment>
        <translation>筋力,敏捷,知覚,知識,魅力,運,スタ,理性,破滅,経験,資金</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>%1 at the start</source>
        <translation>開始時の%1</translation>
    </message>
    <message>
        <source>Bring cards</source>
        <translation>持ち込みカード</translation>
    </message>
    <message>
        <source>The cards that the player holds at the start</source>
        <translation>開始時にプレイヤーが持っているカード</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1は現在 %2</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>カードなし</translation>
    </message>
    <message>
        <source>No card would make a difference to this story</source>
        <translation>この物語に影響するカードはありません</translation>
    </message>
    <message>
        <source>A source of light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>The threat of the place, which is added to every roll</source>
        <translation>場所の脅威。すべての判定に加算されます</translation>
    </message>
    <message>
        <source>What the player fights with</source>
        <translation>プレイヤーが戦闘で使うもの</translation>
    </message>
    <message>
        <source>The player&apos;s level, which makes a weapon hit more often</source>
        <translation>プレイヤーのレベル。高いほど武器が当たりやすくなります</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Threat +0: safe</source>
        <translation>脅威+0：安全</translation>
    </message>
    <message>
        <source>Threat +1: low or dangerous</source>
        <translation>脅威+1：低い・危険</translation>
    </message>
    <message>
        <source>Threat +2: doomed</source>
        <translation>脅威+2：破滅的</translation>
    </message>
</context>
<context>
    <name>itomaki::Playtest</name>
    <message>
        <source>No step leads to what you are editing, so the playtest starts at the intro.</source>
        <translation>編集中の内容に至るステップがないため、テストプレイは導入から始まります。</translation>
    </message>
    <message>
        <source>Go to a mystery, an event or an enemy to play it.</source>
        <translation>テストプレイするには、ミステリー、イベント、敵のどれかに移動してください。</translation>
    </message>
    <message>
        <source>Looking for the step...</source>
        <translation>ステップを探しています...</translation>
    </message>
</context>
<context>
    <name>itomaki::PoolModel</name>
    <message>
        <source>Cruel</source>
        <translation>過酷</translation>
    </message>
    <message>
        <source>Cruel: even the best choice costs %1 or more on average.</source>
        <translation>過酷：最善の選択でも平均で%1以上を失います。</translation>
    </message>
    <message>
        <source>All of it in stamina, for a player who chooses at random. One stamina or reason counts as 2 doom, as 5 experience, or as half an item or a curse.</source>
        <translation>ランダムに選ぶプレイヤーの損得をスタミナに換算した値です。スタミナや理性の1は、破滅2、経験値5、アイテムや呪い半個分に当たります。</translation>
    </message>
    <message>
        <source>The same for a player who always makes the best choice.</source>
        <translation>常に最善の選択をするプレイヤーの場合の値です。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>スタミナ</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理性</translation>
    </message>
    <message>
        <source>Doom</source>
        <translation>破滅</translation>
    </message>
    <message>
        <source>Exp.</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>At best</source>
        <translation>最善</translation>
    </message>
</context>
<context>
    <name>itomaki::PreferencesDialog</name>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;Dictionary</source>
        <translation>辞書(&amp;D)</translation>
    </message>
    <message>
        <source>Paint program</source>
        <translation>ペイントソフト</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>未選択</translation>
    </message>
    <message>
        <source>Reset the Window&apos;s La&amp;yout</source>
        <translation>ウィンドウの配置を元に戻す(&amp;Y)</translation>
    </message>
    <message>
        <source>Itomaki&apos;s &amp;language</source>
        <translation>Itomakiの言語(&amp;L)</translation>
    </message>
    <message>
        <source>Restart Itomaki in the new language?</source>
        <translation>新しい言語でItomakiを再起動しますか？</translation>
    </message>
    <message>
        <source>Your mod opens again. Otherwise the language changes the next time that you start.</source>
        <translation>Modは再び開かれます。再起動しない場合は、次回の起動時に言語が変わります。</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>再起動(&amp;R)</translation>
    </message>
    <message>
        <source>Game&apos;s folder</source>
        <translation>ゲームのフォルダー</translation>
    </message>
    <message>
        <source>Mysteries are installed there.</source>
        <translation>ミステリーはここにインストールされます。</translation>
    </message>
    <message>
        <source>Game&apos;s data folder</source>
        <translation>ゲームのデータフォルダー</translation>
    </message>
    <message>
        <source>Events, enemies and characters are installed there.</source>
        <translation>イベント、敵、キャラクターはここにインストールされます。</translation>
    </message>
    <message>
        <source>&amp;Names of the game&apos;s cards</source>
        <translation>ゲームのカード名(&amp;N)</translation>
    </message>
    <message>
        <source>The names stay English until a game that has this language is found.</source>
        <translation>この言語を含むゲームが見つかるまで、名前は英語のままです。</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>選択...</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Let Itomaki Find It</source>
        <translation>自動で探す</translation>
    </message>
</context>
<context>
    <name>itomaki::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Save the Screen</source>
        <translation>画面を保存</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG画像 (*.png)</translation>
    </message>
    <message>
        <source>The screen was not saved.</source>
        <translation>画面を保存できませんでした。</translation>
    </message>
    <message>
        <source>Saved the screen as %1.</source>
        <translation>画面を %1 として保存しました。</translation>
    </message>
    <message>
        <source>Save the screen as a picture</source>
        <translation>画面を画像として保存</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>This file has no screen</source>
        <translation>このファイルには画面がありません</translation>
    </message>
    <message>
        <source>Previous screen (Page Up)</source>
        <translation>前の画面 (Page Up)</translation>
    </message>
    <message>
        <source>Next screen (Page Down)</source>
        <translation>次の画面 (Page Down)</translation>
    </message>
    <message>
        <source>Stop playing (Shift+F5)</source>
        <translation>プレイをやめる (Shift+F5)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Writing...</source>
        <translation>書き出し中...</translation>
    </message>
    <message>
        <source>The game may place some boxes of this screen a little differently: they are estimated, not measured. To correct them, use View &gt; Compare with a Screenshot.</source>
        <translation>この画面の枠には実測ではなく推定のものがあり、ゲームでは位置が少し違うかもしれません。直すには「表示 &gt; スクリーンショットと比較」を使います。</translation>
    </message>
    <message>
        <source>estimated layout</source>
        <translation>配置は推定</translation>
    </message>
</context>
<context>
    <name>itomaki::PrizeEditor</name>
    <message>
        <source>The game sets an ending only as the extra result, so it went there.</source>
        <translation>エンディングは追加の効果でしか設定できないため、そちらに入れました。</translation>
    </message>
</context>
<context>
    <name>itomaki::ProblemModel</name>
    <message>
        <source>Error at %1: %2</source>
        <translation>%1 のエラー: %2</translation>
    </message>
    <message>
        <source>Warning at %1: %2</source>
        <translation>%1 の警告: %2</translation>
    </message>
    <message>
        <source>Note at %1: %2</source>
        <translation>%1 のヒント: %2</translation>
    </message>
    <message>
        <source>%1: notes</source>
        <translation>%1：助言</translation>
    </message>
</context>
<context>
    <name>itomaki::ProblemView</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Enter goes to the problem, and Ctrl+Enter applies its first fix.</source>
        <translation>Enterで問題の箇所に移動し、Ctrl+Enterで最初の修正を適用します。</translation>
    </message>
    <message>
        <source>&amp;Go to the Problem</source>
        <translation>問題の箇所へ移動(&amp;G)</translation>
    </message>
</context>
<context>
    <name>itomaki::ProblemsPage</name>
    <message>
        <source>Show errors: the game loses or breaks something</source>
        <translation>エラーを表示: ゲームで内容が失われたり壊れたりするもの</translation>
    </message>
    <message>
        <source>Show warnings: something is probably wrong</source>
        <translation>警告を表示: おそらく誤りがあるもの</translation>
    </message>
    <message>
        <source>Show notes: advice</source>
        <translation>ヒントを表示: アドバイス</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Filter the problems</source>
        <translation>問題を絞り込む</translation>
    </message>
    <message>
        <source>Fix All...</source>
        <translation>すべて修正...</translation>
    </message>
    <message>
        <source>Shows the fixes that keep every word you meant, and applies them at once.</source>
        <translation>意図した文面を変えない修正を表示し、まとめて適用します。</translation>
    </message>
    <message>
        <source>No problem matches the filter.</source>
        <translation>条件に一致する問題はありません。</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>チェック中...</translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>やること %n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Show what is still to be written or translated, and your notes</source>
        <translation>未執筆・未翻訳の箇所とメモを表示</translation>
    </message>
</context>
<context>
    <name>itomaki::Project</name>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
</context>
<context>
    <name>itomaki::ProposalBox</name>
    <message>
        <source>A few letters, such as “per”, “rea -2” or “event the door”</source>
        <translation>数文字を入力（例：「知覚」「理性 -2」「イベント 扉」）</translation>
    </message>
    <message>
        <source>What to add or set</source>
        <translation>追加・設定するもの</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致する項目</translation>
    </message>
</context>
<context>
    <name>itomaki::RecoveryKeeper</name>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>復元用コピーを保持できないため、こまめに保存してください。%1</translation>
    </message>
    <message>
        <source>Unsaved work was found, but cannot be opened.</source>
        <translation>未保存の作業が見つかりましたが、開けません。</translation>
    </message>
    <message>
        <source>&amp;Keep It</source>
        <translation>残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Itomaki was stopped before they were saved. The last change was on %1.</source>
        <translation>保存する前にItomakiが終了しました。最後の変更は %1 です。</translation>
    </message>
    <message>
        <source>The mod is in %1.</source>
        <translation>MODは %1 にあります。</translation>
    </message>
    <message>
        <source>%1
What is left of the mod can be recovered, and then saved in a folder of your choice.</source>
        <translation>%1
MODの残っている部分を復元し、任意のフォルダーに保存できます。</translation>
    </message>
    <message>
        <source>If you cancel, they are offered again at the next start.</source>
        <translation>キャンセルすると、次回の起動時にもう一度確認します。</translation>
    </message>
    <message>
        <source>Recover the unsaved changes to %1?</source>
        <translation>%1 の未保存の変更を復元しますか？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>読み込み中...</translation>
    </message>
</context>
<context>
    <name>itomaki::ReleaseForm</name>
    <message>
        <source>&amp;Name the scenes, which may spoil them</source>
        <translation>場面の名前を出す（ネタバレの恐れ）(&amp;N)</translation>
    </message>
    <message>
        <source>Such as: blood, drowning, a child in danger</source>
        <translation>例: 流血、溺死、危険にさらされる子ども</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>バージョン(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;What has changed</source>
        <translation>変更点(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>説明文(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;ontent warnings</source>
        <translation>内容についての注意(&amp;O)</translation>
    </message>
    <message>
        <source>The last one was %1, on %2.</source>
        <translation>前回は %1（%2）でした。</translation>
    </message>
    <message>
        <source>This is the first release.</source>
        <translation>これが最初のリリースです。</translation>
    </message>
    <message>
        <source>Nothing that a player would notice.</source>
        <translation>プレイヤーが気づく変更はありません。</translation>
    </message>
</context>
<context>
    <name>itomaki::RoutesPage</name>
    <message numerus="yes">
        <source>...and %n more move(s)</source>
        <translation>
            <numerusform>...ほか%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>The chance of each ending</source>
        <translation>各エンディングの確率</translation>
    </message>
    <message>
        <source>The best and worst that the mystery can do</source>
        <translation>このミステリーでの最良と最悪の変化</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Play this route up to the ending. You can then step back through it.</source>
        <translation>このルートをエンディングまでプレイします。その後、1つずつ戻って確認できます。</translation>
    </message>
    <message>
        <source>Only a mystery has endings, and so routes to them.</source>
        <translation>エンディングとそのルートがあるのはミステリーだけです。</translation>
    </message>
    <message>
        <source>%1 (not written)</source>
        <translation>%1（未作成）</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>到達不能</translation>
    </message>
    <message>
        <source>Stuck before any ending</source>
        <translation>エンディング前に行き詰まる</translation>
    </message>
    <message>
        <source>best %1, worst %2</source>
        <translation>最良 %1、最悪 %2</translation>
    </message>
    <message>
        <source>Count what each victory costs on average (an estimate)</source>
        <translation>勝利ごとの平均的な消耗を数える（推定）</translation>
    </message>
    <message>
        <source>No route leads here. The outcome of an option has to set this ending.</source>
        <translation>ここに至るルートがありません。選択肢の結果でこのエンディングを指定してください。</translation>
    </message>
    <message>
        <source>Exact for the playtest&apos;s player, if they have funds to spare, pick evenly among the open options, beat every enemy and never run out of stamina or reason.</source>
        <translation>テストプレイのプレイヤーが、資金に余裕があり、選べる選択肢を均等に選び、すべての敵に勝ち、スタミナも理性も尽きない場合の正確な値です。</translation>
    </message>
    <message>
        <source>Change the Player&apos;s Stats and Cards</source>
        <translation>プレイヤーの能力値とカードを変更</translation>
    </message>
    <message>
        <source>The change by the end, from its own outcomes and cards, on any route.</source>
        <translation>どのルートでも、このミステリーの結果とカードによって最後までに生じる増減です。</translation>
    </message>
    <message>
        <source>Play This Route</source>
        <translation>このルートをプレイ</translation>
    </message>
    <message>
        <source>Play the route to %1</source>
        <translation>%1へのルートをプレイ</translation>
    </message>
</context>
<context>
    <name>itomaki::Safety</name>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>名前を付けて保存(&amp;A)...</translation>
    </message>
    <message>
        <source>Save %1 in another folder?</source>
        <translation>%1 を別のフォルダーに保存しますか？</translation>
    </message>
    <message>
        <source>It was moved or deleted, so the editor may have the only copy.</source>
        <translation>移動または削除されたため、エディターにしか残っていない可能性があります。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>If you do not save them, they are lost.</source>
        <translation>保存しないと、変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;History...</source>
        <translation>履歴(&amp;H)...</translation>
    </message>
    <message>
        <source>Earlier Versions of &amp;Files...</source>
        <translation>ファイルの以前のバージョン(&amp;F)...</translation>
    </message>
</context>
<context>
    <name>itomaki::ScreenEditor</name>
    <message>
        <source>Game screen</source>
        <translation>ゲーム画面</translation>
    </message>
    <message>
        <source>Place the Text Box</source>
        <translation>テキスト枠の配置</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
</context>
<context>
    <name>itomaki::ScreenView</name>
    <message>
        <source>Game screen</source>
        <translation>ゲーム画面</translation>
    </message>
</context>
<context>
    <name>itomaki::ScriptEdit</name>
    <message>
        <source>Script</source>
        <translation>台本</translation>
    </message>
    <message>
        <source>The selection runs over several texts. You can copy it, but change only one text at a time.</source>
        <translation>選択範囲が複数のテキストにまたがっています。コピーはできますが、変更は1つずつです。</translation>
    </message>
    <message>
        <source>This heading only names the part. Players do not see it.</source>
        <translation>この見出しはパートの名前です。プレイヤーには見えません。</translation>
    </message>
    <message>
        <source>The Translation Still &amp;Fits</source>
        <translation>この翻訳のままでよい(&amp;F)</translation>
    </message>
    <message>
        <source>Start from the &amp;Original Text</source>
        <translation>原文をコピーして始める(&amp;O)</translation>
    </message>
    <message>
        <source>Rearran&amp;ge or Delete</source>
        <translation>並べ替え・削除(&amp;G)</translation>
    </message>
</context>
<context>
    <name>itomaki::ScriptPage</name>
    <message>
        <source>What to show</source>
        <translation>表示する範囲</translation>
    </message>
    <message>
        <source>Go to the next text that needs work (Ctrl+Enter)</source>
        <translation>作業が必要な次のテキストへ (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation>物語全体</translation>
    </message>
    <message>
        <source>A way to %1</source>
        <translation>%1 へのルート</translation>
    </message>
    <message>
        <source>The last playtest</source>
        <translation>前回のテストプレイ</translation>
    </message>
    <message>
        <source>This part: %1</source>
        <translation>このパート: %1</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>全体: %1</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>選択範囲: %1</translation>
    </message>
    <message>
        <source>%1 of %2 translated</source>
        <translation>%2 件中 %1 件を翻訳済み</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>問題 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>All is translated, and all of it fits.</source>
        <translation>すべて翻訳済みで、すべて枠に収まっています。</translation>
    </message>
    <message>
        <source>Show the translations of texts that the mod no longer has</source>
        <translation>MODからなくなったテキストの訳を表示します</translation>
    </message>
    <message numerus="yes">
        <source>%n held back</source>
        <translation>
            <numerusform>保留 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left over...</source>
        <translation>
            <numerusform>余り %n 件...</numerusform>
        </translation>
    </message>
    <message>
        <source>What needs work</source>
        <translation>作業が必要なもの</translation>
    </message>
    <message>
        <source>Shown: %1</source>
        <translation>表示中: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n changed in the original</source>
        <translation>
            <numerusform>原文の変更%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a page, step, event, option or ending here, or set a test or a result</source>
        <translation>ここにページ、ステップ、イベント、選択肢、エンディングを追加するか、判定や効果を設定します</translation>
    </message>
    <message>
        <source>Add or Set (Ctrl+Enter)</source>
        <translation>追加・設定 (Ctrl+Enter)</translation>
    </message>
</context>
<context>
    <name>itomaki::ScriptSheet</name>
    <message numerus="yes">
        <source>%1 of %n line(s)</source>
        <translation>
            <numerusform>%n 行中 %1 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The translation needs another look. It was made from this:</source>
        <translation>翻訳の見直しが必要です。翻訳したときの原文:</translation>
    </message>
    <message>
        <source>This is a draft, or may belong to another text. Players do not get it until you edit it, or say that it still fits.</source>
        <translation>下書きか、別のテキストの訳かもしれません。編集するか、そのまま使えると指定するまで、プレイヤーには届きません。</translation>
    </message>
    <message>
        <source>Not in the story yet</source>
        <translation>まだ物語につながっていない</translation>
    </message>
</context>
<context>
    <name>itomaki::Session</name>
    <message>
        <source>The game takes &quot; for the end of a text, so it is written as &apos; instead.</source>
        <translation>ゲームは &quot; をテキストの終わりとみなすため、代わりに &apos; と書かれます。</translation>
    </message>
    <message>
        <source>The game takes # for a line break, and cannot show the sign itself.</source>
        <translation>ゲームは # を改行とみなすため、この記号自体は表示できません。</translation>
    </message>
</context>
<context>
    <name>itomaki::ShareDialog</name>
    <message>
        <source>Let it stand &amp;beside the original, under a file name of its own</source>
        <translation>別のファイル名にして、原作と並べて入れる(&amp;B)</translation>
    </message>
    <message>
        <source>Share “%1”</source>
        <translation>「%1」を共有</translation>
    </message>
    <message>
        <source>What players would find</source>
        <translation>プレイヤーが目にするもの</translation>
    </message>
    <message>
        <source>Take &amp;Me There</source>
        <translation>その場所へ(&amp;M)</translation>
    </message>
    <message>
        <source>A &amp;zip for players</source>
        <translation>プレイヤー向けのZip(&amp;Z)</translation>
    </message>
    <message>
        <source>One file to send or upload, with all that they need.</source>
        <translation>必要なものがすべて入った、送付やアップロード用のファイルです。</translation>
    </message>
    <message>
        <source>Into the &amp;game on this computer</source>
        <translation>このパソコンのゲームへ(&amp;G)</translation>
    </message>
    <message>
        <source>Installs it, or brings it up to date there.</source>
        <translation>インストールするか、最新の状態にします。</translation>
    </message>
    <message>
        <source>A &amp;folder</source>
        <translation>フォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>The same files as in the zip, unpacked.</source>
        <translation>Zipと同じファイルを、展開した形で書き出します。</translation>
    </message>
    <message>
        <source>Shown beside the author&apos;s name</source>
        <translation>作者名の横に表示されます</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Translated by</source>
        <translation>翻訳者(&amp;T)</translation>
    </message>
    <message>
        <source>Checking the mod...</source>
        <translation>MODを確認しています...</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>やること %n件</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save the Zip...</source>
        <translation>Zipを保存(&amp;S)...</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>インストール(&amp;I)</translation>
    </message>
    <message>
        <source>Choo&amp;se the Folder...</source>
        <translation>フォルダーを選ぶ(&amp;S)...</translation>
    </message>
    <message>
        <source>&amp;Save the Zip Anyway...</source>
        <translation>このままZipを保存(&amp;S)...</translation>
    </message>
    <message>
        <source>&amp;Install Anyway</source>
        <translation>このままインストール(&amp;I)</translation>
    </message>
    <message>
        <source>Choo&amp;se the Folder Anyway...</source>
        <translation>このままフォルダーを選ぶ(&amp;S)...</translation>
    </message>
    <message>
        <source>Before players get it: %1</source>
        <translation>プレイヤーに渡す前に：%1</translation>
    </message>
    <message>
        <source>A &amp;release</source>
        <translation>リリース(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Publish...</source>
        <translation>公開(&amp;P)...</translation>
    </message>
    <message>
        <source>&amp;Publish Anyway...</source>
        <translation>このまま公開(&amp;P)...</translation>
    </message>
    <message>
        <source>It is ready: players will find nothing wrong or unfinished.</source>
        <translation>準備完了です。プレイヤーの目に触れる誤りや未完成の箇所はありません。</translation>
    </message>
    <message>
        <source>A numbered zip and, beside it, a readme and all for a Workshop page.</source>
        <translation>番号付きの zip と、説明書、ワークショップのページ用の一式です。</translation>
    </message>
</context>
<context>
    <name>itomaki::SoundDialog</name>
    <message>
        <source>Bring it to the usual &amp;loudness</source>
        <translation>標準の音量にそろえる(&amp;L)</translation>
    </message>
    <message>
        <source>Trim and Adjust: %1</source>
        <translation>トリミングと調整：%1</translation>
    </message>
    <message>
        <source>The level is our choice, since the game&apos;s is not known.</source>
        <translation>ゲームの音量は不明なため、この基準は独自に決めたものです。</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>秒</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>開始(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>終了(&amp;E)</translation>
    </message>
    <message>
        <source>Fade &amp;in</source>
        <translation>フェードイン(&amp;I)</translation>
    </message>
    <message>
        <source>Fade &amp;out</source>
        <translation>フェードアウト(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Cross-fade the loop</source>
        <translation>ループのクロスフェード(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Use Sound</source>
        <translation>この音を使う(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>Play the Sea&amp;m</source>
        <translation>つなぎ目を再生(&amp;M)</translation>
    </message>
    <message>
        <source>The last seconds and the first, as they meet when the music loops</source>
        <translation>ループのつなぎ目の前後数秒を再生します</translation>
    </message>
    <message>
        <source>It becomes a loop of %1, at %2 dB.</source>
        <translation>長さ %1、%2 dB のループになります。</translation>
    </message>
    <message>
        <source>It becomes a sound of %1, at %2 dB.</source>
        <translation>長さ %1、%2 dB の効果音になります。</translation>
    </message>
    <message>
        <source>The original is kept, so you can come back to this.</source>
        <translation>元の音は保存されるので、後からやり直せます。</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>停止(&amp;P)</translation>
    </message>
</context>
<context>
    <name>itomaki::SoundEditor</name>
    <message>
        <source>Listen</source>
        <translation>試聴</translation>
    </message>
    <message>
        <source>The game&apos;s usual music</source>
        <translation>ゲームの通常の音楽</translation>
    </message>
    <message>
        <source>Choose a file of your own...</source>
        <translation>自分のファイルを選ぶ...</translation>
    </message>
    <message>
        <source>Trim and adjust...</source>
        <translation>トリミングと調整...</translation>
    </message>
</context>
<context>
    <name>itomaki::SourceEdit</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>ファイルのテキスト</translation>
    </message>
</context>
<context>
    <name>itomaki::SourceLabel</name>
    <message>
        <source>The Translation Still Fits</source>
        <translation>この訳のままでよい</translation>
    </message>
    <message>
        <source>Players do not get this translation until you have looked at it.</source>
        <translation>確認するまで、この訳はプレイヤーに届きません。</translation>
    </message>
    <message>
        <source>It was translated from: %1</source>
        <translation>翻訳時の原文: %1</translation>
    </message>
</context>
<context>
    <name>itomaki::SourcePage</name>
    <message>
        <source>Choose Encoding...</source>
        <translation>文字コードを選択...</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>UTF-8に変換</translation>
    </message>
    <message>
        <source>%1 with BOM</source>
        <translation>%1（BOM付き）</translation>
    </message>
    <message>
        <source>Mixed line ends: %1</source>
        <translation>改行コード混在: %1</translation>
    </message>
    <message>
        <source>Line ends: %1</source>
        <translation>改行コード: %1</translation>
    </message>
    <message>
        <source>Only .ito files can be shown as text.</source>
        <translation>テキストとして表示できるのは .ito ファイルだけです。</translation>
    </message>
    <message>
        <source>This file could not be read, so it cannot be edited. %1</source>
        <translation>このファイルは読み込めなかったため、編集できません。%1</translation>
    </message>
    <message>
        <source>Line %1 is too long to show in full, so the file cannot be edited here. The form still works.</source>
        <translation>%1行目が長すぎて表示しきれないため、ここでは編集できません。フォームは使えます。</translation>
    </message>
    <message>
        <source>The game drops this</source>
        <translation>ゲームが読み捨てる部分</translation>
    </message>
    <message>
        <source>The game misreads this</source>
        <translation>ゲームが読み違える部分</translation>
    </message>
    <message>
        <source>Right-click an underline for its fix</source>
        <translation>下線を右クリックで修正</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 を編集</translation>
    </message>
    <message>
        <source>This is the mod itself, which stays as it is while you translate.</source>
        <translation>これはMod本体です。翻訳中は変更されません。</translation>
    </message>
</context>
<context>
    <name>itomaki::Speaker</name>
    <message>
        <source>%1 cannot be played.</source>
        <translation>%1 を再生できません。</translation>
    </message>
    <message>
        <source>There is no sound device, so you will hear nothing. All else works as usual.</source>
        <translation>サウンドデバイスがないため音は出ません。ほかの機能は通常どおり使えます。</translation>
    </message>
</context>
<context>
    <name>itomaki::SpellingPage</name>
    <message>
        <source>Misspelt words</source>
        <translation>スペルミス</translation>
    </message>
    <message>
        <source>Change to</source>
        <translation>修正後</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>修正(&amp;C)</translation>
    </message>
    <message>
        <source>Change &amp;All</source>
        <translation>すべて修正(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>スキップ(&amp;S)</translation>
    </message>
    <message>
        <source>Loading the dictionary...</source>
        <translation>辞書を読み込み中...</translation>
    </message>
    <message>
        <source>Spelling is not checked.</source>
        <translation>スペルはチェックされません。</translation>
    </message>
    <message>
        <source>No word is misspelt.</source>
        <translation>スペルミスはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) not in the dictionary</source>
        <translation>
            <numerusform>辞書にない単語 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct “%1”</source>
        <translation>「%1」を修正</translation>
    </message>
    <message>
        <source>Add &amp;Word</source>
        <translation>単語を追加(&amp;W)</translation>
    </message>
    <message>
        <source>Accept it everywhere in this mod</source>
        <translation>このMODのどこでも正しい単語として扱います</translation>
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
        <translation>ストーリーボード</translation>
    </message>
</context>
<context>
    <name>itomaki::TestEditor</name>
    <message>
        <source>%1% for a weak player, %2% for a strong one</source>
        <translation>弱ければ%1%、強ければ%2%</translation>
    </message>
    <message>
        <source>The chance to pass with the stat at 4 and at 10. Each point of the place&apos;s threat takes 8% off.</source>
        <translation>能力値が4のときと10のときの成功率です。場所の脅威1につき8%下がります。</translation>
    </message>
</context>
<context>
    <name>itomaki::TextEditor</name>
    <message numerus="yes">
        <source>%1 of %n line(s)</source>
        <translation>
            <numerusform>%1/%n行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and too wide</source>
        <translation>%1、幅超過</translation>
    </message>
    <message>
        <source>%1, and %2 from the game</source>
        <translation>%1、ほかにゲームが%2行</translation>
    </message>
    <message>
        <source>Move the rest to the next page</source>
        <translation>残りを次のページに送る</translation>
    </message>
</context>
<context>
    <name>itomaki::Translator</name>
    <message>
        <source>Translate %1</source>
        <translation>%1 を翻訳</translation>
    </message>
</context>
<context>
    <name>itomaki::Waveform</name>
    <message>
        <source>The sound&apos;s waveform</source>
        <translation>音の波形</translation>
    </message>
    <message>
        <source>Drag the handles to trim it. Click to listen from there.</source>
        <translation>ハンドルをドラッグして切り詰めます。クリックするとそこから再生します。</translation>
    </message>
</context>
<context>
    <name>itomaki::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Write, check and play your own mysteries for World of Horror.</source>
        <translation>World of Horrorのオリジナルミステリーを書いて、チェックして、遊べます。</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>A finished mystery to play and take apart.</source>
        <translation>遊んで仕組みを学べる完成作です。</translation>
    </message>
    <message>
        <source>New mystery</source>
        <translation>新しいミステリー</translation>
    </message>
    <message>
        <source>Start your own from a template.</source>
        <translation>テンプレートから作り始めます。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>An .ito file or a zip. You can also drop it here.</source>
        <translation>.ito ファイルかZIPを開きます。ここへのドロップも可能です。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>%1 (cannot be read)</source>
        <translation>%1（読み込めません）</translation>
    </message>
    <message>
        <source>New event, enemy, character or pack</source>
        <translation>新しいイベント、敵、キャラクター、パック</translation>
    </message>
    <message>
        <source>All else that the game can load.</source>
        <translation>ゲームが読み込める、そのほかのすべてです。</translation>
    </message>
    <message>
        <source>A screen of the example</source>
        <translation>サンプルの画面</translation>
    </message>
    <message>
        <source>More from the example</source>
        <translation>サンプルのほかの画面</translation>
    </message>
    <message>
        <source>New mystery from a draft</source>
        <translation>下書きから新しいミステリー</translation>
    </message>
    <message>
        <source>Paste or open a story that you have written.</source>
        <translation>書いた物語を貼り付けるか、開きます。</translation>
    </message>
</context>
<context>
    <name>itomaki::Workspace</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Show the game&apos;s screen above the form</source>
        <translation>フォームの上にゲーム画面を表示</translation>
    </message>
</context>
</TS>
