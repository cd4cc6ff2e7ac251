#pragma once

#include <QString>

namespace itomaki {

/// How to get a picture out of a paint program's own file, or out of another format that we know but cannot read.
/// Empty for any other file.
QString exportAdvice(const QByteArray &bytes);

} // namespace itomaki
