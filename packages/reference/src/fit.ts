export * from "@mmm/pipeline/fit";
