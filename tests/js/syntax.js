import { parse } from "acorn";

/** A script's syntax tree as text, without the places of its parts. */
export function syntax(source) {
  const tree = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  return JSON.stringify(tree, (key, value) => {
    if (typeof value === "bigint") return String(value);
    return (key === "start" || key === "end") && typeof value === "number" ? undefined : value;
  });
}
