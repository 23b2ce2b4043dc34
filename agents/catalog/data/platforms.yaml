# The files of each coding agent. catalog/platform.go describes the fields.

shared:
  - &section {format: markdown, text: "{instruction}"}
  - &skill {format: file, text: "{skill}"}
  - &commonSkill {<<: *skill, project: [.agents/skills/graphify/SKILL.md], user: [~/.agents/skills/graphify/SKILL.md]}
  - &server {format: member, key: [mcpServers, graph], text: "{server}"}
  - &folderServer {<<: *server, text: '{"type":"stdio","command":"graph","args":["serve","${workspaceFolder}"]}'}
  # "; exit 0" keeps a missing binary from failing the hook, in sh and in PowerShell 5.1, which has no "||".
  # The space before it is for cmd.exe, which passes the rest as arguments.
  - &hook
    format: item
    key: [hooks, SessionStart, graph orient]
    text: '{"hooks":[{"type":"command","command":"graph orient --format claude ; exit 0","timeout":10}]}'
  # It runs after the search, where no platform lets a failed hook get in the search's way.
  - &searchHook
    format: item
    key: [hooks, PostToolUse, graph enrich]
    text: '{"matcher":"Grep|Bash","hooks":[{"type":"command","command":"graph enrich --format claude ; exit 0","timeout":5}]}'
  # Copilot and Cursor document no way for this hook to add context.
  - &promptHook
    format: item
    key: [hooks, UserPromptSubmit, graph enrich]
    text: '{"hooks":[{"type":"command","command":"graph enrich --format claude ; exit 0","timeout":5}]}'

platforms:
  copilot:
    signs: [.github/copilot-instructions.md, .github/instructions, .github/agents, .github/prompts, .github/skills,
      .github/hooks, .vscode/mcp.json]
    home: [$COPILOT_HOME, ~/.copilot]
    files:
      - {<<: *section, project: [.github/copilot-instructions.md], user: [copilot-instructions.md]}
      - {<<: *skill, project: [.github/skills/graphify/SKILL.md], user: [skills/graphify/SKILL.md]}
      - {<<: *server, project: [.mcp.json], user: [mcp-config.json]}
      - {<<: *folderServer, project: [.vscode/mcp.json], key: [servers, graph]}
      - project: [.github/hooks/graph.json]
        user: [hooks/graph.json]
        format: file
        text: |
          {
            "version": 1,
            "hooks": {
              "sessionStart": [
                {
                  "type": "command",
                  "bash": "graph orient --format copilot || exit 0",
                  "powershell": "try { graph orient --format copilot } catch {}; exit 0",
                  "timeoutSec": 10
                }
              ],
              "postToolUse": [
                {
                  "type": "command",
                  "matcher": "grep|rg|bash|powershell",
                  "bash": "graph enrich --format copilot || exit 0",
                  "powershell": "try { graph enrich --format copilot } catch {}; exit 0",
                  "timeoutSec": 5
                }
              ]
            }
          }
    graphify:
      project: [.github/copilot-instructions.md, .copilot/skills/graphify]
      user: [skills/graphify]

  claude:
    signs: [CLAUDE.md, .claude]
    home: [$CLAUDE_CONFIG_DIR, ~/.claude]
    tilde: CLAUDE_CONFIG_DIR
    files:
      # A rule, because creating CLAUDE.md would stop Claude Code from reading AGENTS.md.
      - {project: [.claude/rules/graph.md], user: [rules/graph.md], format: file, text: "{instruction}"}
      - {<<: *skill, project: [.claude/skills/graphify/SKILL.md], user: [skills/graphify/SKILL.md]}
      - {<<: *server, project: [.mcp.json], user: [~/.claude.json]}
      - {<<: *hook, project: [.claude/settings.json], user: [settings.json]}
      - {<<: *searchHook, project: [.claude/settings.json], user: [settings.json]}
      - {<<: *promptHook, project: [.claude/settings.json], user: [settings.json]}
    graphify:
      project: [CLAUDE.md, CLAUDE.local.md, .claude/CLAUDE.md, .claude/settings.json, .claude/settings.local.json,
        .claude/skills/graphify]
      user: [CLAUDE.md, settings.json, skills/graphify]

  codex:
    signs: [.codex]
    home: [$CODEX_HOME, ~/.codex]
    files:
      - {<<: *section, project: [AGENTS.override.md, AGENTS.md], user: [AGENTS.override.md, AGENTS.md]}
      - *commonSkill
      - project: [.codex/config.toml]
        user: [config.toml]
        format: toml
        key: [mcp_servers, graph]
        text: |
          [mcp_servers.graph]
          command = "graph"
          args = ["serve"]
      - {<<: *hook, project: [.codex/hooks.json], user: [hooks.json]}
      - {<<: *searchHook, project: [.codex/hooks.json], user: [hooks.json]}
      - {<<: *promptHook, project: [.codex/hooks.json], user: [hooks.json]}
    graphify:
      project: [.codex/hooks.json, .codex/skills/graphify]
      user: [AGENTS.md, hooks.json, skills/graphify]

  # Cursor keeps user rules outside files, and runs user hooks outside the project.
  cursor:
    signs: [.cursor, .cursorrules]
    home: [~/.cursor]
    files:
      - project: [.cursor/rules/graph.mdc]
        format: file
        text: "---\ndescription: Ask the code graph before reading files\nalwaysApply: true\n---\n\n{instruction}"
      - *commonSkill
      - {<<: *folderServer, project: [.cursor/mcp.json], user: [mcp.json]}
      - {project: [.cursor/hooks.json], format: member, key: [version], text: "1", seed: true}
      - project: [.cursor/hooks.json]
        format: item
        key: [hooks, sessionStart, graph orient]
        text: '{"command":"graph orient --format cursor ; exit 0"}'
      - project: [.cursor/hooks.json]
        format: item
        key: [hooks, postToolUse, graph enrich]
        text: '{"command":"graph enrich --format cursor ; exit 0","matcher":"Grep|Shell","timeout":5}'
    graphify:
      project: [.cursor/rules/graphify.mdc]

  gemini:
    signs: [GEMINI.md, .gemini]
    home: [~/.gemini]
    tilde: GEMINI_CLI_HOME
    files:
      - {<<: *section, project: [GEMINI.md], user: [GEMINI.md]}
      - *commonSkill
      - <<: *server
        project: [.gemini/settings.json]
        user: [settings.json]
        text: '{"command":"graph","args":["serve"]}'
      - <<: *hook
        project: [.gemini/settings.json]
        user: [settings.json]
        # This timeout is in milliseconds.
        text: '{"hooks":[{"type":"command","command":"graph orient --format claude ; exit 0","timeout":10000}]}'
      - <<: *searchHook
        project: [.gemini/settings.json]
        user: [settings.json]
        key: [hooks, AfterTool, graph enrich]
        text: >-
          {"matcher":"grep_search|search_file_content|run_shell_command",
          "hooks":[{"type":"command","command":"graph enrich --format claude ; exit 0","timeout":5000}]}
      - <<: *promptHook
        project: [.gemini/settings.json]
        user: [settings.json]
        key: [hooks, BeforeAgent, graph enrich]
        text: '{"hooks":[{"type":"command","command":"graph enrich --format claude ; exit 0","timeout":5000}]}'
    graphify:
      project: [GEMINI.md, .gemini/settings.json, .gemini/skills/graphify]
      user: [GEMINI.md, settings.json, skills/graphify, ~/.agents/skills/graphify]

  opencode:
    signs: [opencode.json, opencode.jsonc, .opencode]
    home: [$OPENCODE_CONFIG_DIR, $XDG_CONFIG_HOME/opencode, ~/.config/opencode]
    files:
      - {<<: *section, project: [AGENTS.md, CLAUDE.md, AGENTS.md], user: [AGENTS.md, ~/.claude/CLAUDE.md, AGENTS.md]}
      - *commonSkill
      - project: [opencode.jsonc, opencode.json]
        user: [opencode.jsonc, opencode.json]
        format: member
        key: [mcp, graph]
        text: '{"type":"local","command":["graph","serve"],"enabled":true}'
    graphify:
      project: [.opencode/plugins/graphify.js, .opencode/opencode.json, .opencode/skills/graphify]
      user: [AGENTS.md, skills/graphify]

  agents:
    signs: [AGENTS.md]
    home: [~/.agents]
    files:
      - {<<: *section, project: [AGENTS.md]}
      - *commonSkill
    graphify:
      project: [AGENTS.md, .agents/skills/graphify, .agents/rules/graphify.md, .agents/workflows/graphify.md]
      user: [skills/graphify]
