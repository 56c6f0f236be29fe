// A request for each route of the document, and the client's method that sends it.

import { camelCase, HEADER, pascalCase, typeName } from "./names.js";

/** These begin or end a session, so their methods are written by hand, in HiddenFleetClient.Sessions.cs. */
const BY_HAND = [
  "create_account",
  "create_guest",
  "delete_me",
  "log_in",
  "log_out",
  "recover_account",
  "refresh_session",
  "set_credentials",
  "sign_in_with_identity",
];
/** How long the first attempt may take, where that is not the usual. */
const PACES = { fire: "Move", fire_ahead: "Move", place_fleet: "Move", export_me: "Slow" };
const TYPES = { string: "string", integer: "int", boolean: "bool" };

const schemaOf = (part) => part?.content?.["application/json"]?.schema.$ref.split("/").pop();
const xml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\n", " ");

/** A stream is signed and resumed by headers, and only the followers poll with an `ETag`. */
function isOffered({ name }, method) {
  return !["ticket", "last_event_id"].includes(name) && !(name === "If-None-Match" && method === "get");
}

/** The arguments of a call, those that are required first. */
function argumentsOf({ parameters = [], requestBody }, method) {
  const offered = parameters
    .filter((parameter) => isOffered(parameter, method))
    .map(({ name, schema, required, description, in: place }) => {
      const type = schema.$ref ? "string" : TYPES[schema.type];
      if (!type) throw new Error(`The C# calls have no type for the parameter ${name}.`);
      return { name: camelCase(name), wireName: name, type, required, description, place };
    });
  const body = requestBody ? [{ name: "body", type: typeName(schemaOf(requestBody)), ...requestBody }] : [];
  return [...offered.filter(({ required }) => required), ...body, ...offered.filter(({ required }) => !required)];
}

const declared = ({ name, type, required }) => (required ? `${type} ${name}` : `${type}? ${name} = null`);

function request({ path, method, operation, name, args }) {
  const escaped = (_, part) => `{Request.Segment(${camelCase(part)}, nameof(${camelCase(part)}))}`;
  const url = path.includes("{") ? `$"${path.replace(/\{(\w+)\}/g, escaped)}"` : `"${path}"`;
  const settings = [
    operation.security?.length === 0 && "IsPublic = true",
    PACES[operation.operationId] && `Pace = Pace.${PACES[operation.operationId]}`,
    operation.requestBody &&
      `Body = (body ?? ${operation.requestBody.required ? "throw new ArgumentNullException(nameof(body))" : "new()"}).ToJson()`,
  ].filter(Boolean);
  const additions = args.flatMap(({ place, wireName, name }) => {
    const value = wireName === "Idempotency-Key" ? `Request.KeyOrNew(${name})` : name;
    return ["query", "header"].includes(place) ? `    .With${pascalCase(place)}("${wireName}", ${value})` : [];
  });
  const initializer = settings.length > 0 ? ` { ${settings.join(", ")} }` : "";
  const built = [`new Request("${method.toUpperCase()}", ${url})${initializer}`, ...additions].join("\n    ");
  return `public static Request ${name}(${args.map(declared).join(", ")}) =>\n    ${built};`;
}

function call({ path, method, operation, name, args }) {
  const success = Object.entries(operation.responses).find(([status]) => status < 300)[1];
  const [isStream, answer] = [success.content?.["text/event-stream"], schemaOf(success)];
  const parameters = args.map(declared);
  if (isStream) parameters.splice(args.filter(({ required }) => required).length, 0, "Action<ServerEvent> receive");
  const route = `Routes.${name}(${args.map(({ name }) => name).join(", ")})`;
  const reader = answer ? `${typeName(answer)}.Read` : "nothing => nothing";
  return [
    `/// <summary>${xml(operation.summary)}: <c>${method.toUpperCase()} ${path}</c>.</summary>`,
    ...(operation.description ? [`/// <remarks>${xml(operation.description)}</remarks>`] : []),
    ...args.flatMap(({ name, description }) =>
      description ? `/// <param name="${name}">${xml(description)}</param>` : [],
    ),
    `public Task${answer ? `<${typeName(answer)}>` : ""} ${name}Async(${[...parameters, "CancellationToken cancellationToken = default"].join(", ")}) =>`,
    `    ${isStream ? `StreamAsync(${route}, receive` : `CallAsync(${route}, ${reader}`}, cancellationToken);`,
  ].join("\n");
}

export function calls(document) {
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      return { path, method, operation, name: pascalCase(operation.operationId), args: argumentsOf(operation, method) };
    }),
  );
  const members = (texts) => texts.join("\n\n").replace(/^(?=.)/gm, " ".repeat(8));
  return `${HEADER.join("\n")}
using System;
using System.Threading;
using System.Threading.Tasks;

namespace HiddenFleet
{
    public sealed partial class HiddenFleetClient
    {
${members(routes.filter(({ operation }) => !BY_HAND.includes(operation.operationId)).map(call))}
    }

    internal static class Routes
    {
${members(routes.map(request))}
    }
}
`;
}
