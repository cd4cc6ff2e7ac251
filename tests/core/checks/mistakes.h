#pragma once

#include "tests/core/checks/cleanmod.h"
#include "tests/support/mods.h"
#include "tests/support/tones.h"

#include <QBuffer>

namespace itomaki::testing {

enum class Remedy { None, Offered, Safe };
using Planting = std::function<void(Snapshot &)>;

/// One mistake in cleanMod(), and the one problem that it has to give.
struct Mistake
{
    QString problem;
    Remedy remedy;
    Planting planting;
};

inline Planting typed(const QString &file, const QByteArray &from, const QByteArray &to)
{
    return [=](Snapshot &mod) { plant(mod, file, from, to); };
}

inline Planting stored(const QString &file, const QByteArray &bytes)
{
    return [=](Snapshot &mod) { mod.put(File::fromBytes(file, bytes)); };
}

inline Planting both(const Planting &first, const Planting &second)
{
    return [=](Snapshot &mod) {
        first(mod);
        second(mod);
    };
}

inline QList<Mistake> syntaxMistakes()
{
    using enum Remedy;
    const auto main = [](const QByteArray &from, const QByteArray &to) { return typed("m.ito", from, to); };
    const auto rains = [&](const QByteArray &to) { return main("\"It rains.\"", to); };
    const QString text = itemOf(cleanMod()).document().text();
    return {
        {"E encoding m.ito", Safe, stored("m.ito", "\xFF\xFE" + *encode(text, Encoding::Utf16LE))},
        {"E encoding m.ito:15", Offered, rains("\"Caf\xE9.\"")},
        {"E unclosed-quote m.ito:15 intro/text_one", Safe, rains("\"It rains.")},
        {"E quote-in-value m.ito:15 intro/text_one", Safe, rains("\"He said \"no\" twice\"")},
        {"W quote-in-value m.ito:15 intro/text_one", Offered, rains("\"Rain,\" she said.")},
        {"E curly-quotes m.ito:15 intro/text_one", Safe, rains("“It rains.”")},
        {"E curly-quotes m.ito:20 progress/one_loc", Safe, main("\"school\"", "‘school’")},
        {"E multiline-value m.ito:15 intro/text_one", Safe, rains("\"It\r\nrains.\"")},
        {"E stray-line m.ito:13 card_a", Safe, main("[intro]", "a note\r\nof two lines\r\n[intro]")},
        {"E stray-line m.ito:1", Safe, main("[mystery]", "see [this] note\r\n[mystery]")},
        {"E stray-line m.ito:15 intro", Safe, main("text_one=", "text_one: ")},
        {"E stray-line m.ito:15 intro", Safe, main("text_one", "\xC2\xA0text_one")},
        {"E bad-header m.ito:7 card_a", Safe, main("[card_a]", "(OPTIONAL) [card_a] & [card_b]")},
        {"E bad-header m.ito:13 intro", Safe, main("[intro]", "[intro] note")},
        {"E bad-header m.ito:13 intro", Safe, main("[intro]", "[ intro ]")},
        {"E bad-header m.ito:13 intro", Safe, main("[intro]", "[intro")},
        {"E bad-header m.ito:13 intro", Safe, main("[intro]\r\n", "[intro] ")},
        {"E bad-header m.ito:5 restricted_locations", Safe,
         main("[restricted_locations]",
              "(OPTIONAL) [restricted_locations]\r\ndowntown=0\r\napartment=0\r\nhospital=0\r\n"
              "school=0\r\nseaside=0\r\nforest=0\r\nmansion=0")},
        {"W comment-eats-line m.ito:13 card_a", Safe, main("[intro]", "; one\n; two\n[intro]")},
        {"W unquoted-value m.ito:15 intro/text_one", Safe, rains("It rains.")},
        {"E unquoted-value m.ito:15 intro/text_one", Safe, rains("It#rains.")},
        {"E unquoted-value m.ito:14 intro/art", Safe, main("\"m\\intro", "m\\intro")},
        {"W quoted-number m.ito:12 card_a/a_value", Safe, main("=-1", "=\"-1\"")},
        {"E wrong-case m.ito:13 intro", Safe, main("[intro]", "[Intro]")},
        {"E wrong-case m.ito:2 mystery/name", Safe, main("name", "Name")},
        {"E wrong-case m.ito:20 progress/one_loc", Safe, main("school", "School")},
        {"E wrong-case m/door.ito:18 event/failnumberb", Safe, typed("m/door.ito", "STEAK KNIFE", "steak knife")},
        {"W duplicate-key m.ito:16 intro/text_one", Offered, main("text_two", "text_one")},
        {"E duplicate-section m.ito:16 intro", Offered,
         main("text_two", "[intro]\r\nart=\"m\\intro.png\"\r\ntext_one")},
        {"W unknown-key m.ito:23 progress/three_loc", Safe, main("thr_loc", "three_loc")},
        {"W unknown-key m.ito:23 progress/three_loc", Safe,
         main("thr_loc=\"ending\"", "three_loc=\"ending\"\r\nthr_loc=\"\"")},
        {"W unknown-key m.ito:21 progress/one_fcr", Offered, main("one_frc", "one_fcr")},
        {"W unknown-key m/bath.ito:5 event/optiond", None, typed("m/bath.ito", "optiona", "optiond=\"x\"\r\noptiona")},
        {"W unknown-section m.ito:13 intor", Offered, main("[intro]", "[intor]")},
        {"N missing-art m/boss.ito:1 enemy/exp", None, typed("m/boss.ito", "exp=\"5\"", "")},
        {"E unknown-kind m/door.ito:1 evnt", Offered, typed("m/door.ito", "[event]", "[evnt]")},
    };
}

inline QList<Mistake> valueMistakes()
{
    using enum Remedy;
    const auto door = [](const QByteArray &from, const QByteArray &to) { return typed("m/door.ito", from, to); };
    return {
        {"E missing-value m.ito:2 mystery/name", None, typed("m.ito", "THE WELL", " ")},
        {"E missing-value m.ito:15 intro/text_one", None, typed("m.ito", "It rains.", "")},
        {"E missing-value m.ito:17 progress", Offered, typed("m.ito", "[progress]\r\n", "")},
        {"E missing-value m.ito:13 intro", Offered, typed("m.ito", "[intro]\r\n", "")},
        {"W missing-value m.ito:12 card_a/a_value", None, typed("m.ito", "=-1", "=")},
        {"N missing-art m.ito:10 card_a/flavor", None, typed("m.ito", "It clings.", "")},
        {"N stand-in m/door.ito:3 event/flavor", Offered,
         typed("m/door.ito", "A door.", "Describe what the player finds.")},
        {"E missing-value m/door.ito:16 event/failureb", None, door("Silence.", "")},
        {"E missing-value m/door.ito:15 event/extra_winnumberb", None, door("\"1\"", "\"\"")},
        {"E unknown-value m.ito:23 progress/thr_loc", Offered, typed("m.ito", "\"ending\"", "\"endnig\"")},
        {"W unknown-value m.ito:20 progress/one_loc", None, typed("m.ito", "school", "lighthouse")},
        {"E unknown-value m/door.ito:14 event/extra_winprizeb", Safe, door("ending_trigger", "trigger_ending")},
        {"E unknown-value m/bath.ito:9 event/winnumbera", Offered, typed("m/bath.ito", "CARD_AAA", "DAMP")},
        {"W unknown-name m/door.ito:18 event/failnumberb", Offered, door("KNIFE", "KNIVE")},
        {"E not-a-number m/door.ito:4 event/options", Offered, door("\"2\"", "\"two\"")},
        {"E not-a-number m.ito:12 card_a/a_value", None, typed("m.ito", "=-1", "=lots")},
        {"E out-of-range m/door.ito:4 event/options", None, door("\"2\"", "\"4\"")},
        {"E out-of-range m/door.ito:15 event/extra_winnumberb", None, door("\"1\"", "\"3\"")},
        {"W text-overflow m.ito:16 intro/text_two", Offered,
         typed("m.ito", "It pours.", QByteArray("It pours.#").repeated(20))},
        {"W text-overflow m/door.ito:6 event/optiona", None, door("enter", QByteArray("enter ").repeated(20))},
        {"W missing-glyph m.ito:15 intro/text_one", Offered, typed("m.ito", "It rains", "It – rains")},
        {"W missing-glyph m.ito:15 intro/text_one", Safe, typed("m.ito", "It rains", "Cafe\xCC\x81")},
        {"W missing-glyph m.ito:15 intro/text_one", Offered, typed("m.ito", "It rains", "It\vrains")},
        {"N text-overflow m.ito:3 mystery/author", None,
         typed("m.ito", "art=", "author=\"" + QByteArray(80, 'A') + "\"\r\nart=")},
        {"E unknown-value m.ito:20 progress/one_loc", Offered, typed("m.ito", "school", "hosp")},
        {"W unknown-value m/door.ito:5 event/failprizea", Safe, door("image", "failprizea=\"none\"\r\nimage")},
        {"W text-box m/bath.ito:5 event/x2", Offered,
         typed("m/bath.ito", "optiona", "x2=9\r\nx1=20\r\nbig=2\r\ndraw_ui=0\r\noptiona")},
        {"W text-box m/bath.ito:1 event/x1", Offered, typed("m/bath.ito", "optiona", "big=2\r\ndraw_ui=0\r\noptiona")},
        {"W missing-glyph m.ito:15 intro/text_one", None, typed("m.ito", "It rains", "It 🧠 rains")},
    };
}

inline QList<Mistake> fileMistakes()
{
    using enum Remedy;
    QBuffer bitmap;
    QImage::fromData(pngOf({31, 31})).save(&bitmap, "BMP");
    const auto withKey = [](const QByteArray &line) { return typed("m.ito", "mystery_sound=\"forest\"", line); };
    const auto renamed = [](const QString &from, const QString &to) {
        return [=](Snapshot &mod) {
            mod.put(mod.file(from)->movedTo(to));
            mod.remove(from);
        };
    };
    return {
        {"E missing-file m.ito:3 mystery/art", Offered, typed("m.ito", "m\\icon", "m\\art\\icon")},
        {"E missing-file m.ito:21 progress/one_frc", Offered, typed("m.ito", "door.ito", "dor.ito")},
        {"E missing-file m/door.ito:5 event/image", Offered, typed("m/door.ito", "door.png", "door")},
        {"E missing-file m.ito:21 progress/one_frc", Offered, typed("m.ito", "door.ito", "door")},
        {"E missing-file m.ito:3 mystery/art", None, [](Snapshot &mod) { mod.remove("m/icon.png"); }},
        {"E unreadable-file m/door.ito", None, [](Snapshot &mod) { mod.put(File::onDisk("m/door.ito", ":/absent")); }},
        {"E path-prefix m.ito:21 progress/one_frc", Safe, typed("m.ito", "mystery\\m\\door", "m\\door")},
        {"E path-prefix m.ito:3 mystery/art", Safe, typed("m.ito", "m\\icon", "mystery\\m\\icon")},
        {"E path-prefix m/door.ito:5 event/image", Safe, typed("m/door.ito", "mystery\\m\\door", "door")},
        {"N path-case m.ito:3 mystery/art", Safe, typed("m.ito", "icon.png", "Icon.PNG")},
        {"E path-outside m.ito:3 mystery/art", Offered, typed("m.ito", "m\\icon", "C:\\Art\\icon")},
        {"W path-escape m/door.ito:5 event/image", Offered,
         both(renamed("m/door.png", "m/night.png"), typed("m/door.ito", "door.png", "night.png"))},
        {"W windows-name m.ito:14 intro/art", Offered,
         both(renamed("m/intro.png", "m/aux.png"), typed("m.ito", "intro.png", "aux.png"))},
        {"W windows-name m.ito:14 intro/art", Offered,
         both(renamed("m/intro.png", "m/what?.png"), typed("m.ito", "intro.png", "what?.png"))},
        {"W windows-name m.ito:14 intro/art", Offered,
         both(renamed("m/intro.png", "m/art./a.png"), typed("m.ito", "intro.png", "art.\\a.png"))},
        {"W windows-name m.ito:14 intro/art", Offered,
         both(renamed("m/intro.png", "m/intro.png?raw=1"), typed("m.ito", "intro.png", "intro.png?raw=1"))},
        {"E wrong-file-kind m/last.ito:9 event/winnumbera", Offered,
         typed("m/last.ito", "trigger_enemy", "trigger_event")},
        {"E wrong-file-kind m/last.ito:9 event/winnumbera", None, stored("m/boss.ito", pngOf({1, 1}))},
        {"E image-format m.ito:3 mystery/art", Offered, stored("m/icon.png", bitmap.data())},
        {"E image-format m.ito:3 mystery/art", None, stored("m/icon.png", pngOf({31, 31}).left(45))},
        {"E image-size m.ito:3 mystery/art", Offered, stored("m/icon.png", pngOf({62, 60}))},
        {"E image-size m.ito:3 mystery/art", None,
         stored("m/icon.png", pngOf({31, 31}).replace(16, 8, QByteArray::fromHex("0001000000010000")))},
        {"W image-palette m.ito:3 mystery/art", Offered, stored("m/icon.png", pngOf({31, 31}, 0xFF102030))},
        {"W big-art-frame m/door.ito:6 event/image", Offered,
         both(typed("m/door.ito", "options=", "big=\"1\"\r\noptions="),
              stored("m/door.png", pngOf({506, 220}, 0xFFFFFFFF)))},
        {"N prize-line-twice m/door.ito:16 event/failureb", Offered,
         both(typed("m/door.ito", "Silence.", "Silence.#(+Injury)"),
              typed("m/door.ito", "\"item\"\r\nfailnumberb=\"STEAK KNIFE\"", "\"injury\""))},
        {"W ui-no-window m.ito:4 mystery/custom_ui", None,
         both(withKey("custom_ui=\"m\\ui.png\""), stored("m/ui.png", pngOf({512, 288})))},
        {"W audio-format m.ito:4 mystery/mystery_sound", Offered,
         both(withKey("mystery_sound=\"m\\a.ogg\""), stored("m/a.ogg", soundFileOf(440, 100, SoundUse::Effect)))},
        {"W sidecar m.ito", None, stored("m/.itomaki/notes.json", "{")},
        {"N unused-file m/spare.png", None, stored("m/spare.png", pngOf({1, 1}))},
    };
}

inline QList<Mistake> storyMistakes()
{
    using enum Remedy;
    const auto main = [](const QByteArray &from, const QByteArray &to) { return typed("m.ito", from, to); };
    const auto door = [](const QByteArray &from, const QByteArray &to) { return typed("m/door.ito", from, to); };
    const auto alsoWins = [&](const QByteArray &lines) { return door("optionb", lines + "\r\noptionb"); };
    const auto lastSetsB = typed("m/last.ito", "options=\"1\"",
                                 "options=\"2\"\r\noptionb=\"go\"\r\ntestb=\"story\"\r\nsuccessb=\"Out.\"\r\n"
                                 "extra_winprizeb=\"ending_trigger\"\r\nextra_winnumberb=\"1\"");
    const QByteArray loop = "winprizea=\"trigger_event\"\r\nwinnumbera=\"mystery\\m\\bath.ito\"";
    return {
        {"W step-gap m.ito:23 progress/thr_loc", Offered, main("two_loc=\"forest\"", "")},
        {"W page-gap m.ito:16 intro/text_thr", Offered, main("text_two", "text_thr")},
        {"E step-restricted m.ito:20 progress/one_loc", Offered, main("village", "school")},
        {"W unreachable-step m.ito:23 progress/thr_loc", None, main("two_loc=\"forest\"", "two_loc=\"ending\"")},
        {"W unreachable-step m.ito:22 progress/two_loc", None,
         both(alsoWins("ending=\"1\""), typed("m/bath.ito", "options", "ending=1\r\noptions"))},
        {"E undefined-ending m/door.ito:12 event/extra_winnumbera", Offered,
         alsoWins("extra_winprizea=\"ending_trigger\"\r\nextra_winnumbera=\"2\"")},
        {"E undefined-card m/door.ito:12 event/winnumberb", Offered,
         alsoWins("winprizeb=\"card_add\"\r\nwinnumberb=\"CARD_BBB\"")},
        {"W unreachable-ending m.ito:30 ending_b/end_title", None, door("ending_trigger", "doom")},
        {"W ending-by-default m/door.ito:1 event/extra_failprizeb", Offered,
         alsoWins("extra_winprizea=\"ending_trigger\"\r\nextra_winnumbera=\"0\"")},
        {"W ending-overridden m/door.ito:14 event/extra_winprizeb", Offered,
         both(lastSetsB,
              typed("m/last.ito", "testa", "extra_winprizea=\"ending_trigger\"\r\nextra_winnumbera=\"0\"\r\ntesta"))},
        {"W lock-before-key m/door.ito:11 event/b_required", Offered, both(alsoWins("b_required=\"DAMP\""), lastSetsB)},
        {"W unobtainable-card m.ito:7 card_a/trigger", Offered, typed("m/bath.ito", "card_add", "curse")},
        {"E endless-loop m/bath.ito:9 event/winnumbera", None,
         typed("m/bath.ito", "winprizea=\"card_add\"\r\nwinnumbera=\"CARD_AAA\"", loop)},
        {"W option-count m/door.ito:4 event/options", Offered, door("\"2\"", "\"1\"")},
        {"W option-count m/door.ito:4 event/options", Offered, door("\"2\"", "\"3\"")},
        {"W option-count m/bath.ito:4 event/options", Offered,
         typed("m/bath.ito",
               "testa=", "testb=\"story\"\r\noptionc=\"wade\"\r\ntestc=\"story\"\r\nsuccessc=\"Wet.\"\r\ntesta=")},
        {"W all-options-locked m/bath.ito:5 event/a_required", None,
         typed("m/bath.ito", "optiona", "a_required=\"TORCH\"\r\noptiona")},
        {"W prize-slot m/door.ito:14 event/winprizeb", Safe, both(door("extra_win", "win"), door("extra_win", "win"))},
        {"W prize-slot m/bath.ito:8 event/extra_winprizea", Offered,
         both(typed("m/bath.ito", "winprize", "extra_winprize"), typed("m/bath.ito", "winnumber", "extra_winnumber"))},
        {"W prize-slot m/door.ito:14 event/winprizeb", Offered,
         door(
             "extra_winprizeb=\"ending_trigger\"\r\nextra_winnumberb=\"1\"",
             "winprizeb=\"ending_trigger\"\r\nwinnumberb=\"1\"\r\nextra_winprizeb=\"doom\"\r\nextra_winnumberb=\"2\"")},
        {"N chain-slot m/door.ito:11 event/winprizeb", None,
         alsoWins("winprizeb=\"trigger_event\"\r\nwinnumberb=\"mystery\\m\\bath.ito\"")},
        {"W fleeable-boss m/boss.ito:6 enemy/can_run", Offered, typed("m/boss.ito", "run=\"0\"", "run=\"1\"")},
        {"W harmful-item m/door.ito:18 event/failnumberb", None, door("STEAK KNIFE", "VIGIL PAMPHLET")},
        {"W unknown-name m/door.ito:18 event/failnumberb", Offered, door("STEAK KNIFE", "BASEBALL #SP")},
        {"W never-appears m/boss.ito:2 enemy/location", None,
         typed("m/boss.ito", "[enemy]", "[enemy]\r\nlocation=\"gozu\"")},
        {"W missing-value m/door.ito:1 event/load_sound", None, alsoWins("wineffecta=\"sound\"")},
        {"W needs-mystery bath.ito:9 event/winprizea", None,
         [](Snapshot &mod) {
             plant(mod, "m/bath.ito", "[event]", "[event]\r\nlocation=\"school\"");
             mod = modOf({{"bath.ito", *mod.file("m/bath.ito")->bytes()}});
         }},
        {"W summary-missing m.ito:35 big_ending/end_txtb", None, main("Wet.", "")},
    };
}

inline const QList<Mistake> &mistakes()
{
    static const QList<Mistake> all = syntaxMistakes() + valueMistakes() + fileMistakes() + storyMistakes();
    return all;
}

} // namespace itomaki::testing
