// Unity cannot write into a package from git, and ignores each file and folder of it that has no `.meta`.

import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";

const IMPORTERS = {
  ".cs": "MonoImporter",
  ".asmdef": "AssemblyDefinitionImporter",
  ".json": "PackageManifestImporter",
  ".md": "TextScriptImporter",
};

/** The paths that Unity sees in a package, with the `.meta` files. */
export const visiblePaths = (directory) =>
  readdirSync(directory, { recursive: true }).filter((path) => !/(^|\/)\.|~($|\/)/.test(path));

/** The text of each `.meta` that a package needs, by its path. */
export function metas(directory) {
  const assets = visiblePaths(directory).filter((path) => !path.endsWith(".meta"));
  return new Map(assets.map((path) => [`${path}.meta`, meta(path, statSync(join(directory, path)).isDirectory())]));
}

function meta(path, isFolder) {
  const importer = (!isFolder && IMPORTERS[extname(path)]) || "DefaultImporter";
  const script = ["serializedVersion: 2", "defaultReferences: []", "executionOrder: 0", "icon: {instanceID: 0}"];
  const settings = [
    "externalObjects: {}",
    ...(importer === "MonoImporter" ? script : []),
    ...["userData:", "assetBundleName:", "assetBundleVariant:"],
  ];
  return [
    "fileFormatVersion: 2",
    `guid: ${createHash("sha256").update(`hiddenfleet/${path}`).digest("hex").slice(0, 32)}`,
    ...(isFolder ? ["folderAsset: yes"] : []),
    `${importer}:`,
    ...settings.map((line) => `  ${line}`),
    "",
  ].join("\n");
}
