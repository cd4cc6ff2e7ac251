#include "tests/core/story/stories.h"

#include "core/schema/keys.h"
#include "tests/support/mods.h"

namespace itomaki::testing {
namespace {

QString pick(QRandomGenerator &random, const QStringList &words)
{
    return words[random.bounded(int(words.size()))];
}

QString randomOutcome(QRandomGenerator &random, const keys::Outcome &names, int firstTarget, int events)
{
    const QString amount = QString::number(random.bounded(-3, 4));
    QStringList prizes{"stamina " + amount, "doom " + amount, "card_add CARD_BBB", "item TORCH", "trigger_enemy @foe"};
    for (int copy = 0; copy < 3 && firstTarget < events; ++copy)
        prizes.append(QString("trigger_event @e%1").arg(random.bounded(firstTarget, events)));
    const QStringList prize = pick(random, prizes).split(' ');
    const QStringList extra =
        pick(random, {"reason " + amount, "stamina 1", QString("ending_trigger %1").arg(random.bounded(3))}).split(' ');
    return QString(" %1=%2 %3=%4 %5=%6 %7=%8")
        .arg(names.prize, prize[0], names.value, prize[1], names.extraPrize, extra[0], names.extraValue, extra[1]);
}

} // namespace

Snapshot storyOf(const QStringList &texts)
{
    QList<std::pair<QString, QByteArray>> files;
    for (const QString &text : texts) {
        QStringList words = text.split(' ', Qt::SkipEmptyParts);
        const QString name = words.takeFirst();
        for (QString &word : words) {
            const QString value = word.section('=', 1);
            const QString written = value.startsWith('@') ? "mystery\\m\\" + value.sliced(1) + ".ito" : value;
            if (!word.startsWith('['))
                word = word.section('=', 0, 0) + "=\"" + written + '"';
        }
        files.append({(name == "m" ? name : "m/" + name) + ".ito", words.join("\r\n").toUtf8()});
    }
    return modOf(files);
}

QString mysteryForcing(const QString &events, const QString &more)
{
    QString text = "m [mystery] name=M [intro] text_one=Once [progress]";
    const QStringList names = events.split(' ');
    for (int step = 0; step < names.size(); ++step) {
        text += ' ' + keys::step(step).place + "=school";
        if (names[step] != "-")
            text += ' ' + keys::step(step).event + "=@" + names[step];
    }
    return text + ' ' + more + " [ending_a] end_txta=A [ending_b] end_txta=B [ending_c] end_txta=C";
}

Snapshot randomStory(QRandomGenerator &random, int steps, int events, bool loops)
{
    QStringList forced;
    for (int step = 0; step < steps; ++step)
        forced.append(random.bounded(6) == 0 ? QString("-") : QString("e%1").arg(random.bounded(events)));
    QStringList texts{
        mysteryForcing(forced.join(' '),
                       "[card_a] name=OMEN trigger=start a_effect=investigation_doom a_value=1 b_effect=combat_reason "
                       "b_value=-1 [card_b] name=KEY a_effect=luck a_value=2 b_effect=onetime_stamina b_value=3"),
        QString("foe [enemy] name=FOE ending=%1 can_run=%2").arg(random.bounded(2)).arg(random.bounded(2))};
    for (int event = 0; event < events; ++event) {
        const int options = random.bounded(1, 4);
        QString text = QString("e%1 [event] name=E%1 options=%2").arg(event).arg(options);
        text += random.bounded(10) == 0 ? QString(" ending=1") : QString();
        for (int option = 0; option < options; ++option) {
            const keys::Option names = keys::option(option);
            text += ' ' + names.test + '=' + pick(random, {"story", "story", "luck", "strength", "funds1"});
            text +=
                ' ' + names.required + '=' + (option == 0 ? QString() : pick(random, {"", "", "KEY", "LIGHTSOURCE"}));
            for (const bool success : {true, false})
                text += randomOutcome(random, keys::outcome(option, success), loops ? 0 : event + 1, events);
        }
        texts.append(text);
    }
    return storyOf(texts);
}

Snapshot chainStory(int length, const QString &last)
{
    QStringList texts{mysteryForcing("e1")};
    for (int event = 1; event < length; ++event)
        texts.append(
            QString("e%1 [event] options=1 winprizea=trigger_event winnumbera=@e%2").arg(event).arg(event + 1));
    return storyOf(texts << QString("e%1 [event] options=1 %2").arg(length).arg(last));
}

} // namespace itomaki::testing
