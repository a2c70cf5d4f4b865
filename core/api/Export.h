#pragma once

/// Marks what libplotwright lets other programs call. All else in it is hidden.
#define PLOTWRIGHT_EXPORT __attribute__((visibility("default")))
