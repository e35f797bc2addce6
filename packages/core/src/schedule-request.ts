/** What holds in each of some periods. Of two limits the tighter holds, and of two other settings the later. */
export interface PeriodRule {
  /** Without one, limits are on the total of all channels, and a cost is that of each. */
  readonly channel?: string;
  /** ISO dates. The rule holds in every period that has a day between them. Default: the whole window. */
  readonly start?: string;
  readonly end?: string;
  /** The least money in each period, such as spend that is already committed. */
  readonly minSpend?: number;
  /** The most money in each period. 0 makes the periods dark. */
  readonly maxSpend?: number;
  /** The cost of an exposure, as a multiple of the channel's average one. */
  readonly cost?: number;
  /** Money per unit of the KPI, in every region. It takes no channel. */
  readonly kpiValue?: number;
  /** Each period's weight in a flighting to keep: only the channel's total is then chosen. Any unit will do. */
  readonly flighting?: number;
  /** Where the rule was stated, for messages. */
  readonly place?: string;
}

export interface ScheduleRequest {
  readonly periods?: readonly PeriodRule[];
  /** Channels that keep their usual flighting. */
  readonly keep?: readonly string[];
  /** Nothing is spent between the data and the window, or after the window. By default the usual spend goes on. */
  readonly alone?: boolean;
}
