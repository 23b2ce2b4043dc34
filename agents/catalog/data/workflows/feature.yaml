summary: A checked plan, a person's approval, then code, review, tests and a commit.
registry: .github/artifacts/REGISTRY.md
fields:
  - {name: status, default: ready, hint: ready or cancelled}
  - {name: coverage_floor, default: "100", hint: percent}

team:
  - role: orchestrator
    handoffs: [planner, plan-architect, developer, reviewer, tester, committer]
    note: At the checkpoint show the user the plan and its review, and wait. Record their own answer (approve, revise with feedback, or cancel) in the checkpoint file, with their name.
  - {role: planner, handoffs: [plan-architect]}
  - {role: plan-architect, handoffs: [planner, orchestrator]}
  - {role: developer, handoffs: [reviewer], note: Follow the plan of the highest round.}
  - {role: reviewer, handoffs: [tester, developer]}
  - {role: tester, handoffs: [committer, developer]}
  - {role: committer, handoffs: [developer]}

steps:
  - name: request
    role: orchestrator
    artifact: .github/artifacts/features/{id}.md
    pass: [ready]
    cancel: [cancelled]
    sections: [Request, Acceptance criteria]
  - name: plan
    role: planner
    artifact: .github/artifacts/plans/{id}-draft-{n}.md
    loop: plan
    pass: [done]
    sections: [Tasks, Reuse]
  - name: plan-review
    role: plan-architect
    artifact: .github/artifacts/reviews/plan-{id}-review-{n}.md
    loop: plan
    pass: [approved]
    fail: [changes-required, changes-requested]
    phase: planning
    cap: 3
    sections: [Findings]
  - name: checkpoint
    role: human
    artifact: .github/artifacts/plans/{id}-checkpoint-{n}.md
    loop: plan
    pass: [approve, approved, proceed]
    fail: [revise]
    cancel: [cancel, cancelled]
    approval: true
    phase: planning
    cap: 3
  - name: code
    role: developer
    artifact: .github/artifacts/changes/{id}-code-{n}.md
    pass: [done]
    sections: [Changes, Checks]
  - name: review
    role: reviewer
    artifact: .github/artifacts/reviews/code-{id}-review-{n}.md
    pass: [approved]
    fail: [changes-required, changes-requested]
    cap: 3
    sections: [Findings]
    rules: [{field: critical, matches: "0", hint: "the number of Critical findings, 0 to pass"}]
  - name: test
    role: tester
    artifact: .github/artifacts/test-reports/{id}-test-report-{n}.md
    pass: [passed]
    fail: [failed]
    cap: 3
    sections: [Results]
    rules: [{field: coverage, atLeast: coverage_floor, hint: the measured percentage}]
  - name: commit
    role: committer
    artifact: .github/artifacts/commits/{id}-commit-{n}.md
    pass: [committed]
    fail: [failed]
    cap: 3
    sections: [Hooks]
    commit: true
    rules:
      - {field: commit, matches: "[0-9a-f]{7,64}", hint: the commit's hash}
      - {field: subject, matches: '(feat|fix|docs|style|refactor|perf|test|build|ci|chore|revert)(\([^()]+\))?!?: \S.*', hint: "a conventional commit subject, in quotes"}

prompts:
  - {name: build, role: orchestrator, input: request, description: Build a feature from plan to commit., text: "Choose a short id, run `graph flow new feature <new-id>`, fill in the card, and drive it to the end."}
  - {name: resume, role: orchestrator, input: id, description: Continue a feature after an interruption., text: "Continue from `graph flow next <id>`."}
