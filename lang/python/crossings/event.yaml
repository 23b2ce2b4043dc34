# Events, queues and jobs. docs/crossings.md explains the keys.
kind: event
rules:
  # Celery, RQ, Dramatiq and Django's tasks
  - from: ['*']
    call: [delay, delay_on_commit, apply_async, s, si, signature, send, send_with_options, enqueue, defer]
    when: {'${receiver.@shared_task:name|receiver.@task:name|receiver.@job:name|receiver.@actor:name}': ['*']}
    to: '${receiver}'
  - {from: [celery], on: ['**'], call: [send_task, signature], uses: '${1|arg.name}', detail: celery}
  - &task {from: [celery], on: ['**'], annotation: [task, shared_task], provides: '${arg.name}', detail: celery}
  # A task with no name has its module's, which may be counted from any folder above.
  - &unnamed {<<: *task, unless: {'${arg.name}': ['*']}, provides: '${file:stem}.${owner:name}'}
  - {<<: *unnamed, provides: '${file:match([^/]+/[^/]+$):trim(.py):replace(/,.)}.${owner:name}'}
  - {<<: *unnamed, provides: '${file:match([^/]+/[^/]+/[^/]+$):trim(.py):replace(/,.)}.${owner:name}'}
  - {object: [schedule], uses: '${arg.task}', detail: celery, quiet: true}
  - {from: [rq, django_rq], on: ['**'], call: [enqueue], to: '${1}'}
  - {from: [fastapi, starlette], on: [BackgroundTasks], call: [add_task], to: '${1}'}
  - {from: [apscheduler], on: ['**'], call: [add_job], to: '${1|arg.func}'}

  # Signals. A model's own are keyed by their sender too.
  - from: &signals [django.dispatch, blinker]
    on: [Signal, signal]
    call: [send, send_robust, asend]
    uses: '${receiver:id}'
  - {from: *signals, on: [Signal, signal], call: [connect], provides: '${receiver:id}', handler: '${1|arg.receiver}'}
  - {from: [django.dispatch], annotation: [receiver], provides: '${1:id}'}
  - from: [django.dispatch]
    annotation: [receiver]
    provides: '${arg.sender:type}'
    detail: '${1:name:match((?:pre|post)_(save|delete))}'
    when: {'${1:name}': &modelSignals [pre_save, post_save, pre_delete, post_delete]}
  - from: [django.db.models]
    on: *modelSignals
    call: [connect]
    when: {'${1:id}': ['*']}
    provides: '${arg.sender:type|2:type}'
    detail: '${receiver:name:match(_(.*))}'
    handler: '${1}'
  - {from: [django.db], on: [Model], call: [save, delete], uses: '${receiver:type}', detail: '${name}', quiet: true}
  - from: ['*']
    on: [objects]
    call: [create, get_or_create, update_or_create]
    uses: '${receiver.receiver:type}'
    detail: save
    quiet: true

  # Brokers
  - from: &kafka [kafka, aiokafka, confluent_kafka]
    on: ['*Producer']
    call: [send, send_and_wait, produce]
    uses: '${1|arg.topic}'
    detail: topic
  - {from: *kafka, on: ['*Consumer'], call: [subscribe], provides: '${1|arg.topics}', detail: topic}
  - {from: *kafka, call: [KafkaConsumer, AIOKafkaConsumer], provides: '${args}', detail: topic}
  - {from: [pika], on: ['**'], call: [basic_publish], uses: '${arg.routing_key|2}', detail: topic}
  - from: [pika]
    on: ['**']
    call: [queue_bind]
    provides: '${arg.routing_key|3}'
    forwards: '${arg.queue|1}'
    detail: topic
  - from: [pika]
    on: ['**']
    call: [basic_consume]
    provides: '${arg.queue|1}'
    handler: '${arg.on_message_callback|2}'
    detail: topic
  - {from: [redis, nats], on: ['**'], call: [publish], uses: '${1}', detail: topic}
  - {from: [redis, nats], on: ['**'], call: [subscribe], provides: '${1}', handler: '${arg.cb}', detail: topic}
