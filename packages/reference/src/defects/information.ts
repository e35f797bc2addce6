import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag(
    "information.correlation-unrooted",
    ["information.mean-preserving", "information.sample-moments", "information.evsi-closed-form"],
    {
      mistake: "Draws are mixed by the correlation matrix itself, not by its square root.",
      harm: "Independent beliefs come out right. Once a study ties two channels together, it seems to raise the value of learning more.",
      edit: ["factor", "Math.sqrt(Math.max(value, 0))", "Math.max(value, 0)"],
    },
  ),
  flag("information.one-scramble", ["information.evpi-closed-form", "information.sample-shared"], {
    mistake: "Every batch of Sobol points is scrambled from the same seed.",
    harm: "The batches agree, so the standard error is 0 while the estimate rests on a sixteenth of the points.",
    edit: [
      "gaussianSample",
      "sobolPoints(d, bits, random)",
      "sobolPoints(d, bits, createRandom(seed))",
      "seed: seed",
    ],
  }),
  flag(
    "information.independent-errors",
    ["information.autocorrelation", "information.evpi-exact", "information.evsi-two-states"],
    {
      mistake: "The standard error treats the draws as independent.",
      harm: "On a Markov chain's draws, a noisy EVSI looks precise, and an experiment is advised on chance.",
      edit: ["prepare", "Math.min(batches, draws.length)", "draws.length"],
    },
  ),
  flag("information.today-ignored", ["information.evpi-exact"], {
    mistake: "Regret is measured from the best action for the mean, not from the one that was chosen.",
    harm: "EVPI describes a plan other than the one that will be run.",
    edit: ["prepare", "problem.today ?? problem.best(mean)", "problem.best(mean)"],
  }),
  flag("information.scored-in-sample", ["information.evsi-irrelevant"], {
    mistake: "The draws that choose the action after a study also score it.",
    harm: "A precise study seems to pay even when it measures nothing of use.",
    edit: ["studyValue", "halfOf[draw] !== half", "halfOf[draw] === half"],
  }),
  flag("information.negative-evsi", ["information.evsi-bounds"], {
    mistake: "A rule that loses money by chance is reported as it is.",
    harm: "An experiment seems to make the decision worse, though its result can always be ignored.",
    edit: ["studyValue", "Math.max(gain.value, 0)", "gain.value"],
  }),
  flag("information.straight-line", ["information.evsi-bends"], {
    mistake: "The state is regressed on the measured quantity by one straight line.",
    harm: "A study that would settle a curved trade-off seems worthless.",
    edit: ["studyValue", "Math.floor(pow(n, 0.2))", "1"],
  }),
  flag("information.variance-as-sd", ["information.units"], {
    mistake: "A study's noise is scaled by its variance, not its standard error.",
    harm: "Studies with a standard error below 1 seem sharper than they are, and the answer depends on the unit.",
    edit: ["cellChances", "normalCdf(gap / se)", "normalCdf(gap / se ** 2)"],
  }),
  flag("information.z-unsquared", ["information.sizing"], {
    mistake: "The sample size is z·(sd / tolerance)², with z left outside the square.",
    harm: "A third of the needed draws are taken, and one estimate in twelve misses its tolerance.",
    edit: ["drawsNeeded", "((z * sd) / tolerance) ** 2", "z * (sd / tolerance) ** 2"],
  }),
  flag("information.no-carry-over", ["information.design-figures"], {
    mistake:
      "A design's standard error counts the noise of the test, but not of the wait for its carry-over.",
    harm: "Short tests seem far more precise than they will be.",
    edit: ["relativeError", "(periods + maxLag) * share", "periods * share"],
  }),
  flag("information.noiseless-control", ["information.design-figures"], {
    mistake: "A design's standard error leaves out the noise of the control regions.",
    harm: "The more of the market is treated the better a test looks, up to leaving no control at all.",
    edit: ["relativeError", "((periods + maxLag) * share) / (1 - share)", "((periods + maxLag) * share) / 1"],
  }),
  flag("information.one-sided-power", ["information.design-figures"], {
    mistake: "Power is for a one-sided test, while results are read with a two-sided one.",
    harm: "Tests are planned too small.",
    edit: ["CRITICAL", "normalQuantile(0.975)", "normalQuantile(0.95)"],
  }),
  flag("information.cost-as-revenue", ["information.design-figures"], {
    mistake: "A hold-out's cost is the revenue that it loses, with no credit for the spend that it saves.",
    harm: "Hold-outs seem too dear to run, and every uplift seems free.",
    edit: [
      "channelPricer",
      "length * planProfits[d] - spendChange * (secant - moneyWorth)",
      "length * planProfits[d] - spendChange * secant",
    ],
  }),
  flag("information.free-control", ["information.control-waits", "information.design-figures"], {
    mistake:
      "Only the treated part is charged for leaving the plan, though the control must keep its old spend.",
    harm: "A test that moves spend the plan's way seems free, and is advised for whatever little it teaches.",
    edit: [
      "channelPricer",
      "length * planProfits[d] - $own",
      "share * length * planProfits[d] - $own",
      "share: share",
    ],
  }),
  flag("information.cost-unfloored", ["information.design-figures"], {
    mistake: "A design that is expected to make a profit has a negative cost.",
    harm: "The largest uplift tops the ranking, whatever it teaches.",
    edit: ["channelPricer", "Math.max(mean(forgone), 0)", "mean(forgone)"],
  }),
  flag("information.risk-as-cost", ["information.even-bets"], {
    mistake: "A test's chance of making a profit is set against its chance of making a loss.",
    harm: "A large change in spend that breaks even on average is advised for whatever little it teaches.",
    edit: ["channelPricer", "Math.max(loss, 0)", "loss"],
  }),
  flag("information.doubt-at-face-value", ["information.standing-doubt"], {
    mistake: "A test is advised for a small EVSI, though the model is in doubt even where nothing is wrong.",
    harm: "In a sound market, the advised tests cost more than they teach.",
    edit: ["isAdvisable", "hedged ? HEDGED : MATERIAL", "MATERIAL"],
  }),
  flag("information.no-roll-out", ["information.roll-out"], {
    mistake: "No test is tried in more than half of the market.",
    harm: "A plan that rests on a doubtful return is never tested, since every test would hold most of it up.",
    edit: ["SHARES", "[0.1, 0.2, 0.5, 0.8, 0.9]", "[0.1, 0.2, 0.5]"],
  }),
  flag("information.stated-se-unscaled", ["information.design-figures"], {
    mistake: "A stated standard error is used for every design alike.",
    harm: "The smallest and shortest test seems to teach as much as the largest, and so always wins.",
    edit: ["channelPricer", "scale * errorOf(design)", "stated?.se ?? $0", "stated?.se"],
  }),
  flag("information.ranked-by-evsi", ["information.ranking"], {
    mistake: "Designs are ranked by what they teach, not by that less their cost.",
    harm: "The largest and longest test always comes first.",
    edit: ["byNetValue", "b.net.value - a.net.value", "b.evsi.value - a.evsi.value"],
  }),
  flag("information.cheapest-first", ["information.ranking"], {
    mistake: "Where no test pays, the channels are ranked by net value.",
    harm: "The channel that is cheapest to test leads the ranking, though there is nothing to learn about it.",
    edit: ["rank", "advisable ? test.net.value : $", "test.net.value"],
  }),
  flag("information.weak-advised", ["information.weak-tests"], {
    mistake: "The test with the best net value is advised, whatever its power.",
    harm: "A team spends a quarter on a test that will almost surely show nothing.",
    edit: ["isWeak", "power < 0.5", "power < 0"],
  }),
  flag("information.power-alone", ["information.may-do-nothing"], {
    mistake: "A test is passed over for low power, even where that is because the channel may do nothing.",
    harm: "No test is advised where the model cannot tell a channel's effect from the demand that it follows.",
    edit: ["isWeak", "power < 0.5 && $", "power < 0.5"],
  }),
  flag("information.free-is-worthwhile", ["information.worth-advising"], {
    mistake: "A test that costs nothing is advised for any gain at all.",
    harm: "Tests are run to add a few units to a plan of millions.",
    edit: ["MATERIAL", "1e-4", "1e-9"],
  }),
  flag("information.noise-averages-out", ["information.design-figures"], {
    mistake:
      "A design's standard error takes periods to be independent, though the fit found that errors persist.",
    harm: "Long tests seem far more powerful than they will be.",
    edit: ["channelPricer", "noiseOver(periods) / Math.sqrt(periods)", "noiseOver(1)"],
  }),
  flag("information.longest-wait", ["information.design-figures"], {
    mistake: "Every test waits for the longest carry-over that the model allows, not for its own channel's.",
    harm: "Tests of fast channels, such as search, seem too noisy to run.",
    edit: ["channelPricer", "$ ?? setting.maxLag", "setting.maxLag"],
  }),
  flag("information.shared-noise-counted", ["information.persistent-noise"], {
    mistake: "A test between regions is charged with the market's shocks, and not with the regions' own.",
    harm: "Its power follows noise that the control regions would cancel.",
    edit: ["testNoise", "posterior.regionSigma ?? posterior.sigma", "posterior.sigma"],
  }),
  flag("information.innovation-as-noise", ["information.persistent-noise"], {
    mistake: "The sd of an autoregression's innovations is taken for that of its errors.",
    harm: "Where shocks persist most, a test's standard error is less than half of what it will be.",
    edit: ["testNoise", "1 - rho * rho", "1"],
  }),
  flag("information.national-limits", ["information.plan-evpi"], {
    mistake: "In a plan by region, each region's curve is read between its channel's national limits.",
    harm: "The regret is worked out from the wrong stretch of each curve.",
    edit: ["limitsOf", "$ ?? plan.channels", "plan.channels"],
  }),
  flag("information.sobol-unshifted", ["information.sobol-net"], {
    mistake: "The recurrence of Sobol's direction numbers leaves out its shifts.",
    harm: "The points are no longer a net, so values of information are noisier than their stated errors.",
    edit: ["directionNumbers", "m[k - j] << j", "m[k - j]"],
  }),
  flag("information.free-fee-unsaid", ["information.assumptions"], {
    mistake: "The note on a missing fee is given only when the fee is 0.",
    harm: "A reader takes a test's cost to include the work of running it.",
    edit: ["assumptions", "$request.fee === undefined", "$request.fee === 0"],
  }),
  flag("information.lopsided-covariance", ["information.refusals"], {
    mistake: "A covariance need not be symmetric, nor positive semi-definite.",
    harm: "A mistyped belief is valued as some other one.",
    edits: [
      ["factor", "Math.abs($gap) < ROUNDING", "true"],
      ["factor", "$least < -ROUNDING", "false"],
    ],
  }),
  flag("information.se-inverted", ["information.evsi-sharper"], {
    mistake: "A study's standard error is taken for its precision.",
    harm: "The vaguest studies are the ones that seem worth most.",
    edit: ["evsi", "$value($study.se)", "$value(1 / $study.se)"],
  }),
  flag("information.trend-off-centre", ["information.evsi-silent"], {
    mistake: "The trend's terms are centred on the draws that taught it, and not on all the draws.",
    harm: "The expected state is shifted, so a study's value is off, most of all for a weak study.",
    edit: ["fitTrend", "dot(shape, sizes) / $", "0"],
  }),
];
