kind: template
rules:
  - {from: [html/template, text/template], on: ['**'], call: [ExecuteTemplate], uses: '${2}'}
  - {from: [html/template, text/template], on: ['**'], call: [ParseFiles, ParseFS], uses: '${args}', quiet: true}
  # Gin, Echo, Fiber, Macaron and many a project's own engine. The key counts only if it names a template.
  - {from: ['*'], call: [HTML, Render, render], uses: '${args}', quiet: true}
