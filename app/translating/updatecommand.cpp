#include "app/translating/updatecommand.h"

#include "app/dialogs/filedialogs.h"
#include "app/session/attempt.h"
#include "app/session/workbench.h"
#include "app/textview/wordchanges.h"
#include "app/widgets/lazyrow.h"
#include "core/mod/labels.h"
#include "core/shipping/update.h"
#include "core/sidecar/fieldids.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace itomaki {

namespace {

class UpdateDialog : public QDialog
{
public:
    UpdateDialog(Item mod, Update update, QWidget *parent)
        : QDialog(parent)
        , m_mod(std::move(mod))
        , m_update(std::move(update))
    {
        setWindowTitle(Tr::tr("Update from a New Version"));
        auto *list = new QTreeWidget;
        list->setObjectName("updateRows");
        list->setAccessibleName(Tr::tr("Changes"));
        list->setHeaderLabels({Tr::tr("Where"), Tr::tr("Change")});
        list->setRootIsDecorated(false);
        list->setUniformRowHeights(true);
        list->header()->resizeSection(0, fontMetrics().averageCharWidth() * 60);
        for (const Difference &difference : std::as_const(m_update.differences))
            list->addTopLevelItem(new LazyRow([this, difference] { return LazyRow::Texts{describe(difference)}; }));
        auto *words = new WordChanges(Tr::tr("Now"), Tr::tr("In the new version"));
        connect(list, &QTreeWidget::currentItemChanged, words, [this, list, words] {
            const auto [before, after] = addressesOf(m_update.differences.value(list->currentIndex().row()));
            words->setValues(m_mod.snapshot().value(before), m_update.updated.snapshot().value(after));
        });
        list->setCurrentItem(list->topLevelItem(0));
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto *layout = new QVBoxLayout(this);
        layout->addWidget(plainLabel(Tr::tr("The new version has %n change(s). Your translations and notes stay with "
                                            "their texts, and Undo takes it all back.",
                                            nullptr, int(m_update.differences.size()))));
        layout->addWidget(list, 1);
        layout->addWidget(words);
        layout->addWidget(buttons);
        buttons->addButton(Tr::tr("&Update"), QDialogButtonBox::AcceptRole)->setDefault(true);
        resize(fontMetrics().averageCharWidth() * 130, fontMetrics().height() * 36);
    }

private:
    /// In the mod and in its new version. Null where that has none, and for a picture or a sound.
    std::pair<Address, Address> addressesOf(const Difference &difference) const
    {
        const QString formerId = difference.formerId.isEmpty() ? difference.id : difference.formerId;
        return {difference.what == Difference::What::Added ? Address() : FieldIds(m_mod).addressOf(formerId),
                difference.what == Difference::What::Removed ? Address()
                                                             : FieldIds(m_update.updated).addressOf(difference.id)};
    }

    QStringList describe(const Difference &difference) const
    {
        const auto [before, after] = addressesOf(difference);
        const auto label = [](const Item &item, const Address &field, const QString &id) {
            return fieldSpec(field.section, field.key) ? addressLabel(item.snapshot(), field) : id;
        };
        switch (difference.what) {
        case Difference::What::Added:
            return {label(m_update.updated, after, difference.id), Tr::tr("New")};
        case Difference::What::Removed:
            return {label(m_mod, before, difference.id), Tr::tr("Removed")};
        case Difference::What::Moved:
            return {label(m_update.updated, after, difference.id),
                    Tr::tr("Moved from %1").arg(label(m_mod, before, difference.formerId))};
        case Difference::What::Changed:
            break;
        }
        return {label(m_update.updated, after, difference.id), Tr::tr("Changed")};
    }

    Item m_mod;
    Update m_update;
};

} // namespace

void updateFromNewVersion(Workbench &bench)
{
    const QString path =
        askForSource(&bench, Tr::tr("Choose the New Version's Zip or Its Main File"), Tr::tr("Mods (*.zip *.ito)"));
    if (path.isEmpty())
        return;
    Session &session = bench.session();
    const Item mod = session.item();
    const Result<Update> update = ModalTask{&bench, Tr::tr("Reading..."), nothingWasChanged()}.read(
        [&, saved = session.project().saved()](const Progress &progress) {
            return planUpdate(mod, saved, path, progress);
        });
    if (!update)
        return;
    const QList<Change> changes = changesBetween(mod.snapshot(), update->updated.snapshot());
    if (changes.isEmpty()) {
        session.notify(Tr::tr("That version is the same as this one."));
    } else if (UpdateDialog(mod, *update, &bench).exec() == QDialog::Accepted) {
        const auto unlocked = session.project().unlocked();
        session.project().edit(Tr::tr("Update from a New Version"), {},
                               [&](Snapshot &edited) { applyChanges(edited, changes); });
    }
}

} // namespace itomaki
