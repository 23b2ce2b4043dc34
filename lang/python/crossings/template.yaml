kind: template
rules:
  - {from: [django], on: ['**'], call: [render, TemplateResponse], uses: '${2|arg.template_name|arg.template}'}
  - {from: [django], on: ['**'], call: [render_to_string, get_template, select_template], uses: '${1|arg.template_name}'}
  - {from: ['*'], call: [as_view], uses: '${arg.template_name}'}
  - {from: [django], on: ['**'], base: ['*'], uses: '${owner.template_name}', quiet: true}
  # A generic view without one has the template that is named after its application and model.
  - &generic
    from: [django]
    on: ['**']
    base: [ListView]
    uses: ${file:match(([^/]+)/views)}/${owner.model:typename:lower}_list.html
    unless: {'${owner.template_name}': ['*.*']}
    quiet: true
  - {<<: *generic, base: [DetailView], uses: '${file:match(([^/]+)/views)}/${owner.model:typename:lower}_detail.html'}
  - <<: *generic
    base: [CreateView, UpdateView]
    uses: ${file:match(([^/]+)/views)}/${owner.model:typename:lower}_form.html
  - <<: *generic
    base: [DeleteView]
    uses: ${file:match(([^/]+)/views)}/${owner.model:typename:lower}_confirm_delete.html
  - {from: [django], on: ['**.Library'], annotation: [inclusion_tag], uses: '${1}'}
  - {from: [flask, quart], call: [render_template, stream_template], uses: '${1}'}
  - {from: [jinja2], on: ['**'], call: [get_template, select_template], uses: '${1}'}
  - {from: [fastapi, starlette], on: ['**.Jinja2Templates'], call: [TemplateResponse], uses: '${arg.name|args}', quiet: true}
  # A program that reads a template itself, and hands the text to Jinja.
  - {from: [jinja2], on: ['**'], call: [Template, from_string], uses: '${1.receiver:match(.*\.\w+$)}', quiet: true}
  - {from: ['*'], call: [read_text], uses: '${receiver:match(.*\.(?:html|j2|jinja2?)$)}', quiet: true}
  - global: true
    call: [open]
    uses: ${1:match(.*\.(?:html|j2|jinja2?)$)}
    unless: {'${2|arg.mode}': ['*[wax]*']}
    quiet: true

  - kind: template function
    from: [django]
    on: ['**.Library']
    annotation: [filter, simple_tag, simple_block_tag, tag]
    provides: ${arg.name|1|owner:name}
  - {kind: template function, from: [django], on: ['**.Library'], annotation: [inclusion_tag], provides: '${arg.name|owner:name}'}
  - {kind: template function, from: [django], on: ['**.Library'], call: [filter, tag], provides: '${1}', handler: '${2}'}
  - kind: template function
    from: [flask, quart]
    on: [Flask, Quart, Blueprint]
    annotation: [template_filter, template_global, app_template_filter, app_template_global]
    provides: ${1|arg.name|owner:name}
