#pragma once

#include "core/api/Story.h"
#include "core/api/c/Bridge.h"

/// A story, and what each C function last lent of it.
struct PwStory {
    plotwright::api::Story story;
    plotwright::api::bridge::Loan saved, misfits, stage, cast, facts, matches, event, eventDetails, moves, moveDetails,
        prospect, instances;
};
