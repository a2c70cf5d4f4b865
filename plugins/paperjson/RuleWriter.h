#pragma once

#include "plugins/paperjson/PaperRules.h"

namespace plotwright::paperjson {

/// A whole rule file, with one stage and a cast of a0, a1, and so on.
QString writeRuleFile(const QList<Rule>& rules, int actors, const QStringList& start);

} // namespace plotwright::paperjson
