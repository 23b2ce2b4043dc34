# Events, queues and jobs. docs/crossings.md explains the keys.
kind: event
rules:
  # Active Job and Sidekiq, perhaps after set(wait: ...). A schedule names a job by its class.
  - from: ['*']
    call: [perform_later, perform_now, perform_async, perform_in, perform_at, perform_bulk, perform_inline, push_bulk]
    to: '${receiver.perform|receiver.receiver.perform}'
  - file: ['**/{jobs,workers,sidekiq}/**']
    each: method
    when: {'${owner:name}': [perform]}
    provides: '${class:name}'
    detail: job class

  # Action Mailer runs the instance method that is called on the class.
  - {from: ['*'], on: ['*Mailer'], call: ['*'], to: '${receiver.$name}'}
  - {from: ['*'], on: ['*Mailer.with'], call: ['*'], to: '${receiver.receiver.$name}'}

  - {global: true, on: [Notifications], call: [instrument], uses: '${1}', detail: notification, quiet: true}
  - {global: true, on: [Notifications], call: [subscribe], provides: '${1}', detail: notification}
