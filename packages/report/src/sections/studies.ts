import { percent, plural, type StudyResult } from "@mmm/core";
import { BLUE, ORANGE } from "../charts/colours.ts";
import { intervalChart, RANGE_KEY } from "../charts/intervals.ts";
import { between, day, ratio } from "../format.ts";
import { type Content, html } from "../html.ts";
import { key, notes, type Section, stacked, table } from "../layout.ts";
import type { Report } from "../report.ts";
import { listed, named, prose } from "../words.ts";
import { largestFirst } from "./order.ts";
import { Z95 } from "./yield.ts";

/** The chart's rows. The table has every study. */
const CHARTED = 20;

const conflicts = ({ conflictsWithData, conflictsWith }: StudyResult) =>
  conflictsWithData || conflictsWith.length > 0;

const measured = ({ study: { estimate, se } }: StudyResult) => ({
  value: estimate,
  low: estimate - Z95 * se,
  high: estimate + Z95 * se,
});

function row(result: StudyResult): Content[] {
  const { study, weight, prediction, conflictsWithData, conflictsWith } = result;
  const { low, high } = measured(result);
  const rivals = [...(conflictsWithData ? ["the data"] : []), ...conflictsWith.map(named)];
  const verdict = conflicts(result) && html` <small class="down">Conflicts with ${listed(rivals)}</small>`;
  const remarks = [study.note, ...result.notes.map(prose)].flatMap((text) =>
    text ? html`<small>${text}</small> ` : [],
  );
  return [
    [
      stacked(named(study.id), [
        named(study.channel),
        study.start && `, from ${day(study.start)}`,
        study.end && `, to ${day(study.end)}`,
      ]),
      verdict,
    ],
    stacked(ratio(study.estimate), `${ratio(low)} to ${ratio(high)}`),
    stacked(ratio(prediction.mean), between(prediction, ratio)),
    study.estimand === "validation" ? "check only" : percent(weight),
    remarks,
  ];
}

export function studies({ analysis: { calibration }, words }: Report): Section {
  const heading = { id: "studies", label: "Past tests", title: "What experiments have shown" };
  const leftOut = notes(
    (calibration?.leftOut ?? []).map(({ id, reason }) => html`Left out: ${named(id)}. ${prose(reason)}`),
  );
  if (!calibration || calibration.studies.length === 0) {
    const lead =
      "No experiment informs this model. History alone can mislead: if spend rose when demand did, a channel gets credit for sales that were coming anyway. A test corrects that.";
    return { ...heading, lead, body: leftOut };
  }
  // Weights are at most 1, so conflicts come first.
  const all = largestFirst(calibration.studies, (result) => 2 * Number(conflicts(result)) + result.weight);
  const charted = all.slice(0, CHARTED);
  const disputed = all.filter(conflicts).length;
  const chart = intervalChart({
    label: "Each study beside the model’s prediction of it. The table below has the numbers.",
    axis: words.money ? "Revenue per unit of spend" : "Results per unit of spend",
    names: charted.map(({ study }) => study.id),
    series: [
      { intervals: charted.map(measured), colour: ORANGE, shape: "diamond" },
      {
        intervals: charted.map(({ prediction: { mean, q05, q95 } }) => ({
          value: mean,
          low: q05,
          high: q95,
        })),
        colour: BLUE,
        shape: "dot",
      },
    ],
    format: ratio,
  });
  return {
    ...heading,
    scope: "Each study’s own period, or all the data where it states none",
    lead: `${plural(all.length, "study", "studies")} from version ${calibration.ledgerVersion} of the ledger, as of ${day(calibration.asOf)}. ${disputed > 0 ? plural(disputed, "conflicts", "conflict") : "None conflicts"} with other evidence. Older and less credible studies carry less weight.`,
    body: [
      key([
        { shape: "diamond", colour: ORANGE, label: "The study measured" },
        { shape: "dot", colour: BLUE, label: "The model says" },
        ...RANGE_KEY,
      ]),
      chart,
      table({
        label: "Studies",
        head: ["Study", "Measured", "Model", "Weight", "Notes"],
        rows: all.map(row),
        wordy: [4],
      }),
      leftOut,
    ],
  };
}
