// Holds the TextMate grammar against the compiler's own lexer, whose tokens the language server gives.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import * as protocol from "vscode-languageserver-protocol/node";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry, type IGrammar } from "vscode-textmate";

const root = process.env["PLOTWRIGHT_ROOT"] ?? ".";

/** The first of these that a character has among its scopes gives its kind. */
const kindsOfScopes = Object.entries({
  "variable.parameter": "parameter",
  string: "string",
  comment: "comment",
  "constant.numeric": "number",
  "entity.name.function.decorator": "decorator",
  "keyword.operator": "operator",
  "keyword.control.use": "name",
  keyword: "keyword",
  storage: "keyword",
  variable: "variable",
});

const server = spawn("plotwright", ["lsp"], { stdio: ["pipe", "pipe", "inherit"] });
const connection = protocol.createProtocolConnection(server.stdout, server.stdin);
let tokenTypes: string[];
let grammar: IGrammar;

before(async () => {
  await loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const file = "plotwright.tmLanguage.json";
  const loaded = await new Registry({
    onigLib: Promise.resolve({ createOnigScanner, createOnigString }),
    loadGrammar: () => Promise.resolve(parseRawGrammar(readFileSync(file, "utf8"), file)),
  }).loadGrammar("source.plotwright");
  assert.ok(loaded);
  grammar = loaded;

  connection.listen();
  const greeting = { processId: null, rootUri: null, capabilities: {} };
  const { capabilities } = await connection.sendRequest(protocol.InitializeRequest.type, greeting);
  tokenTypes = capabilities.semanticTokensProvider?.legend.tokenTypes ?? [];
});

after(async () => {
  await connection.sendRequest(protocol.ShutdownRequest.type);
  await connection.sendNotification(protocol.ExitNotification.type);
  connection.dispose();
});

/** By line, the kind of each UTF-16 unit. Punctuation and blanks count as names. */
type Kinds = string[][];

function kindsByGrammar(lines: string[]): Kinds {
  let stack = INITIAL;
  return lines.map((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
    stack = ruleStack;
    const kinds = new Array<string>(line.length);
    for (const { startIndex, endIndex, scopes } of tokens) {
      const found = kindsOfScopes.find(([start]) => scopes.some((scope) => scope.startsWith(start)));
      kinds.fill(found?.[1] ?? "name", startIndex, endIndex);
    }
    return kinds;
  });
}

async function kindsByServer(lines: string[]): Promise<Kinds> {
  const textDocument = { uri: "untitled:sample", languageId: "plotwright", version: 1, text: lines.join("\n") };
  await connection.sendNotification(protocol.DidOpenTextDocumentNotification.type, { textDocument });
  const data = (await connection.sendRequest(protocol.SemanticTokensRequest.type, { textDocument }))?.data ?? [];
  await connection.sendNotification(protocol.DidCloseTextDocumentNotification.type, { textDocument });

  const kinds = lines.map((line) => new Array<string>(line.length).fill("name"));
  let line = 0;
  let column = 0;
  for (let at = 0; at < data.length; at += 5) {
    const [down = 0, across = 0, length = 0, type = 0] = data.slice(at, at + 4);
    line += down;
    column = down > 0 ? across : column + across;
    const kind = tokenTypes[type] ?? "";
    if (kindsOfScopes.some(([, lexical]) => lexical === kind)) kinds[line]?.fill(kind, column, column + length);
  }
  return kinds;
}

/**
 * Only the server knows what the names in a placeholder are, where a name such as “once” is a keyword, and that the key
 * `tell_A` ends in a variable. The character in question is the last of `text`.
 */
function refines(byServer: string, byGrammar: string | undefined, text: string): boolean {
  if (byGrammar === "parameter") return byServer === "variable" || byServer === "name";
  if (byGrammar !== "name") return false;
  return byServer === "keyword" ? /[a-z_]$/.test(text) : byServer === "variable" && /[a-z]_[A-Z]\w*$/.test(text);
}

async function assertAgreement(name: string, text: string): Promise<void> {
  const lines = text.split(/\r\n?|\n/);
  const byGrammar = kindsByGrammar(lines);
  for (const [row, kinds] of (await kindsByServer(lines)).entries()) {
    const line = lines[row] ?? "";
    for (const [column, kind] of kinds.entries()) {
      const given = byGrammar[row]?.[column];
      if (given !== kind && !refines(kind, given, line.slice(0, column + 1)))
        assert.fail(`${name}:${String(row + 1)}: “${line.slice(column)}” starts with ${kind}, not ${String(given)}`);
    }
  }
}

void test("the grammar agrees with the lexer on every sample", async () => {
  const files = ["samples", "tests/fixtures/ceptre"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(plot|cep)$/.test(file))
      .map((file) => join(root, folder, file)),
  );
  assert.ok(files.length > 100);
  for (const file of files) await assertAgreement(file, readFileSync(file, "utf8"));
});

void test("they agree on awkward and unfinished text", () =>
  assertAgreement(
    "awkward",
    [
      'r : a-o b * no-one * type/1 * room2 X\' -o ~c _ @say "😀 \\"{X\'} % \\{ [a|{X}]". % "',
      "s : n [N-1] * n [size/2] * n -3 * n 0.25 o- [dining-room] * 眠る Ä1.",
      '#phrase open "never {closed',
      "t : n [1 + 2",
      "u : v <- w -> x <-> y.",
    ].join("\n"),
  ));

void test("keywords are whole words, in their own places", () => {
  const keywordsIn = (line: string): string =>
    grammar
      .tokenizeLine(line, INITIAL)
      .tokens.filter(({ scopes }) => scopes.some((scope) => /^(keyword\.control|storage)/.test(scope)))
      .map(({ startIndex, endIndex }) => line.slice(startIndex, endIndex))
      .join(" ");
  assert.equal(keywordsIn("stage staged : pred bwd type context qui each my-type"), "stage pred bwd type context qui");
  assert.equal(keywordsIn("[each pair else mod type pair-up]"), "each pair else mod");
  assert.equal(keywordsIn("#use a as b with c = 0.5 without d. with : type."), "#use as with without type");
});
