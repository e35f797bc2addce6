import { Graph, layout } from "@dagrejs/dagre";
import type { Drawing } from "@mmm/mt-suite";
import { label, svg } from "./html.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** What we use of dagre's graph, whose own declarations Node's module resolution cannot follow. `layout` adds the places. */
interface Layout {
  setGraph(settings: object): void;
  setNode(id: string, size: Partial<Box>): void;
  setEdge(from: string, to: string, label: object): void;
  graph(): Box;
  node(id: string): Box;
  edges(): { readonly v: string; readonly w: string }[];
  edge(from: string, to: string): (Box & { lines: string[]; points: Point[] }) | undefined;
}

/** Of the page's 11 px monospace. */
const [LETTER, LINE] = [6.7, 13];
const CENTRED = 'text-anchor="middle"';
const START = "start";

const round = (value: number) => Number(value.toFixed(1));
const at = ({ x, y }: Point) => `${round(x)} ${round(y)}`;

/** A curve that bends at each inner point, and its head. */
function arrow(points: readonly Point[]): string {
  const [before, end] = points.slice(-2);
  const bends = points.slice(1, -1).map((point, i, inner) => {
    const next = inner[i + 1];
    return `Q${at(point)} ${at(next ? { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 } : end)}`;
  });
  const angle = round((Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI);
  return (
    `<path class="move" d="M${at(points[0])}${bends.join("") || `L${at(end)}`}"/>` +
    `<path class="tip" d="M0 0L-8 3.5V-3.5Z" transform="translate(${at(end)}) rotate(${angle})"/>`
  );
}

/** A state machine, laid out in ranks. A dot points to where it starts, and it may end in a doubled box. */
export function machineSvg({ states, transitions }: Drawing): string {
  const graph: Layout = new Graph();
  graph.setGraph({
    rankdir: "TB",
    nodesep: 24,
    ranksep: 44,
    edgesep: 14,
    marginx: 8,
    marginy: 8,
  });
  // Nodes go by number, so that no state's name can mean anything to the library.
  const idOf = (name: string) => String(states.findIndex((state) => state.name === name));
  graph.setNode(START, { width: 10, height: 10 });
  for (const { name, initial } of states) {
    graph.setNode(idOf(name), { width: 22 + LETTER * name.length, height: 28 });
    if (initial) graph.setEdge(START, idOf(name), { lines: [] });
  }
  for (const { from, to, label: text } of transitions) {
    const lines = [...(graph.edge(idOf(from), idOf(to))?.lines ?? []), text].filter(Boolean);
    const width = LETTER * Math.max(0, ...lines.map((line) => line.length));
    graph.setEdge(idOf(from), idOf(to), { lines, width, height: LINE * lines.length, labelpos: "c" });
  }
  layout(graph);

  const edges = graph.edges().flatMap(({ v, w }) => graph.edge(v, w) ?? []);
  const names = edges.flatMap(({ lines, x, y, height }) =>
    lines.map((line, i) =>
      label(round(x), round(y - height / 2 + LINE * i + 10), line, `class="halo" ${CENTRED}`),
    ),
  );
  const boxes = states.map(({ name, final }) => {
    const { x, y, width, height } = graph.node(idOf(name));
    const box = (inset: number) =>
      `<rect class="state" x="${round(x - width / 2 + inset)}" y="${round(y - height / 2 + inset)}" width="${round(width - 2 * inset)}" height="${height - 2 * inset}" rx="${7 - inset}"/>`;
    return box(0) + (final ? box(3) : "") + label(round(x), round(y + 4), name, CENTRED);
  });
  const start = graph.node(START);
  const { width, height } = graph.graph();
  return svg(Math.ceil(width), Math.ceil(height), `A machine of ${states.length} states`, [
    `<circle class="tip" cx="${round(start.x)}" cy="${round(start.y)}" r="5"/>`,
    ...edges.map(({ points }) => arrow(points)),
    ...boxes,
    ...names,
  ]);
}
