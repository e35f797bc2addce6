import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag("budget.limits-by-position", ["budget.stated-limits", "budget.order"], {
    mistake: "Limits are matched to channels by their place in the list, and not by name.",
    harm: "Listing the limits in another order gives one channel another's cap.",
    edit: [
      "stateProblem",
      "(entry) => entry.channel === channel",
      "(_, at) => at === members[0]",
      "const members = cellsIn(...$)",
    ],
  }),
  flag("budget.prefix-names", ["budget.names", "budget.stated-limits"], {
    mistake: "A limit applies to every channel whose name begins with the one that it names.",
    harm: "A cap meant for fb also holds fb_ads back.",
    edit: ["stateProblem", "entry.channel === channel", "channel.startsWith(entry.channel)"],
  }),
  flag("budget.unscaled-mix", ["budget.accounts"], {
    mistake: "At a new budget, the gain is taken against the old spend and not against the scaled mix.",
    harm: "The return on the extra money is credited to the optimiser.",
    edit: [
      "planBudget",
      "compareMix(response, spend, problem.current)",
      "compareMix(response, spend, curves.map((curve) => curve.current))",
      "curves: curves",
    ],
  }),
  flag("budget.absolute-tolerance", ["budget.saturated"], {
    mistake: "The price search stops at an absolute precision, which a very large budget meets at once.",
    harm: "A large budget comes back split as the search found it, and not as the curves say.",
    edit: ["straddle", "3 * margin(Math.max(-low, high))", "1e-9"],
  }),
  flag(
    "budget.whole-numbers",
    [
      "budget.feasible",
      "budget.currency",
      "budget.dark-channel",
      "information.plan-evsi",
      "information.order-and-currency",
      "audit.straight-lines",
    ],
    {
      mistake: "The planned spend is stored in whole numbers.",
      harm: "With data in thousands or millions, much of the budget goes missing.",
      edit: ["bestMix", "{ spend, gap, ...$rest }", "{ spend: spend.map(Math.trunc), gap, ...$rest }"],
    },
  ),
  flag("budget.overspend", ["budget.straight-lines", "budget.flat-beyond"], {
    mistake: "Where demand jumps over the budget, every channel at the jump is given what is left.",
    harm: "Channels with the same return each get the same last money, so the plan overspends.",
    edit: ["fill", "left -= share * jump;", ""],
  }),
  flag("budget.no-branching", ["budget.global-optimum", "budget.s-shaped", "budget.many-alike"], {
    mistake: "The optimum of the concave envelopes is taken for the optimum of the curves.",
    harm: "An S-shaped channel gets too little to take off, and the plan may be worse than the current mix.",
    edit: ["explore", "curves[i].concave ? 0 : height[i] - actual", "0"],
  }),
  flag(
    "budget.local-optimum",
    ["budget.global-optimum", "budget.most-profit", "budget.s-shaped", "budget.thresholds"],
    {
      mistake: "A channel's spend stops at the first point where its marginal return falls to the price.",
      harm: "A channel that pays only at scale is left at its minimum.",
      edit: ["demand", "curve.concave", "curve.nodes"],
    },
  ),
  flag("budget.first-draw", ["budget.global-optimum", "budget.equal-marginals", "budget.looser-limits"], {
    mistake: "The plan is chosen for the first posterior draw, and not for the mean of all.",
    harm: "Money follows the noise of one draw.",
    edit: ["meanTables", "weights ? weights[d] : 1 / draws", "weights ? weights[d] : Number(d === 0)"],
  }),
  flag("budget.group-minimum-ignored", ["budget.feasible"], {
    mistake: "A group's maximum is kept, and its minimum is not.",
    harm: "The plan spends less on a group than a contract commits.",
    edit: [
      "relax(curves)",
      "if (least < min) clear(min, floor);",
      "if (least < min && members.length === curves.length) clear(min, floor);",
      "members: members",
    ],
  }),
  flag("budget.overlap-dropped", ["budget.overlapping-groups"], {
    mistake:
      "A group that partly overlaps another is checked for feasibility, and then left out of the search.",
    harm: "With one channel in both video and digital, one of the two caps is passed.",
    edit: ["relaxWithTolls", "for (const total of $) relaxation = keeping(...$rest);", ""],
  }),
  flag("budget.looser-limit-wins", ["budget.stated-limits"], {
    mistake: "Where a maximum is given as a multiple and in money, the larger holds.",
    harm: "The plan passes a cap that the user set.",
    edit: [
      "inMoney",
      "Math.min(max * current, maxSpend ?? Infinity)",
      "Math.max(max * current, maxSpend ?? 0)",
    ],
  }),
  flag("budget.quietly-relaxed", ["budget.infeasible"], {
    mistake: "A budget above the sum of the maximums is cut down to it without a word.",
    harm: "Part of the budget is never planned, and nobody is told.",
    edits: [
      [
        "nestLimits",
        "exceeds(min, most)",
        "$0 && parents[node] >= 0",
        "const parent = inside[parents[node]]",
        "money(min - most)",
        "const { least, most, parts } = $",
      ],
      ["relax", "exceeds(least, max) || exceeds(min, most)", "exceeds(least, max)"],
    ],
  }),
  flag("budget.unpaired-gain", ["budget.accounts", "budget.comparison"], {
    mistake: "The gain compares each draw of the plan with the mean of the current mix.",
    harm: "Uncertainty that both mixes share widens the interval, so a safe move looks like a coin toss.",
    edit: [
      "compareMix",
      "(before, d) => outcome[d] - before",
      "(_, d, all) => outcome[d] - all.reduce((a, b) => a + b) / all.length",
    ],
  }),
  flag("budget.shadow-price-at-cap", ["budget.shadow-price", "budget.equal-marginals"], {
    mistake: "The shadow price is the highest marginal return, even of a channel that is at its maximum.",
    harm: "More budget is promised a return that it cannot be spent on.",
    edit: ["sensitivity", "if (!own.full) parent.up = $up;", "parent.up = $up;"],
  }),
  flag("budget.worth-without-cost", ["budget.binding-limits", "budget.worked-plans"], {
    mistake:
      "A cap's worth is the channel's marginal return, with nothing taken off for where the money comes from.",
    harm: "Lifting a cap looks several times as valuable as it is.",
    edit: [
      "sensitivity",
      'loosen("max", own.up, own.source, $inside)',
      'loosen("max", own.up, only(0), $inside)',
      "only(-Infinity)",
    ],
  }),
  flag("budget.profit-without-spend", ["budget.most-profit"], {
    mistake: "The most profitable plan maximises money brought, without subtracting money spent.",
    harm: "Channels that return less than they cost are pushed to their maximums.",
    edit: [
      "stateProblem",
      "request.profit ? 1 : request.marginalRoi",
      "request.profit ? 0 : request.marginalRoi",
    ],
  }),
  flag("budget.average-as-marginal", ["budget.average-return"], {
    mistake: "A target for the average return is applied to the last unit of spend.",
    harm: "The plan stops far short of the budget that the target allows.",
    edit: ["bestMix", "mostAtReturn(curves, limits, targetRoi)", "maximise(curves, limits, targetRoi)"],
  }),
  flag(
    "budget.rough-target",
    ["budget.least-budget", "budget.square-roots", "budget.known-optima", "budget.notes"],
    {
      mistake:
        "The least budget for a target is interpolated between the least and the most that can be spent.",
      harm: "Returns diminish, so the budget comes out too high.",
      edit: [
        "leastBudget",
        "target - within(max).value",
        "target - cheapest.value - ((richest.value - cheapest.value) * (max - limits.least)) / (limits.most - limits.least)",
        "const cheapest = within(limits.least)",
        "const richest = within(limits.most)",
      ],
    },
  ),
  flag("budget.best-tail", ["budget.cautious"], {
    mistake: "A cautious plan sorts the draws the wrong way, and guards the best ones.",
    harm: "The plan that is called cautious is the riskiest.",
    edit: ["tailMean", "amounts.toSorted()", "amounts.toSorted((a, b) => b - a)"],
  }),
  flag("budget.even-regions", ["budget.scenario"], {
    mistake: "A scenario's money for a channel is spread evenly over the regions.",
    harm: "Small regions are flooded, so restating today's spend shows a loss.",
    edit: ["scenarioSpend", "total > 0 ? current[i] / total : 1 / members.length", "1 / members.length"],
  }),
  flag("budget.extrapolation-averaged", ["budget.accounts"], {
    mistake: "A channel is marked as beyond the data only when it is so in every region.",
    harm: "A region's spend rests on the curve's assumed shape, with no warning.",
    edit: ["addRegions", "cells.some($test)", "cells.every($test)"],
  }),
  flag("budget.frontier-without-limits", ["budget.frontier"], {
    mistake: "The frontier forgets the request's own limits, and uses the defaults.",
    harm: "The chart promises outcomes at other budgets that no allowed plan brings.",
    edit: ["frontier", "{ min, max, limits, groups, budget }", "{ min, max, budget }"],
  }),
  flag("budget.hindsight-without-groups", ["budget.hindsight"], {
    mistake: "The best mix for each draw keeps the channels' limits, and not the groups'.",
    harm: "Information is valued for moves that the user has ruled out.",
    edit: ["planSolver", "stateLimits($cells, $, $budget)", "stateLimits($cells, [], $budget)"],
  }),
  flag("budget.caution-unclimbed", ["budget.cautious-saddle", "budget.cautious-near-peak"], {
    mistake: "A cautious plan is the best of a few candidates, with no climb from any of them.",
    harm: "Where the worst draws disagree, it misses the move that suits them all.",
    edit: ["MAX_STEPS", "150", "0"],
  }),
  flag("budget.smoothing-in-money", ["budget.units"], {
    mistake:
      "The edge of a cautious plan's tail is smoothed over fixed amounts, and not over shares of the gain's sd.",
    harm: "The same data in thousands gets another plan.",
    edit: ["cautiousMix", "band * sd", "band"],
  }),
  flag("budget.twins-across-groups", ["budget.twins"], {
    mistake: "Identical curves are taken to be interchangeable, even where they lie in different groups.",
    harm: "The search skips the best mix, and reports that it has no gap.",
    edit: ["split", "alike(curve, curves[loosest]) && limitedAlike(i)", "alike(curve, curves[loosest])"],
  }),
  flag("budget.no-rounding", ["budget.nearly-alike"], {
    mistake: "The search only splits ranges, and never tries a half-funded channel switched off or on.",
    harm: "Among many similar S-shaped channels it runs out of work with one still too small to take off.",
    edit: ["maximise", "splits % 8 === 1", "splits < 0"],
  }),
  flag("budget.peak-between-samples", ["budget.cliffs"], {
    mistake: "A function's steepest slope is taken to be the steepest that was sampled.",
    harm: "A channel that pays all at once, past a threshold, gets nothing.",
    edit: ["functionCurve", "points.push({ node, slope: slope(node) });", ""],
  }),
  flag("budget.any-multiplier", ["budget.corners"], {
    mistake:
      "A limit's worth is read from whichever Lagrange multipliers the search found, where many would do.",
    harm: "With overlapping groups, the plan promises a return on budget that no channel is allowed to spend.",
    edit: ["trueGain", "return top - fall;", "return top;"],
  }),
  flag("budget.negative-mix", ["budget.bad-mix"], {
    mistake: "A mix is checked to be finite, but not to be 0 or more.",
    harm: "A negative spend is valued by running its curve backwards.",
    edit: ["compareMix", "$ >= 0", "true"],
  }),
  flag("budget.negative-amounts", ["budget.bad-problem", "budget.bad-request"], {
    mistake: "An amount need only be finite.",
    harm: "A negative minimum lets one channel fund the others.",
    edit: ["AMOUNT", "$ >= 0", "true"],
  }),
  flag("budget.slope-past-limits", ["budget.clamped-roots"], {
    mistake: "A slope is always taken by a central difference, even at a limit.",
    harm: "A curve is read outside its limits, where it may not be defined.",
    edit: ["numericalSlope", "spend - step >= $min && spend + step <= $max", "true"],
  }),
  flag("budget.always-bisects", ["budget.frugal"], {
    mistake: "The search for a root takes itself to have stalled from its first step.",
    harm: "Every plan takes several times as many evaluations.",
    edit: ["firstRoot", "$start * pow(2, $power)", "0"],
  }),
  flag("budget.reach-of-the-plan", ["budget.reach"], {
    mistake: "The curves are drawn far enough for the plan, but not for its frontier.",
    harm: "The frontier's larger budgets are refused, or read off a flat curve.",
    edit: ["planReach", "greatest(FRONTIER)", "1"],
  }),
  flag("budget.group-in-all-regions", ["budget.regions-as-channels"], {
    mistake: "A group's regions are ignored.",
    harm: "A limit on one region's total holds for the whole market.",
    edit: [
      "stateProblem",
      "cellsIn($cells, $group.channels, $group.geos)",
      "cellsIn($cells, $group.channels)",
    ],
  }),
];
