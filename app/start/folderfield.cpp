#include "app/start/folderfield.h"

#include "app/dialogs/filedialogs.h"
#include "app/start/recentfiles.h"
#include "core/base/tr.h"

#include <QDir>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace itomaki {

QLayout *createFolderField(QLineEdit *line)
{
    line->setText(QDir::toNativeSeparators(usualFolder()));
    line->setObjectName("folder");
    line->setAccessibleName(Tr::tr("Folder"));
    auto *browse = new QPushButton(Tr::tr("&Choose..."));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, line, [line] {
        if (const QString folder = askForFolder(line->window(), Tr::tr("Folder for the Mod"), line->text());
            !folder.isEmpty())
            line->setText(QDir::toNativeSeparators(folder));
    });
    auto *row = new QHBoxLayout;
    row->addWidget(line);
    row->addWidget(browse);
    return row;
}

} // namespace itomaki
