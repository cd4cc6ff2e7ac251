#include "app/safety/comparison.h"

#include "app/common/diffview.h"
#include "app/widgets/plaintext.h"
#include "app/work/longwork.h"
#include "core/base/tr.h"

#include <QBoxLayout>
#include <QGroupBox>
#include <QLocale>

namespace itomaki {
namespace {

QWidget *createFileCard(const ComparedFile &side)
{
    auto *card = new QGroupBox(withoutMnemonic(side.caption));
    auto *layout = new QVBoxLayout(card);
    layout->addStretch();
    if (const QImage picture = side.file ? computeAside([&side] { return side.file->picture(); }) : QImage();
        !picture.isNull()) {
        constexpr QSize room(260, 260);
        const int zoom = std::min(room.width() / picture.width(), room.height() / picture.height());
        auto *view = new QLabel;
        view->setAccessibleName(side.caption);
        view->setPixmap(QPixmap::fromImage(zoom > 0
                                               ? picture.scaled(picture.size() * zoom)
                                               : picture.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
        layout->addWidget(view, 0, Qt::AlignHCenter);
    }
    const Result<QByteArray> bytes = side.file ? side.file->bytes() : Error{Tr::tr("The file is deleted.")};
    QLabel *note = plainLabel(bytes ? QLocale().formattedDataSize(bytes->size()) : bytes.message());
    note->setAlignment(Qt::AlignHCenter);
    layout->addWidget(note);
    layout->addStretch();
    return card;
}

} // namespace

QWidget *createComparison(const ComparedFile &before, const ComparedFile &after)
{
    const auto isText = [](const ComparedFile &side) { return !side.file || side.file->isIto(); };
    const auto text = [](const ComparedFile &side) { return side.file ? side.file->document() : Document(); };

    auto *view = new QWidget;
    view->setObjectName("comparison");
    const bool byLine = isText(before) && isText(after);
    auto *layout = new QBoxLayout(byLine ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, view);
    layout->setContentsMargins({});
    if (byLine) {
        layout->addWidget(createDiffView(text(before), text(after)), 1);
        layout->addWidget(plainLabel(
            Tr::tr("Lines marked - are from: %1. Lines marked + are from: %2.").arg(before.caption, after.caption)));
    } else {
        layout->addWidget(createFileCard(before), 1);
        layout->addWidget(createFileCard(after), 1);
    }
    return view;
}

} // namespace itomaki
