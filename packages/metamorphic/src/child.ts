import { spawn } from "node:child_process";

/** A line longer than this is a runaway, not an answer. */
const LONGEST_LINE = 64 * 2 ** 20;
const KEPT_ERRORS = 1500;
/** How long a program may take to leave once its input is closed. */
const GRACE_MS = 1000;

export interface Child {
  send(line: string): void;
  /** Ends the program and all that it started: at once, or after it has had a moment to leave by itself. */
  stop(patiently?: boolean): Promise<void>;
}

/** Starts a shell command. `onEnd` is told once why it can answer no more, with the end of its standard error. */
export function startChild(
  command: string,
  onLine: (line: string) => void,
  onEnd: (why: string) => void,
): Child {
  // In a group of its own, so that what the shell starts can be ended with it.
  const grouped = process.platform !== "win32";
  const child = spawn(command, { shell: true, detached: grouped, stdio: "pipe", windowsHide: true });
  let [unfinished, errors, gone, told] = ["", "", false, false];
  const end = (why: string) => {
    if (!told) onEnd(errors.trim() ? `${why} Its standard error ended with:\n${errors.trimEnd()}` : why);
    told = true;
  };
  const kill = () => {
    if (gone || child.pid === undefined) return;
    gone = true;
    try {
      if (grouped) process.kill(-child.pid, "SIGKILL");
      else spawn("taskkill", ["/pid", String(child.pid), "/t", "/f"], { stdio: "ignore" });
    } catch {
      // The whole group has left already.
    }
  };
  process.on("exit", kill);

  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    errors = (errors + text).slice(-KEPT_ERRORS);
  });
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (!told) onLine(line);
    if (unfinished.length <= LONGEST_LINE) return;
    unfinished = "";
    end(`The program printed more than ${LONGEST_LINE / 2 ** 20} MB without ending the line.`);
    kill();
  });
  const closed = new Promise<void>((resolve) => {
    const finish = (why: string) => {
      process.off("exit", kill);
      end(why);
      resolve();
    };
    child.on("error", (error) => finish(`The program could not be started: ${error.message}.`));
    child.on("close", (code, signal) =>
      finish(signal ? `The program was ended by ${signal}.` : `The program exited with code ${code}.`),
    );
    child.on("exit", () => {
      kill();
      // A descendant that left the group could hold the pipes open for ever.
      const release = () => [child.stdout, child.stderr].map((pipe) => pipe.destroy());
      setTimeout(release, GRACE_MS).unref();
    });
  });

  return {
    send: (line) => child.stdin.write(`${line}\n`),
    async stop(patiently = false) {
      child.stdin.end();
      const timer = setTimeout(kill, patiently ? GRACE_MS : 0);
      await closed;
      clearTimeout(timer);
    },
  };
}
