summary: A developer and a reviewer take turns until the review passes.
stamped: true
registry: .github/temp_reports/REGISTRY.md
fields:
  - {name: status, default: ready, hint: ready or cancelled}

team:
  - role: orchestrator
    handoffs: [guide, developer, reviewer]
    note: Send a question straight to the guide, with no item. For a change, run `graph flow new squad <new-id>` and copy the request into the card. If you cannot tell which it is, ask.
  - {role: developer, handoffs: [reviewer]}
  - {role: reviewer, handoffs: [developer], note: Only a Critical finding blocks.}
  - {role: guide}

steps:
  - name: request
    role: orchestrator
    artifact: .github/temp_reports/{id}/request.md
    pass: [ready]
    cancel: [cancelled]
    sections: [Request]
  - name: implementation
    role: developer
    artifact: .github/temp_reports/{id}/implementation_{n}.md
    pass: [done]
    sections: [Changes, Checks]
  - name: review
    role: reviewer
    artifact: .github/temp_reports/{id}/review_{n}.md
    pass: [approved]
    fail: [changes-required, changes-requested]
    cap: 5
    sections: [Findings]
    rules: [{field: critical, matches: "0", hint: "the number of Critical findings, 0 to pass"}]

prompts:
  - {name: run, role: orchestrator, input: request, description: "Answer a question, or implement and review a change.", text: Route this request.}
