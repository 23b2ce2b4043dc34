summary: A team of specialists with a memory bank, packaged as a Copilot plugin.
registry: .github/memory/REGISTRY.md
fields:
  - {name: status, default: ready, hint: ready or cancelled}
skills: [dream, add-skill, add-mcp]

team:
  - role: orchestrator
    handoffs: [guide, researcher, developer, refactorer, reviewer, tester, test-critic, docs-writer, experimenter]
    note: Read `project-context.md` and `active-task.md` in `.github/memory/` first, and consult `workflows.md` and `decision-log.md` as you go. Propose edits to memory when asked; the log and the archive only grow. Questions need no item.
  - {role: guide}
  - {role: researcher, handoffs: [developer]}
  - {role: developer, handoffs: [reviewer, refactorer]}
  - {role: refactorer, after: task, handoffs: [developer]}
  - {role: reviewer, handoffs: [tester, developer]}
  - {role: tester, handoffs: [test-critic, docs-writer, developer]}
  - {role: test-critic, handoffs: [docs-writer, developer]}
  - {role: docs-writer, after: test}
  - {role: experimenter}

steps:
  - name: task
    role: orchestrator
    artifact: .github/memory/tasks/{id}/task.md
    pass: [ready]
    cancel: [cancelled]
    sections: [Request]
  - name: research
    role: researcher
    artifact: .github/memory/tasks/{id}/research.md
    optional: true
    pass: [done]
    sections: [Options, Recommendation]
  - name: code
    role: developer
    artifact: .github/memory/tasks/{id}/code-{n}.md
    pass: [done]
    sections: [Changes, Checks]
  - name: review
    role: reviewer
    artifact: .github/memory/tasks/{id}/review-{n}.md
    pass: [approved]
    fail: [changes-required, changes-requested]
    cap: 3
    sections: [Findings]
    rules: [{field: critical, matches: "0", hint: "the number of Critical findings, 0 to pass"}]
  - name: test
    role: tester
    artifact: .github/memory/tasks/{id}/test-{n}.md
    pass: [passed]
    fail: [failed]
    cap: 3
    sections: [Results]
  - name: test-review
    role: test-critic
    artifact: .github/memory/tasks/{id}/test-review-{n}.md
    optional: true
    pass: [approved]
    fail: [changes-required, changes-requested]
    cap: 3
    sections: [Findings]

prompts:
  - {name: task, role: orchestrator, input: request, description: Hand a task to the team., text: "Choose a short id, run `graph flow new plugin <new-id>`, note it in `.github/memory/active-task.md`, and drive it to the end."}

# The plugin has no MCP server. Copilot would start it in the plugin's folder, tell it nothing of the project,
# and let it hide the project's own.
plugin: graph-team

files:
  .github/plugin.json: |
    {
      "name": "graph-team",
      "description": "Coding agents that ask the code graph first, with a memory bank.",
      "version": "1.0.0",
      "agents": "agents/",
      "skills": "skills/",
      "hooks": "hooks/graph.json"
    }

seeds:
  .github/.heartbeats.json: |
    {
      "jobs": [
        { "name": "dream", "schedule": "0 3 * * 0", "prompt": "Use the dream skill to tidy the memory bank." }
      ]
    }
  .github/memory/project-context.md: |
    # Project context

    <!-- Purpose, users and constraints: what the code cannot say. Its start is shown to every session. -->
  .github/memory/active-task.md: |
    # Active task

    <!-- The task in hand, its id and its next step. Its start is shown to every session. -->
  .github/memory/workflows.md: |
    # Workflows

    <!-- Procedures that have worked twice, with their exact commands. -->
  .github/memory/decision-log.md: |
    # Decision log

    <!-- Append only: date, decision, reason, and the entry that it supersedes. -->
  .github/memory/archive.md: |
    # Archive

    <!-- Append only: finished tasks, with their dates and outcomes. -->
  .github/memory/dream-protocol.md: |
    # Dream protocol

    <!-- This project's additions to the dream skill: what to keep, and what to forget. -->
