# Events, queues and jobs. docs/crossings.md explains the keys.
kind: event
rules:
  # Messages that go by their type: MediatR, MassTransit, NServiceBus and a project's own bus.
  # A generic envelope, such as IdentifiedCommand<T, R>, carries its first type argument.
  - from: &any ['*']
    unless: &mocks {'${receiver:name}': ['*mock*', '*Mock*', Received, DidNotReceive], '${1:name}': [Any, IsAny, Is]}
    call: [Send, SendAsync, SendLocal, 'Publish*', Dispatch, DispatchAsync, 'Raise*', 'Add*Event', 'Add*EventAsync',
           'Register*Event', 'Queue*Event', 'Enqueue*', 'Execute*Command*', 'Execute*Query*']
    uses: '${type1:type|1:type}'
    quiet: true
  - {from: *any, call: [Send], unless: *mocks, uses: '${1.type1:type}', quiet: true}
  - from: *any
    base: [IRequestHandler, INotificationHandler, IStreamRequestHandler, ICommandHandler, IQueryHandler, IEventHandler,
           IDomainEventHandler, ILocalEventHandler, IHandler]
    each: method
    when: {'${owner:name}': &handle [Handle, HandleAsync, HandleEventAsync]}
    provides: '${owner.param1:type}'
  - from: *any
    base: [IIntegrationEventHandler, IDistributedEventHandler, IHandleMessages]
    each: method
    when: {'${owner:name}': *handle}
    unless: {'${class:name:match(^I[A-Z])}': ['*']}
    provides: '${owner.param1:type}'
    detail: by type name
  - from: *any
    base: [IConsumer]
    each: method
    when: {'${owner:name}': [Consume]}
    provides: '${owner.param1.type1:type}'
    detail: by type name

  # Brokers
  - {from: [Confluent.Kafka], on: ['**'], call: [Produce, ProduceAsync], uses: '${1}', detail: topic}
  - {from: [Confluent.Kafka], on: ['**'], call: [Subscribe], provides: '${1}', detail: topic}
  - from: [RabbitMQ.Client]
    on: ['**']
    call: [BasicPublish, BasicPublishAsync]
    uses: '${arg.routingKey|2}'
    detail: topic
  - from: [RabbitMQ.Client]
    on: ['**']
    call: [QueueBind, QueueBindAsync]
    provides: '${arg.routingKey|3}'
    forwards: '${arg.queue|1}'
    detail: topic
  - from: [RabbitMQ.Client]
    on: ['**']
    call: [BasicConsume, BasicConsumeAsync]
    provides: '${arg.queue|1}'
    detail: topic
