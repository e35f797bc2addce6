import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { rootCertificates } from "node:tls";
import { openLedger } from "@mmm/prior-store";
import { expect, onTestFinished, test, vi } from "vitest";
import { idsIn, scratchPath, study } from "./examples.ts";
import { listen, runSql, scratchUrl, throughProxy } from "./server.ts";

async function open(url, create = true) {
  const ledger = await openLedger(`${url}`, { create });
  onTestFinished(ledger.close);
  return ledger;
}

/** A team's ledger of one study in a schema of its own, and a user who may write to it. */
async function team(context, group) {
  const admin = await scratchUrl(context);
  const [, schema] = new URL(admin).searchParams.get("options").split("=");
  if (
    group &&
    !process.env.CI &&
    (await runSql(admin, `SELECT FROM pg_roles WHERE rolname = '${group}'`)).rowCount === 0
  )
    context.skip("this needs the server with TLS that .ci/postgres starts");
  await (await open(admin)).append([study("team")]);
  const url = Object.assign(new URL(admin), {
    username: `${schema}_user`,
    password: randomUUID(),
    search: "",
  });
  await runSql(
    admin,
    `CREATE ROLE ${url.username} LOGIN PASSWORD '${url.password}' ${group ? `IN ROLE ${group}` : ""};
     ALTER ROLE ${url.username} SET search_path = "$user", ${schema};
     GRANT USAGE ON SCHEMA ${schema} TO ${url.username};
     GRANT ALL ON ALL TABLES IN SCHEMA ${schema} TO ${url.username}`,
  );
  onTestFinished(() => runSql(admin, `DROP OWNED BY ${url.username} CASCADE; DROP ROLE ${url.username}`));
  return { admin, schema, url, user: url.username };
}

test("a user with a schema of their own adds to the team's ledger", async (context) => {
  const { admin, url, user } = await team(context);
  await runSql(admin, `CREATE SCHEMA AUTHORIZATION ${user}`);
  const ledger = await open(url);
  await ledger.append([study("mine")]);
  expect(await idsIn(await open(admin))).toEqual(["team", "mine"]);
  expect(ledger.warnings).toEqual([]);
});

test("a ledger that a user already has is still read, with a warning that it hides the team's", async (context) => {
  const { admin, schema, url, user } = await team(context);
  await runSql(admin, `CREATE SCHEMA AUTHORIZATION ${user}`);
  await (await open(`${url}?options=-csearch_path%3D${user}`)).append([study("mine")]);
  const ledger = await open(url);
  expect(await idsIn(ledger)).toEqual(["mine"]);
  expect(ledger.warnings).toEqual([expect.stringContaining(`hides another in ${schema}.`)]);
});

test("a user who may not use the team's schema is told so, and starts no second ledger", async (context) => {
  const { admin, schema, url, user } = await team(context);
  await runSql(admin, `CREATE SCHEMA AUTHORIZATION ${user}; REVOKE USAGE ON SCHEMA ${schema} FROM ${user}`);
  await expect(open(url)).rejects.toThrow(`in the schema ${schema}, which this user may not use`);
});

test.for([
  "-csearch_path=NAME",
  "-csearch_path%3DNAME",
  "-c%20search_path%3Dabsent,NAME",
  "--search-path%3D%22NAME%22",
])(
  "options=%s chooses the schema, and is not sent as a start-up parameter, which a pooler would refuse",
  async (options, context) => {
    const { admin, schema } = await team(context);
    const proxy = await throughProxy(admin);
    const url = `${proxy.url.split("?")[0]}?sslmode=disable&options=${options.replace("NAME", schema)}`;
    expect(await idsIn(await open(url, false))).toEqual(["team"]);
    expect(proxy.heard[0].toString()).toMatch(/user\0(?!.*options)/s);
  },
);

/** The server behind a front that declines TLS, as one without a certificate does. */
async function withoutTls(url) {
  const { host } = await listen((client) =>
    client.once("data", (first) => {
      const server = connect(Number(url.port), url.hostname).on("error", () => {});
      // A request for TLS is the only first message of 8 bytes.
      if (first.length === 8) client.write("N");
      else server.write(first);
      client
        .on("close", () => server.destroy())
        .pipe(server)
        .pipe(client);
    }),
  );
  return Object.assign(new URL(url), { host });
}

/** Keeps the settings of whoever runs the tests out of them. */
function withCleanHome() {
  vi.stubEnv("HOME", scratchPath());
  for (const name of Object.keys(process.env)) if (name.startsWith("PGSSL")) vi.stubEnv(name, undefined);
  onTestFinished(() => vi.unstubAllEnvs());
}

const outcomeOf = (url) =>
  open(url, false).then(
    () => "connects",
    (error) => error.message,
  );

// From the table of modes in libpq's manual. Where psql is installed, it is held to the same table.
test.for([
  ["", "mmm_tls_only", "connects"],
  ["sslmode=disable", "mmm_tls_only", "Check sslmode"],
  ["sslmode=allow", "mmm_tls_only", "connects"],
  ["sslmode=prefer", "mmm_tls_only", "connects"],
  ["sslmode=require", "mmm_tls_only", "connects"],
  ["ssl=true", "mmm_tls_only", "connects"],
  ["sslmode=require&sslrootcert=OWN", "mmm_tls_only", "connects"],
  ["sslmode=require&sslrootcert=OTHER", "mmm_tls_only", "Give sslrootcert"],
  ["sslmode=prefer&sslrootcert=OTHER", "mmm_tls_only", "Give sslrootcert"],
  ["sslmode=verify-ca", "mmm_tls_only", "Give sslrootcert"],
  ["sslmode=verify-ca&sslrootcert=OWN", "mmm_tls_only", "connects"],
  ["sslmode=verify-full", "mmm_tls_only", "Give sslrootcert"],
  ["sslmode=verify-full&sslrootcert=OWN", "mmm_tls_only", "Use a host name"],
  ["sslmode=verify-full&sslrootcert=OWN&host=localhost", "mmm_tls_only", "connects"],
  ["sslmode=required", "mmm_tls_only", "Give one of disable"],
  ["", "mmm_no_tls", "connects"],
  ["sslmode=require", "mmm_no_tls", "Check sslmode"],
])("?%s, for a member of %s: %s", async ([query, group, expected], context) => {
  withCleanHome();
  const { admin, url } = await team(context, group);
  const [own, other] = [scratchPath(), scratchPath()];
  writeFileSync(own, (await runSql(admin, "SELECT pg_read_file('server.crt') AS text")).rows[0].text);
  writeFileSync(other, rootCertificates[0]);
  const full = `${url}?${query.replace("OWN", own).replace("OTHER", other)}`;
  expect(await outcomeOf(full)).toContain(expected);
  const psql = spawnSync("psql", ["-Xc", "SELECT 1", full]);
  if (!psql.error) expect(psql.status === 0, `${psql.stderr}`).toBe(expected === "connects");
});

test("without TLS at the server, prefer connects and require does not, from the URL or from PGSSLMODE", async (context) => {
  const url = await withoutTls((await team(context)).url);
  withCleanHome();
  expect(await outcomeOf(url)).toBe("connects");
  expect(await outcomeOf(`${url}?sslmode=require`)).toContain("Turn TLS on");
  vi.stubEnv("PGSSLMODE", "require");
  expect(await outcomeOf(url)).toContain("Turn TLS on");
  expect(await outcomeOf(`${url}?sslmode=prefer`)).toBe("connects");
});

test("a wrong password over TLS is reported as that, and not as the refusal of a plain connection", async (context) => {
  const { url } = await team(context, "mmm_tls_only");
  url.password = "wrong";
  for (const mode of ["allow", "prefer"])
    expect(await outcomeOf(`${url}?sslmode=${mode}`)).toContain("Check the user and the password");
});
