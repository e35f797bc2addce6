import { type Child, startChild } from "./child.ts";
import { TIMEOUT_MS } from "./run.ts";
import type { Conventions, Reply, Subject } from "./subject.ts";
import { fromJson, toJson } from "./wire.ts";

const PROTOCOL = 1;

/** Another program, reached over JSON lines on its standard input and output. */
export interface Program extends Subject {
  readonly name: string;
  readonly operations: readonly string[];
  readonly conventions: Conventions;
  /** What it printed on standard output that was no reply: how many lines, and the first. */
  noise(): { lines: number; first?: string };
  close(): Promise<void>;
}

export interface ProgramOptions {
  /** For each reply. Default two minutes. A program that is late is ended, and started again for the next call. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

type Message = Record<string, unknown>;

const excerpt = (text: string) => (text.length > 200 ? `${text.slice(0, 200)}…` : text);
const isRecord = (value: unknown): value is Message =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parse(line: string): Message | undefined {
  try {
    const value = fromJson(line.replace(/^\uFEFF/, ""));
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function replyOf(message: Message): Reply {
  const kinds = ["output", "refused", "unsupported", "error"].filter((kind) => Object.hasOwn(message, kind));
  if (kinds.length !== 1) {
    throw new Error(
      `A reply must hold exactly one of output, refused, unsupported and error: ${excerpt(toJson(message))}`,
    );
  }
  if (kinds[0] === "output") return { output: message.output };
  const said = message[kinds[0]];
  const text = typeof said === "string" ? said : toJson(said);
  if (kinds[0] === "error") throw new Error(text);
  return kinds[0] === "refused" ? { refused: text } : { unsupported: text };
}

function declarationOf(reply: Reply, command: string): Pick<Program, "name" | "operations" | "conventions"> {
  if ("timedOut" in reply) throw new Error(reply.timedOut);
  const {
    protocol,
    name = command,
    operations,
    conventions = {},
  } = Object("output" in reply ? reply.output : {});
  if (typeof protocol === "number" && protocol > PROTOCOL) {
    throw new Error(
      `It speaks protocol ${protocol}, and this version speaks ${PROTOCOL}. Upgrade to judge it.`,
    );
  }
  const listed = Array.isArray(operations) && operations.every((item) => typeof item === "string");
  if (protocol !== PROTOCOL || !listed || !isRecord(conventions) || typeof name !== "string") {
    throw new Error(
      `Its output must be {"protocol": ${PROTOCOL}, "operations": [...]}, and it replied ${excerpt(toJson(reply))}`,
    );
  }
  return { name, operations, conventions: conventions as Conventions };
}

/** Starts a shell command and shakes hands with it. Throws a RangeError, which says why, if that fails. */
export async function startProgram(
  command: string,
  { timeoutMs = TIMEOUT_MS, signal }: ProgramOptions = {},
): Promise<Program> {
  const noise: ReturnType<Program["noise"]> = { lines: 0 };
  let child: Child | undefined;
  let waiting: { id: number; noise?: string; settle(outcome: Message | Error): void } | undefined;
  let [lastId, closed] = [0, false];
  let queue: Promise<unknown> = Promise.resolve();

  function onLine(line: string): void {
    const message = parse(line);
    if (waiting && message?.id === waiting.id) waiting.settle(message);
    else if (waiting && !message && new RegExp(`"id":\\s*${waiting.id}\\s*[,}]`).test(line)) {
      const hint = /NaN|Infinity/.test(line) ? ' Write NaN as {"$number": "NaN"}.' : "";
      waiting.settle(new Error(`The reply is not one line of JSON: ${excerpt(line)}${hint}`));
    } else if (line.trim() !== "") {
      noise.lines++;
      noise.first ??= excerpt(line);
      if (waiting) waiting.noise = excerpt(line);
    }
  }

  async function stop(patiently = false): Promise<void> {
    const last = child;
    child = undefined;
    await last?.stop(patiently);
  }

  async function ask(operation: string, input: unknown): Promise<Reply> {
    const id = ++lastId;
    let timer: NodeJS.Timeout | undefined;
    const outcome = await new Promise<Message | Error | undefined>((settle) => {
      waiting = { id, settle };
      timer = setTimeout(() => settle(undefined), timeoutMs);
      child?.send(toJson({ id, operation, input: input ?? null }));
    });
    clearTimeout(timer);
    const heard = waiting?.noise;
    waiting = undefined;
    if (outcome instanceof Error) throw outcome;
    if (outcome) return replyOf(outcome);
    await stop();
    const hint = heard
      ? `The last line that it printed was no reply: ${heard}`
      : "Does it flush its output after each line?";
    return {
      timedOut: `No reply to ${operation} came within ${timeoutMs / 1000} s, and the program was ended. ${hint}`,
    };
  }

  async function start(): Promise<Pick<Program, "name" | "operations" | "conventions">> {
    if (closed) throw new Error("The program has been closed.");
    child = startChild(command, onLine, (why) => {
      child = undefined;
      waiting?.settle(new Error(why));
    });
    try {
      return declarationOf(await ask("hello", { protocol: PROTOCOL }), command);
    } catch (error) {
      await stop();
      throw new RangeError(`The handshake with \`${command}\` failed. ${(error as Error).message}`);
    }
  }

  const close = (patiently: boolean) => {
    closed = true;
    return stop(patiently);
  };
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => close(false), { once: true });
  return {
    ...(await start()),
    selfTimed: true,
    noise: () => ({ ...noise }),
    close: () => close(true),
    call(operation, input) {
      const reply = queue.then(async () => {
        if (!child) await start();
        return ask(operation, input);
      });
      queue = reply.catch(() => {});
      return reply;
    },
  };
}
