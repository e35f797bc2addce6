import type { Defect } from "./defect.ts";

function edit(file: string, find: string, replace: string): Defect["edits"] {
  return [{ file: `optimizer/src/${file}.ts`, find, replace }];
}

export const defects: readonly Defect[] = [
  {
    id: "budget.limits-by-position",
    mistake: "Limits are matched to channels by their place in the list, and not by name.",
    harm: "Listing the limits in another order gives one channel another's cap.",
    edits: edit("plan/problem", "(entry) => entry.channel === channel", "(_, at) => at === members[0]"),
    caughtBy: ["budget.stated-limits", "budget.order"],
  },
  {
    id: "budget.prefix-names",
    mistake: "A limit applies to every channel whose name begins with the one that it names.",
    harm: "A cap meant for fb also holds fb_ads back.",
    edits: edit("plan/problem", "entry.channel === channel", "channel.startsWith(entry.channel)"),
    caughtBy: ["budget.names", "budget.stated-limits"],
  },
  {
    id: "budget.unscaled-mix",
    mistake: "At a new budget, the gain is taken against the old spend and not against the scaled mix.",
    harm: "The return on the extra money is credited to the optimiser.",
    edits: edit(
      "plan/plan-budget",
      "compareMix(response, spend, problem.current)",
      "compareMix(response, spend, curves.map((curve) => curve.current))",
    ),
    caughtBy: ["budget.accounts"],
  },
  {
    id: "budget.absolute-tolerance",
    mistake: "The price search stops at an absolute precision, which a very large budget meets at once.",
    harm: "A large budget comes back split as the search found it, and not as the curves say.",
    edits: edit("solve/straddle", "3 * margin(Math.max(-low, high))", "1e-9"),
    caughtBy: ["budget.saturated"],
  },
  {
    id: "budget.whole-numbers",
    mistake: "The planned spend is stored in whole numbers.",
    harm: "With data in thousands or millions, much of the budget goes missing.",
    edits: edit("plan/best-mix", "return { spend, gap,", "return { spend: spend.map(Math.trunc), gap,"),
    caughtBy: ["budget.feasible", "budget.currency"],
  },
  {
    id: "budget.overspend",
    mistake: "Where demand jumps over the budget, every channel at the jump is given what is left.",
    harm: "Channels with the same return each get the same last money, so the plan overspends.",
    edits: edit("solve/relax", "left -= share * jump;", ""),
    caughtBy: ["budget.straight-lines"],
  },
  {
    id: "budget.no-branching",
    mistake: "The optimum of the concave envelopes is taken for the optimum of the curves.",
    harm: "An S-shaped channel gets too little to take off, and the plan may be worse than the current mix.",
    edits: edit("solve/maximise", "curves[i].concave ? 0 : height[i] - actual", "0"),
    caughtBy: ["budget.global-optimum", "budget.s-shaped"],
  },
  {
    id: "budget.local-optimum",
    mistake: "A channel's spend stops at the first point where its marginal return falls to the price.",
    harm: "A channel that pays only at scale is left at its minimum.",
    edits: edit("solve/curve", "if (curve.concave) {", "if (curve.nodes) {"),
    caughtBy: ["budget.global-optimum", "budget.most-profit", "budget.s-shaped"],
  },
  {
    id: "budget.first-draw",
    mistake: "The plan is chosen for the first posterior draw, and not for the mean of all.",
    harm: "Money follows the noise of one draw.",
    edits: edit("plan/draws", "weights[d] : 1 / draws", "weights[d] : Number(d === 0)"),
    caughtBy: ["budget.global-optimum", "budget.equal-marginals"],
  },
  {
    id: "budget.group-minimum-ignored",
    mistake: "A group's maximum is kept, and its minimum is not.",
    harm: "The plan spends less on a group than a contract commits.",
    edits: edit("solve/relax", "if (least < min)", "if (least < min && members.length === curves.length)"),
    caughtBy: ["budget.feasible"],
  },
  {
    id: "budget.overlap-dropped",
    mistake:
      "A group that partly overlaps another is checked for feasibility, and then left out of the search.",
    harm: "With one channel in both video and digital, one of the two caps is passed.",
    edits: edit("solve/tolls", "for (const total of overlaps)", "for (const total of [])"),
    caughtBy: ["budget.overlapping-groups"],
  },
  {
    id: "budget.looser-limit-wins",
    mistake: "Where a maximum is given as a multiple and in money, the larger holds.",
    harm: "The plan passes a cap that the user set.",
    edits: edit(
      "plan/problem",
      "Math.min(max * current, maxSpend ?? Infinity)",
      "Math.max(max * current, maxSpend ?? 0)",
    ),
    caughtBy: ["budget.stated-limits"],
  },
  {
    id: "budget.quietly-relaxed",
    mistake: "A budget above the sum of the maximums is cut down to it without a word.",
    harm: "Part of the budget is never planned, and nobody is told.",
    edits: [
      ...edit(
        "solve/limits",
        "else if (exceeds(min, most))",
        "else if (exceeds(min, most) && parents[node] >= 0)",
      ),
      ...edit("solve/relax", "exceeds(least, max) || exceeds(min, most)", "exceeds(least, max)"),
    ],
    caughtBy: ["budget.infeasible"],
  },
  {
    id: "budget.unpaired-gain",
    mistake: "The gain compares each draw of the plan with the mean of the current mix.",
    harm: "Uncertainty that both mixes share widens the interval, so a safe move looks like a coin toss.",
    edits: edit(
      "plan/draws",
      "(before, d) => outcome[d] - before",
      "(_, d, all) => outcome[d] - all.reduce((a, b) => a + b) / all.length",
    ),
    caughtBy: ["budget.accounts", "budget.comparison"],
  },
  {
    id: "budget.shadow-price-at-cap",
    mistake: "The shadow price is the highest marginal return, even of a channel that is at its maximum.",
    harm: "More budget is promised a return that it cannot be spent on.",
    edits: edit("solve/sensitivity", "if (!own.full) parent.up", "parent.up"),
    caughtBy: ["budget.shadow-price", "budget.equal-marginals"],
  },
  {
    id: "budget.worth-without-cost",
    mistake:
      "A cap's worth is the channel's marginal return, with nothing taken off for where the money comes from.",
    harm: "Lifting a cap looks several times as valuable as it is.",
    edits: edit("solve/sensitivity", '"max", own.up, own.source', '"max", own.up, nothing'),
    caughtBy: ["budget.binding-limits"],
  },
  {
    id: "budget.profit-without-spend",
    mistake: "The most profitable plan maximises money brought, without subtracting money spent.",
    harm: "Channels that return less than they cost are pushed to their maximums.",
    edits: edit("plan/problem", "request.profit ? 1 :", "request.profit ? 0 :"),
    caughtBy: ["budget.most-profit"],
  },
  {
    id: "budget.rough-target",
    mistake:
      "The least budget for a target is interpolated between the least and the most that can be spent.",
    harm: "Returns diminish, so the budget comes out too high.",
    edits: edit(
      "solve/least-budget",
      "target - within(max).value",
      "target - cheapest.value - ((richest.value - cheapest.value) * (max - limits.least)) / (limits.most - limits.least)",
    ),
    caughtBy: ["budget.least-budget", "budget.square-roots"],
  },
  {
    id: "budget.best-tail",
    mistake: "A cautious plan sorts the draws the wrong way, and guards the best ones.",
    harm: "The plan that is called cautious is the riskiest.",
    edits: edit("plan/tail", ".toSorted()", ".toSorted((a, b) => b - a)"),
    caughtBy: ["budget.cautious"],
  },
  {
    id: "budget.even-regions",
    mistake: "A scenario's money for a channel is spread evenly over the regions.",
    harm: "Small regions are flooded, so restating today's spend shows a loss.",
    edits: edit("plan/scenario", "total > 0 ? current[i] / total : 1 / members.length", "1 / members.length"),
    caughtBy: ["budget.scenario"],
  },
  {
    id: "budget.extrapolation-averaged",
    mistake: "A channel is marked as beyond the data only when it is so in every region.",
    harm: "A region's spend rests on the curve's assumed shape, with no warning.",
    edits: edit("plan/rows", "cells.some(", "cells.every("),
    caughtBy: ["budget.accounts"],
  },
  {
    id: "budget.frontier-without-limits",
    mistake: "The frontier forgets the request's own limits, and uses the defaults.",
    harm: "The chart promises outcomes at other budgets that no allowed plan brings.",
    edits: edit(
      "plan/frontier",
      "stateProblem(response.curves, { min, max, limits, groups, budget })",
      "stateProblem(response.curves, { min, max, budget })",
    ),
    caughtBy: ["budget.frontier"],
  },
  {
    id: "budget.hindsight-without-groups",
    mistake: "The best mix for each draw keeps the channels' limits, and not the groups'.",
    harm: "Information is valued for moves that the user has ruled out.",
    edits: edit("plan/solver", "stateLimits(cells, totals,", "stateLimits(cells, [],"),
    caughtBy: ["budget.hindsight"],
  },
  {
    id: "budget.caution-unclimbed",
    mistake: "A cautious plan is the best of a few candidates, with no climb from any of them.",
    harm: "Where the worst draws disagree, it misses the move that suits them all.",
    edits: edit("plan/climb", "const MAX_STEPS = 150;", "const MAX_STEPS = 0;"),
    caughtBy: ["budget.cautious-saddle", "budget.cautious-near-peak"],
  },
  {
    id: "budget.smoothing-in-money",
    mistake:
      "The edge of a cautious plan's tail is smoothed over fixed amounts, and not over shares of the gain's sd.",
    harm: "The same data in thousands gets another plan.",
    edits: edit("plan/cautious", "share, band * sd)", "share, band)"),
    caughtBy: ["budget.units"],
  },
  {
    id: "budget.twins-across-groups",
    mistake: "Identical curves are taken to be interchangeable, even where they lie in different groups.",
    harm: "The search skips the best mix, and reports that it has no gap.",
    edits: edit("solve/maximise", " && limitedAlike(i))", ")"),
    caughtBy: ["budget.twins"],
  },
  {
    id: "budget.no-rounding",
    mistake: "The search only splits ranges, and never tries a half-funded channel switched off or on.",
    harm: "Among many similar S-shaped channels it runs out of work with one still too small to take off.",
    edits: edit("solve/maximise", "splits % 8 === 1", "splits < 0"),
    caughtBy: ["budget.nearly-alike"],
  },
  {
    id: "budget.peak-between-samples",
    mistake: "A function's steepest slope is taken to be the steepest that was sampled.",
    harm: "A channel that pays all at once, past a threshold, gets nothing.",
    edits: edit("solve/function-curve", "points.push({ node, slope: slope(node) });", ""),
    caughtBy: ["budget.cliffs"],
  },
  {
    id: "budget.any-multiplier",
    mistake:
      "A limit's worth is read from whichever Lagrange multipliers the search found, where many would do.",
    harm: "With overlapping groups, the plan promises a return on budget that no channel is allowed to spend.",
    edits: edit("solve/trades", "return top - fall;", "return top;"),
    caughtBy: ["budget.corners"],
  },
];
