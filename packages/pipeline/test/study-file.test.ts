import { describe, expect, test } from "vitest";
import { parseStudies, studiesInDocument } from "../src/study-file/index.ts";

const read = (text, options, encoding = "utf8") =>
  parseStudies(Buffer.from(text, encoding), "s.csv", options);
const problemsOf = (text) =>
  read(text).then(
    () => [],
    ({ problems }) => problems,
  );
const one = async (header, cells, options) =>
  (await read(`id,channel,${header}\na,tv,${cells}`, options)).studies[0];

const CLEAN = `id,channel,lift,spend,se,start,end,geos,credibility
été,tv,50000.5,20000,1200,2024-01-01,2024-02-25,Nord|Süd,0.9
b,search,-1200,8000,900,,,,`;

describe("a file gives the same studies", () => {
  test.for([
    [
      "from a German spreadsheet",
      "sep=;\r\nLift tests;;;;;;;;\r\n\r\n ID ;Channel;Total Lift;Cost;Std Error;Start Date;End_Date;Regions;Credibility\r\n" +
        'été;tv;50.000,50;20.000,00;1.200,00;01.01.2024;25.02.2024;"Süd; Nord";0,9\r\nb;search;-1.200,00;8.000,00;900;;;;\r\n',
      "latin1",
    ],
    [
      "from an American one, as UTF-16 with tabs and a total",
      "\ufeffid\tchannel\tlift\tspend\tse\tstart\tend\tgeos\tcredibility\nété\ttv\t$50,000.50\t$20,000\t$1,200\t1/1/24\t2/25/24\tNord, Süd\t90%\n" +
        "b\tsearch\t($1,200)\t$8,000\t$900\t\t\t\t\nTotal\t\t$48,800.50\t$28,000\t\t\t\t\t",
      "utf16le",
    ],
    [
      "from R",
      '"","id","channel","lift","spend","se","start","end","geos","credibility","pool"\n' +
        '"1","été","tv",50000.5,2e+04,1200,2024-01-01,2024-02-25,"Nord;Süd",0.9,NA\n"2","b","search",-1200,8000,900,NA,NA,NA,NA,NA',
      "utf8",
    ],
  ])("%s", async ([, text, encoding]) => {
    expect((await read(text, {}, encoding)).studies).toEqual((await read(CLEAN)).studies);
  });

  test("as YAML or JSON", async () => {
    const studies = [
      {
        id: "été",
        channel: "tv",
        lift: 50000.5,
        spend: "20,000",
        se: 1200,
        start: "2024-01-01",
        end: "2024-02-25",
        geos: ["Süd", "Nord"],
        credibility: 0.9,
      },
      { id: "b", channel: "search", lift: -1200, spend: 8000, se: 900, geos: null },
    ];
    const expected = (await read(CLEAN)).studies;
    expect(studiesInDocument(studies, "s.yaml").studies).toEqual(expected);
    expect(studiesInDocument({ studies }, "s.yaml").studies).toEqual(expected);
    expect(studiesInDocument(studies[1], "s.yaml").studies).toEqual([expected[1]]);
  });
});

test("a window that ends in a month or a week takes all of it", async () => {
  expect(await one("estimate,se,start,end", "2,1,2024-01,2024-02")).toMatchObject({
    start: "2024-01-01",
    end: "2024-02-29",
  });
  expect(await one("estimate,se,start,end", "2,1,2024-W01,2024-W05")).toMatchObject({
    start: "2024-01-01",
    end: "2024-02-04",
  });
});

test("a region may have a comma in its name, or be called NA", async () => {
  expect((await one("estimate,se,geos", '2,1,"Portland, OR; Salem, OR"')).geos).toEqual([
    "Portland, OR",
    "Salem, OR",
  ]);
  expect((await one("estimate,se,geos", "2,1,NA")).geos).toEqual(["NA"]);
  const { studies } = studiesInDocument(
    { id: 1, channel: "tv", estimate: 2, se: 1, geos: ["Portland, OR"] },
    "s.yaml",
  );
  expect(studies).toMatchObject([{ id: "1", geos: ["Portland, OR"] }]);
});

test("dates that read both ways are refused until the format is given", async () => {
  const cells = ["estimate,se,start,end", "2,1,01/02/2024,03/04/2024"];
  await expect(one(...cells)).rejects.toThrow("--date-format");
  expect(await one(...cells, { dateFormat: "DD/MM/YYYY" })).toMatchObject({
    start: "2024-02-01",
    end: "2024-04-03",
  });
});

test("every problem is reported once, with its row", async () => {
  const rows = ["a,tv,2,0.2,", "b,tv,two,0.2,", "c,,2,-1,", "a,tv,3,0.2,", "d,tv,2,0.2,soon"];
  expect(await problemsOf(["id,channel,estimate,se,end", ...rows].join("\n"))).toEqual([
    expect.stringMatching(/row 3, column "estimate": "two" is not a number/),
    expect.stringMatching(/row 6, column "end"/),
    expect.stringMatching(/row 4: "channel" is missing/),
    expect.stringMatching(/row 4: "se" is -1/),
    expect.stringMatching(/row 5: the id "a" is also that of row 2/),
  ]);
});

test.for([
  ["estimate,se,credibilty", "2,1,0.5", 'Did you mean "credibility"'],
  ["estimate", "2", 'there is no "se"'],
  ["estimate,lift,spend,se", "2,200,100,1", "keep one"],
  ["estimate,se,lower,upper,level", "2,1,1,3,0.9", "keep one"],
  ["estimate,lower,upper,level", "2,1,3,0.05", '"level"'],
  ["estimate,lower,upper,level", "2,3,1,0.9", "not below"],
  ["estimate,lower,upper,level", "2,1,,0.9", "one end"],
  ["lift,spend,lower,upper,level", "200,100,1,3,0.9", "same unit"],
  ["lift,spend,se", "200,0,1", '"spend" is 0'],
  ["estimate,low,ci_lower,high,level", "2,1,1,3,0.9", "could both be"],
])("%s: %s is refused", async ([header, cells, message]) => {
  await expect(one(header, cells)).rejects.toThrow(message);
});

test.for([
  ["estimate,se,owner", "2,1,Ann", 'not read: "owner"'],
  ["estimate,lower,upper,level", "1.2,1,3,0.9", "not centred"],
  ["lift,spend,se", "50000,20000,0.3", "per unit of spend"],
  ["lift,spend,se", "0.12,20000,0.03", "share of sales"],
  ["lift,spend,se", "-50000,20000,7000", "opposite signs"],
  ["spend,lower,upper,level", "-20000,38000,62000,0.9", "opposite signs"],
  ["cost,lower,upper,level", "20000,1.5,3,0.9", "read as money in all"],
  ["estimate,spend,se", "50000,20000,5000", 'give it as "lift"'],
  ["estimate,se,from,to", "2,1,20000,40000", "40000 looks like money"],
])("%s: %s is read, with a warning", async ([header, cells, message]) => {
  expect((await read(`id,channel,${header}\na,tv,${cells}`)).warnings).toEqual([
    expect.stringContaining(message),
  ]);
});

test.for([
  ["lift,spend,se", "-50000,-20000,7000", 2.5],
  ["lift,spend,se", "-1000,20000,7000", -0.05],
  ["spend,lower,upper,level", "20000,38000,62000,0.9", 2.5],
  ["estimate,spend,se,from,to", "2.5,20000,0.3,1,3", 2.5],
])("%s: %s is read with no warning", async ([header, cells, estimate]) => {
  expect(await read(`id,channel,${header}\na,tv,${cells}`)).toMatchObject({
    studies: [{ estimate }],
    warnings: [],
  });
});

test.for([
  [[{ id: "a", channel: "tv", estimate: 2, se: 1, owner: "Ann" }], '"owner" is not a field'],
  [[{ id: "a", channel: ["tv"], estimate: 2, se: 1 }], '"channel" must be one value'],
  [[{ id: "a", channel: "tv", estimate: 2, se: 1, geos: [] }], '"geos" is []'],
  [["a"], "not a study"],
  [[], "no studies"],
  [null, "no studies"],
])("the document %j is refused", ([document, message]) => {
  expect(() => studiesInDocument(document, "s.yaml")).toThrow(message);
});
