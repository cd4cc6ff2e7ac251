#include "app/help/manualwindow.h"

#include <QDir>
#include <QScreen>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>

namespace itomaki {
namespace {

constexpr int pageWidth = 820;
constexpr int pageMargin = 24;

} // namespace

ManualWindow::ManualWindow(QWidget *parent) : QTextBrowser(parent)
{
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Itomaki Manual"));
    setOpenExternalLinks(true);
    resize(QSize(pageWidth + 4 * pageMargin, 900).boundedTo(screen()->availableSize() * 0.9));
    new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
}

void ManualWindow::showPage(const QString &name)
{
    show();
    setSource(QUrl("qrc:/docs/" + name + ".md"), QTextDocument::MarkdownResource);
    raise();
    activateWindow();
}

void ManualWindow::doSetSource(const QUrl &name, QTextDocument::ResourceType type)
{
    // A table would otherwise be laid out again for every word that is added to it.
    document()->setLayoutEnabled(false);
    QTextBrowser::doSetSource(name, type);
    spaceOut();
    document()->setLayoutEnabled(true);
    scrollToAnchor(name.fragment());
}

QVariant ManualWindow::loadResource(int type, const QUrl &name)
{
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    QImage image(':' + QUrl("qrc:/docs/").resolved(name).path());
    // The browser would show a screenshot at full size, or scale it without smoothing.
    if (image.width() > pageWidth) {
        image = image.scaledToWidth(int(pageWidth * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
    }
    // Or the document would ask again for every painting.
    document()->addResource(type, name, image);
    return image;
}

// Markdown is imported with no room around headings or in tables, and takes no style sheet.
void ManualWindow::spaceOut()
{
    document()->setDocumentMargin(pageMargin);
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin().next(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(pageMargin);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
}

} // namespace itomaki
