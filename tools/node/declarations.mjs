// Reads {format: {Name: schema}} from stdin, and prints {format: TypeScript}.
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const options = { bannerComment: "", ignoreMinAndMaxItems: true, style: { printWidth: 120 } };
const modules = {};
for (const [format, definitions] of Object.entries(await json(process.stdin))) {
  const declarations = Object.entries(definitions).map(([name, schema]) => compile(schema, name, options));
  modules[format] = (await Promise.all(declarations)).join("\n");
}
process.stdout.write(JSON.stringify(modules));
