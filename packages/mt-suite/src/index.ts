export { areas, FALSE_ALARM, falseAlarmOf, loadRelations } from "./areas.ts";
export type { Block, Drawing, Exhibit } from "./exhibits/exhibit.ts";
export { type ExhibitName, runExhibit } from "./exhibits/index.ts";
