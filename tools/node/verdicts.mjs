// Reads {schemas: {name: schema}, cases: [[name, data]]} from stdin, and prints whether Ajv finds each case valid.
import { json } from "node:stream/consumers";
import Ajv from "ajv";

const { schemas, cases } = await json(process.stdin);
const validators = new Map(
  Object.entries(schemas).map(([name, schema]) => [name, new Ajv({ strict: true }).compile(schema)]),
);
process.stdout.write(JSON.stringify(cases.map(([name, data]) => validators.get(name)(data))));
