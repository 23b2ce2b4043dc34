kind: setting
rules:
  - {global: true, from: [java.lang], on: [System], call: [getenv], uses: '${1}', detail: env}
  - from: [org.springframework.beans.factory.annotation, io.micronaut.context.annotation]
    annotation: [Value]
    uses: '${1:match(\$\{([\w.-]+))|arg.value:match(\$\{([\w.-]+))}'
    detail: &spring application env
  - from: [org.springframework]
    on: ['**']
    annotation: [Scheduled, KafkaListener, RabbitListener, JmsListener, FeignClient, RequestMapping]
    uses: '${call.*:match(\$\{([\w.-]+))}'
    detail: *spring
  - {from: [org.springframework.core.env], on: ['*Environment'], call: [getProperty, getRequiredProperty, containsProperty],
     uses: '${1}', detail: *spring}
  - {from: [org.springframework.boot.autoconfigure.condition], annotation: [ConditionalOnProperty],
     uses: '${arg.prefix|""}.${1|arg.name|arg.value}', detail: *spring}
  - &properties
    from: [org.springframework.boot.context.properties, io.micronaut.context.annotation]
    annotation: [ConfigurationProperties]
    uses: '${1|arg.prefix|arg.value}'
    detail: application
  - {<<: *properties, each: field, uses: '${1|arg.prefix|arg.value}.${owner:name}', detail: *spring, quiet: true}
  - {from: [org.eclipse.microprofile.config.inject], annotation: [ConfigProperty], uses: '${arg.name}', detail: *spring}
  - {kind: translation, from: [org.springframework.context], on: ['**.*MessageSource*'], call: [getMessage], uses: '${1}'}
