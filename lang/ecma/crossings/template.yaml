kind: template
rules:
  # The response of a handler seldom has a declared type, so the key counts only if it names a template.
  - {from: ['*'], call: [render], uses: '${1}', when: {'${receiver:name}': [res, response, ctx]}, quiet: true}
  - {from: ['@nestjs/common'], annotation: [Render], uses: '${1}'}
  # Inertia's pages
  - kind: page
    file: ['**/js/{Pages,pages}/**/*.{vue,svelte,jsx,tsx}']
    provides: '${file:match(js/[Pp]ages/(.*)\.\w+$)}'
