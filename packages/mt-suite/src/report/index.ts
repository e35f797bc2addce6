import type { Relation } from "@mmm/metamorphic";
import { drawsReadBack } from "./draws.ts";
import { analysisFields, otherFields } from "./fields.ts";
import { largePlans } from "./large-plans.ts";
import {
  figuresAreTheAnalysis,
  labelsFollowNames,
  namesStayText,
  unconvergedIsMarked,
  verdictLeads,
} from "./page.ts";
import { planner } from "./script.ts";
import { sheetsKeepCells } from "./sheets.ts";
import { shown } from "./shown.ts";
import { slidersPlan } from "./sliders.ts";
import { sorting } from "./sorting.ts";
import { noSuchChain, stanLayout } from "./stan.ts";
import { cellsStayText, tablesAddUp, tablesKeepRows } from "./tables.ts";
import { workbookHoldsTables } from "./workbook.ts";

export const relations: readonly Relation[] = [
  tablesAddUp,
  tablesKeepRows,
  cellsStayText,
  workbookHoldsTables,
  drawsReadBack,
  labelsFollowNames,
  figuresAreTheAnalysis,
  namesStayText,
  unconvergedIsMarked,
  verdictLeads,
  slidersPlan,
  ...shown,
  planner,
  largePlans,
  sorting,
  analysisFields,
  otherFields,
  stanLayout,
  noSuchChain,
  sheetsKeepCells,
];
