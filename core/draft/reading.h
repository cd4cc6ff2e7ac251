#pragma once

#include "core/base/result.h"
#include "core/draft/passage.h"

namespace itomaki {

/// From a writer's file or clipboard to passages, each with a guess at its role. Markdown and HTML are read by
/// QTextDocument, which needs a QGuiApplication.

/// By its suffix. It includes the word processors' formats for which readDraft() only has advice.
bool isDraftFile(const QString &path);
Result<Draft> readDraft(const QString &path);

/// Text with Markdown's headings is read as that.
Result<Draft> draftFromText(const QString &text);
Result<Draft> draftFromMarkdown(const QString &markdown);
Result<Draft> draftFromHtml(const QString &html);

/// A word processor offers both, and a plain editor may offer its colours as HTML.
Result<Draft> draftFromClipboard(const QString &html, const QString &text);

/// Gives each sentence of a passage a passage of its own, so that they can be shared out.
void splitIntoSentences(Draft &draft, int passage);

} // namespace itomaki
