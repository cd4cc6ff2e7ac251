#pragma once

#include "app/script/scriptsheet.h"

namespace itomaki {

/// Edits the script. Each key stays inside one text, and goes to the project, which has the history.
class ScriptEdit : public ScriptSheet
{
    Q_OBJECT

public:
    explicit ScriptEdit(Session &session, QWidget *parent = nullptr);

    /// Shows the texts of these screens, and keeps the caret in its own.
    /// Makes setScreens() leave out all other texts.
    void showOnly(const std::optional<QSet<Address>> &fields) { m_only = fields; }
    void setScreens(const QList<Screen> &screens);
    const QList<Screen> &screens() const { return m_screens; }
    /// Takes in a change to those files. False if that has added or removed a text, and so calls for setScreens().
    bool follow(const QStringList &files);
    /// Remarks and headings quote titles from other files.
    void followTitles();
    bool isTyping() const { return m_typing; }

    int currentLine() const { return textCursor().blockNumber(); }
    /// The line of a field, or else the nearest in its part; -1 if that is not shown.
    int lineFor(const Address &address) const;
    void goToLine(int index);
    void select(Span span);
    TextCount selectedCount() const;
    /// Offers what can be added or set at the caret.
    void propose();

signals:
    void filled();
    void countsChanged();

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;
    QMimeData *createMimeDataFromSelection() const override;

private:
    ScriptRow currentRow() const { return lines().value(currentLine()).row; }
    QList<ScriptLine> linesOf(const QList<Screen> &screens) const;
    bool mayEdit();
    void selectStandIn();
    void commit();
    void restore(const QList<ScriptLine> &wanted);
    void syncLine(int index);
    void scrollToLine(int index);
    void showCaret();
    void addTranslationActions(QMenu &menu);

    Session &m_session;
    std::optional<QSet<Address>> m_only;
    QList<Screen> m_screens;
    QHash<Address, int> m_lineOfField;
    QMultiHash<QString, int> m_linesOfFile;
    int m_changedAt = 0;
    bool m_typing = false;
    bool m_showsTranslation = false;
};

} // namespace itomaki
