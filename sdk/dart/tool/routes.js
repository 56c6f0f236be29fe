// Writes a typed method for each operation of the OpenAPI document.

import { dartName } from "./models.js";

const SCALARS = { string: "String", integer: "int", boolean: "bool" };

const camelCase = (name) => name.toLowerCase().replace(/[-_](.)/g, (_, letter) => letter.toUpperCase());
const comment = (text) => text.trim().replace(/^/gm, "/// ");

function typeOf(schema) {
  const type = schema.$ref ? dartName(schema.$ref.split("/").pop()) : SCALARS[schema.type];
  if (!type) throw new Error(`No Dart type is known for ${JSON.stringify(schema)}.`);
  return type;
}

/** The client sends `If-None-Match` on a reading by itself, and `Last-Event-ID` has a twin in the query or no use. */
const isOffered = (method, { name }) => name !== "Last-Event-ID" && !(method === "get" && name === "If-None-Match");

function mapOf(label, parameters) {
  const entries = parameters.map(
    ({ name }) => `'${name}': ${camelCase(name)}${name === "Idempotency-Key" ? " ?? newKey()" : ""}`,
  );
  return entries.length > 0 ? [`${label}: {${entries.join(", ")}}`] : [];
}

function methodOf(path, method, { operationId, summary, description, parameters = [], requestBody, ...operation }) {
  const offered = parameters.filter((parameter) => isOffered(method, parameter));
  const [inPath, inQuery, inHeaders] = ["path", "query", "header"].map((place) =>
    offered.filter((parameter) => parameter.in === place),
  );
  const positional = inPath.map(({ name }) => `String ${camelCase(name)}`);
  if (requestBody) positional.push(`${typeOf(requestBody.content["application/json"].schema)} body`);
  const named = [...inQuery, ...inHeaders].map(
    ({ name, schema, required }) =>
      `${required ? `required ${typeOf(schema)}` : `${typeOf(schema)}?`} ${camelCase(name)}`,
  );
  const signature = `${camelCase(operationId)}(${[...positional, ...(named.length > 0 ? [`{${named}}`] : [])]})`;
  const call = `Call(${[
    `'${method.toUpperCase()}'`,
    `'${path.replace(/{(\w+)}/g, (_, name) => `\${segment(${camelCase(name)})}`)}'`,
    ...mapOf("query", inQuery),
    ...mapOf("headers", inHeaders),
    ...(requestBody ? ["body: body.toJson()"] : []),
    ...(operation.security?.length === 0 ? ["isPublic: true"] : []),
  ]})`;

  const notes = offered.flatMap(({ name, description }) =>
    description ? `- \`${camelCase(name)}\`: ${description.replaceAll("\n", " ")}` : [],
  );
  const docs = [summary, description, notes.join("\n"), `\`${method.toUpperCase()} ${path}\``].filter(Boolean);
  const [, { content }] = Object.entries(operation.responses).find(([status]) => status.startsWith("2"));
  return `${comment(docs.join("\n\n"))}\n${declaration(content, signature, call)}`;
}

function declaration(content, signature, call) {
  if (!content) return `Future<void> ${signature} => send(${call}, (_) {});`;
  if (content["text/event-stream"]) return `Stream<ServerEvent> ${signature} => listen(${call});`;
  const type = typeOf(content["application/json"].schema);
  return `Future<${type}> ${signature} => send(${call}, ${type}.fromJson);`;
}

export function routes({ paths }) {
  const methods = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => methodOf(path, method, operation)),
  );
  return `import '../net/call.dart';
import '../net/events.dart';
import 'models.dart';

/// Every route of the API, named after its \`operationId\`.
abstract class Routes {
/// Makes any call, with the client's session and retries. [parse] gets the answer's JSON, which is empty for a 204.
Future<T> send<T>(Call call, T Function(Map<String, dynamic> json) parse);

/// Reads one connection to an event stream. Unlike a watch, it neither reconnects nor catches up.
Stream<ServerEvent> listen(Call call);

${methods.join("\n\n")}
}`;
}
