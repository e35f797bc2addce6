/** A config that is fit to be saved and shared: a ledger's URL loses its password and parameters. */
export async function withoutPassword<T extends { readonly ledger?: string }>(config: T): Promise<T> {
  if (config.ledger === undefined) return config;
  const { ledgerName } = await import("@mmm/prior-store");
  return { ...config, ledger: ledgerName(config.ledger) };
}
