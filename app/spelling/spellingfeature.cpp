#include "app/spelling/spellingfeature.h"

#include "app/spelling/spellingpage.h"
#include "core/base/tr.h"

namespace itomaki {

void addSpelling(Workbench &bench)
{
    Page *page = bench.addPage({PageArea::Drawer, "spelling", Tr::tr("Spelling"), "spelling",
                                [&bench] { return new SpellingPage(bench.session()); }});
    bench.addCommand(MenuGroup::EditText, {"nextMisspelling", Tr::tr("Check the &Spelling"), "spelling", Qt::Key_F7},
                     [page] { page->open<SpellingPage>()->next(); });
}

} // namespace itomaki
