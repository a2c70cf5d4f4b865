#include "studio/graphs/GraphRequest.h"

#include "studio/diagrams/CausalityGraph.h"
#include "studio/diagrams/ChainGraph.h"
#include "studio/diagrams/GraphLayout.h"
#include "studio/diagrams/RuleGraph.h"
#include "studio/diagrams/people/RelationGraph.h"

namespace plotwright::studio {
namespace {

Graph buildGraph(const GraphRequest& request) {
    if (request.kind == GraphKind::Rules)
        return ruleGraph(*request.rules, request.options);
    if (request.kind == GraphKind::Causality)
        return causalityGraph(*request.timeline, request.options);
    if (request.kind == GraphKind::Chain)
        return chainGraph(*request.inspection, request.options);
    return relationGraph(*request.rules, request.timeline->momentAt(request.cursor).facts, request.options);
}

} // namespace

DrawnGraph drawGraph(const GraphRequest& request, const std::stop_token& stop) {
    Graph graph = buildGraph(request);
    DrawnGraph drawn{.request = request, .failure = layOut(graph, stop)};
    if (drawn.failure.empty())
        drawn.graph = std::make_shared<Graph>(std::move(graph));
    return drawn;
}

} // namespace plotwright::studio
