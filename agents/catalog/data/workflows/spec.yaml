summary: A person approves the spec, and any research and design, before code is planned.
registry: .copilot/spec/REGISTRY.md
fields:
  - {name: type, default: feature, hint: "feature, bugfix, refactor, infra or ui-only"}
  - {name: status, default: draft, hint: "draft, approved, in-progress or done"}
  - {name: approved_by}
  - {name: approved_date}
instructions: [standards, testing, security, review, architecture, api-versioning, observability, documentation, devops]

team:
  - {role: product, handoffs: [researcher, architect, planner]}
  - {role: researcher, handoffs: [architect, planner], note: "Put one file per topic beside the recommendation, and lasting limits in `.copilot/context/constraints.md`."}
  - {role: architect, handoffs: [planner], note: "An approved recommendation binds you. Put schemas in `contracts/` beside the design."}
  - {role: planner, handoffs: [developer]}
  - {role: developer, handoffs: [tester, migrator, product], note: "Set the spec's status to in-progress when you start. You write the unit tests."}
  - {role: tester, handoffs: [security-auditor, reviewer, developer], note: You write the integration and contract tests.}
  - {role: security-auditor, handoffs: [devops, reviewer, developer]}
  - {role: devops, after: test, handoffs: [reviewer]}
  - {role: reviewer, handoffs: [logger, developer], note: A Major finding blocks too.}
  - {role: logger, note: "Set the spec's status to done, then run `graph flow registry spec`."}
  - {role: migrator, after: plan, handoffs: [developer]}
  - {role: docs-writer, note: Write to `docs/`.}

steps:
  - name: spec
    role: product
    artifact: .copilot/spec/{id}.md
    pass: [approved, in-progress, done]
    cancel: [cancelled]
    approval: true
    sections: [Overview, Goals, Stories, Requirements, Acceptance criteria, Out of scope, Metrics, Changelog]
    rules: [{field: type, matches: feature|bugfix|refactor|infra|ui-only, hint: "feature, bugfix, refactor, infra or ui-only"}]
  - name: research
    role: researcher
    artifact: .copilot/artifact/{id}/research/recommendation.md
    optional: true
    pass: [approved]
    approval: true
    sections: [Options, Recommendation]
  - name: design
    role: architect
    artifact: .copilot/artifact/{id}/design/{id}.md
    optional: true
    pass: [approved]
    approval: true
    sections: [Modules, Contracts, Risks]
  - name: plan
    role: planner
    artifact: .copilot/artifact/{id}/plan/{id}.md
    pass: [done]
    sections: [Tasks]
  - name: code
    role: developer
    artifact: .copilot/artifact/{id}/code/{id}-code-{n}.md
    pass: [done]
    sections: [Changes, Checks]
  - name: test
    role: tester
    artifact: .copilot/artifact/{id}/test/{id}-test-{n}.md
    pass: [passed]
    fail: [failed]
    sections: [Results]
  - name: audit
    role: security-auditor
    artifact: .copilot/artifact/{id}/security/report-{n}.md
    optional: true
    pass: [passed]
    fail: [failed]
    sections: [Findings]
  - name: review
    role: reviewer
    artifact: .copilot/artifact/{id}/review/{id}-review-{n}.md
    pass: [approved]
    fail: [changes-required, changes-requested]
    sections: [Findings]
    rules: [{field: critical, matches: "0", hint: "the number of Critical findings, 0 to pass"}]
  - name: log
    role: logger
    artifact: .copilot/artifact/{id}/worklog/{id}-worklog.md
    pass: [done]
    sections: [Log]

prompts:
  - {name: new, role: product, input: spec_id, description: Write a spec for a story or bug., text: "Create the spec unless it exists. Fill it in with the user, then ask them to approve it."}
  - {name: registry, role: product, description: Write the table of all specs., text: "Run `graph flow registry spec` and say which specs wait for a person."}
  - {name: status, role: product, input: spec_id, description: Show a spec's progress., text: "Run `graph flow status <id>` and report it. Change nothing."}
  - {name: resume, role: product, input: spec_id, description: Pick up a spec after an interruption., text: "Run `graph flow next <id>`, and `graph affected` for work left half done. Tell the user which agent continues, and from where."}
  - {name: research, role: researcher, input: spec_id, description: Research a spec's open questions., text: Settle the open questions of this spec.}
  - {name: design, role: architect, input: spec_id, description: Design an approved spec., text: Design this spec.}
  - {name: plan, role: planner, input: spec_id, description: Plan an approved spec., text: Plan this spec.}
  - {name: code, role: developer, input: spec_id, description: Implement a planned spec., text: "Implement the plan, or answer the findings of the last round."}
  - {name: quickfix, role: developer, input: problem, description: Make a small fix without a spec., text: "There is no spec, gate or artifact. Fix this with a test, in under 50 changed lines and with no new API or design. If it needs more, stop and suggest `/spec-new`."}
  - {name: test, role: tester, input: spec_id, description: Test a spec's implementation., text: Test every acceptance criterion of this spec.}
  - {name: audit, role: security-auditor, input: spec_id, description: Audit a tested change., text: Audit the change made for this spec.}
  - {name: cicd, role: devops, input: spec_id, description: Update the pipeline for a spec., text: Make the pipeline build and ship this spec.}
  - {name: review, role: reviewer, input: spec_id, description: "Review a change, with or without a spec.", text: "Review the change. If the user has no spec, skip the gate and write to `.copilot/artifact/reviews/TIMESTAMP-TOPIC.md`."}
  - {name: diff, role: reviewer, input: spec_id, description: Compare the changes with the spec and design., text: "Skip the gate and write no artifact. From `graph affected --since <base>`, list the requirements with no change, and the changes with no requirement."}
  - {name: log, role: logger, input: spec_id, description: Write a spec's work log., text: Log the work on this spec.}
  - {name: migrate, role: migrator, input: spec_id, description: Write a spec's migrations., text: Write the migrations that this spec's plan needs.}
  - {name: discover, role: docs-writer, description: Document an existing codebase., text: "There is no spec or gate. Document this codebase, and propose text for `.copilot/context/overview.md`."}

seeds:
  .copilot/context/overview.md: |
    # Overview

    <!-- Written by people: what this product is for, who uses it, and what matters most. -->
  .copilot/context/constraints.md: |
    # Constraints

    <!-- Limits that every design must respect, each with its reason and source. -->
