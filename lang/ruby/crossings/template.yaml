# Rails. A name without a folder is looked for in that of the controller, and then in that of the application.
kind: template
rules:
  - &controller
    from: ['*']
    files: ['**/app/controllers/**', '**/app/mailers/**']
    call: [render, render_to_string]
    uses: ${1|arg.action|arg.template}
    detail: views/${file:match(app/\w+/(.*)\.rb):trim(_controller)} views/application
  - {<<: *controller, uses: '${arg.partial:partial}'}
  - {<<: *controller, call: [layout], uses: 'layouts/${1}'}
  - &view
    from: ['*']
    files: ['**/*.erb', '**/*.builder', '**/*.jbuilder']
    call: [render, partial!]
    uses: ${1:partial|arg.partial:partial|arg.layout:partial|arg.template}
    detail: ${file:dir} views/application
  - {<<: *view, files: ['**/app/helpers/**', '**/app/components/**/*.rb']}
  # A record, or a list of them, has the partial of its class, which its variable is named after.
  - {<<: *view, uses: '${1:name:record}', when: {'${1}': ['‹*›']}, quiet: true}
  - {from: [ViewComponent], global: true, base: [Base], uses: './${file:stem}', quiet: true}
  # An action renders the template of its name.
  - from: [ActionController, ActionMailer]
    global: true
    base: [Base, API]
    each: method
    uses: views/${file:match(app/\w+/(.*)\.rb):trim(_controller)}/${owner:name}
    quiet: true
  - {from: [ActionController], global: true, base: [Base], uses: 'layouts/${file:stem:trim(_controller)}', quiet: true}
