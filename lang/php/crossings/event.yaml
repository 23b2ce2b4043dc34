# Events, queues and jobs. docs/crossings.md explains the keys.
kind: event
rules:
  # Laravel and Symfony send an object, or the class of one sends it. A job handles itself.
  - from: &any ['*']
    call: &send [event, broadcast, dispatch, dispatch_sync, dispatchSync, dispatchNow]
    uses: '${1:types}'
    quiet: true
  - from: *any
    call: &sendOwn [dispatch, dispatchIf, dispatchUnless, dispatchSync, dispatchAfterResponse]
    uses: '${receiver:type}'
    quiet: true
  - {from: *any, call: [dispatch, dispatch_sync, dispatchSync, dispatchNow, job, push], to: '${1.handle}'}
  - {from: *any, call: *sendOwn, to: '${receiver.handle}'}
  - {from: *any, call: [notify, notifyNow], to: '${1.via}'}
  - {from: *any, on: [Event], call: [listen], provides: '${1:type}', handler: '${2.handle|2.__invoke}'}
  - file: ['**/Listeners/**']
    each: method
    when: {'${owner:name}': ['handle*', 'on*', __invoke]}
    provides: '${owner.param1:type}'
  - from: [Symfony]
    on: ['**']
    annotation: [AsMessageHandler, AsEventListener]
    provides: '${arg.event:type|owner.__invoke.param1:type|owner.param1:type}'
    handler: '${owner.__invoke}'
