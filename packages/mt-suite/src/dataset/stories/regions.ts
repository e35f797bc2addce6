import { READ } from "../sheets.ts";
import { figure, quoted } from "./messages.ts";
import { MEDIA_COLUMNS, NATIONAL, Project, REGIONAL } from "./project.ts";
import { stories } from "./story.ts";

export const regionNames = stories(
  {
    id: "dataset.region-names",
    claim:
      "A mistyped region is refused with its row and the name that was meant. A true region is never taken for a slip, and an excluded one leaves no trace.",
    operations: [READ],
  },
  {
    *slips(dice) {
      for (const missingRows of ["error", "zero"]) {
        for (const [slip, count] of [
          ["south", 1],
          ["SOUTH", 9],
          ["Suoth", 2],
          ["Sout", 8],
        ] as const) {
          const p = new Project(dice, { geos: ["East", "North", "South"] }).with({ missingRows });
          const first = 2 * p.periods + dice.int(1, 9);
          p.data.fill("region", (row, old) => (row >= first && row < first + count ? slip : old));
          yield p.refused([
            p.data.at("region", first),
            quoted(slip),
            `${count} row`,
            quoted("South"),
            "`excludeGeos`",
          ]);
        }
      }
    },
    *"two spellings of equal weight"(dice) {
      const p = new Project(dice, { ...REGIONAL, periods: 20 });
      p.data.fill("region", (row, old) => (row < 30 ? old : "SOUTH"));
      yield p.refused([p.data.at("region", 30), quoted("SOUTH"), quoted("South"), "`excludeGeos`"]);
    },
    *"another name that fills a gap"(dice) {
      const p = new Project(dice, { geos: ["East", "North", "South"], periods: 20 });
      p.data.fill("region", (row, old) => (row >= 45 && row < 50 ? "Dixie" : old));
      yield p.refused([p.data.at("region", 45), quoted("Dixie"), "5 rows", quoted("South"), "`excludeGeos`"]);
      yield p
        .with({ missingRows: "zero" })
        .gives({ geos: ["Dixie", "East", "North", "South"] }, ["20 missing rows"]);
      p.with({ missingRows: "error" }).data.set("region", 50, "Dixie");
      const gap = (name: string) => [/missing/, quoted(name), "`missingRows: zero`", "`start`", "`end`"];
      yield p.refused(gap("Dixie"), gap("Dixie"), gap("South"));
    },
    *"a stray row"(dice) {
      const p = new Project(dice, REGIONAL);
      const row = p.data.rows.push([...p.data.rows[3]]) - 1;
      yield p.refused([p.data.set("region", row, "Norht"), quoted("North"), "1 row", "`excludeGeos`"]);
      yield p.with({ excludeGeos: ["Norht"] }).reads();
      yield p
        .with({ excludeGeos: [], missingRows: "zero" })
        .gives({ geos: ["Norht", "North", "South"] }, [/missing/]);
    },
    *"small regions with like names"(dice) {
      const p = new Project(dice, { geos: ["geo 1", "geo 11"] }).with({ missingRows: "zero" });
      p.data.keep((row) => (row < p.periods ? row !== 3 : row === p.periods + 3));
      yield p.gives({ geos: p.truth.geos }, [/missing/]);
      const alike = new Project(dice, { geos: ["North", "Norths"] });
      alike.data.keep((row) => row !== alike.periods + 4);
      yield alike.refused([/missing/, quoted("Norths"), "`missingRows: zero`", "`start`", "`end`"]);
    },
    *order(dice) {
      const geos = ["01", "1", "2", "10", "Geo9", "Geo10", "Z\u00fcrich", "a"];
      const p = new Project(dice, { geos, periods: 13, channels: ["tv"] });
      p.data.fill("region", (row, old) => (row % 2 ? old.normalize("NFD") : old)).rows.reverse();
      yield p.reads();
    },
    *excluded(dice) {
      const p = new Project(dice, REGIONAL);
      const copies = [0, 1, 5].map((row) => p.data.rows[row].with(1, "7").with(2, "lots"));
      p.data.rows.push(...copies, copies[0].with(0, "2001-02-03"));
      p.split("media.csv", MEDIA_COLUMNS);
      yield p.with({ excludeGeos: [7] }).reads();
      yield p.with({ excludeGeos: [7, "Nort"] }).refused(["data.csv", quoted("Nort"), quoted("North")]);
      const national = new Project(dice, NATIONAL).with({ excludeGeos: ["North"] });
      yield national.refused(["data.csv", quoted("North"), "`geo`"]);
      const none = new Project(dice, REGIONAL).with({ excludeGeos: ["North", "South"] });
      yield none.refused(["data.csv", /every region/]);
    },
    *"a region that the KPI lacks"(dice) {
      const p = new Project(dice, REGIONAL);
      const media = p.split("media.csv", MEDIA_COLUMNS);
      const row = media.rows.push([...media.rows[2]]) - 1;
      yield p.refused([media.set("region", row, "Soutth"), quoted("Soutth"), quoted("South")]);
      yield p.refused([media.set("region", row, "National"), quoted("National"), { not: "mean" }]);
      yield p.refused([media.set("region", row, ""), /empty/]);
      for (const name of ["Total US", "Grand Total"]) {
        media.set("region", row, name);
        yield p.reads([media.at("region"), quoted(name), "`totals: keep`"]);
      }
      yield p.refused([media.set("region", row, "Not total"), /no rows/]);
    },
    *"national media"(dice) {
      const p = new Project(dice, REGIONAL);
      const buys = p
        .split("buys.csv", ["tv"])
        .drop("region")
        .keep((row) => row < p.periods);
      p.channels.tv = { spend: "tv" };
      const why = ["buys.csv", quoted("region"), quoted("tv")];
      yield p.refused([...why, "`population`"]);
      const share = (row: number) => (row < p.periods === row % p.periods > 4 ? 0.25 : 0.75);
      p.with({ population: "heads" }).data.fill("heads", (row) => 400 * share(row));
      const spend = p.truth.kpi.map((_, row) => buys.numbers("tv")[row % p.periods] * share(row));
      const channels = [
        { spend, national: true },
        { ...p.truth.channels[1], national: undefined },
      ];
      yield p.gives({ channels }, [...why, /population/]);
      p.channels.tv.national = false;
      yield p.refused(["buys.csv", quoted("region"), "`geo`"]);
      p.channels.tv.national = true;
      yield p.gives({ channels });
      p.data.fill("tv2", (row) => (row < p.periods ? 0 : buys.get("tv", row - p.periods)));
      p.channels.tv.spend = "tv2";
      yield p.gives({ channels }, [/none/]);
      const t = dice.int(0, 15);
      p.data.set("tv2", t, 1);
      yield p.refused([p.data.at("tv2"), quoted("tv"), "`national`", p.truth.dates[t]]);
      const one = new Project(dice, NATIONAL);
      one.channels.tv.national = true;
      yield one.gives({ channels: [{ ...one.truth.channels[0], national: undefined }, {}] });
    },
    *"identical spend"(dice) {
      for (const [column, ratio, isAsked] of [
        ["heads", 1.09, false],
        ["heads", 1.11, true],
        ["sales", 1.24, false],
        ["sales", 1.26, true],
      ] as const) {
        const p = new Project(dice, REGIONAL).with(column === "heads" ? { population: column } : {});
        p.data.fill("heads", () => 1000).fill("tv", (row) => p.data.get("tv", row % p.periods));
        p.data.fill(column, (row) => p.data.numbers(column)[row % p.periods] * (row < p.periods ? 1 : ratio));
        const question = [quoted("tv"), figure(2), "`national: true`", "`national: false`"];
        yield p.asks(...(isAsked ? [question] : []));
        p.channels.tv.national = false;
        yield p.asks();
      }
    },
  },
);
