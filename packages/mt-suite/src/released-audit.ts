// `@mmm/mt-suite/audit` is where the audit was first released. This is no part of the suite, which never imports it.
export * from "@mmm/audit";
