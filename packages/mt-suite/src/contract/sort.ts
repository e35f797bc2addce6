import { type Contract, identical, type Loop } from "@mmm/metamorphic";
import { type Graph, graphs, namesOf } from "../graph/graphs.ts";

type Args = [graph: Graph];

export const problems = graphs().map((graph): Args => [graph]);

/** With a module that stands alone, there is always a first wave. */
export const loopProblems = graphs().map(
  ({ modules = [], edges }): Args => [{ modules: [...modules, "alone"], edges }],
);

const dependenciesOf = ({ edges }: Graph, name: string) => [
  ...new Set(edges.filter(([from]) => from === name).map(([, to]) => to)),
];

const dependenciesFirst = (graph: Graph, order: readonly string[]) =>
  order.every((name, at) => dependenciesOf(graph, name).every((other) => order.slice(0, at).includes(other)));

export const contract: Contract<Args, { readonly order: string[]; readonly unplaced: string[] }> = {
  name: "topologicalSort",
  requires: {
    "each edge is a pair": ({ edges }) => edges.every((edge) => edge.length === 2),
    "each module is a name": (graph) => namesOf(graph).every((name) => typeof name === "string"),
  },
  ensures: {
    "each module is placed or unplaced, once": ({ order, unplaced }, [graph]) =>
      identical([...order, ...unplaced].sort(), namesOf(graph)),
    "each comes after all that it depends on": ({ order }, [graph]) => dependenciesFirst(graph, order),
    "each unplaced one depends on an unplaced one": ({ unplaced }, [graph]) =>
      unplaced.every((name) => dependenciesOf(graph, name).some((other) => unplaced.includes(other))),
  },
};

interface State {
  readonly waiting: readonly (readonly [string, number])[];
  readonly placed: readonly string[];
  readonly ready: readonly string[];
}

export const loop: Loop<State, Args> = {
  name: "the sort's loop over waves",
  invariants: {
    "what is placed is in order": ({ placed }, { args: [graph] }) => dependenciesFirst(graph, placed),
    "each module waits for just its unplaced dependencies": ({ waiting, placed }, { args: [graph] }) =>
      identical(
        waiting,
        namesOf(graph).map((name) => [
          name,
          dependenciesOf(graph, name).filter((other) => !placed.includes(other)).length,
        ]),
      ),
    "the ready are the unplaced that wait for none": ({ waiting, placed, ready }) =>
      identical(
        ready.toSorted(),
        waiting.flatMap(([name, count]) => (count === 0 && !placed.includes(name) ? name : [])),
      ),
  },
  measure: ({ waiting, placed }) => waiting.length - placed.length,
};
