// The Amiga viewer, which is built into wildlink.
#pragma once

#include <wild/bytes.hpp>
#include <wild/diagnostic.hpp>

wild::Result<wild::Bytes> viewer(bool with_layers);
