import { type BaselineEvent, type Check, type Fit, listed, percent, plural } from "@mmm/core";
import { mean } from "@mmm/numerics";
import { designOf } from "../design.ts";
import { runsOf } from "../terms/events.ts";
import { figures, NOTHING_TO_DO } from "./wording.ts";

/** With more of its periods set aside than this, the model no longer describes the market as it usually is. */
const MOST_WILD = 0.1;
const NAMED = 6;

/** What the model found in the KPI before it sampled. Only a model that looked has this check. */
export function eventsCheck(fit: Fit, events: readonly BaselineEvent[]): Check {
  const { panel, spec } = fit;
  function datesOf(event: BaselineEvent): string {
    if (event.kind === "holiday") return event.name;
    const [start, end] = runsOf(event, panel, spec).at(-1) ?? [0, 0];
    return event.kind === "step" || end - start < 2
      ? panel.dates[start]
      : `${panel.dates[start]} to ${panel.dates[end - 1]}`;
  }
  const of = (kind: BaselineEvent["kind"]) =>
    events
      .filter((event) => event.kind === kind)
      .map(datesOf)
      .sort();
  const [wild, steps, peaks, holidays] = [of("wild"), of("step"), of("peak"), of("holiday")];
  const sentences = [
    wild.length > 0 &&
      `It set aside ${plural(wild.length, "spell")} unlike any other: ${listed(wild, NAMED)}.`,
    steps.length > 0 && `The baseline takes a step on ${listed(steps, NAMED)}.`,
    peaks.length > 0 && `A peak or a dip comes back each year, most lately on ${listed(peaks, NAMED)}.`,
    holidays.length > 0 && `The KPI moves on ${listed(holidays, NAMED)}.`,
  ].filter(Boolean);
  const wildShare = mean(designOf(fit).wild);
  const sound = wildShare <= MOST_WILD;
  return {
    id: "events",
    title: "Steps, peaks and wild periods",
    status: sound ? "pass" : "warn",
    finding:
      sentences.length === 0
        ? "The model found no step, yearly peak or wild period in the KPI."
        : `The model allows for what it found in the KPI. ${sentences.join(" ")}${sound ? "" : ` That leaves out ${percent(wildShare)} of the periods.`}`,
    advice:
      sentences.length === 0
        ? NOTHING_TO_DO
        : "Check the dates against what you know. The media get no credit for these, so add as a channel any that was a campaign.",
    channels: [],
    figures: figures({ wildShare, steps: steps.length, peaks: peaks.length + holidays.length }),
  };
}
