#pragma once

#include "app/forms/form.h"

namespace itomaki {

/// A text of a form that the game has no key for.
struct SidecarText
{
    QString name;
    QString label;
    QString placeholder;
    int longest = 0;
    Address address; ///< Where Undo leads.
    std::function<QString(const Item &)> read;
    std::function<Status(Snapshot &, const QString &itemFile, const QString &text)> write;

    void type(Session &session, const QString &text) const;
};

void addSidecarLine(Form &form, const SidecarText &text);

} // namespace itomaki
