#include "app/safety/comparison.h"

#include "app/textview/diffview.h"
#include "app/widgets/plaintext.h"
#include "app/work/pictureloader.h"
#include "core/base/tr.h"

#include <QBoxLayout>
#include <QGroupBox>
#include <QLocale>

namespace itomaki {
namespace {

/// Shows nothing for a file that is no picture.
class ComparedPicture : public QLabel
{
public:
    explicit ComparedPicture(File file) : m_file(std::move(file)) { showPicture(); }

private:
    void showPicture()
    {
        const QImage shown = m_loader.picture(&m_file);
        if (shown.isNull())
            return;
        constexpr QSize room(260, 260);
        const int zoom = std::min(room.width() / shown.width(), room.height() / shown.height());
        setPixmap(QPixmap::fromImage(zoom > 0 ? shown.scaled(shown.size() * zoom)
                                              : shown.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    }

    File m_file;
    PictureLoader m_loader{[this] { showPicture(); }};
};

QWidget *createFileCard(const ComparedFile &side)
{
    auto *card = new QGroupBox(withoutMnemonic(side.caption));
    auto *layout = new QVBoxLayout(card);
    layout->addStretch();
    if (side.file) {
        auto *view = new ComparedPicture(*side.file);
        view->setAccessibleName(side.caption);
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
