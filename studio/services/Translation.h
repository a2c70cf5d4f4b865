#pragma once

#include "core/language/Message.h"

#include <QString>

namespace plotwright::studio {

/// The message in the user's language. Patterns are looked up in the context "Message".
QString translated(const Message& message);

} // namespace plotwright::studio
