import { deriveSeed, type Subject } from "@mmm/metamorphic";
import { checkTraces, drawMachine, inferStateModel, type StateModel, type TemporalRule } from "@mmm/mining";
import { ledgerCalls, pipelineStages, type Recording, recordAll, Untraceable } from "../trace/recordings.ts";
import type { Block, Drawing, Exhibitor } from "./exhibit.ts";

const SHOWN = [
  { title: "The ledger's calls to its storage", recording: ledgerCalls, cases: 40 },
  { title: "The pipeline's stages", recording: pipelineStages, cases: 1 },
];
const MOST_DEPARTURES = 3;

function drawingOf(model: StateModel): Drawing {
  const { initial, finals, transitions } = model;
  const names = [...new Set([initial, ...transitions.map(({ to }) => to)])];
  const states = names.map((name) => ({ name, initial: name === initial, final: finals.includes(name) }));
  return { states, transitions, mermaid: drawMachine(model) };
}

/** One row for each event, where a list would have a line for each pair. */
function tableOf(rules: readonly TemporalRule[]): string[][] {
  const kinds = ["always preceded by", "always followed by", "never followed by"];
  const events = [...new Set(rules.map(({ event }) => event))];
  const cell = (event: string, kind: string) => {
    const others = rules
      .filter((rule) => rule.event === event && rule.kind === kind)
      .map(({ other }) => other);
    const rest = events.filter((other) => !others.includes(other));
    if (rest.length >= others.length) return others.join(", ");
    return rest.length === 0 ? "anything" : `all but ${rest.join(", ")}`;
  };
  return [
    ["Event", ...kinds.map((kind) => kind[0].toUpperCase() + kind.slice(1))],
    ...events.map((event) => [event, ...kinds.map((kind) => cell(event, kind))]),
  ];
}

interface Finding {
  readonly traces: number;
  readonly departures: number;
  readonly failed?: boolean;
  readonly blocks: readonly Block[];
}

async function examine(
  title: string,
  recording: Recording,
  cases: number,
  subject: Subject,
  seed: number,
): Promise<Finding> {
  try {
    const traces = await recordAll(recording, subject, cases, deriveSeed(seed, recording.operation));
    const departures = checkTraces(recording.model, traces);
    const fresh = inferStateModel(traces);
    // A few traces give rules that more would refute, so their model is shown only when it has news.
    const [mined, whose] = departures.length > 0 ? [fresh, "Their own"] : [recording.model, "That"];
    const drawing = drawingOf(mined);
    const why = [
      ...new Set(departures.map(({ trace, message }) => `${traces[trace].join(", ")}: ${message}`)),
    ];
    const size = `${drawing.states.length} states, ${mined.transitions.length} transitions and ${mined.rules.length} rules`;
    return {
      traces: traces.length,
      departures: departures.length,
      blocks: [
        {
          text: `${title}: the kept model rejects ${departures.length} of ${traces.length} new traces. ${whose} model has ${size}.`,
        },
        ...why.slice(0, MOST_DEPARTURES).map((text) => ({ text })),
        { drawing },
        { table: tableOf(mined.rules) },
      ],
    };
  } catch (error) {
    const text = `${title} were not traced. ${(error as Error).message}`;
    return { traces: 0, departures: 0, failed: !(error instanceof Untraceable), blocks: [{ text }] };
  }
}

/** The mined state models, and whether they accept new traces. */
export const exhibit: Exhibitor = async (subject, seed) => {
  const findings: Finding[] = [];
  for (const { title, recording, cases } of SHOWN)
    findings.push(await examine(title, recording, cases, subject, seed));
  const total = (field: "traces" | "departures") =>
    findings.reduce((sum, finding) => sum + finding[field], 0);
  const failed = findings.some((finding) => finding.failed);
  const [traces, departures] = [total("traces"), total("departures")];
  const checked = `The kept state models accept ${traces - departures} of ${traces} new traces`;
  return {
    sound: departures === 0 && !failed,
    summary: failed
      ? `${checked}, and a recording failed.`
      : traces > 0
        ? `${checked}.`
        : "The subject offers none of the operations that are traced.",
    blocks: findings.flatMap(({ blocks }) => blocks),
  };
};
