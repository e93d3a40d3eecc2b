/** The client's own rules for `deno lint`. */

/// <reference lib="deno.unstable" />

import { posix } from "node:path";

/** Each may import itself and those before it. */
const LAYERS = ["model", "storage", "platform", "ui", "features"];
const MODELS_PACKAGES = ["valibot"];
const SHOWN_ATTRIBUTES = ["alt", "aria-label", "label", "placeholder", "title"];
const FEATURE_ENTRY = /^features\/[^/]+\/entry\.tsx?$/;
/** The innermost `client` folder, since the clone may itself lie in one. The tests' folder has that name too. */
const IN_CLIENT = new RegExp(`^(?:.*/)?(?<!(?:^|/)tests/)client/((?:${LAYERS.join("|")})/.*)`);

/** As `model/days.ts`. A file in no layer has none. */
function pathInClient(filename: string): string | undefined {
  return IN_CLIENT.exec(filename.replaceAll("\\", "/"))?.[1];
}

const layerOf = (path: string) => path.split("/")[0];

function faultOfImport(importer: string, specifier: string, isTypeOnly: boolean): string | undefined {
  const layer = layerOf(importer);
  if (!specifier.startsWith(".")) {
    const isAllowed = layer !== "model" || MODELS_PACKAGES.includes(specifier);
    return isAllowed ? undefined : `The model may not import ${specifier}.`;
  }
  const target = posix.join(posix.dirname(importer), specifier);
  if (layerOf(target) === "generated") {
    return isTypeOnly ? undefined : "Only types may come from generated/, which an install does not have.";
  }
  if (FEATURE_ENTRY.test(target)) return "Only the build may import a feature's entry.";
  const allowed = LAYERS.slice(0, LAYERS.indexOf(layer) + 1);
  return allowed.includes(layerOf(target)) ? undefined : `${layer}/ may import only ${allowed.join(", ")}.`;
}

const importsRunOneWay: Deno.lint.Rule = {
  create(context) {
    const importer = pathInClient(context.filename);
    if (!importer) return {};
    const check = (source: Deno.lint.Node | null, isTypeOnly: boolean) => {
      const literal = source?.type === "TSLiteralType" ? source.literal : source;
      if (literal?.type !== "Literal") return;
      const message = faultOfImport(importer, String(literal.value), isTypeOnly);
      if (message) context.report({ node: literal, message });
    };
    return {
      ImportDeclaration: (node) => check(node.source, node.importKind === "type"),
      ExportNamedDeclaration: (node) => check(node.source, node.exportKind === "type"),
      ExportAllDeclaration: (node) => check(node.source, node.exportKind === "type"),
      ImportExpression: (node) => check(node.source, false),
      TSImportType: (node) => check(node.argument, true),
    };
  },
};

/** The rest of the browser is kept out by the model's own `deno.json`, which leaves out its types. */
const modelHasNoClockOrChance: Deno.lint.Rule = {
  create(context) {
    if (!pathInClient(context.filename)?.startsWith("model/")) return {};
    const refuse = (what: string) => (node: Deno.lint.Node) =>
      context.report({ node, message: `The model takes ${what} as an argument.` });
    return {
      'MemberExpression[object.name="Date"][property.name="now"]': refuse("the time"),
      'NewExpression[callee.name="Date"][arguments.length=0]': refuse("the time"),
      'CallExpression[callee.name="Date"]': refuse("the time"),
      'MemberExpression[object.name="Math"][property.name="random"]': refuse("its source of chance"),
    };
  },
};

const textIsMarked: Deno.lint.Rule = {
  create(context) {
    if (!pathInClient(context.filename)) return {};
    const check = (node: Deno.lint.Node, text: unknown) => {
      const hasWord = typeof text === "string" && /\p{L}{2}/u.test(text.replace(/Pegwise|&\w+;/g, ""));
      if (hasWord) context.report({ node, message: "Text for players goes inside _(), to be translated." });
    };
    const checkValue = (node: Deno.lint.Node | null) => {
      if (node?.type === "Literal") check(node, node.value);
      if (node?.type === "TemplateLiteral") check(node, node.quasis.map(({ cooked }) => cooked).join(" "));
      if (node?.type === "JSXExpressionContainer") checkValue(node.expression);
      if (node?.type === "LogicalExpression") checkValue(node.right);
      if (node?.type === "ConditionalExpression") [node.consequent, node.alternate].forEach(checkValue);
    };
    return {
      JSXText: (node) => check(node, node.value),
      JSXElement: (node) => node.children.forEach(checkValue),
      JSXFragment: (node) => node.children.forEach(checkValue),
      JSXAttribute(node) {
        if (SHOWN_ATTRIBUTES.includes(String(node.name.name))) checkValue(node.value);
      },
    };
  },
};

export default {
  name: "pegwise",
  rules: {
    "text-is-marked": textIsMarked,
    "imports-run-one-way": importsRunOneWay,
    "model-has-no-clock-or-chance": modelHasNoClockOrChance,
  },
} satisfies Deno.lint.Plugin;
