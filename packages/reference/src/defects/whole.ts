import { type Flag, flag } from "./defect.ts";

export const defects: readonly Flag[] = [
  flag(
    "whole.sorted-labels",
    ["whole.recovers", "whole.channel-order", "whole.names", "whole.placebo", "whole.planted"],
    {
      mistake: "The channels' results keep the order of the config, and their names are sorted.",
      harm: "One channel is credited with another's return.",
      edit: [
        "channelResults(fit)",
        "name: $channel.name",
        "name: fit.posterior.channels.map((own) => own.name).sort()[fit.posterior.channels.indexOf($channel)]",
      ],
    },
  ),
];
