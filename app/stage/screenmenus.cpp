#include "app/stage/screenmenus.h"

#include "app/art/artimport.h"
#include "app/art/picturemenu.h"
#include "app/commands/choicemenus.h"
#include "app/commands/piececommands.h"
#include "app/commands/recipedialog.h"
#include "app/commands/storycommands.h"
#include "app/preview/previewpane.h"
#include "app/stage/texttool.h"
#include "app/textview/spellcheck.h"
#include "app/textview/spellingmarks.h"
#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/edits/clip.h"
#include "core/mod/event.h"
#include "core/mod/standins.h"
#include "core/screens/textfit.h"

#include <QMenu>

namespace itomaki {

namespace {

void usePicture(Session &session, QWidget *parent, const Address &field, QPoint globalPosition)
{
    session.setCurrent(field);
    if (!session.snapshot().has(field) || isStandIn(session.snapshot(), field)) {
        choosePicture(session, parent, field);
        return;
    }
    QMenu *menu = createPopup(parent);
    addPictureActions(*menu, session, parent->window(), field);
    menu->popup(globalPosition);
}

/// With the option, where a screen has the same field for each.
QString menuTitle(const Screen &screen, const Address &field, const QString &text)
{
    const std::optional<int> option = screen.kind == ScreenKind::Event ? field.option() : std::nullopt;
    return withoutMnemonic(option ? Tr::tr("%1: %2").arg(Tr::tr("Option %1").arg(keys::capital(*option)), text) : text);
}

void addRowActions(QMenu &menu, Session &session, PreviewPane &preview)
{
    const Address current = session.current();
    if (const std::optional<TextFit> fit = textFit(session.snapshot(), current);
        current.page() && fit && fit->extraLines() > 0)
        menu.addAction(Tr::tr("Move the rest to the next page"), &preview,
                       [=, &session, &preview] { flowPage(session, preview.window(), current); });
    addPieceActions(*menu.addMenu(Tr::tr("Rearran&ge or Delete")), session, preview.window(), current);
    if (QAction *below = menu.actions().constLast(); below->menu()->isEmpty())
        menu.removeAction(below);
}

} // namespace

void useHotspot(Session &session, PreviewPane &preview, const Hotspot &spot, QPoint globalPosition)
{
    using enum Hotspot::Kind;
    QWidget *window = preview.window();
    switch (spot.kind) {
    case Text:
    case Corner:
    case Link:
        session.reveal(spot.field);
        break;
    case Picture:
        usePicture(session, &preview, spot.field, globalPosition);
        break;
    case Choice: {
        QMenu *menu = createPopup(&preview);
        addChoices(*menu, session, window, spot.field);
        menu->popup(globalPosition);
        break;
    }
    case Value:
        session.project().setValue(spot.field, spot.value);
        break;
    case Layer:
        session.setLayerShown(spot.field, !session.isLayerShown(spot.field));
        break;
    case Next:
        // The button goes where it would take the player.
        if (const Screen screen = preview.shownScreen(); screen.kind == ScreenKind::Outcome) {
            if (const Address next = partAfter(session.snapshot(), session.storyboard(), screen); !next.isNull()) {
                session.reveal(mainFieldOf(session.snapshot(), next));
                break;
            }
        }
        preview.turn(1);
        break;
    case AddPage:
        addPageAt(session, spot.field);
        break;
    case AddStep:
        addStepAt(session, window, spot.field.position().row);
        break;
    case AddOption:
        addOptionTo(session, spot.field.file);
        break;
    case AddCard:
        addCardAt(session, sectionSpec(spot.field.section)->index);
        break;
    case AddEnding:
        addEndingAt(session, sectionSpec(spot.field.section)->index);
        break;
    case AddRecipe:
        askForRecipe(session, window, spot.field.step());
        break;
    }
}

void addTextActions(QMenu &menu, Session &session, TextTool &text, int position, const std::function<void()> &done)
{
    const auto add = [&](const QString &title, QKeySequence::StandardKey key, auto run) {
        return menu.addAction(title + '\t' + QKeySequence(key).toString(QKeySequence::NativeText), &menu,
                              [&text, run, done] {
                                  (text.*run)();
                                  done();
                              });
    };
    const bool selected = !text.caret().selection().isEmpty();
    add(Tr::tr("Cu&t"), QKeySequence::Cut, &TextTool::cut)->setEnabled(selected);
    add(Tr::tr("&Copy"), QKeySequence::Copy, &TextTool::copy)->setEnabled(selected);
    add(Tr::tr("&Paste"), QKeySequence::Paste, &TextTool::paste);
    add(Tr::tr("Select &All"), QKeySequence::SelectAll, &TextTool::selectAll);
    menu.addSeparator();
    addSpellingActions(menu, session, SpellCheck::of(session).shown().speller(), text.field(), text.value(), position,
                       [&text, done](Span word, const QString &replacement) {
                           text.setCaret({word.begin, word.end});
                           text.insert(replacement);
                           done();
                       });
}

void addScreenActions(QMenu &menu, Session &session, PreviewPane &preview, const QList<Hotspot> &spots)
{
    using enum Hotspot::Kind;
    const Screen screen = preview.shownScreen();
    const auto addAction = [&](const Hotspot &spot) {
        menu.addAction(menuTitle(screen, spot.field, spot.caption), &preview,
                       [spot, &session, &preview] { useHotspot(session, preview, spot, {}); });
    };
    for (const Hotspot &spot : spots) {
        if (spot.adds())
            addAction(spot);
    }
    menu.addSeparator();

    QSet<Address> offered;
    for (const Hotspot &spot : spots) {
        const bool isKindFolder = spot.kind == Value && spot.field.step();
        const bool hasMenu = spot.kind == Picture || spot.kind == Choice || isKindFolder;
        if (hasMenu && !offered.contains(spot.field)) {
            offered.insert(spot.field);
            QMenu *below =
                menu.addMenu(menuTitle(screen, spot.field, fieldSpec(spot.field.section, spot.field.key)->label));
            fillWhenShown(*below, [below, spot, &session, window = preview.window()] {
                (spot.kind == Picture ? addPictureActions : addChoices)(*below, session, window, spot.field);
            });
        } else if (spot.kind == Value && !isKindFolder) {
            addAction(spot);
        }
    }
    menu.addSeparator();
    addRowActions(menu, session, preview);
}

} // namespace itomaki
