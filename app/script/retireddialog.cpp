#include "app/script/retireddialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace itomaki {

void showRetired(QWidget *parent, const QList<TextRow> &rows)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Translations Left Over"));

    auto *list = new QPlainTextEdit;
    list->setObjectName("retiredList");
    list->setAccessibleName(dialog->windowTitle());
    list->setReadOnly(true);
    list->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    QTextCharFormat heading;
    heading.setFontWeight(QFont::Bold);
    QTextCharFormat source;
    source.setFontItalic(true);
    QTextCursor cursor(list->document());
    for (const TextRow &row : rows) {
        cursor.insertText((row.where.isEmpty() ? row.id : row.where) + '\n', heading);
        cursor.insertText(shownValue(row.source) + '\n', source);
        cursor.insertText(QString::fromUtf16(u"→ ") + shownValue(row.target) + "\n\n", {});
    }
    list->moveCursor(QTextCursor::Start);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(
        hintLabel(Tr::tr("The mod no longer has these texts. Their translations are kept for you to copy.")));
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    dialog->resize(list->fontMetrics().averageCharWidth() * 90, list->fontMetrics().height() * 28);
    dialog->show();
}

} // namespace itomaki
