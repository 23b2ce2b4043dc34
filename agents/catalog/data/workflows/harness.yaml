summary: Parallel tasks own disjoint paths, show evidence, and are merged by a person.
registry: .github/tasks/REGISTRY.md
fields:
  - {name: status, default: draft, hint: "draft, ready or cancelled"}
  - {name: epic}
  - {name: issue, hint: "the issue that mirrors this task, if any"}
  - {name: risk, default: low, hint: "low, medium or high; high waits for approval"}
  - {name: owns, list: true, hint: "files, folders and globs"}
  - {name: depends_on, list: true, hint: ids of tasks}
  - {name: needs, hint: "human or replan, to stop the task"}

team:
  - {role: project-lead, handoffs: [epic-lead]}
  - {role: epic-lead, handoffs: [supervisor, project-lead], note: "Create each task with `graph flow new harness <new-id> --set owns=<path>`, and commit its card before you dispatch it."}
  - {role: supervisor, handoffs: [developer, epic-lead], note: "To escalate, set `needs: human` or `needs: replan` on the card. If it names an issue, post each record there too."}
  - {role: developer, handoffs: [supervisor], note: "Stay inside the card's `owns`, and check with `graph overlap <id> --since <base>`. Open one pull request, and never merge it."}

steps:
  - name: task
    role: epic-lead
    artifact: .github/tasks/{id}/task.md
    pass: [ready]
    cancel: [cancelled]
    sections: [Objective, Acceptance criteria, Out of scope, Verification, Routing, Handoff notes]
    rules:
      - {field: owns, hint: the paths that the task may change}
      - {field: risk, matches: low|medium|high, hint: "low, medium or high"}
  - name: risk
    role: human
    artifact: .github/tasks/{id}/approval.md
    unless: {risk: [low, medium]}
    pass: [approved]
    cancel: [rejected]
    approval: true
  - name: claim
    role: supervisor
    artifact: .github/tasks/{id}/claim.md
    exclusive: true
    pass: [claimed]
    sections: [Plan]
  - name: evidence
    role: developer
    artifact: .github/tasks/{id}/evidence-{n}.md
    pass: [done]
    sections: [Checks passed, Uncertain]
    rules:
      - {field: pr, hint: the pull request's address or number}
      - {field: acceptor, hint: who may accept the work}
  - name: verify
    role: supervisor
    artifact: .github/tasks/{id}/verification-{n}.md
    pass: [passed]
    fail: [failed]
    cap: 3
    sections: [Diff, Checks, Ownership]
  - name: merge
    role: human
    artifact: .github/tasks/{id}/outcome.md
    pass: [merged]
    cancel: [rejected]
    approval: true

prompts:
  - {name: project, role: project-lead, input: goal, description: Divide a goal into epics., text: Propose the epics for this goal.}
  - {name: epic, role: epic-lead, input: epic, description: Cut an epic into tasks and dispatch them., text: "Write this epic's tasks, then dispatch those that can start."}
  - {name: task, role: supervisor, input: id, description: Supervise one task., text: "Take this task on from `graph flow next <id>`."}
  - {name: sensors, role: project-lead, description: "Check ownership, progress and drift.", text: "Run `graph overlap`, `graph flow status` and `graph status`. Report each as pass, fail or unknown. Change nothing."}
  - {name: retro, role: project-lead, description: Turn repeated friction into checks., text: "Read the failed verifications under `.github/tasks/`. For each cause that recurs, propose a test, lint rule or instruction."}
