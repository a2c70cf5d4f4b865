#pragma once

#include "core/lsp/Disk.h"

#include <iosfwd>

namespace plotwright::lsp {

/// Speaks the Language Server Protocol until the editor says `exit` or the input ends. Gives whether the editor said
/// `shutdown` first, as it should.
///
/// The caller's thread only reads. Another one handles the calls in their order, and checks the rules whenever none is
/// waiting. So a newer edit can stop that check, and each request is answered for the text that it was asked about.
bool serve(std::streambuf& input, std::ostream& output, const Disk& disk, std::string version);

} // namespace plotwright::lsp
