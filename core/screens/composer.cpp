#include "core/screens/composer.h"

#include "core/mod/references.h"
#include "core/mod/standins.h"
#include "core/schema/usage.h"
#include "core/screens/textfit.h"

namespace itomaki {

Composer::Composer(const Snapshot &files, const Screen &shown, const ScreenState &now)
    : snapshot(files)
    , screen(shown)
    , state(now)
{}

Box &Composer::add(BoxKind kind, const QRect &rect, const Address &field)
{
    return m_layout.emplace_back(Box{kind, rect, field});
}

Box &Composer::emblem(const QString &name, const QRect &rect, const Address &field)
{
    Box &box = add(BoxKind::Emblem, rect, field);
    box.emblem = name;
    return box;
}

Box &Composer::picture(const Address &field, const QRect &rect, const QString &fallback)
{
    Box &box = add(BoxKind::Picture, rect, field);
    box.emblem = fallback;
    if (const File *file = linkedFile(snapshot, field))
        box.picture = *file;
    box.ghost = state.editing && isStandIn(snapshot, field);
    return box;
}

Box &Composer::label(BoxKind ground, const Region &box, const QString &words, const Address &field,
                     Qt::Alignment alignment)
{
    if (ground != BoxKind::Text)
        add(ground, box.rect, field);
    const int margin = std::max(0, box.rect.width() - box.width) / 2;
    const int top = alignment & Qt::AlignTop && ground == BoxKind::TextBox ? 4 : 0;
    Box &text = add(BoxKind::Text, box.rect.adjusted(margin, top, -margin, 0), field);
    text.lines = fitText(words, box).lines;
    text.alignment = alignment;
    text.face = box.face;
    text.onWhite = ground == BoxKind::Panel || ground == BoxKind::Button;
    return text;
}

Box &Composer::text(BoxKind ground, const Region &box, const Address &field, Qt::Alignment alignment)
{
    Box &text = label(ground, box, snapshot.value(field), field, alignment);
    text.maxLines = box.lines;
    text.maxWidth = box.width;
    return editable(text);
}

Box &Composer::editable(Box &text) const
{
    text.editable = true;
    text.ghost = state.editing && (snapshot.value(text.address).isEmpty() || isStandIn(snapshot, text.address));
    return text;
}

Layout Composer::finish()
{
    const Box *typed = state.typingIn.isNull() ? nullptr : editableBox(m_layout, state.typingIn);
    if (!typed)
        return std::move(m_layout);
    Box &box = m_layout.emplace_back(m_layout.takeAt(typed - m_layout.constData()));
    box.scroll = state.scroll;
    // The game has no line for nothing, nor behind a last break, but the caret needs one.
    const QString value = snapshot.value(box.address);
    if (box.lines.size() == box.linesAbove + box.linesBelow || value.trimmed().endsWith('#'))
        box.lines.insert(box.lines.size() - box.linesBelow, QString());
    return std::move(m_layout);
}

void Composer::plainFields()
{
    static const QHash<QString, BoxKind> grounds{{"panel", BoxKind::Panel}, {"box", BoxKind::TextBox}};
    const Document document = snapshot.document(screen.file);
    const qsizetype firstButton =
        std::ranges::find_if(m_layout, [](const Box &box) { return box.button >= 0; }) - m_layout.begin();
    const Layout buttons = m_layout.sliced(firstButton);
    m_layout.resize(firstButton);

    for (const SectionSpec &section : sectionSpecs(document.kind())) {
        for (const Field &field : section.fields) {
            if (field.box.isEmpty() || screenKindOfBox(field.box) != screen.kind
                || shippedRegion(field.box).ground.isEmpty())
                continue;
            const Address address{screen.file, section.name, field.key};
            if (screenFor(snapshot, address, screen) != screen || !hasEffect(document, section.name, field))
                continue;

            const Region box = region(field.box);
            if (field.type == FieldType::Picture) {
                picture(address, box.rect);
                add(BoxKind::Frame, box.rect);
            } else {
                text(grounds.value(box.ground, BoxKind::Text), box, address, box.alignment);
            }
        }
    }
    m_layout += buttons;
}

Box &Composer::button(const Region &box, const QString &words, int number, const Address &field)
{
    add(BoxKind::Button, box.rect, field).button = number;
    Box &text = label(BoxKind::Text, box, words, field);
    text.onWhite = true;
    return text;
}

} // namespace itomaki
