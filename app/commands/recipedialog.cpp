#include "app/commands/recipedialog.h"

#include "app/session/attempt.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/sketch.h"
#include "core/base/tr.h"
#include "core/edits/recipes.h"
#include "core/mod/labels.h"
#include "core/story/plot.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace itomaki {
namespace {

class RecipeDialog : public QDialog
{
public:
    RecipeDialog(Session &session, QWidget *parent, std::optional<int> step)
        : QDialog(parent)
        , m_session(session)
        , m_step(step)
    {
        setWindowTitle(Tr::tr("Recipes"));
        m_list->setObjectName("recipes");
        m_list->setAccessibleName(windowTitle());
        for (const Recipe &one : recipes())
            m_list->addItem(one.label);
        m_list->setFixedWidth(m_list->sizeHintForColumn(0) + 24);
        m_title->setObjectName("title");
        m_title->setMaxLength(excerptLength);
        m_asksFor->setBuddy(m_title);
        m_effects->setObjectName("effects");
        m_effects->setAlignment(Qt::AlignTop);
        m_effects->setMinimumHeight(6 * fontMetrics().lineSpacing());
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_add = buttons->addButton(Tr::tr("&Add"), QDialogButtonBox::AcceptRole);

        auto *details = new QFormLayout;
        details->addRow(m_explanation);
        details->addRow(m_sketch);
        details->addRow(m_asksFor, m_title);
        details->addRow(m_effects);
        details->addRow(m_doubt);
        auto *layout = new QGridLayout(this);
        layout->addWidget(m_list, 0, 0);
        layout->addLayout(details, 0, 1);
        layout->addWidget(buttons, 1, 0, 1, 2);
        resize(m_list->width() + fontMetrics().averageCharWidth() * 84, fontMetrics().height() * 35);

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_list, &QListWidget::currentRowChanged, this, &RecipeDialog::explain);
        m_list->setCurrentRow(0);
    }

    const Recipe &recipe() const { return recipes().at(m_list->currentRow()); }
    RecipeOrder order() const
    {
        const QString title = m_title->text().simplified();
        return {m_session.story().file(), title.isEmpty() ? recipe().proposal : title, m_step};
    }

private:
    void explain()
    {
        m_explanation->setText(recipe().explanation);
        m_doubt->setText(recipe().doubt);
        m_asksFor->setText(recipe().asksFor);
        m_title->setPlaceholderText(recipe().proposal);
        QList<Sketch::Line> lines;
        for (const Recipe::Arrow &arrow : recipe().arrows)
            lines.append({arrow.from, arrow.to, arrow.label});
        m_sketch->draw(recipe().boxes, lines);

        const Snapshot &before = m_session.snapshot();
        Snapshot after = before;
        const QString file = order().mystery;
        const Result<Address> added = recipe().add(after, order());
        QStringList sentences =
            added ? QStringList(whatWasUsedUp(before, after, file).join(' ')) : QStringList(added.message());
        if (const QStringList harm = added ? harmToPlot({before, file}, {after, file}) : QStringList(); !harm.isEmpty())
            sentences.append(Tr::tr("This would change how your story works. Afterwards:") + ' ' + harm.first());
        m_effects->setText(sentences.join("\n\n"));
        m_add->setText(sentences.size() > 1 ? Tr::tr("&Add It Anyway") : Tr::tr("&Add"));
        m_add->setEnabled(bool(added));
    }

    Session &m_session;
    std::optional<int> m_step;
    QListWidget *m_list = new QListWidget;
    QLabel *m_explanation = plainLabel();
    Sketch *m_sketch = new Sketch;
    QLabel *m_asksFor = new QLabel;
    QLineEdit *m_title = new QLineEdit;
    QLabel *m_effects = plainLabel();
    QLabel *m_doubt = hintLabel();
    QPushButton *m_add = nullptr;
};

} // namespace

void askForRecipe(Session &session, QWidget *parent, std::optional<int> step)
{
    RecipeDialog dialog(session, parent, step);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const RecipeOrder order = dialog.order();
    const Result<Address> first = attemptEdit(session, parent, dialog.recipe().label, {order.mystery, "progress"},
                                              [&](Snapshot &edited) { return dialog.recipe().add(edited, order); });
    if (first)
        session.reveal(*first);
}

} // namespace itomaki
