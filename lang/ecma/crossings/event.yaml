# Events, queues and jobs. docs/crossings.md explains the keys.
kind: event
rules:
  # Emitters of any make, since both sides must name the same object. A socket's events go to its other end.
  - from: ['*']
    call: [emit]
    when: &known {'${receiver:object}': ['*']}
    unless: &remote {'${receiver:name}': ['*socket*', '*Socket*', io]}
    uses: '${1}'
    detail: '${receiver:object}'
    quiet: true
  - from: ['*']
    call: [on, once, addListener, prependListener]
    when: *known
    unless: *remote
    provides: '${1}'
    detail: '${receiver:object}'
    handler: '${2.bind.receiver|2}'
  - {from: [socket.io], on: ['**'], call: [emit, emitWithAck], uses: '${1}', detail: to client}
  - {from: [socket.io], on: ['**'], call: [on, once], provides: '${1}', detail: to server, handler: '${2}'}
  - {from: [socket.io-client], on: ['**'], call: [emit, emitWithAck], uses: '${1}', detail: to server}
  - {from: [socket.io-client], on: ['**'], call: [on, once], provides: '${1}', detail: to client, handler: '${2}'}
  - {from: ['@nestjs/websockets'], annotation: [SubscribeMessage], provides: '${1}', detail: to server}
  - {global: true, on: [BroadcastChannel], call: [postMessage], uses: '${receiver.1}', detail: tabs}
  - global: true
    on: [BroadcastChannel]
    call: [addEventListener]
    provides: '${receiver.1}'
    detail: tabs
    handler: '${2}'
  - global: true
    on: [BroadcastChannel]
    assign: [onmessage]
    provides: '${receiver.1}'
    detail: tabs
    handler: '${value}'
  - global: true
    on: [window, document]
    call: [dispatchEvent]
    uses: '${1.1:match(.*[-:_A-Z].*)}'
    detail: dom
    quiet: true
  - global: true
    on: [window, document]
    call: [addEventListener]
    provides: '${1:match(.*[-:_A-Z].*)}'
    detail: dom
    handler: '${2}'

  # Messages that a switch tells apart by their type
  - from: ['*']
    call: [dispatch, postMessage, broadcast, publish, send]
    uses: '${1.type}'
    detail: nearby tag
    quiet: true
  - from: ['*']
    index: [type]
    when: {'${receiver.receiver:name}': [action, event, '*Event', message, '*Message', msg, data, payload]}
    provides: '${1}'
    detail: nearby tag

  # NestJS
  - from: ['@nestjs/event-emitter', eventemitter2]
    on: [EventEmitter2]
    call: [emit, emitAsync]
    uses: '${1}'
    detail: nest
  - {from: ['@nestjs/event-emitter'], annotation: [OnEvent], provides: '${1}', detail: nest}
  - {from: ['@nestjs/microservices'], on: ['Client*'], call: [emit, send], uses: '${1.cmd|1}', detail: topic}
  - {from: ['@nestjs/microservices'], annotation: [EventPattern, MessagePattern], provides: '${1.cmd|1}', detail: topic}
  - {from: ['@nestjs/cqrs'], on: ['*Bus', AggregateRoot], call: [execute, publish, apply], uses: '${1:type}'}
  - from: ['@nestjs/cqrs']
    annotation: [CommandHandler, QueryHandler, EventsHandler]
    provides: '${args:type}'
    handler: '${owner.execute|owner.handle}'

  # Job queues
  - from: [bullmq, bull]
    on: [Queue, .]
    call: [add, addBulk, upsertJobScheduler]
    uses: '${receiver.@InjectQueue.1|receiver.1}'
    detail: bull
  - {from: [bullmq], call: [Worker], provides: '${1}', detail: bull, handler: '${2}'}
  - {from: [bull], on: [Queue, .], call: [process], provides: '${receiver.1}', detail: bull, handler: '${last}'}
  - from: ['@nestjs/bullmq']
    annotation: [Processor]
    provides: '${arg.name|1}'
    detail: bull
    handler: '${owner.process}'
  - {from: ['@nestjs/bull'], annotation: [Process], provides: '${arg.name|1}', detail: bull job}
  - {from: [bull], on: [Queue], call: [add, addBulk], uses: '${1.*.name|1}', detail: bull job, quiet: true}
  - {from: &queues [pg-boss, agenda], on: ['**'], call: [send, now], uses: '${1}', detail: job}
  - {from: [agenda], on: ['**'], call: [schedule, every], uses: '${2}', detail: job}
  - {from: *queues, on: ['**'], call: [work, define], provides: '${1}', detail: job, handler: '${last}'}
  - {from: [inngest], on: [Inngest], call: [send], uses: '${1.name}', detail: job}
  - {from: [inngest], on: [Inngest], call: [createFunction], provides: '${2.event}', detail: job, handler: '${last}'}
  - from: ['@trigger.dev/sdk']
    on: [task, schemaTask]
    call: [trigger, triggerAndWait, batchTrigger]
    to: '${receiver.run}'

  # A project's own jobs: a record with a name and a handler, or a decorated method, and a call with that name
  - file: ['**/*{job,task,worker,queue}*/**', '**/*{job,task,worker,queue}*']
    each: field
    when: {'${owner.handler:id|owner.run:id}': ['*']}
    provides: '${owner.trigger.name|owner.trigger.event|owner.id|owner.name}'
    handler: '${owner.handler|owner.run}'
    detail: nearby job
  - {from: ['*'], annotation: [OnJob, Job, JobHandler], provides: '${arg.name|1}', detail: nearby job}
  - from: ['*']
    call: [triggerJob, enqueueJob, queueJob, addJob, scheduleJob, dispatchJob, runJob, trigger, enqueue, queue]
    uses: '${1.name|1.id|1}'
    detail: nearby job
    quiet: true

  # Brokers
  - {from: [kafkajs], on: [producer, Producer], call: [send], uses: '${arg.topic}', detail: topic}
  - {from: [kafkajs], on: [consumer, Consumer], call: [subscribe], provides: '${arg.topic|arg.topics}', detail: topic}
  - {from: [amqplib], on: ['**'], call: [sendToQueue], uses: '${1}', detail: topic}
  - {from: [amqplib], on: ['**'], call: [publish], uses: '${2}', detail: topic}
  - {from: [amqplib], on: ['**'], call: [bindQueue], provides: '${3}', forwards: '${1}', detail: topic}
  - {from: [amqplib], on: ['**'], call: [consume], provides: '${1}', detail: topic, handler: '${2}'}
  - from: &channels [nats, redis, ioredis, graphql-subscriptions]
    on: ['**']
    call: [publish]
    uses: '${1}'
    detail: topic
  - from: *channels
    on: ['**']
    call: [subscribe, asyncIterator, asyncIterableIterator]
    provides: '${1}'
    detail: topic
    handler: '${2}'
