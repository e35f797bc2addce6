import { identical } from "@mmm/metamorphic";
import { addDays } from "../calendar.ts";
import { figure, quoted, type Says, saysAll } from "../dataset/stories/messages.ts";
import { answers, type Dice, like, refuses, stories, times } from "../dataset/stories/story.ts";
import type { Whole } from "./figures.ts";
import { dayOf, type Experiment, type Market, simulate } from "./market.ts";
import { withKpi } from "./markets.ts";

const READ = "lift.readOut";
const STUDY = "lift.study";
const MARKET = { tested: 1, controls: 5, before: 9, during: 2, after: 1, roas: 2, multiple: 0, noise: 0.01 };

const experimentOf = (dice: Dice, changes: Partial<Market> = {}) =>
  simulate({ ...MARKET, ...changes }, dice.seed);
const redesigned = (experiment: Experiment, design: object) => ({
  ...experiment,
  design: { ...experiment.design, ...design },
});
const keys = (...names: string[]) => names.map((name) => `\`${name}\``);

export const faults = stories(
  {
    id: "lift.faults-and-remedies",
    claim:
      "A read-out's refusal names the value at fault and the settings that would mend it. Just inside each limit it is accepted, and a study keeps the options that it is given.",
    operations: [READ, STUDY],
  },
  {
    *names(dice) {
      const own = experimentOf(dice);
      const refused = (design: object, ...problems: Says[]) =>
        refuses(READ, redesigned(own, design), ...problems);
      yield refused(
        { test: ["nort"], exclude: ["Aland"] },
        [quoted("nort"), quoted("north")],
        [quoted("Aland"), quoted("Åland")],
      );
      yield refused({ exclude: times(12, (i) => `x${i}`) }, ...times(10, (i) => [quoted(`x${i}`)]));
      yield refused({ test: [] }, keys("test"));
      yield refused({ exclude: ["north", "10"] }, [quoted("north"), ...keys("test", "exclude")]);
      yield refused({ exclude: ["Åland", "10"] }, [figure(3), figure(4)]);
      yield refuses(READ, { ...own, channels: ["radio", "tv"] }, [
        ...keys("channel"),
        `${quoted("radio")}, ${quoted("tv")}`,
      ]);
      yield refuses(READ, { ...own, regions: own.regions.slice(0, 1) }, keys("geo"));
      yield refuses(READ, redesigned({ ...own, channels: ["radio", "tv"] }, { channel: "radio" }), [
        /did not change/,
        ...keys("channel", "test", "start", "end"),
      ]);
    },
    *dates(dice) {
      const own = experimentOf(dice);
      const { dates, design } = own;
      const refused = (changes: object, ...problems: Says[]) =>
        refuses(READ, redesigned(own, changes), ...problems);
      yield refused(
        { since: "soon", through: "2024-02-30" },
        [...keys("since"), quoted("soon")],
        [...keys("through"), quoted("2024-02-30")],
      );
      const eve = addDays(design.start, -1);
      yield refused({ end: eve }, [...keys("end", "start"), eve, design.start]);
      yield refused({ through: design.start }, [...keys("through", "end"), design.start, design.end]);
      yield refused({ through: dayOf({}, 12) }, [
        ...keys("through", "end"),
        dayOf({}, 12),
        addDays(dayOf({}, 12), -1),
      ]);
      yield refused({ since: addDays(dates[1], 1) }, [
        ...keys("start", "since"),
        design.start,
        figure(7),
        figure(8),
      ]);
      yield refused({ start: "2020-01-01" }, [...keys("start", "since"), figure(0)]);
      yield answers(
        READ,
        redesigned(own, { since: dates[1], end: design.start, through: undefined }),
        (read) =>
          like(read, {
            dates: dates.slice(1, 10),
            end: addDays(design.start, 6),
            through: addDays(design.start, 6),
          }),
      );
    },
    *data(dice) {
      const own = experimentOf(dice);
      const t = dice.int(1, 11);
      const later = redesigned(
        withKpi(own, (kpi, each) => (each === t ? Number.POSITIVE_INFINITY : kpi)),
        { since: own.dates[1] },
      );
      yield refuses(READ, later, [quoted("north"), own.dates[t]]);
      yield refuses(
        READ,
        withKpi(own, () => 0),
        [/not positive/, ...keys("kpi", "test")],
      );
      const [first, ...rest] = own.regions;
      for (const short of [{ kpi: first.kpi.slice(1) }, { spend: first.spend.slice(1) }, { kpiValue: [1] }])
        yield refuses(READ, { ...own, regions: [{ ...first, ...short }, ...rest] }, [figure(72), /region/]);
      const closed = own.regions.map((region, g) =>
        g === 2 ? { ...region, kpi: region.kpi.map(() => 0) } : region,
      );
      yield answers(READ, { ...own, regions: closed }, ({ warnings, did }: Whole) => [
        saysAll(warnings, [[quoted(own.regions[2].name), /not positive/], ["4 controls"]]),
        identical(did.weights.length, 4),
      ]);
    },
    *"methods that disagree"(dice) {
      // The test region has a twin, and both jump at the start for a reason of their own.
      const own = experimentOf(dice, { controls: 12, before: 30, spread: 0, noise: 0.001 });
      const jumped = own.regions[1].kpi.map((kpi, t) => kpi * (t < 30 ? 1 : 1.05));
      const regions = own.regions.map((region, g) => (g < 2 ? { ...region, kpi: jumped } : region));
      yield answers(READ, { ...own, regions }, ({ warnings }: Whole) => saysAll(warnings, [[/outside/]]));
    },
    *studies(dice) {
      const own = experimentOf(dice, { tested: 2 });
      const made = (options: object, expected: object, ...says: Says) =>
        answers(STUDY, { ...own, options }, (study: { note: string }) => [
          like(study, expected),
          saysAll([study.note], [[...says, figure(2), figure(5)]]),
        ]);
      const usual = {
        id: `tv-${own.design.start}`,
        channel: "tv",
        estimand: "secant",
        credibility: 1,
        geos: undefined,
      };
      yield made({}, usual, /synthetic/i);
      yield answers(STUDY, { ...own, options: {} }, (study: object) => identical("pool" in study, false));
      const options = { id: "spring", credibility: dice.uniform(), pool: "geo" };
      yield made({ ...options, method: "did" }, options, /difference/i);
      // A launch, where there was no spend before.
      const regions = own.regions.map((region, g) => ({
        ...region,
        spend: region.spend.map((_, t) => (g < 2 && t >= 9 ? 500 : 0)),
      }));
      yield answers(STUDY, { ...own, regions, options: { regional: true } }, (study) =>
        like(study, { from: 0, to: 1, relativeTo: undefined }),
      );
    },
  },
);
