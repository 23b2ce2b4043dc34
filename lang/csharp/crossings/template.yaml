# ASP.NET. A name is looked for in the folder of the controller, and then in the shared ones.
kind: template
rules:
  - &view
    from: [Microsoft.AspNetCore, System.Web]
    global: true
    on: [Controller]
    call: [View, PartialView]
    uses: ${1}
    detail: ${class:name:trim(Controller)} Shared
    quiet: true
  # Without a name, it is that of the action.
  - {<<: *view, uses: '${owner:name:trim(Async)}', unless: {'${1}': ['[A-Za-z_~/]*']}, quiet: false}
  - {<<: *view, on: [ViewComponent], uses: 'Components/${class:name:trim(ViewComponent)}/${1}'}
  - <<: *view
    on: [ViewComponent]
    uses: Components/${class:name:trim(ViewComponent)}/Default
    unless: {'${1}': ['[A-Za-z_~/]*']}
  - from: [Microsoft.AspNetCore, System.Web]
    global: true
    on: [Html]
    call: [Partial, PartialAsync, RenderPartial, RenderPartialAsync]
    uses: ${1}
    detail: ${file:dir} Shared Pages
  - from: [Microsoft.AspNetCore]
    global: true
    base: [PageModel]
    each: method
    when: {'${owner:name}': ['OnGet*', 'OnPost*']}
    uses: ./${file:stem}
    quiet: true
