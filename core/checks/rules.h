#pragma once

#include "core/checks/writtenfile.h"
#include "core/mod/references.h"
#include "core/story/stategraph.h"

/// The families of rules, one to a file, in the order in which they run.
namespace itomaki::rules {

// On a file as it is written.
void checkEncoding(const WrittenFile &file);
void checkOpenValues(WrittenFile &file);
void checkLines(WrittenFile &file);
void checkHeaders(WrittenFile &file);
void checkQuotes(WrittenFile &file);
void checkNames(WrittenFile &file);
void reportUnknownKind(const WrittenFile &file);

// On a file as it was meant.
void checkValues(Findings &findings, const QString &file);
void checkRequired(Findings &findings, const QString &file);
void checkEvent(Findings &findings, const QString &file);
void checkEnemy(Findings &findings, const QString &file);
void checkHarm(Findings &findings, const QString &file);
void checkStandIns(Findings &findings, const QString &file);
void checkOverflow(Findings &findings, const QString &file);
void checkGlyphs(Findings &findings, const QString &file);

/// The mod as far as its links lead.
struct Walk
{
    QStringList documents;
    QList<Reference> references;
    QSet<QString> broken; ///< Those with a link that leads to no event or enemy that can be read.
};

// On the whole mod.
void checkPaths(Findings &findings, const Walk &walk);
/// For checkStory(), once it knows that the routes can be relied on.
void checkPlot(Findings &findings, const Story &story, const StateGraph &graph);
void checkStory(Findings &findings, const Walk &walk);
void checkMedia(Findings &findings, const Walk &walk);
void checkPlaces(Findings &findings, const Walk &walk);
void checkSidecar(Findings &findings);

} // namespace itomaki::rules
