#include "app/compare/boxespage.h"

#include "app/compare/boxview.h"
#include "app/compare/correctionhistory.h"
#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/screens/measuring.h"
#include "core/screens/painting.h"
#include "core/screens/ruler.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSlider>
#include <QSpinBox>

namespace itomaki {

BoxesPage::BoxesPage(Workbench &bench, CorrectionHistory &history, QWidget *parent)
    : QWidget(parent)
    , m_bench(bench)
    , m_history(history)
    , m_ruler(rulerMystery())
    , m_view(new BoxView(dragged))
    , m_screens(new ComboBox)
    , m_opacity(new QSlider(Qt::Horizontal))
    , m_boxes(new ComboBox)
    , m_sides{createNumberBox("boxLeft", tr("Left"), 0, screenSize.width()),
              createNumberBox("boxTop", tr("Top"), 0, screenSize.height()),
              createNumberBox("boxWidth", tr("Width"), 1, screenSize.width()),
              createNumberBox("boxHeight", tr("Height"), 1, screenSize.height())}
    , m_wrap(createNumberBox("boxWrap", tr("Text wraps at"), 1, screenSize.width()))
    , m_lines(createNumberBox("boxLines", tr("Lines"), 1, 99))
    , m_measured(new QCheckBox(tr("&Matches the game")))
    , m_reset(new QPushButton(tr("Reset This &Box")))
{
    m_view->setObjectName("boxView");
    m_view->setAccessibleName(tr("Game screen"));
    auto *row = new QHBoxLayout(this);
    row->addWidget(m_view, 1);
    row->addWidget(createSide());

    connect(m_screens, &QComboBox::activated, this, &BoxesPage::listBoxes);
    connect(m_boxes, &QComboBox::activated, this, &BoxesPage::showBoxes);
    connect(m_opacity, &QSlider::valueChanged, this,
            [this](int percent) { m_view->setOverlayOpacity(percent / 100.0); });
    connect(m_view, &BoxView::picked, this, [this](int box) {
        m_boxes->setCurrentIndex(box);
        showBoxes();
    });
    connect(m_view, &BoxView::moved, this, &BoxesPage::moveBox);
    connect(m_view, &BoxView::dropped, this, [this] { m_history.commit(corrections()); });
    connect(&history, &CorrectionHistory::applied, this, &BoxesPage::showBoxes);

    for (QSpinBox *side : m_sides) {
        connect(side, &QSpinBox::valueChanged, this, [this] {
            const auto &[left, top, width, height] = m_sides;
            commit(
                movedTo(currentBox(), {left->value(), top->value(), width->value(), height->value()}, m_panelIsSure));
        });
    }
    for (QSpinBox *room : {m_wrap, m_lines}) {
        connect(room, &QSpinBox::valueChanged, this, [this] {
            Region box = currentBox();
            box.width = m_wrap->value();
            box.lines = m_lines->value();
            box.estimated = !m_panelIsSure;
            commit(box);
        });
    }
    connect(m_measured, &QCheckBox::clicked, this, [this](bool matches) {
        Region box = currentBox();
        box.estimated = !matches;
        commit(box);
    });
    connect(m_reset, &QPushButton::clicked, this, [this] {
        LayoutFile corrected = corrections();
        corrected.remove(currentBox().name);
        m_history.commit(corrected);
    });

    m_opacity->setRange(0, 100);
    m_opacity->setValue(50);
    setPanel({}, false);
    listScreens();
}

void BoxesPage::setPanel(const QImage &panel, bool isSure)
{
    m_panelIsSure = isSure;
    m_view->setOverlay(panel);
    m_opacity->setEnabled(!panel.isNull());
}

void BoxesPage::listScreens()
{
    const Screen chosen = m_offers.value(m_screens->currentIndex()).screen;
    const bool open = m_bench.session().project().isOpen();
    const Screen previewed = open ? m_bench.preview().shownScreen() : Screen();
    const Screen wanted = std::exchange(m_previewed, previewed) == previewed ? chosen : previewed;

    m_offers.clear();
    m_screens->clear();
    const auto offer = [&](const Snapshot &snapshot, const Screen &screen, const QString &title) {
        m_offers.append({snapshot, screen});
        m_screens->addItem(title);
        if (screen == wanted)
            m_screens->setCurrentIndex(m_screens->count() - 1);
    };
    const Snapshot &mod = m_bench.session().snapshot();
    for (const Screen &screen : screensOf(mod, previewed.file))
        offer(mod, screen, screenTitle(mod, screen));
    for (const auto &[title, screen] : rulerScreens(m_ruler))
        offer(m_ruler.snapshot(), screen, tr("Ruler: %1").arg(title));
    listBoxes();
}

QWidget *BoxesPage::createSide()
{
    m_screens->setObjectName("comparedScreen");
    m_opacity->setObjectName("opacity");
    m_boxes->setObjectName("comparedBox");
    m_screens->setWidthInLetters(7);
    auto *side = new QWidget;
    side->setFixedWidth(38 * fontMetrics().averageCharWidth());
    auto *form = new QFormLayout(side);
    form->setContentsMargins({});
    const auto addAbove = [form](const QString &text, QWidget *input) {
        auto *label = new QLabel(text);
        label->setBuddy(input);
        form->addRow(label);
        form->addRow(input);
    };
    addAbove(tr("&Screen"), m_screens);
    addAbove(tr("From the pre&view to the screenshot"), m_opacity);
    addAbove(tr("Bo&x"), m_boxes);
    for (QSpinBox *number : {m_sides[0], m_sides[1], m_sides[2], m_sides[3], m_wrap, m_lines}) {
        number->setKeyboardTracking(false);
        form->addRow(number->accessibleName(), number);
    }
    form->addRow(m_measured);
    form->addRow(m_reset);
    form->addRow(hintLabel(
        tr("Drag a box or its edges, or use the arrow keys, with Shift to resize. Each change is saved at once.")));
    return side;
}

void BoxesPage::listBoxes()
{
    const QVariant chosen = m_boxes->currentData();
    const Offer &shown = m_offers.at(m_screens->currentIndex());
    m_boxes->clear();
    for (const Region &box : regionsOn(shown.snapshot, shown.screen)) {
        // An event's own text box is the event's to place.
        if (!box.name.isEmpty())
            m_boxes->addItem(regionLabel(box.name), box.name);
    }
    m_boxes->setCurrentIndex(std::max(0, m_boxes->findData(chosen)));
    showBoxes();
}

void BoxesPage::showBoxes()
{
    const Offer &shown = m_offers.at(m_screens->currentIndex());
    const QImage screen = paintLayout(m_loader.withoutSlowPictures(layOut(shown.snapshot, shown.screen)));
    m_view->setPicture(inPalette(screen, m_bench.preview().view().gamePalette()), screenSize);
    QList<QRect> rects;
    for (int box = 0; box < m_boxes->count(); ++box)
        rects.append(region(m_boxes->itemData(box).toString()).rect);
    m_view->setBoxes(rects, m_boxes->currentIndex());
    showFigures(currentBox());
}

void BoxesPage::showFigures(const Region &box)
{
    const QScopedValueRollback showing(m_showing, true);
    const std::array figures{box.rect.x(), box.rect.y(), box.rect.width(), box.rect.height()};
    for (size_t side = 0; side < figures.size(); ++side)
        m_sides.at(side)->setValue(figures.at(side));
    m_wrap->setValue(box.width);
    m_lines->setValue(box.lines);
    m_wrap->setEnabled(box.wraps);
    m_lines->setEnabled(box.wraps);
    m_measured->setChecked(!box.estimated);
    m_reset->setEnabled(corrections().contains(box.name));
}

Region BoxesPage::currentBox() const
{
    return region(m_boxes->currentData().toString());
}

void BoxesPage::moveBox(const QRect &rect)
{
    LayoutFile corrected = corrections();
    corrected.set(movedTo(currentBox(), rect, m_panelIsSure));
    tryCorrections(corrected);
    showBoxes();
}

void BoxesPage::commit(const Region &box)
{
    if (m_showing)
        return;
    LayoutFile corrected = corrections();
    corrected.set(box);
    m_history.commit(corrected);
}

} // namespace itomaki
