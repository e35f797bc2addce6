const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

/** The words in column names that give a role away, in lower case and without accents. */
export const WORDS = {
  date: words(
    "date week day month time period ds dt wk datum woche monat fecha semana semaine data jour mois",
  ),
  ending: words("end ending ends ended"),
  geo: words(
    "geo region market dma state country city area territory province zone land pais regiao bundesland",
  ),
  channel: words("channel platform source medium media network publisher kanal canal"),
  population: words("population pop people households inhabitants residents einwohner poblacion"),
  spend: words(
    "spend spends spent spending cost costs costos adspend investment invest budget expenditure mdsp kosten ausgaben gasto gastos inversion cout couts depense depenses spesa custo",
  ),
  /** In order of preference. */
  exposure: words(
    "impressions impression imps imp impr impressionen impresiones mdip grp grps trp trps views exposure clicks click klicks clics reach",
  ),
  /** Words beside a role word that are no part of a channel's name. */
  filler: words("amount usd eur gbp chf jpy cad aud in de"),
  money: words(
    "revenue revenues sales turnover gmv umsatz ventas ingresos ventes receita vendas omzet fatturato",
  ),
  count: words(
    "conversions conversion orders purchases transactions signups registrations leads installs bookings subscriptions subscribers acquisitions units applications bestellungen pedidos",
  ),
  target: words("kpi y target outcome response"),
  value: words("aov arpu ltv"),
  /** What makes a spend or sales column someone else's, or a price. */
  foreign: words(
    "competitor competitors competition competitive comp market industry category consumer goods shipping living unit wettbewerber",
  ),
  /** Computed from spend, exposure or the KPI, so it would explain the KPI with itself. */
  derived: words("per cpm cpc cpa ctr cvr roas roi frequency profit margin sessions visits traffic"),
  total: words("total all overall"),
  calendar: words("year quarter month week weekday day index id row unnamed number no num"),
  media: words(
    "tv television radio print newspaper press magazine ooh outdoor billboard cinema search sem ppc social display video digital online facebook fb meta instagram google youtube tiktok snapchat pinterest twitter linkedin bing amazon affiliate affiliates influencer influencers podcast ctv programmatic",
  ),
  organic: words("organic newsletter email emails seo"),
} as const;

/** A column's name in pieces: `tvSpend (USD)` is tv, Spend and USD. */
export function piecesOf(name: string): string[] {
  return name.split(/[^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}\p{Ll})/u).filter((piece) => piece !== "");
}

export const plain = (piece: string): string => piece.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
