// The page's types, made from the schema that the server generates from the protocol crate.

import { compile } from "json-schema-to-typescript";

export const TYPES_FILE = new URL("../../server/web/protocol.d.ts", import.meta.url);

export async function typesOf(server) {
  const { $defs } = await (await fetch(`${server.url}api/schema`)).json();
  // The generator keeps only what the root leads to.
  const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
  return compile({ $defs, anyOf }, "Anything", {
    additionalProperties: false,
    bannerComment: "// Generated from the protocol crate by `npm run types`. Do not edit.",
    style: { printWidth: 100 },
  });
}
