#pragma once

#include "core/ito/syntax.h"
#include "core/mod/address.h"

namespace itomaki {

/// What the author wants to be shown, and to have the keyboard in.
struct Target
{
    enum class Purpose { Edit, Paint };

    Address address;
    std::optional<Span> selection; ///< In the field's value. An empty one places the caret.
    Purpose purpose = Purpose::Edit;
};

} // namespace itomaki
