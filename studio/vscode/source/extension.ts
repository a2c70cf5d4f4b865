import { commands, window, workspace, type ExtensionContext } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const pathSetting = "plotwright.path";

let client: LanguageClient | undefined;
/** Restarts take turns, so that no server is left running beside another. */
let restarting = Promise.resolve();

async function offerSettings(command: string): Promise<void> {
  const choice = await window.showErrorMessage(
    `“${command} lsp” could not be started, so rules are coloured but not checked. Say where the plotwright command is.`,
    "Open Settings",
  );
  if (choice) await commands.executeCommand("workbench.action.openSettings", pathSetting);
}

async function start(): Promise<void> {
  const command = workspace.getConfiguration().get<string>(pathSetting)?.trim() || "plotwright";
  const starting = new LanguageClient(
    "plotwright",
    "Plotwright",
    { command, args: ["lsp"] },
    { documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "plotwright" })) },
  );
  try {
    await starting.start();
    client = starting;
  } catch {
    void offerSettings(command);
  }
}

async function stop(): Promise<void> {
  const stopping = client;
  client = undefined;
  await stopping?.dispose();
}

function restart(): Promise<void> {
  // A server that has died can't be stopped, and is to be replaced all the same.
  restarting = restarting.then(stop).then(start, start);
  return restarting;
}

export function activate(context: ExtensionContext): Promise<void> {
  context.subscriptions.push(
    commands.registerCommand("plotwright.restart", restart),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration(pathSetting)) await restart();
    }),
  );
  return restart();
}

export function deactivate(): Promise<void> {
  return restarting.then(stop);
}
