import { findDefect } from "@mmm/reference/defects";
import { expect, test } from "vitest";
import { mmm } from "./mmm.ts";

test("the list of flags", async () => {
  const { mistake, harm, caughtBy } = findDefect("store.no-dedup");
  expect(JSON.parse((await mmm("defects", "--json")).stdout)).toContainEqual({
    id: "store.no-dedup",
    mistake,
    harm,
    caughtBy,
  });
  expect(await mmm("defects", "store.no-dedupe")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("are store.no-dedup"),
  });
  expect((await mmm("defects", "--runs", "5")).code).toBe(2);
});
