#include "app/compare/framepage.h"

#include "app/compare/boxview.h"
#include "app/dialogs/filedialogs.h"
#include "app/dialogs/prompts.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "app/work/modaltask.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/setting.h"
#include "core/images/fit.h"
#include "core/screens/measuring.h"

#include <QClipboard>
#include <QFileInfo>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>

namespace itomaki {
namespace {

/// Where the game's panel was in the last screenshot, and how large that was.
const Setting<QRect> frameSetting{"compare/frame"};
const Setting<QSize> screenshotSizeSetting{"compare/screenshot"};

/// Small enough to be drawn anew at each move of the mouse.
QImage reducedForShow(const QImage &image)
{
    constexpr int longest = 2560;
    const QSize size = image.size().scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({1, 1});
    return size.width() < image.width() ? image.scaled(size) : image;
}

} // namespace

FramePage::FramePage(QWidget *parent)
    : QWidget(parent)
    , m_view(new BoxView(draggedPanel))
    , m_framing(new QWidget)
    , m_left(createNumberBox("frameLeft", tr("Left"), 0, 0))
    , m_top(createNumberBox("frameTop", tr("Top"), 0, 0))
    , m_width(createNumberBox("frameWidth", tr("Width"), 0, 0))
    , m_height(createNumberBox("frameHeight", tr("Height"), 0, 0))
    , m_scale(hintLabel())
{
    m_view->setObjectName("frameView");
    m_view->setAccessibleName(tr("Screenshot"));
    auto *open = new QPushButton(icon("open"), tr("&Open a Screenshot..."));
    auto *paste = new QPushButton(tr("&Paste a Screenshot"));
    auto *next = new QPushButton(icon("next"), tr("&Lay It over the Preview"));

    auto *form = new QFormLayout(m_framing);
    form->setContentsMargins(0, 12, 0, 0);
    form->addRow(plainLabel(tr("Drag the frame and its corners until it holds just the panel in which the game shows "
                               "its events, without the character or the log.")));
    for (QSpinBox *number : {m_left, m_top, m_width, m_height}) {
        form->addRow(number->accessibleName(), number);
        number->setKeyboardTracking(false);
        connect(number, &QSpinBox::valueChanged, this, [this] {
            setFrame({m_left->value(), m_top->value(), m_width->value(), m_height->value()});
            rememberFrame();
        });
    }
    form->addRow(m_scale);
    form->addRow(next);
    m_framing->hide();

    auto *side = new QWidget;
    side->setFixedWidth(38 * fontMetrics().averageCharWidth());
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(plainLabel(tr("Take a screenshot of the game, at any size: F12 in Steam, or Print Screen. Open "
                                    "it, paste it or drop it here.")));
    column->addWidget(open);
    column->addWidget(paste);
    column->addWidget(m_framing);
    column->addStretch();
    auto *row = new QHBoxLayout(this);
    row->addWidget(m_view, 1);
    row->addWidget(side);

    connect(open, &QPushButton::clicked, this, &FramePage::chooseScreenshot);
    connect(paste, &QPushButton::clicked, this, [this] { takeScreenshot(QGuiApplication::clipboard()->mimeData()); });
    connect(next, &QPushButton::clicked, this, &FramePage::finished);
    connect(m_view, &BoxView::moved, this, &FramePage::setFrame);
    connect(m_view, &BoxView::dropped, this, &FramePage::rememberFrame);
}

void FramePage::chooseScreenshot()
{
    const QString path = askForFile(this, tr("Open a Screenshot"), lastFolder("screenshots"),
                                    tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif)"));
    if (path.isEmpty())
        return;
    setLastFolder("screenshots", QFileInfo(path).path());
    openScreenshot(path);
}

bool FramePage::holdsScreenshot(const QMimeData &content)
{
    return content.hasImage() || content.urls().value(0).isLocalFile();
}

void FramePage::takeScreenshot(const QMimeData *content)
{
    if (const QUrl file = content ? content->urls().value(0) : QUrl(); file.isLocalFile()) {
        // Later, so that a message does not hold up the program that the file came from.
        QMetaObject::invokeMethod(this, [this, file] { openScreenshot(file.toLocalFile()); }, Qt::QueuedConnection);
        return;
    }
    const auto image = content ? qvariant_cast<QImage>(content->imageData()) : QImage();
    if (image.isNull())
        showError(this, tr("The screenshot cannot be used."), tr("The clipboard holds no picture."));
    else if (qint64(image.width()) * image.height() > limits::picturePixels)
        showError(this, tr("The screenshot cannot be used."),
                  tr("It has more than the limit of %1 megapixels.").arg(limits::picturePixels / 1'000'000));
    else
        setScreenshot(image);
}

QImage FramePage::panel() const
{
    return m_screenshot.isNull() ? QImage() : reducedForShow(m_screenshot.copy(m_frame));
}

void FramePage::openScreenshot(const QString &path)
{
    const ModalTask task{this, tr("Reading the picture..."), tr("The screenshot cannot be used.")};
    const Result<QImage> image = task.read([path](const Progress &) {
        const Result<QByteArray> bytes = readFile(path, limits::assetBytes);
        return bytes ? uprightPicture(*bytes) : bytes.error();
    });
    if (image)
        setScreenshot(*image);
}

void FramePage::setScreenshot(const QImage &screenshot)
{
    m_screenshot = screenshot.convertToFormat(QImage::Format_RGB32);
    m_view->setPicture(reducedForShow(m_screenshot), m_screenshot.size());
    for (QSpinBox *number : {m_left, m_top, m_width, m_height}) {
        const QSignalBlocker blocker(number);
        const int most = number == m_top || number == m_height ? screenshot.height() : screenshot.width();
        number->setRange(number == m_left ? -most : int(number != m_top), most);
    }
    m_found = findPanel(m_screenshot);
    // The game's window stays as it is from one screenshot to the next.
    const bool isKept =
        screenshotSizeSetting.get() == screenshot.size() && frameSetting.get().intersects(screenshot.rect());
    const bool framed = m_found || isKept;
    setFrame(m_found ? *m_found : isKept ? frameSetting.get() : guessPanel(m_screenshot));
    rememberFrame();
    m_framing->show();
    emit screenshotTaken(framed);
}

void FramePage::setFrame(const QRect &frame)
{
    m_frame = frame;
    m_view->setBoxes({frame}, 0);
    for (const auto &[number, value] :
         {std::pair(m_left, frame.x()), {m_top, frame.y()}, {m_width, frame.width()}, {m_height, frame.height()}}) {
        const QSignalBlocker blocker(number);
        number->setValue(value);
    }
    m_scale->setText(
        isRecognised()
            ? tr("This is the game's whole window, and the panel has been found in it.")
            : tr("This frame may be off, so a box that you move stays estimated until you tick it as measured."));
}

void FramePage::rememberFrame() const
{
    screenshotSizeSetting.set(m_screenshot.size());
    frameSetting.set(m_frame);
}

} // namespace itomaki
