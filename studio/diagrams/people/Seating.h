#pragma once

#include "studio/diagrams/Graph.h"

namespace plotwright::studio {

// The layouts of the graphs of relations. Each places nodes that have their sizes, and routes the edges.

/// People keep their seats whatever their ties are, so the picture holds still while the story moves.
void placeInRing(Graph& graph);
/// The first node in the middle, and each other one beyond its parent.
void placeInOrbits(Graph& graph);
/// Groups with many ties between them lie close together, and so do the people within a group.
void placeInGroups(Graph& graph);

/// Puts the key of colours to the right of all else, and joins the discs that the edges run between.
void finishSeating(Graph& graph);

} // namespace plotwright::studio
