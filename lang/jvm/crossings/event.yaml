# Events, queues and jobs. docs/crossings.md explains the keys.
kind: event
rules:
  # Events that go by their type: Spring, Guava, greenrobot and Axon
  - {from: ['*'], call: [publishEvent, registerEvent, multicastEvent], uses: '${1:types}', quiet: true}
  # Loggers publish too, and following their callers is slow.
  - from: ['*']
    on: ['*[pP]ublisher', '*[bB]us', '*[eE]vent*', '*[dD]ispatcher']
    call: [publish]
    uses: '${1:types}'
    quiet: true
  - from: [com.google.common.eventbus, org.greenrobot.eventbus]
    on: ['**']
    call: [post, postSticky]
    uses: '${1:types}'
    quiet: true
  - {from: [org.axonframework], on: ['**'], call: [send, sendAndWait, apply, query], uses: '${1:type}'}
  - from: [org.springframework, com.google.common.eventbus, org.greenrobot.eventbus, org.axonframework]
    on: ['**']
    annotation: [EventListener, TransactionalEventListener, ApplicationModuleListener, Subscribe, CommandHandler,
                 EventHandler, EventSourcingHandler, QueryHandler]
    provides: '${arg.classes:type|1:type|owner.param1:type}'
  - from: [org.springframework.context]
    base: [ApplicationListener]
    provides: '${type1:type}'
    handler: '${owner.onApplicationEvent}'

  # Kafka and JMS. A topic from configuration goes by its placeholder.
  - {from: [org.springframework.kafka], on: [KafkaTemplate], call: [send], uses: &topic '${1.@Value.1|1}', detail: topic}
  - from: [org.springframework.kafka]
    on: ['**']
    annotation: [KafkaListener]
    provides: '${arg.topics}'
    detail: topic
  - {from: [org.apache.kafka], on: ['**'], call: [ProducerRecord], uses: '${1}', detail: topic}
  - {from: [org.apache.kafka], on: ['*Consumer'], call: [subscribe], provides: '${1.args|1}', detail: topic}
  - {from: [org.springframework.jms], on: ['Jms*Template'], call: [send, convertAndSend], uses: *topic, detail: topic}
  - from: [org.springframework.jms]
    on: ['**']
    annotation: [JmsListener]
    provides: '${arg.destination}'
    detail: topic

  # RabbitMQ. A routing key leads by a binding to the bean of a queue, and from a queue to where its dead letters go.
  - from: &amqp [org.springframework.amqp]
    on: ['*Template']
    call: &send [send, convertAndSend, convertSendAndReceive]
    when: {'${3:name|3}': ['*']}
    uses: '${2}'
    detail: topic
  - {from: *amqp, on: ['*Template'], call: *send, uses: *topic, detail: topic, quiet: true}
  - from: *amqp
    on: ['**']
    annotation: [RabbitListener]
    unless: {'${owner:name:match(^[A-Z])}': ['*']}
    provides: '${arg.queues|arg.bindings.key}'
    detail: topic
  - from: *amqp
    on: ['**']
    annotation: [RabbitHandler]
    provides: '${class.@RabbitListener.queues|class.@RabbitListener.bindings.key}'
    detail: topic
  - {from: *amqp, on: [bind.to], call: [with], provides: '${1}', forwards: '${receiver.bind.1:name}', detail: topic}
  - from: *amqp
    on: [bind]
    call: [to]
    provides: '${1:name}'
    when: {'${1:typename}': [FanoutExchange]}
    forwards: '${receiver.1:name}'
    detail: topic
  - from: *amqp
    on: ['**']
    call: [Queue, durable, nonDurable]
    provides: '${owner:name}'
    forwards: '${1}'
    detail: topic
  - {from: *amqp, on: ['**'], call: [FanoutExchange], provides: '${1}', forwards: '${owner:name}', detail: topic}
  - from: *amqp
    on: ['QueueBuilder.**']
    call: [withArgument]
    when: {'${1}': [x-dead-letter-routing-key]}
    provides: '${receiver.durable.1}'
    forwards: '${2}'
    detail: topic
  - from: *amqp
    on: ['QueueBuilder.**']
    call: [deadLetterRoutingKey]
    provides: '${receiver.durable.1}'
    forwards: '${1}'
    detail: topic
