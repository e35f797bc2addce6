export { areas, FALSE_ALARM, falseAlarmOf, loadRelations } from "./areas.ts";
