# NestJS and Angular.
kind: binding
rules:
  - {object: [provide], provides: '${arg.provide:id|arg.provide}', handler: '${arg.useClass|arg.useExisting|arg.useFactory}'}
  - {from: ['@nestjs/common', '@angular/core'], annotation: [Inject], uses: '${1:id|1.1.result:id|1}', quiet: true}
  - {from: ['@angular/core'], call: [inject], uses: '${1:id}', quiet: true}
  - from: ['@nestjs/common', '@nestjs/graphql', '@nestjs/cqrs', '@angular/core']
    annotation: [Injectable, Controller, Resolver, '*Handler', Component, Directive, Pipe]
    each: constructor
    uses: '${owner.params:type}'
    quiet: true
