import { flag } from "./defect.ts";

export const defects = [
  flag("funnel.total-over-all-spend", ["funnel.total-return"], {
    mistake: "A driver's total return is divided by the spend that it induces as well as its own.",
    harm: "TV looks to return less than it does, and less than a test of it measures.",
    edit: [
      "totalReturn",
      "sum(panel.channels[c].spend)",
      "$0 + sum(through.map((own) => own.spend[0]))",
      "const through = indirectOf($, $)?.through",
    ],
  }),
  flag("funnel.one-link-draw", ["funnel.total-return", "funnel.study"], {
    mistake: "Every draw of the KPI's model is paired with the same draw of the link.",
    harm: "The total return's interval leaves out all doubt about the link.",
    edit: ["inducedMoney", "volumes.run(draw)", "volumes.run(0)"],
  }),
  flag("funnel.study-as-direct", ["funnel.study-density", "funnel.calibrated"], {
    mistake: "In the fit, a test of a driver is taken to measure its direct effect alone.",
    harm: "What comes through search is counted twice, and TV's total return overshoots the test.",
    edit: ["createProblem", "indirect.length > 0", "false"],
  }),
  flag("funnel.study-of-sure-link", ["funnel.study-density"], {
    mistake: "A study of a total effect is weighed as if the link were known exactly.",
    harm: "The test pins the direct return more tightly than it can.",
    edit: ["totalStudies", "dot(a, b) / a.length", "0"],
  }),
  flag("funnel.season-as-link", ["funnel.link"], {
    mistake:
      "A link is a plain regression of the volume on its driver, with only the seasons that the KPI has.",
    harm: "TV is credited with the searches of the high season in which it is bought.",
    edits: [
      ["linkModel", 'model: "robust"', 'model: "basic"'],
      ["linkModel", "Math.max(spec.seasonality, LEAST_SEASONALITY)", "spec.seasonality"],
    ],
  }),
  flag("funnel.plan-on-direct", ["funnel.plan-best"], {
    mistake: "A plan moves a driven channel's limits, but gives its driver no credit for that.",
    harm: "Money leaves TV, and the searches that it brought go with it.",
    edit: ["openLinks", "!isHeld(to)", "false"],
  }),
  flag("funnel.induced-spend-free", ["funnel.plan-accounts"], {
    mistake: "A plan takes a driven channel to be free of its drivers.",
    harm: "It cuts TV and still counts on buying all the searches that TV brought.",
    edit: ["settle", "meanLinks(linksAmong(response.curves))", "[]"],
  }),
  flag("funnel.forecast-overrides-stated", ["funnel.forecast"], {
    mistake: "A driven channel follows its drivers even where its own spend is stated.",
    harm: "The forecast of a plan counts the induced spend twice.",
    edit: ["inducedVolumes", "changes.has(driven)", "false"],
  }),
  flag("funnel.experiment-as-direct", ["funnel.experiment"], {
    mistake: "An experiment on a driver is expected to show its direct effect alone.",
    harm: "A hold-out of TV looks cheaper, and less likely to show an effect, than it is.",
    edit: ["designSecants", "linksFrom(fit, c)", "[]"],
  }),
  flag("funnel.schedule-keeps-usual", ["funnel.schedule"], {
    mistake: "A driven channel keeps last year's timing when its driver's changes.",
    harm: "Search has no budget in the weeks when TV now sends people to it.",
    edit: ["steer", "chosen * current[c][t] + money", "chosen * current[c][t]"],
  }),
  flag("funnel.national-moved", ["funnel.plan-by-region"], {
    mistake: "A plan by region splits a national channel like any other.",
    harm: "The plan moves national TV between regions, which cannot be bought.",
    edit: ["responseDraws", "options.byRegion && !national", "options.byRegion"],
  }),
  flag("funnel.circle-broken", ["funnel.circle"], {
    mistake: "Channels that drive each other are left out of the order, and not refused.",
    harm: "Their links are dropped without a word.",
    edit: ["drivenChannels", "unplaced.length > 0", "false"],
  }),
  flag("funnel.national-alone", ["funnel.national-in-one-region"], {
    mistake: "A channel is split among the regions even where there is only one.",
    harm: "National data gains a setting that a plan then holds against it.",
    edit: ["isNational", "$.geos.length > 1", "true"],
  }),
  flag("funnel.total-without-direct", ["funnel.no-link"], {
    mistake: "A driver's total return counts only what it brings through other channels.",
    harm: "A driver looks worse in total than it does alone.",
    edit: ["totalReturn", "roi + $through", "$through"],
  }),
  flag("funnel.induced-free-in-tests", ["funnel.information"], {
    mistake: "The plan's shadow price is not passed on when the curves for pricing experiments are made.",
    harm: "Spend that one channel induces in another counts as free, so the values of information and of tests are wrong.",
    edit: ["valueInformation", "aboutPlan($response, $plan, $)", "aboutPlan($response, $plan)"],
  }),
  flag("model.funnel-pull-uncentred", ["funnel.prior-pull"], {
    mistake: "The prior pull of a driven channel is added to its driver's without taking off its mean.",
    harm: "The figures on how far a driving channel's return rests on its prior are wrong.",
    edit: ["totalPull", "mean($further)", "0"],
  }),
  flag("funnel.links-share-a-seed", ["funnel.own-streams"], {
    mistake: "Every link is sampled with the fit's own seed.",
    harm: "The links' Monte Carlo errors move together, and with those of the KPI.",
    edit: ["fitLinks(panel, spec, seed)", "Math.floor(1e9 * $seeds.uniform())", "seed"],
  }),
  flag("funnel.controls-added-up", ["funnel.link-model"], {
    mistake: "A national link's controls are not weighted by the regions' populations.",
    harm: "A small region's price counts as much as a large one's, and the link takes the blame for the rest.",
    edit: ["wholeMarket", "$value * $panel.population[$row]", "$value"],
  }),
  flag("funnel.induced-as-demand", ["funnel.own-part"], {
    mistake: "A driven channel's demand term follows all of its volume, the induced part included.",
    harm: "The searches that TV brings are put down to demand, and TV's total return is understated.",
    edit: ["ownPart", "!induced", "true"],
  }),
  flag("funnel.demand-scaled-with-induced", ["funnel.own-part"], {
    mistake: "A driven channel's demand term is standardised before the induced volume is taken out.",
    harm: "The term is too small for its prior, so the channel keeps credit for demand that it only follows.",
    edit: ["withoutInduced", "value - induced[row]", "value"],
  }),
  flag("funnel.induced-at-old-cost", ["funnel.plan-accounts"], {
    mistake: "The spend that a driver induces is priced at the driven channel's old cost.",
    harm: "Where search has become dearer, more TV looks cheaper than it is.",
    edit: ["inducedSpend", "$costs[$driven] * $base", "$base"],
  }),
];
