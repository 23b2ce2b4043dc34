# Events, queues and jobs. docs/crossings.md explains the keys.
kind: event
rules:
  - {from: [github.com/nats-io/nats.go], on: ['**'], call: [Publish, Request], uses: '${1}', detail: topic}
  - from: [github.com/nats-io/nats.go]
    on: ['**']
    call: [Subscribe, QueueSubscribe]
    provides: '${1}'
    handler: '${last}'
    detail: topic
  - from: [github.com/segmentio/kafka-go]
    on: ['**']
    call: [WriteMessages]
    uses: '${2.Topic|receiver.Topic}'
    detail: topic
  - {from: [github.com/segmentio/kafka-go], call: [NewReader], provides: '${1.Topic}', detail: topic}
  - from: &sarama [github.com/IBM/sarama, github.com/Shopify/sarama]
    on: ['**']
    call: [SendMessage]
    uses: '${1.Topic}'
    detail: topic
  - {from: *sarama, on: ['**'], call: [Consume], provides: '${2}', handler: '${3.ConsumeClaim}', detail: topic}
  - {from: *sarama, on: ['**'], call: [ConsumePartition], provides: '${1}', detail: topic}
  - from: &amqp [github.com/rabbitmq/amqp091-go, github.com/streadway/amqp]
    on: ['**']
    call: [Publish]
    uses: '${2.receiver.1|2}'
    detail: topic
  - {from: *amqp, on: ['**'], call: [PublishWithContext], uses: '${3.receiver.1|3}', detail: topic}
  - {from: *amqp, on: ['**'], call: [QueueBind], provides: '${2}', forwards: '${1.receiver.1|1}', detail: topic}
  - {from: *amqp, on: ['**'], call: [Consume], provides: '${1.receiver.1|1}', detail: topic}
  - from: &redis [github.com/redis/go-redis, github.com/go-redis/redis]
    on: ['**']
    call: [Publish]
    uses: '${2}'
    detail: topic
  - {from: *redis, on: ['**'], call: [Subscribe], provides: '${2}', detail: topic}
  - {from: [github.com/hibiken/asynq], call: [NewTask], uses: '${1}', detail: job}
  - from: [github.com/hibiken/asynq]
    on: ['*ServeMux']
    call: [HandleFunc, Handle]
    provides: '${1}'
    handler: '${2.ProcessTask|2}'
    detail: job

  # Messages that their receiver tells apart by their type
  - from: ['*']
    call: ['Broadcast*', 'Publish*', Emit, Dispatch, Send]
    uses: '${last.Type}'
    detail: nearby tag
    quiet: true
