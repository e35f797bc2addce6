import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag(
    "media.hill-of-impressions",
    ["media.straight-reach", "media.contributions", "media.study", "media.experiment", "media.recommended"],
    {
      mistake: "The frequency's curve multiplies the impressions, not the reach.",
      harm: "A higher frequency always looks better, so money goes on people who have seen enough.",
      edit: ["FrequencyResponse.deliver", "this.usual / frequency[t]", "1"],
    },
  ),
  flag("media.reach-past-population", ["media.response", "media.schedule"], {
    mistake: "More spend goes on buying reach when everyone has been reached.",
    harm: "A plan for more spend, or for a lower frequency, counts on people who do not exist.",
    edit: ["FrequencyResponse.deliver", "exposure[t] / bought.audience[t]", "0"],
  }),
  flag("media.best-at-inflection", ["media.best-frequency"], {
    mistake:
      "The best frequency is taken where the curve is steepest, not where an impression is worth most.",
    harm: "The advice is a frequency that is too low for the message to land.",
    edit: ["bestFrequency", "slope - 1", "(slope - 1) / (slope + 1)"],
  }),
  flag("media.best-unobserved", ["media.best-frequency"], {
    mistake: "The best frequency may lie where reach would pass the population.",
    harm: "The advice cannot be followed.",
    edit: ["frequencyScale", "Math.max(1, sorted[0], $)", "Math.max(1, sorted[0])"],
  }),
  flag("media.usual-frequency-fixed", ["media.density-frequency"], {
    mistake: "The gradient forgets that the response at the usual frequency moves with the curve.",
    harm: "The sampler takes tiny steps or diverges, and the frequency's curve is poorly explored.",
    edit: ["FrequencyResponse.backward", "byLogStock * (1 - atUsual)", "0"],
  }),
  flag("media.frequency-shifted", ["media.response", "media.plan"], {
    mistake: "A plan's frequency is laid over the periods that lead in to its window.",
    harm: "The plan changes the past, and leaves its own last periods as they were.",
    edit: ["boughtAt", "$.fill(frequency, maxLag, maxLag + periods)", "$.fill(frequency, 0, periods)"],
  }),
  flag("media.plan-ignores-frequency", ["media.plan"], {
    mistake: "A plan reports the gain from its frequency, and splits the budget as if that had not changed.",
    harm: "A channel that the new frequency makes better gets too little.",
    edit: ["responseDraws(fit)", "frequenciesOf(fit, $)", "frequenciesOf(fit, {})"],
  }),
  flag("media.carry-over-unweighted", ["media.returns"], {
    mistake: "A period's carry-over is shared out by impressions, whatever their frequency.",
    harm: "Returns by period credit the wrong period's spend.",
    edit: ["carriedOver", "weighted: exposure", "exposure: exposure"],
  }),
  flag("media.reach-as-exposure", ["media.reads"], {
    mistake: "Reach is read as the exposure, without its frequency.",
    harm: "Every frequency is 1, and a campaign that hit few people often looks tiny.",
    edit: ["exposureBinding", "times: frequency", ""],
  }),
  flag("media.effect-runs-on", ["media.response", "media.forecast"], {
    mistake: "Past the data, a varying effect follows its cosines on.",
    harm: "A plan for next year is made on a mirror image of the past, not on the latest effect.",
    edit: ["settingOver", "varying.periods - 1", "Infinity"],
  }),
  flag("media.study-at-borrowed-dates", ["media.study-dates"], {
    mistake: "A study from before the data informs the effect in the periods whose spend it borrows.",
    harm: "An old test pins today's effect, and hides a decline.",
    edit: ["studyWindow", "shift: $", "shift: 0"],
  }),
  flag("media.slope-not-varied", ["media.contributions", "media.density-varying"], {
    mistake: "The change over time multiplies the effect, and not its slope.",
    harm: "A worn-out channel keeps its old marginal return, and its budget.",
    edit: ["Transform.saturate", "this.path.apply(stretch, series.rise);", ""],
  }),
  flag("media.waves-unshrunk", ["media.density-varying"], {
    mistake: "Every wave has the same prior, however fast it turns.",
    harm: "The effect chases noise, and the last period's, on which plans rest, most of all.",
    edit: ["waveScale", "Math.PI * k", "Math.PI"],
  }),
  flag("media.check-without-occam", ["media.check"], {
    mistake: "The evidence for a change is the gain in fit, with no price for the freedom that bought it.",
    harm: "`varying` is suggested for channels whose effect is steady.",
    edit: ["logOddsAt", "$ / 2 - logRoot", "$ / 2", "const logRoot = $root"],
  }),
  flag("media.reach-not-guessed", ["media.guessed"], {
    mistake: "The guesser looks for a channel's frequency by the words for reach.",
    harm: "Reach and frequency are never paired, so the channel is fitted on its spend.",
    edit: ["findDelivery", "WORDS.frequency", "WORDS.reach"],
  }),
  flag("media.usual-not-divided-out", ["media.limit-frequency"], {
    mistake:
      "Impressions are weighted by the frequency's curve, without dividing by its value at the usual frequency.",
    harm: "`half` is no longer in units of the usual exposure, so its prior saturates the channel too late.",
    edit: ["FrequencyResponse.forward", "$kernel.scale($weighted, 0, 1 / this.atUsual, $weighted);", ""],
  }),
  flag("media.log-as-multiple", ["media.profiles"], {
    mistake: "The curve of an effect over time shows the logarithm of its multiple.",
    harm: "A steady effect is drawn at 0.",
    edit: ["effectProfiles", "$logs.map(Math.exp)", "$logs"],
  }),
  flag("media.path-not-raised", ["media.limit-varying"], {
    mistake: "A varying effect is multiplied by the sum of its waves, and not by that sum's exponential.",
    harm: "A channel whose effect is steady is fitted with none.",
    edit: ["EffectPath.refresh", "$kernel.exponential($out, $sum);", ""],
  }),
  flag("media.swapped-columns-read", ["media.reach-refused"], {
    mistake: "Reach and frequency are taken as they come, in any row and of any size.",
    harm: "With reach and frequency swapped, a fit runs on nonsense.",
    edits: [
      ["readFrequency", "$low || $ > ABSURD", "false"],
      ["readFrequency", "unpairedRows($, $, $, $)", "[]"],
    ],
  }),
  flag("media.frequency-unchecked", ["media.frequency-refused"], {
    mistake: "A plan's frequencies are taken as they come.",
    harm: "A frequency under 1 reaches more people than there are impressions, and one for a plain channel does nothing.",
    edits: [
      ["frequenciesOf", "frequency >= 1", "frequency > 0"],
      ["frequenciesOf", "!designOf($).media[$].frequency", "false"],
    ],
  }),
];
