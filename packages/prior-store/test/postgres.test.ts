import { inspect } from "node:util";
import { InputError } from "@mmm/core";
import { ledgerName, openLedger } from "@mmm/prior-store";
import { expect, onTestFinished, test } from "vitest";
import { idsIn, studies, study } from "./examples.ts";
import { listen, runSql, scratchUrl, throughProxy } from "./server.ts";

async function open(url) {
  const ledger = await openLedger(url, { create: true });
  onTestFinished(ledger.close);
  return ledger;
}

/** All that a logger could print of a refusal. */
async function refusalOf(promise) {
  const error = await promise.then(
    () => undefined,
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(InputError);
  return inspect(error, { depth: 9, showHidden: true });
}

test("a schema with no ledger is refused unless one is to be made", async (context) => {
  await expect(openLedger(await scratchUrl(context))).rejects.toThrow("There is no ledger at postgres");
});

test.for([
  ["the rows are sent", { cut: "FROM unnest" }, []],
  ["the commit is sent", { cut: "COMMIT\0" }, []],
  ["the commit is answered", { cut: "COMMIT\0", delivered: true }, ["s0", "s1"]],
])(
  "a connection that drops before %s gives a clear error, and the retry adds each event once",
  async ([, fault, kept], context) => {
    const url = await scratchUrl(context);
    const direct = await open(url);
    const proxy = await throughProxy(url);
    const ledger = await open(proxy.url);
    proxy.cutAt(fault);
    expect(await refusalOf(ledger.append(studies(2)))).toMatch(/Connection terminated.*safe to repeat/);
    expect((await direct.append(studies(2))).duplicates).toEqual(kept);
    expect(await idsIn(direct)).toEqual(["s0", "s1"]);
  },
);

test("a connection that drops while idle fails the next call, not the process", async (context) => {
  const proxy = await throughProxy(await scratchUrl(context));
  const ledger = await open(proxy.url);
  proxy.drop();
  for (const _ of [1, 2]) expect(await refusalOf(ledger.events())).toMatch(/terminated|ECONNRESET|EPIPE/);
});

test("the server's report of a full disk is explained, and the connection stays usable", async (context) => {
  const url = await scratchUrl(context);
  const ledger = await open(url);
  await runSql(
    url,
    `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
     CREATE TRIGGER no_room BEFORE INSERT ON mmm_events FOR EACH ROW WHEN (NEW.version > 2) EXECUTE FUNCTION no_room()`,
  );
  await expect(ledger.append(studies(3))).rejects.toThrow("disk is full");
  await ledger.append([study("a")]);
  expect(await idsIn(ledger)).toEqual(["a"]);
});

test.for([
  ["a wrong password", { password: "swordfish" }, "Check the user and the password"],
  ["a missing database", { pathname: "/absent" }, "Create the database"],
])("%s is explained without the password", async ([, change, remedy], context) => {
  const url = Object.assign(new URL(await scratchUrl(context)), change);
  const refusal = await refusalOf(openLedger(url.href));
  expect(refusal).toContain(remedy);
  if (url.password) expect(refusal).not.toContain(url.password);
});

test("a read-only connection reads, and is told why it cannot write", async (context) => {
  const url = new URL(await scratchUrl(context));
  await (await open(url.href)).append([study("a")]);
  url.search += "%20-cdefault_transaction_read_only=on";
  const ledger = await open(url.href);
  expect(await idsIn(ledger)).toEqual(["a"]);
  await expect(ledger.append([study("b")])).rejects.toThrow("Ask for the right");
});

test("a server that hangs up is named without the password", async () => {
  const { host } = await listen((socket) => socket.destroy());
  for (const url of [
    `postgres://ann:sword@fish@${host}/db`,
    `postgres://ann@${host}/db?password=swordfish`,
  ]) {
    expect(ledgerName(url)).toBe(`postgres://ann@${host}/db`);
    const refusal = await refusalOf(openLedger(url));
    expect(refusal).toContain(`postgres://ann@${host}/db failed`);
    expect(refusal).not.toMatch(/sword|fish/);
  }
});

test("a URL of another kind is refused before any connection", async () => {
  const { host, sockets } = await listen((socket) => socket.destroy());
  for (const scheme of ["mysql://", "libsql://", "http://", "postgress://"]) {
    expect(await refusalOf(openLedger(`${scheme}ann:swordfish@${host}/db`, { create: true }))).not.toContain(
      "swordfish",
    );
  }
  expect(sockets).toEqual([]);
});
