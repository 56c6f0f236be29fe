// Has quicktype write a class for each schema of the OpenAPI document.

import { createRequire } from "node:module";

// The repository's npm tools are installed beside its end-to-end tests.
const require = createRequire(new URL("../../../tests/e2e/", import.meta.url));
const { DartRenderer, DartTargetLanguage, dartOptions, getOptionValues, InputData, JSONSchemaInput, quicktype } =
  require("quicktype-core");

/** Flutter has an `Action` of its own. */
export const dartName = (schema) => (schema === "Action" ? "GameAction" : schema);

/** A Dart `enum` cannot hold a value that a newer server adds, so each becomes a string with named constants. */
class OpenEnumRenderer extends DartRenderer {
  emitEnumDefinition(type, name) {
    this.emitDescription(this.descriptionForType(type));
    this.emitBlock(["extension type const ", name, "(String value)"], () =>
      this.forEachEnumCase(type, "none", (constant, value) =>
        this.emitLine("static const ", constant, " = ", name, `("${value}");`),
      ),
    );
  }

  fromDynamicExpression(isNullable, type, ...json) {
    if (type.kind !== "enum") return super.fromDynamicExpression(isNullable, type, ...json);
    return [json, " as ", this.nameForNamedType(type), isNullable ? "?" : ""];
  }

  toDynamicExpression(isNullable, type, ...field) {
    if (type.kind !== "enum") return super.toDynamicExpression(isNullable, type, ...field);
    return [field, isNullable ? "?" : "", ".value"];
  }

  /** Dart's constants are named like its fields, and not in capitals. */
  makeEnumCaseNamer() {
    return this.namerForObjectProperty();
  }

  emitDescriptionBlock(lines) {
    this.emitCommentLines(lines, { lineStart: "/// " });
  }

  emitFileHeader() {}

  /** Leaves out a pair of functions for each class, which only wrap `fromJson` and `toJson`. */
  _emitTopLvlEncoderDecoder() {}
}

class OpenEnumDart extends DartTargetLanguage {
  makeRenderer(context, options) {
    return new OpenEnumRenderer(this, context, getOptionValues(dartOptions, options));
  }
}

/** A schema's shape alone. quicktype would enforce its limits on answers too, and a newer server may widen them. */
function shapeOf({ $ref, type, format, items, properties, required, enum: values, ...rest }) {
  // quicktype wraps lines itself.
  const description = rest.description?.replace(/(?<=\S)\n(?=\w|`)/g, " ");
  if ($ref) return { $ref: `#/definitions/${dartName($ref.split("/").pop())}`, description };
  const fields = properties && Object.entries(properties).map(([name, field]) => [name, shapeOf(field)]);
  return {
    type,
    description,
    enum: values,
    format: format === "date-time" ? format : undefined,
    items: items && shapeOf(items),
    ...(fields && { properties: Object.fromEntries(fields), required, additionalProperties: false }),
  };
}

export async function models({ components: { schemas } }) {
  const definitions = Object.entries(schemas).map(([name, schema]) => [dartName(name), shapeOf(schema)]);
  const input = new JSONSchemaInput();
  const schema = JSON.stringify({ definitions: Object.fromEntries(definitions) });
  await input.addSource({ name: "api", uris: ["api.json#/definitions/"], schema });
  const inputData = new InputData();
  inputData.addInput(input);
  const rendererOptions = { "final-props": true, "copy-with": true };
  return (await quicktype({ inputData, lang: new OpenEnumDart(), rendererOptions })).lines.join("\n");
}
