import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import pg from "pg";
import { onTestFinished } from "vitest";

/** Runs SQL on a connection of its own. */
export async function runSql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** The URL of an empty schema on the test server. Without a server the test is skipped, but never in CI. */
export async function scratchUrl({ skip }) {
  const server = process.env.MMM_TEST_POSTGRES_URL;
  if (!server && process.env.CI) throw new Error("CI needs MMM_TEST_POSTGRES_URL: see .ci/postgres.");
  if (!server) skip("set MMM_TEST_POSTGRES_URL to test PostgreSQL; .ci/postgres starts a server");
  const schema = `mmm_${randomUUID().replaceAll("-", "")}`;
  await runSql(server, `CREATE SCHEMA ${schema}`);
  onTestFinished(() => runSql(server, `DROP SCHEMA ${schema} CASCADE`));
  const url = new URL(server);
  url.searchParams.set("options", `-csearch_path=${schema}`);
  return url.href;
}

/** A server on loopback for the length of a test. Gives its address, and a way to drop its connections. */
export async function listen(onConnection) {
  const sockets = [];
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.push(socket.on("error", () => {}));
    onConnection(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const drop = () => sockets.map((socket) => socket.destroy());
  onTestFinished(() => {
    drop();
    server.close();
  });
  return { host: `127.0.0.1:${server.address().port}`, drop, sockets };
}

/** The same database through a proxy, which `cutAt` makes drop the connection when a message holds `cut`: before or after passing it on. */
export async function throughProxy(url) {
  let [cut, delivered] = [];
  const heard = [];
  const target = new URL(url);
  const { hostname, port } = target;
  const { host, drop } = await listen((client) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true }).on("error", () => {});
    let isCut = false;
    client.on("close", () => server.destroy());
    server.on("data", (reply) => (isCut ? client.destroy() : client.write(reply)));
    client.on("data", (message) => {
      heard.push(message);
      isCut = !!cut && message.includes(cut);
      if (isCut && !delivered) client.destroy();
      else server.write(message);
    });
  });
  target.host = host;
  target.searchParams.set("sslmode", "disable");
  const cutAt = (fault) => {
    ({ cut, delivered } = fault);
  };
  return { url: target.href, drop, cutAt, heard };
}
