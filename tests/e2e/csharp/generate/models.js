// The models, by quicktype. Its own C# binds by reflection, which IL2CPP's stripping breaks, and throws at an unknown
// enum value. So its renderer is extended: each class reads and writes its own fields, and an enum is a string.

import {
  CSharpRenderer,
  CSharpTargetLanguage,
  cSharpOptions,
  getOptionValues,
  InputData,
  JSONSchemaInput,
  quicktype,
} from "quicktype-core";
import { HEADER, typeName } from "./names.js";

/** By quicktype's kind: the C# type, and the method of `Json` that reads it. */
const PRIMITIVES = {
  bool: ["bool", "AsBool"],
  integer: ["int", "AsInt"],
  double: ["double", "AsDouble"],
  string: ["string", "AsString"],
  enum: ["string", "AsString"],
  "date-time": ["DateTimeOffset", "AsTime"],
};

class Renderer extends CSharpRenderer {
  makeNameForProperty(model, className, property, jsonName, assignedName) {
    // A member cannot have its class's name, and quicktype would make this one `ReactionReaction`.
    const isReactionsKey = model.getCombinedName() === "Reaction" && jsonName === "reaction";
    return super.makeNameForProperty(model, className, property, jsonName, isReactionsKey ? "key" : assignedName);
  }

  csType(type) {
    if (type.kind === "class") return this.nameForNamedType(type);
    if (type.kind === "array") return ["IReadOnlyList<", this.csType(type.items), ">"];
    if (!PRIMITIVES[type.kind]) throw new Error(`The C# models have no type for a schema of the kind ${type.kind}.`);
    return PRIMITIVES[type.kind][0];
  }

  /** The expression that reads a type from the parsed JSON in `source`. */
  reading(type, source, depth = 0) {
    if (type.kind === "class") return [this.nameForNamedType(type), ".Read(", source, ")"];
    if (type.kind !== "array") return ["Json.", PRIMITIVES[type.kind][1], "(", source, ")"];
    const item = `item${depth || ""}`;
    return ["Json.AsList(", source, ", ", item, " => ", this.reading(type.items, item, depth + 1), ")"];
  }

  /** What a required field holds until it is set. */
  initializer({ kind, items }) {
    if (kind === "array") return [" = Array.Empty<", this.csType(items), ">();"];
    return { string: ' = "";', enum: ' = "";', class: " = new();" }[kind] ?? "";
  }

  emitClassDefinition(model, className) {
    const eachField = (blankLines, emit) => this.forEachClassProperty(model, blankLines, emit);
    this.emitDescription(this.descriptionForType(model));
    this.emitLine("public sealed partial class ", className, " : Model");
    this.emitBlock(() => {
      eachField("interposing", (name, jsonName, { type, isOptional }) => {
        this.emitDescription(this.descriptionForClassProperty(model, jsonName));
        if (type.kind === "enum")
          this.emitLine(
            '/// <remarks>One of <see cref="global::HiddenFleet.',
            this.nameForNamedType(type),
            '"/>, or a value that a newer server has added.</remarks>',
          );
        const [mark, initializer] = isOptional ? ["?", ""] : ["", this.initializer(type)];
        this.emitLine("public ", this.csType(type), mark, " ", name, " { get; set; }", initializer);
      });
      this.ensureBlankLine();
      this.emitLine("/// <summary>Reads the API's JSON. Unknown fields are ignored.</summary>");
      this.emitLine("public static ", className, " FromJson(string json) => Read(Json.Parse(json));");
      this.ensureBlankLine();
      this.emitLine("internal static ", className, " Read(object? json) => new()");
      const readField = (name, jsonName, { type, isOptional }) => {
        const field = `Json.Field(json, "${jsonName}")`;
        this.emitLine(name, " = ", isOptional ? `${field} == null ? null : ` : "", this.reading(type, field), ",");
      };
      this.emitBlock(() => eachField("none", readField), true);
      this.ensureBlankLine();
      this.emitLine("private protected override Dictionary<string, object?> Fields() => new()");
      this.emitBlock(() => eachField("none", (name, jsonName) => this.emitLine(`["${jsonName}"] = `, name, ",")), true);
    });
  }

  emitEnumDefinition(values, className) {
    this.emitDescription(this.descriptionForType(values));
    this.emitLine("public static class ", className);
    this.emitBlock(() =>
      this.forEachEnumCase(values, "none", (name, value) =>
        this.emitLine("public const string ", name, ` = "${value}";`),
      ),
    );
  }
}

class Language extends CSharpTargetLanguage {
  get stringTypeMapping() {
    return new Map([["date-time", "date-time"]]);
  }

  needsTransformerForType() {
    return false;
  }

  makeRenderer(context, options) {
    return new Renderer(this, context, getOptionValues(cSharpOptions, options));
  }
}

export async function models(document) {
  const definitions = JSON.parse(JSON.stringify(document.components.schemas), (key, value) => {
    if (key === "format" && value === "int64") throw new Error("The C# models have no type for an int64.");
    // quicktype would make a new type of a reference that has a description beside it.
    if (value?.$ref) return { $ref: `#/definitions/${typeName(value.$ref.split("/").pop())}` };
    return value?.properties && value.type === "object" ? { ...value, additionalProperties: false } : value;
  });
  const renamed = Object.entries(definitions).map(([name, schema]) => [typeName(name), schema]);
  const schema = JSON.stringify({ definitions: Object.fromEntries(renamed) });
  const [input, inputData] = [new JSONSchemaInput(undefined), new InputData()];
  await input.addSource({ name: "api", uris: ["api#/definitions/"], schema });
  inputData.addInput(input);
  const { lines } = await quicktype({
    inputData,
    lang: new Language(),
    combineClasses: false,
    leadingComments: [],
    rendererOptions: { namespace: "HiddenFleet", "csharp-version": "9" },
  });
  return [...HEADER, ...lines].join("\n");
}
