#include "app/shell/theme.h"

#include "app/widgets/icons.h"
#include "app/widgets/nativewindow.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace itomaki {

namespace {

QPalette themePalette(bool dark)
{
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(pick(0xECEBE4, 0x273136), pick(0xF2F1EB, 0x182024));
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x0E1316));
    palette.setColor(QPalette::AlternateBase, pick(0xE8E7DF, 0x1F292E));
    palette.setColor(QPalette::Mid, pick(0xB9BAB0, 0x39464C));
    palette.setColor(QPalette::Highlight, pick(0xA34A16, 0xCC7D2B));
    palette.setColor(QPalette::HighlightedText, pick(0xFFFFFF, 0x0E1316));
    palette.setColor(QPalette::Link, pick(0x96430F, 0xE39C52));
    palette.setColor(QPalette::PlaceholderText, pick(0x5F685E, 0x96A692));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, pick(0x161C1A, 0xDDE4D9));
        palette.setColor(QPalette::Disabled, role, pick(0x9DA299, 0x5F6D6B));
    }
    return palette;
}

/// A line around the rectangle, less its corners.
void drawEdge(QPainter &painter, const QRect &rect, const QBrush &brush)
{
    for (const int y : {rect.top(), rect.bottom()})
        painter.fillRect(rect.left() + 1, y, rect.width() - 2, 1, brush);
    for (const int x : {rect.left(), rect.right()})
        painter.fillRect(x, rect.top() + 1, 1, rect.height() - 2, brush);
}

void drawButton(QPainter &painter, const QStyleOption &option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const bool isDefault = isEnabled && button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool hasKeyboard = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    QColor face = option.palette.color(QPalette::Button);
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On))
        face = face.darker(115);
    else if (isEnabled && option.state.testFlag(QStyle::State_MouseOver))
        face = face.lighter(face.lightness() < 128 ? 125 : 105);
    const QRect rect = option.rect.adjusted(1, 1, -1, -1);
    painter.fillRect(rect.adjusted(1, 1, -1, -1), face);
    drawEdge(painter, rect, isDefault || hasKeyboard ? option.palette.highlight() : option.palette.mid());
}

/// Fusion, which unlike the native style of Windows obeys the palette: flatter, with our icons, and with edges that
/// show in the dark.
class ThemeStyle : public QProxyStyle
{
public:
    ThemeStyle() : QProxyStyle("fusion") {}

    using QProxyStyle::polish;
    void polish(QWidget *widget) override
    {
        QProxyStyle::polish(widget);
        if (widget->isWindow())
            widget->installEventFilter(this);
    }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::PaletteChange)
            matchTitleBar(*static_cast<QWidget *>(watched));
        return false;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element == PE_FrameTabBarBase) {
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), option->palette.mid());
            return;
        }
        if (element == PE_FrameLineEdit) {
            drawEdge(*painter, option->rect,
                     option->state.testFlag(State_HasFocus) ? option->palette.highlight() : option->palette.mid());
            return;
        }
        if (element == PE_PanelButtonCommand) {
            drawButton(*painter, *option);
            return;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_PanelButtonTool && option->state.testFlags(State_On | State_Enabled)) {
            painter->setPen(option->palette.color(QPalette::Highlight));
            painter->drawRect(option->rect.adjusted(1, 1, -2, -2));
        }
        if (element == PE_PanelMenu) {
            painter->setPen(option->palette.color(QPalette::Mid));
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        }
        if ((element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
            || option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(Qt::NoBrush);
        painter->setPen(
            option->palette.color(option->state.testFlag(State_Enabled) ? QPalette::PlaceholderText : QPalette::Mid));
        const QRectF edge = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        if (element == PE_IndicatorRadioButton)
            painter->drawEllipse(edge);
        else
            painter->drawRoundedRect(edge, 2, 2);
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        if (element == CE_ToolBar) {
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), option->palette.mid());
        } else if (element != CE_TabBarTabShape) {
            QProxyStyle::drawControl(element, option, painter, widget);
        } else if (option->state & (State_Selected | State_MouseOver)) {
            painter->fillRect(option->rect, option->palette.alternateBase());
            if (option->state.testFlag(State_Selected))
                painter->fillRect(option->rect.adjusted(0, option->rect.height() - 2, 0, 0),
                                  option->palette.highlight());
        }
    }

    QIcon standardIcon(StandardPixmap kind, const QStyleOption *option, const QWidget *widget) const override
    {
        static const QMap<StandardPixmap, QString> ours{{SP_MessageBoxCritical, "error"},
                                                        {SP_MessageBoxWarning, "warning"},
                                                        {SP_MessageBoxInformation, "note"},
                                                        {SP_MessageBoxQuestion, "help"},
                                                        {SP_LineEditClearButton, "close"},
                                                        {SP_DirIcon, "folder"},
                                                        {SP_FileIcon, "file"},
                                                        {SP_ArrowBack, "back"},
                                                        {SP_ArrowForward, "forward"},
                                                        {SP_FileDialogToParent, "up"}};
        return ours.contains(kind) ? icon(ours[kind]) : QProxyStyle::standardIcon(kind, option, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        return metric == PM_MessageBoxIconSize ? 32 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

void applyChosenTheme()
{
    static const QString systemStyle = QApplication::style()->name();
    static bool overridden = false;
    const QString theme = themeSetting.get();
    if (theme.isEmpty() && !overridden)
        return;
    if (theme.isEmpty())
        QApplication::setStyle(systemStyle);
    else if (!overridden)
        QApplication::setStyle(new ThemeStyle);
    overridden = !theme.isEmpty();
    QApplication::setPalette(overridden ? themePalette(theme == "dark") : QPalette());
}

} // namespace itomaki
