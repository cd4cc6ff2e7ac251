#include "app/forms/prompts.h"

#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/project/naming.h"
#include "core/project/paths.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace itomaki {

bool attemptEdit(Session &session, QWidget *parent, const QString &title, const Address &place,
                 const std::function<Status(Snapshot &)> &change)
{
    Snapshot changed = session.snapshot();
    if (const Status status = change(changed); !status) {
        showError(parent, Tr::tr("Nothing was changed."), status.message());
        return false;
    }
    session.project().edit(withoutMnemonic(title), place, [&changed](Snapshot &snapshot) { snapshot = changed; });
    return true;
}

void revealToOverwrite(Session &session, QWidget *window, const Address &field)
{
    session.reveal(field);
    auto *text = qobject_cast<QPlainTextEdit *>(window->focusWidget());
    if (text && text->objectName() == field.section + '/' + field.key)
        text->selectAll();
}

QString askText(QWidget *parent, const QString &title, const QString &question, const QString &proposal)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto *input = new QLineEdit(proposal);
    input->setAccessibleName(question);
    input->setMinimumWidth(input->fontMetrics().averageCharWidth() * 56);
    input->selectAll();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(question));
    layout->addWidget(input);
    layout->addWidget(buttons);
    QObject::connect(input, &QLineEdit::textChanged, buttons, [buttons](const QString &text) {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!isBlank(text));
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? input->text().trimmed() : QString();
}

QString askForSource(QWidget *parent, const QString &title, const QString &filter)
{
    QSettings settings;
    const QString path =
        QFileDialog::getOpenFileName(parent, title, settings.value("sourceFolder", QDir::homePath()).toString(),
                                     filter + ";;" + Tr::tr("All files (*)"));
    if (!path.isEmpty())
        settings.setValue("sourceFolder", QFileInfo(path).path());
    return path;
}

void openExternally(Session &session, QWidget *parent, const File &file)
{
    const auto fail = [&](const QString &cause) {
        showError(parent, Tr::tr("%1 was not opened.").arg(nameOf(file.path())), cause);
    };
    // The system goes by the name, and someone else's mod could call a program its music.
    const QString suffix = safeSuffix(file.path());
    if (!QStringList{"png", "jpg", "jpeg", "bmp", "gif", "ogg", "wav", "mp3", "flac"}.contains(suffix)) {
        fail(Tr::tr("Its name is not that of a picture or a sound."));
        return;
    }
    const Snapshot &saved = session.project().saved();
    QString path = saved.diskPath(file.path());
    if (const File *onDisk = saved.file(file.path());
        saved.root().isEmpty() || !onDisk || !onDisk->hasSameBytes(file)) {
        const Result<QString> copy = session.loans().lend(session.project().savedItem(), file);
        if (!copy) {
            fail(copy.message());
            return;
        }
        path = *copy;
    }
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        fail(Tr::tr("The system has no program for this kind of file."));
}

} // namespace itomaki
