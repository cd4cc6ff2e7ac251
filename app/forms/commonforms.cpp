#include "app/art/otherprograms.h"
#include "app/commands/filecommands.h"
#include "app/commands/storycommands.h"
#include "app/forms/fightpanel.h"
#include "app/forms/formbuilders.h"
#include "app/forms/thumbnail.h"
#include "app/sound/soundimport.h"
#include "app/widgets/plaintext.h"
#include "core/edits/links.h"
#include "core/edits/pictures.h"
#include "core/edits/sequence.h"
#include "core/mod/labels.h"
#include "core/mod/parts.h"
#include "core/mod/references.h"
#include "core/packs/members.h"
#include "core/sound/codecs.h"

#include <QDir>
#include <QListWidget>

namespace itomaki {

void addUnknownKeys(Form &form)
{
    constexpr int most = 30;
    const QList<Address> unknown = unknownKeysOf(form.snapshot(), form.part());
    QString section;
    for (const Address &field : unknown.mid(0, most)) {
        if (std::exchange(section, field.section) != field.section) {
            const bool familiar = sectionSpec(section) != nullptr;
            form.addHeading(familiar ? Form::tr("Unknown to Itomaki") : '[' + oneLine(section) + ']');
        }
        const auto remove = [&form, field] {
            form.session().project().edit(Form::tr("Remove the Key"), field,
                                          [&](Snapshot &edited) { edited.removeKey(field); });
        };
        form.addField(field, {},
                      {{field.section + '/' + field.key + "/remove", "remove", Form::tr("Remove this key"), remove}});
    }
    if (unknown.size() > most)
        form.addHint(Form::tr("%n more key(s) can be edited under Source.", nullptr, int(unknown.size() - most)));
}

void addFileTools(Form &form)
{
    const QString file = form.part().file;
    form.addPartTools({
        {"renameFile", "edit", Form::tr("Rename or move the file"),
         [&form, file] { askToRename(form.session(), form.window(), file); }},
        {"deleteFile", "remove", Form::tr("Delete the file"),
         [&form, file] { askToDelete(form.session(), form.window(), file); },
         [&form, file] { return file != form.session().item().file(); }},
    });
}

void addLinkList(Form &form, const QString &name, const QString &heading, const QString &whenEmpty,
                 const std::function<QList<Address>()> &fields)
{
    auto *list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(heading);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto follow = [&form](const QListWidgetItem *item) {
        if (const auto field = item->data(Qt::UserRole).value<Address>(); !field.isNull())
            form.session().reveal(field);
    };
    QObject::connect(list, &QListWidget::itemClicked, list, follow);
    QObject::connect(list, &QListWidget::itemActivated, list, follow);
    form.addHeading(heading);
    form.addWidget(list, [&form, list, whenEmpty, fields] {
        list->clear();
        for (const Address &field : fields()) {
            auto *item = new QListWidgetItem(addressLabel(form.snapshot(), field), list);
            item->setData(Qt::UserRole, QVariant::fromValue(field));
            item->setForeground(list->palette().link());
        }
        if (list->count() == 0)
            list->addItem(whenEmpty);
        list->setFixedHeight(std::min(list->count(), 6) * list->sizeHintForRow(0) + 2 * list->frameWidth() + 2);
    });
}

void addUsedBy(Form &form)
{
    const QString &file = form.part().file;
    if (file != form.session().item().file()
        && !(isMember(form.snapshot(), file) && linksTo(form.snapshot(), file).isEmpty()))
        addLinkList(form, "usedBy", Form::tr("Used by"),
                    Form::tr("Nothing refers to this file, so players do not get it."),
                    [&form] { return linksTo(form.snapshot(), form.part().file); });
}

QList<Form::Tool> moveTools(Form &form, const Sequence &sequence, int row, const std::function<int()> &count)
{
    const auto moveBy = [&form, sequence, row](int by) {
        return [&form, sequence, row, by] { moveRow(form.session(), sequence.address(row), row, row + by); };
    };
    const QString name = sequence.address(row).section + '/' + sequence.address(row).key;
    return {{name + "/up", "up", Form::tr("Move up"), moveBy(-1), [row] { return row > 0; }},
            {name + "/down", "down", Form::tr("Move down"), moveBy(1), [row, count] { return row + 1 < count(); }}};
}

void buildDocumentForm(Form &form)
{
    const File &file = *form.snapshot().file(form.part().file);
    const QList<SectionSpec> &sections = sectionSpecs(file.document().kind());
    addFileTools(form);
    if (!file.documentError().isEmpty())
        form.addHint(file.documentError());
    else if (sections.isEmpty())
        form.addHint(Form::tr(
            "This file is not a mystery, an event, an enemy or a character, so its keys are shown as they are."));
    for (const SectionSpec &section : sections)
        form.addFields({file.path(), section.name});
    if (file.document().kind() == Kind::Enemy)
        form.addBelow({file.path(), "enemy", "damagetype"}, new FightPanel(form.session(), file.path()));
    addUnknownKeys(form);
    addUsedBy(form);
}

void buildTranslationForm(Form &form, const QList<Address> &texts)
{
    if (texts.isEmpty())
        form.addHint(Tr::tr("There is nothing to translate here."));
    std::optional<int> option;
    for (const Address &field : texts) {
        if (std::exchange(option, field.option()) != field.option() && option)
            form.addHeading(Tr::tr("Option %1").arg(keys::capital(*option)));
        form.addField(field);
    }
}

void buildAssetForm(Form &form)
{
    const QString path = form.part().file;
    addFileTools(form);
    form.addHint(QDir::toNativeSeparators(path));
    if (form.snapshot().file(path)->pictureHeader().size.isValid()) {
        auto *picture = new Thumbnail;
        picture->setFixedHeight(240);
        form.addWidget(picture, [&form, picture, path] { picture->setFile(form.snapshot().file(path)); });
    }
    const auto open = [&form, path] { openExternally(form.session(), form.window(), *form.snapshot().file(path)); };
    if (slotAt(form.snapshot(), {path})) {
        const auto elsewhere = [&form, path] {
            if (!paintProgramName().isEmpty() || choosePaintProgram(form.window()))
                paintElsewhere(form.session(), form.window(), {path});
        };
        form.addButtons({{"paintFile", "brush", Form::tr("Paint"), [&form, path] { form.session().paint({path}); }},
                         {"paintElsewhere", "open", Form::tr("Paint in another program"), elsewhere}});
    } else {
        if (isSoundFile(path))
            form.addButtons(
                {{"listen", "play", Form::tr("Listen, or stop"), [&form, path] { listenTo(form.session(), {path}); }}});
        form.addButtons({{"openExternally", "open", Form::tr("Open in another program"), open}});
    }
    addUsedBy(form);
}

} // namespace itomaki
