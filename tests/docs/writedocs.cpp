// Writes the generated pages of docs/, and takes its screenshots by using the real window: write_docs DOCS

#include "app/art/artimport.h"
#include "app/preview/previewpane.h"
#include "app/shell/theme.h"
#include "app/sound/soundimport.h"
#include "core/base/application.h"
#include "core/base/files.h"
#include "core/draft/building.h"
#include "core/draft/reading.h"
#include "core/edits/illustrating.h"
#include "core/edits/templates.h"
#include "core/images/palette.h"
#include "core/packs/members.h"
#include "core/screens/hotspots.h"
#include "core/screens/painting.h"
#include "tests/core/docs/pages.h"
#include "tests/support/driving.h"
#include "tests/support/mods.h"
#include "tests/support/tones.h"

#include <QApplication>
#include <QDir>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QSettings>
#include <QTableView>
#include <QTest>

using namespace itomaki;
using namespace itomaki::testing;

namespace {

class Photographer
{
public:
    explicit Photographer(const QDir &docs) : m_docs(docs) {}

    void takeAll()
    {
        m_window = openWindow();
        takeStart();
        takeOwnMystery();
        takeGallery();
        takePack();
        takeExample();
    }

private:
    void shoot(QWidget &widget, const QString &name)
    {
        // Time for the checks and the routes, which are worked out in the background.
        QTest::qWait(700);
        keep(widget.grab().toImage(), name);
    }

    void keep(const QImage &picture, const QString &name)
    {
        const QImage image = picture.convertToFormat(QImage::Format_RGB888);
        if (const Status written = writeFile(m_docs.filePath("images/" + name + ".png"), encodePng(image)); !written)
            qFatal("%s", qPrintable(written.message()));
    }

    void show(const Address &field)
    {
        m_window->activateWindow();
        m_window->session().reveal(field);
    }

    void takeStart()
    {
        const Dialogs dialogs({[this](QDialog &dialog) {
                                   dialog.findChild<QLineEdit *>("title")->setText("THE LAST FERRY");
                                   dialog.findChild<QLineEdit *>("folder")->setText("C:\\Users\\You\\Documents");
                                   shoot(dialog, "new");
                                   dialog.reject();
                               },
                               [this](QDialog &dialog) {
                                   dialog.findChild<QLineEdit *>("folder")->setText("C:\\Users\\You\\Documents");
                                   QTest::qWait(700);
                                   auto *table = dialog.findChild<QTableView *>("passages");
                                   table->selectRow(20);
                                   table->scrollTo(table->model()->index(17, 0), QAbstractItemView::PositionAtTop);
                                   shoot(dialog, "draft");
                                   dialog.reject();
                               }});
        trigger(*m_window, "new");
        m_window->openFile(testData("drafts/bathhouse.md"));
    }

    void takeOwnMystery()
    {
        m_window->openFile(*createMystery(m_folder.path(), "THE LAST FERRY", "short"));
        Session &session = m_window->session();
        const QString file = session.item().file();
        const Address page{file, "intro", "text_one"};
        session.project().setValue(
            page, "The last ferry comes in at 11:40, with every light on.##The ferry line closed six years ago.");
        show(page);
        shoot(*m_window, "writing");

        const QImage painting =
            templateMod().file("silk/art/mill.png")->picture().scaledToWidth(800, Qt::SmoothTransformation);
        {
            const Dialogs dialogs({[this](QDialog &dialog) {
                shoot(dialog, "import");
                dialog.reject();
            }});
            importPicture(session, m_window.get(), page.withKey("art"),
                          m_folder.write("painting.png", encodePng(painting)));
        }

        takeSound({file, "mystery", "mystery_sound"});

        const Address address{file, "progress", "two_loc"};
        session.project().setValue({file, "restricted_locations", "seaside"}, "0");
        session.project().setValue(address.withKey("two_txt"),
                                   QString::fromUtf16(u"The gangway is down \u2013 and wet with footprints."));
        show(address);
        pageOf(*m_window, "problems").open();
        shoot(*m_window, "problems");
        m_window->closeDrawer();
        undoAll(session.project());
    }

    void takeSound(const Address &field)
    {
        Sound tune;
        for (int note = 0; note < 60; ++note) {
            const Take plucked(sineOf(220 + note * 77 % 300, 300 + note % 3 * 150, 0.25 + note * 7 % 10 / 20.0),
                               {.fadeOut = 600});
            tune.samples += decodeSound(*encodeSound(plucked, SoundUse::Effect))->samples;
        }
        const Dialogs dialogs({[this](QDialog &dialog) {
            dialog.findChild<QDoubleSpinBox *>("start")->setValue(2.7);
            dialog.findChild<QDoubleSpinBox *>("end")->setValue(23.4);
            dialog.findChild<QDoubleSpinBox *>("crossFade")->setValue(1.5);
            shoot(dialog, "sound");
            dialog.reject();
        }});
        importSound(m_window->session(), m_window.get(), field,
                    m_folder.write("ferry.wav", *encodeSound(Take(tune), SoundUse::Effect)));
    }

    void takeScript()
    {
        Session &session = m_window->session();
        const Address button{"silk/classroom.ito", "event", "optiona"};
        pageOf(*m_window, "script").open();
        shoot(*m_window, "script");
        session.translator().setLanguage("es");
        session.type(button.withKey("name"), QString::fromUtf16(u"DESPUÉS DE CLASE"));
        session.type(button, "mirar dentro de ella");
        shoot(*m_window, "translating");
        session.translator().setLanguage({});
        undoAll(session.project());
    }

    void takeGallery()
    {
        const Draft draft = *readDraft(testData("drafts/bathhouse.md"));
        const Item bare = buildDraft(draft, titleOfDraft(draft)).mystery;
        m_window->openFile(m_folder.writeMod(bare.snapshot(), "bath") + '/' + bare.file());
        Snapshot mod = bare.snapshot();
        const auto use = [&](const QString &file, const QString &ground, const QString &figure, int position = 0) {
            const auto named = [](const QString &name) {
                return name.isEmpty() ? nullptr : &*std::ranges::find(gallery(), name, &GalleryPicture::name);
            };
            const Address field = picturesOn(mod, coverScreen({mod, bare.folder() + '/' + file + ".ito"})).first();
            placeCollage(mod, field, {named(ground), named(figure), 0, position}, bare.snapshot());
            return field;
        };
        const Address stoker = use("the_stoker", "hospital-ward", "old-man", 100);
        use("the_wet_shoes", "apartment-room", "shoes");
        use("the_tenth_bather", "downtown-bath", "drowned-woman");
        illustrate(mod, bare.file(), bare.snapshot());

        const QList<NamedScreen> screens = namedScreens({mod, bare.file()});
        const QStringList shown{"intro-1", "wet_shoes", "stoker", "pipe", "locker_ten", "tenth_bather"};
        QImage sheet(QSize(3 * screenSize.width(), 2 * screenSize.height()), QImage::Format_RGB32);
        for (const auto &[name, screen] : screens) {
            const auto at =
                std::ranges::find_if(shown, [&whole = name](const QString &end) { return whole.endsWith(end); });
            if (const int index = int(at - shown.begin()); at != shown.end())
                QPainter(&sheet).drawImage(index % 3 * screenSize.width(), index / 3 * screenSize.height(),
                                           inPalette(paintLayout(layOut(mod, screen)), defaultPalette()));
        }
        keep(sheet, "illustrated");

        const Dialogs dialogs({[this](QDialog &dialog) {
            dialog.findChild<QListWidget *>("figures")->setCurrentRow(2);
            shoot(dialog, "gallery");
            dialog.reject();
        }});
        chooseFromGallery(m_window->session(), m_window.get(), stoker);
    }

    void takePack()
    {
        Snapshot pack = samplePack();
        for (const QString &file : itemOf(templateMod()).usedDocuments()) {
            if (templateMod().document(file).kind() == Kind::Event)
                std::ignore = importItem(pack, {templateMod(), file});
        }
        m_window->openFile(m_folder.writeMod(pack, "small_hours"));
        m_window->session().setCurrent({"character/ana.ito"});
        shoot(*m_window, "pack");
    }

    void takeExample()
    {
        m_window->openFile(m_folder.writeTemplate());
        show({"silk/classroom.ito", "event", "flavor"});
        shoot(*m_window, "editor");
        takeScript();
        m_window->session().paint({"silk.ito", "intro", "art"});
        shoot(*m_window, "paint");
        pageOf(*m_window, "map").open();
        QTest::qWait(700);
        trigger(*m_window, "play");
        for (int screen = 0; screen < 7; ++screen)
            QTest::keyClick(&m_window->preview(), Qt::Key_Return);
        shoot(*m_window, "playtest");
    }

    QDir m_docs;
    Folder m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QDir docs(QCoreApplication::arguments().value(1));
    const QMap<QString, QString> pages = generatedPages();
    for (const auto &[name, text] : pages.asKeyValueRange()) {
        if (!writeFile(docs.filePath(name), text.toUtf8()))
            return 1;
    }
    // The second call moves the settings away again from the names that the editor has just taken.
    isolateUser();
    setUpApplication();
    isolateUser();
    applyChosenTheme();
    Photographer(docs).takeAll();
    return 0;
}
