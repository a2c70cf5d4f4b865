-- Drives Neovim's own client against `plotwright lsp`, set up by the lines that the manual gives.

local manual = table.concat(vim.fn.readfile("docs/editors.md"), "\n")
assert(loadstring(manual:match("```lua\n(.-)```")))()

local folder = vim.fn.tempname() .. "/ein Märchen #1"
vim.fn.mkdir(folder, "p")
vim.fn.writefile({
  "person : type.",
  "ada : person.",
  'tired person : pred @say "😴". hungry person : pred. % Has missed a meal.',
}, folder .. "/world.plot")
vim.fn.writefile({ "context start = { hungry ada }.\r", "#trace 5 kitchen start.\r" }, folder .. "/start.plot")
vim.fn.writefile({
  '#include "world.plot".',
  "stage kitchen = {",
  '  doze @label "😴 眠る" : hungy A -o tired A.',
  "      wake : tired A -o hungry A.",
  "}",
  '#include "start.plot".',
}, folder .. "/main.plot")

---@param what string
---@param holds fun(): boolean
local function await(what, holds)
  assert(vim.wait(60000, holds, 10), "Neovim never " .. what)
  io.write("Neovim ", what, "\n")
end

---@param wanted any
---@param given any
local function expect(wanted, given)
  assert(vim.deep_equal(wanted, given), vim.inspect(given) .. " should be " .. vim.inspect(wanted))
end

---@return vim.Diagnostic[]
local function errors()
  return vim.diagnostic.get(nil, { severity = vim.diagnostic.severity.ERROR })
end

---@param name string
---@param number integer
---@return string
local function line(name, number)
  local buffer = vim.uri_to_bufnr(vim.uri_from_fname(folder .. "/" .. name))
  return vim.api.nvim_buf_get_lines(buffer, number - 1, number, false)[1] or ""
end

vim.cmd.edit(vim.fn.fnameescape(folder .. "/main.plot"))
await("shows a diagnostic", function() return #errors() == 1 end)
local typo = errors()[1]
expect("hungy", line("main.plot", typo.lnum + 1):sub(typo.col + 1, typo.end_col))

vim.api.nvim_win_set_cursor(0, { typo.lnum + 1, typo.col })
vim.lsp.buf.code_action({ apply = true })
await("applies a quick fix, and finds the unsaved text sound", function() return #errors() == 0 end)
expect('  doze @label "😴 眠る" : hungry A -o tired A.', line("main.plot", 3))

await("colours a predicate", function()
  local token = (vim.lsp.semantic_tokens.get_at_pos(0, typo.lnum, typo.col) or {})[1]
  return token ~= nil and token.type == "function" and token.end_col == typo.col + #"hungry"
end)

vim.lsp.buf.format({ timeout_ms = 60000 })
expect("  wake : tired A -o hungry A.", line("main.plot", 4))

vim.api.nvim_win_set_cursor(0, { typo.lnum + 1, typo.col })
vim.lsp.buf.definition()
await("goes to a definition", function() return vim.fn.expand("%:t") == "world.plot" end)
expect({ 3, line("world.plot", 3):find("hungry") - 1 }, vim.api.nvim_win_get_cursor(0))

vim.lsp.buf.rename("peckish")
await("renames across files", function() return line("start.plot", 1) == "context start = { peckish ada }." end)
expect('tired person : pred @say "😴". peckish person : pred. % Has missed a meal.', line("world.plot", 3))
expect('  doze @label "😴 眠る" : peckish A -o tired A.', line("main.plot", 3))
vim.cmd("silent wall")
expect(0, vim.system({ "plotwright", "check", folder .. "/main.plot" }):wait().code)

local clients = vim.lsp.get_clients()
expect(1, #clients)
clients[1]:stop()
await("stops the server", function() return #vim.lsp.get_clients() == 0 end)
