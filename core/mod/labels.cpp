#include "core/mod/labels.h"

#include "core/base/tr.h"
#include "core/mod/parts.h"
#include "core/mod/references.h"
#include "core/mod/sidecarfiles.h"

namespace itomaki {
namespace {

QString captioned(const QString &caption, const QString &title)
{
    return isBlank(title) ? caption : Tr::tr("%1: %2").arg(caption, oneLine(title));
}

QString sectionTitle(const Mystery &mystery, const QString &section, const QString &titleKey)
{
    return captioned(sectionSpec(section)->label, mystery.value(section, titleKey));
}

QString prizeValueLabel(const Snapshot &snapshot, const Prize &prize)
{
    if (const auto card = prize.card()) {
        const Mystery mystery(snapshot, prize.valueAddress.file);
        const QString name = mystery.value(keys::cardSection(*card), "name");
        return isBlank(name) ? cardTitle(mystery, *card) : name;
    }
    if (prize.spec->leadsOn()) {
        const File *file = linkedFile(snapshot, prize.valueAddress);
        return file ? fileTitle(snapshot, file->path()) : prize.value;
    }
    return prize.spec->value == PrizeValue::Nothing ? QString() : prize.value;
}

} // namespace

QString fileTitle(const Snapshot &snapshot, const QString &file)
{
    if (file == packFile) {
        const QString title = packDetail(snapshot, "title").simplified();
        return title.isEmpty() ? Item(snapshot, file).stem() : title;
    }
    const File *found = snapshot.file(file);
    if (found && found->isIto()) {
        const KindSpec &kind = kindSpec(found->document().kind());
        if (const QString name = found->document().value(kind.section, kind.titleKey); !isBlank(name))
            return oneLine(name);
    }
    return nameOf(file);
}

QString countLabel(Kind kind, int count)
{
    switch (kind) {
    case Kind::Mystery:
        return Tr::tr("%n mystery(s)", nullptr, count);
    case Kind::Event:
        return Tr::tr("%n event(s)", nullptr, count);
    case Kind::Enemy:
        return Tr::tr("%n enemy(s)", nullptr, count);
    case Kind::Character:
        return Tr::tr("%n playable character(s)", nullptr, count);
    default:
        return Tr::tr("%n file(s)", nullptr, count);
    }
}

QString cardTitle(const Mystery &mystery, int card)
{
    return sectionTitle(mystery, keys::cardSection(card), "name");
}

QString endingTitle(const Mystery &mystery, int ending)
{
    return sectionTitle(mystery, keys::endingSection(ending), "end_title");
}

QString prizeLabel(const Snapshot &snapshot, const Prize &prize)
{
    if (!prize.spec)
        return captioned(prize.code, prize.value);
    if (const auto ending = prize.ending())
        return endingTitle({snapshot, prize.valueAddress.file}, *ending);
    if (const auto amount = wholeNumber(prize.value); amount && prize.spec->value == PrizeValue::Number)
        return prize.spec->label + QString::asprintf(" %+d", *amount);
    return captioned(prize.spec->label, prizeValueLabel(snapshot, prize));
}

QString testLabel(const Event &event, int option)
{
    const QString test = event.test(option);
    return test.isEmpty() || test == "story" ? Tr::tr("No test") : oneLine(choiceLabel(choices::tests(), test));
}

QString lockLabel(const Event &event, int option)
{
    const QString card = oneLine(event.value(keys::option(option).required));
    return card.isEmpty() ? card : Tr::tr("needs %1").arg(card);
}

QStringList prizeLabels(const Snapshot &snapshot, const QList<Prize> &prizes)
{
    QStringList labels;
    for (const Prize &prize : prizes) {
        const bool leadsOn = prize.spec && prize.spec->leadsOn() && !prize.value.isEmpty();
        labels.append(oneLine(leadsOn ? prizeValueLabel(snapshot, prize) : prizeLabel(snapshot, prize)));
    }
    return labels;
}

QString outcomeLabel(const Snapshot &snapshot, const QString &event, int option, bool success)
{
    return prizeLabels(snapshot, Event(snapshot, event).prizes(option, success)).join(", ");
}

QString addressLabel(const Snapshot &snapshot, const Address &address)
{
    const SectionSpec *section = sectionSpec(address.section);
    const Kind kind = snapshot.document(address.file).kind();
    const bool inMystery = kind == Kind::Mystery && kindOfSection(address.section) == kind;
    QStringList parts;
    if (!inMystery || snapshot.isPack())
        parts.append(fileTitle(snapshot, address.file));
    const Address part = inMystery && address.section != "big_ending" ? partOf(snapshot, address) : address;
    if (const auto step = part.step(); step && inMystery)
        parts.append(Tr::tr("Step %1").arg(*step + 1));
    else if (inMystery || (kind == Kind::Character && kindOfSection(address.section) == kind && section->optional))
        parts.append(sectionSpec(part.section)->label);

    if (const QString rest = labelInPart(snapshot, address); !rest.isEmpty())
        parts.append(rest);
    return parts.join(u" › ");
}

QString labelInPart(const Snapshot &snapshot, const Address &address)
{
    const std::optional<Field> known = fieldIn(snapshot.document(address.file), address.section, address.key);
    const Field *field = known ? &*known : fieldSpec(address.section, address.key);
    QStringList parts;
    if (!sectionSpec(address.section) && !address.section.isEmpty())
        parts.append('[' + address.section + ']');
    if (const auto option = address.option()) {
        parts.append(Tr::tr("Option %1").arg(keys::capital(*option)));
        if (const auto success = address.position().success)
            parts.append(*success ? Tr::tr("Success") : Tr::tr("Failure"));
    }
    if (address.isNote)
        parts.append(Tr::tr("My note"));
    else if (!address.key.isEmpty())
        parts.append(field ? field->label : oneLine(address.key));
    else if (address.line > 0)
        parts.append(Tr::tr("Line %1").arg(address.line));
    return parts.join(u" › ");
}

QString excerptAround(const QString &text, int position)
{
    constexpr int lead = 16;
    return position > lead ? u'…' + oneLine(text.mid(position - lead, excerptLength))
                           : oneLine(text.left(excerptLength));
}

QString oneLine(QString value)
{
    return value.replace('#', ' ').simplified();
}

} // namespace itomaki
