#pragma once

#include "app/forms/form.h"

/// Each fills the form for one kind of part. The fields themselves come from the schema.
namespace itomaki {

class Sequence;

void buildMysteryForm(Form &form);
void buildEventForm(Form &form);
void buildCharacterForm(Form &form);
void buildPackForm(Form &form);
/// Any part's form while the author translates, with only those texts.
void buildTranslationForm(Form &form, const QList<Address> &texts);
/// For any other `.ito`: what the schema has for its kind, and then the keys that it lacks.
void buildDocumentForm(Form &form);
/// For a picture, a sound or any other file that is no `.ito`.
void buildAssetForm(Form &form);

void addUnknownKeys(Form &form);
/// Rename and delete, beside the title.
void addFileTools(Form &form);
void addUsedBy(Form &form);
/// A heading, and under it a link to each of `fields`.
void addLinkList(Form &form, const QString &name, const QString &heading, const QString &whenEmpty,
                 const std::function<QList<Address>()> &fields);

/// Up and down for one row of a sequence, whose length `count` tells.
QList<Form::Tool> moveTools(Form &form, const Sequence &sequence, int row, const std::function<int()> &count);

} // namespace itomaki
